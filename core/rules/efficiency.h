#pragma once

#include "core/rules/dice.h"
#include "core/rules/types.h"

#include <optional>

// What a die means. Both the rolls and their odds come from these functions.
namespace muster {

/// U1: the result of a check that needs no roll, at the die's top face or above and at 0.
constexpr std::optional<bool> foregoneCheck(Efficiency effective, Dice dice) {
    if (effective.value >= dice.faces) {
        return true;
    }
    return effective.value == 0 ? std::optional(false) : std::nullopt;
}

/// U1
constexpr bool passesCheck(Efficiency effective, int die) {
    return die <= effective.value;
}

/// U3
constexpr int fightTotal(Efficiency effective, int die) {
    return effective.value * die;
}

/// Which of a fight's two parties a unit belongs to. In a charge, the first charges.
enum class Party { First, Second };

/// U3: the higher total stands. Empty for a tie.
constexpr std::optional<Party> fightWinner(int firstTotal, int secondTotal) {
    if (firstTotal == secondTotal) {
        return std::nullopt;
    }
    return firstTotal > secondTotal ? Party::First : Party::Second;
}

} // namespace muster
