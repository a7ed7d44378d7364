#pragma once

#include "core/rules/condition.h"
#include "core/rules/efficiency.h"

#include <optional>
#include <string>
#include <vector>

namespace muster {

enum class EventKind {
    Check,
    Square,
    Rally,
    Firefight,
    Melee,
    Charge,
    Casualties,
    Ruling,
    Position, ///< a held situation is given up
    Arrival,
    MoveEnds,
};

constexpr bool isCheck(EventKind kind) {
    return kind == EventKind::Check || kind == EventKind::Square || kind == EventKind::Rally;
}

constexpr bool isFight(EventKind kind) {
    return kind == EventKind::Firefight || kind == EventKind::Melee || kind == EventKind::Charge;
}

enum class Verdict { None, Passed, Failed, Won, Lost, Tied };

struct Modifier {
    std::string name;
    int value = 0;
    bool operator==(const Modifier&) const = default;
};

/// The arithmetic of one unit's roll.
struct Roll {
    Efficiency current;
    std::vector<Modifier> modifiers;
    Efficiency effective;
    /// Empty if no die was needed. After ties that were rolled again, the last counts.
    std::vector<int> dice;
    bool byHand = false;
    bool operator==(const Roll&) const = default;

    std::optional<int> die() const { return dice.empty() ? std::nullopt : std::optional(dice.back()); }
    /// In a fight.
    int total() const { return fightTotal(effective, die().value_or(0)); }
};

/// One unit's part in an event.
struct Part {
    NodeId unit{};
    Party party = Party::First;
    std::optional<Roll> roll;
    Verdict verdict = Verdict::None;
    Condition before;
    Condition after;
    bool operator==(const Part&) const = default;
};

/// Something that happened in a battle, with its outcome. It is recorded, and never resolved again.
struct Event {
    EventKind kind = EventKind::Check;
    std::vector<Part> parts;
    bool operator==(const Event&) const = default;
};

/// U13: the best total of a party in a fight. Empty if none of its units rolled.
std::optional<int> bestTotal(const Event& fight, Party party);

/// Empty for a tie.
std::optional<Party> winnerOf(const Event& fight);

/// B3: what this part of the event adds to the unit's proposed score.
Points proposedScore(const BattleScores& scores, EventKind kind, Verdict verdict);

} // namespace muster
