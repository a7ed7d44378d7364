#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

#include <cstdint>

namespace muster::test {

/// Tries an edit of any kind. The same seed on an equal campaign tries the same edit. Many are refused.
Status randomEdit(Campaign& campaign, std::uint32_t seed);

} // namespace muster::test
