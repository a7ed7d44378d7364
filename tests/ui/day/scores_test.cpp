#include "core/campaign/evening.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/scores/score_edits.h"
#include "tests/support/grids_test.h"

#include <QClipboard>
#include <QMessageBox>
#include <QTreeView>

namespace muster::test {
namespace {

using DailyGrid = GridTest;

TEST_F(DailyGrid, FortyScoresGoInWithoutTheMouse) {
    Campaign forty = emptyCampaign();
    for (int i = 1; i <= 40; ++i) {
        addUnit(forty, "Blue", formatted("Regiment %1", i));
    }
    must(runEvening(forty, {january(30)}));
    open(forty);
    press("Ctrl+2");
    for (int i = 1; i <= 40; ++i) {
        type(formatted("%1.5\n", i));
    }
    for (int i = 1; i <= 40; ++i) {
        EXPECT_EQ(storedScore(formatted("Regiment %1", i), 31), formatted("%1.5", i));
    }
    EXPECT_TRUE(grid().viewport()->rect().contains(grid().visualRect(cell("Regiment 40", 31))));
}

TEST_F(DailyGrid, EnterSkipsAUnitAndDeleteClearsACell) {
    openValley();
    type("2\n\n0\n");
    EXPECT_EQ(storedScore("2nd Virginia", 17), "2");
    EXPECT_EQ(storedScore("4th Virginia", 17), "none");
    EXPECT_EQ(storedScore("5th Virginia", 17), "0");
    pressEach({"Up", "Delete"});
    EXPECT_EQ(storedScore("5th Virginia", 17), "none");
}

TEST_F(DailyGrid, EnterPassesOverAUnitThatThePrintedSheetLeavesOut) {
    openValley();
    const NodeId away = node("4th Virginia").id;
    must(window().document()->apply("edit", [&](Campaign& edited) {
        return alterNode(edited, away, [](Node& unit) { unit.joins = january(20); });
    }));
    type("1\n2\n");
    EXPECT_EQ(storedScore("5th Virginia", 17), "2");
}

TEST_F(DailyGrid, ANegativeDayShowsAsCountingNothingAndPendingDiffersFromClosed) {
    openValley();
    EXPECT_EQ(cell("3rd Maryland Potomac Home Brigade", 17).data().toString(), "−1.3 → 0");
    const QImage picture = grid().viewport()->grab().toImage();
    EXPECT_NE(picture.pixel(grid().visualRect(cell("4th Virginia", 17)).center()),
              picture.pixel(grid().visualRect(cell("4th Virginia", 16)).center()));
    EXPECT_THAT(grid().scores().headerData(2, Qt::Horizontal, Qt::DisplayRole).toString(), says("closed"));
}

TEST_F(DailyGrid, AScoreThatIsNoNumberStaysInItsCellAndStopsTheColumn) {
    openValley();
    type("lots\n3\n");
    EXPECT_THAT(text(), says("2nd Virginia, 17 Jan: “lots3” is not a number."));
    EXPECT_EQ(QApplication::focusWidget()->property("text").toString(), "lots3");
    EXPECT_EQ(storedScore("4th Virginia", 17), "none");
    press("Escape");
    type("3\n");
    EXPECT_EQ(storedScore("2nd Virginia", 17), "3");
}

TEST_F(DailyGrid, AScoreStillBeingTypedIsStoredWhenTheWindowMovesOn) {
    openValley();
    type("7");
    press("F6");
    EXPECT_EQ(storedScore("2nd Virginia", 17), "7");
    pressEach({"Escape", "Down"});
    type("8");
    restart();
    EXPECT_EQ(storedScore("4th Virginia", 17), "8");
}

TEST_F(DailyGrid, ARangeIsCopiedAndPastedAsOneStepOrNotAtAll) {
    openValley();
    QApplication::clipboard()->setText("1\t2,5\r\n\t(4)\r\n");
    press("Ctrl+V");
    EXPECT_EQ(storedScore("2nd Virginia", 18), "2.5");
    EXPECT_EQ(storedScore("4th Virginia", 18), "-4");
    pressEach({"Shift+Down", "Shift+Right", "Ctrl+C"});
    EXPECT_EQ(QApplication::clipboard()->text(), "1\t2.5\n\t-4\n");
    press("Ctrl+Z");
    EXPECT_EQ(storedScore("2nd Virginia", 17), "none");

    QApplication::clipboard()->setText("1\nnone\n");
    press("Ctrl+V");
    EXPECT_THAT(text(), says("4th Virginia, 17 Jan: “none” is not a number."));
    EXPECT_EQ(storedScore("2nd Virginia", 17), "none");
}

TEST_F(DailyGrid, ADifferentTotalNeverSilentlyOverwritesItemisedScores) {
    openValley();
    goTo("Ashby's Cavalry");
    type("5\n");
    ASSERT_NE(shown<QMessageBox>(), nullptr);
    press("Return");
    EXPECT_EQ(storedScore("Ashby's Cavalry", 17), "1.3");

    press("Return");
    ASSERT_NE(shown<QMessageBox>(), nullptr);
    click(shown<QMessageBox>(), "Keep them, and add the difference");
    EXPECT_EQ(storedScore("Ashby's Cavalry", 17), "5");
    EXPECT_EQ(storedScore("Winfield's Detachment", 17), "1.3");
    EXPECT_EQ(grid().currentIndex(), cell("Winfield's Detachment", 17));
}

TEST_F(DailyGrid, ClickingAwayFromAnItemisedCellAsksOnce) {
    openValley();
    goTo("Ashby's Cavalry");
    type("5");
    const QModelIndex above = grid().currentIndex().siblingAtRow(grid().currentIndex().row() - 1);
    QTest::mouseClick(grid().viewport(), Qt::LeftButton, {}, grid().visualRect(above).center());
    settle();
    EXPECT_EQ(grid().findChildren<QMessageBox*>().size(), 1);
    click(shown<QMessageBox>(), "Replace them");
    EXPECT_EQ(storedScore("Ashby's Cavalry", 17), "5");
}

TEST_F(DailyGrid, ACellOpensToItsActionsAndALateOneGoesToTheNextDay) {
    openValley();
    press("Ctrl+E");
    type("Ford\t2:30 pm\t6");
    press("Alt+A");
    type("Night raid\tdusk\t4\n\n");
    EXPECT_THAT(activeText(), says("Time: “dusk” is not a time."));
    type("7:30 pm\n");
    EXPECT_EQ(storedScore("2nd Virginia", 17), "6");
    EXPECT_EQ(storedScore("2nd Virginia", 18), "4");
    EXPECT_THAT(text(), says("The score of 4 counts for 18 January 1862."));
}

TEST_F(DailyGrid, CorrectingAClosedDayReportsWhoseQualityChanged) {
    openValley();
    press("Left");
    type("25\n");
    EXPECT_THAT(text(), says("Quality changed. 2nd Virginia: Good → Veteran."));
    press("Ctrl+Z");
    EXPECT_THAT(text(),
                says("Undone: score for 2nd Virginia. Quality changed. 2nd Virginia: Veteran → Good."));
}

TEST_F(DailyGrid, TypingOverAFigureSaysSoAndStillReportsTheQualityThatChanged) {
    openValley();
    press("Left");
    type("1\n");
    press("Up");
    type("25\n");
    EXPECT_THAT(text(),
                says("2nd Virginia, 16 Jan: replaced 1. Quality changed. 2nd Virginia: Good → Veteran."));
}

TEST_F(DailyGrid, TheUpgradeDialogIsAsWideAsItsList) {
    openValley();
    press("F6");
    const QWidget* dialog = QApplication::activeModalWidget();
    EXPECT_TRUE(dialog->rect().contains(child<QTreeView>(dialog)->geometry()));
}

TEST_F(DailyGrid, TheSameGridTakesTheDaysLosses) {
    openValley();
    press("Ctrl+L");
    type("20\n204\n");
    EXPECT_EQ(standingOf("2nd Virginia").strength, 300);
    EXPECT_EQ(storedScore("2nd Virginia", 17), "none");
    EXPECT_THAT(text(), says("4th Virginia would lose 204 men, but it has only 203"));
}

TEST_F(DailyGrid, ALossThatIsLessThanItsItemsCanOnlyReplaceThem) {
    openValley();
    press("Ctrl+L");
    type("50k\n");
    press("Up");
    type("5%\n");
    ASSERT_NE(shown<QMessageBox>(), nullptr);
    EXPECT_EQ(shown<QMessageBox>()->buttons().size(), 2);
    click(shown<QMessageBox>(), "Replace them");
    EXPECT_EQ(standingOf("2nd Virginia").strength, 320 - 16);
}

} // namespace
} // namespace muster::test
