#pragma once

#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

namespace muster {

class EndingFields;

/// U16, for a battle that has ended.
class VerdictDialog : public FormDialog {
    Q_OBJECT

public:
    VerdictDialog(Workspace& workspace, const Battle& battle, QWidget* parent);

private:
    Outcome<> submit() override;

    Workspace& workspace_;
    Battle battle_;
    EndingFields* ending_;
};

} // namespace muster
