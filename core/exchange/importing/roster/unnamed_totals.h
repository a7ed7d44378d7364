#pragma once

#include "core/exchange/importing/roster/roster_tree.h"

namespace muster {

/// Takes out the units that are really totals, whatever they are called and in whatever language. A group's
/// last row is one if at least two units stand above it, its strength is their sum, and it has no type,
/// quality or commander.
///
/// The rows that the user has left out go too, but for a name that other rows stand under.
void dropRowsThatAreNoUnits(TableReader& table, RosterTree& tree);

} // namespace muster
