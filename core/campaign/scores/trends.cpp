#include "core/campaign/scores/trends.h"

#include "core/campaign/strength/reconciliation.h"

#include <algorithm>
#include <map>

namespace muster {

Ascent ascentOf(const Campaign& campaign, NodeId unit) {
    Ascent ascent;
    ascent.start = ascent.now = startingExperienceOf(campaign, unit);
    const Date today = campaign.today();
    for (const DayScore& day : dayScoresOf(campaign, unit)) {
        if (day.day > today) {
            break;
        }
        const Experience after = afterUpgrade(campaign.rules, ascent.now, day);
        if (day.day == today) {
            ascent.tonight = Upgrade{unit, day, ascent.now, after};
            break;
        }
        if (after.quality != ascent.now.quality) {
            ascent.promotions.push_back({unit, day, ascent.now, after});
        }
        ascent.now = after;
    }
    return ascent;
}

std::vector<StrengthStep> strengthByDay(const Campaign& campaign, NodeId top) {
    std::map<Date, Men> differences;
    for (const NodeId id : campaign.roster.subtree(top)) {
        for (const Movement& movement : movementsOf(campaign, id)) {
            if (movement.kind != Movement::Kind::CameBack || campaign.isClosed(movement.day)) {
                differences[movement.day] += movement.men;
            }
        }
    }
    if (differences.empty()) {
        return {};
    }
    std::vector<StrengthStep> steps{{campaign.settings.start, 0}};
    for (const auto& [day, difference] : differences) {
        if (day <= campaign.settings.start) {
            steps.back().men += difference;
        } else if (day <= campaign.presentDay() && difference != 0) {
            steps.push_back({day, steps.back().men + difference});
        }
    }
    return steps;
}

} // namespace muster
