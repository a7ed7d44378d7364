#include "core/campaign/battles/line_up.h"
#include "core/campaign/evening.h"
#include "core/campaign/journal/journal.h"
#include "core/campaign/officers/officer_edits.h"
#include "core/campaign/strength/loss_edits.h"
#include "tests/support/window_test.h"
#include "ui/officers/fall_dialog.h"
#include "ui/print/print_dialog.h"
#include "ui/reports/report_dialog.h"
#include "ui/results/results_dialog.h"
#include "ui/shell/campaign_page.h"
#include "ui/upgrade/officer_gains_dialog.h"
#include "ui/upgrade/roll_call.h"
#include "ui/upgrade/upgrade_dialog.h"
#include "ui/upgrade/upgrade_list.h"

#include <QAction>
#include <QComboBox>
#include <QListView>
#include <QTextEdit>

namespace muster::test {
namespace {

class EveningsWork : public WindowTest {
protected:
    /// On 15 January. Blue's Foot and Grey's Rangers each have a colonel.
    static Campaign secondDay() {
        Campaign game = emptyCampaign();
        must(addOfficer(game, {"Col. Foot", addUnit(game, "Blue", "Foot")}));
        must(addOfficer(game, {"Col. Ranger", addUnit(game, "Grey", "Rangers", {0, 300})}));
        must(recordLoss(game, {.node = idOf(game, "Rangers"), .date = january(14), .kind = "missing"}, 40));
        must(runEvening(game, {january(14)}));
        return game;
    }

    Workspace& workspace() const { return child<CampaignPage>(&window())->workspace(); }

    static QString cellsOf(const QAbstractItemModel& model) {
        QStringList cells;
        const QModelIndex root;
        for (int row = 0; row < model.rowCount(root); ++row) {
            for (int column = 0; column < model.columnCount(root); ++column) {
                cells << model.index(row, column).data().toString();
            }
        }
        return cells.join('|');
    }
    /// Its labels, its tables and its lists, open or not.
    static QString allWordsIn(const QWidget* dialog) {
        QString words = visibleText(dialog);
        for (const auto* view : dialog->findChildren<QAbstractItemView*>()) {
            words += cellsOf(*view->model());
        }
        for (const auto* list : dialog->findChildren<QComboBox*>()) {
            words += cellsOf(*list->model());
        }
        return words;
    }
};

TEST_F(EveningsWork, TheEveningAndTheResultsFormAreTheGameMastersAlone) {
    open(secondDay());
    showTo("Blue");
    pressEach({"F6", "F7"});
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    showTo("Game master");
    press("F7");
    EXPECT_NE(shown<ResultsDialog>(), nullptr);
    press("Escape");
}

TEST_F(EveningsWork, WithASideChosenOnlyItsOfficersCanFall) {
    open(secondDay());
    showTo("Blue");
    const FallDialog dialog(workspace(), noOfficer, january(15), &window());
    EXPECT_THAT(allWordsIn(&dialog), says("Col. Foot"));
    EXPECT_FALSE(allWordsIn(&dialog).contains("Ranger"));
}

TEST_F(EveningsWork, WithASideChosenTheBulletinIsThatSidesCopy) {
    open(secondDay());
    showTo("Blue");
    for (QAction* action : window().findChildren<QAction*>()) {
        if (action->text() == "Print the &bulletin…") {
            action->trigger();
        }
    }
    settle();
    ASSERT_NE(shown<PrintDialog>(), nullptr);
    QStringList chosen;
    for (const auto* list : shown<PrintDialog>()->findChildren<QComboBox*>()) {
        chosen << list->currentText();
    }
    EXPECT_TRUE(chosen.contains("Blue")) << qPrintable(chosen.join('|'));
    shown<PrintDialog>()->reject();
}

TEST_F(EveningsWork, WhenNoOfficerRollsTheUnitsHaveTheRoom) {
    open(secondDay());
    press("F6");
    const auto* officers = child<RollCall>(shown<UpgradeDialog>());
    EXPECT_EQ(officers->height(), officers->sizeHint().height());
    EXPECT_GT(child<UpgradeList>(shown<UpgradeDialog>())->height(), shown<UpgradeDialog>()->height() / 2);
    press("Escape");
}

TEST_F(EveningsWork, TheMorningReportCoversAllTheDaysThatWereJustClosed) {
    Campaign game = secondDay();
    must(addJournalEntry(game, {.date = january(16), .readers = Readers::all(), .text = "Sleet"}));
    open(game);
    press("F6");
    type("20 Jan\n");
    press("F5");
    ASSERT_NE(shown<ReportDialog>(), nullptr);
    settle();
    EXPECT_THAT(child<QTextEdit>(shown<ReportDialog>())->toPlainText(), says("Sleet"));
    pressEach({"Escape", "Ctrl+Z", "F5"});
    settle();
    EXPECT_THAT(child<QTextEdit>(shown<ReportDialog>())->toPlainText(), says("Tuesday 14 January 1862"));
    press("Escape");
}

TEST_F(EveningsWork, AnEntrySaysWhichDaysReportItWillBeIn) {
    open(secondDay());
    press("Ctrl+J");
    EXPECT_THAT(activeText(), says("report for 15 Jan. For this morning's report, date it 14 Jan."));
    type("Rain\t\tyesterday");
    EXPECT_THAT(activeText(), says("report for 14 Jan."));
    EXPECT_FALSE(activeText().contains("date it"));
    press("Ctrl+Return");
}

TEST_F(EveningsWork, TheLatestNewsMarksAPrivateEntryAndASearchStartsAtItsFirstMatch) {
    Campaign game = secondDay();
    must(addJournalEntry(game, {.date = january(15), .text = "A trap"}));
    must(addJournalEntry(game, {.date = january(15), .readers = Readers::all(), .text = "A truce"}));
    open(game);
    press("Ctrl+0");
    const QAbstractItemModel* news = child<QListView>(&window(), "news")->model();
    EXPECT_EQ(news->index(0, 0).data().toString(), "A trap · GM only · 15 Jan");
    EXPECT_EQ(news->index(1, 0).data().toString(), "A truce · 15 Jan");
    pressEach({"Ctrl+5", "End", "Ctrl+F"});
    type("tr");
    EXPECT_EQ(child<QListView>(&window(), "journal")->currentIndex().row(), 0);
}

} // namespace
} // namespace muster::test
