#include "core/campaign/consistency.h"
#include "core/samples/samples.h"
#include "core/store/backups.h"
#include "tests/core/store/random_edits.h"
#include "tests/support/window_test.h"
#include "ui/roster/roster_model.h"
#include "ui/roster/roster_screen.h"
#include "ui/roster/roster_view.h"
#include "ui/shell/campaign_page.h"

#include <QClipboard>
#include <QDialog>
#include <QDir>
#include <QScopeGuard>
#include <QTimer>

#include <random>

// Random keys, undos, restores and other programs' edits, with whatever dialogs the keys have opened. Set
// MUSTER_MONKEY_SEED to add to every seed, and so try new runs, and MUSTER_MONKEY_TRACE to see each step.
namespace muster::test {
namespace {

constexpr int stepsInARun = 250;

/// The text of every filled cell of the roster, whether or not it is on show.
QStringList rosterCellsOf(const QWidget& window) {
    child<CampaignPage>(&window)->workspace().setFilter({});
    RosterModel& model = child<RosterView>(child<RosterScreen>(&window))->roster();
    model.closeBlankLine();
    QStringList cells;
    for (QModelIndexList parents{QModelIndex()}; !parents.isEmpty();) {
        const QModelIndex parent = parents.takeLast();
        for (int row = 0; row < model.rowCount(parent); ++row) {
            for (int column = 0; column < model.columnCount(parent); ++column) {
                cells << model.index(row, column, parent).data().toString();
            }
            parents << model.index(row, 0, parent);
        }
    }
    cells.removeAll(QString());
    cells.sort();
    return cells;
}

class Monkey : public WindowTest, public testing::WithParamInterface<int> {
protected:
    int below(qsizetype limit) { return static_cast<int>(random_() % limit); }
    QString oneOf(const QStringList& items) { return items[below(items.size())]; }

    QString numberOfAnyUnit() {
        const auto troops = campaign().roster.troops();
        return troops.empty() ? "x"
                              : toQt(campaign().roster.numberOf(troops[below(std::ssize(troops))])).toLower();
    }

    /// The keys of the menus' commands, so that a new command is tried without being listed here.
    QStringList commandKeys() const {
        // These leave the campaign, or hide it.
        const QStringList leftOut{"Ctrl+N", "Ctrl+O", "Ctrl+W", "Ctrl+Q", "F1", "F11", "F12"};
        QStringList keys;
        for (const QAction* action : window().findChildren<QAction*>()) {
            if (const QString key = action->shortcut().toString(); !key.isEmpty() && !leftOut.contains(key)) {
                keys << key;
            }
        }
        keys.sort();
        return keys;
    }

    QString editElsewhere() {
        const auto other = must(Document::open(window().document()->path()));
        const auto seed = static_cast<std::uint32_t>(random_());
        const auto done =
            below(4) == 0 ? other->undo()
                          : other->apply("edit", [&](Campaign& draft) { return randomEdit(draft, seed); });
        must(window().document()->refresh());
        return "elsewhere: " + (done ? done->name : QString("refused"));
    }

    QString restoreAnyBackup() {
        const auto backups = backupsOf(window().document()->path());
        if (!backups.empty()) {
            must(window().document()->restore(backups[below(std::ssize(backups))].path));
        }
        return "restore";
    }

    /// Gives what it did.
    QString step() {
        const auto pressed = [](const QString& key) {
            press(key);
            return key;
        };
        const auto typed = [](const QString& words) {
            type(words);
            return "typed " + words;
        };
        const int kind = below(100);
        if (kind < 30) {
            return pressed(
                oneOf({"Down", "Down", "Up", "Left", "Right", "Tab", "Shift+Down", "Return", "Return",
                       "Space", "Ctrl+End", "Ctrl+Home", "PgDown", "F2", "Delete", "Backspace", "Ctrl+A"}));
        }
        if (kind < 33) {
            // An entry is stored only by a key that no menu has.
            press("Ctrl+J");
            type("<b>1st</b> & %1\n");
            return "journal, " + pressed("Ctrl+Return");
        }
        if (kind < 50) {
            return pressed(oneOf(commandKeys()));
        }
        if (kind < 60) {
            return pressed("Escape");
        }
        if (kind < 72) {
            return typed(oneOf({"1.4", "-2", "40", "+20", "0", "green", "light cavalry", "<b>1st</b> & %1",
                                "17 jan", "=2+1"}) +
                         oneOf({"\n", "\t", ""}));
        }
        if (kind < 80) {
            const QString first = numberOfAnyUnit();
            return typed(below(2) == 0 ? first + '\n' : first + ' ' + numberOfAnyUnit() + '\n');
        }
        if (kind < 87) {
            const bool undoing = below(3) != 0;
            (void)(undoing ? window().document()->undo() : window().document()->redo());
            return undoing ? "undo" : "redo";
        }
        return kind < 97 ? editElsewhere() : restoreAnyBackup();
    }

    static void closeDialogs() {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* dialog = qobject_cast<QDialog*>(widget); dialog != nullptr && dialog->isVisible()) {
                dialog->reject();
            }
        }
        settle();
    }

    /// The roster that has followed every change must be the one that a new window reads from the file.
    void expectRosterAsIfReopened() {
        closeDialogs();
        activate(&window());
        pressEach({"Escape", "Escape"});
        const QStringList followed = rosterCellsOf(window());
        restart();
        const QStringList fresh = rosterCellsOf(window());
        QStringList differing;
        std::ranges::set_symmetric_difference(followed, fresh, std::back_inserter(differing));
        EXPECT_EQ(differing.join('|'), "") << followed.size() << " cells, and afresh " << fresh.size();
        EXPECT_EQ(followed.size(), fresh.size());
    }

private:
    std::mt19937 random_{
        static_cast<std::uint32_t>(GetParam() + qEnvironmentVariableIntValue("MUSTER_MONKEY_SEED"))};
};

INSTANTIATE_TEST_SUITE_P(Seeds, Monkey, testing::Range(0, 4));

TEST_P(Monkey, TheWindowNeverCrashesNorDisagreesWithItsFile) {
    // Whatever is exported under a name that was typed at random goes here.
    const auto goBack = qScopeGuard([from = QDir::currentPath()] { QDir::setCurrent(from); });
    QDir::setCurrent(folder().path());
    QApplication::clipboard()->setText("2\t1.5\n-1\t\n");
    open(must(sampleCampaign(GetParam() % 4 == 3 ? "plancenoit-1815" : "valley-1862")));
    // The system's own dialogs wait for an answer in an event loop of their own.
    QTimer refuser;
    QObject::connect(&refuser, &QTimer::timeout, [] {
        auto* modal = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (modal != nullptr &&
            (modal->inherits("QFileDialog") || modal->inherits("QMessageBox") ||
             modal->inherits("QAbstractPrintDialog") || modal->inherits("QColorDialog"))) {
            modal->reject();
        } else if (QWidget* popup = QApplication::activePopupWidget();
                   popup != nullptr && popup->inherits("QMenu")) {
            popup->close();
        }
    });
    refuser.start(0);

    QStringList done;
    for (int count = 0; count < stepsInARun; ++count) {
        done << step();
        if (qEnvironmentVariableIsSet("MUSTER_MONKEY_TRACE")) {
            qInfo().noquote() << done.last();
        }
        settle();
        if (QWidget* active = QApplication::activeWindow()) {
            testModels(active);
        }
        ASSERT_TRUE(stored() == campaign()) << done.join(" | ").toStdString();
        ASSERT_EQ(messageOf(checkConsistency(campaign())), "succeeded") << done.join(" | ").toStdString();
    }
    expectRosterAsIfReopened();
    must(window().document()->verify());
}

} // namespace
} // namespace muster::test
