#include "core/campaign/strength/strength.h"
#include "tests/support/grids_test.h"
#include "ui/exchange/import_dialog.h"

#include <QHeaderView>

namespace muster::test {
namespace {

using GridTyping = GridTest;

TEST_F(GridTyping, AScoreGoesToTheDetachmentThatWasFound) {
    openValley();
    press("Ctrl+F");
    type("company b\n4\n");
    EXPECT_EQ(storedScore("Company B", 17), "4");
    press("Ctrl+F");
    type("burks\n2\n");
    EXPECT_EQ(storedScore("21st Virginia", 17), "2");
}

TEST_F(GridTyping, AmongTheLossesAPlusIsAGainAndAMinusALossAsOnTheRoster) {
    openValley();
    press("Ctrl+L");
    type("+20\n-3\n=30+20\n");
    EXPECT_EQ(standingOf("2nd Virginia").strength, 340);
    EXPECT_EQ(standingOf("4th Virginia").strength, 200);
    EXPECT_EQ(standingOf("5th Virginia").strength, 400);
    goTo("2nd Virginia");
    type("5\n");
    EXPECT_EQ(cell("2nd Virginia", 17).data().toString(), "5 +20");
    EXPECT_EQ(cell("Garnett's Brigade", 17).data().toString(), "58");
    pressEach({"Up", "Ctrl+C", "Right", "Ctrl+V", "Left", "Delete"});
    EXPECT_EQ(cell("2nd Virginia", 17).data().toString(), "");
    EXPECT_EQ(cell("2nd Virginia", 18).data().toString(), "5 +20");
}

TEST_F(GridTyping, FormationsTheDayAndTheSelectionAreAddedUpAsScoresGoIn) {
    openValley();
    type("=2+1.5\n-4\n2\n");
    EXPECT_EQ(storedScore("2nd Virginia", 17), "3.5");
    EXPECT_EQ(cell("Garnett's Brigade", 17).data().toString(), "5.5");
    EXPECT_EQ(cell("Burks's Brigade", 17).data().toString(), "");
    EXPECT_EQ(cell("Confederate", 17).data().toString(), "6.8");
    EXPECT_EQ(grid().scores().totalOf(rosterRoot, january(17)), "6.8");
    pressEach({"Shift+Up", "Shift+Up", "Shift+Up"});
    EXPECT_THAT(text(), says("Sum of 3 scores: 1.5, which counts as 5.5"));
    press("Ctrl+Z");
    EXPECT_EQ(cell("Confederate", 17).data().toString(), "4.8");
}

TEST_F(GridTyping, TheCursorPassesOverTotalsAndEnterReturnsToWhereTheTabsBegan) {
    openValley();
    goTo("Carpenter");
    type("1\t2\n3\n");
    EXPECT_EQ(storedScore("Carpenter's Battery", 18), "2");
    EXPECT_EQ(storedScore("21st Virginia", 17), "3");
    pressEach({"PgUp", "Up"});
    EXPECT_EQ(grid().currentIndex(), cell("2nd Virginia", 17));
    QTest::mouseClick(grid().verticalHeader()->viewport(), Qt::LeftButton, {},
                      {40, grid().visualRect(cell("5th Virginia", 17)).center().y()});
    EXPECT_EQ(grid().currentIndex(), cell("5th Virginia", 17));
}

TEST_F(GridTyping, ARangeBeginsWhereEnterLeftTheCursor) {
    openValley();
    press("Down");
    type("1\n2\n3\n");
    pressEach({"Shift+Up", "Delete"});
    EXPECT_EQ(storedScore("5th Virginia", 17), "2");
    EXPECT_EQ(storedScore("27th Virginia", 17), "none");
}

TEST_F(GridTyping, AFigureIsFilledDownWithoutCountingADetachmentTwice) {
    openValley();
    goTo("37th Virginia");
    press("Left");
    type("2\n");
    pressEach({"Up", "Shift+Down", "Shift+Down", "Shift+Down", "Ctrl+D"});
    EXPECT_EQ(storedScore("Ashby's Cavalry", 16), "2");
    EXPECT_EQ(storedScore("Winfield's Detachment", 16), "none");
    EXPECT_EQ(storedScore("Chew's Battery", 16), "2");
}

TEST_F(GridTyping, ATableOfUnitsAndScoresGoesToTheDayUnderTheCursor) {
    openValley();
    press("Right");
    pasteText("8th Ohio\t2,5\nC2\t-1\nGarnett's Brigade\t\n");
    EXPECT_THAT(text(), says("Pasted 2 figures for 18 January 1862."));
    EXPECT_EQ(storedScore("8th Ohio", 18), "2.5");
    EXPECT_EQ(storedScore("4th Virginia", 18), "-1");
    pasteText("Regiment\tScore\tLosses\n7th Ohio\t4\t30\n");
    EXPECT_EQ(shown<ImportDialog>(), nullptr);
    EXPECT_EQ(storedScore("7th Ohio", 18), "4");
    // The loss is tomorrow's, so it waits for its day.
    EXPECT_EQ(standingOf("7th Ohio").strength, 580);
    EXPECT_EQ(strengthOn(stored(), idOf(campaign(), "7th Ohio"), january(18)), 550);
    EXPECT_EQ(storedScore("2nd Virginia", 18), "none");
    pasteText("Date\tUnit\tScore\n1862-01-15\t7th Ohio\t4\n");
    EXPECT_NE(shown<ImportDialog>(), nullptr);
}

TEST_F(GridTyping, ATableThatNamesAnUnknownUnitOrOneTwiceChangesNothing) {
    openValley();
    const Campaign before = stored();
    pasteText("8th Ohio\t2\n9th Ohio\t3\n");
    EXPECT_THAT(text(), says("Nothing was pasted: Row 2: There is no unit “9th Ohio”."));
    pasteText("8th Ohio\t2\nU1\t3\n");
    EXPECT_THAT(text(), says("Row 2: 8th Ohio is in the table twice."));
    pasteText("U1\t67th Ohio\t3\n");
    EXPECT_THAT(text(), says("“U1” is 8th Ohio, not “67th Ohio”."));
    EXPECT_TRUE(stored() == before);
}

} // namespace
} // namespace muster::test
