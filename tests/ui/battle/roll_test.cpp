#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/battles/battle_end.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/campaign_edits.h"
#include "tests/ui/battle/tabletop.h"
#include "ui/roll/roll_card.h"

#include <QListWidget>

namespace muster::test {
namespace {

class Rolling : public Tabletop {
protected:
    QStringList lastRolledFor() const {
        QStringList numbers;
        const Battle fought = battle();
        for (const Part& part : fought.log.back().event.parts) {
            numbers << toQt(campaign().roster.numberOf(part.unit));
        }
        return numbers;
    }

    static RollCard* card(int place) { return shown<RollDialog>()->findChildren<RollCard*>().at(place); }

    /// In the list that has just opened.
    static void chooseUnit(const QString& name) {
        ASSERT_NE(QApplication::activePopupWidget(), nullptr);
        const auto* list = child<QListWidget>(QApplication::activePopupWidget());
        const auto found = list->findItems(name, Qt::MatchExactly);
        ASSERT_EQ(found.size(), 1) << name.toStdString();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(found.front()).center());
        settle();
    }
};

TEST_F(Rolling, ACheckIsThreeKeysAFirefightSixAndWithRealDiceTenWhateverCameBefore) {
    startRolling();
    type("f6\n");
    EXPECT_EQ(lastRolledFor(), QStringList{"F6"});
    type("f1 p1\n");
    EXPECT_EQ(lastRolledFor(), QStringList({"F1", "P1"}));
    type("f2+f3 p2\nf4 p4 5 2\n");
    EXPECT_EQ(lastRolledFor(), QStringList({"F4", "P4"}));
    EXPECT_EQ(battle().log.back().event.parts[1].roll->die(), 2);
    EXPECT_EQ(rollLine()->text(), "");
    const std::size_t logged = battle().log.size();
    press("Return");
    EXPECT_EQ(battle().log.size(), logged);
}

TEST_F(Rolling, TheCardsShowWhoAndTheOddsBeforeEnterAndTabCompletesAName) {
    startRolling();
    type("5e lig 1st si\t");
    EXPECT_EQ(rollLine()->text(), "5e lig 1st Silesian Landwehr ");
    expectAfter("wall", "French wins 64% (23/36)  ·  ties 3% (1/36)  ·  loses 33% (1/3)");
    EXPECT_THAT(activeText(), says("P11 1st Silesian Landwehr"));
    EXPECT_TRUE(stored().allBattles().empty());
    expectAfter(" 2 5\n", "5e Ligne retreats and falls to UE 3");
}

TEST_F(Rolling, TheImpossibleDieIsTheOneSelectedForRetyping) {
    startRolling();
    expectAfter("f1 p4 7 2\n", "A roll of 7 is impossible");
    EXPECT_EQ(rollLine()->selectedText(), "7");
    type("6\n");
    EXPECT_EQ(battle().log.back().event.parts[0].roll->die(), 6);
}

TEST_F(Rolling, AChargeWithATypedSquareDieWaitsForTheMeleesDice) {
    startRolling();
    expectAfter("charge p13 f6 3\n", "A melee follows");
    EXPECT_TRUE(stored().allBattles().empty());
    expectAfter("2 2\n", "6th Hussars retreats");
    expectUnit("F6", UnitState::Square, 3);
}

TEST_F(Rolling, TheMouseAloneRollsAFightAndRecordsItsCasualties) {
    Campaign game = emptyCampaign("napoleonic");
    addUnit(game, "Blue", "Foot");
    addUnit(game, "Blue", "Guard");
    addUnit(game, "Grey", "Militia");
    open(game);
    press("Ctrl+R");
    auto* dialog = shown<RollDialog>();
    click(dialog, "Melee");
    click(dialog, "Choose a unit");
    chooseUnit("B1 Foot");
    click(dialog, "Choose an opponent");
    chooseUnit("G1 Militia");
    click(card(0), "Add an ally");
    chooseUnit("B2 Guard");
    EXPECT_EQ(rollLine()->text(), "melee b1+b2 g1 ");
    click(card(1), "Take out of this roll");
    click(card(1), "Stone wall +1");
    click(card(0), "+1");
    click(card(0), "6");
    click(card(1), "1");
    EXPECT_EQ(rollLine()->text(), "melee b1 +1 g1 wall 6 1 ");
    click(dialog, "Roll");
    expectUnit("Militia", UnitState::Retreating, 2);

    activate(dialog);
    card(1)->casualtiesField()->setFocus();
    expectAfter("4o\n", "Casualties: ");
    expectAfter("40\n", "40 lost");
    EXPECT_EQ(conditionOf("Militia").casualties, 40);
    EXPECT_TRUE(rollLine()->hasFocus());
}

TEST_F(Rolling, UndoTakesBackTheRollAndPutsItsLineBackAndTheDiceFallAsBefore) {
    startRolling();
    type("f6\n5e lig flank p4\n");
    const std::vector<LogEntry> first = battle().log;
    press("Ctrl+Z");
    EXPECT_EQ(battle().log.size(), 1U);
    EXPECT_EQ(rollLine()->text(), "5e lig flank p4");
    press("Return");
    EXPECT_TRUE(battle().log == first);
    restart();
    pressEach({"Ctrl+R", "Ctrl+Z"});
    EXPECT_EQ(rollLine()->text(), "f1 flank p4");
}

TEST_F(Rolling, U15ADieTwoFightsBackIsMendedAfterSeeingWhatElseChanges) {
    startRolling();
    type("f6 p11 5 2\np11 1\n");
    pressEach({"Up", "Up", "Return", "Backspace", "Backspace", "Backspace"});
    expectAfter("1 6", "1 other outcome will change");
    EXPECT_THAT(cellsIn(QApplication::activeWindow()), says("1st Silesian Landwehr rallies.|Struck."));
    expectUnit("F6", UnitState::Steady, 3);
    press("Return");
    expectUnit("F6", UnitState::Retreating, 2);
    expectUnit("P11", UnitState::Steady, 2);
}

TEST_F(Rolling, NextMoveTakesEachOwedRallyOnItsOwnRowAndShowsTheDiceThatMusterRolled) {
    startRolling();
    expectAfter("f1+f2+f3 p1 1 1 1 6\n", "5e Ligne, 11e Ligne and 27e Ligne retreat");
    press("Ctrl+N");
    expectAfter("1\n", "Rallies");
    expectAfter("7\n\n\n", "A roll of 7 is impossible");
    EXPECT_EQ(battle().move(), 1);
    expectAfter("6\n", "Fails, and goes on retreating");
    expectAfter("\n\n", "Move 2 begins.");
    press("Return");
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    expectUnit("F1", UnitState::Steady, 3);
    expectUnit("F2", UnitState::Retreating, 3);
    EXPECT_FALSE(battle().log.at(3).event.parts[0].roll->byHand);
}

TEST_F(Rolling, WhatTheRulesForbidIsRefusedWithItsCauseAndChangesNothing) {
    startRolling();
    expectAfter("sq f7 6\n", "crushed");
    const Campaign before = stored();
    for (const auto& [line, cause] : std::vector<std::pair<QString, QString>>{
             {"f7", "107e Ligne is crushed, and out of the battle"},
             {"zouaves", "“zouaves” names no unit"},
             {"sq p13", "only infantry can"},
             {"p13 p14", "are on the same side"},
             {"p13 lost 601 f1", "6th Hussars cannot take 601 casualties: its strength is 600"}}) {
        expectAfter(line + '\n', cause);
        press("Escape");
    }
    EXPECT_TRUE(stored() == before);
}

TEST_F(Rolling, AWallStaysOnItsUnitsCardUntilItIsGivenUp) {
    startRolling();
    type("p11");
    pressEach({"Alt+1", "Return"});
    type("p12");
    EXPECT_FALSE(isTicked("Stone wall"));
    restart();
    press("Ctrl+R");
    type("p11");
    EXPECT_TRUE(isTicked("Stone wall"));
    type(" nowall\n");
    EXPECT_TRUE(conditionOf("P11").held.empty());
}

TEST_F(Rolling, WithCardsTheOddsComeFromWhatIsLeftInTheDeck) {
    Campaign cards = emptyCampaign();
    addUnit(cards, "Blue", "Pikes", {.quality = 0});
    Ruleset rules = cards.rules;
    rules.dice = {.faces = 3, .copies = 1};
    must(changeRuleset(cards, rules));
    open(cards);
    press("Ctrl+R");
    expectAfter("b1", "(2/3)");
    expectAfter("\nb1\nb1", "1 of 3 cards left");
    const int drawn =
        *battle().log[0].event.parts[0].roll->die() + *battle().log[1].event.parts[0].roll->die();
    EXPECT_THAT(activeText(), says(drawn == 3 ? "or less: 0%" : "or less: 100%"));
}

TEST_F(Rolling, TheCardsFollowWhenTheirUnitAndTheirBattleAreTakenAway) {
    Campaign game = emptyCampaign();
    addUnit(game, "Blue", "Foot");
    open(game);
    must(window().document()->apply(
        "edit", [](Campaign& draft) { return Result<NodeId>(addUnit(draft, "Grey", "Horse")); }));
    press("Ctrl+R");
    expectAfter("horse\nfoot horse", "G1 Horse");
    must(window().document()->apply("edit", [&](Campaign& draft) {
        draft = game;
        return Status();
    }));
    expectAfter("\n", "“horse” names no unit");
    EXPECT_THAT(activeText(), testing::Not(says("G1 Horse")));
}

TEST_F(Rolling, NoDialogActsOnABattleThatHasChangedUnderIt) {
    startRolling();
    type("f1 p1 1 6\n");
    pressEach({"Escape", "Ctrl+3"});
    const Campaign fought = campaign();
    for (const QStringList& keys :
         {QStringList{"O"}, {"N"}, {"Ctrl+Shift+B"}, {"A", "Space"}, {"G", "F2"}, {"Delete"}}) {
        pressEach(keys);
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        ASSERT_NE(dialog, nullptr) << keys.first().toStdString();
        must(window().document()->undo());
        must(window().document()->apply("edit", [](Campaign& draft) {
            return startBattle(draft, {.name = "Other", .units = {idOf(draft, "F2")}});
        }));
        const Campaign other = stored();
        dialog->accept();
        EXPECT_THAT(visibleText(dialog), says("The battle has changed in the meantime"))
            << keys.first().toStdString();
        EXPECT_TRUE(stored() == other);
        dialog->reject();
        must(window().document()->undo());
        must(window().document()->apply("edit", [&](Campaign& draft) {
            draft = fought;
            return Status();
        }));
        activate(&window());
        if (keys.contains("F2")) {
            press("G");
        }
    }
}

} // namespace
} // namespace muster::test
