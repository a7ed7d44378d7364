#include "core/wording/explanations.h"
#include "core/wording/log_lines.h"
#include "tests/core/campaign/campaign_fixture.h"

namespace muster::test {
namespace {

using testing::ElementsAre;

class Wording : public CampaignFixture {
protected:
    QString lastLine(Audience audience = Audience::gameMaster()) const {
        return describeLine(viewBattle(campaign, battle(), audience).log.back());
    }

    NodeId blue = unit("1st %2");
    NodeId grey = unit("Rifles", regular, "Grey");
};

TEST_F(Wording, PointsAreExplainedAsASumAndWhatIsLeftToGo) {
    score(campaign, "Rifles", january(14), "1.3");
    EXPECT_THAT(explainPoints(campaign, grey), ElementsAre("Starts with 15 points, 10 short of Good",
                                                           "Tonight: 15 + 1.3 = 16.3, 8.7 short of Good"));
    close(14);
    score(campaign, "Rifles", january(17), "9");
    EXPECT_THAT(
        explainPoints(campaign, grey),
        ElementsAre("15 + 1.3 = 16.3, 8.7 short of Good", "By 17 Jan: 16.3 + 9 = 25.3, reaching Good at 25"));
}

TEST_F(Wording, ANegativeScoreIsSaidToCountAsNothing) {
    const NodeId recruits = unit("Recruits", green);
    score(campaign, "Recruits", january(14), "-1.3");
    EXPECT_THAT(explainPoints(campaign, recruits),
                ElementsAre("Starts with 0 points, needs an engagement to become Trained",
                            "Tonight: 0 + 0 (−1.3 counts as nothing) = 0, engaged, so Trained"));
    EXPECT_EQ(describeSum({points("10")}, {{}, points("4"), points("6")}),
              "10 + 6 (negative actions count as nothing) = 16");
}

TEST_F(Wording, AQualityIsGivenWithItsSkills) {
    EXPECT_EQ(describeQuality(campaign.rules, regular), "Regular (3): formation 3, loading 3, melee 3");
    EXPECT_EQ(describeToNext(campaign.rules, {points("105"), elite}), "the highest quality");
    EXPECT_EQ(describeQualityChange(campaign.rules, campaign, {blue, regular, good}),
              "1st %2: Regular → Good");
}

TEST_F(Wording, UeIsExplainedByWhereItComesFrom) {
    start();
    fight(blue, 6, grey, 1);
    end();
    alter(blue, [](Node& node) { node.efficiency = Efficiency{5}; });
    EXPECT_EQ(explainEfficiency(campaign, blue), "UE 5, set by the game master");
    EXPECT_EQ(explainEfficiency(campaign, grey),
              "UE 3, from its quality; down to 2 after battle, until the evening's upgrade");
    campaign = emptyCampaign("napoleonic");
    campaign.rules.promotionsPerEfficiency = 1;
    const NodeId line = addUnit(campaign, "Blue", "Line", {.eliteCompanies = true});
    score(campaign, "Line", january(14), "10");
    close(14);
    EXPECT_EQ(explainEfficiency(campaign, line),
              "UE 5, as line infantry with its elite companies, counting 1 for its promotions");
}

TEST_F(Wording, ADayOfServiceNamesItsActionsAndLosses) {
    const NodeId party = addDetachment(campaign, "Rifles", "Party", 100);
    must(recordScore(campaign, {.node = party,
                                .date = january(14),
                                .time = TimeOfDay::at(19, 30),
                                .points = points("2"),
                                .action = "Ford"}));
    score(campaign, "Rifles", january(15), "-1");
    must(setDayLosses(campaign, party, january(15), 40));
    const ServiceDay day = serviceRecordOf(campaign, party).at(0);
    EXPECT_EQ(day.strength, 460);
    EXPECT_EQ(describeServiceDay(campaign, day, grey),
              "−1; 2 (Party, Ford, 7:30 p.m. on 14 Jan); 40 lost (Party); pending");
    alter(blue, [](Node& node) {
        node.joins = january(14);
        node.leaves = january(20);
        node.leavingReason = "withdrawn";
    });
    EXPECT_EQ(describeService(campaign, blue),
              "Joined on 14 January 1862; leaves on 20 January 1862 (withdrawn)");
}

TEST_F(Wording, ACheckIsLoggedWithEveryModifierTheTargetAndTheDie) {
    start();
    must(roll(campaign, battleId, {EventKind::Check, {{blue, {"wall", "flank"}, 4}}}));
    EXPECT_EQ(lastLine(),
              "Move 1, check. B1 1st %2: UE 3 + 1 (Stone wall) − 1 (Flanked) = 3, needs 3 or less, "
              "rolled 4 by hand. 1st %2 fails.");
    must(leavePosition(campaign, battleId, blue, "wall"));
    EXPECT_EQ(lastLine(), "Move 1, position. 1st %2 gives up its position (Stone wall).");
    EXPECT_EQ(describeDie(EventKind::Check, {.effective = {6}}), "passes with no roll");
    EXPECT_EQ(describeDie(EventKind::Check, {}), "fails with no roll");
}

TEST_F(Wording, AFightAndItsAftermathAreLoggedInWords) {
    start();
    fight(blue, 2, grey, 2, EventKind::Melee);
    EXPECT_THAT(lastLine(), says("A tie. 1st %2 stands. Rifles stands."));
    fight(blue, 5, grey, 2);
    EXPECT_EQ(lastLine(),
              "Move 1, firefight. B1 1st %2: UE 3, rolled 5 by hand, 3 × 5 = 15; G1 Rifles: UE 3, rolled 2 "
              "by hand, 3 × 2 = 6. 1st %2 wins. Rifles retreats and falls to UE 2.");
    check(grey, 6, EventKind::Rally);
    EXPECT_THAT(lastLine(), says("Rifles fails to rally."));
    must(endMove(campaign, battleId));
    EXPECT_EQ(lastLine(), "Move 1, end of move. Move 1 ends.");
    must(endMove(campaign, battleId));
    EXPECT_THAT(lastLine(), says("Move 2 ends. Rifles has not rallied and falls to UE 1."));
    must(roll(campaign, battleId, {EventKind::Charge, {{blue}}, {{grey}}}));
    EXPECT_EQ(lastLine(), "Move 3, charge. 1st %2 charges home. Rifles is crushed.");
    EXPECT_EQ(describeDie(EventKind::Melee, {.effective = {3}, .dice = {2, 5}}),
              "rolled 5 after tying with 2, 3 × 5 = 15");
}

TEST_F(Wording, CasualtiesAreWordedOnlyForThoseWhoMayKnowThem) {
    start();
    check(grey, 1, EventKind::Square);
    EXPECT_THAT(lastLine(), says("Rifles forms square."));
    must(overrule(campaign, battleId, grey, {.state = UnitState::Steady, .casualties = 1}, "ordered on"));
    EXPECT_EQ(lastLine(),
              "Move 1, ruling. Rifles leaves square and takes 1 casualty (499 left). Reason: ordered on");
    must(recordCasualties(campaign, battleId, grey, 499));
    EXPECT_EQ(lastLine(), "Move 1, casualties. Rifles takes 499 casualties (0 left) and is destroyed.");
    EXPECT_EQ(lastLine(Audience::table()), "Move 1, ruling. Rifles is destroyed.");
}

} // namespace
} // namespace muster::test
