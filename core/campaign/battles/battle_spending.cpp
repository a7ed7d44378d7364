#include "core/campaign/battles/battle_spending.h"

#include "core/campaign/battles/line_up.h"
#include "core/campaign/checks.h"
#include "core/campaign/columns/counters.h"
#include "core/rules/refusal.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace muster {
namespace {

Spending spendingIn(const BattleHeading& battle, NodeId troops, Date date, ColumnId column,
                    std::int64_t spent) {
    return {.node = troops,
            .date = date,
            .column = column,
            .battle = battle.id,
            .spent = spent,
            .action = battle.name};
}

/// The troops themselves if they are in the line-up, or else whatever part of their unit is.
std::optional<NodeId> fieldedPartOf(const Roster& roster, const Battle& battle, NodeId troops) {
    std::vector<NodeId> parts = roster.subtree(roster.unitOf(troops).id);
    parts.insert(parts.begin(), troops);
    const auto fielded =
        std::ranges::find_if(parts, [&](NodeId id) { return battle.lineUp.find(id) != nullptr; });
    return fielded != parts.end() ? std::optional(*fielded) : std::nullopt;
}

std::vector<Spending> spendingsOf(const Campaign& campaign, BattleId battle) {
    std::vector<Spending> entries = campaign.records<Spending>().all();
    std::erase_if(entries, [&](const Spending& entry) { return entry.battle != battle; });
    return entries;
}

} // namespace

Status spendInBattle(Campaign& campaign, BattleId battle, NodeId troops, ColumnId column,
                     std::int64_t spent) {
    MUSTER_TRY(checkOpen(campaign, battle));
    const Battle& fought = *campaign.battles.find(battle);
    const Date day = fought.heading.date;
    return atomically(campaign, [&](Campaign& draft) -> Status {
        MUSTER_TRY(spend(draft, spendingIn(fought.heading, troops, day, column, spent)));
        const std::optional<NodeId> fielded = fieldedPartOf(draft.roster, fought, troops);
        MUSTER_TRY(fielded || spent == 0 ? Status() : drawIn(draft, battle, {troops}));
        return logOutlay(draft, battle, fielded.value_or(troops),
                         {column, draft.records<OwnColumn>().find(column)->name, day, spent});
    });
}

Status logOutlay(Campaign& campaign, BattleId battle, NodeId troops, const Outlay& outlay) {
    if (outlay.amount == 0) {
        return {};
    }
    MUSTER_TRY(checkTroops(campaign, troops));
    Battle& edited = campaign.battles.edit(battle);
    if (edited.lineUp.find(troops) == nullptr) {
        return refuse(Cause::NotInBattle, campaign.roster.at(troops).name, edited.heading.name);
    }
    const Condition now = edited.conditionOf(troops);
    edited.record({EventKind::Spending, {{.unit = troops, .before = now, .after = now, .outlay = outlay}}},
                  edited.dice().position());
    return {};
}

Status settleOutlays(Campaign& campaign, const Battle& old) {
    struct Totals {
        std::int64_t was = 0;
        std::int64_t now = 0;
    };
    std::map<std::tuple<NodeId, Date, ColumnId>, Totals> logged;
    const auto addUp = [&](const Battle& battle, std::int64_t Totals::*total) {
        for (const LogEntry& line : battle.log) {
            if (line.event.kind == EventKind::Spending && !line.struck) {
                if (const Part& part = line.event.parts.front(); part.outlay->counter) {
                    const NodeId unit = campaign.roster.unitOf(part.unit).id;
                    logged[{unit, part.outlay->date, *part.outlay->counter}].*total += part.outlay->amount;
                }
            }
        }
    };
    addUp(old, &Totals::was);
    addUp(*campaign.battles.find(old.heading.id), &Totals::now);
    std::vector<Spending> settled;
    for (const auto& [key, totals] : logged) {
        const auto [unit, date, column] = key;
        Spending entry = spendingIn(old.heading, unit, date, column, totals.now - totals.was);
        const Spending* kept = campaign.records<Spending>().find(entry);
        // A day's figure that the GM has since typed over is his last word.
        if (entry.spent != 0 && (kept != nullptr || totals.was == 0)) {
            entry.spent += kept != nullptr ? kept->spent : 0;
            settled.push_back(std::move(entry));
        }
    }
    return replaceSpendings(campaign, {}, settled);
}

Status moveSpendingsOf(Campaign& campaign, BattleId battle, Date day) {
    const std::vector<Spending> gone = spendingsOf(campaign, battle);
    std::vector<Spending> moved = gone;
    for (Spending& entry : moved) {
        entry.date = day;
    }
    return replaceSpendings(campaign, gone, moved);
}

Status forgetSpendingsOf(Campaign& campaign, BattleId battle) {
    return replaceSpendings(campaign, spendingsOf(campaign, battle), {});
}

void forgetCounterInLogs(Campaign& campaign, ColumnId column) {
    const Campaign before = campaign;
    for (const Battle* battle : before.allBattles()) {
        for (const LogEntry& line : battle->log) {
            if (line.event.kind == EventKind::Spending &&
                line.event.parts.front().outlay->counter == column) {
                campaign.battles.edit(line.battle)
                    .log[line.index]
                    .event.parts.front()
                    .outlay->counter.reset();
            }
        }
    }
}

} // namespace muster
