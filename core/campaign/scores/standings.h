#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/quality.h"

// The figures that follow from the recorded facts (Q11).
namespace muster {

/// The day to which a score belongs (Q6).
inline Date dayOf(const Campaign& campaign, const Score& score) {
    return scoringDay(campaign.rules.upgradeTime, score.date, score.time);
}

/// The scores that belong to a day; a unit's include its detachments' (Q8).
std::vector<Score> scoresOn(const Campaign& campaign, NodeId troops, Date day);

/// Their sum. Empty if there is none, which is not the same as 0 (Q7).
std::optional<DayScore> dayScoreOf(const Campaign& campaign, NodeId troops, Date day);

/// Each day on which the node has a score, open days included, in order.
std::vector<DayScore> dayScoresOf(const Campaign& campaign, NodeId troops);

/// What the node's unit joined the campaign with (Q2).
Experience startingExperienceOf(const Campaign& campaign, NodeId troops);

/// What decides the starting UE of a unit or detachment that has this quality (B1).
EfficiencyBasis efficiencyBasisOf(const Campaign& campaign, NodeId troops, Quality quality);

enum class Presence { Expected, Present, Gone };

Presence presenceOn(const Campaign& campaign, NodeId troops, Date day);

/// A detachment's experience and pending points are its unit's.
struct Standing {
    Experience experience;
    Points pending; ///< what the open days would add
    std::optional<Points> toNext;
    Efficiency efficiency;       ///< what it would start a battle with
    Efficiency restedEfficiency; ///< the same, once lost UE is back
    std::optional<Men> strength;
    Men dueBack = 0; ///< of the men that it has lost (L2)
    Presence presence = Presence::Present;
    bool hasPending = false; ///< whether an open day has a score, even one that adds nothing
    bool operator==(const Standing&) const = default;
};

/// Now, or after the upgrade of the day `asOf`, whether or not that has been run.
Standing standingOf(const Campaign& campaign, NodeId troops, std::optional<Date> asOf = {});

/// What a side or formation holds.
struct Totals {
    int units = 0; ///< present
    Men men = 0;   ///< of those whose strength is known
    int unitsOfUnknownStrength = 0;
    Men dueBack = 0;
    bool operator==(const Totals&) const = default;

    bool knowsAnyStrength() const { return units > unitsOfUnknownStrength; }
    void addUnit(const Standing& unit);
};

Totals totalsOf(const Campaign& campaign, NodeId top, std::optional<Date> asOf = {});

/// The last day with a score, a loss or a reinforcement, or today if that is later.
Date lastRecordedDay(const Campaign& campaign);

} // namespace muster
