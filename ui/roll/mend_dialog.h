#pragma once

#include "core/campaign/battles/battle_correction.h"
#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QLabel;
class QTableWidget;

namespace muster {

class RollEditor;
class StatementForm;

/// U15: corrects or strikes a line of the log, and shows first what else will change.
class MendDialog : public FormDialog {
    Q_OBJECT

public:
    enum Purpose { Correct, Strike };

    /// For a line of the battle on show. If it cannot be mended so, the workspace is told why.
    static void offer(Workspace& workspace, int index, Purpose purpose, QWidget* parent);

    void accept() override;

private:
    MendDialog(Workspace& workspace, const Battle& battle, int index, Purpose purpose, QWidget* parent);

    Outcome<Mending> mend(Campaign& campaign, bool insist) const;
    void showChanges();
    Outcome<> submit() override;

    Workspace& workspace_;
    /// As they were when the dialog opened.
    Campaign campaign_;
    Battle battle_;
    int index_;
    Purpose purpose_;
    /// A correction has one or the other.
    RollEditor* editor_ = nullptr;
    StatementForm* stated_ = nullptr;
    QLabel* summary_;
    QTableWidget* changes_;
};

} // namespace muster
