#include "core/campaign/consistency.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/column_values.h"
#include "core/campaign/journal/journal.h"
#include "core/campaign/officers/officer_checks.h"
#include "core/campaign/players/players.h"
#include "core/campaign/roster/node_checks.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/strength/loss_edits.h"

namespace muster {
namespace {

bool isWellFormedNode(const Campaign& campaign, const Node& node) {
    const bool knownKind =
        node.kind != NodeKind::Unit ||
        (campaign.rules.findType(node.type) != nullptr && node.startingQuality >= Quality{} &&
         node.startingQuality <= campaign.rules.topQuality() && node.menPerStand.value_or(1) > 0);
    return knownKind && node.id <= campaign.settings.lastNode && checkParent(campaign, node, node.parent) &&
           checkOwnValues(campaign, node);
}

template <class Entry>
bool belongsToNodes(const Campaign& campaign, const Ledger<Entry>& ledger) {
    bool sound = true;
    ledger.table().forEach([&](const std::vector<Entry>& entries) {
        if (!entries.empty()) {
            const Node* node = campaign.roster.find(entries.front().node);
            sound = sound && node != nullptr && (isOnAnyNode<Entry> || node->isTroops()) &&
                    entries.front().date.isValid() && entries.back().date.isValid();
        }
    });
    return sound;
}

} // namespace

bool isWellFormed(const Campaign& campaign, const Battle& battle) {
    bool sound = !firstFaultOf(battle.heading.rules) && battle.heading.date.isValid() &&
                 battle.heading.id != noBattle && battle.heading.id <= campaign.settings.lastBattle;
    battle.lineUp.forEach([&](const Entrant& entrant) {
        sound = sound && entrant.unit != rosterRoot && entrant.side != rosterRoot &&
                (!battle.heading.open || checkTroops(campaign, entrant.unit));
    });
    for (std::size_t i = 0; sound && i < battle.log.size(); ++i) {
        const LogEntry& entry = battle.log[i];
        const auto& parts = entry.event.parts;
        sound = entry.index == static_cast<int>(i) && entry.drawn >= 0 &&
                (!parts.empty() || entry.event.kind == EventKind::MoveEnds) &&
                std::ranges::all_of(parts, [&](const Part& part) {
                    return (entry.struck || battle.lineUp.find(part.unit) != nullptr) &&
                           (part.roll || !isCheck(entry.event.kind)) &&
                           part.outlay.has_value() == (entry.event.kind == EventKind::Spending) &&
                           part.fall.has_value() == (entry.event.kind == EventKind::Fall);
                });
    }
    return sound;
}

bool isWellFormed(const Campaign& campaign) {
    if (firstFaultOf(campaign.rules) || !campaign.settings.start.isValid() || !campaign.today().isValid() ||
        campaign.today() < campaign.settings.start || campaign.roster.find(rosterRoot) != nullptr) {
        return false;
    }
    std::size_t nodes = 0;
    bool sound = true;
    campaign.roster.table().forEach([&](const Node& node) {
        ++nodes;
        sound = sound && isWellFormedNode(campaign, node);
    });
    // A loop cannot be reached from the root, so it shows as nodes that the walk missed.
    sound = sound && nodes == campaign.roster.subtree().size();
    forEachLedgerKind(
        [&]<class Entry>() { sound = sound && belongsToNodes(campaign, campaign.records<Entry>()); });
    campaign.records<OwnColumn>().forEach(
        [&](const OwnColumn& column) { sound = sound && checkOwnColumn(column); });
    campaign.records<Player>().forEach(
        [&](const Player& player) { sound = sound && checkPlayer(campaign, player); });
    campaign.records<JournalEntry>().forEach(
        [&](const JournalEntry& entry) { sound = sound && checkJournalEntry(campaign, entry); });
    return sound && checkReorganisation(campaign) && checkOfficers(campaign) &&
           std::ranges::all_of(campaign.allBattles(),
                               [&](const Battle* battle) { return isWellFormed(campaign, *battle); });
}

Status checkConsistency(const Campaign& campaign, NodeId id) {
    MUSTER_TRY(checkReorganisation(campaign, id));
    MUSTER_TRY(checkNode(campaign, id));
    MUSTER_TRY(checkAppointments(campaign, id));
    for (const StrengthChange& change : campaign.records<StrengthChange>().of(id)) {
        MUSTER_TRY(checkLossKind(campaign.rules, change.kind));
    }
    for (const Score& score : campaign.records<Score>().of(id)) {
        MUSTER_TRY(checkPoints(score.points));
    }
    return {};
}

Status checkConsistency(const Campaign& campaign) {
    for (const NodeId id : campaign.roster.subtree()) {
        MUSTER_TRY(checkConsistency(campaign, id));
    }
    return {};
}

} // namespace muster
