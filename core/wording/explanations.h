#pragma once

#include "core/campaign/columns/counters.h"
#include "core/campaign/scores/history.h"
#include "core/text/text.h"

// A unit's figures, in words.
namespace muster {

/// "Regular (3): formation 3, loading 3, melee 3"
QString describeQuality(const Ruleset& rules, Quality quality);

/// "8.7 short of Good", "needs an engagement to become Trained", "the highest quality"
QString describeToNext(const Ruleset& rules, const Experience& experience);

/// "15 + 1.3 = 16.3", "0 + 0 (−1.3 counts as nothing) = 0"
QString describeSum(const Experience& before, const DayScore& day);

/// The sum and what came of it: "15 + 1.3 = 16.3, 8.7 short of Good".
QString describeUpgrade(const Ruleset& rules, const Upgrade& upgrade);

/// How a unit came by its points, and on a second line what the open days will make of them.
QStringList explainPoints(const Campaign& campaign, NodeId troops);

/// "UE 3, from its quality"
QString explainEfficiency(const Campaign& campaign, NodeId troops);

/// "Joins on 20 January 1862", "Left on ...". Empty for troops who are there throughout.
QString describeService(const Campaign& campaign, NodeId troops);

/// "Winfield's Detachment, Taylor's Ford Road, 2:30 p.m.": whatever sets this score apart in `unit`'s day.
QString describeScoreSource(const Campaign& campaign, const Score& score, NodeId unit);

/// "40 lost", "25 joined (recruits)"
QString describeStrengthChange(const Campaign& campaign, const StrengthChange& change, NodeId unit);

/// The day's actions, losses and reinforcements, and whether it is still pending.
QString describeServiceDay(const Campaign& campaign, const ServiceDay& day, NodeId unit);

/// The day that its figures are of: "after 22 March 1862" for a closed one, and "on 23 March 1862" for one
/// that is open. Empty in a single game.
QString describeShownDay(const Campaign& campaign);
/// "4th Virginia", or "4th Virginia and 2 more"
QString namesInBrief(const Roster& roster, std::vector<NodeId> nodes);

/// What Undo calls the closing of the days through this one.
QString nameOfEvening(const Campaign& campaign, Date last);

/// "4th Virginia: Good → Veteran"
QString describeQualityChange(const Ruleset& before, const Campaign& after, const QualityChange& change);

/// "Ammunition refills by 2, to 6"
QString describeRefill(const Campaign& campaign, const Refill& refill);

} // namespace muster
