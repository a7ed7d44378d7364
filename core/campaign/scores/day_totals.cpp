#include "core/campaign/scores/day_totals.h"

#include "core/campaign/scores/standings.h"

namespace muster {
namespace {

/// Adds `more` to `days`, or with a sign of −1 takes it away.
void addDays(std::vector<DayTotal>& days, const std::vector<DayTotal>& more, int sign = 1) {
    auto place = days.begin();
    for (const DayTotal& part : more) {
        place = std::find_if(place, days.end(), [&](const DayTotal& total) { return total.day >= part.day; });
        if (place == days.end() || place->day != part.day) {
            place = days.insert(place, {part.day});
        }
        place->counted += sign > 0 ? part.counted : -part.counted;
        place->engaged += sign * part.engaged;
        place->lost += sign * part.lost;
    }
}

std::vector<DayTotal> daysOfUnit(const Campaign& campaign, NodeId unit) {
    std::vector<DayTotal> days;
    for (const DayScore& score : dayScoresOf(campaign, unit)) {
        days.push_back({score.day, score.counted, 1});
    }
    for (const NodeId id : campaign.roster.subtree(unit)) {
        std::vector<DayTotal> losses;
        for (const StrengthChange& change : campaign.records<StrengthChange>().of(id)) {
            losses.push_back({.day = change.date, .lost = std::max<Men>(0, -change.men)});
        }
        addDays(days, losses);
    }
    return days;
}

} // namespace

DayTotals::DayTotals(const Campaign& campaign) {
    addUp(campaign, rosterRoot);
}

DayTotals::Days DayTotals::addUp(const Campaign& campaign, NodeId top) {
    Days days;
    for (const NodeId id : campaign.roster.children(top)) {
        addDays(days, campaign.roster.at(id).isTroops() ? daysOfUnit(campaign, id) : addUp(campaign, id));
    }
    return totals_[top] = days;
}

DayTotal DayTotals::of(NodeId top, Date day) const {
    const auto days = totals_.find(top);
    if (days == totals_.end()) {
        return {day};
    }
    const auto found = std::ranges::lower_bound(days->second, day, {}, &DayTotal::day);
    return found != days->second.end() && found->day == day ? *found : DayTotal{day};
}

void DayTotals::follow(const Campaign& before, const Campaign& after, const Change& change) {
    std::set<NodeId> units;
    for (const NodeId id : change.nodesTouched()) {
        if (const Node& unit = after.roster.unitOf(id); unit.isTroops()) {
            units.insert(unit.id);
        }
    }
    for (const NodeId unit : units) {
        Days difference = daysOfUnit(after, unit);
        addDays(difference, daysOfUnit(before, unit), -1);
        for (const NodeId above : after.roster.path(after.roster.at(unit).parent)) {
            addDays(totals_[above], difference);
        }
        addDays(totals_[rosterRoot], difference);
    }
}

} // namespace muster
