#include "core/campaign/campaign.h"

namespace muster {

std::vector<const Battle*> Campaign::allBattles() const {
    std::vector<const Battle*> all;
    battles.forEach([&](const Battle& battle) { all.push_back(&battle); });
    return all;
}

std::vector<const Battle*> Campaign::openBattles() const {
    auto open = allBattles();
    std::erase_if(open, [](const Battle* battle) { return !battle->heading.open; });
    return open;
}

const Battle* Campaign::openBattleOf(NodeId node) const {
    for (const Battle* battle : openBattles()) {
        if (battle->lineUp.find(node) != nullptr) {
            return battle;
        }
    }
    return nullptr;
}

Date Campaign::firstDay(NodeId troops) const {
    return std::max(roster.at(troops).joins.value_or(settings.start),
                    roster.unitOf(troops).joins.value_or(settings.start));
}

std::optional<Date> Campaign::lastDay(NodeId troops) const {
    const auto own = roster.at(troops).leaves;
    const auto units = roster.unitOf(troops).leaves;
    return own && units ? std::min(own, units) : own ? own : units;
}

} // namespace muster
