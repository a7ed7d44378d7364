#include "core/campaign/battles/line_up.h"
#include "core/campaign/scores/score_edits.h"
#include "core/store/database.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/sizes.h"
#include "ui/common/place.h"
#include "ui/roll/roll_dialog.h"
#include "ui/scores/score_grid.h"
#include "ui/shell/appearance.h"
#include "ui/shell/campaign_page.h"
#include "ui/shell/main_window.h"
#include "ui/upgrade/upgrade_dialog.h"

#include <QApplication>
#include <QFile>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>
#include <QTreeView>

#include <random>

namespace muster::bench {
namespace {

/// With the round that warms up, and two trials in a round, each unit of the usual campaign fights once.
constexpr int keyRounds = usual.units / 4 - 1;
constexpr int dialogRounds = 9;

/// Milliseconds from a key.
struct KeyTimes {
    /// Until the edit is on the disk, and every model has followed it.
    double stored = 0;
    /// Until the side panel has too, and all is painted.
    double painted = 0;
};

/// The first pass runs what was put off until now, and the second paints what that changed.
void settle() {
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void turnTo(MainWindow& window, Tab tab) {
    window.findChild<QTabBar*>()->setCurrentIndex(static_cast<int>(tab));
}

/// From opening the large campaign in a new window until that tab is painted.
Trial appearanceOf(Tab tab) {
    return [=] {
        MainWindow window;
        window.resize(1366, 768);
        return millisecondsOf([&] {
            require(window.openFile(large.file()), "cannot open " + large.file());
            turnTo(window, tab);
            window.show();
            settle();
        });
    };
}

/// The real window on one campaign, in which every unit is in an open battle.
class Sitting {
public:
    explicit Sitting(const Size& size) : size_(size) {
        require(window_.openFile(size.file()), "cannot open " + size.file());
        must(window_.document()->apply("edit",
                                       [](Campaign& campaign) { return startBattle(campaign, {"Battle"}); }));
        units_ = campaign().roster.troops();
        window_.resize(1366, 768);
        window_.show();
        grid_ = window_.findChild<ScoreGrid*>();
    }

    /// Types the next unit's score for today, and times the Enter that stores it.
    KeyTimes score() {
        showTab(Tab::Scores);
        const int row = scored_++;
        grid_->goTo(units_[row], campaign().today());
        const QModelIndex cell = grid_->currentIndex();
        const KeyTimes taken = timeEnterAfter("2.5");
        require(cell.data(Qt::EditRole) == "2.5", "the score was not stored");
        return taken;
    }

    /// Names the next two opponents, and times the Enter that rolls their firefight.
    KeyTimes roll() {
        showTab(Tab::Battle);
        const int pair = rolled_++;
        auto* dialog = window_.findChild<RollDialog*>();
        dialog->bringUp(EventKind::Firefight, {units_[pair]});
        require(QTest::qWaitForWindowActive(dialog), "the dialog did not get the keyboard");
        const KeyTimes taken =
            timeEnterAfter(toQt(campaign().roster.numberOf(units_[size_.units / 2 + pair])));
        require(std::ssize(campaign().openBattles().front()->log) == rolled_, "the roll was not stored");
        dialog->hide();
        return taken;
    }

    /// Jumps to anywhere among the scored days, and times the jump and the painting.
    double scroll() {
        showTab(Tab::Scores);
        const auto top = static_cast<int>(random_() % (size_.units - 40));
        const auto left = static_cast<int>(random_() % (size_.days - 20));
        return millisecondsOf([&] {
            grid_->verticalScrollBar()->setValue(top);
            grid_->horizontalScrollBar()->setValue(left);
            grid_->repaint();
        });
    }

    /// The same on the roster.
    double scrollRoster() {
        showTab(Tab::Roster);
        auto* roster = window_.findChild<QTreeView*>("roster");
        const auto top = static_cast<int>(random_() % (size_.units - 40));
        return millisecondsOf([&] {
            roster->verticalScrollBar()->setValue(top);
            roster->repaint();
        });
    }

    /// Times the upgrade dialog, for a day on which half the units have a score, until it is painted.
    double previewEvening() {
        must(window_.document()->apply("edit", [&](Campaign& draft) -> Status {
            for (std::size_t i = 0; i < units_.size(); i += 2) {
                MUSTER_TRY(recordScore(
                    draft, {.node = units_[i], .date = draft.today(), .points = Points::whole(1)}));
            }
            return {};
        }));
        settle();
        std::optional<UpgradeDialog> dialog;
        return millisecondsOf([&] {
            dialog.emplace(window_.findChild<CampaignPage*>()->workspace(), &window_).show();
            settle();
        });
    }

private:
    const Campaign& campaign() const { return window_.document()->campaign(); }

    void showTab(Tab tab) {
        window_.activateWindow();
        require(QTest::qWaitForWindowActive(&window_), "the window did not get the keyboard");
        turnTo(window_, tab);
        QCoreApplication::processEvents();
    }

    static KeyTimes timeEnterAfter(const QString& text) {
        for (const QChar key : text) {
            QTest::keyClick(QApplication::focusWidget(), key.toLatin1());
        }
        QCoreApplication::processEvents();
        QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier);
        const double stored =
            millisecondsOf([&] { QCoreApplication::sendEvent(QApplication::focusWidget(), &enter); });
        return {stored, stored + millisecondsOf(settle)};
    }

    Size size_;
    MainWindow window_;
    ScoreGrid* grid_ = nullptr;
    std::vector<NodeId> units_;
    int scored_ = 0;
    int rolled_ = 0;
    std::mt19937 random_{1};
};

/// One prepared INSERT, on a connection that stays open, with a campaign file's settings.
Trial bareCommit() {
    QFile::remove("bare.db");
    require(QFile("bare.db").open(QIODevice::WriteOnly), "cannot make bare.db");
    const std::shared_ptr<Database> database = must(Database::open("bare.db"));
    must(database->run("CREATE TABLE bare (value INTEGER)"));
    return [=] { return millisecondsOf([&] { must(database->run("INSERT INTO bare VALUES (?)", {1})); }); };
}

} // namespace

void paintFirstWindow(const QString& file) {

    restoreAppearance();
    MainWindow window;
    window.resize(1366, 768);
    window.show();
    require(window.openFile(file), "cannot open " + file);
    QCoreApplication::processEvents();
    window.repaint();
    std::_Exit(0);
}

void measureWindow(Results& results) {
    constexpr auto atMost = Results::Bound::AtMost;
    restoreAppearance();
    const auto [today, roster] = mediansOf(dialogRounds, appearanceOf(Tab::Today), appearanceOf(Tab::Roster));
    results.addRatio("opening to Today / to the roster, large", today, roster, atMost, 2);
    Sitting small(usual);
    Sitting big(large);
    Sitting biggest(huge);
    for (const auto& [name, work] :
         {std::pair(QString("one score"), &Sitting::score), std::pair(QString("one roll"), &Sitting::roll)}) {
        const auto stored = [enter = work](Sitting& sitting) {
            return [&sitting, enter] { return (sitting.*enter)().stored; };
        };
        const auto painted = [enter = work](Sitting& sitting) {
            return [&sitting, enter] { return (sitting.*enter)().painted; };
        };
        const auto [bare, onUsual, onLarge, onHuge, paintedUsual, paintedLarge] =
            mediansOf(keyRounds, bareCommit(), stored(small), stored(big), stored(biggest), painted(small),
                      painted(big));
        results.addRatio(name + " / bare commit, large", onLarge, bare, atMost, 2.5);
        results.addRatio(name + ", huge / usual", onHuge, onUsual, atMost, 1.5);
        results.addRatio(name + ", key to painted result, large / usual", paintedLarge, paintedUsual, atMost,
                         1.5);
    }
    const auto on = [](Sitting& sitting, auto work) -> Trial {
        return [&sitting, work] { return (sitting.*work)(); };
    };
    for (const auto& [name, work] :
         {std::pair("grid", &Sitting::scroll), std::pair("roster", &Sitting::scrollRoster)}) {
        const auto [onUsual, onLarge, onHuge] =
            mediansOf(keyRounds, on(small, work), on(big, work), on(biggest, work));
        const QString repaint = QString("repaint of the %1 after a scroll").arg(name);
        results.addRatio(repaint + ", large / usual", onLarge, onUsual, atMost, 1.5);
        results.addRatio(repaint + ", huge / usual", onHuge, onUsual, atMost, 2);
    }
    const auto [onUsual, onLarge] =
        mediansOf(dialogRounds, on(small, &Sitting::previewEvening), on(big, &Sitting::previewEvening));
    results.addRatio("6:00 p.m. preview, large / usual", onLarge, onUsual, atMost, 10);
}

} // namespace muster::bench
