#pragma once

#include "ui/common/place.h"
#include "ui/shell/action_registry.h"

#include <span>

namespace muster {

class BattleCommands;
class Screen;
class Workspace;

/// What a screen may be made from.
struct ScreenContext {
    Workspace& workspace;
    const ActionRegistry& actions;
    BattleCommands& battles;
    GoTo goTo;
};

/// All that the window knows of a tab.
struct ScreenType {
    QString title; ///< with the mnemonic that it has in the View menu
    std::optional<Feature> feature;
    /// While this says so, the tab and its menus are out of sight.
    bool (*isEmpty)(const Campaign&) = nullptr;
    QString menuTitle; ///< empty if it has no menu
    /// They head its menu, above the screen's own actions.
    std::vector<Command> commands;
    bool hasSidePanel = false;
    /// Print then starts from the battle on show, instead of the whole roster.
    bool printsBattle = false;
    /// What F1 opens: a page of docs/manual/, which a #heading may follow.
    const char* manualPage = "window.md";
    Screen* (*make)(const ScreenContext&) = nullptr;
};

/// In the order of Tab, which gives them their keys: Ctrl+0, Ctrl+1 and so on.
std::span<const ScreenType> screenTypes();

} // namespace muster
