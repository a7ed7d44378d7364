#pragma once

#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/battles/battle_end.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/campaign_edits.h"
#include "core/campaign/evening.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/scores/score_edits.h"
#include "tests/support/campaigns.h"

namespace muster::test {

inline constexpr Quality green{0};
inline constexpr Quality trained{1};
inline constexpr Quality fair{2};
inline constexpr Quality regular{3};
inline constexpr Quality good{4};
inline constexpr Quality veteran{5};
inline constexpr Quality elite{6};

class CampaignFixture : public testing::Test {
protected:
    NodeId unit(const QString& name, Quality quality = regular, const QString& side = "Blue") {
        return addUnit(campaign, side, name, {.quality = quality.level});
    }
    void close(int day) { must(runEvening(campaign, {january(day)})); }
    Standing of(NodeId id) const { return standingOf(campaign, id); }

    template <class Alter>
    void alter(NodeId id, Alter change) {
        must(alterNode(campaign, id, change));
    }
    template <class Alter>
    void amendRules(Alter change) {
        Ruleset rules = campaign.rules;
        change(rules);
        must(changeRuleset(campaign, rules));
    }

    /// Expects the edit to be refused for this cause, and to leave the campaign as it was.
    template <class Edit>
    void expectRefusal(Cause cause, Edit edit) {
        const Campaign before = campaign;
        const auto outcome = edit();
        EXPECT_EQ(causeOf(outcome), cause) << messageOf(outcome).toStdString();
        EXPECT_FALSE(messageOf(outcome).contains('%')) << messageOf(outcome).toStdString();
        EXPECT_TRUE(campaign == before) << messageOf(outcome).toStdString();
    }

    BattleId start(const std::string& name = "The Ford", std::vector<NodeId> units = {}) {
        return battleId = must(startBattle(campaign, {.name = name, .units = std::move(units)}));
    }
    const Battle& battle() const { return *campaign.battles.find(battleId); }
    const Condition& condition(NodeId id) const { return battle().conditionOf(id); }
    void check(NodeId id, int die, EventKind kind = EventKind::Check) {
        must(roll(campaign, battleId, {kind, {{.unit = id, .die = die}}}));
    }
    void fight(NodeId first, int firstDie, NodeId second, int secondDie,
               EventKind kind = EventKind::Firefight) {
        must(roll(campaign, battleId,
                  {kind, {{.unit = first, .die = firstDie}}, {{.unit = second, .die = secondDie}}}));
    }
    void end() { must(endBattle(campaign, battleId, proposeReturns(battle()))); }

    Campaign campaign = emptyCampaign();
    BattleId battleId{};
};

} // namespace muster::test
