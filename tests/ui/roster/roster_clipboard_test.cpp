#include "core/campaign/evening.h"
#include "tests/support/grids_test.h"
#include "ui/exchange/import_dialog.h"

namespace muster::test {
namespace {

class RosterCopying : public RosterTest {
protected:
    void SetUp() override {
        RosterTest::SetUp();
        openSample("valley-1862");
    }
};

TEST_F(RosterCopying, ARangeIsCopiedAsPlainCellsAndANumberAsItsWholeLine) {
    clickCell("2nd Virginia", "commander");
    pressEach({"Shift+Right", "Shift+Down", "Ctrl+C"});
    EXPECT_EQ(QApplication::clipboard()->text(), "Col. J. W. Allen\t320\nLt. Col. C. A. Ronald\t203\n");
    clickCell("Ashby's Cavalry", "number");
    press("Ctrl+C");
    EXPECT_EQ(QApplication::clipboard()->text(),
              "C14\tAshby's Cavalry\tCavalry\tLt. Col. Turner Ashby\t290\tRegular 3\t15\t+1.3\t10.0\t3\n");
}

TEST_F(RosterCopying, RowsPastedOnABrigadeGoIntoItInOneStep) {
    const Campaign before = stored();
    clickCell("Fulkerson's Brigade", "name");
    pasteText("10th Virginia\tinf\tCol. Gibbons\t1,050\tGood\r\n\r\nDanville Battery\tart.\r\n23rd "
              "virginia\t\tCol. Taliaferro\r\n");
    EXPECT_EQ(shown<ImportDialog>(), nullptr);
    EXPECT_EQ(shownUnder("Fulkerson's Brigade"),
              "23rd Virginia, 37th Virginia, 10th Virginia, Danville Battery");
    EXPECT_EQ(standingOf("10th Virginia").strength, 1050);
    EXPECT_EQ(cell("10th Virginia", "quality"), "Good 4");
    EXPECT_EQ(cell("Danville Battery", "type"), "Artillery");
    EXPECT_EQ(cell("23rd Virginia", "commander"), "Col. Taliaferro");
    press("Ctrl+Z");
    EXPECT_TRUE(stored() == before);
}

TEST_F(RosterCopying, CellsGoIntoTheColumnsFromTheCursorOn) {
    clickCell("Fulkerson's Brigade", "strength");
    pasteText("180\tFair\n410\t3\n");
    EXPECT_EQ(cell("23rd Virginia", "quality"), "Fair 2");
    EXPECT_EQ(standingOf("37th Virginia").strength, 410);
    clickCell("37th Virginia", "name");
    pasteText("37th Va.\n10th Virginia\n");
    EXPECT_EQ(shownUnder("Fulkerson's Brigade"), "23rd Virginia, 37th Va., 10th Virginia");
    EXPECT_EQ(cell("Ashby's Cavalry", "number"), "C14");
}

TEST_F(RosterCopying, OneBadCellStopsTheWholePasteAndIsNamed) {
    const Campaign before = stored();
    clickCell("Fulkerson's Brigade", "name");
    pasteText("10th Virginia\tinf\n11th Virginia\t450\n");
    EXPECT_THAT(text(), says("Nothing was pasted. 11th Virginia: Type: “450” is an unknown troop type."));
    clickCell("Fulkerson's Brigade", "strength");
    pasteText("1\n2\n3\n");
    EXPECT_THAT(text(), says("There are 3 rows to paste, and it has only 2"));
    EXPECT_TRUE(stored() == before);
}

TEST_F(RosterCopying, HeadingsSayWhichColumnIsWhichAndATableWithSidesIsImported) {
    clickCell("Fulkerson's Brigade", "name");
    pasteText("Regiment\tStrength\tNotes\n10th Virginia\t450\tLate\n");
    EXPECT_EQ(shown<ImportDialog>(), nullptr);
    EXPECT_EQ(standingOf("Fulkerson's Brigade > 10th Virginia").strength, 450);
    EXPECT_EQ(node("10th Virginia").notes, "Late");
    pasteText("Side\tUnit\nUnion\t1st Ohio\n");
    EXPECT_NE(shown<ImportDialog>(), nullptr);
}

TEST_F(RosterCopying, TheWholeRosterComesBackFromASpreadsheetWithOnlyItsEdits) {
    must(window().document()->apply("edit", [](Campaign& edited) { return runEvening(edited); }));
    clickCell("2nd Virginia", "number");
    clickCell("Chew's Battery", "ue", Qt::ShiftModifier);
    press("Ctrl+C");
    clickCell("2nd Virginia", "number");
    const Campaign before = stored();
    pasteText(QApplication::clipboard()->text().replace("Col. Echols", "Col. Grigsby"));
    EXPECT_EQ(cell("27th Virginia", "commander"), "Col. Grigsby") << text().toStdString();
    // The line as it was and as it is, its first commander, and the dated change.
    EXPECT_EQ(difference(before, stored()).size(), 4);
}

TEST_F(RosterCopying, CopiedLinesKeepTheirShapeAndCutLinesTheirRecords) {
    clickCell("Fulkerson's Brigade", "number");
    pressEach({"Shift+Down", "Shift+Down", "Ctrl+C"});
    clickCell("Union", "name");
    press("Ctrl+V");
    EXPECT_EQ(shownUnder("Union > Fulkerson's Brigade"), "23rd Virginia, 37th Virginia");
    EXPECT_EQ(cell("Union > Fulkerson's Brigade > 37th Virginia", "quality"), "Fair 2");
    EXPECT_EQ(cell("Union > Fulkerson's Brigade > 37th Virginia", "ue"), "2");

    clickCell("Ashby's Cavalry", "name");
    press("Ctrl+X");
    clickCell("Burks's Brigade", "name");
    press("Ctrl+V");
    EXPECT_EQ(standingOf("Burks's Brigade > Ashby's Cavalry").pending, points("1.3"));
}

TEST_F(RosterCopying, FillDownPassesOverFormationsAndBackspaceClears) {
    clickCell("Carpenter's Battery", "quality");
    pressEach({"Escape", "Shift+Down", "Shift+Down", "Shift+Down", "Ctrl+D"});
    EXPECT_EQ(cell("21st Virginia", "quality"), "Regular 3");
    EXPECT_EQ(cell("42nd Virginia", "quality"), "Regular 3");
    EXPECT_EQ(cell("48th Virginia", "quality"), "Trained 1");
    clickCell("4th Virginia", "commander");
    press("Ctrl+D");
    EXPECT_EQ(node("4th Virginia").commander, "Col. J. W. Allen");
    pressEach({"Shift+Down", "Backspace"});
    EXPECT_EQ(node("5th Virginia").commander, "");
    pasteText("Col. Grey\n");
    EXPECT_EQ(node("5th Virginia").commander, "Col. Grey");
}

} // namespace
} // namespace muster::test
