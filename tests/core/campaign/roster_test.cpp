#include "core/campaign/checks.h"
#include "core/campaign/ruleset_change.h"
#include "core/campaign/strength/strength.h"
#include "core/rules/refusal.h"
#include "core/rulesets/rulesets.h"
#include "tests/core/campaign/campaign_fixture.h"

namespace muster::test {
namespace {

using testing::ElementsAre;

class Units : public CampaignFixture {
protected:
    Status change(NodeId id, int day, Men men) {
        return replaceStrengthChanges(campaign, {}, {{.node = id, .date = january(day), .men = men}});
    }
    std::vector<Men> menOn(int day, const std::vector<NodeId>& ids) const {
        std::vector<Men> men(ids.size());
        std::ranges::transform(ids, men.begin(),
                               [&](NodeId id) { return strengthOn(campaign, id, january(day)).value(); });
        return men;
    }
};

TEST_F(Units, NumbersAreCountedWithinASideAndNeverGivenOutTwice) {
    const NodeId first = unit("A");
    EXPECT_EQ(campaign.roster.numberOf(first), "B1");
    EXPECT_EQ(campaign.roster.numberOf(unit("A", regular, "Grey")), "G1");
    must(deleteNodes(campaign, {unit("Gone")}));
    EXPECT_EQ(campaign.roster.numberOf(unit("C")), "B3");
    must(moveNodes(campaign, {first}, idOf(campaign, "Grey")));
    EXPECT_EQ(campaign.roster.numberOf(first), "G2");
}

TEST_F(Units, SidesWithOneInitialGetDifferentPrefixes) {
    const NodeId side = must(addNode(campaign, blankNode(campaign, NodeKind::Side, rosterRoot, "Bavaria")));
    EXPECT_EQ(campaign.roster.at(side).prefix, "BA");
}

TEST_F(Units, ARenameOrAMoveKeepsTheNumberAndTheHistory) {
    const NodeId id = unit("A");
    score(campaign, "A", january(14), "2");
    alter(id, [](Node& node) { node.name = "Z"; });
    must(moveNodes(campaign, {id}, addFormation(campaign, "Blue", "Brigade")));
    EXPECT_EQ(campaign.roster.numberOf(id), "B1");
    EXPECT_EQ(of(id).pending, points("2"));
}

TEST_F(Units, NodesMoveInRosterOrderToThePlaceNamed) {
    const NodeId blue = idOf(campaign, "Blue");
    const std::vector ids{unit("A"), unit("B"), unit("C"), unit("D")};
    must(moveNodes(campaign, {ids[3], ids[1]}, blue, ids[0]));
    EXPECT_THAT(campaign.roster.troops(blue), ElementsAre(ids[1], ids[3], ids[0], ids[2]));
    const Campaign before = campaign;
    must(moveNodes(campaign, {ids[3]}, blue, ids[3]));
    EXPECT_TRUE(campaign == before);
}

TEST_F(Units, ACopyHasTheDetachmentsButNoScores) {
    const NodeId id = unit("A");
    addDetachment(campaign, "A", "Party", 20);
    score(campaign, "A", january(14), "2");
    const NodeId copy = must(duplicateNode(campaign, id, "B"));
    EXPECT_EQ(campaign.roster.children(copy).size(), 1U);
    EXPECT_EQ(of(copy).pending, Points());
}

TEST_F(Units, ACopyInMidCampaignJoinsTodayWithoutWhatHasLeft) {
    const NodeId id = unit("A");
    must(alterNode(campaign, addDetachment(campaign, "A", "Party", 20),
                   [](Node& party) { party.leaves = january(15); }));
    campaign.settings.closedThrough = january(17);
    const NodeId copy = must(duplicateNode(campaign, id, "B"));
    EXPECT_EQ(campaign.roster.at(copy).joins, january(18));
    EXPECT_TRUE(campaign.roster.children(copy).empty());
}

TEST_F(Units, AFormationTotalsTheUnitsThatArePresent) {
    addDetachment(campaign, campaign.roster.numberOf(unit("A")).c_str(), "Party", 20);
    addUnit(campaign, "Blue", "Unknown", {.strength = std::nullopt});
    const NodeId late = unit("Late");
    const NodeId gone = unit("Gone");
    alter(late, [](Node& node) { node.joins = january(16); });
    score(campaign, "Gone", january(14), "1");
    alter(gone, [](Node& node) { node.leaves = january(15); });
    close(14);
    EXPECT_EQ(totalsOf(campaign, idOf(campaign, "Blue")), (Totals{2, 500, 1}));
    EXPECT_EQ(of(late).presence, Presence::Expected);
    EXPECT_EQ(of(gone).presence, Presence::Gone);
    EXPECT_EQ(of(gone).experience.points, points("16"));
}

TEST_F(Units, LossesFallOnUndetachedMenAndThenOnDetachmentsInOrder) {
    const std::vector ids{unit("A"), addDetachment(campaign, "A", "One", 100),
                          addDetachment(campaign, "A", "Two", 100)};
    must(change(ids[2], 14, -10));
    must(change(ids[0], 15, -300));
    must(change(ids[0], 16, -120));
    EXPECT_THAT(menOn(14, ids), ElementsAre(490, 100, 90));
    EXPECT_THAT(menOn(15, ids), ElementsAre(190, 100, 90));
    EXPECT_THAT(menOn(16, ids), ElementsAre(70, 0, 70));
}

TEST_F(Units, DetachmentsDoNotExceedTheirUnitAfterLossesOnTheDayThatOneRejoins) {
    const std::vector ids{unit("A"), addDetachment(campaign, "A", "One", 250),
                          addDetachment(campaign, "A", "Two", 200)};
    alter(ids[1], [](Node& node) { node.leaves = january(15); });
    must(change(ids[0], 15, -350));
    EXPECT_THAT(menOn(15, ids), ElementsAre(150, 0, 150));
}

TEST_F(Units, WhatADeletedDetachmentScoredAndLostStaysWithItsUnit) {
    const NodeId id = unit("A");
    const NodeId party = addDetachment(campaign, "A", "Party", 100);
    score(campaign, "A", january(14), "1");
    score(campaign, "Party", january(14), "2");
    must(change(party, 14, -30));
    const Standing before = of(id);
    must(deleteNodes(campaign, {party}));
    EXPECT_EQ(of(id), before);
    EXPECT_EQ(of(id).strength, 470);
}

TEST_F(Units, AnUnknownStrengthStaysUnknown) {
    const NodeId id = addUnit(campaign, "Blue", "A", {.strength = std::nullopt});
    must(change(id, 14, -30));
    EXPECT_EQ(of(id).strength, std::nullopt);
    EXPECT_EQ(lossesOn(campaign, id, january(14)), 30);
}

TEST_F(Units, ALossOrAReinforcementEnteredAheadWaitsForItsDay) {
    const NodeId id = unit("A");
    must(change(id, 20, 100));
    must(change(id, 16, -50));
    EXPECT_EQ(of(id).strength, 500);
    close(15);
    EXPECT_EQ(of(id).strength, 450);
}

TEST_F(Units, ACellOfLossesLeavesItemisedLossesAndReinforcementsAlone) {
    const NodeId id = unit("A");
    must(change(id, 14, 40));
    must(change(addDetachment(campaign, "A", "Party", 100), 14, -30));
    expectRefusal(Cause::ItemisedLosses, [&] { return setDayLosses(campaign, id, january(14), 50); });
    must(setDayLosses(campaign, id, january(14), 50, IfItemised::AddDifference));
    EXPECT_EQ(of(id).strength, 490);
}

TEST_F(Units, AnImpossibleRosterIsRefusedAndChangesNothing) {
    const NodeId brigade = addFormation(campaign, "Blue", "Brigade");
    const NodeId inner = addFormation(campaign, "Brigade", "Inner");
    const NodeId id = unit("A");
    const NodeId other = unit("B");
    const NodeId party = addDetachment(campaign, "A", "Party", 100);
    score(campaign, "A", january(15), "1");
    const auto refused = [&](Cause cause, NodeId node, const std::function<void(Node&)>& edit) {
        expectRefusal(cause, [&] { return alterNode(campaign, node, edit); });
    };
    refused(Cause::EmptyName, id, [](Node& node) { node.name = " "; });
    refused(Cause::TextTooLong, id, [](Node& node) { node.name.assign(maxNameLength + 1, 'x'); });
    refused(Cause::UnknownTroopType, id, [](Node& node) { node.type = "camels"; });
    refused(Cause::UnknownQuality, id, [](Node& node) { node.startingQuality = {7}; });
    refused(Cause::StrengthOutOfRange, id, [](Node& node) { node.strength = -1; });
    refused(Cause::DetachmentsExceedUnit, id, [](Node& node) { node.strength = 99; });
    refused(Cause::DetachmentsExceedUnit, party, [](Node& node) { node.strength = 501; });
    refused(Cause::RecordOutsideService, id, [](Node& node) { node.joins = january(16); });
    refused(Cause::SideExists, idOf(campaign, "Blue"), [](Node& node) { node.name = "GREY"; });
    refused(Cause::PrefixTaken, idOf(campaign, "Blue"), [](Node& node) { node.prefix = "g"; });
    refused(Cause::BadPrefix, idOf(campaign, "Blue"), [](Node& node) { node.prefix = "B1"; });
    expectRefusal(Cause::MoveIntoItself, [&] { return moveNodes(campaign, {other, brigade}, inner); });
    expectRefusal(Cause::DetachmentStays, [&] { return moveNodes(campaign, {party}, other); });
    expectRefusal(Cause::NeedsFormationOrSide, [&] { return moveNodes(campaign, {other}, id); });
    expectRefusal(Cause::LossesExceedStrength, [&] { return change(party, 14, -101); });
    expectRefusal(Cause::RecordOutsideService, [&] { return moveStart(campaign, january(16)); });
}

using ChangeOfRules = CampaignFixture;

TEST_F(ChangeOfRules, AnInsertedLevelLeavesUnitsAtTheLevelOfTheirName) {
    const NodeId id = unit("A");
    const Campaign before = campaign;
    Ruleset rules = campaign.rules;
    rules.levels.insert(rules.levels.begin() + 2, {"Drilled", points("5"), {2}});
    must(changeRuleset(campaign, rules, mappingByName(campaign.rules, rules)));
    EXPECT_EQ(campaign.rules.level(of(id).experience.quality).name, "Regular");
    EXPECT_TRUE(qualityChanges(before, campaign, difference(before, campaign)).empty());
}

TEST_F(ChangeOfRules, TheEffectsNameEachUnitWhoseQualityOrUeChanges) {
    const NodeId promoted = unit("A", trained);
    const NodeId stiffened = unit("B", good);
    unit("C");
    score(campaign, "A", january(14), "8");
    close(14);
    const Campaign before = campaign;
    amendRules([](Ruleset& rules) {
        rules.levels[2].threshold = points("8");
        rules.levels[3].name = "Line";
        rules.levels[4].efficiency = {5};
    });
    const auto effects = effectsOfRules(before, campaign);
    ASSERT_EQ(effects.size(), 2U);
    EXPECT_EQ(std::tuple(effects[0].unit, effects[0].changesQuality, effects[0].quality),
              std::tuple(promoted, true, fair));
    EXPECT_EQ(std::tuple(effects[1].unit, effects[1].changesQuality, effects[1].efficiency),
              std::tuple(stiffened, false, Efficiency{5}));
}

TEST_F(ChangeOfRules, ATypeInUseNeedsAReplacementAndOneOfItsArmIsSuggested) {
    campaign = emptyCampaign("napoleonic");
    const NodeId id = addUnit(campaign, "Blue", "A", {.type = "cuirassiers"});
    expectRefusal(Cause::TypeInUse, [&] { return changeRuleset(campaign, defaultRuleset()); });
    const auto lost = lostTypes(campaign, defaultRuleset(), {});
    ASSERT_EQ(lost.size(), 1U);
    EXPECT_THAT(lost[0].units, ElementsAre(id));
    EXPECT_EQ(lost[0].suggestion, "cavalry");
    must(changeRuleset(campaign, defaultRuleset(), {.types = {{"cuirassiers", "cavalry"}}}));
    EXPECT_EQ(campaign.roster.at(id).type, "cavalry");
}

TEST_F(ChangeOfRules, ASuggestionAllowsForAnotherDieAndMatchesTheDefaultTypes) {
    campaign = emptyCampaign("napoleonic");
    addUnit(campaign, "Blue", "A", {.type = "line infantry"});
    addUnit(campaign, "Blue", "B", {.type = "cuirassiers"});
    const auto lost = lostTypes(campaign, must(loadRuleset("colonial")), {});
    EXPECT_EQ(lost.at(0).suggestion, "regulars");
    EXPECT_EQ(lost.at(1).suggestion, "lancers");
}

TEST_F(ChangeOfRules, AFaultyRulesetIsRefused) {
    Ruleset rules = campaign.rules;
    rules.dice.faces = 1;
    expectRefusal(Cause::InvalidRuleset, [&] { return changeRuleset(campaign, rules); });
}

} // namespace
} // namespace muster::test
