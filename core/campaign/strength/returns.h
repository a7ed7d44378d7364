#pragma once

#include "core/campaign/campaign.h"

// The men who come back (L2, L3). They are worked out from the losses, and never stored.
namespace muster {

/// All who have come back to a unit or will, in order of day.
std::vector<Return> returnsOf(const Campaign& campaign, NodeId unit);

/// Those of a unit who are still away: now, or after the evening `asOf`. A detachment's are its unit's, so it
/// has none.
std::vector<Return> dueBackTo(const Campaign& campaign, NodeId troops, std::optional<Date> asOf = {});

/// Every unit's over some evenings: by day, then in roster order.
std::vector<Return> returnsBetween(const Campaign& campaign, Date first, Date last);

Men menIn(std::span<const Return> returns);

} // namespace muster
