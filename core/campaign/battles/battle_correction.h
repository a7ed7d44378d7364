#pragma once

#include "core/campaign/battles/battle_requests.h"

// U15: correcting or striking a line of an open battle's log. Later lines keep their dice, and are resolved
// again by the edits that first made them.
namespace muster {

/// A line whose outcome a correction has altered.
struct ChangedLine {
    int index = 0;          ///< in the corrected log
    std::optional<int> was; ///< in the old log; empty for a try for square that a charge now needs
};

struct Mending {
    /// Where the line now is. Units that the correction brings into the battle arrive before it.
    int index = 0;
    /// The other lines whose outcome differs, those now struck among them.
    std::vector<ChangedLine> changed;
};

/// Whether the battle is open, and has such a line, which is not struck.
Status checkMendable(const Campaign& campaign, BattleId battle, int index);

/// The same, and whether the line has anything to correct, which the end of a move and a fall have not.
Status checkCorrectable(const Campaign& campaign, BattleId battle, int index);

/// A charge and its tries for square are corrected as one. A unit given no die keeps its own, or else that of
/// the unit whose place it takes.
Result<Mending> correctLine(Campaign& campaign, BattleId battle, int index, RollRequest request);

/// For a ruling, an arrival or the spending of a counter. An arrival's former unit leaves the battle.
Result<Mending> restateLine(Campaign& campaign, BattleId battle, int index, const Statement& statement);

/// A charge and its tries for square are struck as one. Striking an arrival takes the unit out of the battle.
Result<Mending> strikeLine(Campaign& campaign, BattleId battle, int index);

/// Forgets that line and all after it, as if they had never been made.
Status takeBackFrom(Campaign& campaign, BattleId battle, int index);

/// The campaign with the battle's log cut off before that line's roll, to weigh a correction against.
Campaign campaignBeforeLine(Campaign campaign, BattleId battle, int index);

} // namespace muster
