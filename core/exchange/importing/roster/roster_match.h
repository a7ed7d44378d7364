#pragma once

#include "core/exchange/importing/roster/roster_tree.h"

namespace muster {

/// For each entry of a table, the node that it already is in the roster: by its reference, else by its
/// path. No node is matched twice, so namesakes pair off in order.
std::vector<std::optional<NodeId>> matchRoster(TableReader& table, const RosterTree& tree,
                                               const Roster& roster);

} // namespace muster
