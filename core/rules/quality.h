#pragma once

#include "core/rules/date.h"
#include "core/rules/ruleset.h"

#include <optional>

namespace muster {

/// One day's scores of one unit, added up.
struct DayScore {
    Date day;
    Points raw;     ///< as entered
    Points counted; ///< after flooring
    bool operator==(const DayScore&) const = default;

    /// Adds one more score, and floors as the ruleset says (Q3, Q4).
    void add(Points score, Flooring flooring);
};

/// The day to which a score belongs: the next, if it came after the upgrade time (Q6).
constexpr Date scoringDay(TimeOfDay upgradeTime, Date date, std::optional<TimeOfDay> time) {
    return time && *time > upgradeTime ? date + 1 : date;
}

/// A unit's place on the quality ladder.
struct Experience {
    Points points;
    Quality quality;
    bool engaged = false;
    bool operator==(const Experience&) const = default;
};

/// The skills that a computer game asks for.
struct Skills {
    int formation = 0;
    int loading = 0;
    int melee = 0;
};

/// Q1: each skill equals the quality number.
constexpr Skills skillsOf(Quality quality) {
    return {quality.level, quality.level, quality.level};
}

/// Q2: a unit starts with its quality's threshold, or with the quality that its points so far give.
Experience startingExperience(const Ruleset& rules, Quality quality, std::optional<Points> pointsSoFar,
                              bool engaged);

/// Q5, Q7, Q9: what the upgrade makes of a day on which the unit was engaged.
Experience afterUpgrade(const Ruleset& rules, Experience before, const DayScore& day);

/// Whether being engaged is all that it takes to leave this level.
bool risesByEngagement(const Ruleset& rules, Quality quality);

/// Empty at the top level, and where an engagement is needed rather than points.
std::optional<Points> pointsToNext(const Ruleset& rules, const Experience& experience);

/// How far the unit has come from its level's threshold to the next, from 0 to 1.
double progressToNext(const Ruleset& rules, const Experience& experience);

/// What decides a unit's starting UE.
struct EfficiencyBasis {
    std::optional<Efficiency> setByGm;
    const TroopType* type = nullptr;
    bool eliteCompanies = false;
    Quality startingQuality;
    Quality quality;
};

/// B1: the GM's figure, else the troop type's, else the quality's.
Efficiency startingEfficiency(const Ruleset& rules, const EfficiencyBasis& basis);

} // namespace muster
