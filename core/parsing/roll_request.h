#pragma once

#include "core/campaign/battles/battle_edits.h"
#include "core/parsing/roll_line.h"

// From a typed line to what the rules are asked, and back.
namespace muster {

/// Whether a position that a unit still holds counts without being typed. It may only where the GM sees it.
enum class HeldPositions { Count, MustBeTyped };

struct LineRequest {
    /// As far as the line goes, even if it has a fault.
    RollRequest request;
    /// The targets of a charge that will try for square. Their dice come first in the line.
    std::vector<NodeId> tryForSquare;
    std::optional<LineFault> fault;
};

/// The line's units, of which there must be one at least, must be in the battle: see battleFor.
LineRequest requestOf(const RollLine& line, const Campaign& campaign, BattleId battle,
                      HeldPositions positions);

/// The line that asks for this roll, with the dice that were rolled by hand.
RollLine lineOf(const RollRequest& request, const std::vector<NodeId>& tryForSquare);

/// Text that reads as this line. Units are given by number.
QString writeRollLine(const Roster& roster, const RollLine& line);

enum class DrawnDice { Written, LeftOut };

/// The text for the roll that made a line of the log. Empty if no line can ask for it.
QString writeLoggedRoll(const Campaign& campaign, const Battle& battle, int index, DrawnDice drawn);

} // namespace muster
