#pragma once

#include "core/campaign/campaign.h"

namespace muster {

/// P2: what a player knows, built up from `side`, which is what his side knows.
///
/// He has each unit and formation for its latest spell under his commands, and only the names of those above.
/// A unit that comes from another player joins with its totals and none of its earlier days, and one that
/// goes to another leaves. Neither player learns where it was or where it went, and the men of both add up.
Campaign knownToPlayer(const Campaign& side, const Player& player);

} // namespace muster
