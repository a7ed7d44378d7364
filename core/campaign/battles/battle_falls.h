#pragma once

#include "core/campaign/campaign.h"

namespace muster {

// The officers who fall in a single game. Each fall belongs to its battle, and lasts until the next begins.

/// Logs it in the latest battle, if that has a unit of his side. `posts` are those that he held.
void logFall(Campaign& campaign, const FateEntry& entry, const std::vector<NodeId>& posts);

/// Strikes the officer's last fall from that log, once it has been taken back.
void strikeLoggedFall(Campaign& campaign, OfficerId officer);

/// Takes back each fall that was in the log of `old`, and is in it no longer.
void settleFalls(Campaign& campaign, const Battle& old);

/// Between two battles, gives every officer his health and his posts again. Their successors step down.
void raiseTheFallen(Campaign& campaign);
/// For a game that is played again while another goes on.
void raiseTheFallenOf(Campaign& campaign, const Battle& game);

} // namespace muster
