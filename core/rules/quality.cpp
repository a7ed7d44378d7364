#include "core/rules/quality.h"

#include <algorithm>

namespace muster {
namespace {

Experience promoted(const Ruleset& rules, Experience experience) {
    while (experience.engaged && experience.quality < rules.topQuality() &&
           experience.points >= rules.levels[experience.quality.level + 1].threshold) {
        ++experience.quality.level;
    }
    return experience;
}

} // namespace

void DayScore::add(Points score, Flooring flooring) {
    raw += score;
    counted = flooring == Flooring::Day ? std::max(raw, Points()) : counted + std::max(score, Points());
}

Experience startingExperience(const Ruleset& rules, Quality quality, std::optional<Points> pointsSoFar,
                              bool engaged) {
    if (pointsSoFar) {
        return promoted(rules, {*pointsSoFar, Quality{}, engaged || *pointsSoFar > Points()});
    }
    return promoted(rules, {rules.level(quality).threshold, quality, engaged});
}

Experience afterUpgrade(const Ruleset& rules, Experience before, const DayScore& day) {
    return promoted(rules, {before.points + day.counted, before.quality, true});
}

bool risesByEngagement(const Ruleset& rules, Quality quality) {
    return quality < rules.topQuality() && rules.level({quality.level + 1}).threshold == Points();
}

std::optional<Points> pointsToNext(const Ruleset& rules, const Experience& experience) {
    if (experience.quality == rules.topQuality() || risesByEngagement(rules, experience.quality)) {
        return std::nullopt;
    }
    return rules.level({experience.quality.level + 1}).threshold - experience.points;
}

double progressToNext(const Ruleset& rules, const Experience& experience) {
    const auto toGo = pointsToNext(rules, experience);
    if (!toGo) {
        return experience.quality == rules.topQuality() ? 1 : 0;
    }
    const Points gained = experience.points - rules.level(experience.quality).threshold;
    return static_cast<double>(gained.hundredths()) / static_cast<double>((gained + *toGo).hundredths());
}

Efficiency startingEfficiency(const Ruleset& rules, const EfficiencyBasis& basis) {
    if (basis.setByGm) {
        return *basis.setByGm;
    }
    if (basis.type == nullptr || !basis.type->efficiency) {
        return rules.level(basis.quality).efficiency;
    }
    const Efficiency figure =
        basis.type->efficiency->adjusted(basis.eliteCompanies ? basis.type->eliteCompanyBonus : 0);
    if (rules.promotionsPerEfficiency == 0) {
        return figure;
    }
    const int earned = (basis.quality.level - basis.startingQuality.level) / rules.promotionsPerEfficiency;
    return std::max(figure, std::min(figure.adjusted(earned), Efficiency{rules.dice.faces}));
}

} // namespace muster
