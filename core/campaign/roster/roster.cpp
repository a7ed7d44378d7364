#include "core/campaign/roster/roster.h"

#include <algorithm>
#include <stdexcept>

namespace muster {

const Node& Roster::at(NodeId id) const {
    const Node* node = find(id);
    if (node == nullptr) {
        throw std::out_of_range("no such node in the roster");
    }
    return *node;
}

std::span<const NodeId> Roster::children(NodeId parent) const {
    const Children* found = children_.find(parent);
    return found != nullptr ? std::span(found->ids) : std::span<const NodeId>();
}

std::vector<NodeId> Roster::subtree(NodeId top) const {
    std::vector<NodeId> order;
    std::vector<NodeId> toVisit{top};
    while (!toVisit.empty()) {
        const NodeId id = toVisit.back();
        toVisit.pop_back();
        if (id != rosterRoot) {
            order.push_back(id);
        }
        const auto below = children(id);
        toVisit.insert(toVisit.end(), below.rbegin(), below.rend());
    }
    return order;
}

std::vector<NodeId> Roster::troops(NodeId top) const {
    std::vector<NodeId> ids = subtree(top);
    std::erase_if(ids, [&](NodeId id) { return !at(id).isTroops(); });
    return ids;
}

std::vector<NodeId> Roster::units(NodeId top) const {
    std::vector<NodeId> ids = subtree(top);
    std::erase_if(ids, [&](NodeId id) { return at(id).kind != NodeKind::Unit; });
    return ids;
}

bool Roster::hasTroops(NodeId top) const {
    return (top != rosterRoot && at(top).isTroops()) ||
           std::ranges::any_of(children(top), [this](NodeId child) { return hasTroops(child); });
}

std::vector<NodeId> Roster::path(NodeId id) const {
    std::vector<NodeId> ids;
    for (; id != rosterRoot; id = at(id).parent) {
        ids.push_back(id);
    }
    std::ranges::reverse(ids);
    return ids;
}

const Node& Roster::sideOf(NodeId id) const {
    const Node* node = &at(id);
    while (node->parent != rosterRoot) {
        node = &at(node->parent);
    }
    return *node;
}

bool Roster::areOfOneSide(NodeId one, NodeId other) const {
    return find(one) != nullptr && find(other) != nullptr && sideOf(one).id == sideOf(other).id;
}

const Node& Roster::unitOf(NodeId id) const {
    const Node& node = at(id);
    return node.kind == NodeKind::Detachment ? at(node.parent) : node;
}

std::string Roster::numberOf(NodeId id) const {
    const Node& node = at(id);
    return node.isTroops() ? sideOf(id).prefix + std::to_string(node.number) : std::string();
}

void Roster::put(Node node) {
    const Node* old = find(node.id);
    if (old == nullptr || old->parent != node.parent || old->position != node.position) {
        erase(node.id);
        Children& siblings = children_.edit(node.parent);
        const auto index =
            std::ranges::upper_bound(siblings.positions, node.position) - siblings.positions.begin();
        siblings.ids.insert(siblings.ids.begin() + index, node.id);
        siblings.positions.insert(siblings.positions.begin() + index, node.position);
    }
    Node& slot = nodes_.edit(node.id);
    slot = std::move(node);
}

void Roster::erase(NodeId id) {
    if (const Node* node = find(id)) {
        Children& siblings = children_.edit(node->parent);
        const auto index = std::ranges::find(siblings.ids, id) - siblings.ids.begin();
        siblings.ids.erase(siblings.ids.begin() + index);
        siblings.positions.erase(siblings.positions.begin() + index);
        nodes_.erase(id);
    }
}

} // namespace muster
