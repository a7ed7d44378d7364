#include "core/campaign/columns/counters.h"
#include "core/fields/column_edits.h"
#include "tests/ui/battle/tabletop.h"
#include "ui/common/progress_dialog.h"
#include "ui/shell/curtain.h"

#include <QLabel>
#include <QWindow>

namespace muster::test {
namespace {

class MendingAnyLine : public Tabletop {
protected:
    void toBattleAfter(const QString& rolls) {
        startRolling();
        type(rolls);
        pressEach({"Escape", "Ctrl+3"});
    }
};

TEST_F(MendingAnyLine, U15ARulingIsCorrectedInItsFiguresAndItsUnit) {
    toBattleAfter("f1 1\nf2 1\n");
    press("O");
    type("\t2\t\tShaken\n");
    expectUnit("F1", UnitState::Steady, 2);
    pressEach({"G", "Return"});
    type("\t1");
    EXPECT_THAT(cellsIn(QApplication::activeWindow()), says("5e Ligne falls to UE 1. Reason: Shaken"));
    press("Alt+N");
    type("f2\n");
    expectUnit("F1", UnitState::Steady, 4);
    expectUnit("F2", UnitState::Steady, 1);
    EXPECT_EQ(battle().log.back().reason, "Shaken");
}

TEST_F(MendingAnyLine, U15AnArrivalIsCorrectedToAnotherUnit) {
    toBattleAfter("f1 1\nf2 1\n");
    pressEach({"G", "Up", "Return"});
    expectAfter("f1\n", "“f1” is not one of the choices");
    expectAfter("f3", "1 other outcome will change");
    press("Return");
    EXPECT_NE(battle().lineUp.find(idOf(campaign(), "F3")), nullptr);
    EXPECT_TRUE(battle().log.back().struck);
}

TEST_F(MendingAnyLine, TheEndOfAMoveSaysThatItHasNothingToCorrect) {
    toBattleAfter("f1 1\n");
    pressEach({"N", "G", "Return"});
    EXPECT_THAT(text(), says("Line 2 ends a move, and has nothing to correct"));
}

TEST_F(MendingAnyLine, K2ACounterSpentInABattleIsALineOfItsLogThatCanBeCorrected) {
    toBattleAfter("f1 1\n");
    must(window().document()->apply("edit", [](Campaign& draft) {
        return addOwnColumn(draft, {.name = "Shot", .kind = ColumnKind::Counter, .full = 6});
    }));
    press("X");
    type("2\n");
    EXPECT_THAT(cellsIn(&window()), says("5e Ligne spends 2 of “Shot”."));
    pressEach({"G", "Return"});
    expectAfter("7\n", "Shot");
    ASSERT_NE(QApplication::activeModalWidget(), nullptr);
    press("Ctrl+A");
    type("5\n");
    const Campaign file = stored();
    EXPECT_EQ(counterOf(file, idOf(file, "F1"), *countersOf(file).front())->left, 1);
    EXPECT_EQ(file.allBattles().back()->log.back().event.parts.front().outlay->amount, 5);
}

TEST_F(Tabletop, AnOpponentMayFollowVs) {
    startRolling();
    for (const char* line : {"f1 vs p1", "5e lig flank vs. p4 wall", "charge p13 against f2", "f1+f2 v p1"}) {
        expectAfter(line, " wins ");
        press("Escape");
    }
    expectAfter("f1 vs 5 2\n", "“5” names no unit, and a unit must come here");
    press("Escape");
    type("f1 versus p4 6 1\n");
    EXPECT_EQ(conditionOf("P4").state, UnitState::Retreating);
    EXPECT_EQ(battle().log.back().event.kind, EventKind::Firefight);
}

TEST_F(Tabletop, EnterStaysOnAnImpossibleDieAndSelectsItForTypingAgain) {
    startRolling();
    type("f1+f2 p1 1 1 6\n");
    press("Ctrl+N");
    type("7\n1\n6\n\n");
    EXPECT_EQ(conditionOf("F1").state, UnitState::Steady);
    EXPECT_EQ(conditionOf("F2").state, UnitState::Retreating);
}

TEST_F(Tabletop, TheCurtainsKeyIsHeardBehindAProgressDialogFromItsFirstMomentToItsLast) {
    openSample("plancenoit-1815");
    press("Ctrl+B");
    QWidget* asking = QApplication::activeModalWidget();
    const Curtain* curtain = child<Curtain>(&window());
    {
        ProgressDialog job("Working", asking);
        while (!job.isVisible()) {
            must(Progress::step(job.progress(), 0, 1));
        }
        // This takes the way of a real key, which Qt drops if a modal window stands before its own.
        QTest::keyClick(asking->windowHandle(), Qt::Key_F12);
        EXPECT_TRUE(curtain->isDrawn());
        for (const Qt::Key key : {Qt::Key_F12, Qt::Key_Return}) {
            QCoreApplication::postEvent(asking->windowHandle(),
                                        new QKeyEvent(QEvent::KeyPress, key, Qt::NoModifier));
        }
    }
    EXPECT_FALSE(curtain->isDrawn());
    settle();
    EXPECT_TRUE(stored().allBattles().empty());
}

} // namespace
} // namespace muster::test
