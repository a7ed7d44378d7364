#include "core/campaign/roster/make_up.h"

#include "core/campaign/strength/returns.h"
#include "core/campaign/strength/strength.h"

namespace muster {

std::optional<Men> mostMenOf(const Campaign& campaign, NodeId troops) {
    std::optional<Men> most = menAtFirst(campaign, troops);
    for (const auto& [day, men] : strengthsByDay(campaign, troops, campaign.today() - 1)) {
        most = day <= campaign.presentDay() ? std::max(most, std::optional(men)) : most;
    }
    return most;
}

MakeUp makeUpOf(const Campaign& campaign, NodeId top) {
    MakeUp makeUp;
    makeUp.lost = totalOf(lossesSoFar(campaign, top));
    for (const NodeId id : campaign.roster.units(top)) {
        const Node& node = campaign.roster.at(id);
        if (presenceOn(campaign, id, campaign.presentDay()) != Presence::Present) {
            continue;
        }
        const Standing standing = standingOf(campaign, id);
        const Quality quality = standing.experience.quality;
        makeUp.totals.addUnit(standing);
        makeUp.mostMen += mostMenOf(campaign, id).value_or(0);
        makeUp.arms[campaign.rules.findType(node.type)->arm].addUnit(standing);
        ++makeUp.unitsByQuality[quality];
        ++makeUp.unitsByEfficiency[standing.efficiency];
        if (const auto today =
                standing.hasPending ? dayScoreOf(campaign, id, campaign.today()) : std::nullopt) {
            if (const Quality next = afterUpgrade(campaign.rules, standing.experience, *today).quality;
                next != quality) {
                makeUp.rising.push_back({id, quality, next});
            }
        }
    }
    return makeUp;
}

std::vector<Subordinate> subordinatesOf(const Campaign& campaign, NodeId top) {
    const Roster& roster = campaign.roster;
    while (roster.children(top).size() == 1 && !roster.at(roster.children(top).front()).isTroops()) {
        top = roster.children(top).front();
    }
    const auto isPresent = [&](NodeId id) {
        return presenceOn(campaign, id, campaign.presentDay()) == Presence::Present;
    };
    std::vector<Subordinate> parts;
    for (const NodeId child : roster.children(top)) {
        if (roster.at(child).isTroops() && !isPresent(child)) {
            continue;
        }
        Subordinate& part = parts.emplace_back(Subordinate{child});
        for (const NodeId id : roster.troops(child)) {
            if ((id == child || roster.at(id).kind == NodeKind::Unit) && isPresent(id)) {
                if (const std::optional<Men> men = standingOf(campaign, id).strength) {
                    part.men = part.men.value_or(0) + *men;
                }
            }
        }
    }
    return parts;
}

} // namespace muster
