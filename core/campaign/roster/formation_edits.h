#pragma once

#include "core/campaign/campaign.h"
#include "core/campaign/columns/counters.h"

namespace muster {

// One entry for all the units of a formation (L5, K1).

/// The whole units that are present under the node on that day, in roster order. Troops stand for
/// themselves. It refuses a side or a formation that has none.
Result<std::vector<NodeId>> unitsUnderOn(const Campaign& campaign, NodeId top, Date day);

struct SharedLoss {
    NodeId troops{};
    std::optional<Men> men; ///< empty if its strength is unknown, and then it loses none
    Men replaced = 0;       ///< the earlier figure, whose place this one took
};

/// Each unit loses that share of its men of the day, in place of any loss with the date, kind and note of
/// `like`. It refuses if no strength is known.
Result<std::vector<SharedLoss>> recordShareLost(Campaign& campaign, const std::vector<NodeId>& units,
                                                StrengthChange like, LossShare share);

/// Fills up the counter of each unit that has one, and gives what each got that lacked any.
Result<std::vector<Refill>> refillCounters(Campaign& campaign, const std::vector<NodeId>& units,
                                           const OwnColumn& counter, Date day);

} // namespace muster
