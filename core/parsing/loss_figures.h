#pragma once

#include "core/campaign/scores/results.h"
#include "core/text/failure.h"

namespace muster {

/// What one row of a table says of a unit's losses. Any of it may be left out.
struct LossFigures {
    std::optional<Men> total;
    LossesByKind kinds; ///< those whose cells are filled, even with 0
    std::optional<Men> menAfter;
    bool operator==(const LossFigures&) const = default;
};

/// The losses that the figures come to. What the kinds leave of the total has no kind. A failure says how
/// they disagree, and does not name the unit.
Outcome<LossesByKind> lossesFrom(const Ruleset& rules, const LossFigures& figures,
                                 std::optional<Men> menBefore = {});

/// A row of a table of results, in a form or a file.
struct TypedResult {
    std::optional<Points> score;
    LossFigures losses;
    std::map<ColumnId, std::int64_t> spent;
    bool operator==(const TypedResult&) const = default;
};

struct WorkedResults {
    UnitResults results;
    /// Of the rows that cannot be. Each names its unit.
    std::map<NodeId, Failure> failures;
    /// A unit's are less what its detachments lose in this action.
    std::map<NodeId, std::optional<Men>> menBefore;
};

/// Judges each row by itself. Whether they fit the days that follow is for recordResults to say.
WorkedResults workOut(const Campaign& campaign, const ActionName& action,
                      const std::map<NodeId, TypedResult>& rows);

} // namespace muster
