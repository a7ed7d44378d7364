#include "core/rules/condition.h"

#include "core/rules/refusal.h"

namespace muster {

void Condition::changeEfficiency(int by) {
    efficiency = efficiency.adjusted(by);
    if (by < 0 && efficiency.value == 0 && !isOutOfBattle(state)) {
        enter(UnitState::Broken);
    }
}

void Condition::enter(UnitState next) {
    if (next == state) {
        return;
    }
    state = next;
    movesRetreating = 0;
    lastRallyMove = 0;
    if (next == UnitState::Retreating || isOutOfBattle(next)) {
        held.clear();
    }
}

void Condition::suffersDefeat(const Ruleset& rules) {
    if (!isOutOfBattle(state)) {
        enter(UnitState::Retreating);
        changeEfficiency(-rules.loserLoses);
    }
}

void Condition::endMove(const Ruleset& rules, int move) {
    if (state == UnitState::Retreating && ++movesRetreating % rules.rallyMoves == 0) {
        changeEfficiency(-rules.rallyLoss);
    }
    if (comesInMove > 0 && comesInMove <= move + 1) {
        comeOn();
    }
}

void Condition::comeOn() {
    reserve = false;
    comesInMove = 0;
}

Status Condition::takeCasualties(const std::string& name, Men count) {
    if (count > maxMen || count < -casualties || casualties + count > maxMen) {
        return refuse(Cause::CasualtiesOutOfRange, count);
    }
    if (strength && count > *strength) {
        return refuse(Cause::CasualtiesAboveStrength, name, count, *strength);
    }
    casualties += count;
    if (strength) {
        *strength -= count;
        if (count > 0 && *strength == 0) {
            enter(UnitState::Destroyed);
        } else if (count < 0 && state == UnitState::Destroyed) {
            enter(efficiency.value > 0 ? UnitState::Steady : UnitState::Broken);
        }
    }
    return {};
}

Result<Condition> overruled(Condition condition, const Ruling& ruling, const std::string& name,
                            std::optional<int> eliteCompanyBonus) {
    if (ruling.eliteCompanies && *ruling.eliteCompanies != condition.eliteCompanies) {
        if (!eliteCompanyBonus) {
            return refuse(Cause::NoEliteCompanies, name);
        }
        condition.eliteCompanies = *ruling.eliteCompanies;
        condition.changeEfficiency(condition.eliteCompanies ? *eliteCompanyBonus : -*eliteCompanyBonus);
    }
    if (ruling.efficiency) {
        if (ruling.efficiency->value < 0 || *ruling.efficiency > maxEfficiency) {
            return refuse(Cause::EfficiencyOutOfRange, ruling.efficiency->value, maxEfficiency.value);
        }
        condition.changeEfficiency(ruling.efficiency->value - condition.efficiency.value);
        if (condition.state == UnitState::Broken && condition.efficiency.value > 0) {
            condition.enter(UnitState::Steady);
        }
    }
    if (ruling.casualties) {
        if (*ruling.casualties < 0) {
            return refuse(Cause::CasualtiesOutOfRange, *ruling.casualties);
        }
        MUSTER_TRY(condition.takeCasualties(name, *ruling.casualties - condition.casualties));
    }
    if (ruling.state) {
        condition.enter(*ruling.state);
    }
    condition.revealed = ruling.revealed.value_or(condition.revealed);
    if (ruling.reserve == true && condition.revealed) {
        return refuse(Cause::ReserveWasSeen, name);
    }
    if (ruling.reserve == true) {
        condition.reserve = true;
        condition.comesInMove = ruling.comesInMove;
    } else if (ruling.reserve == false || condition.revealed) {
        condition.comeOn();
    }
    return condition;
}

} // namespace muster
