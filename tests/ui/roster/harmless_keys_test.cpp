#include "core/fields/column_edits.h"
#include "tests/support/grids_test.h"
#include "ui/results/results_dialog.h"
#include "ui/upgrade/upgrade_dialog.h"

#include <QAction>
#include <QInputMethodEvent>
#include <QKeyEvent>

// Keys that a user presses out of habit, and that must not do harm.
namespace muster::test {
namespace {

class HarmlessKeys : public RosterTest {
protected:
    void SetUp() override {
        RosterTest::SetUp();
        Campaign war = emptyCampaign();
        must(addOwnColumn(war, {.name = "Guns", .kind = ColumnKind::Number}));
        addUnit(war, "Blue", "8th Ohio", {.strength = 375});
        addUnit(war, "Grey", "Ashby's Cavalry", {.quality = 0});
        addDetachment(war, "Ashby's Cavalry", "Shearer's Company", 40);
        open(war);
    }

    void typeInto(const QString& column, const QString& typed) const {
        clickCell("8th Ohio", column);
        type(typed);
    }
};

TEST_F(HarmlessKeys, DeleteClearsACellAndDeletesALineOnlyByItsName) {
    typeInto("commander", "Col. Carroll\n");
    clickCell("8th Ohio", "commander");
    press("Delete");
    EXPECT_EQ(cell("8th Ohio", "commander"), "");
    const NodeId unit = idOf(campaign(), "8th Ohio");
    clickCell("8th Ohio", "name");
    press("Delete");
    EXPECT_EQ(stored().roster.find(unit), nullptr);
}

TEST_F(HarmlessKeys, TheUndoButtonFirstTakesBackWhatIsBeingTyped) {
    typeInto("commander", "Col. Carroll\n");
    typeInto("strength", "400");
    std::ranges::for_each(window().findChildren<QAction*>(), [](QAction* action) {
        if (action->iconText() == "Undo") {
            action->trigger();
        }
    });
    clickCell("8th Ohio", "name");
    EXPECT_EQ(cell("8th Ohio", "commander"), "Col. Carroll");
    EXPECT_EQ(standingOf("8th Ohio").strength, 375);
}

TEST_F(HarmlessKeys, ASignedFigureChangesANumberAndAnEqualsSignSetsIt) {
    const QString guns = tree().roster().columns().back().key;
    for (const auto& [typed, left] : {std::pair{"6\n", "6"}, {"-2\n", "4"}, {"+1\n", "5"}, {"=-2\n", "−2"}}) {
        typeInto(guns, typed);
        EXPECT_EQ(cell("8th Ohio", guns), left) << typed;
    }
}

TEST_F(HarmlessKeys, ABareFigureUnderMenSaysWhatItWillRecord) {
    typeInto("strength", "40");
    EXPECT_THAT(text(), says("corrects its starting strength to 40 men"));
    press("Escape");
    typeInto("strength", "-5\n");
    typeInto("strength", "40");
    EXPECT_THAT(text(), says("records a loss of 330"));
    EXPECT_EQ(standingOf("8th Ohio").strength, 370);
}

TEST_F(HarmlessKeys, TheKeyForScoresOpensScoresWhereverTheGridWasLeft) {
    pressEach({"Ctrl+2", "Ctrl+L", "Ctrl+1", "Ctrl+2"});
    goTo("8th Ohio");
    type("12\n");
    EXPECT_EQ(standingOf("8th Ohio").strength, 375);
    EXPECT_EQ(standingOf("8th Ohio").pending, Points::whole(12));
}

TEST_F(HarmlessKeys, AFirstLetterFromADeadKeyIsKept) {
    clickCell("8th Ohio", "commander");
    QInputMethodEvent composed;
    composed.setCommitString("É");
    QApplication::sendEvent(QApplication::focusWidget(), &composed);
    type("cossais\n");
    EXPECT_EQ(cell("8th Ohio", "commander"), "Écossais");
}

TEST_F(HarmlessKeys, TheResultsFormFindsAFoldedDetachmentAndGuardsItsTyping) {
    press("F7");
    type("Bath\nShearer \n");
    type("4\t1k 6w\n");
    press("Escape");
    ASSERT_NE(shown<ResultsDialog>(), nullptr);
    EXPECT_THAT(activeText(), says("not stored"));
    press("Ctrl+Return");
    EXPECT_EQ(standingOf("Shearer's Company").strength, 33);
}

TEST_F(HarmlessKeys, ANameThatIsTypedLastDoesNotReplaceAnEarlierActionUnasked) {
    press("F7");
    type("Bath\nShearer \n4\t7\n");
    press("Ctrl+Return");
    activate(&window());
    press("F7");
    type("\n8th \n2\t9\n");
    press("Alt+A");
    type("bath");
    pressEach({"Ctrl+Return", "Ctrl+Return"});
    EXPECT_THAT(activeText(), says("Bath already has other results"));
    EXPECT_EQ(standingOf("Shearer's Company").strength, 33);
    click(shown<ResultsDialog>(), "Replace them");
    EXPECT_EQ(standingOf("Shearer's Company").strength, 40);
    EXPECT_EQ(standingOf("8th Ohio").strength, 366);
}

TEST_F(HarmlessKeys, AFormKeepsTheKeyboardFromTheWindowBehindIt) {
    press("F7");
    window().activateWindow();
    settle();
    EXPECT_TRUE(QTest::qWaitFor([] { return QApplication::activeWindow() == shown<ResultsDialog>(); }));
}

TEST_F(HarmlessKeys, TheEveningScoresZeroForAUnitThatLostMenAndHasNoScore) {
    pressEach({"Ctrl+2", "Ctrl+L"});
    goTo("Ashby's Cavalry");
    type("5\n");
    press("F6");
    EXPECT_THAT(visibleText(shown<UpgradeDialog>()), says("Engaged, with no score"));
    press("Return");
    EXPECT_EQ(standingOf("Ashby's Cavalry").experience.quality, Quality{1});
}

TEST_F(HarmlessKeys, TextSizeScalesTheWindowAndIsRemembered) {
    const int usual = tree().fontMetrics().height();
    pressEach({"Ctrl++", "Ctrl++", "Ctrl++"});
    restart();
    EXPECT_NEAR(tree().fontMetrics().height(), usual * 1.5, 2);
    pressEach({"Ctrl+-", "Ctrl+-", "Ctrl+-"});
    EXPECT_EQ(tree().fontMetrics().height(), usual);
}

} // namespace
} // namespace muster::test
