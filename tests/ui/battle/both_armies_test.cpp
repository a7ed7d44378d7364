#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/roster/roster_edits.h"
#include "tests/ui/battle/tabletop.h"
#include "ui/battle/battle_screen.h"
#include "ui/battle/end_battle_dialog.h"
#include "ui/battle/table_roster.h"
#include "ui/battle/table_screen.h"
#include "ui/roll/next_move_dialog.h"
#include "ui/roll/roll_card.h"
#include "ui/roll/roll_entry.h"

#include <QMessageBox>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableView>

namespace muster::test {
namespace {

/// Fourteen units a side, in four formations, in a battle that has begun.
Campaign twoArmies() {
    Campaign campaign = emptyCampaign("napoleonic");
    for (const QString side : {"Blue", "Grey"}) {
        for (int unit = 0; unit < 14; ++unit) {
            const QString brigade = formatted("%1 Brigade %2", side, unit / 4 + 1);
            if (unit % 4 == 0) {
                addFormation(campaign, side, brigade);
            }
            addUnit(campaign, brigade, formatted("%1 Foot %2", side, unit + 1));
        }
    }
    must(startBattle(campaign, {"Ridge"}));
    return campaign;
}

class BothArmies : public Tabletop {
protected:
    QList<QTableView*> armies() const {
        QList<QTableView*> tables = child<BattleScreen>(&window())->findChildren<QTableView*>();
        tables.removeIf([](const QTableView* table) {
            return table->inherits("muster::LogView") || !table->isVisible();
        });
        return tables;
    }

    void clickUnit(const QString& name, Qt::KeyboardModifiers keys = {}) const {
        for (const QTableView* table : armies()) {
            for (int row = 0; row < table->model()->rowCount(); ++row) {
                if (const QModelIndex cell = table->model()->index(row, 0);
                    cell.data().toString().endsWith(name)) {
                    QTest::mouseClick(table->viewport(), Qt::LeftButton, keys,
                                      table->visualRect(cell).center());
                    settle();
                    return;
                }
            }
        }
        FAIL() << name.toStdString();
    }

    std::vector<std::optional<int>> lastDice() const {
        std::vector<std::optional<int>> dice;
        const Battle fought = battle();
        for (const Part& part : fought.log.back().event.parts) {
            dice.push_back(part.roll->die());
        }
        return dice;
    }
};

TEST_F(BothArmies, BothArmiesAreWholeOnASmallScreenWithTheDialogBetweenThem) {
    open(twoArmies());
    window().resize(1280, 650);
    pressEach({"Ctrl+3", "Ctrl+R"});
    QTest::qWait(20);
    ASSERT_EQ(armies().size(), 2);
    for (const QTableView* army : armies()) {
        EXPECT_EQ(army->verticalScrollBar()->maximum(), 0);
        EXPECT_FALSE(
            QRect(army->mapToGlobal(QPoint()), army->size()).intersects(shown<RollDialog>()->geometry()));
    }
}

TEST_F(BothArmies, AFirefightTakesThreeClicksAndAChargeFour) {
    open(twoArmies());
    press("Ctrl+3");
    clickUnit("Blue Foot 3");
    clickUnit("Grey Foot 3");
    click(shown<RollDialog>(), "Roll");
    EXPECT_EQ(battle().log.back().event.kind, EventKind::Firefight);

    clickUnit("Grey Foot 5");
    clickUnit("Blue Foot 5");
    click(shown<RollDialog>(), "Charge");
    click(shown<RollDialog>(), "Roll");
    const Event charge = battle().log.back().event;
    EXPECT_EQ(charge.kind, EventKind::Charge);
    ASSERT_EQ(charge.parts.size(), 2U);
    EXPECT_EQ(charge.parts.front().unit, idOf(campaign(), "Grey Foot 5"));
}

TEST_F(BothArmies, ATypoDoesNotBringTheReserveOnEvenWithASecondEnter) {
    Campaign armies = twoArmies();
    must(holdInReserve(armies, must(soleOpenBattle(armies)), idOf(armies, "Blue Foot 11"), {}));
    open(armies);
    press("Ctrl+R");
    type("b11 g1\n");
    ASSERT_NE(shown<QMessageBox>(), nullptr);
    press("Return");
    EXPECT_TRUE(conditionOf("Blue Foot 11").reserve);

    activate(shown<RollDialog>());
    press("Return");
    click(shown<QMessageBox>(), "Bring on, and roll");
    EXPECT_FALSE(conditionOf("Blue Foot 11").reserve);
}

TEST_F(BothArmies, AMoveEndsByMouseWithRealDiceAndSaysWhoComesOn) {
    Campaign armies = twoArmies();
    must(holdInReserve(armies, must(soleOpenBattle(armies)), idOf(armies, "Blue Foot 11"), 2));
    open(armies);
    press("Ctrl+R");
    type("b1+b2 g1 1 1 6\n");
    click(shown<RollDialog>(), "Next move");
    click(shown<NextMoveDialog>(), "1");
    click(shown<NextMoveDialog>(), "6");
    click(shown<NextMoveDialog>(), "Roll the rest and end the move");
    EXPECT_THAT(activeText(), says("Move 2 begins. Blue Foot 11 comes on."));
    const Part rally = battle().log.at(battle().log.size() - 3).event.parts.front();
    EXPECT_EQ(rally.roll->die(), 6);
    EXPECT_TRUE(rally.roll->byHand);
}

TEST_F(BothArmies, TheKeyThatEndsTheBattleWorksInTheRollDialog) {
    open(twoArmies());
    pressEach({"Ctrl+R", "Ctrl+Shift+B"});
    ASSERT_NE(shown<EndBattleDialog>(), nullptr);
    shown<EndBattleDialog>()->accept();
    settle();
    EXPECT_EQ(shown<RollDialog>(), nullptr);
}

TEST_F(BothArmies, CasualtiesTypedAfterARollAreKeptWhateverIsClickedNext) {
    open(twoArmies());
    pressEach({"Ctrl+3", "Ctrl+R"});
    const std::vector<std::function<void()>> goingOn{
        [&] { clickUnit("Grey Foot 2"); }, [&] { click(shown<RollDialog>(), "Melee"); },
        [&] { child<RollEntry>(shown<RollDialog>())->setFocus(Qt::MouseFocusReason); },
        [&] { click(shown<RollDialog>(), "Next move"); }, [&] { click(shown<RollDialog>(), "Close"); }};
    Men lost = 0;
    for (const auto& goOn : goingOn) {
        child<RollEntry>(shown<RollDialog>())->setText("b1 1");
        click(shown<RollDialog>(), "Roll");
        child<RollCard>(shown<RollDialog>())->casualtiesField()->setFocus();
        type("70");
        goOn();
        EXPECT_EQ(conditionOf("Blue Foot 1").casualties, lost += 70);
    }
}

TEST_F(BothArmies, DiceThatWereTakenBackStayWithTheirOwnUnits) {
    open(twoArmies());
    press("Ctrl+R");
    type("b1+b2+b3 g1+g2+g3\n");
    const auto seen = lastDice();
    pressEach({"Ctrl+Z", "Return"});
    EXPECT_EQ(lastDice(), seen);

    pressEach({"Ctrl+Z", "Escape"});
    type("b4+b5+b6 g4+g5+g6\n");
    EXPECT_NE(lastDice(), seen);
}

TEST_F(BothArmies, UndoInTheDialogTakesBackNothingButItsBattlesLines) {
    open(twoArmies());
    pressEach({"F6", "Return"});
    const Date today = stored().today();
    activate(&window());
    press("Ctrl+R");
    type("b1 2\n");
    type("g1");
    press("Ctrl+Z");
    EXPECT_EQ(rollLine()->text(), "");
    EXPECT_EQ(battle().log.size(), 1U);
    pressEach({"Ctrl+Z", "Escape", "Ctrl+Z"});
    EXPECT_EQ(battle().log.size(), 0U);
    EXPECT_EQ(stored().today(), today);
}

TEST_F(BothArmies, TheTableScreenSaysToRemoveAStandAndTellsOfACorrection) {
    Campaign armies = twoArmies();
    must(setMenPerStand(armies, idOf(armies, "Blue"), 100));
    open(armies);
    setDiceTumble(false);
    press("F9");
    activate(&window());
    press("Ctrl+R");
    type("firefight b1 lost 100 g1 6 1\n");
    EXPECT_THAT(shown<TableScreen>()->accessibleDescription().toLower(), says("remove 1 stand"));
    pressEach({"Up", "Return", "Backspace", "Backspace", "Backspace"});
    type("1 6\n");
    expectUnit("Blue Foot 1", UnitState::Retreating, 2);
    EXPECT_THAT(shown<TableScreen>()->accessibleDescription(), says("Correct"));
}

TEST_F(BothArmies, InLargeTextTheDialogHoldsBothCardsAndDoesNotGrowForRally) {
    open(twoArmies());
    pressEach({"Ctrl++", "Ctrl++", "Ctrl++"});
    window().resize(1366, 730);
    pressEach({"Ctrl+3", "Ctrl+R"});
    QTest::qWait(20);
    const int width = shown<RollDialog>()->width();
    expectAfter("b1 g1 6 1\n", "Grey Foot 1 retreats");
    EXPECT_EQ(shown<RollDialog>()->width(), width);
    EXPECT_EQ(shown<RollDialog>()->findChild<QScrollArea*>()->horizontalScrollBar()->maximum(), 0);
    press("Escape");
    pressEach({"Ctrl+-", "Ctrl+-", "Ctrl+-"});
}

TEST_F(BothArmies, TheLogsNewestLineIsInSightUnderTheDialog) {
    open(twoArmies());
    pressEach({"Ctrl+3", "Ctrl+R"});
    QTest::qWait(20);
    const auto* log = child<QTableView>(&window(), "log");
    for (int unit = 1; unit <= 8; ++unit) {
        type(formatted("b%1 lost 10 g%1 6 1\n", unit));
        QTest::qWait(20);
        const int last = log->model()->rowCount() - 1;
        EXPECT_LE(log->rowViewportPosition(last) + log->rowHeight(last), log->viewport()->height()) << unit;
    }
}

} // namespace
} // namespace muster::test
