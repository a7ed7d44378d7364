#pragma once

#include "core/campaign/roster/timeline.h"

// R1: a transfer holds from its day, which may be closed, today or to come, and leaves earlier days as they
// were.

namespace muster {

/// Whether a closed day knew the node or anything under it, so that moving it outright would change that day.
bool hasHistory(const Campaign& campaign, NodeId id);

/// Whether the node is there on that day to have its formation or its commander changed.
Status checkCanChangeOn(const Campaign& campaign, NodeId id, Date day);

/// To a formation of the same side, or to the side itself, before the child `before` or else after all that
/// are there by then. A second transfer on one day replaces the first.
Status transferNodes(Campaign& campaign, const std::vector<NodeId>& ids, NodeId parent, Date day,
                     std::optional<NodeId> before = {});

/// "It was always so": takes back today's transfers of the nodes, and moves them outright instead.
Status moveInsteadOfTransfer(Campaign& campaign, const std::vector<NodeId>& ids, NodeId parent,
                             std::optional<NodeId> before);

/// After nodes were deleted or have changed sides. A transfer from or to a formation that is gone passes to
/// the one that was above it.
void fitTransfersToRoster(Campaign& campaign, const Campaign& before);

/// Whether a node's transfers fit the roster on every day.
Status checkTransfers(const Campaign& campaign, NodeId id);
/// The same of every node.
Status checkTransfers(const Campaign& campaign);

} // namespace muster
