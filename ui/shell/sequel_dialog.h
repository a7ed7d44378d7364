#pragma once

#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QLineEdit;

namespace muster {

class DateField;

/// Makes the file of a new campaign with the survivors of this one (E2).
class SequelDialog : public FormDialog {
    Q_OBJECT

public:
    SequelDialog(Workspace& workspace, QWidget* parent);

signals:
    void created(const QString& path);

private:
    void describeSurvivors();
    Outcome<> submit() override;

    Workspace& workspace_;
    QLineEdit* name_;
    DateField* start_;
};

} // namespace muster
