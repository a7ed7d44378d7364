#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

#include <map>

// A unit's men, day by day, with those of its detachments.
namespace muster {

/// On the day that it joins. Unless the GM gave a figure, a prize has those of the unit that it was (R3).
std::optional<Men> menAtFirst(const Campaign& campaign, NodeId troops);

/// At the end of a day. A unit's includes its detachments'; a detachment that has rejoined has none.
/// Empty if unknown. Men who are due back count once their evening is closed.
std::optional<Men> strengthOn(const Campaign& campaign, NodeId troops, Date day);

/// The same, as if every evening up to that one had been run.
std::optional<Men> strengthAfterEvening(const Campaign& campaign, NodeId troops, Date day);
/// At the end of each day on which it may have changed, with the evenings run up to `lastEvening`. Empty if
/// it is unknown.
std::map<Date, Men> strengthsByDay(const Campaign& campaign, NodeId troops, Date lastEvening);
/// What it has after the day's losses so far: before that day's mergers and captures, and its evening (T1).
std::optional<Men> strengthInBattle(const Campaign& campaign, NodeId troops, Date day);

/// R2. Empty if the absorbed unit's strength is unknown, and then nobody is added.
std::optional<Men> menBroughtBy(const Campaign& campaign, const Merger& merger);

/// Refuses a record in which the unit loses more men than it has, or detaches more.
Status checkStrengths(const Campaign& campaign, NodeId troops);

/// Refuses to give a strength to a detachment that had none, if its unit has not so many men left. Losses
/// already entered would otherwise cut it down unseen. One that is dated before those losses takes its share
/// of them.
Status checkMenLeftFor(const Campaign& campaign, const Node& detachment);

/// A node's entries on a day; a unit's include its detachments'.
std::vector<StrengthChange> strengthChangesOn(const Campaign& campaign, NodeId troops, Date day);

/// The losses among those entries, as a positive figure. Empty if there are none.
std::optional<Men> lossesOn(const Campaign& campaign, NodeId troops, Date day);

/// The losses among some entries.
LossesByKind byKind(std::span<const StrengthChange> changes);

/// All that a node and those under it have lost up to the present day, whether or not the men have come back.
LossesByKind lossesSoFar(const Campaign& campaign, NodeId top);

/// L5: whether a loss suggests that its unit was in action.
bool suggestsEngagement(const Ruleset& rules, const StrengthChange& change);

/// The men of whom a percentage is taken in a battle: those that the troops brought to it, or would bring.
std::optional<Men> menBroughtToBattle(const Campaign& campaign, NodeId troops);

} // namespace muster
