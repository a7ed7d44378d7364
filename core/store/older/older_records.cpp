#include "core/store/older/older_records.h"

#include "core/campaign/change.h"
#include "core/campaign/consistency.h"
#include "core/campaign/strength/strength.h"
#include "core/store/older/format1_log.h"
#include "core/store/rows.h"
#include "core/store/tables.h"

#include <algorithm>

namespace muster {

namespace {

bool isNamedIn(const LogEntry& line, NodeId unit) {
    return !line.struck && std::ranges::count(line.event.parts, unit, &Part::unit) > 0;
}

/// An entrant had only the men that it started with: a unit's lacked those of the detachments that entered
/// before it, and a late detachment's were cut down to what its unit had left.
std::optional<Men> menTakenOf(const Campaign& campaign, const Battle& battle, const Entrant& entrant) {
    std::optional<Men> men = entrant.start.strength;
    if (!men || !battle.heading.open) {
        return men;
    }
    const auto splitOf = [&](NodeId detachment) {
        return std::ranges::find_if(battle.log, [&](const LogEntry& line) {
            return line.event.kind == EventKind::Arrival && line.event.parts.size() > 1 &&
                   isNamedIn(line, detachment) && line.event.parts.front().unit == detachment;
        });
    };
    for (const NodeId detachment : campaign.roster.children(entrant.unit)) {
        if (const Battle* away = campaign.openBattleOf(detachment);
            away != nullptr && splitOf(detachment) == battle.log.end()) {
            *men += away->lineUp.find(detachment)->start.strength.value_or(0);
        }
    }
    const auto split = splitOf(entrant.unit);
    const bool wasCutDown = split != battle.log.end() && split->event.parts.back().after.strength == 0;
    return wasCutDown ? std::max(men, campaign.roster.at(entrant.unit).strength) : men;
}

void completeBattle(Campaign& campaign, const Battle& old) {
    Battle battle = old;
    inferWhatWasAsked(battle);
    old.lineUp.forEach([&](const Entrant& entrant) {
        const auto namesIt = [&](const LogEntry& line) {
            return line.event.kind != EventKind::Arrival && isNamedIn(line, entrant.unit);
        };
        Entrant& whole = battle.lineUp.edit(entrant.unit);
        whole.men = menTakenOf(campaign, old, entrant);
        whole.called = old.heading.lineUpChosen || std::ranges::none_of(old.log, namesIt);
    });
    campaign.battles.edit(old.heading.id) = std::move(battle);
}

/// A merger used to come before its day's losses. Those that the unit's own men cannot bear were the other's.
void shareLossesOfMergerDay(Campaign& campaign, const Merger& merger) {
    Ledger<StrengthChange>& ledger = campaign.records<StrengthChange>();
    const auto ofDay = ledger.between(merger.node, merger.date, merger.date);
    std::vector<StrengthChange> losses(ofDay.begin(), ofDay.end());
    std::erase_if(losses, [](const StrengthChange& change) { return change.men > 0; });
    for (const StrengthChange& loss : losses) {
        ledger.erase(loss);
    }
    for (StrengthChange loss : losses) {
        const Men lost = -loss.men;
        const Men others =
            std::min(lost - strengthInBattle(campaign, merger.node, merger.date).value_or(lost),
                     strengthInBattle(campaign, merger.absorbed, merger.date).value_or(0));
        loss.men += std::max<Men>(0, others);
        if (loss.men < 0) {
            ledger.put(loss);
        }
        if (others > 0) {
            loss.node = merger.absorbed;
            loss.men = -others;
            ledger.add(loss);
        }
    }
}

} // namespace

Campaign completedFromOlder(const Campaign& older) {
    Campaign campaign = older;
    for (const Battle* battle : older.allBattles()) {
        completeBattle(campaign, *battle);
    }
    for (const Merger& merger : older.records<Merger>().all()) {
        shareLossesOfMergerDay(campaign, merger);
    }
    return campaign;
}

Outcome<> completeOlderRecords(Database& database) {
    Change all;
    Outcome<> read;
    all.after.forEachKind([&]<class Record>(std::vector<Record>& records) {
        if (read && !std::is_same_v<Record, Score>) {
            read = readRecords(database, records, [](const Row&) {});
        }
    });
    MUSTER_TRY(read);
    Campaign before;
    applyChange(before, all);
    return isWellFormed(before) ? writeChange(database, difference(before, completedFromOlder(before)))
                                : Outcome<>();
}

} // namespace muster
