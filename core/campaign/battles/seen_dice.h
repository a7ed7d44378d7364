#pragma once

#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/change.h"

namespace muster {

/// The dice of rolls that were taken back, which the players have seen (U11).
///
/// The same units get them again in the same move. Any other roll draws from further on in the stream.
class SeenDice {
public:
    /// To be told of every change of the campaign, which it is given as it now is.
    void follow(const Campaign& campaign, const Change& change);

    Status play(Campaign& campaign, BattleId battle, RollRequest request) const;

private:
    /// The latest to be taken back is the last.
    std::vector<LogEntry> takenBack_;
    std::map<BattleId, std::int64_t> furthest_;
};

} // namespace muster
