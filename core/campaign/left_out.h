#pragma once

#include "core/campaign/strength/strength_change.h"
#include "core/rules/losses.h"

#include <map>
#include <set>
#include <vector>

namespace muster {

/// What a view has left out of its campaign, where whatever shows it must allow for that.
struct LeftOut {
    /// O6: of its officers. Without ratings, each is rated 0 and has the first style.
    bool dice = false;
    bool ratings = false;

    // P2: a player has the totals of a unit that came from another's command, but not the days behind them.
    std::map<NodeId, LossesByKind> earlierLosses;
    std::map<NodeId, std::vector<Return>> earlierOwed;
    /// The units that leave for another player's command.
    std::set<NodeId> handedOver;
};

} // namespace muster
