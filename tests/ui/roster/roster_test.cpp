#include "core/campaign/strength/strength.h"
#include "tests/support/grids_test.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QMimeData>

namespace muster::test {
namespace {

using RosterEditing = RosterTest;

TEST_F(RosterEditing, ItShowsEachFigureAndTheTotalsOfFormations) {
    openSample("valley-1862");
    EXPECT_EQ(cell("Valley District", "strength"), "3,545");
    EXPECT_EQ(cell("Valley District", "type"), "15 units");
    QStringList ashby;
    for (const int section : tree().columns().shownSections()) {
        ashby << cell("Ashby's Cavalry", tree().roster().columns()[section].key);
    }
    EXPECT_EQ(ashby.join('|'),
              "C14|Ashby's Cavalry|Cavalry|Lt. Col. Turner Ashby|290|Regular 3|15.0|+1.3|10.0|3");
}

TEST_F(RosterEditing, AnEngagementThatAddsNothingIsPendingAndLostUeIsMarked) {
    openSample("valley-1862");
    EXPECT_EQ(cell("3rd Maryland Potomac Home Brigade", "pending"), "+0.0");
    EXPECT_EQ(cell("8th Ohio", "pending"), "");
    pressEach({"Ctrl+R", "Ctrl+4"});
    type("21st 8th oh 6 1\n");
    pressEach({"Escape", "Ctrl+3", "Ctrl+Shift+B", "Return", "Return", "Return", "Ctrl+1"});
    EXPECT_EQ(cell("8th Ohio", "ue"), "↓2");
}

TEST_F(RosterEditing, AUnitIsAddedAndFilledInWithoutTheMouse) {
    open(emptyCampaign());
    press("Ctrl+G");
    type("First Brigade\n");
    press("Ctrl+U");
    type("1st Horse\tc\tCol. Grey\t350\tgo\n");
    press("Ctrl+T");
    type("A Troop\t\t60\n");

    const Campaign file = stored();
    const Node& unit = file.roster.at(idOf(file, "Blue > First Brigade > 1st Horse"));
    EXPECT_EQ(unit.type, "cavalry");
    EXPECT_EQ(unit.commander, "Col. Grey");
    EXPECT_EQ(unit.startingQuality, Quality{4});
    EXPECT_EQ(standingOf("1st Horse > A Troop").strength, 60);
    EXPECT_EQ(cell("Blue", "strength"), "350");
}

TEST_F(RosterEditing, RefusedTextStaysInItsCellToBeCorrected) {
    openSample("valley-1862");
    clickCell("4th Virginia", "strength");
    type("2o0\n");
    EXPECT_THAT(text(), says("Men: “2o0” is not a number."));
    EXPECT_EQ(QApplication::focusWidget()->property("text").toString(), "2o0");
    EXPECT_EQ(standingOf("4th Virginia").strength, 203);
    pressEach({"Backspace", "Backspace"});
    type("10\n");
    EXPECT_EQ(standingOf("4th Virginia").strength, 210);
    EXPECT_THAT(text(), testing::Not(says("not a number")));
}

TEST_F(RosterEditing, AddingAUnitFromAnOpenCellKeepsWhatWasTyped) {
    openSample("valley-1862");
    clickCell("4th Virginia", "commander");
    type("Col. Ronald");
    QKeyEvent offer(QEvent::ShortcutOverride, Qt::Key_E, Qt::ControlModifier);
    offer.ignore();
    QApplication::sendEvent(QApplication::focusWidget(), &offer);
    EXPECT_FALSE(offer.isAccepted());
    press("Ctrl+U");
    type("10th Virginia\n");
    EXPECT_EQ(node("4th Virginia").commander, "Col. Ronald");
    EXPECT_EQ(node("10th Virginia").kind, NodeKind::Unit);
}

TEST_F(RosterEditing, AStartingQualityAboveTheCapIsRefusedButPointsSoFarAreNot) {
    openSample("valley-1862");
    clickCell("4th Virginia", "quality");
    type("v\n");
    EXPECT_THAT(text(), says("cannot start as Veteran: the starting cap is Good"));
    EXPECT_EQ(QApplication::focusWidget()->property("text").toString(), "v");
    pressEach({"Escape", "Right"});
    EXPECT_THAT(text(), testing::Not(says("starting cap")));
    type("62.5\n");
    EXPECT_EQ(cell("4th Virginia", "quality"), "Veteran 5");
}

TEST_F(RosterEditing, ASignedStrengthIsADatedLossOrReinforcement) {
    openSample("valley-1862");
    clickCell("4th Virginia", "strength");
    type("-23\n");
    EXPECT_THAT(text(), says("Recorded as a loss of 23 on 17 January 1862."));
    pressEach({"Up", "Ctrl+L"});
    pressEach({"Shift+Tab"});
    type("20 Jan\tr\trecruits\t50\n\n");
    const NodeId unit = idOf(campaign(), "4th Virginia");
    EXPECT_EQ(strengthOn(stored(), unit, january(16)), 203);
    EXPECT_EQ(standingOf("4th Virginia").strength, 180);
    EXPECT_EQ(strengthOn(stored(), unit, january(20)), 230);
}

TEST_F(RosterEditing, ManyUnitsAreChangedAtOnceAndKeepTheRestOfTheirOwn) {
    openSample("valley-1862");
    clickCell("8th Ohio", "name");
    clickCell("Second Brigade", "name", Qt::ControlModifier);
    press("Ctrl+E");
    EXPECT_THAT(activeText(), says("changed for all 5"));
    press("Alt+S");
    type("f\n");
    for (const char* name : {"8th Ohio", "13th Indiana", "62nd Ohio"}) {
        EXPECT_EQ(standingOf(name).experience.quality, Quality{2}) << name;
    }
    EXPECT_EQ(standingOf("62nd Ohio").strength, 650);
    press("Ctrl+Z");
    EXPECT_EQ(standingOf("8th Ohio").experience.quality, Quality{3});
    EXPECT_EQ(standingOf("62nd Ohio").experience.quality, Quality{0});
}

TEST_F(RosterEditing, AUnitThatLeavesKeepsItsLineButNotItsShareOfTheTotal) {
    openSample("valley-1862");
    goTo("Chew");
    pressEach({"Alt+R", "R", "L"});
    type("\twithdrawn\n");
    EXPECT_EQ(standingOf("Chew's Battery").presence, Presence::Gone);
    EXPECT_EQ(cell("Valley District", "strength"), "3,505");
    EXPECT_THAT(text(), says("Left on 17 January 1862 (withdrawn)"));
}

TEST_F(RosterEditing, NodesAreDuplicatedReorderedMovedAndDeleted) {
    openSample("valley-1862");
    goTo("23rd Virginia");
    press("Ctrl+Shift+D");
    type("10th Virginia\n");
    press("Escape");
    EXPECT_EQ(standingOf("10th Virginia").strength, 177);
    press("Ctrl+Down");
    EXPECT_EQ(shownUnder("Fulkerson's Brigade"), "23rd Virginia, 37th Virginia, 10th Virginia");
    pressEach({"Ctrl+Up", "Ctrl+Up", "Ctrl+Up"});
    EXPECT_EQ(shownUnder("Fulkerson's Brigade"), "10th Virginia, 23rd Virginia, 37th Virginia");
    press("Ctrl+M");
    type("Burks\n");
    EXPECT_EQ(node("10th Virginia").parent, node("Burks's Brigade").id);
    const Campaign before = stored();
    press("Delete");
    EXPECT_THAT(shownUnder("Burks's Brigade"), testing::Not(says("10th")));
    press("Ctrl+Z");
    EXPECT_TRUE(stored() == before);
}

TEST_F(RosterEditing, ADraggedUnitKeepsItsNumberAndItsScores) {
    openSample("valley-1862");
    RosterModel& model = tree().roster();
    const std::unique_ptr<QMimeData> dragged(model.mimeData({model.indexOf(node("Ashby's Cavalry").id)}));
    const QPoint onto = tree().visualRect(model.indexOf(node("37th Virginia").id)).center();
    QDragEnterEvent enter(onto, Qt::MoveAction, dragged.get(), Qt::LeftButton, {});
    QDropEvent drop(onto, Qt::MoveAction, dragged.get(), Qt::LeftButton, {});
    QApplication::sendEvent(tree().viewport(), &enter);
    QApplication::sendEvent(tree().viewport(), &drop);
    EXPECT_EQ(shownUnder("Fulkerson's Brigade"), "23rd Virginia, Ashby's Cavalry, 37th Virginia");
    EXPECT_EQ(cell("Ashby's Cavalry", "number"), "C14");
    EXPECT_EQ(standingOf("Ashby's Cavalry").pending, points("1.3"));
}

TEST_F(RosterEditing, FindingSortingAndFilteringChangeOnlyWhatIsShown) {
    openSample("valley-1862");
    const Campaign before = stored();
    QHeaderView* header = tree().header();
    const int men = tree().roster().sectionOf("strength");
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                      {header->sectionViewportPosition(men) + header->sectionSize(men) / 2, 5});
    EXPECT_EQ(shownUnder("Burks's Brigade"),
              "1st Virginia Battalion, 21st Virginia, 42nd Virginia, 48th Virginia");
    press("Ctrl+F");
    type("OHIO");
    EXPECT_EQ(shownUnder("Kimball's Brigade"), "8th Ohio, 67th Ohio");
    press("Escape");
    showTo("Union");
    EXPECT_EQ(tree().roster().rowCount(), 1);
    EXPECT_EQ(tree().roster().index(0, 1).data().toString(), "Union");
    EXPECT_TRUE(stored() == before);
}

} // namespace
} // namespace muster::test
