#include "core/views/action_view.h"

#include "core/campaign/roster/timeline.h"
#include "core/views/readers.h"

namespace muster {
namespace {

/// As in a line-up, a unit brings only the men who do not take part by themselves.
std::optional<Men> menBroughtTo(const Campaign& campaign, NodeId id, const ActionName& action,
                                const UnitResults& results) {
    std::optional<Men> men = menBefore(campaign, id, action);
    for (const NodeId detachment : campaign.roster.children(id)) {
        if (men && results.contains(detachment)) {
            *men -= menBefore(campaign, detachment, action).value_or(0);
        }
    }
    return men ? std::optional(std::max(*men, totalOf(results.at(id).losses))) : men;
}

} // namespace

BattleView viewAction(const Campaign& campaign, const ActionName& action, Audience audience, bool published) {
    const Roster& roster = campaign.roster;
    const Ending ending = endingOf(campaign, action);
    published = published || ending.published;
    BattleView view{.name = action.name,
                    .date = action.date,
                    .open = false,
                    .winner = ending.winner ? std::optional(roster.at(*ending.winner).name) : std::nullopt,
                    .draw = ending.draw,
                    .published = published,
                    .rules = campaign.rules};
    for (const NodeId side : roster.sides()) {
        view.sides.push_back({roster.at(side).name, roster.at(side).colour});
    }
    UnitResults results = resultsOf(campaign, action);
    // What a unit spent may be in a column that is the GM's alone.
    std::erase_if(results,
                  [](const auto& result) { return !result.second.score && result.second.losses.empty(); });
    for (const NodeId id : roster.troops()) {
        const bool own = isOwnOn(campaign, audience, id, roster.sideOf(id).id, action.date);
        if (!results.contains(id) || (!own && !published)) {
            continue;
        }
        const Node& parent = roster.at(parentOn(campaign, id, action.date));
        UnitView unit{
            .number = roster.numberOf(id), .name = roster.at(id).name, .side = roster.sideOf(id).name};
        unit.turnout = {.formation = parent.kind == NodeKind::Side ? "" : parent.name,
                        .brought = menBroughtTo(campaign, id, action, results),
                        .lost = totalOf(results.at(id).losses)};
        if (own) {
            const bool scored = audience.seesQuality() && campaign.uses(Feature::Quality);
            unit.secrets = {.unit = id, .score = scored ? results.at(id).score : std::nullopt};
        }
        view.units.push_back(std::move(unit));
    }
    return view;
}

} // namespace muster
