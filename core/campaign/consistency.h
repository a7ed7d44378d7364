#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

namespace muster {

/// Whether a campaign read from outside can be used at all: a tree with no loop or orphan, known types and
/// qualities, and logs that name only their own line-ups. It does not walk the scores.
bool isWellFormed(const Campaign& campaign);
bool isWellFormed(const Campaign& campaign, const Battle& battle);

/// Whether a well-formed campaign holds only what the edits would have accepted.
Status checkConsistency(const Campaign& campaign);
/// The same of one node, with its entries.
Status checkConsistency(const Campaign& campaign, NodeId id);

} // namespace muster
