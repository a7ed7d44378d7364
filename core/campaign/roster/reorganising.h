#pragma once

#include "core/campaign/roster/transfers.h"

// Mergers and captures (R2, R3). Each is one record, dated as its unit leaves.

namespace muster {

/// The merger by which a unit leaves, or null.
const Merger* mergerOf(const Campaign& campaign, NodeId unit);
/// The capture by which a unit leaves, or null.
const Capture* captureOf(const Campaign& campaign, NodeId unit);
/// The capture of which a unit is the prize, or null.
const Capture* captureThatMade(const Campaign& campaign, NodeId prize);
/// The unit that takes over its men: the one that it is merged into, or its prize.
std::optional<NodeId> heirOf(const Campaign& campaign, NodeId unit);
/// A prize may be given its unit's id in a computer game. Of those that share one, this leaves out the half
/// of a capture that is not there as that day begins.
std::vector<NodeId> bearersOn(const Campaign& campaign, std::vector<NodeId> bearers, Date day);

Status mergeUnit(Campaign& campaign, NodeId unit, NodeId into, Date day);

struct CaptureTerms {
    std::optional<Men> men;         ///< if empty, those that the unit has on the day
    std::optional<Quality> quality; ///< if empty, the ruleset's default
    /// The GM's own columns that go with it. Any other would tell the captor what only its side may know
    /// (K1).
    std::set<ColumnId> kept;
};

/// Gives the prize.
Result<NodeId> captureUnit(Campaign& campaign, NodeId unit, NodeId parent, Date day,
                           const CaptureTerms& terms = {});

/// After a node was altered from `old`. A merger or a capture moves with the day on which its unit leaves or
/// its prize joins, and is taken back if the unit no longer leaves.
Status followService(Campaign& campaign, const Node& old);

/// After nodes were deleted or have changed sides. The men of a merger or a capture whose first unit is gone
/// stay with the other. A capture whose prize is gone is taken back.
void fitReorganisationToRoster(Campaign& campaign, const Campaign& before);

/// For a campaign that has a prize without the unit that it was: enters the men and the columns that it has
/// from that unit in `whole`.
void standAlone(Campaign& campaign, const Campaign& whole, NodeId prize);

/// Whether a node's transfers, mergers and capture fit the roster.
Status checkReorganisation(const Campaign& campaign, NodeId id);
/// The same of every node.
Status checkReorganisation(const Campaign& campaign);

/// T4, R4: of the troops that are yet to come, a side knows only the whole units that are no surprise.
bool isStillSecret(const Campaign& campaign, const Node& troops);

} // namespace muster
