#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

namespace muster {

/// Whether a node of this kind may stand under that parent.
Status checkParent(const Campaign& campaign, const Node& node, NodeId parent);

/// Whether a node that is in the roster is sound in itself, and agrees with its scores and losses.
/// The starting cap is not checked: a unit may be above a cap that was lowered later.
Status checkNode(const Campaign& campaign, NodeId id);

/// Refuses a day of leaving that is before a transfer or a new commander.
Status checkNoChangeAfterLeaving(const Campaign& campaign, NodeId troops);

/// Q2
Status checkStartingCap(const Ruleset& rules, const Node& unit);

/// The first letters of a side's name that no other side has for its prefix.
std::string freePrefix(const Roster& roster, const std::string& sideName);

} // namespace muster
