#include "core/campaign/battles/line_up.h"
#include "core/campaign/evening.h"
#include "core/campaign/officers/officer_edits.h"
#include "core/campaign/scores/score_edits.h"
#include "core/rulesets/rulesets.h"
#include "tests/support/rule_notes.h"
#include "tests/ui/rules/rules_editor.h"

#include <QComboBox>
#include <QMessageBox>
#include <QRegularExpression>
#include <QTabWidget>

namespace muster::test {
namespace {

using testing::ElementsAre;

Campaign withAnOfficer() {
    Campaign campaign = emptyCampaign();
    must(addOfficer(campaign, {"Col. Adams", addUnit(campaign, "Blue", "Militia"), campaign.today()}));
    return campaign;
}

Campaign threeUnits() {
    Campaign campaign = emptyCampaign();
    addUnit(campaign, "Blue", "Militia", {.quality = 2});
    addUnit(campaign, "Blue", "<b>Line</b>");
    addUnit(campaign, "Grey", "Riders", {.quality = 4, .type = "cavalry"});
    score(campaign, "Militia", january(14), "3");
    must(runEvening(campaign, {january(14)}));
    return campaign;
}

TEST_F(RulesEditor, CtrlTabTurnsThePagesFromAnywhere) {
    edit(threeUnits());
    for (const int tab : {1, 2, 3, 4, 5, 0}) {
        press("Ctrl+Tab");
        EXPECT_EQ(child<QTabWidget>(dialog)->currentIndex(), tab);
    }
}

TEST_F(RulesEditor, CtrlShiftTabTurnsBackPastPagesThatAreNotOnShow) {
    edit(threeUnits());
    press("Ctrl+Shift+Tab");
    EXPECT_EQ(child<QTabWidget>(dialog)->currentIndex(), 5);
}

TEST_F(RulesEditor, ApplyingUntouchedRulesChangesNothing) {
    for (const QString& name : builtInRulesetNames()) {
        edit(emptyCampaign(name), name + ".muster");
        press("Return");
        EXPECT_FALSE(dialog);
        EXPECT_EQ(document->undoName(), "");
    }
}

TEST_F(RulesEditor, EverySettingSaysWhatItDoes) {
    edit(withAnOfficer());
    QString text;
    for (const char* key : {"Alt+Q", "Alt+T", "Alt+S", "Alt+F", "Alt+B", "Alt+K", "Ctrl+Tab"}) {
        press(key);
        text += visibleText(dialog);
    }
    for (const QString& line : everyRuleNote()) {
        EXPECT_THAT(text, says(line.left(line.lastIndexOf(" ("))));
    }
}

TEST_F(RulesEditor, EverySingleSettingCanBeChangedByKeyboard) {
    edit(emptyCampaign());
    const auto choose = [](const char* key, const char* step) {
        press(key);
        press(step);
    };
    typeInField("Alt+N", "House");
    typeInField("Alt+P", "Ours");
    choose("Alt+C", "Down");
    choose("Alt+E", "Up");
    typeInField("Alt+I", "9pm");
    choose("Alt+V", "Down");
    press("Alt+T");
    choose("Alt+E", "Down");
    press("Alt+F");
    choose("Alt+R", "Down");
    for (const auto& [key, text] : {std::pair("Alt+H", "13"),
                                    {"Alt+C", "2"},
                                    {"Alt+E", "2"},
                                    {"Alt+W", "1"},
                                    {"Alt+V", "3"},
                                    {"Alt+U", "0"}}) {
        typeInField(key, text);
    }
    choose("Alt+I", "Down");
    press("Alt+B");
    for (const auto& [key, text] :
         {std::pair("Alt+W", "1,5"), {"Alt+I", "-2"}, {"Alt+U", "0"}, {"Alt+R", ".25"}, {"Alt+V", "2"}}) {
        typeInField(key, text);
    }
    choose("Alt+C", "End");
    press("Alt+A");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !dialog || !dialog->isVisible(); })) << message().toStdString();

    const Ruleset& usual = defaultRuleset();
    EXPECT_EQ(rules(), (Ruleset{.name = "House",
                                .description = "Ours",
                                .levels = usual.levels,
                                .maxStartingQuality = {5},
                                .defaultQuality = {2},
                                .upgradeTime = TimeOfDay::at(21, 0),
                                .flooring = Flooring::Action,
                                .troopTypes = usual.troopTypes,
                                .defaultType = "cavalry",
                                .situations = usual.situations,
                                .dice = {13, 2},
                                .tie = TieRule::Reroll,
                                .loserLoses = 2,
                                .winnerGains = 1,
                                .rallyMoves = 3,
                                .rallyLoss = 0,
                                .breakPoint = usual.breakPoint,
                                .promotionsPerEfficiency = 2,
                                .recovery = Recovery::Manual,
                                .battleScores = {points("1.5"), points("-2"), points("0"), points("0.25")},
                                .lossKinds = usual.lossKinds,
                                .officers = usual.officers}));
}

TEST_F(RulesEditor, RulesOfTheirOwnForOfficersAreShownBeforeAnyIsRated) {
    Campaign campaign = emptyCampaign();
    campaign.rules.officers.faces = 8;
    edit(campaign);
    const auto* tabs = child<QTabWidget>(dialog);
    EXPECT_TRUE(tabs->isTabVisible(tabs->count() - 1));
}

TEST_F(RulesEditor, WhoComesBackIsShownWhole) {
    edit(emptyCampaign());
    press("Alt+K");
    EXPECT_GT(table()->columnWidth(1), table()->fontMetrics().horizontalAdvance(table()->item(1, 1)->text()));
}

TEST_F(RulesEditor, TheOfficersAttributesAreTypedOnOneLine) {
    edit(withAnOfficer());
    for (const char* key : {"Alt+K", "Ctrl+Tab", "Alt+E", "Ctrl+A"}) {
        press(key);
    }
    type("Cunning,  Kin\n");
    EXPECT_THAT(rules().officers.attributes, testing::ElementsAre("Cunning", "Kin"));
}

TEST_F(RulesEditor, ASituationIsAddedWithItsTicksAndAKeyFromItsName) {
    edit(emptyCampaign());
    press("Alt+S");
    clickCell(2, 0);
    click(dialog, "Add below");
    type("Deep Mud\t-2\n");
    // Enter has come back to the name.
    press("Right");
    for (const char* key : {"Right", "Space", "Right", "Space", "Right", "Right"}) {
        press(key);
    }
    type("ar");
    click(dialog, "Apply");
    EXPECT_EQ(rules().situations.back(),
              (Situation{"deep-mud", "Deep Mud", -2, true, true, false, Arm::Artillery}));
}

TEST_F(RulesEditor, WhoWouldChangeIsShownFirstAndTheChangeIsOneUndoStep) {
    edit(threeUnits());
    const Campaign before = document->campaign();
    typeInCell(3, 1, "13");
    typeInCell(4, 2, "5");
    auto* shownFirst = review();
    EXPECT_THAT(effectsIn(shownFirst), ElementsAre("Militia|Fair → Regular|2 → 3", "Riders||4 → 5"));
    click(shownFirst, "Back");
    EXPECT_TRUE(document->campaign() == before);

    click(review(), "Apply");
    EXPECT_FALSE(dialog);
    EXPECT_EQ(qualityOf("Militia"), "Regular");
    EXPECT_EQ(must(document->undo()).name, "change of rules");
    EXPECT_TRUE(document->campaign() == before);
}

TEST_F(RulesEditor, RenamingAndInsertingLevelsKeepsUnitsTheCapAndTheDefaultAtTheirs) {
    edit(threeUnits());
    typeInCell(3, 0, "Steady");
    clickCell(1, 0);
    click(dialog, "Add below");
    type("Drilled\t5\t2\n");
    click(review(), "Apply");
    EXPECT_EQ(qualityOf("Militia"), "Fair");
    EXPECT_EQ(qualityOf("<b>Line</b>"), "Steady");
    EXPECT_EQ(qualityOf("Riders"), "Good");
    EXPECT_EQ(rules().level(rules().maxStartingQuality).name, "Good");
    EXPECT_EQ(rules().level(rules().defaultQuality).name, "Steady");
}

TEST_F(RulesEditor, UnitsOfARemovedLevelGoToTheOneBelow) {
    edit(threeUnits());
    clickCell(3, 0);
    click(dialog, "Remove");
    auto* shownFirst = review();
    EXPECT_THAT(effectsIn(shownFirst), ElementsAre("<b>Line</b>|Regular → Fair|3 → 2"));
    click(shownFirst, "Apply");
    EXPECT_EQ(qualityOf("Riders"), "Good");
    EXPECT_EQ(rules().level(rules().defaultQuality).name, "Fair");
}

TEST_F(RulesEditor, UnitsFollowTheirTypeWhenItIsRenamedOrMoved) {
    edit(threeUnits());
    press("Alt+T");
    typeInCell(0, 0, "foot");
    typeInCell(1, 0, "horse");
    typeInCell(2, 0, "cavalry");
    clickCell(0, 0);
    click(dialog, "Move down");
    click(dialog, "Apply");
    EXPECT_EQ(typeOf("Militia"), "foot");
    EXPECT_EQ(typeOf("Riders"), "horse");
    EXPECT_EQ(rules().troopTypes.front().name, "horse");
    EXPECT_EQ(rules().defaultType, "foot");
}

TEST_F(RulesEditor, RemovingATypeInUseAsksForItsReplacement) {
    Campaign campaign = emptyCampaign("napoleonic");
    addUnit(campaign, "Blue", "Silesians", {.type = "landwehr"});
    edit(campaign);
    press("Alt+T");
    click(dialog, "Remove");
    auto* question = review();
    EXPECT_THAT(visibleText(question), says("Landwehr (1 unit)"));
    EXPECT_EQ(child<QComboBox>(question)->currentText(), "Militia");
    EXPECT_TRUE(effectsIn(question).isEmpty());
    type("rif");
    EXPECT_THAT(effectsIn(question), ElementsAre("Silesians||2 → 5"));
    click(question, "Apply");
    EXPECT_EQ(typeOf("Silesians"), "riflemen");
}

TEST_F(RulesEditor, ABattleAlreadyBegunKeepsItsRules) {
    Campaign campaign = threeUnits();
    must(startBattle(campaign, {.name = "The Ford"}));
    edit(campaign);
    EXPECT_THAT(message(), says("The Ford is still open, and keeps the rules"));
    press("Alt+F");
    typeInField("Alt+H", "10\n");
    EXPECT_EQ(rules().dice, Dice{10});
    EXPECT_EQ(document->campaign().openBattles().at(0)->heading.rules.dice, Dice{6});
}

TEST_F(RulesEditor, BadInputIsNamedAndStaysInItsFieldWithTheKeyboard) {
    edit(threeUnits());
    const auto refusedAfter = [&](const char* leavingFor) {
        press(leavingFor);
        click(dialog, "Apply");
        return message();
    };
    typeInCell(4, 1, "lots");
    EXPECT_THAT(refusedAfter("Alt+B"), says("Good, Points: "));
    EXPECT_EQ(table()->currentItem()->text(), "lots");
    type("12\n");
    EXPECT_THAT(refusedAfter("Alt+T"), says("Good (12 points) must be above Regular (15)"));
    type("25\n");
    press("Alt+F");
    typeInField("Alt+H", "1");
    EXPECT_THAT(refusedAfter("Alt+Q"), says("faces of a die must be from 2 to 100"));
    EXPECT_EQ(QApplication::focusWidget()->accessibleName(), "Highest number");
    typeInField("Alt+H", "6");
    press("Alt+Q");
    typeInField("Alt+I", "teatime");
    EXPECT_THAT(refusedAfter("Alt+S"), says("Upgrade time: "));
    type("18:00");
    clickCell(2, 0);
    press("Delete");
    EXPECT_THAT(refusedAfter("Alt+S"), says("The name of quality 2 is empty"));
    EXPECT_EQ(document->undoName(), "");
}

TEST_F(RulesEditor, ABadFileIsRefusedAndLeavesTheEditsAsTheyWere) {
    edit(emptyCampaign());
    typeInCell(6, 1, "200");
    folder.write("bad.toml", "format = 1\n[dice]\nfaces = 1\n");
    load("From a file…");
    chooseFile("bad.toml");
    EXPECT_THAT(message(), says("bad.toml: line 3: The number of faces"));
    EXPECT_EQ(table()->item(6, 1)->text(), "200");
    load("The rules in use");
    EXPECT_EQ(table()->item(6, 1)->text(), "100");
}

TEST_F(RulesEditor, ABuiltInCanBeLoadedAndThenEdited) {
    edit(threeUnits());
    load("Thirty Years' War");
    typeInCell(4, 0, "Old");
    click(review(), "Apply");
    Ruleset expected = must(loadRuleset("thirty-years-war"));
    expected.levels[4].name = "Old";
    EXPECT_EQ(rules(), expected);
    EXPECT_EQ(qualityOf("Riders"), "Old");
    EXPECT_EQ(typeOf("Riders"), "cavalry");
}

TEST_F(RulesEditor, EscapeAsksBeforeItLosesEdits) {
    edit(emptyCampaign(), "untouched.muster");
    press("Escape");
    EXPECT_FALSE(dialog);
    edit(emptyCampaign());
    typeInCell(6, 1, "200");
    press("Escape");
    ASSERT_TRUE(dialog);
    EXPECT_EQ(table()->item(6, 1)->text(), "200");
    press("Escape");
    EXPECT_FALSE(dialog);
    EXPECT_EQ(document->undoName(), "");
}

TEST_F(RulesEditor, ASingleGameShowsNothingOfQualityOrScoresAndKeepsThoseSettings) {
    Campaign campaign = emptyCampaign("napoleonic");
    campaign.settings.singleGame = true;
    edit(campaign);
    for (const char* key : {"Alt+Q", "Alt+B", "Alt+S", "Alt+F", "Alt+T"}) {
        press(key);
        EXPECT_FALSE(visibleText(dialog).contains(QRegularExpression("[Qq]uality|score|[Uu]pgrade"))) << key;
    }
    typeInCell(0, 2, "1");
    click(dialog, "Apply");
    campaign.rules.troopTypes[0].efficiency = Efficiency{1};
    EXPECT_EQ(rules(), campaign.rules);
}

} // namespace
} // namespace muster::test
