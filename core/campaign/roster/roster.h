#pragma once

#include "core/campaign/columns/own_columns.h"
#include "core/campaign/record.h"
#include "core/campaign/table.h"
#include "core/rules/date.h"
#include "core/rules/points.h"
#include "core/rules/types.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace muster {

enum class NodeKind { Side, Formation, Unit, Detachment };

/// The parent of the sides. No node has this id.
inline constexpr NodeId rosterRoot{0};

/// A side, formation, unit or detachment, as the GM entered it. nodeFields() describes what he may enter.
/// Its place and commander are today's. Once either has a dated change, timeline.h works it out and keeps it
/// here.
struct Node {
    NodeId id{};
    NodeKind kind = NodeKind::Unit;
    NodeId parent = rosterRoot;
    int position = 0; ///< orders the children of one parent; there may be gaps
    std::string name;
    std::string commander;
    std::string reference; ///< its id in a computer game
    std::string notes;
    OwnValues own; ///< in the GM's own columns, before any dated entry; see entryOn

    std::string prefix; ///< of a side: the letters before its units' numbers
    std::string colour; ///< of a side, as #rrggbb; empty for the default
    /// Of a unit or detachment, its number in its side. Of a side, the last number that it gave out.
    int number = 0;

    // A unit's alone.
    std::string type;
    Quality startingQuality;
    std::optional<Points> pointsSoFar; ///< if given, the starting quality follows from it (Q2)
    bool engagedSoFar = false;
    bool eliteCompanies = false;
    std::optional<Men> menPerStand; ///< its detachments share it (U17)
    bool surprise = false;          ///< its side knows nothing of it until it joins (R4)

    // A unit's or a detachment's.
    std::optional<Men> strength;          ///< on the day it joins or is detached; see menAtFirst
    std::optional<Efficiency> efficiency; ///< set by the GM (B1)
    std::optional<Date> joins;            ///< or is detached; empty for the campaign's start
    std::optional<Date> leaves;           ///< or rejoins; it may still score and lose men on that day
    std::string leavingReason;

    bool operator==(const Node&) const = default;

    /// Whether it has a number, scores and fights.
    bool isTroops() const { return kind == NodeKind::Unit || kind == NodeKind::Detachment; }

    static constexpr RecordTable table{"node"};
    /// Those of nodeFields() follow these.
    void columns(auto& column) {
        column("id", id);
        column("kind", kind);
        column("parent", parent);
        column("position", position);
        column("name", name);
        column("prefix", prefix);
        column("colour", colour);
        column("number", number);
        column("own", own);
    }
};

/// The tree of every side.
class Roster {
public:
    const Node* find(NodeId id) const { return nodes_.find(id); }
    /// The node must exist.
    const Node& at(NodeId id) const;

    std::span<const NodeId> children(NodeId parent) const;
    std::span<const NodeId> sides() const { return children(rosterRoot); }
    /// Everything under `top` in roster order, after `top` itself unless that is the root.
    std::vector<NodeId> subtree(NodeId top = rosterRoot) const;
    /// The units and detachments among subtree(top).
    std::vector<NodeId> troops(NodeId top = rosterRoot) const;
    bool hasTroops(NodeId top = rosterRoot) const;
    /// The whole units among them.
    std::vector<NodeId> units(NodeId top = rosterRoot) const;
    /// From its side down to the node itself.
    std::vector<NodeId> path(NodeId id) const;

    const Node& sideOf(NodeId id) const;
    /// False if either is not in the roster.
    bool areOfOneSide(NodeId one, NodeId other) const;
    /// A detachment's unit, or the node itself.
    const Node& unitOf(NodeId id) const;
    /// Such as C12. Empty for a side or a formation.
    std::string numberOf(NodeId id) const;

    /// Adds or replaces a node, with no check. The edits in roster_edits.h keep the tree sound.
    void put(Node node);
    void erase(NodeId id);

    const Table<NodeId, Node>& table() const { return nodes_; }

private:
    struct Children {
        std::vector<NodeId> ids;
        std::vector<int> positions;
    };

    Table<NodeId, Node> nodes_;
    Table<NodeId, Children> children_;
};

} // namespace muster
