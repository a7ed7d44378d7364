#include "core/store/older/format1_log.h"

#include "core/campaign/battles/battle_requests.h"

#include <algorithm>

namespace muster {

namespace {

bool counted(const Part& part, const Situation& situation) {
    return part.roll && std::ranges::count(part.roll->modifiers, situation.name, &Modifier::name) > 0;
}

/// Whether the charge would have asked for this very try. One that was rolled apart then comes to the same.
bool couldBelongTo(const Battle& battle, const Part& tried, const Event& charge, const Part& target) {
    const auto isChargingHorse = [&](const Part& part) {
        return part.party == Party::First && battle.lineUp.find(part.unit)->arm == Arm::Cavalry;
    };
    const auto agrees = [&](const Situation& situation) {
        return !target.roll || situation.inSquare || situation.against ||
               (situation.lasting ? !counted(target, situation)
                                  : counted(tried, situation) == counted(target, situation));
    };
    return std::ranges::any_of(charge.parts, isChargingHorse) &&
           std::ranges::all_of(battle.heading.rules.situations, agrees);
}

/// Marks the tries for square that were rolled as part of the charge at `index`.
void claimTriesForSquare(Battle& battle, int index) {
    const LogEntry& charge = battle.log[index];
    for (int place = index - 1; place >= 0; --place) {
        LogEntry& line = battle.log[place];
        if (line.struck || line.event.kind != EventKind::Square || line.drawn != charge.drawn) {
            return;
        }
        Part& tried = line.event.parts.front();
        const auto target = std::ranges::find(charge.event.parts, tried.unit, &Part::unit);
        if (target == charge.event.parts.end() || target->party != Party::Second || target->orders ||
            !couldBelongTo(battle, tried, charge.event, *target)) {
            return;
        }
        tried.party = Party::Second;
    }
}

void addSituationsMet(Orders& orders, const Ruleset& rules, const Part& part) {
    for (const Situation& situation : rules.situations) {
        const bool byItself = situation.inSquare && part.before.state == UnitState::Square &&
                              part.verdict != Verdict::Passed && part.verdict != Verdict::Failed;
        if (counted(part, situation) && !byItself &&
            std::ranges::count(orders.situations, situation.key) == 0) {
            orders.situations.push_back(situation.key);
        }
    }
}

Orders ordersFromOutcome(const Ruleset& rules, const Part& part, std::span<const LogEntry> tries) {
    Orders orders{.unit = part.unit, .casualties = part.after.casualties - part.before.casualties};
    addSituationsMet(orders, rules, part);
    if (part.roll && part.roll->byHand) {
        orders.die = part.roll->die();
    } else if (part.roll) {
        orders.drawn = part.roll->dice;
    }
    for (const LogEntry& line : tries) {
        if (const Part& tried = line.event.parts.front(); tried.unit == part.unit) {
            addSituationsMet(orders, rules, tried);
            (tried.roll->byHand ? orders.squareDie : orders.drawnForSquare) = tried.roll->die();
        }
    }
    return orders;
}

Ruling rulingOf(const Battle& battle, const Part& part) {
    // Each field is set only if those before it do not explain the outcome.
    Ruling ruling;
    const auto soFar = [&] {
        return overruled(part.before, ruling, {}, battle.lineUp.find(part.unit)->eliteCompanyBonus)
            .value_or(part.before);
    };
    if (part.after.eliteCompanies != part.before.eliteCompanies) {
        ruling.eliteCompanies = part.after.eliteCompanies;
    }
    if (part.after.efficiency != soFar().efficiency) {
        ruling.efficiency = part.after.efficiency;
    }
    if (part.after.casualties != part.before.casualties) {
        ruling.casualties = part.after.casualties;
    }
    if (part.after.state != soFar().state) {
        ruling.state = part.after.state;
    }
    return ruling;
}

} // namespace

void inferWhatWasAsked(Battle& battle) {
    for (LogEntry& line : battle.log) {
        if (line.event.kind == EventKind::Charge && !line.struck) {
            claimTriesForSquare(battle, line.index);
        }
        const auto lines = linesMadeWith(battle, line.index);
        const bool isTry = !line.event.parts.empty() && isTryForSquare(line);
        for (Part& part : line.event.parts) {
            if (line.event.kind == EventKind::Ruling && !part.ruling && !line.struck) {
                part.ruling = rulingOf(battle, part);
            } else if (line.event.kind == EventKind::Position && !part.orders) {
                part.orders = {.unit = part.unit, .situations = part.before.held};
                std::erase_if(part.orders->situations, [&](const std::string& key) {
                    return std::ranges::count(part.after.held, key) > 0;
                });
            } else if (isRequested(line.event.kind) && !part.orders && !isTry) {
                part.orders = ordersFromOutcome(battle.heading.rules, part, lines.first(lines.size() - 1));
            }
        }
    }
}

} // namespace muster
