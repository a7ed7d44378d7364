#pragma once

#include "core/campaign/battles/line_up.h"
#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace muster {

class DateField;
class RosterChecklist;

/// Prepares a game: its line-up, its reserves (U19), its stands and its break point, with the balance of the
/// sides (U21) in sight.
class LineUpDialog : public FormDialog {
    Q_OBJECT

public:
    /// `prepared` has not begun, or is null for a new battle.
    LineUpDialog(Workspace& workspace, const Battle* prepared, QWidget* parent);

private:
    QLayout* makeChoices();
    void offerUnits(Date day);
    void holdBack(int choice);
    void showPlan();
    BattlePlan plan() const;
    Outcome<> submit() override;

    Workspace& workspace_;
    /// As they were when the dialog opened.
    Campaign campaign_;
    std::optional<Battle> prepared_;
    QLineEdit* name_;
    DateField* date_ = nullptr;
    RosterChecklist* units_;
    std::vector<NodeId> offered_;
    std::map<NodeId, int> reserves_;
    QComboBox* comesOn_;
    QSpinBox* breakPoint_;
    /// By side. Blank leaves each unit as it is.
    std::map<NodeId, QLineEdit*> stands_;
    QLabel* balance_;
};

} // namespace muster
