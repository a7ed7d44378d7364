#pragma once

#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace muster {

class ChoiceField;

/// Adds a column of the GM's own to the roster, or changes one.
class ColumnDialog : public FormDialog {
    Q_OBJECT

public:
    /// With no column, it adds one.
    ColumnDialog(Workspace& workspace, const std::optional<OwnColumn>& column, QWidget* parent);

signals:
    void stored(ColumnId column);

private:
    QWidget* makeRefills();
    void showRowsOfKind();
    Outcome<OwnColumn> typedColumn();
    Outcome<> submit() override;

    Workspace& workspace_;
    std::optional<OwnColumn> opened_;
    QLineEdit* name_;
    ChoiceField* kind_;
    QLabel* explanation_;
    QLineEdit* choices_;
    QLineEdit* full_;
    std::map<Arm, QCheckBox*> arms_;
    QWidget* refills_;
    QCheckBox* gmOnly_;
    QCheckBox* prints_;
    QCheckBox* total_;
};

} // namespace muster
