#pragma once

#include "core/views/battle_view.h"
#include "ui/common/screen.h"
#include "ui/common/workspace.h"

#include <QBoxLayout>
#include <QPointer>

class QComboBox;
class QLabel;

namespace muster {

class Badge;
class Invitation;
class LineUpBoard;
class LogView;

/// A battle's sides and log, and the commands that play it. Its actions() are those of the Battle menu.
class BattleScreen : public Screen {
    Q_OBJECT

public:
    /// `roll` brings up the Roll dialog, `tableScreen` the players' window, and `report` the battle's report.
    BattleScreen(Workspace& workspace, QAction* roll, QAction* tableScreen, QAction* report,
                 QWidget* parent = nullptr);

    QAction* endAction() const { return end_; }
    void markUnits(const QStringList& numbers);
    /// While a battle is open, turns to this tab and puts the Roll dialog between the armies. Null gives its
    /// room back to the log.
    void makeRoomFor(QWidget* dialog);

signals:
    void rollWanted(muster::EventKind kind, const std::vector<muster::NodeId>& units);
    void unitClicked(const QString& number, bool joins);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeBattleActions();
    void makeUnitActions();
    void makeLogActions();
    void arrange(QAction* roll, QAction* tableScreen);
    void placeDialog();
    void playAgain();
    void tellWhatFollows(const Applied& applied);
    QAction* addUnitAction(const QString& text, Qt::Key key, const std::function<void(const UnitView&)>& run);
    /// Applies an edit to the battle on show, unless another program has changed it first.
    bool editBattle(const QString& name, const std::function<Status(Campaign&, BattleId)>& edit);
    void askForRoll(EventKind kind);
    void askWhatIsSpent();
    void rule(const UnitView& unit, const Ruling& ruling);
    void listBattles();
    void showStanding();
    void updateActions();

    Workspace& workspace_;
    QBoxLayout* heading_;
    QComboBox* battles_;
    QLabel* move_;
    Badge* verdict_;

    QWidget* centre_;
    QWidget* berth_;
    QWidget* keys_;
    QPointer<QWidget> dialog_;
    LineUpBoard* board_;
    LogView* log_;
    QWidget* report_;
    Invitation* invitation_ = nullptr;
    QAction* start_ = nullptr;
    QAction* nextMove_ = nullptr;
    QAction* prepare_ = nullptr;
    QAction* arrivals_ = nullptr;
    QAction* verdictAction_ = nullptr;
    QAction* bringOn_ = nullptr;
    QAction* end_ = nullptr;
    QAction* discard_ = nullptr;
    QAction* again_ = nullptr;
    QAction* square_ = nullptr;
    QAction* spend_ = nullptr;
    QAction* elite_ = nullptr;
    QAction* correct_ = nullptr;
    QAction* fall_ = nullptr;
    QAction* strike_ = nullptr;
    QList<QAction*> unitActions_;
};

} // namespace muster
