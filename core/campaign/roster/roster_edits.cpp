#include "core/campaign/roster/roster_edits.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/column_entries.h"
#include "core/campaign/journal/journal.h"
#include "core/campaign/officers/officer_upkeep.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/players/players.h"
#include "core/campaign/roster/colour_codes.h"
#include "core/campaign/roster/node_checks.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/strength/reconciliation.h"
#include "core/campaign/strength/strength.h"
#include "core/rules/refusal.h"

#include <set>

namespace muster {
namespace {

/// A number is never given out twice, so that an old label or sheet cannot name the wrong unit.
int takeNumber(Roster& roster, NodeId within) {
    Node side = roster.sideOf(within);
    const int number = ++side.number;
    roster.put(std::move(side));
    return number;
}

Status checkNotInLog(const Campaign& campaign, const Battle& battle, NodeId id) {
    for (const LogEntry& entry : battle.log) {
        if (!entry.struck &&
            std::ranges::find(entry.event.parts, id, &Part::unit) != entry.event.parts.end()) {
            return refuse(Cause::FoughtInOpenBattle, campaign.roster.at(id).name, battle.heading.name);
        }
    }
    return {};
}

/// The detachment's name goes into each entry, which keeps it apart from the unit's own of that day.
template <class Entry>
void handOver(Ledger<Entry>& ledger, const Node& detachment, std::string Entry::*label) {
    const auto own = ledger.of(detachment.id);
    for (Entry entry : std::vector(own.begin(), own.end())) {
        const std::string named =
            (entry.*label).empty() ? detachment.name : entry.*label + " (" + detachment.name + ")";
        entry.*label = checkLine(named) ? named : detachment.name;
        entry.node = detachment.parent;
        ledger.add(std::move(entry));
    }
}

Status moveOne(Campaign& campaign, NodeId id, NodeId parent, std::optional<NodeId> before) {
    Roster& roster = campaign.roster;
    const Node node = roster.at(id);
    if (node.kind == NodeKind::Detachment && parent != node.parent) {
        return refuse(Cause::DetachmentStays, node.name);
    }
    MUSTER_TRY(checkParent(campaign, node, parent));
    if (const auto above = roster.path(parent); std::ranges::find(above, id) != above.end()) {
        return refuse(Cause::MoveIntoItself, node.name);
    }
    const NodeId side = roster.sideOf(id).id;
    const bool changesSide = parent != rosterRoot && roster.sideOf(parent).id != side;
    correctPlace(campaign, id, {parent, makeRoom(campaign, parent, before)});
    for (const NodeId moved : roster.subtree(id)) {
        if (changesSide && roster.at(moved).isTroops()) {
            MUSTER_TRY(withdrawFromBattle(campaign, moved));
            passCorrectionsToSide(campaign, moved, side);
            Node renumbered = roster.at(moved);
            renumbered.number = takeNumber(roster, moved);
            roster.put(std::move(renumbered));
        }
        MUSTER_TRY(checkNode(campaign, moved));
    }
    return {};
}

Result<NodeId> copyTree(Campaign& draft, const Roster& original, Node copy, std::optional<NodeId> before) {
    const NodeId source = copy.id;
    copy.prefix.clear();
    copy.colour.clear();
    copy.reference.clear();
    copy.own = entriesOn(draft, source, draft.today());

    const auto hasGone = [&](const Node& node) {
        return draft.settings.closedThrough && node.leaves && *node.leaves <= draft.today();
    };
    if (hasGone(copy)) {
        copy.leaves.reset();
        copy.leavingReason.clear();
    }
    if (copy.isTroops() && draft.settings.closedThrough) {
        copy.joins = std::max(copy.joins.value_or(draft.today()), draft.today());
    }
    MUSTER_LET(id, addNode(draft, std::move(copy), before));
    for (const NodeId child : original.children(source)) {
        Node childCopy = original.at(child);
        childCopy.parent = id;
        if (!hasGone(childCopy)) {
            MUSTER_TRY(copyTree(draft, original, std::move(childCopy), std::nullopt));
        }
    }
    return id;
}

Status checkAllExist(const Roster& roster, const std::vector<NodeId>& ids) {
    const bool all = std::ranges::all_of(ids, [&](NodeId id) { return roster.find(id) != nullptr; });
    return all ? Status() : refuse(Cause::UnknownNode);
}

} // namespace

Node blankNode(const Campaign& campaign, NodeKind kind, NodeId parent, std::string name) {
    Node node{.kind = kind, .parent = parent, .name = std::move(name)};
    if (kind == NodeKind::Unit) {
        node.type = campaign.rules.defaultType;
        node.startingQuality = campaign.rules.defaultQuality;
    }
    return node;
}

Result<NodeId> addNode(Campaign& campaign, Node node, std::optional<NodeId> before) {
    return atomically(campaign, [&](Campaign& draft) -> Result<NodeId> {
        MUSTER_TRY(checkParent(draft, node, node.parent));
        node.id = draft.settings.lastNode = NodeId{static_cast<std::int32_t>(draft.settings.lastNode) + 1};
        node.position = makeRoom(draft, node.parent, before, node.joins.value_or(draft.today()));

        node.number = node.isTroops() ? takeNumber(draft.roster, node.parent) : 0;
        if (node.kind == NodeKind::Side && node.prefix.empty()) {
            node.prefix = freePrefix(draft.roster, node.name);
        }
        if (node.kind == NodeKind::Side && node.colour.empty()) {
            node.colour = colourForNewSide(draft.roster, node.name);
        }
        draft.roster.put(node);
        MUSTER_TRY(checkNode(draft, node.id));
        MUSTER_TRY(checkStartingCap(draft.rules, node));
        MUSTER_TRY(checkMenLeftFor(campaign, node));
        return node.id;
    });
}

Status updateNode(Campaign& campaign, Node node) {
    const Node* old = campaign.roster.find(node.id);
    if (old == nullptr) {
        return refuse(Cause::UnknownNode);
    }
    node.kind = old->kind;
    node.parent = old->parent;
    node.position = old->position;
    node.number = old->number;
    const std::string commander = std::exchange(node.commander, old->commander);
    const bool restarts =
        node.startingQuality != old->startingQuality || node.pointsSoFar != old->pointsSoFar;
    return atomically(campaign, [&](Campaign& draft) -> Status {
        draft.roster.put(node);
        MUSTER_TRY(followService(draft, *old));
        MUSTER_TRY(checkNode(draft, node.id));
        MUSTER_TRY(node.leaves == old->leaves ? Status() : checkNoChangeAfterLeaving(draft, node.id));
        MUSTER_TRY(old->strength ? Status() : checkMenLeftFor(campaign, node));
        MUSTER_TRY(commander == old->commander ? Status() : correctCommander(draft, node.id, commander));
        bringToDay(draft, node.id, draft.today());
        return restarts ? checkStartingCap(draft.rules, node) : Status();
    });
}

Status alterNode(Campaign& campaign, NodeId id, const std::function<void(Node&)>& alter) {
    const Node* found = campaign.roster.find(id);
    if (found == nullptr) {
        return refuse(Cause::UnknownNode);
    }
    Node node = *found;
    alter(node);
    return updateNode(campaign, std::move(node));
}

Status setMenPerStand(Campaign& campaign, NodeId top, std::optional<Men> men) {
    return atomically(campaign, [&](Campaign& draft) -> Status {
        for (const NodeId id : campaign.roster.units(top)) {
            MUSTER_TRY(alterNode(draft, id, [&](Node& unit) { unit.menPerStand = men; }));
        }
        return {};
    });
}

Status moveNodes(Campaign& campaign, const std::vector<NodeId>& ids, NodeId parent,
                 std::optional<NodeId> before) {
    MUSTER_TRY(checkAllExist(campaign.roster, ids));
    const std::vector<NodeId> moving = topmost(campaign.roster, ids);
    // A node that is itself moving cannot mark the place: the next one that stays does.
    const auto siblings = campaign.roster.children(parent);
    const auto mark =
        std::find_if(before ? std::ranges::find(siblings, *before) : siblings.end(), siblings.end(),
                     [&](NodeId id) { return std::ranges::find(moving, id) == moving.end(); });
    before = mark == siblings.end() ? std::nullopt : std::optional(*mark);
    const std::vector<NodeId> order(siblings.begin(), siblings.end());

    Campaign draft = campaign;
    for (const NodeId id : moving) {
        MUSTER_TRY(moveOne(draft, id, parent, before));
    }
    fitReorganisationToRoster(draft, campaign);
    fitOfficersToRoster(draft);
    fitPlayersToRoster(draft);
    MUSTER_TRY(checkReorganisation(draft));
    if (!std::ranges::equal(order, draft.roster.children(parent))) {
        campaign = std::move(draft);
    }
    return {};
}

Result<NodeId> duplicateNode(Campaign& campaign, NodeId id, std::string name) {
    MUSTER_TRY(checkAllExist(campaign.roster, {id}));
    Node copy = campaign.roster.at(id);
    copy.name = std::move(name);
    copy.strength = menAtFirst(campaign, id);
    const auto siblings = campaign.roster.children(copy.parent);
    const auto next = std::ranges::find(siblings, id) + 1;
    return atomically(campaign, [&](Campaign& draft) {
        return copyTree(draft, campaign.roster, copy,
                        next == siblings.end() ? std::nullopt : std::optional(*next));
    });
}

Status deleteNodes(Campaign& campaign, const std::vector<NodeId>& ids) {
    MUSTER_TRY(checkAllExist(campaign.roster, ids));
    return atomically(campaign, [&](Campaign& draft) -> Status {
        for (const NodeId top : topmost(campaign.roster, ids)) {
            const Node& node = campaign.roster.at(top);
            if (node.kind == NodeKind::Detachment) {
                handOver(draft.records<Score>(), node, &Score::action);
                handOver(draft.records<StrengthChange>(), node, &StrengthChange::note);
            }
            for (const NodeId id : campaign.roster.subtree(top)) {
                MUSTER_TRY(withdrawFromBattle(draft, id));
                if (node.kind != NodeKind::Side) {
                    passCorrectionsToSide(draft, id, campaign.roster.sideOf(id).id);
                }
                forEachLedgerKind([&]<class Entry>() { draft.records<Entry>().clear(id); });
                draft.roster.erase(id);
            }
        }
        fitReorganisationToRoster(draft, campaign);
        fitOfficersToRoster(draft);
        fitPlayersToRoster(draft);
        fitJournalToRoster(draft);
        return checkReorganisation(draft);
    });
}

Status withdrawFromBattle(Campaign& campaign, NodeId id) {
    const Battle* battle = campaign.openBattleOf(id);
    if (battle == nullptr) {
        return {};
    }
    MUSTER_TRY(checkNotInLog(campaign, *battle, id));
    const NodeId parent = campaign.roster.at(id).parent;
    const Entrant* unit = battle->lineUp.find(parent);
    const Men men =
        unit != nullptr && unit->start.strength ? battle->lineUp.find(id)->start.strength.value_or(0) : 0;
    if (men > 0) {
        MUSTER_TRY(checkNotInLog(campaign, *battle, parent));
    }
    auto& lineUp = campaign.battles.edit(battle->heading.id).lineUp;
    lineUp.erase(id);
    if (men > 0) {
        *lineUp.edit(parent).start.strength += men;
    }
    return {};
}

std::vector<NodeId> topmost(const Roster& roster, const std::vector<NodeId>& ids) {
    const std::set<NodeId> chosen(ids.begin(), ids.end());
    std::vector<NodeId> tops = roster.subtree();
    std::erase_if(tops, [&](NodeId id) {
        return !chosen.contains(id) || std::ranges::any_of(roster.path(roster.at(id).parent),
                                                           [&](NodeId up) { return chosen.contains(up); });
    });
    return tops;
}

} // namespace muster
