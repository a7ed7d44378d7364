#include "core/campaign/change.h"

namespace muster {
namespace {

template <class Record>
void compareOne(Change& change, const Record* before, const Record* after) {
    if (before != nullptr && after != nullptr && *before == *after) {
        return;
    }
    if (before != nullptr) {
        change.before.of<Record>().push_back(*before);
    }
    if (after != nullptr) {
        change.after.of<Record>().push_back(*after);
    }
}

template <class Id, class Record>
void compareHolders(Change& change, const Table<Id, Record>& before, const Table<Id, Record>& after) {
    Table<Id, Record>::forEachDifference(
        before, after, [&](const Record* old, const Record* now) { compareOne(change, old, now); });
}

template <class Record, class Precedes>
void compareSorted(Change& change, const std::vector<Record>& before, const std::vector<Record>& after,
                   Precedes precedes) {
    auto old = before.begin();
    auto now = after.begin();
    while (old != before.end() || now != after.end()) {
        if (old != before.end() && now != after.end() && *old == *now) {
            ++old;
            ++now;
        } else if (now == after.end() || (old != before.end() && !precedes(*now, *old))) {
            change.before.of<Record>().push_back(*old++);
        } else {
            change.after.of<Record>().push_back(*now++);
        }
    }
}

template <class Entry>
void compareHolders(Change& change, const Ledger<Entry>& before, const Ledger<Entry>& after) {
    using Entries = std::vector<Entry>;
    const Entries none;
    Table<typename Ledger<Entry>::Owner, Entries>::forEachDifference(
        before.table(), after.table(), [&](const Entries* old, const Entries* now) {
            compareSorted(change, old != nullptr ? *old : none, now != nullptr ? *now : none,
                          Ledger<Entry>::precedes);
        });
}

void compareBattles(Change& change, const Battle* before, const Battle* after) {
    const Battle none;
    const Battle& old = before != nullptr ? *before : none;
    const Battle& now = after != nullptr ? *after : none;
    compareOne(change, before != nullptr ? &old.heading : nullptr, after != nullptr ? &now.heading : nullptr);
    compareHolders(change, old.lineUp, now.lineUp);
    compareSorted(change, old.log, now.log,
                  [](const LogEntry& one, const LogEntry& other) { return one.index < other.index; });
}

template <class Entry>
void applyToHolder(Ledger<Entry>& ledger, const Change& change) {
    const auto& gone = change.before.of<Entry>();
    std::for_each(gone.rbegin(), gone.rend(), [&](const Entry& entry) { ledger.erase(entry); });
    for (const Entry& entry : change.after.of<Entry>()) {
        ledger.put(entry);
    }
}

template <class Id, class Record>
void applyToHolder(Table<Id, Record>& table, const Change& change) {
    for (const Record& record : change.before.of<Record>()) {
        table.erase(record.id);
    }
    for (const Record& record : change.after.of<Record>()) {
        table.edit(record.id) = record;
    }
}

void applyToBattles(Table<BattleId, Battle>& battles, const Change& change) {
    const auto& kept = change.after.of<BattleHeading>();
    for (const Entrant& entrant : change.before.of<Entrant>()) {
        battles.edit(entrant.battle).lineUp.erase(entrant.unit);
    }
    for (const LogEntry& entry : change.before.of<LogEntry>()) {
        std::erase_if(battles.edit(entry.battle).log,
                      [&](const LogEntry& held) { return held.index == entry.index; });
    }
    for (const BattleHeading& heading : change.before.of<BattleHeading>()) {
        if (std::ranges::find(kept, heading.id, &BattleHeading::id) == kept.end()) {
            battles.erase(heading.id);
        }
    }
    for (const BattleHeading& heading : kept) {
        battles.edit(heading.id).heading = heading;
    }
    for (const Entrant& entrant : change.after.of<Entrant>()) {
        battles.edit(entrant.battle).lineUp.edit(entrant.unit) = entrant;
    }
    for (const LogEntry& entry : change.after.of<LogEntry>()) {
        auto& log = battles.edit(entry.battle).log;
        log.insert(std::ranges::upper_bound(log, entry.index, {}, &LogEntry::index), entry);
    }
}

} // namespace

std::size_t Records::size() const {
    std::size_t count = 0;
    forEachKind([&](const auto& list) { count += list.size(); });
    return count;
}

bool Change::reshapesRoster() const {
    return !std::ranges::equal(before.of<Node>(), after.of<Node>(), [](const Node& old, const Node& now) {
        return old.id == now.id && old.kind == now.kind && old.parent == now.parent &&
               old.position == now.position;
    });
}

bool Change::affectsEveryUnit() const {
    return touches<Ruleset>() || touches<OwnColumn>() || touches<Player>() ||
           !std::ranges::equal(
               before.of<Settings>(), after.of<Settings>(), [](const Settings& old, const Settings& now) {
                   return old.start == now.start && old.closedThrough == now.closedThrough &&
                          old.singleGame == now.singleGame && old.qualityOff == now.qualityOff &&
                          old.tabletopOff == now.tabletopOff;
               });
}

std::set<NodeId> Change::nodesTouched() const {
    std::set<NodeId> touched;
    for (const Records* records : {&before, &after}) {
        for (const Node& node : records->of<Node>()) {
            touched.insert(node.id);
        }
        forEachLedgerKind([&]<class Entry>() {
            // A correction only notes that a score changed, and that score may be a detachment's.
            if constexpr (!isOneOf<Entry, Correction, StrengthCorrection>) {
                for (const Entry& entry : records->of<Entry>()) {
                    touched.insert(touched.end(), entry.node);
                }
            }
        });
    }
    return touched;
}

Change difference(const Campaign& before, const Campaign& after) {
    Change change;
    compareOne(change, &before.settings, &after.settings);
    compareOne(change, &before.rules, &after.rules);
    compareHolders(change, before.roster.table(), after.roster.table());
    RecordKinds::forEach([&]<class Record>() {
        if constexpr (!isStructural<Record>) {
            compareHolders(change, before.records<Record>(), after.records<Record>());
        }
    });
    Table<BattleId, Battle>::forEachDifference(
        before.battles, after.battles,
        [&](const Battle* old, const Battle* now) { compareBattles(change, old, now); });
    return change;
}

void applyChange(Campaign& campaign, const Change& change) {
    for (const Settings& settings : change.after.of<Settings>()) {
        campaign.settings = settings;
    }
    for (const Ruleset& rules : change.after.of<Ruleset>()) {
        campaign.rules = rules;
    }
    for (const Node& node : change.before.of<Node>()) {
        campaign.roster.erase(node.id);
    }
    for (const Node& node : change.after.of<Node>()) {
        campaign.roster.put(node);
    }
    RecordKinds::forEach([&]<class Record>() {
        if constexpr (!isStructural<Record>) {
            applyToHolder(campaign.records<Record>(), change);
        }
    });
    applyToBattles(campaign.battles, change);
}

} // namespace muster
