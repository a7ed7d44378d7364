#pragma once

#include "core/campaign/campaign.h"
#include "core/views/audience.h"

#include <QString>

namespace muster {

// Who the readers of a campaign are, and what is theirs.

/// Each side, followed by its players.
std::vector<Audience> readersOf(const Campaign& campaign);

/// Who gets a copy when they are handed out.
enum class Handout {
    EachSide,
    EachPlayer, ///< and each side that has none
};
std::vector<Audience> recipientsOf(const Campaign& campaign, Handout handout);

/// Whether his side, and he if he is a player, are still in the campaign.
bool isReaderOf(const Campaign& campaign, Audience audience);
/// "Game master", "Union", "Alice (Union)", "The public"
QString nameOfReader(const Campaign& campaign, Audience audience);

/// Whether the audience knows the secrets of a unit that is on that side on that day.
bool isOwnOn(const Campaign& campaign, Audience audience, NodeId unit, NodeId side, Date day);
/// T4: for anyone but the GM, the campaign without what is dated after the first open day.
Campaign withoutTheFuture(const Campaign& campaign, Audience audience);

} // namespace muster
