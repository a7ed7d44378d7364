#pragma once

#include "core/exchange/importing/roster/roster_tree.h"

namespace muster {

/// Adds to the plan's campaign the entries that it lacks, and updates those that it has.
void mergeRoster(TableReader& table, const RosterTree& tree);

} // namespace muster
