#include "core/campaign/battles/replay.h"

#include "core/campaign/battles/battle_spending.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/checks.h"

#include <algorithm>

namespace muster {

namespace {

NodeId firstUnitOf(const LogEntry& line) {
    return line.event.parts.front().unit;
}

bool isArrivalThatStands(const LogEntry& line) {
    return line.event.kind == EventKind::Arrival && !line.struck;
}

/// What a line did to each unit, without the arithmetic and without what the unit brought to it.
auto outcomeOf(const Event& event) {
    std::vector<std::tuple<NodeId, Verdict, std::optional<UnitState>, std::optional<Efficiency>, Men>>
        outcome;
    for (const Part& part : event.parts) {
        const bool moved = part.after.state != part.before.state;
        const bool altered = part.after.efficiency != part.before.efficiency;
        if (event.kind != EventKind::MoveEnds || moved || altered) {
            outcome.emplace_back(part.unit, part.verdict,
                                 moved ? std::optional(part.after.state) : std::nullopt,
                                 altered ? std::optional(part.after.efficiency) : std::nullopt,
                                 part.after.casualties - part.before.casualties);
        }
    }
    return outcome;
}

} // namespace

Replay::Replay(Campaign& draft, const Battle& old, int index)
    : draft_(draft), old_(old), mended_(index), mendedLines_(linesMadeWith(old, index)),
      cut_(mendedLines_.front().index), dice_(old.dice()) {
    const bool isArrival = old.log[index].event.kind == EventKind::Arrival;
    for (int line = cut_ - 1; !isArrival && line >= 0 && isArrivalThatStands(old.log[line]); --line) {
        cut_ = wasDrawnIn(old.log[line]) ? line : cut_;
    }
}

/// Whether it is the arrival of a unit that came only because the next roll named it.
bool Replay::wasDrawnIn(const LogEntry& line) const {
    return isArrivalThatStands(line) && !old_.lineUp.find(firstUnitOf(line))->called;
}

Status Replay::cutLog() {
    battle().log.resize(cut_);
    for (const LogEntry& line : Lines(old_.log).subspan(cut_)) {
        if (isArrivalThatStands(line)) {
            waiting_[firstUnitOf(line)] = *old_.lineUp.find(firstUnitOf(line));
            battle().lineUp.erase(firstUnitOf(line));
        }
    }
    if (battle().hasBegun()) {
        for (const LogEntry& arrival : arrivalsCut()) {
            MUSTER_TRY(wasDrawnIn(arrival) ? Status() : enterWaiting(firstUnitOf(arrival)));
        }
        return {};
    }
    // The first roll logs no arrivals, so those that it drew in are found in the line-up.
    battle().lineUp = {};
    for (const Entrant* entrant : old_.entrants()) {
        if (waiting_.emplace(entrant->unit, *entrant).second && entrant->called) {
            MUSTER_TRY(enterWaiting(entrant->unit));
        }
    }
    return {};
}

Status Replay::enterWaiting(NodeId unit) {
    Entrant entrant = waiting_.at(unit);
    entrant.position = battle().lastPosition() + 1;
    MUSTER_TRY(field(draft_, std::move(entrant)));
    waiting_.erase(unit);
    return {};
}

/// Units that came later, or never, enter now.
Status Replay::admit(std::vector<NodeId> units) {
    for (const NodeId unit : units) {
        MUSTER_TRY(checkTroops(draft_, unit));
    }
    const std::vector<NodeId> roster = draft_.roster.subtree();
    std::ranges::sort(units, {}, [&](NodeId unit) { return std::ranges::find(roster, unit); });
    for (const NodeId unit : units) {
        MUSTER_TRY(waiting_.contains(unit) ? enterWaiting(unit) : drawIn(draft_, old_.heading.id, {unit}));
    }
    return {};
}

Status Replay::correct(const RollRequest& request) {
    MUSTER_TRY(admit(request.units()));
    const std::size_t firstNew = battle().log.size();
    MUSTER_TRY(play(draft_, old_.heading.id, request, dice_));
    compareWith(mendedLines_, firstNew);
    return {};
}

Status Replay::restate(const Statement& statement) {
    const LogEntry& line = old_.log[mended_];
    const bool isArrival = line.event.kind == EventKind::Arrival;
    if (isArrival) {
        MUSTER_TRY(checkFreeToFight(draft_, statement.unit, old_.heading.date));
        waiting_.erase(firstUnitOf(line));
    }
    const std::size_t beforeArrivals = battle().log.size();
    MUSTER_TRY(admit({statement.unit}));
    const std::size_t firstNew = isArrival ? beforeArrivals : battle().log.size();
    MUSTER_TRY(isArrival ? bringIn(draft_, old_.heading.id, {statement.unit}) : state(line, statement));
    compareWith(mendedLines_, firstNew);
    return {};
}

void Replay::strikeOut() {
    // Its arrivals stay too, struck, so that the other lines keep their numbers.
    for (const LogEntry& arrival : arrivalsCut()) {
        if (wasDrawnIn(arrival)) {
            battle().record(arrival.event, arrival.drawn);
            battle().log.back().struck = true;
        }
    }
    strike(mendedLines_);
}

Mending Replay::playTheRest() {
    for (int next = mendedLines_.back().index + 1; next < std::ssize(old_.log);) {
        const Lines lines = linesMadeWith(old_, next);
        replay(lines);
        next = lines.back().index + 1;
    }
    // Dice that fell for struck lines are spent, so the stream goes on from where it had come to.
    for (LogEntry& line : std::span(battle().log).subspan(cut_)) {
        line.drawn = dice_.position();
    }
    return mending_;
}

/// Makes a ruling or a spending like that line.
Status Replay::state(const LogEntry& line, const Statement& statement) {
    if (std::optional<Outlay> outlay = line.event.parts.front().outlay) {
        outlay->amount = statement.spent;
        return logOutlay(draft_, old_.heading.id, statement.unit, *outlay);
    }
    return overrule(draft_, old_.heading.id, statement.unit, statement.ruling, statement.reason);
}

Status Replay::askAgain(const LogEntry& line) {
    if (line.event.kind == EventKind::MoveEnds) {
        return endMove(draft_, old_.heading.id);
    }
    if (line.event.kind == EventKind::Arrival) {
        return enterWaiting(firstUnitOf(line));
    }
    if (line.event.kind == EventKind::Fall) {
        Event fall = line.event;
        fall.parts.front().before = fall.parts.front().after = battle().conditionOf(firstUnitOf(line));
        battle().record(std::move(fall), line.drawn);
        return {};
    }
    if (isStated(line.event.kind)) {
        return state(line, statementOf(line));
    }
    RollRequest request = requestOf(line);
    request.drawsAfterTie = true;
    return play(draft_, old_.heading.id, request, dice_);
}

void Replay::replay(Lines lines) {
    const LogEntry& line = lines.back();
    const bool isArrival = line.event.kind == EventKind::Arrival;
    if (line.struck) {
        battle().record(line.event, line.drawn, line.reason);
        battle().log.back().struck = true;
        return;
    }
    if (wasDrawnIn(line) || (isArrival && !waiting_.contains(firstUnitOf(line)))) {
        return;
    }
    std::vector<NodeId> named;
    for (const Part& part : line.event.parts) {
        if (!isArrival && line.event.kind != EventKind::MoveEnds && waiting_.contains(part.unit)) {
            named.push_back(part.unit);
        }
    }
    const Battle before = battle();
    const std::map<NodeId, Entrant> waitingBefore = waiting_;
    const bool admitted = named.empty() || admit(named);
    const std::size_t firstNew = battle().log.size();
    if (admitted && askAgain(line) && (isArrival || battle().log.size() > firstNew)) {
        if (battle().log.size() > firstNew) {
            compareWith(lines, firstNew);
        }
    } else {
        battle() = before;
        waiting_ = waitingBefore;
        strike(lines);
    }
}

/// Notes how the lines from `firstNew` on differ from the old ones. An old one with no successor is struck.
void Replay::compareWith(Lines old, std::size_t firstNew) {
    std::vector<LogEntry>& log = battle().log;
    const std::vector<LogEntry> made(log.begin() + static_cast<std::ptrdiff_t>(firstNew), log.end());
    log.resize(firstNew);
    const Lines oldTries = old.first(old.size() - 1);
    const Lines newTries(made.begin(), std::ranges::find_if_not(made, isTryForSquare));
    const auto tryOf = [](Lines tries, const LogEntry& like) {
        const auto found = std::ranges::find(tries, firstUnitOf(like), firstUnitOf);
        return found != tries.end() ? &*found : nullptr;
    };
    const auto append = [&](const LogEntry& line, const LogEntry* was) {
        battle().record(line.event, line.drawn, line.reason);
        if (was == nullptr || was->index == mended_ || outcomeOf(was->event) != outcomeOf(line.event)) {
            noteChanged(was);
        }
    };
    for (const LogEntry& tried : oldTries) {
        if (tryOf(newTries, tried) == nullptr) {
            strike({&tried, 1});
        }
    }
    for (const LogEntry& tried : newTries) {
        append(tried, tryOf(oldTries, tried));
    }
    const Lines rest = Lines(made).subspan(newTries.size());
    if (rest.empty()) {
        strike(old.last(1));
        return;
    }
    append(rest.front(), &old.back());
    // A corrected check may bring casualties with it.
    for (const LogEntry& line : rest.subspan(1)) {
        battle().record(line.event, line.drawn, line.reason);
    }
}

void Replay::strike(Lines lines) {
    for (const LogEntry& line : lines) {
        if (line.event.kind == EventKind::Arrival && line.index == mended_) {
            waiting_.erase(firstUnitOf(line));
        } else if (line.event.kind == EventKind::Arrival) {
            // It cannot come when it was called, but a later line may still draw it in.
            waiting_.at(firstUnitOf(line)).called = false;
        }
        battle().record(line.event, line.drawn, line.reason);
        battle().log.back().struck = true;
        noteChanged(&line);
    }
}

/// Of the line last appended.
void Replay::noteChanged(const LogEntry* was) {
    const int index = battle().log.back().index;
    if (was != nullptr && was->index == mended_) {
        mending_.index = index;
    } else {
        mending_.changed.push_back({index, was != nullptr ? std::optional(was->index) : std::nullopt});
    }
}

} // namespace muster
