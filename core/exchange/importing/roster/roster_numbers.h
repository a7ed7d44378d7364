#pragma once

#include "core/campaign/campaign.h"

#include <QString>

#include <map>

namespace muster {

/// A side that had no troops `before`, and whose troops all come with numbers such as C12, keeps those
/// numbers, so that its labels stay true.
void keepNumbers(Campaign& campaign, const Roster& before, const std::map<NodeId, QString>& numbers);

} // namespace muster
