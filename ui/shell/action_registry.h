#pragma once

#include "core/campaign/campaign.h"

#include <QAction>
#include <QPointer>

#include <functional>
#include <map>

namespace muster {

// clang-format off
/// The commands that belong to no one screen. ui/shell/menus.cpp gives each its place.
enum class Command {
    Separator,
    New, NewFromSpreadsheet, Open, Recent, Close, Quit,
    Import, Export, UpdateGameFile, UpdateGame, Print, SaveCopy, Sequel, Restore, Properties,
    Undo, Redo, Cut, Copy, Paste, Find, Rules,
    SidePanel, TableScreen, FillMonitor, Blank, Appearance, TextSize,
    WriteJournal, Results, Upgrade, CloseDay, Bulletin, Report, Roll,
    Manual, Shortcuts, About,
};
// clang-format on

/// Whether a game has a use for something.
using Needs = std::function<bool(const Campaign&)>;

inline Needs needs(Feature feature) {
    return [feature](const Campaign& campaign) { return campaign.uses(feature); };
}

/// The window's actions, by name. It owns none: those of a campaign go when its page does.
class ActionRegistry {
public:
    QAction* add(Command command, QAction* action, const QIcon& icon = {}, Needs needs = {});

    /// Null while no campaign is open, if it is one of a campaign's.
    QAction* find(Command command) const;

    /// Hides each action that the game has no use for, which also turns its keys off.
    void showFor(const Campaign& campaign) const;

private:
    struct Entry {
        QPointer<QAction> action;
        Needs needs;
    };
    std::map<Command, Entry> entries_;
};

} // namespace muster
