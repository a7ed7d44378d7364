#pragma once

#include "core/exchange/importing/readers_copies.h"
#include "core/exchange/importing/roster/roster_values.h"

// A roster that is imported again may give a unit's figures of some later day, and not those that it began
// with.
namespace muster {

/// Whether anything follows from the men and the quality with which the troops began.
bool hasRecord(const Campaign& campaign, NodeId troops);

/// Takes out of a row's values each that must not be stored over the node's own, and warns of any that
/// differs.
void dropWhatIsNoCorrection(TableReader& table, const Campaign& campaign, const ReadersCopies& copies,
                            NodeId id, RosterValues& values);

} // namespace muster
