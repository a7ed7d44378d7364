#include "core/campaign/scores/results.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/parsing/loss_figures.h"
#include "core/rules/refusal.h"
#include "tests/core/campaign/campaign_fixture.h"

namespace muster::test {
namespace {

class ResultsOfAnAction : public CampaignFixture {
protected:
    NodeId rifles = unit("Rifles");
    NodeId guards = unit("Guards");
    ActionName ford{january(14), "The Ford"};
    ActionName mill{january(14), "The Mill"};
};

TEST_F(ResultsOfAnAction, AreReadBackAndReplacedAsAWhole) {
    const UnitResults first{{rifles, {points("2"), {{"killed", 5}, {"wounded", 20}}}},
                            {guards, {points("0")}}};
    must(recordResults(campaign, ford, first));
    EXPECT_EQ(resultsOf(campaign, ford), first);
    EXPECT_EQ(namedActions(campaign), std::vector{ford});
    const Campaign recorded = campaign;
    must(recordResults(campaign, ford, first));
    EXPECT_TRUE(campaign == recorded);
    must(recordResults(campaign, ford, {{rifles, {{}, {{unsortedLosses, 25}}}}}));
    EXPECT_EQ(resultsOf(campaign, ford), (UnitResults{{rifles, {{}, {{otherLosses, 25}}}}}));
    EXPECT_FALSE(of(guards).hasPending);
}

TEST_F(ResultsOfAnAction, AHeadCountIsComparedWithTheMenBeforeItsOwnActionEvenWhenItIsCorrectedLater) {
    must(setDayLosses(campaign, rifles, january(14), 5));
    must(recordResults(campaign, mill, {{rifles, {{}, {{unsortedLosses, 95}}}}}));
    must(recordResults(campaign, ford, {{rifles, {{}, {{unsortedLosses, 100}}}}}));
    must(recordLoss(campaign, {.node = rifles, .date = january(14), .note = "Fever"}, 7));
    EXPECT_EQ(menBefore(campaign, rifles, mill), 495);
    EXPECT_EQ(menBefore(campaign, rifles, ford), 400);
    EXPECT_EQ(menBefore(campaign, rifles, {january(14), "The Wood"}), 293);
}

TEST_F(ResultsOfAnAction, OneImpossibleLineRefusesAll) {
    expectRefusal(Cause::LossesExceedStrength, [&] {
        return recordResults(campaign, ford, {{rifles, {points("2")}}, {guards, {{}, {{"killed", 501}}}}});
    });
    expectRefusal(Cause::EmptyName, [&] { return recordResults(campaign, {january(14), ""}, {}); });
}

TEST_F(ResultsOfAnAction, TheTotalTheKindsAndTheHeadCountMustAgree) {
    const auto from = [&](const LossFigures& figures) { return lossesFrom(campaign.rules, figures, 300); };
    EXPECT_EQ(must(from({.menAfter = 251})), (LossesByKind{{unsortedLosses, 49}}));
    EXPECT_EQ(must(from({49, {{"killed", 10}}, 251})), (LossesByKind{{"killed", 10}, {otherLosses, 39}}));
    EXPECT_THAT(messageOf(from({48, {}, 251})), says("a loss of 49, and not of 48"));
    EXPECT_THAT(messageOf(from({9, {{"killed", 10}}})),
                says("Its loss is 9, but its kinds come to 10 (10 killed)"));
    EXPECT_FALSE(from({9, {{"killed", 1}, {"wounded", 0}, {"missing", 0}, {"captured", 0}}}));
    EXPECT_THAT(messageOf(from({.menAfter = 301})), says("It had 300 men"));
    EXPECT_THAT(messageOf(lossesFrom(campaign.rules, {.menAfter = 5})), says("unknown"));
}

} // namespace
} // namespace muster::test
