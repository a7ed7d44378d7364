#pragma once

#include "core/entry/formation_day.h"
#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QCheckBox;
class QLineEdit;
class QTreeWidget;

namespace muster {

class ChoiceField;
class DateField;

/// One entry for all the units of a formation: a share lost, their columns and their counters. It shows what
/// each unit will have before anything is stored.
class FormationDayDialog : public FormDialog {
    Q_OBJECT

public:
    FormationDayDialog(Workspace& workspace, const std::vector<NodeId>& chosen, QWidget* parent);

private:
    QWidget* makeFields();
    QWidget* makeField(const OwnColumn& column);
    Outcome<FormationDay> typed() const;
    void preview();
    void showFigures(const Campaign& after, const std::vector<NodeId>& units, Date day);
    Outcome<> submit() override;

    Workspace& workspace_;
    /// As it was when the form was opened.
    Campaign shown_;
    std::vector<NodeId> chosen_;
    DateField* day_;
    QLineEdit* share_;
    ChoiceField* kind_;
    QLineEdit* note_;
    std::map<ColumnId, std::function<QString()>> entries_;
    std::map<ColumnId, QCheckBox*> refills_;
    QTreeWidget* figures_;
};

} // namespace muster
