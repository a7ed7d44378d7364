#pragma once

#include "core/campaign/scores/trends.h"
#include "core/views/view.h"

#include <map>

namespace muster {

struct SideSurvey {
    NodeId side{};
    Totals totals;
    Men lost = 0;
    std::map<Arm, Totals> arms;
    std::map<int, int> unitsByQuality;
    std::vector<StrengthStep> strength;
};

/// A unit, with hundredths of a point or with men.
struct RankedUnit {
    NodeId unit{};
    std::int64_t figure = 0;
};

/// What one walk through the units tells the Today screen. Lists are in roster order unless they say.
struct Survey {
    std::vector<SideSurvey> sides;
    int scoredToday = 0;
    std::vector<Upgrade> rising;
    /// They lost men today, have no score, and are in no open battle, which would post one.
    std::vector<NodeId> unscored;
    /// The posts that a rated officer has left, and that nobody has taken.
    std::vector<NodeId> vacant;
    std::vector<Upgrade> promotions;
    /// The best first: by points won, or where there are none, by men lost.
    std::vector<RankedUnit> leaders;
};

Survey surveyOf(const View& view, std::size_t mostLeaders);

/// Those whose losses today suggest that they were engaged, and that have no score yet and no open battle.
std::vector<NodeId> unscoredUnits(const View& view);

} // namespace muster
