#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/battles/line_up.h"
#include "tests/ui/battle/tabletop.h"
#include "ui/battle/table_screen.h"
#include "ui/roster/roster_view.h"

#include <QHeaderView>
#include <QTabBar>
#include <QTreeView>

namespace muster::test {
namespace {

class Umpiring : public Tabletop {
protected:
    /// On the Battle screen, by the arrow keys.
    static void selectInLineUp(int side, int row) {
        pressEach({side == 0 ? "Left" : "Right", "Ctrl+Home"});
        pressEach(QStringList(row, "Down"));
    }

    void playMovesOneToThree();
    void playMovesFourToSix();
};

void Umpiring::playMovesOneToThree() {
    // Move 1. U1 and U11: a check, on a real die and on Muster's. U7: a flank, for one roll.
    press("C");
    expectAfter("5\n", "5e Ligne fails");
    expectAfter("f1 flank", "Passes on 3 or less: 50% (1/2)");
    press("Return");
    EXPECT_FALSE(battle().log.back().event.parts.front().roll->byHand);
    EXPECT_FALSE(conditionOf("5e Ligne").revealed);

    // U3: a firefight against a wall. U10: it reveals both. U9: casualties, typed afterwards.
    expectAfter("f1 p11 wall 2 5\n", "5e Ligne retreats and falls to UE 3");
    type("f1 lost 40\n");
    EXPECT_EQ(conditionOf("5e Ligne").strength, 460);
    EXPECT_TRUE(conditionOf("P11").revealed);

    // U4: one try a move.
    press("Ctrl+L");
    expectAfter("4\n", "5e Ligne fails to rally");
    expectAfter("f1\n", "one try a move");
    pressEach({"Escape", "Ctrl+N"});

    // Move 2. U2: a square formed, and a battalion crushed. U5: the second move's end costs a point.
    expectAfter("sq 10e 3\n", "10e Ligne forms square");
    expectAfter("sq 107e 4\n", "107e Ligne fails to form square and is crushed");
    press("Ctrl+N");
    expectAfter("5\n", "Fails, and falls to UE 2");
    press("Return");
    expectUnit("5e Ligne", UnitState::Retreating, 2);

    // Move 3. U12: a charge on a square, which has its bonus by itself; and one on a retreating target.
    activate(shown<RollDialog>());
    press("Escape");
    selectInLineUp(1, 12);
    press("H");
    type("10e 2 2\n");
    expectUnit("6th Hussars", UnitState::Retreating, 2);
    expectAfter("cha uhl f1\n", "5e Ligne is crushed");
    pressEach({"Escape", "N", "Alt+E"});
}

void Umpiring::playMovesFourToSix() {
    // Move 4. U8: elite companies leave and rejoin. The square is left, and the Old Guard comes up.
    selectInLineUp(0, 1);
    press("E");
    expectUnit("11e Ligne", UnitState::Steady, 3);
    press("E");
    expectUnit("11e Ligne", UnitState::Steady, 4);
    selectInLineUp(0, 5);
    press("S");
    expectUnit("10e Ligne", UnitState::Steady, 3);
    pressEach({"A", "Space", "Return"});

    expectUnit("2e Grenadiers", UnitState::Steady, 6);
    // Muster rolls the rally that is owed, whichever way it falls.
    pressEach({"N", "Alt+R", "Return"});
    EXPECT_EQ(battle().log[battle().log.size() - 2].event.kind, EventKind::Rally);

    // Move 5. U13: two battalions storm the wall, and their best total counts. U12: it is a melee.
    selectInLineUp(0, 11);
    pressEach({"Shift+Down", "M"});
    type("p11");
    EXPECT_TRUE(isTicked("Stone wall"));
    type(" 1 4 6\n");
    expectUnit("P11", UnitState::Retreating, 1);
    // U14: the game master has the last word.
    press("Escape");
    selectInLineUp(1, 10);
    press("O");
    type("steady\t\t\tBülow rides up\n");
    expectUnit("P11", UnitState::Steady, 1);
    EXPECT_EQ(battle().log.back().reason, "Bülow rides up");
    press("N");
    if (QApplication::activeModalWidget() != nullptr) {
        press("Alt+E");
    }

    // Move 6. U6: broken at UE 0, and destroyed at strength 0.
    press("F");
    type("f12 1 1\n");
    expectUnit("P11", UnitState::Broken, 0);
    press("Escape");
    selectInLineUp(0, 6);
    press("L");
    type("400\n");
    expectUnit("107e Ligne", UnitState::Destroyed, 3);
    press("Escape");
}

TEST_F(Umpiring, SixMovesOfPlancenoitArePlayedByKeyboardAcrossARestart) {
    openSample("plancenoit-1815");
    pressEach({"Ctrl+3", "Ctrl+B"});
    type("Plancenoit\t\tOld");
    pressEach({"Space", "Return"});
    testModels(&window());
    ASSERT_EQ(battle().entrants().size(), 27U);

    playMovesOneToThree();
    restart();
    EXPECT_THAT(text(), says("Move 4"));
    playMovesFourToSix();

    EXPECT_EQ(battle().move(), 6);
    pressEach({"Ctrl+Shift+B", "Alt+W", "Return"});
    EXPECT_FALSE(battle().heading.open);
    EXPECT_EQ(standingOf("2e Grenadiers").pending, points("4"));
    EXPECT_EQ(standingOf("10e Ligne").pending, points("3"));
    EXPECT_EQ(standingOf("5e Ligne").strength, 460);
    EXPECT_EQ(messageOf(window().document()->verify()), "succeeded");
}

TEST_F(Tabletop, ABattleStartsFromAnyScreenAndSaysWhenNoUnitIsFree) {
    Campaign two = emptyCampaign();
    addUnit(two, "Blue", "Foot");
    addUnit(two, "Grey", "Horse");
    open(two);
    pressEach({"Ctrl+B", "Return"});
    EXPECT_TRUE(battle().heading.open);
    EXPECT_EQ(child<QTabBar>(&window())->currentIndex(), 3);
    press("Ctrl+B");
    EXPECT_THAT(activeText(), says("No unit is free to fight"));
}

TEST_F(Tabletop, EnterInEndBattleMovesDownAndTheWholeIsPostedAsOneStep) {
    openSample("valley-1862");
    press("Ctrl+R");
    expectAfter("21st lost 15 8th oh 6 1\n", "21st Virginia wins and takes 15 casualties (255 left)");
    pressEach({"Escape", "Ctrl+3"});
    const Campaign before = stored();
    press("Ctrl+Shift+B");
    expectAfter("4\n", "1 fight won");
    EXPECT_TRUE(stored() == before);
    press("Up");
    type("5");
    pressEach({"Down", "Shift+Tab"});
    type("30\nconf");
    pressEach({"Alt+P", "Return"});
    EXPECT_EQ(standingOf("21st Virginia").pending, points("5"));
    EXPECT_EQ(standingOf("21st Virginia").strength, 255);
    EXPECT_EQ(standingOf("8th Ohio").efficiency, Efficiency{2});
    EXPECT_EQ(battle().heading.ending,
              (Ending{.winner = idOf(campaign(), "Confederate"), .published = true}));
    EXPECT_THAT(text(), testing::AllOf(says("Ended in move 1"), says("15 lost"), says("30 lost")));
    EXPECT_THAT(cellsIn(&window()), says("|255|15|5.0|"));
    press("Ctrl+Z");
    EXPECT_TRUE(stored() == before);
    pressEach({"Ctrl+Shift+Z", "F6", "Return"});
    EXPECT_EQ(standingOf("21st Virginia").efficiency, Efficiency{3});
    EXPECT_EQ(standingOf("8th Ohio").efficiency, Efficiency{3});
}

TEST_F(Tabletop, UnitsThatCameUpByRollingStandInRosterOrderUnderTheirFormations) {
    startRolling();
    type("f6\nf2\nf5\n");
    pressEach({"Escape", "Ctrl+3"});
    EXPECT_TRUE(cellsIn(&window()).contains(
        QRegularExpression("19th Division.*\nF2 .*\n20th Division.*\nF5 .*\nF6 ")));
}

TEST_F(Tabletop, U15ALineIsStruckFromTheLogAndU14AUnitIsHiddenAgain) {
    startRolling();
    type("f1 p1 1 6\nf2 p2 1 6\n");
    pressEach({"Escape", "Ctrl+3", "G", "Delete"});
    EXPECT_THAT(activeText(), says("No other outcome will change"));
    press("Return");
    EXPECT_TRUE(battle().log.back().struck);
    EXPECT_EQ(battle().lineUp.find(idOf(campaign(), "F2")), nullptr);
    pressEach({"G", "O", "Alt+V", "Return"});
    EXPECT_FALSE(conditionOf("F1").revealed);
}

TEST_F(Tabletop, ASingleGameHasNoDatesScoresOrQualityAndCanBePlayedAgain) {
    pressEach({"Ctrl+N", "Alt+G", "Alt+N"});
    type("Club night\tRed, Blue\tn\n");
    press("Ctrl+U");
    type("Foot\n");
    pressEach({"Down", "Ctrl+U"});
    type("Horse\n");
    EXPECT_FALSE(child<QTabBar>(&window())->isTabVisible(2));
    const auto* roster = child<RosterView>(&window());
    for (const char* column : {"quality", "skills", "points", "pending", "to_next"}) {
        EXPECT_TRUE(roster->isColumnHidden(roster->roster().sectionOf(column))) << column;
    }
    QString words = text();
    for (const auto* button : window().findChildren<QAbstractButton*>()) {
        words += button->isVisible() ? button->text() : QString();
    }
    EXPECT_FALSE(words.contains(QRegularExpression("1970|p\\.m\\.|Regular|points|quality")))
        << words.toStdString();

    pressEach({"Ctrl+3", "Ctrl+B", "Return", "F"});
    type("horse 1 6\n");
    expectUnit("Foot", UnitState::Retreating, 2);
    pressEach({"Escape", "Ctrl+G"});
    EXPECT_TRUE(battle().heading.open) << "a live game is not ended unasked";
    click(QApplication::activeModalWidget(), "End the battle");
    EXPECT_EQ(battle().heading.name, "Game 2");
    expectUnit("Foot", UnitState::Steady, 3);
}

TEST_F(Tabletop, PlayAgainRestoresTheWholeGameThoughItWasBegunByJustRolling) {
    Campaign game = emptyCampaign();
    game.settings.singleGame = true;
    for (const char* name : {"Foot", "Horse", "Guns"}) {
        addUnit(game, "Blue", name);
    }
    open(game);
    press("Ctrl+R");
    type("foot\n");
    pressEach({"Escape", "Ctrl+3", "Ctrl+G"});
    click(QApplication::activeModalWidget(), "End the battle");
    EXPECT_EQ(battle().entrants().size(), 3U);
}

} // namespace
} // namespace muster::test
