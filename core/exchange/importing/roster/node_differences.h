#pragma once

#include "core/campaign/campaign.h"

#include <QString>

namespace muster {

/// "Strength: 320 → 300; Commander: none → Col. Allen". Empty if nothing that an import sets differs.
QString describeDifferences(const Campaign& campaign, const Node& was, const Node& now);

} // namespace muster
