#include "core/entry/roster_commands.h"

#include "core/campaign/checks.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/parsing/names.h"

namespace muster {
namespace {

RosterPlace placeAfter(const Roster& roster, const Node& node) {
    const auto siblings = roster.children(node.parent);
    const auto next = std::ranges::find(siblings, node.id) + 1;
    return {node.parent, next == siblings.end() ? std::nullopt : std::optional(*next)};
}

QString standInName(const Roster& roster, NodeKind kind) {
    switch (kind) {
    case NodeKind::Formation:
        return Text::tr("New formation");
    case NodeKind::Unit:
        return Text::tr("New unit");
    case NodeKind::Detachment:
        return Text::tr("New detachment");
    case NodeKind::Side:
        break;
    }
    for (std::size_t number = roster.sides().size() + 1;; ++number) {
        if (QString name = formatted(Text::tr("Side %1"), number); !findSide(roster, name)) {
            return name;
        }
    }
}

} // namespace

RosterPlace placeFor(const Roster& roster, NodeKind kind, std::optional<NodeId> current) {
    if (kind == NodeKind::Side || !current || roster.find(*current) == nullptr) {
        return {kind == NodeKind::Side || roster.sides().empty() ? rosterRoot : roster.sides().front()};
    }
    const Node& node = roster.unitOf(*current);
    if (kind == NodeKind::Detachment || !node.isTroops()) {
        return {node.id};
    }
    const Node& formation = roster.at(node.parent);
    return placeAfter(roster, kind == NodeKind::Formation && formation.kind == NodeKind::Formation ? formation
                                                                                                   : node);
}

RosterPlace placeOnto(const Roster& roster, NodeKind kind, NodeId line) {
    if (roster.find(line) == nullptr || !roster.at(line).isTroops()) {
        return {line};
    }
    const Node& beside = kind == NodeKind::Detachment ? roster.at(line) : roster.unitOf(line);
    return kind == NodeKind::Detachment && beside.kind == NodeKind::Unit
               ? RosterPlace{line}
               : RosterPlace{beside.parent, beside.id};
}

Node newcomer(const Campaign& campaign, NodeKind kind, NodeId parent, const QString& name) {
    Node node = blankNode(campaign, kind, parent, name.simplified().toStdString());
    if (node.isTroops() && campaign.settings.closedThrough) {
        node.joins = campaign.today();
    }
    return node;
}

Result<NodeId> addBeside(Campaign& campaign, NodeKind kind, std::optional<NodeId> current) {
    return atomically(campaign, [&](Campaign& draft) -> Result<NodeId> {
        if (draft.roster.sides().empty() && kind != NodeKind::Side) {
            MUSTER_TRY(addBeside(draft, NodeKind::Side, std::nullopt));
        }
        const RosterPlace place = placeFor(draft.roster, kind, current);
        return addNode(draft, newcomer(draft, kind, place.parent, standInName(draft.roster, kind)),
                       place.before);
    });
}

Result<std::vector<NodeId>> duplicateNodes(Campaign& campaign, const std::vector<NodeId>& ids) {
    return atomically(campaign, [&](Campaign& draft) -> Result<std::vector<NodeId>> {
        std::vector<NodeId> copies;
        for (const NodeId id : topmost(draft.roster, ids)) {
            const QString name = toQt(draft.roster.at(id).name).left(maxNameLength - 20);
            MUSTER_LET(copy, duplicateNode(draft, id, formatted(Text::tr("%1 (copy)"), name).toStdString()));
            copies.push_back(copy);
        }
        return copies;
    });
}

Status shiftNodes(Campaign& campaign, const std::vector<NodeId>& ids, Shift shift) {
    const Roster& roster = campaign.roster;
    const std::vector<NodeId> nodes = topmost(roster, ids);
    if (nodes.empty()) {
        return {};
    }
    const bool up = shift == Shift::Up;
    const Node& edge = roster.at(up ? nodes.front() : nodes.back());
    const auto siblings = roster.children(edge.parent);
    const auto neighbour = std::ranges::find(siblings, edge.id) - siblings.begin() + (up ? -1 : 1);
    if (neighbour < 0 || neighbour >= std::ssize(siblings)) {
        return {};
    }
    const Node& passed = roster.at(siblings[neighbour]);
    return moveNodes(campaign, nodes, edge.parent, up ? passed.id : placeAfter(roster, passed).before);
}

std::vector<NodeId> nodesToChange(const Roster& roster, const std::vector<NodeId>& chosen) {
    std::vector<NodeId> units;
    for (const NodeId top : topmost(roster, chosen)) {
        std::ranges::copy_if(roster.subtree(top), std::back_inserter(units),
                             [&](NodeId id) { return roster.at(id).kind == NodeKind::Unit; });
    }
    if (chosen.size() > 1 && !units.empty()) {
        return units;
    }
    std::vector<NodeId> alike = chosen;
    std::erase_if(alike, [&](NodeId id) { return roster.at(id).kind != roster.at(chosen.front()).kind; });
    return alike;
}

} // namespace muster
