#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

// K2: counters that are spent in a battle. Each outlay is both a line of its log and a dated entry.
namespace muster {

/// On the battle's day (T3). It brings the troops in, unless some of their unit is
/// there.
Status spendInBattle(Campaign& campaign, BattleId battle, NodeId troops, ColumnId column, std::int64_t spent);

/// The line alone. The troops must be in the line-up.
Status logOutlay(Campaign& campaign, BattleId battle, NodeId troops, const Outlay& outlay);

/// U15: spends or gives back whatever the battle's log now differs in from `old`.
Status settleOutlays(Campaign& campaign, const Battle& old);

/// For a battle that the GM posts on another day.
Status moveSpendingsOf(Campaign& campaign, BattleId battle, Date day);

/// For a battle that leaves no mark: one that is discarded, or a single game's.
Status forgetSpendingsOf(Campaign& campaign, BattleId battle);

/// For a counter that is removed. The logs keep its name, and let go of its id, which may be given out again.
void forgetCounterInLogs(Campaign& campaign, ColumnId column);

} // namespace muster
