#pragma once

#include "core/campaign/battle_end.h"
#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QLineEdit;

namespace muster {

class DateField;

/// B3: shows a battle's casualties and proposed scores for the GM to edit, and posts them as one step.
class EndBattleDialog : public FormDialog {
    Q_OBJECT

public:
    EndBattleDialog(Workspace& workspace, const Battle& battle, QWidget* parent);

private:
    QWidget* makeSheet();
    Outcome<> submit() override;

    struct Line {
        BattleReturn proposed;
        QLineEdit* casualties = nullptr;
        QLineEdit* score = nullptr;
    };

    Workspace& workspace_;
    BattleId battle_;
    std::size_t logged_;
    std::vector<Line> lines_;
    DateField* date_;
};

} // namespace muster
