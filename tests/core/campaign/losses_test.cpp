#include "core/campaign/battles/battle_correction.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/strength/strength.h"
#include "core/parsing/loss_text.h"
#include "core/parsing/roll_request.h"
#include "core/rules/refusal.h"
#include "core/rulesets/ruleset_toml.h"
#include "core/rulesets/rulesets.h"
#include "core/wording/explanations.h"
#include "core/wording/loss_words.h"
#include "tests/core/campaign/campaign_fixture.h"

namespace muster::test {
namespace {

class KindsOfLoss : public CampaignFixture {
protected:
    Status lose(NodeId id, int day, const QString& typed, IfItemised ifItemised = IfItemised::Refuse) {
        return setDayLosses(campaign, id, january(day), must(parseLosses(campaign.rules, typed)), ifItemised);
    }
    QString lost(NodeId id) const { return describeLosses(campaign.rules, lossesSoFar(campaign, id)); }
    void splitAsInExample23() {
        amendRules([](Ruleset& rules) {
            rules.lossKinds[0].split = rules.lossKinds[2].split = 20;
            rules.lossKinds[1].split = 60;
        });
    }

    NodeId rifles = addUnit(campaign, "Blue", "Rifles", {.strength = 300});
};

TEST_F(KindsOfLoss, NeitherReinforcementsNorACorrectionTakeAUnitPastTheLimitOnMen) {
    const StrengthChange like{.node = rifles, .date = january(15)};
    EXPECT_THAT(messageOf(asOutcome(recordReinforcement(campaign, like, maxMen - 299))),
                says("Rifles would have"));
    must(recordReinforcement(campaign, like, maxMen - 300));
    EXPECT_EQ(strengthOn(campaign, rifles, january(15)), maxMen);
    EXPECT_FALSE(alterNode(campaign, rifles, [](Node& unit) { unit.strength = 301; }));
}

TEST_F(KindsOfLoss, Example22TheMissingAndTheWoundedComeBackOnceTheirDaysAreClosed) {
    close(16);
    must(lose(rifles, 17, "10k 30w 9m"));
    EXPECT_EQ(describeDueBack(dueBackTo(campaign, rifles)), "4 on 18 Jan, 7 on 24 Jan and 8 on 16 Feb");
    for (const auto& [day, men, due] : {std::tuple("1862-01-17", 251, 19),
                                        {"1862-01-18", 255, 15},
                                        {"1862-01-23", 255, 15},
                                        {"1862-01-24", 262, 8},
                                        {"1862-02-15", 262, 8},
                                        {"1862-02-16", 270, 0}}) {
        EXPECT_EQ(standingOf(campaign, rifles, date(day)).strength, men) << day;
        must(runEvening(campaign, {date(day)}));
        EXPECT_EQ(of(rifles).strength, men) << day;
        EXPECT_EQ(of(rifles).dueBack, due) << day;
    }
    EXPECT_EQ(lost(rifles), "10 killed, 30 wounded, 9 missing");
}

TEST_F(KindsOfLoss, Example23SpareMenGoToTheLargestRemaindersAndOnATieToTheEarlierKind) {
    splitAsInExample23();
    must(lose(rifles, 14, "47"));
    EXPECT_EQ(lost(rifles), "10 killed, 28 wounded, 9 missing");
    for (Men men = 0; men < 300; ++men) {
        EXPECT_EQ(totalOf(splitOf(campaign.rules.lossKinds, men)), men);
    }
}

TEST_F(KindsOfLoss, ASplitIsMadeWhenALossIsEnteredAndIsReplacedAsOneLoss) {
    close(16);
    must(recordLoss(campaign, {.node = rifles, .date = january(15)}, 6));
    splitAsInExample23();
    const StrengthChange plain{.node = rifles, .date = january(17)};
    must(recordLoss(campaign, {.node = rifles, .date = january(17), .kind = "captured"}, 5));
    must(recordLoss(campaign, plain, 47));
    must(recordLoss(campaign, plain, 10));
    EXPECT_EQ(lost(rifles), "2 killed, 6 wounded, 2 missing, 5 captured, 6 other");
    must(recordLoss(campaign, plain, 0));
    EXPECT_EQ(lost(rifles), "5 captured, 6 other");
}

TEST_F(KindsOfLoss, ALossWithNoKindNeverComesBack) {
    must(lose(rifles, 17, "49"));
    must(runEvening(campaign, {date("1862-12-31")}));
    EXPECT_EQ(of(rifles).strength, 251);
}

TEST_F(KindsOfLoss, ACorrectedLossCorrectsItsReturns) {
    must(lose(rifles, 14, "20m"));
    close(20);
    must(lose(rifles, 14, "40m"));
    EXPECT_EQ(of(rifles).strength, 280);
}

TEST_F(KindsOfLoss, ADetachmentsMenComeBackToItsUnitAndNobodyToAUnitThatHasLeft) {
    const NodeId company = addDetachment(campaign, "Rifles", "Company A", 60);
    must(lose(company, 14, "20 missing, 40 wounded"));
    alter(rifles, [](Node& node) { node.leaves = january(21); });
    EXPECT_EQ(menIn(returnsOf(campaign, rifles)), 10);
    close(25);
    EXPECT_EQ(of(company).strength, 0);
    EXPECT_EQ(of(rifles).strength, 250);
}

TEST_F(KindsOfLoss, MenWhoCameBackCanBeLostAgainButNotBeforeTheirEvening) {
    must(lose(rifles, 14, "300m"));
    expectRefusal(Cause::LossesExceedStrength, [&] { return lose(rifles, 15, "1"); });
    must(lose(rifles, 16, "150"));
    Ruleset harsher = campaign.rules;
    harsher.lossKinds[2].returns.clear();
    expectRefusal(Cause::LossesExceedStrength, [&] { return changeRuleset(campaign, harsher); });
}

TEST_F(KindsOfLoss, ABareFigureNeverSilentlyReplacesKinds) {
    must(lose(rifles, 14, "10k 30w"));
    must(lose(rifles, 14, "40"));
    expectRefusal(Cause::ItemisedLosses, [&] { return lose(rifles, 14, "45"); });
    must(lose(rifles, 14, "45", IfItemised::AddDifference));
    EXPECT_EQ(lost(rifles), "10 killed, 30 wounded, 5 other");
    must(lose(rifles, 14, ""));
    EXPECT_EQ(of(rifles).strength, 300);
}

TEST_F(KindsOfLoss, AKindInUseCanBeRenamedButNotDropped) {
    must(lose(rifles, 14, "8w"));
    Ruleset rules = campaign.rules;
    rules.lossKinds[1].name = "hurt";
    expectRefusal(Cause::LossKindInUse, [&] { return changeRuleset(campaign, rules); });
    must(changeRuleset(campaign, rules, {.lossKinds = {{"wounded", "hurt"}}}));
    EXPECT_EQ(lost(rifles), "8 hurt");
    EXPECT_EQ(of(rifles).dueBack, 4);
}

TEST_F(KindsOfLoss, TheEveningAndTheRecordTellWhoCameBack) {
    must(lose(rifles, 14, "10k 9m"));
    close(14);
    EXPECT_EQ(menIn(must(runEvening(campaign)).returns), 4);
    const auto record = serviceRecordOf(campaign, rifles);
    ASSERT_EQ(record.size(), 2U);
    EXPECT_EQ(describeServiceDay(campaign, record[0], rifles), "10 killed, 9 missing");
    EXPECT_EQ(describeServiceDay(campaign, record[1], rifles), "4 came back (4 missing on 14 Jan)");
    EXPECT_EQ(record[1].strength, 285);
}

TEST_F(KindsOfLoss, ABattleKeepsItsKindsThroughACorrectionAndPostsThem) {
    const NodeId enemy = unit("Enemy", regular, "Grey");
    start();
    must(recordCasualties(campaign, battleId, enemy, 3));
    must(recordCasualties(campaign, battleId, rifles, 9, {{"missing", 9}}));
    must(recordCasualties(campaign, battleId, rifles, 2));
    const RollLine line = RollLineReader(campaign).read("b1 lost 10k 30 wounded wall g1 lost 1/2 6 1");
    ASSERT_FALSE(line.fault) << line.fault->message.toStdString();
    must(play(campaign, battleId, requestOf(line, campaign, battleId, HeldPositions::Count).request));
    must(strikeLine(campaign, battleId, 0));
    end();
    EXPECT_EQ(lost(rifles), "10 killed, 30 wounded, 9 missing, 2 other");
    EXPECT_EQ(lost(enemy), "1 killed, 2 wounded");
}

TEST_F(KindsOfLoss, TypedLossesAreReadInEachUsualFormAndNeverGuessed) {
    const Ruleset& rules = campaign.rules;
    for (const char* typed :
         {"10k 30w 9m", "10K30W9M", "10 killed, 30 wounded, 9 missing", "10/30/9", "9m + 30w + 10k"}) {
        EXPECT_EQ(abbreviateLosses(rules, must(parseLosses(rules, typed))), "10k 30w 9m") << typed;
    }
    EXPECT_EQ(totalOf(must(parseLosses(rules, "1,200k,5w"))), 1205);
    for (const char* typed : {"10x", "k", "49 10k", "10k 5", "-5k", "1.5k", "3k 4k", "1/2/3/4/5/6", "-4"}) {
        EXPECT_FALSE(parseLosses(rules, typed)) << typed;
    }
}

TEST(LossKindsInRulesets, AFormat1RulesetGetsTheDefaultsAndOthersSurviveSaving) {
    EXPECT_EQ(must(parseRuleset("format = 1", defaultRuleset())).lossKinds, defaultRuleset().lossKinds);
    Ruleset rules = defaultRuleset();
    for (const auto& kinds :
         {std::vector<LossKind>{{"slain", {}, 40}, {"fled", {{10, 0}, {90, 2}}, 60}}, {}}) {
        rules.lossKinds = kinds;
        EXPECT_EQ(must(parseRuleset(writeRuleset(rules))), rules);
    }
}

TEST(LossKindsInRulesets, AFaultNamesItsLine) {
    const auto refusal = [](const QString& keys) {
        return messageOf(parseRuleset("format = 2\n[[loss_kind]]\n" + keys, defaultRuleset()));
    };
    EXPECT_THAT(refusal("name = 'other'"), says("line 3: The name of kind of loss 1"));
    EXPECT_THAT(refusal("name = 'sick'\nsplit = 90"), says("line 4: The split"));
    EXPECT_THAT(refusal("name = 'sick'\nreturns = [{share = 60, days = 1}, {share = 60, days = 2}]"),
                says("line 4: The shares of the sick"));
}

} // namespace
} // namespace muster::test
