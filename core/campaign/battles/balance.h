#pragma once

#include "core/campaign/battles/battle.h"
#include "core/campaign/roster/roster.h"
#include "core/rules/odds.h"

#include <map>

namespace muster {

// How the sides of a battle stand against each other (U20, U21). All of it is the GM's alone.

struct SideStrength {
    NodeId side{};
    int units = 0; ///< this and the next two count nothing that is out of the battle
    Men men = 0;
    int efficiency = 0;
    int startingEfficiency = 0;
    bool atBreakPoint = false;
    std::map<Efficiency, int> unitsByEfficiency;
};

/// Of each side that has entered, in the order of the roster.
std::vector<SideStrength> sideStrengthsOf(const Roster& roster, const Battle& battle);

/// The first side's odds in a firefight between two units picked at random. Empty unless just two sides have
/// entered, and both have units left.
std::optional<FightOdds> balanceOf(const std::vector<SideStrength>& sides, Dice dice);

/// The sides that were above their break point in `before`, and are at it in `after`.
std::vector<SideStrength> newlyAtBreakPoint(const Roster& roster, const Battle& before, const Battle& after);

} // namespace muster
