#include "core/campaign/scores/standings.h"

#include "core/campaign/battles/lost_efficiency.h"
#include "core/campaign/strength/returns.h"
#include "core/campaign/strength/strength.h"

namespace muster {
namespace {

/// Calls visit(DayScore) for each day in order. This is the inner loop of everything that shows a total.
template <class Visit>
void forEachDayScore(const Campaign& campaign, NodeId troops, Visit visit) {
    std::optional<DayScore> current;
    const auto take = [&](const Score& score) {
        const Date day = dayOf(campaign, score);
        if (current && current->day != day) {
            visit(*current);
            current.reset();
        }
        if (!current) {
            current = DayScore{day};
        }
        current->add(score.points, campaign.rules.flooring);
    };
    if (campaign.roster.children(troops).empty()) {
        // A ledger's order of date and time is also the order of scoring days.
        std::ranges::for_each(campaign.records<Score>().of(troops), take);
    } else {
        std::vector<const Score*> merged;
        for (const NodeId id : campaign.roster.subtree(troops)) {
            for (const Score& score : campaign.records<Score>().of(id)) {
                merged.push_back(&score);
            }
        }
        std::ranges::sort(merged, {}, [&](const Score* score) { return dayOf(campaign, *score); });
        std::ranges::for_each(merged, [&](const Score* score) { take(*score); });
    }
    if (current) {
        visit(*current);
    }
}

std::optional<Men> strengthAsOf(const Campaign& campaign, NodeId troops, std::optional<Date> asOf) {
    return asOf ? strengthAfterEvening(campaign, troops, *asOf)
                : strengthOn(campaign, troops, campaign.presentDay());
}

} // namespace

std::vector<Score> scoresOn(const Campaign& campaign, NodeId troops, Date day) {
    std::vector<Score> scores;
    for (const NodeId id : campaign.roster.subtree(troops)) {
        std::ranges::copy_if(campaign.records<Score>().between(id, day - 1, day), std::back_inserter(scores),
                             [&](const Score& score) { return dayOf(campaign, score) == day; });
    }
    return scores;
}

std::optional<DayScore> dayScoreOf(const Campaign& campaign, NodeId troops, Date day) {
    const std::vector<Score> scores = scoresOn(campaign, troops, day);
    if (scores.empty()) {
        return std::nullopt;
    }
    DayScore sum{day};
    for (const Score& score : scores) {
        sum.add(score.points, campaign.rules.flooring);
    }
    return sum;
}

std::vector<DayScore> dayScoresOf(const Campaign& campaign, NodeId troops) {
    std::vector<DayScore> days;
    forEachDayScore(campaign, troops, [&](const DayScore& day) { days.push_back(day); });
    return days;
}

Experience startingExperienceOf(const Campaign& campaign, NodeId troops) {
    const Node& unit = campaign.roster.unitOf(troops);
    return startingExperience(campaign.rules, unit.startingQuality, unit.pointsSoFar, unit.engagedSoFar);
}

EfficiencyBasis efficiencyBasisOf(const Campaign& campaign, NodeId troops, Quality quality) {
    const Node& node = campaign.roster.at(troops);
    const Node& unit = campaign.roster.unitOf(troops);
    return {.setByGm = node.efficiency ? node.efficiency : unit.efficiency,
            .type = campaign.rules.findType(unit.type),
            .eliteCompanies = unit.eliteCompanies,
            .startingQuality = startingExperienceOf(campaign, troops).quality,
            .quality = quality};
}

Presence presenceOn(const Campaign& campaign, NodeId troops, Date day) {
    if (day < campaign.firstDay(troops)) {
        return Presence::Expected;
    }
    const auto last = campaign.lastDay(troops);
    return last && day >= *last ? Presence::Gone : Presence::Present;
}

Standing standingOf(const Campaign& campaign, NodeId troops, std::optional<Date> asOf) {
    const Date closedThrough = asOf.value_or(campaign.today() - 1);
    Standing standing{.experience = startingExperienceOf(campaign, troops)};
    forEachDayScore(campaign, campaign.roster.unitOf(troops).id, [&](const DayScore& day) {
        if (day.day <= closedThrough) {
            standing.experience = afterUpgrade(campaign.rules, standing.experience, day);
        } else if (!campaign.isClosed(day.day)) {
            standing.pending += day.counted;
            standing.hasPending = true;
        }
    });
    standing.toNext = pointsToNext(campaign.rules, standing.experience);
    standing.restedEfficiency =
        startingEfficiency(campaign.rules, efficiencyBasisOf(campaign, troops, standing.experience.quality));
    standing.efficiency = standing.restedEfficiency.adjusted(
        -efficiencyLost(campaign, troops, asOf.value_or(campaign.presentDay()), closedThrough));
    standing.strength = strengthAsOf(campaign, troops, asOf);
    standing.dueBack = menIn(dueBackTo(campaign, troops, asOf));
    standing.presence = presenceOn(campaign, troops, asOf.value_or(campaign.presentDay()));
    return standing;
}

void Totals::addUnit(const Standing& unit) {
    if (unit.presence == Presence::Present) {
        ++units;
        men += unit.strength.value_or(0);
        dueBack += unit.dueBack;
        unitsOfUnknownStrength += unit.strength ? 0 : 1;
    }
}

Totals totalsOf(const Campaign& campaign, NodeId top, std::optional<Date> asOf) {
    Totals totals;
    for (const NodeId id : campaign.roster.subtree(top)) {
        if (campaign.roster.at(id).kind == NodeKind::Unit) {
            totals.addUnit({.strength = strengthAsOf(campaign, id, asOf),
                            .dueBack = menIn(dueBackTo(campaign, id, asOf)),
                            .presence = presenceOn(campaign, id, asOf.value_or(campaign.presentDay()))});
        }
    }
    return totals;
}

Date lastRecordedDay(const Campaign& campaign) {
    Date last = campaign.today();
    campaign.records<Score>().table().forEach([&](const std::vector<Score>& scores) {
        last = scores.empty() ? last : std::max(last, dayOf(campaign, scores.back()));
    });
    campaign.records<StrengthChange>().table().forEach([&](const std::vector<StrengthChange>& changes) {
        last = changes.empty() ? last : std::max(last, changes.back().date);
    });
    return last;
}

} // namespace muster
