#pragma once

#include "core/campaign/campaign.h"
#include "core/text/text.h"

namespace muster {

/// For a battle that the GM has not named: "Battle of 17 January 1862", or in a single game "Game 2".
QString defaultBattleName(const Campaign& campaign, int firstNumber = 1);

} // namespace muster
