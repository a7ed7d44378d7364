#include "core/campaign/battles/battle_end.h"

#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/battles/battle_falls.h"
#include "core/campaign/battles/battle_spending.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/battles/lost_efficiency.h"
#include "core/campaign/checks.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/rules/refusal.h"

#include <utility>

namespace muster {
namespace {

Status post(Campaign& campaign, const Battle& battle, const std::vector<BattleReturn>& returns, Date day) {
    const BattleHeading& heading = battle.heading;
    std::vector<Score> scores;
    std::vector<StrengthChange> losses;
    for (const BattleReturn& item : returns) {
        if (item.casualties < 0) {
            return refuse(Cause::CasualtiesOutOfRange, item.casualties);
        }
        if (item.score && campaign.uses(Feature::Quality)) {
            scores.push_back({.node = item.unit,
                              .date = day,
                              .battle = heading.id,
                              .points = *item.score,
                              .action = heading.name});
        }
        const StrengthChange like{.node = item.unit, .date = day, .battle = heading.id, .note = heading.name};
        std::ranges::move(lossEntries(campaign.rules, like, lossesOf(campaign.rules, item)),
                          std::back_inserter(losses));
    }
    MUSTER_TRY(replaceScores(campaign, {}, scores));
    MUSTER_TRY(replaceStrengthChanges(campaign, {}, losses));
    carryLostEfficiency(campaign, battle, day);
    return day == heading.date ? Status() : moveSpendingsOf(campaign, heading.id, day);
}

} // namespace

LossesByKind lossesOf(const Ruleset& rules, const BattleReturn& item) {
    LossesByKind losses;
    const auto take = [&](const std::string& kind) {
        if (const auto men = item.kinds.find(kind); men != item.kinds.end()) {
            losses.emplace(kind, std::min(men->second, item.casualties - totalOf(losses)));
        }
    };
    std::ranges::for_each(rules.lossKinds, take, &LossKind::name);
    take(otherLosses);
    losses.emplace(unsortedLosses, item.casualties - totalOf(losses));
    return losses;
}

std::vector<BattleReturn> proposeReturns(const Battle& battle) {
    std::unordered_map<NodeId, BattleReturn> deeds;
    for (const LogEntry& entry : battle.log) {
        if (entry.struck) {
            continue;
        }
        const EventKind kind = entry.event.kind;
        for (const Part& part : entry.event.parts) {
            BattleReturn& item = deeds[part.unit];
            for (const auto& [lossKind, men] : part.orders ? part.orders->kinds : LossesByKind()) {
                item.kinds[lossKind] += men;
            }
            item.fightsWon += part.verdict == Verdict::Won ? 1 : 0;
            item.fightsLost += part.verdict == Verdict::Lost ? 1 : 0;
            item.squaresFormed += part.verdict == Verdict::Passed && kind == EventKind::Square ? 1 : 0;
            item.rallies += part.verdict == Verdict::Passed && kind == EventKind::Rally ? 1 : 0;
            item.score = item.score.value_or(Points()) +
                         proposedScore(battle.heading.rules.battleScores, kind, part.verdict);
        }
    }
    const auto conditions = battle.conditions();
    std::vector<BattleReturn> returns;
    for (const Entrant* entrant : battle.entrants()) {
        const Condition& last = *conditions.at(entrant->unit);
        if (last.wasEngaged()) {
            BattleReturn& item = returns.emplace_back(deeds[entrant->unit]);
            item.unit = entrant->unit;
            item.casualties = last.casualties;
        }
    }
    return returns;
}

Status endBattle(Campaign& campaign, BattleId battle, const std::vector<BattleReturn>& returns,
                 std::optional<Date> day, const Ending& ending) {
    MUSTER_TRY(checkOpen(campaign, battle));
    const Battle& fought = *campaign.battles.find(battle);

    return atomically(campaign, [&](Campaign& draft) -> Status {
        if (draft.uses(Feature::Calendar)) {
            MUSTER_TRY(post(draft, fought, returns, day.value_or(fought.heading.date)));
        }
        // Casualties that the GM altered at the end are the battle's too, so that it shows what it posted.
        const auto conditions = fought.conditions();
        for (const BattleReturn& item : returns) {
            if (const auto last = conditions.find(item.unit);
                last != conditions.end() && last->second->casualties != item.casualties) {
                MUSTER_TRY(overrule(draft, battle, item.unit, {.casualties = item.casualties}, {}));
            }
        }
        draft.battles.edit(battle).heading.open = false;
        MUSTER_TRY(setEnding(draft, battle, ending));
        return draft.uses(Feature::Calendar) ? Status() : forgetSpendingsOf(draft, battle);
    });
}

Status setEnding(Campaign& campaign, BattleId battle, const Ending& ending) {
    const Battle* fought = campaign.battles.find(battle);
    if (fought == nullptr || fought->heading.open) {
        return fought == nullptr ? refuse(Cause::UnknownBattle)
                                 : refuse(Cause::BattleStillOpen, fought->heading.name);
    }
    if (ending.winner && std::ranges::count(fought->entrants(), *ending.winner, &Entrant::side) == 0) {
        const Node* side = campaign.roster.find(*ending.winner);
        return side != nullptr ? refuse(Cause::WinnerDidNotFight, side->name, fought->heading.name)
                               : refuse(Cause::UnknownNode);
    }
    campaign.battles.edit(battle).heading.ending = ending;
    return {};
}

Status discardBattle(Campaign& campaign, BattleId battle) {
    MUSTER_TRY(checkOpen(campaign, battle));
    MUSTER_TRY(forgetSpendingsOf(campaign, battle));
    const Battle forgotten = *campaign.battles.find(battle);
    campaign.battles.erase(battle);
    settleFalls(campaign, forgotten);
    return {};
}

Result<BattleId> playAgain(Campaign& campaign, BattleId battle, const std::string& name, Rematch rematch) {
    const Battle* played = campaign.battles.find(battle);
    if (played == nullptr) {
        return refuse(Cause::UnknownBattle);
    }
    return atomically(campaign, [&](Campaign& draft) -> Result<BattleId> {
        if (played->heading.open) {
            MUSTER_TRY(endBattle(draft, battle, proposeReturns(*played)));
            if (!draft.openBattles().empty()) {
                raiseTheFallenOf(draft, *played);
            }
        }
        BattlePlan plan = planOf(*played);
        plan.name = name;
        std::erase_if(plan.units, [&](NodeId unit) { return !checkFreeToFight(draft, unit, draft.today()); });
        if (rematch == Rematch::WholeGame && !played->heading.lineUpChosen) {
            std::ranges::copy(draft.roster.sides(), std::back_inserter(plan.units));
        }
        return plan.units.empty() ? refuse(Cause::EmptyLineUp) : startBattle(draft, plan);
    });
}

} // namespace muster
