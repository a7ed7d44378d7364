#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

// O5: an officer falls, and may return.
namespace muster {

struct FallOrder {
    OfficerId officer{};
    Date date;
    /// A real die. With neither this nor a fate, Muster rolls.
    std::optional<int> roll;
    /// The place of a fate among the ruleset's, if the GM names it.
    std::optional<std::size_t> fate;
};

struct FallOutcome {
    FateEntry entry;
    /// The posts that now need a successor, in roster order.
    std::vector<NodeId> vacated;
};

Result<FallOutcome> recordFall(Campaign& campaign, const FallOrder& order);

/// Ends his wound and his captivity. It does not give him back a post.
Status recordReturn(Campaign& campaign, OfficerId id, Date date);

/// Takes back his last fall or return of that day. He has his posts again, until their next change.
Status strikeFateEntry(Campaign& campaign, OfficerId id, Date date);

} // namespace muster
