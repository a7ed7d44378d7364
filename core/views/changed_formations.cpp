#include "core/views/changed_formations.h"

#include "core/campaign/columns/counters.h"
#include "core/campaign/scores/standings.h"

#include <algorithm>

namespace muster {
namespace {

/// Of a standing, what a sheet shows.
Standing printedStanding(const View& view, NodeId troops) {
    const Standing whole = standingOf(view.campaign(), troops);
    Standing shown{.strength = whole.strength, .dueBack = whole.dueBack, .presence = whole.presence};
    if (view.showsQuality()) {
        shown.experience = {whole.experience.points, whole.experience.quality};
        shown.pending = whole.pending;
    }
    if (view.showsEfficiency()) {
        shown.efficiency = whole.efficiency;
    }
    return shown;
}

bool haveOtherFigures(const View& earlier, const View& later, NodeId troops) {
    const NodeId unit = later.campaign().roster.unitOf(troops).id;
    const auto left = [&](const View& view, const OwnColumn& counter) {
        return counterOf(view.campaign(), unit, counter).value_or(CounterState()).left;
    };
    return printedStanding(earlier, troops) != printedStanding(later, troops) ||
           std::ranges::any_of(countersOf(later.campaign()), [&](const OwnColumn* counter) {
               return counter->prints && left(earlier, *counter) != left(later, *counter);
           });
}

/// A sheet strikes off what an open battle has cost.
std::set<NodeId> troopsMarkedInBattle(const View& view) {
    std::set<NodeId> marked;
    for (const auto& [id, battle] : view.battles()) {
        for (const UnitView& unit : battle.units) {
            if (battle.open && unit.secrets &&
                (unit.secrets->casualties > 0 || unit.state != UnitState::Steady ||
                 (view.showsEfficiency() && unit.efficiencyLost > 0))) {
                marked.insert(unit.secrets->unit);
            }
        }
    }
    return marked;
}

} // namespace

std::set<NodeId> unitsOfChangedFormations(const View& earlier, const View& later) {
    const Roster& roster = later.campaign().roster;
    const std::set<NodeId> marked = troopsMarkedInBattle(later);
    std::set<NodeId> formations;
    for (const NodeId id : roster.subtree()) {
        const Node& node = roster.at(id);
        const Node* was = earlier.campaign().roster.find(id);
        const bool isOther = was == nullptr || was->commander != node.commander || was->parent != node.parent;
        if (!node.isTroops()) {
            // Its heading stands above all that is under it.
            const std::vector<NodeId> under = isOther ? roster.subtree(id) : std::vector<NodeId>();
            formations.insert(under.begin(), under.end());
        } else if (isOther || marked.contains(id) || haveOtherFigures(earlier, later, id)) {
            formations.insert(roster.unitOf(id).parent);
            if (was != nullptr && node.kind == NodeKind::Unit) {
                formations.insert(was->parent);
            }
        }
    }
    std::set<NodeId> units;
    for (const NodeId id : roster.units()) {
        if (formations.contains(roster.at(id).parent)) {
            units.insert(id);
        }
    }
    return units;
}

} // namespace muster
