#include "core/campaign/battles/lost_efficiency.h"
#include "core/rules/refusal.h"
#include "core/views/battle_view.h"
#include "tests/core/campaign/campaign_fixture.h"

namespace muster::test {
namespace {

using testing::ElementsAre;

class Battles : public CampaignFixture {
protected:
    NodeId blue = unit("Blue One");
    NodeId grey = unit("Grey One", regular, "Grey");
};

TEST_F(Battles, B1TheNapoleonicTypesHaveTheirAuthorsFigures) {
    campaign = emptyCampaign("napoleonic");
    EXPECT_EQ(campaign.rules.defaultType, "line infantry");
    for (const auto& [type, ue] : std::map<std::string, int>{{"landwehr", 2},
                                                             {"militia", 2},
                                                             {"line infantry", 3},
                                                             {"fusiliers", 3},
                                                             {"grenadiers", 4},
                                                             {"light infantry", 4},
                                                             {"riflemen", 5},
                                                             {"guard jägers", 5},
                                                             {"guard infantry", 6},
                                                             {"guard cavalry", 6},
                                                             {"light cavalry", 3},
                                                             {"heavy cavalry", 4},
                                                             {"cuirassiers", 5}}) {
        const int bonus = type == "line infantry" || type == "fusiliers" ? 1 : 0;
        EXPECT_EQ(of(addUnit(campaign, "Blue", "A", {.type = type})).efficiency.value, ue) << type;
        EXPECT_EQ(of(addUnit(campaign, "Blue", "A", {.type = type, .eliteCompanies = true})).efficiency.value,
                  ue + bonus)
            << type;
    }
}

TEST_F(Battles, B1APlainTypeTakesItsUeFromItsQualityUnlessTheGameMasterSetOne) {
    std::vector<int> figures;
    figures.reserve(campaign.rules.levels.size());
    for (const QualityLevel& level : campaign.rules.levels) {
        figures.push_back(level.efficiency.value);
    }
    EXPECT_THAT(figures, ElementsAre(2, 2, 2, 3, 4, 5, 6));
    alter(grey, [](Node& node) { node.efficiency = Efficiency{1}; });
    score(campaign, "Blue One", january(14), "35");
    score(campaign, "Grey One", january(14), "35");
    close(14);
    EXPECT_EQ(of(blue).efficiency, Efficiency{5});
    EXPECT_EQ(of(grey).efficiency, Efficiency{1});
}

TEST_F(Battles, B1PromotionsRaiseATypesFigureOnlyIfAskedAndUpToTheTopFace) {
    campaign = emptyCampaign("napoleonic");
    const NodeId militia = addUnit(campaign, "Blue", "Militia", {.quality = 0, .type = "militia"});
    const NodeId rifles = addUnit(campaign, "Blue", "Rifles", {.quality = 0, .type = "riflemen"});
    score(campaign, "Militia", january(14), "50");
    score(campaign, "Rifles", january(14), "50");
    close(14);
    EXPECT_EQ(of(militia).efficiency, Efficiency{2});
    amendRules([](Ruleset& rules) { rules.promotionsPerEfficiency = 2; });
    EXPECT_EQ(of(militia).efficiency, Efficiency{4});
    EXPECT_EQ(of(rifles).efficiency, Efficiency{6});
}

TEST_F(Battles, B2NoLaterCorrectionOrChangeOfRulesReachesABattle) {
    close(14);
    start();
    score(campaign, "Blue One", january(14), "50");
    alter(blue, [](Node& node) { node.strength = 900; });
    amendRules([](Ruleset& rules) { rules.loserLoses = 2; });
    fight(blue, 1, grey, 6);
    EXPECT_EQ(condition(blue).efficiency, Efficiency{2});
    EXPECT_EQ(condition(blue).strength, 500);
}

TEST_F(Battles, B2ALateArrivalIsRatedByTheBattlesOwnRules) {
    start("The Ford", {blue});
    Ruleset rules = campaign.rules;
    rules.levels[3].efficiency = {9};
    rules.levels.insert(rules.levels.begin() + 2, {"Drilled", points("5"), {2}});
    must(changeRuleset(campaign, rules, {.qualities = {{regular, good}}}));
    must(bringIn(campaign, battleId, {grey}));
    EXPECT_EQ(condition(grey).efficiency, Efficiency{3});
    EXPECT_EQ(battle().lineUp.find(grey)->quality, regular);
}

TEST_F(Battles, B2AFirstRollStartsABattleOfItsOwnUnitsAndLaterRollsBringOthersIn) {
    battleId = must(battleFor(campaign, {}, {blue}, "Skirmish"));
    EXPECT_EQ(battle().entrants().size(), 1U);
    check(blue, 1);
    EXPECT_EQ(must(battleFor(campaign, {}, {grey}, "Skirmish")), battleId);
    EXPECT_EQ(battle().log.back().event.kind, EventKind::Arrival);
}

TEST_F(Battles, B2AUnitIsInOneOpenBattleAtMost) {
    const NodeId free = unit("Free");
    const BattleId north = start("North", {blue});
    expectRefusal(Cause::InAnotherBattle,
                  [&] { return startBattle(campaign, {.name = "South", .units = {blue}}); });
    expectRefusal(Cause::BattleNameTaken, [&] { return startBattle(campaign, {.name = "NORTH"}); });
    start("South", {grey});
    EXPECT_EQ(must(battleFor(campaign, {}, {blue}, "New")), north);
    expectRefusal(Cause::InAnotherBattle, [&] { return battleFor(campaign, {}, {blue, grey}, "New"); });
    expectRefusal(Cause::SeveralOpenBattles, [&] { return battleFor(campaign, {}, {free}, "New"); });
}

TEST_F(Battles, AFormationStandsForItsUnitsThatArePresent) {
    const NodeId late = unit("Late");
    alter(late, [](Node& node) { node.joins = january(20); });
    addDetachment(campaign, "Blue One", "Party", 100);
    start("The Ford", {idOf(campaign, "Blue")});
    EXPECT_EQ(battle().entrants().size(), 1U);
    EXPECT_EQ(condition(blue).strength, 500);
    expectRefusal(Cause::NotPresent, [&] { return bringIn(campaign, battleId, {grey, late}); });
}

TEST_F(Battles, ADetachmentInTheLineUpHasItsOwnUeAndItsUnitFieldsTheOtherMen) {
    const NodeId party = addDetachment(campaign, "Blue One", "Party", 100);
    start("The Ford", {party, blue, grey});
    fight(party, 1, grey, 6);
    must(recordCasualties(campaign, battleId, party, 30));
    EXPECT_EQ(condition(blue).strength, 400);
    EXPECT_EQ(condition(blue).efficiency, Efficiency{3});
    end();
    EXPECT_EQ(of(party).strength, 70);
    EXPECT_EQ(of(blue).strength, 470);
}

TEST_F(Battles, ADetachmentSentOutInMidBattleTakesItsMenFromItsUnit) {
    const NodeId party = addDetachment(campaign, "Blue One", "Party", 100);
    start();
    must(recordCasualties(campaign, battleId, blue, 450));
    must(bringIn(campaign, battleId, {party}));
    EXPECT_EQ(condition(party).strength, 50);
    EXPECT_EQ(condition(blue).strength, 0);
}

TEST_F(Battles, TheMenOfADeletedDetachmentReturnToItsUnitInTheLineUp) {
    const NodeId first = addDetachment(campaign, "Blue One", "First", 100);
    const NodeId second = addDetachment(campaign, "Blue One", "Second", 50);
    start("The Ford", {blue, first, second});
    must(deleteNodes(campaign, {first}));
    EXPECT_EQ(condition(blue).strength, 450);
    check(blue, 1);
    expectRefusal(Cause::FoughtInOpenBattle, [&] { return deleteNodes(campaign, {second}); });
}

TEST_F(Battles, AFinishedBattleOutlivesItsUnitsAndFollowsTheirNamesAndNumbers) {
    start();
    fight(blue, 6, grey, 1);
    expectRefusal(Cause::FoughtInOpenBattle, [&] { return deleteNodes(campaign, {grey}); });
    end();
    must(deleteNodes(campaign, {grey}));
    alter(blue, [](Node& node) { node.name = "Renamed"; });
    alter(idOf(campaign, "Blue"), [](Node& side) { side.prefix = "US"; });
    const BattleView view = viewBattle(campaign, battle(), Audience::table());
    EXPECT_EQ(view.units.at(0).number + ' ' + view.units.at(0).name, "US1 Renamed");
    EXPECT_EQ(view.log.at(0).parts.at(1).number + ' ' + view.log.at(0).parts.at(1).name, "G1 Grey One");
}

TEST_F(Battles, NextMoveKnowsWhoOwesARallyAndAppliesTheLoss) {
    const NodeId other = unit("Blue Two");
    start();
    fight(other, 1, grey, 6);
    fight(blue, 1, grey, 6);
    EXPECT_THAT(battle().owingRally(), ElementsAre(blue, other));
    check(blue, 6, EventKind::Rally);
    must(rollOwedRallies(campaign, battleId));
    EXPECT_TRUE(battle().owingRally().empty());
    must(endMove(campaign, battleId));
    must(endMove(campaign, battleId));
    EXPECT_EQ(battle().move(), 3);
    EXPECT_EQ(condition(blue).efficiency, Efficiency{1});
}

TEST_F(Battles, AUnitWithAllItsMenDetachedDoesNotHoldUpTheRallies) {
    const NodeId party = addDetachment(campaign, "Blue One", "Party", 500);
    start();
    fight(blue, 1, grey, 6);
    must(bringIn(campaign, battleId, {party}));
    EXPECT_EQ(messageOf(rollOwedRallies(campaign, battleId)), "succeeded");
}

TEST_F(Battles, TakingARollBackAndRollingAgainGivesTheSameDie) {
    const auto firstRoll = [&](Campaign copy) {
        const BattleId id = must(battleFor(copy, {}, {blue, grey}, "Skirmish"));
        must(roll(copy, id, {EventKind::Melee, {{blue}}, {{grey}}}));
        EXPECT_EQ(copy.battles.find(id)->dice().position(), 2);
        return copy;
    };
    Campaign rolled = firstRoll(campaign);
    const Campaign once = rolled;
    applyChange(rolled, difference(campaign, rolled).reversed());
    EXPECT_TRUE(firstRoll(rolled) == once);
}

TEST_F(Battles, ABadRollIsRefusedAndChangesNothing) {
    const NodeId friendly = unit("Blue Two");
    const NodeId riders = addUnit(campaign, "Blue", "Riders", {.type = "cavalry"});
    const NodeId crushed = unit("Crushed");
    const NodeId square = unit("Square");
    start();
    const NodeId absent = unit("Absent");
    check(crushed, 6, EventKind::Square);
    check(square, 1, EventKind::Square);
    const auto refused = [&](Cause cause, const RollRequest& request) {
        expectRefusal(cause, [&] { return roll(campaign, battleId, request); });
        EXPECT_EQ(causeOf(forecastRoll(campaign, battleId, request)), cause);
    };
    refused(Cause::ImpossibleDie, {EventKind::Check, {{.unit = blue, .die = 7}}});
    refused(Cause::ImpossibleDie, {EventKind::Charge, {{riders}}, {{.unit = grey, .squareDie = 0}}});
    refused(Cause::UnknownSituation, {EventKind::Check, {{blue, {"fog"}}}});
    refused(Cause::CasualtiesAboveStrength,
            {EventKind::Melee, {{blue}}, {{.unit = grey, .casualties = 501}}});
    refused(Cause::NamedTwice, {EventKind::Firefight, {{blue}}, {{blue}}});
    refused(Cause::FightsOwnSide, {EventKind::Firefight, {{blue}}, {{grey}, {friendly}}});
    refused(Cause::NoOpponent, {EventKind::Firefight, {{blue}}});
    refused(Cause::OutOfBattle, {EventKind::Check, {{crushed}}});
    refused(Cause::OutOfBattle, {EventKind::Charge, {{grey}}, {{crushed}}});
    refused(Cause::OnlyInfantryFormsSquare, {EventKind::Square, {{riders}}});
    refused(Cause::AlreadyInSquare, {EventKind::Square, {{square}}});
    refused(Cause::NotRetreating, {EventKind::Rally, {{blue}}});
    refused(Cause::NotInBattle, {EventKind::Check, {{absent}}});
    refused(Cause::UnknownNode, {EventKind::Check, {{NodeId{99}}}});
    expectRefusal(Cause::CasualtiesAboveStrength,
                  [&] { return recordCasualties(campaign, battleId, blue, 501); });
    expectRefusal(Cause::CasualtiesOutOfRange,
                  [&] { return recordCasualties(campaign, battleId, blue, -1); });
    expectRefusal(Cause::EfficiencyOutOfRange,
                  [&] { return overrule(campaign, battleId, blue, {.efficiency = Efficiency{-1}}, {}); });
    end();
    refused(Cause::BattleEnded, {EventKind::Check, {{blue}}});
}

TEST_F(Battles, U14ARulingIsLoggedWithItsReasonUnlessItAltersNothing) {
    start();
    must(overrule(campaign, battleId, blue, {.state = UnitState::Steady}, "no change"));
    EXPECT_TRUE(battle().log.empty());
    must(overrule(campaign, battleId, blue, {.state = UnitState::Retreating}, "panic"));
    EXPECT_EQ(battle().log.at(0).reason, "panic");
    EXPECT_THAT(battle().owingRally(), ElementsAre(blue));
}

TEST_F(Battles, B3EndingPostsCasualtiesAndAScoreForEachUnitRevealedOrHit) {
    const NodeId shelled = unit("Shelled", green);
    const NodeId idle = unit("Idle", green);
    start();
    check(idle, 1);
    check(blue, 1, EventKind::Square);
    fight(blue, 6, grey, 1);
    check(grey, 1, EventKind::Rally);
    fight(blue, 2, grey, 3);
    must(recordCasualties(campaign, battleId, shelled, 40));
    end();
    EXPECT_EQ(dayScoreOf(campaign, blue, january(14))->raw, points("3"));
    EXPECT_EQ(dayScoreOf(campaign, grey, january(14))->raw, points("-0.5"));
    close(14);
    EXPECT_EQ(of(shelled).strength, 460);
    EXPECT_EQ(of(shelled).experience.quality, trained);
    EXPECT_EQ(of(idle).experience.quality, green);
}

TEST_F(Battles, B3BeingCrushedByAChargeIsAFightLost) {
    const NodeId riders = addUnit(campaign, "Blue", "Riders", {.type = "cavalry"});
    start();
    must(roll(campaign, battleId, {EventKind::Charge, {{riders}}, {{.unit = grey, .squareDie = 6}}}));
    const auto returns = proposeReturns(battle());
    EXPECT_EQ(returns.at(0).score, points("2"));
    EXPECT_EQ(returns.at(1).score, points("-1"));
}

TEST_F(Battles, B3ABattlePostsOnItsOwnDateUnlessTheGameMasterPicksAnother) {
    start();
    fight(blue, 6, grey, 1);
    close(15);
    auto returns = proposeReturns(battle());
    returns.at(0).score = points("10");
    Campaign later = campaign;
    must(endBattle(later, battleId, returns, january(16)));
    EXPECT_EQ(standingOf(later, blue).pending, points("10"));
    must(endBattle(campaign, battleId, returns));
    EXPECT_EQ(of(blue).experience.quality, good);
}

TEST_F(Battles, B3TwoBattlesOfOneNameOnOneDayBothCount) {
    for (int round = 0; round < 2; ++round) {
        start();
        fight(blue, 6, grey, 1);
        end();
    }
    EXPECT_EQ(of(blue).pending, points("4"));
}

TEST_F(Battles, B3ReturnsThatCannotBePostedLeaveTheBattleOpen) {
    start();
    expectRefusal(Cause::LossesExceedStrength, [&] {
        return endBattle(campaign, battleId, {{.unit = blue, .casualties = 501, .score = points("1")}});
    });
}

TEST_F(Battles, B3DiscardingPostsNothing) {
    const Standing before = of(grey);
    start();
    fight(blue, 6, grey, 1);
    must(recordCasualties(campaign, battleId, grey, 40));
    must(discardBattle(campaign, battleId));
    EXPECT_EQ(of(grey), before);
    EXPECT_TRUE(campaign.allBattles().empty());
}

TEST_F(Battles, B3LostUeComesBackAsTheRulesetSays) {
    const Campaign fresh = campaign;
    for (const auto& [recovery, afterBattle, nextDay] :
         {std::tuple(Recovery::Day, 2, 3), std::tuple(Recovery::Battle, 3, 3),
          std::tuple(Recovery::Manual, 2, 2)}) {
        campaign = fresh;
        campaign.rules.recovery = recovery;
        start();
        fight(blue, 6, grey, 1);
        end();
        start("Again");
        EXPECT_EQ(condition(grey).efficiency.value, afterBattle);
        end();
        close(14);
        EXPECT_EQ(of(grey).efficiency.value, nextDay);
        must(restoreEfficiency(campaign, {idOf(campaign, "Grey")}));
        EXPECT_EQ(of(grey).efficiency, Efficiency{3});
    }
}

TEST_F(Battles, B3UeThatIsStillLostFollowsAChangeOfTheRecoveryRule) {
    campaign.rules.recovery = Recovery::Manual;
    start();
    fight(blue, 6, grey, 1);
    end();
    amendRules([](Ruleset& rules) { rules.recovery = Recovery::Day; });
    EXPECT_EQ(of(grey).efficiency, Efficiency{2});
    close(14);
    amendRules([](Ruleset& rules) { rules.recovery = Recovery::Manual; });
    EXPECT_EQ(of(grey).efficiency, Efficiency{3});
}

TEST_F(Battles, U8SendingOffEliteCompaniesIsNoLossOfUe) {
    campaign = emptyCampaign("napoleonic");
    const NodeId line = addUnit(campaign, "Blue", "Line", {.eliteCompanies = true});
    start();
    must(overrule(campaign, battleId, line, {.eliteCompanies = false}, {}));
    EXPECT_EQ(condition(line).efficiency, Efficiency{3});
    end();
    EXPECT_EQ(of(line).efficiency, Efficiency{4});
}

TEST_F(Battles, ASingleGamePostsNothingAndCanBePlayedAgainFresh) {
    campaign.settings.singleGame = true;
    start();
    const Condition fresh = condition(grey);
    fight(blue, 6, grey, 1);
    must(recordCasualties(campaign, battleId, grey, 500));
    battleId = must(playAgain(campaign, battleId, "Return match"));
    EXPECT_EQ(condition(grey), fresh);
    EXPECT_EQ(campaign.openBattles().size(), 1U);
}

} // namespace
} // namespace muster::test
