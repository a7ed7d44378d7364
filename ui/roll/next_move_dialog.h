#pragma once

#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

namespace muster {

/// Lists who still owes a rally try before a move ends (U4, U5).
class NextMoveDialog : public FormDialog {
    Q_OBJECT

public:
    /// Ends the move of the battle on show at once if no try is owed. Otherwise opens and gives the dialog.
    static NextMoveDialog* endMove(Workspace& workspace, QWidget* parent);

signals:
    /// The GM would rather roll this one in the Roll dialog, with situations or a real die.
    void rallyByHand(muster::NodeId unit);

private:
    NextMoveDialog(Workspace& workspace, const Battle& battle, QWidget* parent);

    Outcome<> submit() override;

    Workspace& workspace_;
    BattleId battle_;
    bool rolls_ = true;
};

} // namespace muster
