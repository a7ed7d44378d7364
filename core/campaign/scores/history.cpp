#include "core/campaign/scores/history.h"

#include "core/campaign/strength/strength.h"

#include <map>
#include <utility>

namespace muster {
namespace {

std::vector<NodeId> unitsOf(const Campaign& campaign) {
    std::vector<NodeId> units = campaign.roster.subtree();
    std::erase_if(units, [&](NodeId id) { return campaign.roster.at(id).kind != NodeKind::Unit; });
    return units;
}

/// A level is still itself when the rules rename it, or insert another below it.
bool isSameLevel(const Ruleset& before, Quality from, const Ruleset& after, Quality to) {
    return before.level(from).name == after.level(to).name ||
           (from == to && before.level(from).threshold == after.level(to).threshold);
}

Experience experienceBefore(const Campaign& campaign, NodeId unit, const std::map<Date, DayScore>& days,
                            Date day) {
    Experience experience = startingExperienceOf(campaign, unit);
    for (auto entry = days.begin(); entry != days.end() && entry->first < day; ++entry) {
        experience = afterUpgrade(campaign.rules, experience, entry->second);
    }
    return experience;
}

void addComingsAndGoings(const Campaign& campaign, NodeId unit, std::map<Date, ServiceDay>& days) {
    for (const Return& back : returnsOf(campaign, unit)) {
        if (campaign.isClosed(back.day)) {
            days[back.day].returns.push_back(back);
        }
    }
    for (const ServiceEvent& event : eventsOf(campaign, unit)) {
        if (event.is<ServiceEvent::Transferred, ServiceEvent::NewCommander, ServiceEvent::TookIn,
                     ServiceEvent::MergedInto>()) {
            days[event.day].events.push_back(event);
        }
    }
    for (const ServiceEvent& event : columnEventsOf(campaign, unit)) {
        days[event.day].events.push_back(event);
    }
}

} // namespace

std::vector<ServiceDay> serviceRecordOf(const Campaign& campaign, NodeId troops) {
    const NodeId unit = campaign.roster.unitOf(troops).id;
    std::map<Date, ServiceDay> days;
    for (const DayScore& total : dayScoresOf(campaign, unit)) {
        days[total.day].total = total;
    }
    for (const NodeId id : campaign.roster.subtree(unit)) {
        for (const Score& score : campaign.records<Score>().of(id)) {
            days[dayOf(campaign, score)].scores.push_back(score);
        }
        for (const StrengthChange& change : campaign.records<StrengthChange>().of(id)) {
            days[change.date].strengthChanges.push_back(change);
        }
    }
    addComingsAndGoings(campaign, unit, days);
    std::vector<ServiceDay> record;
    Experience experience = startingExperienceOf(campaign, unit);
    const std::map<Date, Men> strengths = strengthsByDay(campaign, unit, campaign.today() - 1);
    const std::optional<Men> atFirst = menAtFirst(campaign, unit);
    for (auto& [date, day] : days) {
        day.day = date;
        day.closed = campaign.isClosed(date);
        day.before = experience;
        experience = day.total ? afterUpgrade(campaign.rules, experience, *day.total) : experience;
        day.after = experience;
        const auto later = strengths.upper_bound(date);
        day.strength = later == strengths.begin() ? atFirst : std::prev(later)->second;
        record.push_back(std::move(day));
    }
    return record;
}

std::vector<Upgrade> upgradesBetween(const Campaign& campaign, Date first, Date last) {
    std::vector<Upgrade> upgrades;
    for (const NodeId unit : unitsOf(campaign)) {
        Experience experience = startingExperienceOf(campaign, unit);
        for (const DayScore& day : dayScoresOf(campaign, unit)) {
            const Experience before =
                std::exchange(experience, afterUpgrade(campaign.rules, experience, day));
            if (day.day >= first && day.day <= last) {
                upgrades.push_back({unit, day, before, experience});
            }
        }
    }
    std::ranges::stable_sort(upgrades, {}, [](const Upgrade& upgrade) { return upgrade.score.day; });
    return upgrades;
}

std::vector<CorrectedUnit> correctionsMadeOn(const Campaign& campaign, Date day) {
    std::vector<CorrectedUnit> corrected;
    for (const NodeId unit : unitsOf(campaign)) {
        const auto corrections = campaign.records<Correction>().between(unit, day, day);
        if (corrections.empty()) {
            continue;
        }
        std::map<Date, DayScore> days;
        for (const DayScore& score : dayScoresOf(campaign, unit)) {
            days[score.day] = score;
        }
        CorrectedUnit report{.unit = unit, .after = experienceBefore(campaign, unit, days, day)};
        for (const Correction& correction : corrections) {
            const auto now = days.extract(correction.day);
            const auto raw = now ? std::optional(now.mapped().raw) : std::nullopt;
            if (raw != correction.raw || (now && now.mapped().counted != correction.counted)) {
                report.days.push_back({correction.day, correction.raw, raw});
            }
            if (correction.raw) {
                days[correction.day] = {correction.day, *correction.raw, correction.counted};
            }
        }
        report.before = experienceBefore(campaign, unit, days, day);
        if (!report.days.empty()) {
            corrected.push_back(std::move(report));
        }
    }
    return corrected;
}

std::vector<QualityChange> qualityChanges(const Campaign& before, const Campaign& after,
                                          const Change& change) {
    std::set<NodeId> suspects;
    if (change.affectsEveryUnit()) {
        const auto units = unitsOf(after);
        suspects.insert(units.begin(), units.end());
    }
    for (const NodeId id : change.nodesTouched()) {
        if (after.roster.find(id) != nullptr && after.roster.at(id).isTroops()) {
            suspects.insert(after.roster.unitOf(id).id);
        }
    }
    std::map<NodeId, QualityChange> changed;
    for (const NodeId unit : suspects) {
        if (const Node* old = before.roster.find(unit); old != nullptr && old->isTroops()) {
            const Quality from = standingOf(before, unit).experience.quality;
            const Quality to = standingOf(after, unit).experience.quality;
            if (!isSameLevel(before.rules, from, after.rules, to)) {
                changed[unit] = {unit, from, to};
            }
        }
    }
    std::vector<QualityChange> inOrder;
    for (const NodeId unit : changed.empty() ? std::vector<NodeId>() : unitsOf(after)) {
        if (const auto found = changed.find(unit); found != changed.end()) {
            inOrder.push_back(found->second);
        }
    }
    return inOrder;
}

} // namespace muster
