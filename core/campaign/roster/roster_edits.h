#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

#include <functional>

namespace muster {

/// A node to fill in and give to addNode. A unit has the ruleset's default type and quality.
Node blankNode(const Campaign& campaign, NodeKind kind, NodeId parent, std::string name);

/// Adds the node under node.parent, before the child `before` or else last. It is given its id, its
/// position and its number; a side with no prefix is given one.
Result<NodeId> addNode(Campaign& campaign, Node node, std::optional<NodeId> before = {});

/// Replaces what was entered for node.id. Its kind, place and number stay as they are.
Status updateNode(Campaign& campaign, Node node);

/// The same, as a change to the node as it stands.
Status alterNode(Campaign& campaign, NodeId id, const std::function<void(Node&)>& alter);

/// U17, for each unit at or under `top`.
Status setMenPerStand(Campaign& campaign, NodeId top, std::optional<Men> men);

/// Moves nodes, with all under them, before the child `before` of `parent` or else last. Troops that change
/// sides get new numbers. A detachment moves only within its unit.
Status moveNodes(Campaign& campaign, const std::vector<NodeId>& ids, NodeId parent,
                 std::optional<NodeId> before = {});

/// Copies a node with all under it, as entered and with no scores or losses, to just after it. In
/// mid-campaign the copy joins today at the earliest, without the parts that have left.
Result<NodeId> duplicateNode(Campaign& campaign, NodeId id, std::string name);

/// Deletes nodes with all under them. What a detachment scored and lost stays with its unit.
Status deleteNodes(Campaign& campaign, const std::vector<NodeId>& ids);

/// Takes a node out of any open battle in which it has done nothing yet. A detachment's men go back to its
/// unit, if that is in the same line-up.
Status withdrawFromBattle(Campaign& campaign, NodeId id);

/// Those of `ids` that are not under another of them, in roster order.
std::vector<NodeId> topmost(const Roster& roster, const std::vector<NodeId>& ids);

} // namespace muster
