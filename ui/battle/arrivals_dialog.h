#pragma once

#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

namespace muster {

class RosterChecklist;

/// Brings on reserves, and units that are not in the line-up.
class ArrivalsDialog : public FormDialog {
    Q_OBJECT

public:
    ArrivalsDialog(Workspace& workspace, const Battle& battle, QWidget* parent);

private:
    Outcome<> submit() override;

    Workspace& workspace_;
    /// As they were when the dialog opened.
    Roster roster_;
    Battle battle_;
    RosterChecklist* units_;
};

} // namespace muster
