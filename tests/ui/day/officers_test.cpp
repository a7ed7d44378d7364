#include "core/campaign/officers/careers.h"
#include "core/parsing/officer_text.h"
#include "tests/support/program.h"
#include "tests/support/window_test.h"
#include "ui/common/place.h"
#include "ui/officers/fall_dialog.h"
#include "ui/officers/successor_dialog.h"
#include "ui/results/results_dialog.h"
#include "ui/roster/roster_view.h"
#include "ui/shell/campaign_page.h"
#include "ui/shell/header_band.h"
#include "ui/unit/career_list.h"
#include "ui/unit/officer_summary.h"
#include "ui/upgrade/officer_gains_dialog.h"
#include "ui/upgrade/upgrade_dialog.h"

#include <QClipboard>
#include <QTabBar>
#include <QTableView>

namespace muster::test {
namespace {

using testing::ElementsAre;

class Officers : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        openSample("valley-1862");
    }

    void rateAll() const {
        cliJson({"officer", "rate", window().document()->path()});
        must(window().document()->refresh());
        settle();
    }
    OfficerId officer(const QString& name) const {
        return must(findOfficer(stored(), name, campaign().today()));
    }
    OfficerFigures ratingsOf(const QString& name) const {
        return officerOn(stored(), officer(name), campaign().today()).ratings;
    }
    bool hasTab() const {
        const QTabBar* tabs = child<HeaderBand>(&window())->tabs();
        constexpr int tab = static_cast<int>(Tab::Officers);
        return tabs->isTabVisible(tab) && tabs->rect().contains(tabs->tabRect(tab).center());
    }
    void goToOnSheet(const QString& post) const {
        press("Ctrl+1");
        if (!hasOfficers(campaign())) {
            goTo("8th Ohio");
            press("Ctrl+Shift+K");
        }
        goTo(post);
        press("Ctrl+4");
    }
};

TEST_F(Officers, TheTabComesWithTheFirstRatingAndAFormationIsRatedByOneCommand) {
    press("Ctrl+4");
    EXPECT_FALSE(hasTab());
    goTo("Burks's Brigade");
    press("Ctrl+Shift+K");
    EXPECT_TRUE(hasTab());
    EXPECT_EQ(officersOn(stored(), january(17)).size(), 4U);
    goTo("21st Virginia");
    EXPECT_THAT(text(), says("Rated 4 officers"));
    pressEach({"Ctrl+4", "Ctrl+Z"});
    EXPECT_FALSE(hasTab());
    EXPECT_TRUE(child<RosterView>(&window())->isVisible());
}

TEST_F(Officers, TheAuthorsEveningTypedInGivesHisResults) {
    goToOnSheet("Shearer's Detachment");
    type("\t5\t6\t4\t1\t2\tdar\n");
    EXPECT_THAT(ratingsOf("Capt. Crawford W. Shearer"), ElementsAre(5, 6, 4, 1, 2));
    EXPECT_EQ(officerOf(stored(), officer("Shearer's Detachment")).style, 4);
    goToOnSheet("Winfield's Detachment");
    type("\t5\t5\t6\t1\t2\t0\n");

    press("F6");
    ASSERT_NE(shown<UpgradeDialog>(), nullptr);
    EXPECT_THAT(activeText(), says("2 officers roll."));
    child<QTableView>(shown<UpgradeDialog>())->setFocus();
    type("166\n");
    EXPECT_THAT(activeText(), says("The number of dice is 3"));
    click(shown<UpgradeDialog>(), "Run for 17 Jan");
    ASSERT_NE(shown<UpgradeDialog>(), nullptr);
    child<QTableView>(shown<UpgradeDialog>())->setFocus();
    press("Escape");
    type("16612\n2 6 2 4 2\n");
    click(shown<UpgradeDialog>(), "Run for 17 Jan");
    ASSERT_NE(shown<OfficerGainsDialog>(), nullptr);
    EXPECT_THAT(visibleText(shown<OfficerGainsDialog>()), says("2 ratings rose."));
    EXPECT_THAT(ratingsOf("Shearer's Detachment"), ElementsAre(5, 6, 4, 2, 2));
    EXPECT_THAT(ratingsOf("Winfield's Detachment"), ElementsAre(5, 6, 6, 1, 2));
    shown<OfficerGainsDialog>()->accept();
    settle();
    activate(&window());
    goToOnSheet("Shearer's Detachment");
    EXPECT_EQ(child<CareerList>(&window())->topLevelItem(0)->text(1), "Ability 1 → 2");
}

TEST_F(Officers, AnUntickedOfficerDoesNotRollAndThePreviewShowsNoDie) {
    rateAll();
    press("F6");
    QAbstractItemModel* list = child<QTableView>(shown<UpgradeDialog>())->model();
    ASSERT_EQ(list->rowCount(), 2);
    EXPECT_EQ(list->index(0, 3).data(), "Muster rolls");
    list->setData(list->index(0, 0), Qt::Unchecked, Qt::CheckStateRole);
    click(shown<UpgradeDialog>(), "Run for 17 Jan");
    EXPECT_FALSE(lastEveningOf(stored(), officer("Winfield's Detachment")));
    EXPECT_TRUE(lastEveningOf(stored(), officer("Shearer's Detachment")));
}

TEST_F(Officers, OneWhoFellTodayRollsUnderThePostThatHeHeld) {
    rateAll();
    cliJson({"officer", "fall", window().document()->path(), "Shearer's Detachment", "--fate",
             "severely wounded"});
    must(window().document()->refresh());
    press("F6");
    const QAbstractItemModel* list = child<QTableView>(shown<UpgradeDialog>())->model();
    QStringList posts;
    for (int row = 0; row < list->rowCount(); ++row) {
        posts << list->index(row, 1).data().toString();
    }
    EXPECT_THAT(posts, testing::UnorderedElementsAre("Shearer's Detachment", "Winfield's Detachment"));
}

TEST_F(Officers, AFallOnTheRosterOffersASuccessorAndThenOneForThePostThatHeLeaves) {
    rateAll();
    const OfficerId winfield = officer("Winfield's Detachment");
    goTo("Ashby's Cavalry");
    press("Ctrl+K");
    type("13\n");
    EXPECT_THAT(activeText(), says("the die shows 1 to 12"));
    type("3\n");
    ASSERT_NE(shown<SuccessorDialog>(), nullptr);
    EXPECT_THAT(activeText(), says("Lt. Col. Turner Ashby rolls 3, and is killed."));
    press("Shift+Tab");
    type("promote\n");
    EXPECT_THAT(activeText(), says("Who commands Winfield's Detachment?"));
    type("Lt. Pennybacker\t33333\n");
    EXPECT_EQ(shown<SuccessorDialog>(), nullptr);
    EXPECT_EQ(officer("Ashby's Cavalry"), winfield);
    EXPECT_THAT(ratingsOf("Lt. Pennybacker"), ElementsAre(3, 3, 3, 3, 3));
    EXPECT_EQ(node("Winfield's Detachment").commander, "Lt. Pennybacker");
}

TEST_F(Officers, AnOfficerFallsInABattleOnItsDate) {
    rateAll();
    cliJson({"battle", "start", window().document()->path(), "Bath", "--unit", "C1", "--unit", "U1", "--date",
             "1862-01-18"});
    must(window().document()->refresh());
    const OfficerId allen = officer("C1");
    pressEach({"Ctrl+3", "Ctrl+K"});
    ASSERT_NE(shown<FallDialog>(), nullptr);
    type("12\n");
    EXPECT_EQ(fateOn(stored(), allen, january(17)).fall, nullptr);
    EXPECT_EQ(fateOn(stored(), allen, january(18)).whereabouts(), Whereabouts::Captive);
}

TEST_F(Officers, AnOfficerFallsFromTheResultsForm) {
    rateAll();
    auto* form = launch(new ResultsDialog(child<CampaignPage>(&window())->workspace(), &window()));
    activate(form);
    click(form, "An officer falls…");
    type("col. echols\t\twounded\n");
    EXPECT_THAT(visibleText(form), says("Col. Echols is wounded."));
    EXPECT_EQ(fateOn(stored(), officer("C4"), january(17)).fall->fate, "wounded");
    activate(form);
    click(form, "An officer falls…");
    type("col. echols\t1\nLt. Col. Grigsby\n");
    EXPECT_THAT(visibleText(form), says("Lt. Col. Grigsby now commands 27th Virginia."));
}

TEST_F(Officers, ACorrectionToAClosedDayOffersTheDiceAndWaits) {
    rateAll();
    const QString path = window().document()->path();
    cliJson({"upgrade", path});
    must(window().document()->refresh());
    press("Ctrl+2");
    goTo("2nd Virginia");
    press("Left");
    type("3\n");
    EXPECT_THAT(text(), says("Col. J. W. Allen is now engaged on 17 January 1862, and has not rolled."));
    EXPECT_FALSE(lastEveningOf(stored(), officer("C1")));
    click(&window(), "Roll the dice");
    EXPECT_TRUE(lastEveningOf(stored(), officer("C1")));
    EXPECT_THAT(text(), testing::Not(says("has not rolled")));
}

TEST_F(Officers, APastedBlockGoesInWholeOrNotAtAll) {
    goToOnSheet("2nd Virginia");
    press("Tab");
    QApplication::clipboard()->setText("1\t2\t3\t4\t5\n5\t4\t3\t2\t7\n");
    press("Ctrl+V");
    EXPECT_THAT(text(), says("Lt. Col. C. A. Ronald, Quality: A rating of 7"));
    EXPECT_EQ(holderOn(stored(), node("C1").id, january(17)), noOfficer);
    QApplication::clipboard()->setText("1\t2\t3\t4\t5\n5\t4\t3\t2\t1\n");
    press("Ctrl+V");
    EXPECT_THAT(ratingsOf("C1"), ElementsAre(1, 2, 3, 4, 5));
    EXPECT_THAT(ratingsOf("C2"), ElementsAre(5, 4, 3, 2, 1));
}

TEST_F(Officers, ANameTypedInAVacantPostIsRatedOrAppointed) {
    rateAll();
    goToOnSheet("McLaughlin's Battery");
    type("Capt. McLaughlin\ncol. echols\n");
    EXPECT_EQ(officer("McLaughlin's Battery"), officer("Capt. McLaughlin"));
    EXPECT_EQ(officer("Carpenter's Battery"), officer("27th Virginia"));
}

TEST_F(Officers, ANameOnTheSheetSaysWhenItMayHaveBeenMeantOtherwise) {
    rateAll();
    goToOnSheet("McLaughlin's Battery");
    type("Echols\n");
    EXPECT_THAT(text(), says("Echols is taken for a new man. To appoint Col. Echols, give his whole name"));
    goToOnSheet("2nd Virginia");
    type("Maj. Botts\n");
    EXPECT_THAT(text(), says("Col. J. W. Allen is now called Maj. Botts, and keeps his record."));
}

TEST_F(Officers, ASurnameOnTheRosterIsSaidNotToBeTheRatedOfficer) {
    rateAll();
    goTo("Carpenter's Battery");
    child<RosterView>(&window())->goTo(node("Carpenter's Battery").id, "commander");
    type("Harman\n");
    EXPECT_THAT(text(), says("Harman is taken for a new man. To appoint Col. W. H. Harman"));
    child<RosterView>(&window())->goTo(node("4th Virginia").id, "commander");
    type("Echols\n");
    EXPECT_THAT(text(),
                says("Echols commands 4th Virginia as of 17 January 1862. Echols is taken for a new man."));
    child<RosterView>(&window())->goTo(node("Carpenter's Battery").id, "commander");
    type("Col. W. H. Harman\n");
    EXPECT_THAT(text(), testing::Not(says("is taken for a new man")));
    EXPECT_EQ(officer("Carpenter's Battery"), officer("5th Virginia"));
}

TEST_F(Officers, ASuccessorsSurnameIsAskedAboutAndMakesNoSecondMan) {
    cliJson({"set", window().document()->path(), "Garnett's Brigade", "commander=Gen. Garnett"});
    rateAll();
    const OfficerId allen = officer("C1");
    const std::size_t rated = officersOn(stored(), january(17)).size();
    goTo("Garnett's Brigade");
    press("Ctrl+K");
    type("1\nallen\n");
    EXPECT_THAT(activeText(), says("“allen” seems to be Col. J. W. Allen."));
    press("Return");
    EXPECT_EQ(officer("Garnett's Brigade"), allen);
    EXPECT_EQ(officersOn(stored(), january(17)).size(), rated);

    type("Ronald\n");
    press("Home");
    press("Return");
    EXPECT_EQ(node("2nd Virginia").commander, "Ronald");
    EXPECT_THAT(text(), says("Ronald now commands 2nd Virginia."));
}

TEST_F(Officers, AnOpenListFindsAnyWordOfANameAndRefusesWhatItLacks) {
    rateAll();
    const OfficerId cummings = officer("33rd Virginia");
    goToOnSheet("Garnett's Brigade");
    press("Ctrl+U");
    const auto chooseFromOpenList = [](const QString& typed) {
        pressEach({"Alt+C", "Alt+Down"});
        QWidget* list = QApplication::activePopupWidget()->focusWidget();
        QTest::keyClicks(list, typed);
        QTest::keyClick(list, Qt::Key_Return);
        settle();
        press("Return");
    };
    chooseFromOpenList("cumbersome");
    EXPECT_THAT(activeText(), says("“cumbersome” is not one of the choices"));
    chooseFromOpenList("cummings");
    EXPECT_EQ(officer("Garnett's Brigade"), cummings);
}

TEST_F(Officers, AnEveningOfRealDiceNeedsNoMouse) {
    rateAll();
    press("F6");
    EXPECT_THAT(activeText(), says("Real dice are for Initiative, Leadership, Loyalty, Ability and Quality"));
    child<QTableView>(shown<UpgradeDialog>())->setFocus();
    type("16612\n26242\n\n");
    EXPECT_THAT(lastEveningOf(stored(), officer("Shearer's Detachment")).value().dice,
                ElementsAre(2, 6, 2, 4, 2));
}

TEST_F(Officers, CtrlEnterRunsTheEveningWithTheDiceThatAreBeingTyped) {
    rateAll();
    press("F6");
    child<QTableView>(shown<UpgradeDialog>())->setFocus();
    type("16612");
    press("Ctrl+Return");
    EXPECT_THAT(lastEveningOf(stored(), officer("Winfield's Detachment")).value().dice,
                ElementsAre(1, 6, 6, 1, 2));
}

TEST_F(Officers, TheRosterMarksACommanderForAsLongAsHeIsWounded) {
    rateAll();
    goTo("27th Virginia");
    auto* view = child<RosterView>(&window());
    view->goTo(node("27th Virginia").id, "commander");
    const auto picture = [&] {
        return view->viewport()->grab(view->visualRect(view->currentIndex())).toImage();
    };
    const auto record = [&](const QStringList& words) {
        cliJson(QStringList{"officer", words.front(), window().document()->path()} + words.mid(1));
        must(window().document()->refresh());
        settle();
    };
    const QImage whole = picture();
    record({"fall", "C4", "--fate", "lightly wounded"});
    EXPECT_NE(picture(), whole);
    EXPECT_THAT(view->currentIndex().data(Qt::ToolTipRole).toString(), says("Lightly wounded, 17 Jan"));
    record({"return", "C4", "--date", "1862-01-17"});
    EXPECT_EQ(picture(), whole);
}

TEST_F(Officers, AShortPanelScrollsAndCutsNoRatingOff) {
    rateAll();
    window().resize(1366, 600);
    goTo("4th Virginia");
    settle();
    int shownSummaries = 0;
    for (const OfficerSummary* summary : window().findChildren<OfficerSummary*>()) {
        if (summary->isVisible()) {
            ++shownSummaries;
            EXPECT_TRUE(summary->rect().contains(summary->childrenRect()));
        }
    }
    EXPECT_EQ(shownSummaries, 1);
}

} // namespace
} // namespace muster::test
