#pragma once

#include "core/campaign/battles/balance.h"
#include "core/text/text.h"
#include "core/views/battle_view.h"

// A battle's log, in words. It takes views, so it cannot say more than the audience may know.
namespace muster {

/// "UE 3", "UE 3 + 1 (Stone wall) − 1 (Flanked) = 3"
QString describeEffective(const Roll& roll);

/// "needs 3 or less, rolled 4 by hand", "passes with no roll"; in a fight, "4 × 2 = 8".
QString describeDie(EventKind kind, const Roll& roll);

/// Each unit's arithmetic, one line a unit. Empty if nothing was rolled.
QStringList describeRolls(const LineView& line);

/// "1/5e Ligne retreats and falls to UE 3."
QString describeOutcome(const LineView& line);

/// The same for a headline: it leaves out a winner to whom nothing else happened, and the last full stop.
QString describeResult(const LineView& line);

/// Of the end of a move: "Move 4 begins. Old Guard comes on", with no last full stop.
QString describeNewMove(const LineView& line);

/// "Stone wall", or the words for a free modifier.
QString modifierName(const Modifier& modifier);

/// "French victory", "A draw". Empty if the battle has no verdict.
QString describeVerdict(const BattleView& battle);

/// "13 units · 6,750 men brought · 150 lost"
QString describeTotals(const SideTotals& totals);

/// Of another side, whose hidden units are not counted: "8 units revealed, 7 still in action".
QString describeRevealed(const SideTotals& totals);

/// U20, U21. These two are for the GM.
QString describeBreakPoint(const Roster& roster, const SideStrength& side);
QString describeBalance(const Roster& roster, const std::vector<SideStrength>& sides, const FightOdds& odds);

/// The move, the event, the arithmetic and the outcome.
QString describeLine(const LineView& line);

} // namespace muster
