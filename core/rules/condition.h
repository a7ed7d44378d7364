#pragma once

#include "core/rules/result.h"
#include "core/rules/ruleset.h"

#include <optional>
#include <string>
#include <vector>

namespace muster {

/// The most men that a unit may have, gain or lose.
inline constexpr Men maxMen = 9'999'999;

/// U17. Empty unless both figures are known.
constexpr std::optional<int> standsOf(std::optional<Men> men, std::optional<Men> menPerStand) {
    return men && menPerStand ? std::optional(static_cast<int>((*men + *menPerStand - 1) / *menPerStand))
                              : std::nullopt;
}

/// Everything about a unit that changes in a battle.
struct Condition {
    UnitState state = UnitState::Steady;
    Efficiency efficiency; ///< current UE
    std::optional<Men> strength;
    Men casualties = 0;
    bool eliteCompanies = false;
    bool revealed = false;
    bool hasShot = false;
    bool reserve = false;    ///< it is off the table (U19)
    int comesInMove = 0;     ///< of a reserve; 0 if it waits to be brought on
    int movesRetreating = 0; ///< ends of moves since its defeat
    int lastRallyMove = 0;   ///< 0 if it has not tried since its defeat
    int lastingMove = 0;     ///< the move in which it met the lasting situations below
    std::vector<std::string> lastingMet;
    std::vector<std::string> held; ///< the keys of the positions that it holds
    bool operator==(const Condition&) const = default;

    /// The men that it fields, with those that it has lost. Empty if they are unknown.
    std::optional<Men> brought() const {
        return strength ? std::optional(*strength + casualties) : std::nullopt;
    }

    /// U6: a loss that brings it to 0 breaks the unit.
    void changeEfficiency(int by);
    /// Starts or stops the count of U5, and gives up held positions where the unit leaves them.
    void enter(UnitState next);
    /// U3: retreats, loses UE, and gets a fresh try to rally.
    void suffersDefeat(const Ruleset& rules);
    /// U5, U19
    void endMove(const Ruleset& rules, int move);
    /// U19
    void comeOn();
    /// B3
    bool wasEngaged() const { return revealed || hasShot || casualties > 0; }
    /// U4
    bool owesRally(int move) const { return state == UnitState::Retreating && lastRallyMove != move; }
    /// U6, U9. A negative count gives men back.
    Status takeCasualties(const std::string& name, Men count);
};

/// What the GM lays down for a unit (U8, U9, U14, U19). Empty fields stay as they are.
struct Ruling {
    std::optional<UnitState> state;
    std::optional<Efficiency> efficiency;
    std::optional<bool> eliteCompanies;
    std::optional<Men> casualties; ///< in all, in this battle
    std::optional<bool> revealed;
    std::optional<bool> reserve;
    int comesInMove = 0; ///< with `reserve`
    bool operator==(const Ruling&) const = default;
};

/// `eliteCompanyBonus` is empty if the unit's type has no elite companies.
Result<Condition> overruled(Condition condition, const Ruling& ruling, const std::string& name,
                            std::optional<int> eliteCompanyBonus);

} // namespace muster
