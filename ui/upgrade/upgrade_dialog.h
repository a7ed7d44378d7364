#pragma once

#include "core/campaign/evening.h"
#include "ui/common/form_dialog.h"
#include "ui/common/workspace.h"

class QComboBox;
class QLabel;
class QListWidget;
class QVBoxLayout;

namespace muster {

class DateField;
class RollCall;
class UpgradeList;

/// Shows who will rise at the evening's upgrade and why, and closes the day or several.
class UpgradeDialog : public FormDialog {
    Q_OBJECT

public:
    UpgradeDialog(Workspace& workspace, QWidget* parent);

    /// "Run 6:00 p.m. upgrades", or with no quality system, "Close the day".
    static QString title(const Campaign& campaign);

private:
    /// What is to become of an open battle. Its heading tells it from a later one that has taken its id.
    struct BattleQuestion {
        BattleHeading battle;
        QComboBox* fate = nullptr;

        bool isAbout(const Battle* other) const;
    };

    QLayout* makeDays();
    void askAboutBattles();
    void listUnscored();
    Outcome<Evening> run(Campaign& campaign, const std::map<OfficerDay, RollOrder>& officers = {}) const;
    void preview();
    Outcome<> submit() override;

    Workspace& workspace_;
    DateField* through_;
    QVBoxLayout* questions_;
    std::vector<BattleQuestion> battles_;
    QLabel* summary_;
    UpgradeList* units_;
    QLabel* aboutUnscored_;
    QListWidget* unscored_;
    RollCall* officers_;
};

} // namespace muster
