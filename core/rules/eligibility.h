#pragma once

#include "core/rules/combat.h"

namespace muster {

/// Refuses an engagement that the rules forbid, or whose dice or situations do not exist.
Status checkEligibility(const Ruleset& rules, const Engagement& engagement);

} // namespace muster
