#include "core/rules/eligibility.h"

#include "core/rules/refusal.h"

#include <set>

namespace muster {
namespace {

Status checkOrders(const Ruleset& rules, const Orders& orders) {
    for (const auto& die : {orders.die, orders.squareDie}) {
        if (die && !rules.dice.canShow(*die)) {
            return refuse(Cause::ImpossibleDie, *die, rules.dice.faces);
        }
    }
    for (const std::string& key : orders.situations) {
        if (rules.findSituation(key) == nullptr) {
            std::string known;
            for (const Situation& situation : rules.situations) {
                known += (known.empty() ? "" : ", ") + situation.key;
            }
            return refuse(Cause::UnknownSituation, key, known);
        }
    }
    if (orders.modifier < -maxEfficiency.value || orders.modifier > maxEfficiency.value) {
        return refuse(Cause::ModifierOutOfRange, orders.modifier, maxEfficiency.value);
    }
    if (orders.casualties < 0) {
        return refuse(Cause::CasualtiesOutOfRange, orders.casualties);
    }
    return {};
}

Status checkAble(const Engagement& engagement, const Combatant& unit, Party party) {
    const Condition& condition = unit.condition;
    const bool retreating = condition.state == UnitState::Retreating;
    if (isOutOfBattle(condition.state)) {
        return refuse(Cause::OutOfBattle, unit.name, condition.state);
    }
    if (condition.strength == 0) {
        return refuse(Cause::NoMen, unit.name);
    }
    if (engagement.kind == EventKind::Square) {
        if (unit.arm != Arm::Infantry) {
            return refuse(Cause::OnlyInfantryFormsSquare, unit.name);
        }
        if (!unit.formsSquare) {
            return refuse(Cause::TypeFormsNoSquare, unit.name);
        }
        if (condition.state != UnitState::Steady) {
            return refuse(retreating ? Cause::RetreatingCannotSquare : Cause::AlreadyInSquare, unit.name);
        }
    }
    if (engagement.kind == EventKind::Rally && !condition.owesRally(engagement.move)) {
        return refuse(retreating ? Cause::RallyAlreadyTried : Cause::NotRetreating, unit.name);
    }
    const bool isShooting = engagement.kind == EventKind::Shooting;
    const bool isTarget = (engagement.kind == EventKind::Charge || isShooting) && party == Party::Second;
    if (isOpposed(engagement.kind) && retreating && !isTarget) {
        return refuse(Cause::RetreatingCannotFight, unit.name);
    }
    if (isShooting && !isTarget && unit.orders != Orders{unit.orders.unit}) {
        return refuse(Cause::FirerMakesNoRoll, unit.name);
    }
    return {};
}

} // namespace

Status checkEligibility(const Ruleset& rules, const Engagement& engagement) {
    if (isCheck(engagement.kind) ? engagement.first.size() != 1 || !engagement.second.empty()
                                 : engagement.first.empty() || engagement.second.empty()) {
        return refuse(Cause::NoOpponent);
    }
    if (engagement.kind == EventKind::Shooting && engagement.second.size() > 1) {
        return refuse(Cause::ShootingHasOneTarget);
    }
    std::set<NodeId> named;
    for (const Party party : {Party::First, Party::Second}) {
        for (const Combatant& unit : party == Party::First ? engagement.first : engagement.second) {
            if (!named.insert(unit.orders.unit).second) {
                return refuse(Cause::NamedTwice, unit.name);
            }
            MUSTER_TRY(checkOrders(rules, unit.orders));
            MUSTER_TRY(checkAble(engagement, unit, party));
        }
    }
    for (const Combatant& one : engagement.first) {
        for (const Combatant& other : engagement.second) {
            if (one.side == other.side) {
                return refuse(Cause::FightsOwnSide, one.name, other.name);
            }
        }
    }
    return {};
}

} // namespace muster
