#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

namespace muster {

bool hasPlayers(const Campaign& campaign);
/// By side, and then as they were added.
std::vector<const Player*> playersOf(const Campaign& campaign);
/// Null if there is none. Letter case does not count.
const Player* playerNamed(const Campaign& campaign, const std::string& name);
/// Whether the node is one of his commands on that day, or stands under one.
bool isUnderCommandOf(const Campaign& campaign, const Player& player, NodeId id, Date day);

/// Adds a player, or gives the one of that name these commands instead of his own. One who changes sides
/// starts afresh, as if he had been removed.
Result<PlayerId> setPlayer(Campaign& campaign, const std::string& name, const std::set<NodeId>& commands);
/// What was written for him in the journal becomes the GM's alone.
Status removePlayer(Campaign& campaign, PlayerId id);

Status checkPlayer(const Campaign& campaign, const Player& player);
/// A player loses each command that was deleted or has changed sides, and goes with the last of them.
void fitPlayersToRoster(Campaign& campaign);

} // namespace muster
