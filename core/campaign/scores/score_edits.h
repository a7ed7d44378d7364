#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

// Entering scores, losses and reinforcements.
namespace muster {

/// Q4: replaces any score with the same node, date, time and action, but not one that a battle posted.
Status recordScore(Campaign& campaign, const Score& score);

/// Puts several figures that all count, as like rows of one file do, in place of the `earlier` scores of one
/// identity. `like.points` is not used.
Status replaceLikeScores(Campaign& campaign, const std::vector<Score>& earlier, const Score& like,
                         const std::vector<Points>& figures);

/// Removes whatever has this node, date, time and action.
Status removeScore(Campaign& campaign, const Score& like);

/// Takes out `gone`, as they are in the ledger, and adds `added` beside whatever remains.
Status replaceScores(Campaign& campaign, const std::vector<Score>& gone, const std::vector<Score>& added);

/// What to do when a day's total is changed, and the day is made of actions, times or detachments.
enum class IfItemised {
    Refuse,
    Replace,       ///< the items go, and the total stands alone
    AddDifference, ///< the items stay, and a plain entry makes up the total
};

/// Q4: a cell of the daily grid. An equal figure changes nothing; an empty one clears the day.
Status setDayScore(Campaign& campaign, NodeId troops, Date day, std::optional<Points> total,
                   IfItemised ifItemised = IfItemised::Refuse);

/// Takes out `gone`, and adds `added` beside whatever remains.
Status replaceStrengthChanges(Campaign& campaign, const std::vector<StrengthChange>& gone,
                              const std::vector<StrengthChange>& added);

/// A cell of the grid of losses, by the same rule as setDayScore. Reinforcements stay.
Status setDayLosses(Campaign& campaign, NodeId troops, Date day, std::optional<Men> losses,
                    IfItemised ifItemised = IfItemised::Refuse);

/// The same for the day's reinforcements. Losses stay.
Status setDayReinforcements(Campaign& campaign, NodeId troops, Date day, std::optional<Men> men,
                            IfItemised ifItemised = IfItemised::Refuse);

} // namespace muster
