#pragma once

#include "core/campaign/battles/battle_end.h"
#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QGridLayout;
class QLabel;
class QLineEdit;

namespace muster {

class EndingFields;
class DateField;

/// B3, U16: shows each side's casualties and proposed scores for the GM to edit, takes the verdict, and posts
/// all as one step.
class EndBattleDialog : public FormDialog {
    Q_OBJECT

public:
    EndBattleDialog(Workspace& workspace, const Battle& battle, QWidget* parent);

private:
    struct Line {
        BattleReturn proposed;
        QLineEdit* casualties = nullptr;
        QLineEdit* score = nullptr; ///< null in a game without scores
    };
    struct Side {
        NodeId id{};
        QString name;
        std::vector<Line> lines;
        QLabel* casualties = nullptr;
        QLabel* score = nullptr;
    };

    QWidget* makeSheet();
    void addSide(QGridLayout* grid, Side& side);
    void showTotals();
    Outcome<std::vector<BattleReturn>> typedReturns(QStringList& notices);
    Outcome<> submit() override;

    Workspace& workspace_;
    /// As it was when the dialog opened.
    Battle battle_;
    bool scored_;
    std::vector<Side> sides_;
    EndingFields* ending_ = nullptr;
    DateField* date_ = nullptr;
};

} // namespace muster
