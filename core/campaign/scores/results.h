#pragma once

#include "core/campaign/campaign.h"
#include "core/campaign/scores/action_ending.h"
#include "core/rules/result.h"

#include <map>

// The results of an action that was fought elsewhere. They are stored as the scores, losses and spendings
// that bear its date and name.
namespace muster {

struct UnitResult {
    std::optional<Points> score;
    LossesByKind losses;
    std::map<ColumnId, std::int64_t> spent;
    bool operator==(const UnitResult&) const = default;
};

/// By unit or detachment.
using UnitResults = std::map<NodeId, UnitResult>;

/// Those that have any results, the latest first. A battle fought in Muster is not among them.
std::vector<ActionName> namedActions(const Campaign& campaign);

/// The action of that day that has this name in any letter case, or else a new one as it was typed.
ActionName actionMeant(const std::vector<ActionName>& known, const ActionName& typed);

UnitResults resultsOf(const Campaign& campaign, const ActionName& action);

/// Its strength before that action, after those that were entered earlier for the day. Empty if it is
/// unknown.
std::optional<Men> menBefore(const Campaign& campaign, NodeId troops, const ActionName& action);

/// Makes these the action's only results. Empty ones remove it, with its verdict.
Status recordResults(Campaign& campaign, const ActionName& action, const UnitResults& results);

/// Those of the actions that have a verdict or are published, and still have results.
std::map<ActionName, Ending> actionEndings(const Campaign& campaign);

Ending endingOf(const Campaign& campaign, const ActionName& action);

/// U16. The winner may be any side, since one that lost no men may have no results.
Status setEnding(Campaign& campaign, const ActionName& action, const Ending& ending);

/// Ends an edit: an action that has lost its last entry loses its verdict, or a later one of its name and day
/// would be published unasked.
void forgetEmptiedActions(const Campaign& before, Campaign& after);

} // namespace muster
