#include "core/rules/combat.h"

#include "core/rules/eligibility.h"
#include "core/rules/refusal.h"

#include <algorithm>
#include <numeric>

namespace muster {
namespace {

/// A small deck can deal the same tie for ever, so rolling again has to stop somewhere.
constexpr int mostThrows = 100;

bool holds(const std::vector<std::string>& keys, const std::string& key) {
    return std::ranges::find(keys, key) != keys.end();
}

NodeId unitOf(const Combatant& unit) {
    return unit.orders.unit;
}

bool allOfArm(const std::vector<Combatant>& units, Arm arm) {
    return std::ranges::all_of(units, [&](const Combatant& unit) { return unit.arm == arm; });
}

/// U12
bool triesForSquare(const Engagement& charge, const Combatant& target) {
    return charge.kind == EventKind::Charge && target.arm == Arm::Infantry && target.formsSquare &&
           target.condition.state == UnitState::Steady &&
           std::ranges::any_of(charge.first, [](const Combatant& unit) { return unit.arm == Arm::Cavalry; });
}

/// The odds of a check that draws after `earlier` others. A deck may have run out and been shuffled by then.
Fraction oddsAfterDraws(const DiceStream& stream, int earlier, Efficiency effective) {
    const std::vector<int> left = stream.remaining();
    return earlier < std::reduce(left.begin(), left.end()) ? checkOdds(stream, effective)
                                                           : checkOdds(stream.dice(), effective);
}

/// The next die of a roll: the typed one, then those drawn for it before, then a new one, which the orders
/// keep.
void cast(Roll& roll, Orders& orders, DiceStream& dice) {
    roll.byHand = orders.die && roll.dice.empty();
    if (roll.byHand) {
        roll.dice.push_back(*orders.die);
        return;
    }
    const std::size_t used = roll.dice.size() - (orders.die ? 1 : 0);
    if (used == orders.drawn.size()) {
        orders.drawn.push_back(dice.draw());
    }
    roll.dice.push_back(orders.drawn[used]);
}

void castForSquare(Roll& roll, Orders& orders, DiceStream& dice) {
    roll.byHand = orders.squareDie.has_value();
    if (!roll.byHand && !orders.drawnForSquare) {
        orders.drawnForSquare = dice.draw();
    }
    roll.dice.push_back(roll.byHand ? *orders.squareDie : *orders.drawnForSquare);
}

/// Works through an engagement. With no dice it is a rehearsal, in which a square is formed unless its
/// typed die fails, and nothing else is decided, so that a forecast follows the very steps of the roll.
class Umpire {
public:
    Umpire(const Ruleset& rules, Engagement engagement, DiceStream* dice)
        : rules_(rules), engagement_(std::move(engagement)), dice_(dice) {}

    Result<std::vector<Event>> run() {
        MUSTER_TRY(checkEligibility(rules_, engagement_));
        if (isCheck(engagement_.kind)) {
            return std::vector{check(engagement_.kind, engagement_.first.front())};
        }
        if (engagement_.kind == EventKind::Shooting) {
            MUSTER_LET(event, shoot());
            return std::vector{std::move(event)};
        }
        if (engagement_.kind == EventKind::Charge) {
            std::ranges::for_each(engagement_.first, [&](Combatant& charger) { leavePositions(charger); });
        }
        std::vector<Event> events;
        for (Combatant& target : engagement_.second) {
            if (triesForSquare(engagement_, target)) {
                events.push_back(check(EventKind::Square, target));
            }
        }
        MUSTER_LET(event, fight());
        events.push_back(std::move(event));
        return events;
    }

private:
    /// U7: a unit that charges leaves its position.
    void leavePositions(Combatant& charger) const {
        std::erase_if(charger.orders.situations,
                      [&](const std::string& key) { return rules_.findSituation(key)->held; });
    }

    /// U1, for the check of the whole engagement.
    bool passes(Roll& roll, Orders& orders) const {
        if (const auto foregone = foregoneCheck(roll.effective, rules_.dice); foregone || dice_ == nullptr) {
            return foregone.value_or(true);
        }
        cast(roll, orders, *dice_);
        return passesCheck(roll.effective, *roll.die());
    }

    /// U12. In a rehearsal, only a typed die fails.
    bool formsSquare(Roll& roll, Orders& orders) const {
        if (const auto foregone = foregoneCheck(roll.effective, rules_.dice)) {
            return *foregone;
        }
        if (dice_ == nullptr) {
            return !orders.squareDie || passesCheck(roll.effective, *orders.squareDie);
        }
        castForSquare(roll, orders, *dice_);
        return passesCheck(roll.effective, *roll.die());
    }

    /// U18
    Result<Event> shoot() {
        Event event{EventKind::Shooting};
        for (const Combatant& firer : engagement_.first) {
            Part& part = event.parts.emplace_back(Part{.unit = firer.orders.unit,
                                                       .before = firer.condition,
                                                       .after = firer.condition,
                                                       .orders = firer.orders});
            part.after.hasShot = true;
        }
        Combatant& target = engagement_.second.front();
        Part part{.unit = target.orders.unit,
                  .party = Party::Second,
                  .before = target.condition,
                  .after = target.condition};
        part.after.revealed = true;
        MUSTER_TRY(part.after.takeCasualties(target.name, target.orders.casualties));
        if (part.after.state != UnitState::Retreating && !isOutOfBattle(part.after.state)) {
            part.roll = weigh(event.kind, target, engagement_.first, part.after);
            part.verdict = passes(*part.roll, target.orders) ? Verdict::Passed : Verdict::Failed;
        }
        if (part.verdict == Verdict::Failed) {
            part.after.suffersDefeat(rules_);
        }
        part.orders = target.orders;
        event.parts.push_back(std::move(part));
        return event;
    }

    /// U7: works out effective UE, and applies any lasting situation.
    Roll weigh(EventKind kind, const Combatant& unit, const std::vector<Combatant>& opponents,
               Condition& condition) const {
        if (condition.lastingMove != engagement_.move) {
            condition.lastingMet.clear();
        }
        condition.held.clear();
        Roll roll{.current = condition.efficiency};
        int sum = 0;
        int lastingSum = 0;
        for (const Situation& situation : rules_.situations) {
            const bool byItself = situation.inSquare && isFight(kind) && condition.state == UnitState::Square;
            const bool named = holds(unit.orders.situations, situation.key);
            const bool notYetFormed = situation.inSquare && kind == EventKind::Square;
            const bool applies = (named || byItself) && !notYetFormed &&
                                 (!situation.against || allOfArm(opponents, *situation.against));
            if (named && situation.held && condition.state != UnitState::Retreating) {
                condition.held.push_back(situation.key);
            }
            if (!applies || holds(condition.lastingMet, situation.key)) {
                continue;
            }
            if (situation.lasting) {
                condition.lastingMove = engagement_.move;
                condition.lastingMet.push_back(situation.key);
                lastingSum += situation.modifier;
            }
            roll.modifiers.push_back({situation.name, situation.modifier});
            sum += situation.modifier;
        }
        if (unit.orders.modifier != 0) {
            roll.modifiers.push_back({{}, unit.orders.modifier});
        }
        roll.effective = roll.current.adjusted(sum + unit.orders.modifier);
        condition.changeEfficiency(lastingSum);
        return roll;
    }

    Event check(EventKind kind, Combatant& unit) {
        const bool inCharge = engagement_.kind == EventKind::Charge;
        Part part{.unit = unit.orders.unit,
                  .party = inCharge ? Party::Second : Party::First,
                  .before = unit.condition};
        Condition& after = unit.condition;
        Roll roll = weigh(kind, unit, inCharge ? engagement_.first : std::vector<Combatant>(), after);
        const bool passed = inCharge ? formsSquare(roll, unit.orders) : passes(roll, unit.orders);
        after.revealed = after.revealed || kind == EventKind::Square;
        if (kind == EventKind::Square && !passed) {
            after.enter(UnitState::Crushed);
        } else if (kind == EventKind::Rally && !passed) {
            after.lastRallyMove = engagement_.move;
        } else if (kind != EventKind::Check && !isOutOfBattle(after.state)) {
            after.enter(kind == EventKind::Square ? UnitState::Square : UnitState::Steady);
        }
        part.roll = std::move(roll);
        part.verdict = passed ? Verdict::Passed : Verdict::Failed;
        part.after = after;
        part.orders = inCharge ? std::nullopt : std::optional(unit.orders);
        return {kind, {part}};
    }

    Combatant& combatant(std::size_t part) {
        const std::size_t firstCount = engagement_.first.size();
        return part < firstCount ? engagement_.first[part] : engagement_.second[part - firstCount];
    }

    /// Everyone's part before the dice. Those who cannot fight back have lost already, and have no roll.
    Event lineUp() {
        std::vector<Combatant> standing;
        std::ranges::copy_if(engagement_.second, std::back_inserter(standing), [](const Combatant& unit) {
            return unit.condition.state == UnitState::Steady || unit.condition.state == UnitState::Square;
        });
        Event event{engagement_.kind};
        for (std::size_t i = 0; i < engagement_.first.size() + engagement_.second.size(); ++i) {
            const Combatant& unit = combatant(i);
            const bool isFirst = i < engagement_.first.size();
            Part part{.unit = unit.orders.unit,
                      .party = isFirst ? Party::First : Party::Second,
                      .before = unit.condition,
                      .after = unit.condition};
            part.after.revealed = true;
            if (part.after.state == UnitState::Retreating) {
                part.after.enter(UnitState::Crushed);
            }
            if (isOutOfBattle(part.after.state)) {
                part.verdict = Verdict::Lost;
            } else if (standing.empty()) {
                part.verdict = Verdict::Won;
                part.after.held.clear();
            } else {
                part.roll = weigh(event.kind, unit, isFirst ? standing : engagement_.first, part.after);
            }
            event.parts.push_back(std::move(part));
        }
        return event;
    }

    /// Throws every die, again after a tie if the rules say so. Gives the winner.
    Result<std::optional<Party>> throwDice(Event& event) {
        const bool breakable = std::ranges::any_of(
            event.parts, [](const Part& part) { return part.roll && part.roll->effective.value > 0; });
        for (int throws = 1;; ++throws) {
            bool typed = false;
            for (std::size_t i = 0; i < event.parts.size(); ++i) {
                if (auto& roll = event.parts[i].roll) {
                    cast(*roll, combatant(i).orders, *dice_);
                    typed = typed || roll->byHand;
                }
            }
            const int firstTotal = *bestTotal(event, Party::First);
            const auto winner = fightWinner(firstTotal, *bestTotal(event, Party::Second));
            if (winner || rules_.tie != TieRule::Reroll || !breakable || throws == mostThrows) {
                return winner;
            }
            if (typed && !engagement_.drawsAfterTie) {
                return refuse(Cause::TieNeedsNewDice, firstTotal);
            }
        }
    }

    Result<Event> fight() {
        Event event = lineUp();
        std::optional<Party> winner;
        if (dice_ != nullptr && event.parts.front().roll) {
            MUSTER_LET(thrown, throwDice(event));
            winner = thrown;
        }
        for (std::size_t i = 0; i < event.parts.size(); ++i) {
            Part& part = event.parts[i];
            if (part.roll) {
                part.verdict = !winner ? Verdict::Tied : winner == part.party ? Verdict::Won : Verdict::Lost;
            }
            if (part.verdict == Verdict::Lost ||
                (part.verdict == Verdict::Tied && rules_.tie == TieRule::BothRetreat)) {
                part.after.suffersDefeat(rules_);
            } else if (part.verdict == Verdict::Won && !isOutOfBattle(part.after.state)) {
                part.after.changeEfficiency(rules_.winnerGains);
            }
            MUSTER_TRY(part.after.takeCasualties(combatant(i).name, combatant(i).orders.casualties));
            part.orders = combatant(i).orders;
        }
        return event;
    }

    const Ruleset& rules_;
    Engagement engagement_;
    DiceStream* dice_;
};

/// The chances of the fight itself, if every square is formed whose die is not yet known.
Result<Forecast> rehearse(const Ruleset& rules, const Engagement& engagement, const DiceStream& dice) {
    MUSTER_LET(events, Umpire(rules, engagement, nullptr).run());
    Forecast result;
    std::vector<Efficiency> passed;
    std::vector<Efficiency> first;
    std::vector<Efficiency> second;
    int draws = 0;
    for (const Event& event : events) {
        for (const Part& part : event.parts) {
            if (part.roll && !isFight(event.kind)) {
                const Efficiency effective = part.roll->effective;
                result.checks.push_back({part.unit, *part.roll, oddsAfterDraws(dice, draws, effective)});
                const auto target = std::ranges::find(engagement.second, part.unit, unitOf);
                const bool typed = target != engagement.second.end() && target->orders.squareDie;
                draws += typed || foregoneCheck(effective, rules.dice).has_value() ? 0 : 1;
                if (part.verdict == Verdict::Passed && !typed) {
                    passed.push_back(effective);
                }
            } else if (part.roll) {
                result.fighters.push_back({part.unit, part.party, *part.roll});
                (part.party == Party::First ? first : second).push_back(part.roll->effective);
            }
        }
    }
    if (!result.fighters.empty()) {
        result.odds = fightOdds(dice, first, second, passed);
    }
    return result;
}

/// U12: counts both ways in which the first open try for square can go.
std::optional<FightOdds> oddsOfCharge(const Ruleset& rules, const Engagement& charge,
                                      const DiceStream& dice) {
    constexpr FightOdds chargeGoesHome{{1, 1}, {}, {}};
    const Forecast foreseen = *rehearse(rules, charge, dice);
    std::vector<std::pair<std::size_t, Fraction>> open;
    for (const Forecast::Check& check : foreseen.checks) {
        const auto target = std::ranges::find(charge.second, check.unit, unitOf);
        if (!target->orders.squareDie && !foregoneCheck(check.roll.effective, rules.dice).has_value()) {
            open.emplace_back(target - charge.second.begin(), check.pass);
        }
    }
    if (open.empty()) {
        return foreseen.fighters.empty() ? chargeGoesHome : foreseen.odds;
    }
    const auto [target, pass] = open.front();
    const Fraction failure{pass.denominator - pass.numerator, pass.denominator};
    if (rules.dice.isDeck()) {
        // The card of a square that fails would alter the odds of another target's melee.
        return charge.second.size() > 1 ? std::nullopt
               : pass.numerator == 0    ? chargeGoesHome
                                        : weightedOdds({{failure, chargeGoesHome}, {pass, foreseen.odds}});
    }
    constexpr std::size_t mostOpenTries = 6;
    if (open.size() > mostOpenTries) {
        return std::nullopt;
    }
    const auto withDie = [&, at = target](int face) {
        Engagement known = charge;
        known.second[at].orders.squareDie = face;
        return oddsOfCharge(rules, known, dice);
    };
    return weightedOdds({{failure, withDie(rules.dice.faces)}, {pass, withDie(1)}});
}

} // namespace

Result<std::vector<Event>> resolve(const Ruleset& rules, const Engagement& engagement, DiceStream& dice) {
    MUSTER_LET(events, Umpire(rules, engagement, &dice).run());
    // U19: a roll brings a reserve on.
    for (Event& event : events) {
        std::ranges::for_each(event.parts, [](Part& part) { part.after.comeOn(); });
    }
    return std::move(events);
}

Result<Forecast> forecast(const Ruleset& rules, const Engagement& engagement, const DiceStream& dice) {
    MUSTER_LET(foreseen, rehearse(rules, engagement, dice));
    if (engagement.kind == EventKind::Charge) {
        foreseen.odds = oddsOfCharge(rules, engagement, dice);
    }
    return std::move(foreseen);
}

} // namespace muster
