#pragma once

#include "ui/common/workspace.h"

#include <memory>

class QAction;

namespace muster {

class ActionRegistry;
class BattleScreen;
class RollDialog;
class TableScreen;

/// The two windows that stay open through a battle: the Roll dialog, and the players' table screen.
class BattleCommands : public QObject {
    Q_OBJECT

public:
    /// The Roll dialog, and the keys, belong to `owner`.
    BattleCommands(Workspace& workspace, ActionRegistry& actions, QWidget* owner);
    ~BattleCommands() override;

    /// Brings up the Roll dialog whenever the screen asks for a roll.
    void serve(BattleScreen* screen);

    void showTableScreen();
    bool showsTableScreen() const;

private:
    Workspace& workspace_;
    QWidget* owner_;
    RollDialog* roll_;
    QAction* rollAction_;
    std::unique_ptr<TableScreen> table_;
};

} // namespace muster
