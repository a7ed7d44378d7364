#include "core/campaign/past.h"

#include "core/campaign/officers/officer_edits.h"
#include "core/campaign/scores/standings.h"
#include "core/campaign/strength/reconciliation.h"

#include <algorithm>

namespace muster {

namespace {

template <class Entry>
void dropEntriesAfter(Campaign& campaign, Date day) {
    const auto stays = [&](const Entry& entry) {
        if constexpr (std::is_same_v<Entry, Score>) {
            return dayOf(campaign, entry) <= day;
        } else {
            return entry.date <= std::max(day, fromTheStart);
        }
    };
    const Ledger<Entry> whole = campaign.records<Entry>();
    whole.table().forEach([&](const std::vector<Entry>& entries) {
        if (!entries.empty() && !stays(entries.back())) {
            campaign.records<Entry>().assign(ownerOf(entries.front()),
                                             {entries.begin(), std::ranges::partition_point(entries, stays)});
        }
    });
}

/// The node, and all that it has stood under on any day.
void keepWithFormations(const Campaign& campaign, NodeId id, std::set<NodeId>& kept) {
    if (id == rosterRoot || !kept.insert(id).second) {
        return;
    }
    keepWithFormations(campaign, campaign.roster.at(id).parent, kept);
    for (const FieldChange& change : campaign.records<FieldChange>().of(id)) {
        if (const auto* place = change.as<Placement>()) {
            keepWithFormations(campaign, place->parent, kept);
        }
    }
}

} // namespace

void forgetAllAfter(Campaign& campaign, Date day) {
    const Campaign whole = campaign;
    RecordKinds::forEach([&]<class Record>() {
        if constexpr (isDatedEntry<Record>) {
            dropEntriesAfter<Record>(campaign, day);
        }
    });
    whole.roster.table().forEach([&](const Node& node) {
        if (node.leaves > day) {
            Node staying = node;
            staying.leaves.reset();
            staying.leavingReason.clear();
            campaign.roster.put(std::move(staying));
        }
    });
    whole.records<Officer>().forEach([&](const Officer& officer) {
        if (officer.rated > day) {
            (void)removeOfficer(campaign, officer.id);
        }
    });
    whole.records<JournalEntry>().forEach([&](const JournalEntry& entry) {
        if (entry.date > day) {
            campaign.records<JournalEntry>().erase(entry.id);
        }
    });
    for (const Battle* battle : whole.allBattles()) {
        if (!battle->heading.open && battle->heading.date > day) {
            campaign.battles.erase(battle->heading.id);
        }
    }
}

Campaign asItStood(const Campaign& campaign, Date day) {
    Campaign past = campaign;
    forgetAllAfter(past, day);
    bringAllToDay(past, day);
    past.shownDay = day;
    if (campaign.isClosed(day)) {
        past.settings.closedThrough = day;
    }
    for (const Battle* battle : campaign.openBattles()) {
        if (campaign.isClosed(day) || battle->heading.date > day) {
            past.battles.erase(battle->heading.id);
        }
    }
    leaveOut(past, [&](const Node& troops) {
        return campaign.firstDay(troops.id) > std::max(day, campaign.settings.start);
    });
    return past;
}

void leaveOut(Campaign& campaign, const std::function<bool(const Node&)>& goes) {
    const Campaign whole = campaign;
    std::set<NodeId> kept;
    whole.roster.table().forEach([&](const Node& node) {
        if (node.kind == NodeKind::Side ||
            (node.isTroops() && !goes(node) && !goes(whole.roster.unitOf(node.id)))) {
            keepWithFormations(whole, node.id, kept);
        }
    });
    std::set<OfficerId> unseated;
    whole.roster.table().forEach([&](const Node& node) {
        if (!kept.contains(node.id)) {
            std::ranges::transform(whole.records<FieldChange>().of(node.id),
                                   std::inserter(unseated, unseated.end()), &FieldChange::officer);
            passCorrectionsToSide(campaign, node.id, whole.roster.sideOf(node.id).id);
            forEachLedgerKind([&]<class Entry>() { campaign.records<Entry>().clear(node.id); });
            campaign.roster.erase(node.id);
        }
    });
    for (const OfficerId id : unseated) {
        if (postsEverGiven(campaign, id).empty()) {
            (void)removeOfficer(campaign, id);
        }
    }
}

} // namespace muster
