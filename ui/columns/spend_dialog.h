#pragma once

#include "core/views/view.h"
#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QLineEdit;

namespace muster {

/// K2: spends the counters of some troops in an open battle.
class SpendDialog : public FormDialog {
    Q_OBJECT

public:
    /// It offers only the counters that are `known`, since a player may be looking on.
    SpendDialog(Workspace& workspace, BattleId battle, const std::vector<NodeId>& troops, QWidget* parent);

private:
    struct Row {
        OwnColumn counter;
        std::vector<NodeId> units; ///< those that have it
        QLineEdit* amount = nullptr;
    };

    void addRow(const OwnColumn& counter, std::vector<NodeId> units);
    Outcome<> submit() override;

    Workspace& workspace_;
    BattleId battle_;
    Roster shown_;
    std::vector<Row> rows_;
};

} // namespace muster
