#include "core/views/survey.h"

#include "core/campaign/officers/careers.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/strength/strength.h"

#include <algorithm>
#include <set>

namespace muster {
namespace {

std::set<NodeId> unitsInOpenBattles(const View& view) {
    const Roster& roster = view.campaign().roster;
    std::set<NodeId> fighting;
    for (const auto& [id, battle] : view.battles()) {
        for (const UnitView& unit : battle.units) {
            if (battle.open && unit.secrets && roster.find(unit.secrets->unit) != nullptr) {
                fighting.insert(roster.unitOf(unit.secrets->unit).id);
            }
        }
    }
    return fighting;
}

void addTotals(Totals& sum, const Totals& more) {
    sum.units += more.units;
    sum.men += more.men;
    sum.unitsOfUnknownStrength += more.unitsOfUnknownStrength;
    sum.dueBack += more.dueBack;
}

bool isVacated(const Campaign& campaign, const Node& post) {
    return post.commander.empty() && isPostOn(campaign, post.id, campaign.today()) &&
           hasHadOfficer(campaign, post.id, campaign.today());
}

void surveyUnit(const View& view, const Node& unit, Survey& survey) {
    const Campaign& campaign = view.campaign();
    SideSurvey& side = survey.sides.back();
    const Totals totals = totalsOf(campaign, unit.id);
    Men lost = 0;
    for (const auto& [kind, men] : lossesSoFar(campaign, unit.id)) {
        lost += men;
    }
    side.lost += lost;
    if (totals.units > 0) {
        addTotals(side.totals, totals);
        addTotals(side.arms[campaign.rules.findType(unit.type)->arm], totals);
    }
    if (!view.showsQuality()) {
        survey.leaders.push_back({unit.id, lost});
        return;
    }
    const Ascent ascent = ascentOf(campaign, unit.id);
    side.unitsByQuality[ascent.now.quality.level] += totals.units;
    survey.leaders.push_back({unit.id, (ascent.now.points - ascent.start.points).hundredths()});
    std::ranges::copy(ascent.promotions, std::back_inserter(survey.promotions));
    if (ascent.tonight) {
        ++survey.scoredToday;
        if (ascent.tonight->isPromotion()) {
            survey.rising.push_back(*ascent.tonight);
        }
    }
}

} // namespace

std::vector<NodeId> unscoredUnits(const View& view) {
    const Campaign& campaign = view.campaign();
    const std::set<NodeId> fighting = unitsInOpenBattles(view);
    const auto suggestsFighting = [&](const StrengthChange& change) {
        return suggestsEngagement(campaign.rules, change);
    };
    std::vector<NodeId> units = view.showsQuality() ? campaign.roster.units() : std::vector<NodeId>();
    std::erase_if(units, [&](NodeId id) {
        return fighting.contains(id) ||
               std::ranges::none_of(strengthChangesOn(campaign, id, campaign.today()), suggestsFighting) ||
               dayScoreOf(campaign, id, campaign.today());
    });
    return units;
}

Survey surveyOf(const View& view, std::size_t mostLeaders) {
    const Campaign& campaign = view.campaign();
    Survey survey;
    survey.unscored = unscoredUnits(view);
    for (const NodeId id : campaign.roster.subtree()) {
        const Node& node = campaign.roster.at(id);
        if (hasOfficers(campaign) && isVacated(campaign, node)) {
            survey.vacant.push_back(id);
        }
        if (node.kind == NodeKind::Side) {
            survey.sides.push_back({.side = id, .strength = strengthByDay(campaign, id)});
        } else if (node.kind == NodeKind::Unit) {
            surveyUnit(view, node, survey);
        }
    }
    std::erase_if(survey.leaders, [](const RankedUnit& one) { return one.figure <= 0; });
    std::ranges::stable_sort(survey.leaders, std::greater(), &RankedUnit::figure);
    survey.leaders.resize(std::min(survey.leaders.size(), mostLeaders));
    return survey;
}

} // namespace muster
