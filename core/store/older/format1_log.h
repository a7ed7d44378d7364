#pragma once

#include "core/campaign/battles/battle.h"

namespace muster {

/// A line of a format 1 log has only its outcome. This gives each such line what was asked for, which then
/// lacks only what had no effect, so that it can be corrected like any other.
void inferWhatWasAsked(Battle& battle);

} // namespace muster
