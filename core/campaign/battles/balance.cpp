#include "core/campaign/battles/balance.h"

namespace muster {

std::vector<SideStrength> sideStrengthsOf(const Roster& roster, const Battle& battle) {
    std::map<NodeId, SideStrength> bySide;
    const auto outcomes = battle.outcomes();
    battle.lineUp.forEach([&](const Entrant& entrant) {
        SideStrength& side = bySide[entrant.side];
        side.side = entrant.side;
        side.startingEfficiency += entrant.start.efficiency.value;
        const auto outcome = outcomes.find(entrant.unit);
        if (const Condition& now = outcome != outcomes.end() ? *outcome->second : entrant.start;
            !isOutOfBattle(now.state)) {
            ++side.units;
            side.men += now.strength.value_or(0);
            side.efficiency += now.efficiency.value;
            ++side.unitsByEfficiency[now.efficiency];
        }
    });
    std::vector<SideStrength> sides;
    const int breakPoint = battle.heading.rules.breakPoint;
    for (const NodeId id : roster.sides()) {
        if (bySide.contains(id)) {
            SideStrength& side = sides.emplace_back(bySide[id]);
            side.atBreakPoint =
                breakPoint > 0 && side.efficiency * wholeInPercent <= side.startingEfficiency * breakPoint;
        }
    }
    return sides;
}

std::optional<FightOdds> balanceOf(const std::vector<SideStrength>& sides, Dice dice) {
    if (sides.size() != 2 || sides[0].units == 0 || sides[1].units == 0) {
        return std::nullopt;
    }
    std::vector<std::pair<Fraction, std::optional<FightOdds>>> fights;
    for (const auto& [first, firstUnits] : sides[0].unitsByEfficiency) {
        for (const auto& [second, secondUnits] : sides[1].unitsByEfficiency) {
            fights.emplace_back(Fraction::of(std::int64_t{firstUnits} * secondUnits,
                                             std::int64_t{sides[0].units} * sides[1].units),
                                fightOdds(dice, first, second));
        }
    }
    return weightedOdds(fights);
}

std::vector<SideStrength> newlyAtBreakPoint(const Roster& roster, const Battle& before, const Battle& after) {
    std::vector<SideStrength> sides = sideStrengthsOf(roster, after);
    std::erase_if(sides, [](const SideStrength& side) { return !side.atBreakPoint; });
    for (const SideStrength& was : sides.empty() ? sides : sideStrengthsOf(roster, before)) {
        std::erase_if(sides,
                      [&](const SideStrength& side) { return side.side == was.side && was.atBreakPoint; });
    }
    return sides;
}

} // namespace muster
