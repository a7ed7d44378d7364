#include "core/campaign/evening.h"
#include "core/rules/refusal.h"
#include "tests/core/campaign/campaign_fixture.h"

namespace muster::test {
namespace {

class UnitQuality : public CampaignFixture {
protected:
    void expectStanding(NodeId id, const QString& total, Quality quality, const QString& toNext) {
        EXPECT_EQ(of(id).experience.points, points(total));
        EXPECT_EQ(of(id).experience.quality, quality);
        EXPECT_EQ(of(id).toNext, toNext.isEmpty() ? std::nullopt : std::optional(points(toNext)));
    }
    void scoreAt(NodeId id, int day, TimeOfDay time, const QString& figure) {
        must(recordScore(campaign,
                         {.node = id, .date = january(day), .time = time, .points = points(figure)}));
    }
    std::optional<Points> rawOn(NodeId id, int day) const {
        const auto total = dayScoreOf(campaign, id, january(day));
        return total ? std::optional(total->raw) : std::nullopt;
    }
};

TEST_F(UnitQuality, Example1ADetachmentsScoreGoesToAshbysCavalry) {
    const NodeId ashby = unit("Ashby's Cavalry");
    addDetachment(campaign, "Ashby's Cavalry", "Winfield's", 136);
    score(campaign, "Winfield's", january(17), "1.3", "Taylor's Ford Road");
    close(17);
    expectStanding(ashby, "16.3", regular, "8.7");
}

TEST_F(UnitQuality, Example2AGreenUnitAndItsAbsentCompaniesAreTrainedByADefeat) {
    const NodeId brigade = unit("3rd Maryland", green);
    addDetachment(campaign, "3rd Maryland", "Shearer's", 100);
    const NodeId absent = addDetachment(campaign, "3rd Maryland", "Company A", 60);
    score(campaign, "Shearer's", january(17), "-1.3");
    close(17);
    expectStanding(brigade, "0", trained, "10");
    expectStanding(absent, "0", trained, "10");
}

TEST_F(UnitQuality, Example3AGreenUnitWithNoScoreNeedsAnEngagement) {
    const NodeId id = unit("A", green);
    close(17);
    expectStanding(id, "0", green, {});
    EXPECT_FALSE(of(id).experience.engaged);
}

TEST_F(UnitQuality, Example4AUnitMayClimbSeveralLevelsInAnEvening) {
    const NodeId id = unit("A", green);
    score(campaign, "A", january(14), "27");
    close(14);
    expectStanding(id, "27", good, "23");
}

TEST_F(UnitQuality, Example5ScoresOfOneDayAreAddedBeforeTheyAreFloored) {
    const NodeId id = unit("A", fair);
    score(campaign, "A", january(14), "6", "morning");
    score(campaign, "A", january(14), "-2", "afternoon");
    close(14);
    expectStanding(id, "14", fair, "1");
    amendRules([](Ruleset& rules) { rules.flooring = Flooring::Action; });
    expectStanding(id, "16", regular, "9");
}

TEST_F(UnitQuality, Example6ANegativeDayCountsAsZero) {
    const NodeId id = unit("A", fair);
    score(campaign, "A", january(14), "6");
    score(campaign, "A", january(15), "-2");
    close(15);
    expectStanding(id, "16", regular, "9");
    EXPECT_EQ(rawOn(id, 15), points("-2"));
}

TEST_F(UnitQuality, Example7AHundredTenthsAreExactlyTen) {
    const NodeId id = unit("A", trained);
    for (int day = 0; day < 100; ++day) {
        EXPECT_EQ(of(id).experience.quality, trained);
        score(campaign, "A", campaign.today(), "0.1");
        must(runEvening(campaign, {campaign.today()}));
    }
    expectStanding(id, "10", fair, "5");
}

TEST_F(UnitQuality, Example8AnEveningScoreBelongsToTheNextDay) {
    const NodeId id = unit("A");
    scoreAt(id, 17, TimeOfDay::at(19, 30), "10");
    close(17);
    expectStanding(id, "15", regular, "10");
    close(18);
    expectStanding(id, "25", good, "25");
    EXPECT_EQ(standingOf(campaign, id, january(17)).experience.quality, regular);
}

TEST_F(UnitQuality, Example9PointsGoOnAddingUpPastElite) {
    const NodeId id = unit("A", good);
    score(campaign, "A", january(14), "80");
    close(14);
    expectStanding(id, "105", elite, {});
}

TEST_F(UnitQuality, Q1EachSkillEqualsTheQualityNumber) {
    const Skills skills = skillsOf(veteran);
    EXPECT_THAT((std::vector{skills.formation, skills.loading, skills.melee}), testing::Each(5));
}

TEST_F(UnitQuality, Q2AUnitStartsAtItsQualitysThreshold) {
    expectStanding(unit("A", trained), "0", trained, "10");
    expectStanding(unit("B", fair), "10", fair, "5");
    expectStanding(unit("C", good), "25", good, "25");
}

TEST_F(UnitQuality, Q2NoUnitStartsAboveTheCapWheneverItArrives) {
    Node node = blankNode(campaign, NodeKind::Unit, idOf(campaign, "Blue"), "A");
    node.startingQuality = veteran;
    expectRefusal(Cause::QualityAboveCap, [&] { return addNode(campaign, node); });
    node.joins = january(20);
    expectRefusal(Cause::QualityAboveCap, [&] { return addNode(campaign, node); });
    const NodeId id = unit("B");
    expectRefusal(Cause::QualityAboveCap,
                  [&] { return alterNode(campaign, id, [](Node& b) { b.startingQuality = elite; }); });
}

TEST_F(UnitQuality, Q2AUnitAboveACapThatWasLoweredLaterCanStillBeEdited) {
    const NodeId id = unit("A", good);
    amendRules([](Ruleset& rules) { rules.maxStartingQuality = regular; });
    alter(id, [](Node& node) { node.name = "B"; });
    EXPECT_EQ(of(id).experience.quality, good);
}

TEST_F(UnitQuality, Q2PointsSoFarGiveTheQualityWithNoCapAndNothingEarlierCounts) {
    const NodeId id = unit("A", green);
    alter(id, [](Node& node) {
        node.pointsSoFar = points("62.5");
        node.joins = january(20);
    });
    expectStanding(id, "62.5", veteran, "37.5");
    expectRefusal(Cause::BeforeJoining, [&] { return recordScore(campaign, {id, january(19)}); });
    expectRefusal(Cause::NegativeStartingPoints, [&] {
        return alterNode(campaign, id, [](Node& node) { node.pointsSoFar = points("-1"); });
    });
}

TEST_F(UnitQuality, Q3TheRawFigureIsKeptBesideWhatCounts) {
    const NodeId id = unit("A");
    score(campaign, "A", january(14), "-4.5");
    EXPECT_EQ(dayScoreOf(campaign, id, january(14)), (DayScore{january(14), points("-4.5"), Points()}));
}

TEST_F(UnitQuality, Q4TwoDetachmentsAreAddedBeforeFlooring) {
    const NodeId id = unit("A");
    addDetachment(campaign, "A", "Left", 50);
    addDetachment(campaign, "A", "Right", 50);
    score(campaign, "Left", january(14), "3");
    score(campaign, "Right", january(14), "-5");
    EXPECT_EQ(rawOn(id, 14), points("-2"));
    EXPECT_EQ(of(id).pending, Points());
}

TEST_F(UnitQuality, Q4TheSameScoreAgainReplacesIt) {
    const NodeId id = unit("A");
    score(campaign, "A", january(14), "3", "Ford");
    score(campaign, "A", january(14), "4", "Ford");
    scoreAt(id, 14, TimeOfDay::at(9, 0), "1");
    EXPECT_EQ(rawOn(id, 14), points("5"));
    must(removeScore(campaign, {.node = id, .date = january(14), .action = "Ford"}));
    EXPECT_EQ(rawOn(id, 14), points("1"));
    expectRefusal(Cause::NoSuchScore, [&] { return removeScore(campaign, {id, january(14)}); });
}

TEST_F(UnitQuality, Q4LikeScoresGivenTogetherAllCountButOnlyOnce) {
    const NodeId id = unit("A");
    must(replaceLikeScores(campaign, {}, {id, january(14)}, {points("1"), points("2")}));
    const Campaign once = campaign;
    must(replaceLikeScores(campaign, scoresOn(campaign, id, january(14)), {id, january(14)},
                           {points("2"), points("1")}));
    EXPECT_TRUE(campaign == once);
    EXPECT_EQ(rawOn(id, 14), points("3"));
}

TEST_F(UnitQuality, Q4ACellNeverSilentlyOverwritesOrDoublesItemisedScores) {
    const NodeId id = unit("A");
    score(campaign, "A", january(14), "3", "Ford");
    const Campaign before = campaign;
    must(setDayScore(campaign, id, january(14), points("3")));
    EXPECT_TRUE(campaign == before);
    expectRefusal(Cause::ItemisedScores, [&] { return setDayScore(campaign, id, january(14), points("5")); });
    expectRefusal(Cause::ItemisedScores,
                  [&] { return setDayScore(campaign, id, january(14), std::nullopt); });

    for (const char* total : {"5", "7"}) {
        must(setDayScore(campaign, id, january(14), points(total), IfItemised::AddDifference));
        EXPECT_EQ(rawOn(id, 14), points(total));
        EXPECT_EQ(scoresOn(campaign, id, january(14)).size(), 2U);
    }
    must(setDayScore(campaign, id, january(14), points("2"), IfItemised::Replace));
    EXPECT_EQ(scoresOn(campaign, id, january(14)).size(), 1U);
    must(setDayScore(campaign, id, january(14), std::nullopt));
    EXPECT_EQ(rawOn(id, 14), std::nullopt);
}

TEST_F(UnitQuality, Q5ScoresArePendingUntilTheUpgrade) {
    const NodeId id = unit("A");
    score(campaign, "A", january(14), "12");
    score(campaign, "A", january(15), "1");
    expectStanding(id, "15", regular, "10");
    EXPECT_EQ(of(id).pending, points("13"));
    close(14);
    expectStanding(id, "27", good, "23");
    EXPECT_EQ(of(id).pending, points("1"));
}

TEST_F(UnitQuality, Q6SixExactlyIsTheSameDayAndALaterScoreIsFlooredWithTheNext) {
    const NodeId id = unit("A");
    scoreAt(id, 14, TimeOfDay::at(18, 0), "2");
    scoreAt(id, 14, TimeOfDay::at(18, 1), "-3");
    score(campaign, "A", january(15), "4");
    EXPECT_EQ(rawOn(id, 14), points("2"));
    EXPECT_EQ(rawOn(id, 15), points("1"));
    amendRules([](Ruleset& rules) { rules.upgradeTime = TimeOfDay::at(20, 0); });
    EXPECT_EQ(of(id).pending, points("4"));
}

TEST_F(UnitQuality, Q7AScoreOfZeroIsAnEngagement) {
    const NodeId id = unit("A", green);
    score(campaign, "A", january(14), "0");
    EXPECT_FALSE(of(id).experience.engaged);
    close(14);
    EXPECT_EQ(of(id).experience, (Experience{Points(), trained, true}));
}

TEST_F(UnitQuality, Q8WhatADetachmentEarnsOutlastsItsRejoining) {
    const NodeId id = unit("A");
    const NodeId party = addDetachment(campaign, "A", "Party", 20);
    score(campaign, "Party", january(14), "10");
    alter(party, [](Node& node) { node.leaves = january(15); });
    close(16);
    expectStanding(id, "25", good, "25");
}

TEST_F(UnitQuality, Q9ReachingAThresholdExactlyIsEnough) {
    const NodeId nearly = unit("A");
    const NodeId just = unit("B");
    score(campaign, "A", january(14), "9.99");
    score(campaign, "B", january(14), "10");
    close(14);
    expectStanding(nearly, "24.99", regular, "0.01");
    expectStanding(just, "25", good, "25");
}

TEST_F(UnitQuality, Q10MorePlacesAreRoundedHalfAwayFromZeroWithAWarning) {
    EXPECT_EQ(points("1.0050"), Points::fromHundredths(101));
    EXPECT_EQ(points("-1.0050"), Points::fromHundredths(-101));
    EXPECT_FALSE(must(parsePoints("1.0049")).warning.isEmpty());
    EXPECT_TRUE(must(parsePoints("1.25")).warning.isEmpty());
}

TEST_F(UnitQuality, Q11ClosingAClosedDayChangesNothing) {
    close(17);
    const Campaign before = campaign;
    close(17);
    close(15);
    EXPECT_TRUE(campaign == before);
}

TEST_F(UnitQuality, Q11CorrectingAClosedDayRecomputesLaterOnesAndSaysWhoseQualityChanged) {
    const NodeId id = unit("A");
    score(campaign, "A", january(14), "6");
    score(campaign, "A", january(16), "5");
    close(17);
    const Campaign before = campaign;
    score(campaign, "A", january(14), "3");
    score(campaign, "A", january(14), "1");
    expectStanding(id, "21", regular, "4");
    EXPECT_THAT(qualityChanges(before, campaign, difference(before, campaign)),
                testing::ElementsAre(QualityChange{id, good, regular}));

    const auto corrected = correctionsMadeOn(campaign, january(18));
    ASSERT_EQ(corrected.size(), 1U);
    EXPECT_EQ(corrected[0].days.at(0).was, points("6"));
    EXPECT_EQ(corrected[0].days.at(0).is, points("1"));
    EXPECT_EQ(corrected[0].before.quality, good);
    score(campaign, "A", january(14), "6");
    EXPECT_TRUE(correctionsMadeOn(campaign, january(18)).empty());
}

TEST_F(UnitQuality, PromotionsAreListedByDayAndThenInRosterOrder) {
    const NodeId first = unit("A");
    const NodeId second = unit("B", green);
    score(campaign, "A", january(14), "1");
    score(campaign, "A", january(15), "9");
    score(campaign, "B", january(14), "0");
    const auto promotions = eveningOf(campaign, january(14), january(15)).promotions();
    ASSERT_EQ(promotions.size(), 2U);
    EXPECT_EQ(promotions[0].unit, second);
    EXPECT_EQ(promotions[1].unit, first);
}

TEST_F(UnitQuality, ABadScoreIsRefusedAndChangesNothing) {
    const NodeId id = unit("A");
    const NodeId brigade = addFormation(campaign, "Blue", "Brigade");
    alter(id, [](Node& node) { node.leaves = january(20); });
    const auto refused = [&](Cause cause, const Score& bad) {
        expectRefusal(cause, [&] { return replaceScores(campaign, {}, {{id, january(14)}, bad}); });
    };
    refused(Cause::BeforeCampaign, {id, january(13)});
    refused(Cause::AfterLeaving, {id, january(21)});
    refused(Cause::UnknownNode, {NodeId{99}, january(14)});
    refused(Cause::NotAUnit, {brigade, january(14)});
    refused(Cause::PointsOutOfRange, {.node = id, .date = january(14), .points = maxPoints + points("1")});
    refused(Cause::ControlCharacter, {.node = id, .date = january(14), .action = "two\nlines"});
    expectRefusal(Cause::BeforeCampaign, [&] { return runEvening(campaign, {january(13)}); });
    EXPECT_THAT(messageOf(parsePoints("lots")), says("lots"));
}

TEST_F(UnitQuality, ASingleGameHasNoScoresOrUpgrades) {
    const NodeId id = unit("A");
    campaign.settings.singleGame = true;
    expectRefusal(Cause::SingleGame, [&] { return recordScore(campaign, {id, january(14)}); });
    expectRefusal(Cause::SingleGame, [&] { return runEvening(campaign, {january(14)}); });
}

} // namespace
} // namespace muster::test
