#pragma once

#include "core/campaign/campaign.h"
#include "core/views/audience.h"

namespace muster {

/// O6: whether the audience may know the ratings and styles of the officers that it knows.
bool mayKnowRatings(const Ruleset& rules, Audience audience);

/// Gives `known`, which has a side's roster and appointments, that side's officers and their fates. Where it
/// may know ratings it learns which rose on each evening, and still no die.
void addKnownOfficers(Campaign& known, const Campaign& whole, Audience audience);

} // namespace muster
