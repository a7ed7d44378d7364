#include "core/campaign/battles/battle_correction.h"
#include "core/campaign/battles/battle_spending.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/consistency.h"
#include "core/fields/column_edits.h"
#include "core/rules/refusal.h"
#include "core/wording/log_lines.h"
#include "tests/core/campaign/campaign_fixture.h"

namespace muster::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Restating : public CampaignFixture {
protected:
    Restating() {
        campaign = emptyCampaign("napoleonic");
        line = addUnit(campaign, "Blue", "Line");
        guard = addUnit(campaign, "Blue", "Guard", {.type = "guard infantry"});
        landwehr = addUnit(campaign, "Grey", "Landwehr", {.type = "landwehr"});
        horse = addUnit(campaign, "Grey", "Horse", {.type = "cuirassiers"});
        shot = must(addOwnColumn(campaign, {.name = "Shot", .kind = ColumnKind::Counter, .full = 6}));
    }

    std::int64_t left(NodeId unit) const {
        return counterOf(campaign, unit, *campaign.records<OwnColumn>().find(shot))->left;
    }
    QStringList outcomesFor(Audience audience) const {
        QStringList lines;
        for (const LineView& view : viewBattle(campaign, battle(), audience).log) {
            lines << describeOutcome(view);
        }
        return lines;
    }
    Audience sideOf(NodeId unit) const { return Audience::ofSide(campaign.roster.sideOf(unit).id); }

    NodeId line{};
    NodeId guard{};
    NodeId landwehr{};
    NodeId horse{};
    ColumnId shot{};
};

TEST_F(Restating, U15ACorrectedRulingGivesTheBattleThatWasRuledRightlyFromTheStart) {
    start();
    const Campaign begun = campaign;
    const Statement right{guard, {.efficiency = Efficiency{1}}, "Shaken"};
    must(overrule(campaign, battleId, guard, right.ruling, right.reason));
    fight(guard, 3, landwehr, 3);
    const std::vector<LogEntry> rightly = battle().log;

    campaign = begun;
    must(overrule(campaign, battleId, line, {.efficiency = Efficiency{2}}, "Tired"));
    fight(guard, 3, landwehr, 3);
    expectRefusal(Cause::LineHasNoRoll, [&] { return correctLine(campaign, battleId, 0, {}); });
    EXPECT_EQ(must(restateLine(campaign, battleId, 0, right)).changed.size(), 1U);
    EXPECT_TRUE(battle().log == rightly);
}

TEST_F(Restating, U15ACorrectedArrivalBringsInTheOtherUnitAndStrikesWhatTheFirstDid) {
    battleId = must(startBattle(campaign, {.name = "Ford", .units = {line, landwehr}}));
    must(endMove(campaign, battleId));
    must(bringIn(campaign, battleId, {guard}));
    fight(guard, 3, landwehr, 3);
    expectRefusal(Cause::InAnotherBattle, [&] { return restateLine(campaign, battleId, 1, {line}); });
    must(restateLine(campaign, battleId, 1, {horse}));
    EXPECT_EQ(battle().lineUp.find(guard), nullptr);
    EXPECT_EQ(outcomesFor(Audience::gameMaster()).at(1), "Horse arrives.");
    EXPECT_TRUE(battle().log.at(2).struck);
    EXPECT_TRUE(isWellFormed(campaign));
}

TEST_F(Restating, K2WhatIsSpentIsInTheLogOfThoseWhoMayKnowTheCounterAndIsNeverPublished) {
    start();
    must(overrule(campaign, battleId, line, {.revealed = true}, {}));
    must(spendInBattle(campaign, battleId, line, shot, 2));
    must(spendInBattle(campaign, battleId, line, shot, -1));
    EXPECT_THAT(outcomesFor(sideOf(line)),
                ElementsAre("Line is revealed.", "Line spends 2 of “Shot”.", "Line gets back 1 of “Shot”."));
    EXPECT_THAT(outcomesFor(sideOf(horse)), IsEmpty());
    campaign.battles.edit(battleId).heading.ending.published = true;
    EXPECT_THAT(outcomesFor(Audience::table()), ElementsAre("Line is revealed."));
    campaign.records<OwnColumn>().edit(shot).gmOnly = true;
    EXPECT_THAT(outcomesFor(sideOf(line)), ElementsAre("Line is revealed."));
}

TEST_F(Restating, U15CorrectingOrStrikingASpendingMendsTheCounter) {
    start();
    must(spendInBattle(campaign, battleId, line, shot, 2));
    must(spendInBattle(campaign, battleId, line, shot, 1));
    expectRefusal(Cause::CounterOverspent,
                  [&] { return restateLine(campaign, battleId, 0, {.unit = line, .spent = 6}); });
    must(restateLine(campaign, battleId, 0, {.unit = guard, .spent = 4}));
    EXPECT_EQ(left(line), 5);
    EXPECT_EQ(left(guard), 2);
    must(strikeLine(campaign, battleId, 1));
    EXPECT_EQ(left(line), 6);
    EXPECT_EQ(left(guard), 2);
}

TEST_F(Restating, ASpendingOfARemovedCounterIsNotTakenForTheNextColumns) {
    start();
    must(spendInBattle(campaign, battleId, line, shot, 2));
    must(removeOwnColumn(campaign, shot));
    shot = must(addOwnColumn(campaign, {.name = "Bread", .kind = ColumnKind::Counter, .full = 3}));
    must(spendInBattle(campaign, battleId, line, shot, 3));
    EXPECT_EQ(outcomesFor(Audience::gameMaster()).first(), "Line spends 2 of “Shot”.");
    must(strikeLine(campaign, battleId, 0));
    EXPECT_EQ(left(line), 0);
}

} // namespace
} // namespace muster::test
