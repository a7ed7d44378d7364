#include "core/campaign/battles/lost_efficiency.h"
#include "core/campaign/consistency.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/past.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/service_events.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/rules/refusal.h"
#include "core/text/terms.h"
#include "core/views/view.h"
#include "tests/core/campaign/campaign_fixture.h"

namespace muster::test {
namespace {

class Reorganising : public CampaignFixture {
protected:
    void TearDown() override {
        EXPECT_TRUE(isWellFormed(campaign));
        must(checkConsistency(campaign));
    }
    /// The names of a day's roster, in order.
    QString namesOn(int day, Audience audience = Audience::gameMaster()) const {
        const View view(asItStood(campaign, january(day)), audience);
        QStringList names;
        for (const NodeId id : view.campaign().roster.subtree()) {
            names << toQt(view.campaign().roster.at(id).name);
        }
        return names.join(' ');
    }

    NodeId blue = idOf(campaign, "Blue");
    NodeId grey = idOf(campaign, "Grey");
    NodeId left = addFormation(campaign, "Blue", "Left");
    NodeId right = addFormation(campaign, "Blue", "Right");
    NodeId first = addUnit(campaign, "Left", "1st", {.quality = 4, .strength = 300});
    NodeId second = addUnit(campaign, "Left", "2nd", {.quality = 2, .strength = 200});
    NodeId enemy = addUnit(campaign, "Grey", "Enemy");
};

TEST_F(Reorganising, ATransferLeavesEarlierDaysAsTheyWereInTheirOrder) {
    close(15);
    must(transferNodes(campaign, {first}, right, campaign.today()));
    must(addNode(campaign, blankNode(campaign, NodeKind::Formation, left, "Wing"), second));
    close(16);
    EXPECT_EQ(namesOn(15), "Blue Left 1st 2nd Grey Enemy");
    EXPECT_EQ(namesOn(16), "Blue Left 2nd Right 1st Grey Enemy");
}

TEST_F(Reorganising, AChangeMayBeDatedBackOrAheadAndHoldsUntilTheNext) {
    close(16);
    must(transferNodes(campaign, {first}, blue, january(19)));
    must(transferNodes(campaign, {first}, right, january(15)));
    must(changeCommander(campaign, left, "Late", january(19)));
    must(changeCommander(campaign, left, "Early", january(15)));
    EXPECT_EQ(campaign.roster.at(first).parent, right);
    EXPECT_EQ(campaign.roster.at(left).commander, "Early");
    close(18);
    EXPECT_EQ(campaign.roster.at(first).parent, blue);
    EXPECT_EQ(campaign.roster.at(left).commander, "Late");
    for (const auto& [day, parent, name] :
         {std::tuple(14, left, ""), {15, right, "Early"}, {18, right, "Early"}}) {
        EXPECT_EQ(asItStood(campaign, january(day)).roster.at(first).parent, parent);
        EXPECT_EQ(asItStood(campaign, january(day)).roster.at(left).commander, name);
    }
}

TEST_F(Reorganising, TransferringBackOnTheSameDayIsNoEventAndKeepsItsPlace) {
    close(15);
    must(transferNodes(campaign, {first}, right, campaign.today()));
    must(transferNodes(campaign, {first}, left, campaign.today()));
    EXPECT_TRUE(eventsOf(campaign, first).empty());
    EXPECT_EQ(campaign.roster.children(left).front(), first);
}

TEST_F(Reorganising, NoFormationStandsUnderItselfOnAnyDay) {
    close(18);
    must(transferNodes(campaign, {left}, right, january(16)));
    must(transferNodes(campaign, {left}, blue, january(18)));
    expectRefusal(Cause::TransferIntoItself,
                  [&] { return transferNodes(campaign, {right}, left, january(15)); });
    expectRefusal(Cause::TransferIntoItself,
                  [&] { return transferNodes(campaign, {right}, right, january(19)); });
    expectRefusal(Cause::TransferIntoItself, [&] { return moveNodes(campaign, {right}, left); });
    must(transferNodes(campaign, {right}, left, january(18)));
}

TEST_F(Reorganising, DeletingAFormationPassesItsFormerUnitsToTheOneAbove) {
    close(15);
    must(transferNodes(campaign, {first, second}, right, campaign.today()));
    must(deleteNodes(campaign, {left}));
    EXPECT_EQ(parentOn(campaign, first, january(15)), blue);
}

TEST_F(Reorganising, AMergedUnitsMenAndThoseDueBackGoToTheOtherWhichKeepsItsQuality) {
    must(setDayLosses(campaign, second, january(14), LossesByKind{{"wounded", 40}}));
    close(15);
    const Campaign before = campaign;
    must(mergeUnit(campaign, second, first, campaign.today()));
    EXPECT_EQ(of(first).strength, 460);
    EXPECT_EQ(of(first).dueBack, 20);
    EXPECT_EQ(of(first).experience, standingOf(before, first).experience);
    EXPECT_EQ(of(second).presence, Presence::Gone);
    EXPECT_EQ(of(second).strength, 0);
    EXPECT_EQ(of(second).dueBack, 0);
    close(21);
    EXPECT_EQ(of(first).strength, 470);
    EXPECT_EQ(standingOf(asItStood(campaign, january(15)), second).dueBack, 20);
    must(setDayLosses(campaign, second, january(14), LossesByKind{{"wounded", 80}}));
    EXPECT_EQ(of(first).strength, 440);
}

TEST_F(Reorganising, DeletingAMergedUnitKeepsItsMenAndRecallingItTakesThemBack) {
    must(setDayLosses(campaign, second, january(14), LossesByKind{{"missing", 40}}));
    must(mergeUnit(campaign, second, first, january(14)));
    close(15);
    Campaign recalled = campaign;
    must(alterNode(recalled, second, [](Node& node) { node.leaves.reset(); }));
    EXPECT_EQ(standingOf(recalled, first).strength, 300);
    EXPECT_EQ(standingOf(recalled, second).strength, 180);
    must(deleteNodes(campaign, {second}));
    EXPECT_EQ(of(first).strength, 480);
}

TEST_F(Reorganising, ACorrectionCannotTakeMenFromAMergerThatWereLostSince) {
    must(mergeUnit(campaign, second, first, january(15)));
    must(setDayLosses(campaign, first, january(16), 500));
    expectRefusal(Cause::LossesExceedStrength,
                  [&] { return setDayLosses(campaign, second, january(14), 1); });
}

TEST_F(Reorganising, ACapturedUnitIsANewUnitAndNeitherSideSeesTheOthersPart) {
    score(campaign, "1st", january(14), "30");
    close(15);
    const NodeId prize = must(captureUnit(campaign, first, grey, campaign.today()));
    EXPECT_EQ(numberedName(campaign.roster, prize), "G2 1st");
    EXPECT_EQ(of(prize).strength, 300);
    EXPECT_EQ(of(prize).experience.quality, campaign.rules.defaultQuality);
    EXPECT_EQ(of(first).presence, Presence::Gone);
    EXPECT_EQ(namesOn(15), "Blue Left 1st 2nd Grey Enemy");
    EXPECT_EQ(namesOn(16, Audience::ofSide(grey)), "Grey Enemy 1st");
    EXPECT_TRUE(View(campaign, Audience::ofSide(grey)).campaign().records<Score>().of(prize).empty());
    EXPECT_EQ(View(campaign, Audience::ofSide(blue)).campaign().roster.find(prize), nullptr);
    EXPECT_EQ(of(must(captureUnit(campaign, second, grey, campaign.today(), {.men = 12}))).strength, 12);
}

TEST_F(Reorganising, ASurpriseAndAFormationOfSurprisesAreHiddenFromTheirSideUntilTheyJoin) {
    const NodeId late = addUnit(campaign, "Right", "Late");
    addDetachment(campaign, "Late", "Scouts", 10);
    alter(late, [](Node& node) {
        node.joins = january(17);
        node.surprise = true;
    });
    EXPECT_EQ(View(campaign, Audience::ofSide(blue)).campaign().roster.find(late), nullptr);
    close(17);
    EXPECT_EQ(namesOn(16, Audience::ofSide(blue)), "Blue Left 1st 2nd");
    EXPECT_EQ(namesOn(17, Audience::ofSide(blue)), "Blue Left 1st 2nd Right Late Scouts");
    EXPECT_EQ(namesOn(16), "Blue Left 1st 2nd Grey Enemy");
}

TEST_F(Reorganising, RestoringLostEfficiencyLeavesEarlierEveningsAsTheyWere) {
    amendRules([](Ruleset& rules) { rules.recovery = Recovery::Manual; });
    start();
    fight(first, 1, enemy, 6);
    end();
    close(15);
    must(restoreEfficiency(campaign, {first}));
    EXPECT_EQ(of(first).efficiency, Efficiency{4});
    EXPECT_EQ(standingOf(asItStood(campaign, january(15)), first).efficiency, Efficiency{3});
}

TEST_F(Reorganising, WhatCannotBeIsRefusedAndChangesNothing) {
    const Date day = january(15);
    const NodeId company = addDetachment(campaign, "1st", "Company A", 50);
    alter(second, [](Node& node) { node.joins = january(16); });
    expectRefusal(Cause::MergeIntoItself, [&] { return mergeUnit(campaign, first, first, day); });
    expectRefusal(Cause::MergeAcrossSides, [&] { return mergeUnit(campaign, first, enemy, day); });
    expectRefusal(Cause::NotAWholeUnit, [&] { return mergeUnit(campaign, company, first, day); });
    expectRefusal(Cause::BeforeJoining, [&] { return mergeUnit(campaign, first, second, day); });
    expectRefusal(Cause::BeforeJoining, [&] { return transferNodes(campaign, {second}, right, day); });
    expectRefusal(Cause::BeforeJoining, [&] { return changeCommander(campaign, second, "X", day); });
    expectRefusal(Cause::TransferAcrossSides, [&] { return transferNodes(campaign, {first}, grey, day); });
    expectRefusal(Cause::CaptureByOwnSide, [&] { return captureUnit(campaign, first, right, day); });
    score(campaign, "1st", january(17), "1");
    expectRefusal(Cause::RecordOutsideService, [&] { return captureUnit(campaign, first, grey, day); });
    must(mergeUnit(campaign, second, first, january(18)));
    expectRefusal(Cause::AlreadyLeft, [&] { return mergeUnit(campaign, first, second, january(18)); });
    expectRefusal(Cause::LeavesAlready, [&] { return captureUnit(campaign, second, grey, january(17)); });
}

} // namespace
} // namespace muster::test
