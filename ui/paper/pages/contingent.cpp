#include "ui/paper/pages/contingent.h"

#include "core/campaign/checks.h"
#include "core/campaign/roster/reorganising.h"
#include "core/text/text.h"

#include <unordered_map>

namespace muster::paper {
namespace {

struct Fighting {
    const BattleView* battle = nullptr;
    const UnitView* unit = nullptr;
};

/// Only units whose secrets the audience knows: one that has merely been revealed is not its to print.
std::unordered_map<NodeId, Fighting> fightingUnits(const View& view, const Plan& plan) {
    std::unordered_map<NodeId, Fighting> fighting;
    for (const auto& [id, battle] : view.battles()) {
        if (plan.battle ? id != *plan.battle : !battle.open) {
            continue;
        }
        for (const UnitView& unit : battle.units) {
            if (unit.secrets) {
                fighting[unit.secrets->unit] = {&battle, &unit};
            }
        }
    }
    return fighting;
}

/// Troops can still fight on the day that they leave, unless that day is over, or their men have gone
/// elsewhere.
bool isInTheField(const Campaign& campaign, NodeId id) {
    const Date day = campaign.presentDay();
    const bool isMerged = mergerOf(campaign, campaign.roster.unitOf(id).id) != nullptr;
    return checkInService(campaign, id, day) &&
           (campaign.lastDay(id) != day || !(campaign.isClosed(day) || isMerged));
}

void noteBattle(Contingent& side, const BattleView* battle) {
    if (std::ranges::find(side.battles, battle) == side.battles.end()) {
        side.battles.push_back(battle);
    }
}

/// A finished battle's line-up outlives the roster.
void addFormerMembers(std::vector<Contingent>& sides, const BattleView& battle,
                      const std::unordered_map<NodeId, Fighting>& unlisted) {
    for (const UnitView& unit : battle.units) {
        if (!unit.secrets || !unlisted.contains(unit.secrets->unit)) {
            continue;
        }
        auto side = std::ranges::find(sides, toQt(unit.side), &Contingent::name);
        if (side == sides.end()) {
            side = sides.insert(side, {toQt(unit.side)});
        }
        side->members.push_back({nullptr, toQt(unit.number), toQt(unit.name), &unit});
        noteBattle(*side, &battle);
    }
}

} // namespace

std::vector<Contingent> contingentsOf(const View& view, const Plan& plan) {
    const Campaign& campaign = view.campaign();
    const Roster& roster = campaign.roster;
    auto fighting = fightingUnits(view, plan);
    std::vector<Contingent> sides;
    for (const NodeId sideId : roster.sides()) {
        Contingent& side =
            sides.emplace_back(Contingent{toQt(roster.at(sideId).name), toQt(roster.at(sideId).commander)});
        side.changedSince = plan.changedSince;
        NodeId lastUnit = rosterRoot;
        for (const NodeId id : roster.troops(sideId)) {
            const Node& node = roster.at(id);
            const auto found = fighting.find(id);
            const bool fights = found != fighting.end() && found->second.unit->side == roster.at(sideId).name;
            const bool picked = !plan.units || plan.units->contains(id) || plan.units->contains(node.parent);
            if (!picked || (plan.battle && !fights)) {
                continue;
            }
            lastUnit = node.kind == NodeKind::Unit ? id : lastUnit;
            const bool present = fights || isInTheField(campaign, id);
            side.members.push_back({&node, toQt(roster.numberOf(id)), toQt(node.name),
                                    fights ? found->second.unit : nullptr, node.parent == lastUnit, present});
            if (fights) {
                noteBattle(side, found->second.battle);
                fighting.erase(found);
            }
        }
    }
    if (plan.battle && !plan.units && !fighting.empty()) {
        addFormerMembers(sides, view.battles().at(*plan.battle), fighting);
    }
    const auto isEmpty = [](const Contingent& side) { return side.members.empty(); };
    if (std::ranges::all_of(sides, isEmpty)) {
        sides.resize(std::min<std::size_t>(sides.size(), 1));
    } else {
        std::erase_if(sides, isEmpty);
    }
    return sides;
}

} // namespace muster::paper
