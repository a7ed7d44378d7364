#include "core/parsing/roll_request.h"

#include "core/campaign/battles/battle_requests.h"
#include "core/rules/refusal.h"
#include "core/text/failure.h"
#include "core/text/keywords.h"

#include <algorithm>

namespace muster {
namespace {

EventKind kindMeant(const RollLine& line, const Battle& battle) {
    if (line.kind) {
        return *line.kind;
    }
    const bool noRoll = line.dice.empty() && std::ranges::all_of(line.first, [](const RollLine::Unit& unit) {
                            return unit.situations.empty() && unit.modifier == 0;
                        });
    const bool allLost = std::ranges::all_of(
        line.first, [](const RollLine::Unit& unit) { return unit.lost && unit.givenUp.empty(); });
    if (line.second.empty() && noRoll && allLost) {
        return EventKind::Casualties;
    }
    if (line.units().size() > 1) {
        return EventKind::Firefight;
    }
    const RollLine::Unit& unit = line.first.front();
    const Condition& condition = battle.conditionOf(unit.unit);
    if (noRoll && std::ranges::find_first_of(unit.givenUp, condition.held) != unit.givenUp.end()) {
        return EventKind::Position;
    }
    return condition.state == UnitState::Retreating ? EventKind::Rally : EventKind::Check;
}

Orders ordersMeant(const RollLine::Unit& unit, EventKind kind, const Battle& battle,
                   HeldPositions positions) {
    Orders orders{.unit = unit.unit,
                  .situations = kind == EventKind::Position ? unit.givenUp : unit.situations,
                  .casualties = unit.lost.value_or(0),
                  .modifier = unit.modifier,
                  .kinds = unit.kinds};
    if (positions == HeldPositions::Count && isRolled(kind)) {
        std::ranges::copy_if(
            battle.conditionOf(unit.unit).held, std::back_inserter(orders.situations),
            [&](const std::string& key) {
                return std::ranges::count(unit.situations, key) + std::ranges::count(unit.givenUp, key) == 0;
            });
    }
    return orders;
}

/// Hands the dice out: one a unit, in the order typed. In a charge the dice for square may come first.
std::optional<LineFault> giveDice(LineRequest& made, const RollLine& line, const Campaign& campaign,
                                  const Battle& battle) {
    RollRequest& request = made.request;
    const std::vector<NodeId> units = request.rollers();
    const std::size_t squares = line.dice.size() == units.size() ? 0 : made.tryForSquare.size();
    const Dice dice = battle.heading.rules.dice;
    std::optional<LineFault> impossible;
    for (std::size_t i = 0; i < line.dice.size(); ++i) {
        const auto& [face, place, beforeOpponent] = line.dice[i];
        if (i < squares && beforeOpponent) {
            return LineFault{
                Text::tr("The first die of a charge is for square. Type all the dice after the last unit."),
                place};
        }
        if (i >= squares + units.size()) {
            return impossible.value_or(LineFault{Text::tr("There are more dice than this roll needs."),
                                                 {place.start, line.dice.back().place.end}});
        }
        if (face && !dice.canShow(*face)) {
            // The dice after it are still handed out, so that their cards show them.
            impossible = impossible.value_or(
                LineFault{Failure(refuse(Cause::ImpossibleDie, *face, dice.faces).value()).message, place});
        } else if (i < squares) {
            request.ordersFor(made.tryForSquare[i])->squareDie = face;
        } else {
            request.ordersFor(units[i - squares])->die = face;
        }
    }
    if (impossible) {
        return impossible;
    }
    if (line.dice.empty() || line.dice.size() == squares + units.size()) {
        return std::nullopt;
    }
    const TextSpan end{line.length, line.length};
    if (squares == 0 || line.dice.size() != squares) {
        const NodeId next = line.dice.size() < squares ? made.tryForSquare[line.dice.size()]
                                                       : units[line.dice.size() - squares];
        return LineFault{formatted(Text::tr("Type the die of %1 too, or ? for Muster to roll it."),
                                   campaign.roster.at(next).name),
                         end};
    }
    const auto foreseen = forecastRoll(campaign, battle.heading.id, request);
    if (foreseen && !foreseen->fighters.empty()) {
        return LineFault{
            Text::tr("A melee follows the square. Type a die for each unit, or ? for Muster to roll it."),
            end};
    }
    return std::nullopt;
}

QString writeUnit(const Roster& roster, const RollLine::Unit& unit) {
    QStringList words{toQt(roster.numberOf(unit.unit)).toLower()};
    for (const std::string& key : unit.situations) {
        words << toQt(key);
    }
    for (const std::string& key : unit.givenUp) {
        words << "no" + toQt(key);
    }
    if (unit.modifier != 0) {
        words << QString::asprintf("%+d", unit.modifier);
    }
    if (unit.lost) {
        words << "lost";
        for (const auto& [kind, men] : unit.kinds) {
            words << toQt(men) << toQt(kind);
        }
        words << (unit.kinds.empty() ? QStringList{toQt(*unit.lost)} : QStringList());
    }
    return words.join(' ');
}

} // namespace

LineRequest requestOf(const RollLine& line, const Campaign& campaign, BattleId battle,
                      HeldPositions positions) {
    const Battle& fought = *campaign.battles.find(battle);
    LineRequest made{.request = {kindMeant(line, fought)}, .fault = line.fault};
    for (const RollLine::Unit& unit : line.first) {
        // A charger leaves its position, and a firer makes no roll.
        const bool weighed =
            made.request.kind != EventKind::Charge && made.request.kind != EventKind::Shooting;
        made.request.first.push_back(
            ordersMeant(unit, made.request.kind, fought, weighed ? positions : HeldPositions::MustBeTyped));
    }
    for (const RollLine::Unit& unit : line.second) {
        made.request.second.push_back(ordersMeant(unit, made.request.kind, fought, positions));
    }
    if (made.request.kind == EventKind::Charge) {
        for (const Forecast::Check& check :
             forecastRoll(campaign, battle, made.request).value_or(Forecast()).checks) {
            made.tryForSquare.push_back(check.unit);
        }
    }
    const auto diceFault = giveDice(made, line, campaign, fought);
    made.fault = made.fault ? made.fault : diceFault;
    return made;
}

RollLine lineOf(const RollRequest& request, const std::vector<NodeId>& tryForSquare) {
    const EventKind kind = request.kind;
    RollLine line;
    if (kind != EventKind::Firefight && isRolled(kind)) {
        line.kind = kind;
    }
    for (const NodeId unit : tryForSquare) {
        line.dice.push_back({request.ordersFor(unit)->squareDie});
    }
    const auto isTyped = [](const RollLine::Die& die) { return die.face.has_value(); };
    if (std::ranges::none_of(line.dice, isTyped)) {
        line.dice.clear();
    }
    for (const Party party : {Party::First, Party::Second}) {
        for (const Orders& orders : party == Party::First ? request.first : request.second) {
            RollLine::Unit unit{.unit = orders.unit, .modifier = orders.modifier};
            (kind == EventKind::Position ? unit.givenUp : unit.situations) = orders.situations;
            if (orders.casualties != 0 || kind == EventKind::Casualties) {
                unit.lost = orders.casualties;
                unit.kinds = orders.kinds;
            }
            (party == Party::First ? line.first : line.second).push_back(std::move(unit));
            if (kind != EventKind::Shooting || party == Party::Second) {
                line.dice.push_back({orders.die});
            }
        }
    }
    if (std::ranges::none_of(line.dice, isTyped)) {
        line.dice.clear();
    }
    return line;
}

QString writeRollLine(const Roster& roster, const RollLine& line) {
    QStringList words;
    const bool hasOnlyLosses =
        RollLine{.first = line.first, .second = line.second, .dice = line.dice}.couldBeCasualtiesAlone();
    if (line.kind || hasOnlyLosses) {
        words << keyword(line.kind.value_or(EventKind::Firefight));
    }
    for (const auto* party : {&line.first, &line.second}) {
        QStringList units;
        for (const RollLine::Unit& unit : *party) {
            units << writeUnit(roster, unit);
        }
        words << units.join(units.join(QString()).contains(' ') ? " + " : "+");
    }
    for (const RollLine::Die& die : line.dice) {
        words << (die.face ? toQt(*die.face) : "?");
    }
    words.removeAll(QString());
    return words.join(' ');
}

QString writeLoggedRoll(const Campaign& campaign, const Battle& battle, int index, DrawnDice drawn) {
    const auto lines = linesMadeWith(battle, index);
    const Event& event = lines.back().event;
    if (!isRequested(event.kind) || std::ranges::any_of(event.parts, [&](const Part& part) {
            return campaign.roster.find(part.unit) == nullptr;
        })) {
        return {};
    }
    RollRequest request = requestOf(lines.back());
    for (const Part& part : event.parts) {
        if (Orders& orders = *request.ordersFor(part.unit); drawn == DrawnDice::Written) {
            orders.die = orders.drawn.empty() ? orders.die : orders.drawn.back();
            orders.squareDie = orders.squareDie ? orders.squareDie : orders.drawnForSquare;
        }
    }
    std::vector<NodeId> tried;
    for (const LogEntry& line : lines.first(lines.size() - 1)) {
        tried.push_back(line.event.parts.front().unit);
    }
    RollLine line = lineOf(request, tried);
    // A position that the unit held, and that this roll did not count, must not come back by itself.
    for (const LogEntry& made : lines) {
        for (const Part& part : made.event.parts) {
            RollLine::Unit& unit = *line.find(part.unit);
            for (const std::string& key :
                 part.roll && (event.kind != EventKind::Charge || part.party == Party::Second)
                     ? part.before.held
                     : std::vector<std::string>()) {
                if (std::ranges::count(unit.situations, key) + std::ranges::count(unit.givenUp, key) == 0) {
                    unit.givenUp.push_back(key);
                }
            }
        }
    }
    return writeRollLine(campaign.roster, line);
}

} // namespace muster
