#include "core/campaign/roster/transfers.h"

#include "core/campaign/checks.h"
#include "core/campaign/roster/node_checks.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/rules/refusal.h"

#include <algorithm>
#include <set>

namespace muster {

namespace {

/// It walks up by the dated facts alone, so it is safe on a tree that has a loop.
Status checkNeverUnderItself(const Campaign& campaign, const Node& formation) {
    std::set<Date> days;
    for (const FieldChange& change : campaign.records<FieldChange>().all()) {
        if (change.as<Placement>() != nullptr && !campaign.roster.at(change.node).isTroops()) {
            days.insert(std::max(change.date, campaign.settings.start));
        }
    }
    for (const Date day : days) {
        int depth = 0;
        for (NodeId above = formation.id; campaign.roster.find(above) != nullptr; ++depth) {
            above = parentOn(campaign, above, day);
            if (above == formation.id) {
                return refuse(Cause::TransferIntoItself, formation.name, day);
            }
            MUSTER_TRY(checkDepth(depth + 1));
        }
    }
    return {};
}

Status transferOne(Campaign& campaign, NodeId id, NodeId parent, Date day, std::optional<NodeId> before) {
    const Node node = campaign.roster.at(id);
    if (node.kind == NodeKind::Detachment) {
        return refuse(Cause::DetachmentStays, node.name);
    }
    MUSTER_TRY(checkParent(campaign, node, parent));
    MUSTER_TRY(checkCanChangeOn(campaign, id, day));
    const FieldChange* earlier = campaign.records<FieldChange>().find({id, day, Placement(), 1});
    if (parent == rosterRoot || (earlier != nullptr && earlier->as<Placement>()->parent == parent)) {
        return {};
    }
    if (!campaign.roster.areOfOneSide(id, parent)) {
        return refuse(Cause::TransferAcrossSides, node.name, campaign.roster.at(parent).name);
    }
    const int position = before ? makeRoom(campaign, parent, before) : makeRoomOn(campaign, parent, day);
    putChange(campaign, {id, day, Placement{parent, position}, 1});
    MUSTER_TRY(node.isTroops() ? Status() : checkNeverUnderItself(campaign, node));
    for (const NodeId moved : campaign.roster.subtree(id)) {
        MUSTER_TRY(checkDepth(std::ssize(campaign.roster.path(moved))));
    }
    return {};
}

} // namespace

bool hasHistory(const Campaign& campaign, NodeId id) {
    return std::ranges::any_of(campaign.roster.troops(id),
                               [&](NodeId troops) { return campaign.isClosed(campaign.firstDay(troops)); });
}

Status checkCanChangeOn(const Campaign& campaign, NodeId id, Date day) {
    const Node* node = campaign.roster.find(id);
    if (node == nullptr) {
        return refuse(Cause::UnknownNode);
    }
    if (day != campaign.today()) {
        MUSTER_TRY(checkUses(campaign, Feature::Calendar));
    }
    return node->isTroops() ? checkInService(campaign, id, day) : checkCampaignDate(campaign, day);
}

Status transferNodes(Campaign& campaign, const std::vector<NodeId>& ids, NodeId parent, Date day,
                     std::optional<NodeId> before) {
    if (std::ranges::any_of(ids, [&](NodeId id) { return campaign.roster.find(id) == nullptr; })) {
        return refuse(Cause::UnknownNode);
    }
    return atomically(campaign, [&](Campaign& draft) -> Status {
        for (const NodeId id : topmost(campaign.roster, ids)) {
            MUSTER_TRY(transferOne(draft, id, parent, day, before));
        }
        return {};
    });
}

Status moveInsteadOfTransfer(Campaign& campaign, const std::vector<NodeId>& ids, NodeId parent,
                             std::optional<NodeId> before) {
    return atomically(campaign, [&](Campaign& draft) -> Status {
        for (const NodeId id : topmost(campaign.roster, ids)) {
            eraseChange(draft, {id, draft.today(), Placement(), 1});
        }
        MUSTER_TRY(checkTransfers(draft));
        return moveNodes(draft, ids, parent, before);
    });
}

void fitTransfersToRoster(Campaign& campaign, const Campaign& before) {
    const Roster& roster = campaign.roster;
    for (FieldChange change : campaign.records<FieldChange>().all()) {
        auto* place = std::get_if<Placement>(&change.value);
        if (place == nullptr || roster.areOfOneSide(change.node, place->parent)) {
            continue;
        }
        while (place->parent != rosterRoot && !roster.areOfOneSide(change.node, place->parent)) {
            place->parent = parentOn(before, place->parent, change.date);
        }
        // One that has changed sides has no formation left from its old one.
        place->parent = place->parent != rosterRoot ? place->parent : roster.at(change.node).parent;
        place->position = place->parent == roster.at(change.node).parent
                              ? roster.at(change.node).position
                              : makeRoom(campaign, place->parent, std::nullopt);
        campaign.records<FieldChange>().put(change);
    }
}

Status checkTransfers(const Campaign& campaign, NodeId id) {
    const Node& node = campaign.roster.at(id);
    const auto changes = campaign.records<FieldChange>().of(id);
    const auto isTransfer = [](const FieldChange& change) { return change.as<Placement>() != nullptr; };
    if (!node.isTroops() && std::ranges::any_of(changes, isTransfer)) {
        MUSTER_TRY(checkNeverUnderItself(campaign, node));
    }
    for (const FieldChange& change : changes) {
        if (const auto* place = change.as<Placement>();
            place != nullptr &&
            (node.kind == NodeKind::Detachment || !checkParent(campaign, node, place->parent) ||
             !campaign.roster.areOfOneSide(id, place->parent))) {
            return refuse(Cause::BrokenReorganisation, node.name,
                          std::max(change.date, campaign.settings.start));
        }
    }
    return {};
}

Status checkTransfers(const Campaign& campaign) {
    Status sound;
    campaign.records<FieldChange>().table().forEach([&](const std::vector<FieldChange>& changes) {
        sound = sound && !changes.empty() ? checkTransfers(campaign, changes.front().node) : sound;
    });
    return sound;
}

} // namespace muster
