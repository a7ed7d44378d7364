#pragma once

#include "core/campaign/battles/battle_edits.h"

#include <span>

// Reading from the log what the GM asked for, so that it can be asked again (U15).
namespace muster {

/// Whether it is a try for square that belongs to a charge.
inline bool isTryForSquare(const LogEntry& line) {
    return line.event.kind == EventKind::Square && line.event.parts.front().party == Party::Second;
}

/// The lines that were made together with the one at `index`: a charge and its tries for square, or else
/// that line alone.
std::span<const LogEntry> linesMadeWith(const Battle& battle, int index);

/// Whether a line of this kind comes from a RollRequest.
constexpr bool isRequested(EventKind kind) {
    return isRolled(kind) || kind == EventKind::Casualties || kind == EventKind::Position;
}

/// What made the line, with all the dice that fell. It must be of a kind that isRequested.
RollRequest requestOf(const LogEntry& line);

/// Whether a line of this kind states something of one unit, with no roll.
constexpr bool isStated(EventKind kind) {
    return kind == EventKind::Ruling || kind == EventKind::Arrival || kind == EventKind::Spending;
}

/// What the GM stated in such a line.
struct Statement {
    NodeId unit{};
    Ruling ruling;          ///< of a ruling
    std::string reason;     ///< likewise
    std::int64_t spent = 0; ///< of a counter
    bool operator==(const Statement&) const = default;
};

Statement statementOf(const LogEntry& line);

} // namespace muster
