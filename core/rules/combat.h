#pragma once

#include "core/rules/event.h"
#include "core/rules/odds.h"

#include <optional>
#include <string>
#include <vector>

namespace muster {

struct Combatant {
    Orders orders;
    std::string name;
    NodeId side{};
    Arm arm = Arm::Infantry;
    Condition condition;
    bool formsSquare = true; ///< as far as its type goes
};

/// A check names one unit, as the first party. A fight names one or more in each. Shooting
/// names its firers, and then one target.
struct Engagement {
    EventKind kind = EventKind::Check;
    int move = 1;
    std::vector<Combatant> first;
    std::vector<Combatant> second;
    /// A typed tie that must be rolled again gets its new dice from Muster, instead of being refused (U15).
    bool drawsAfterTie = false;
};

/// Rolls a check, a fight or shooting (U1 to U4, U7, U10, U12, U13, U18). A charge gives an event for each
/// try for square before its own; anything else gives one event.
Result<std::vector<Event>> resolve(const Ruleset& rules, const Engagement& engagement, DiceStream& dice);

/// What can be said before the dice fall. It is refused for the same reasons as the roll.
struct Forecast {
    struct Unit {
        NodeId unit{};
        Party party = Party::First;
        Roll roll; ///< with no dice
    };
    struct Check {
        NodeId unit{};
        Roll roll;
        Fraction pass;
    };
    /// The check itself, that of a target of shooting, or a charge's tries for square.
    std::vector<Check> checks;
    /// Those who will roll in the fight, if every square is formed whose die is not yet known.
    std::vector<Unit> fighters;
    /// Of a charge, with its tries for square. Empty if they cannot be counted exactly.
    std::optional<FightOdds> odds;
};

Result<Forecast> forecast(const Ruleset& rules, const Engagement& engagement, const DiceStream& dice);

} // namespace muster
