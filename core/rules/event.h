#pragma once

#include "core/rules/condition.h"
#include "core/rules/date.h"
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
    Spending, ///< some of a counter is spent, or restored (K2)
    Shooting,
    Fall, ///< of an officer, in a single game
};

constexpr bool isCheck(EventKind kind) {
    return kind == EventKind::Check || kind == EventKind::Square || kind == EventKind::Rally;
}

constexpr bool isFight(EventKind kind) {
    return kind == EventKind::Firefight || kind == EventKind::Melee || kind == EventKind::Charge;
}

/// Whether it names a second party.
constexpr bool isOpposed(EventKind kind) {
    return isFight(kind) || kind == EventKind::Shooting;
}

constexpr bool isRolled(EventKind kind) {
    return isCheck(kind) || isOpposed(kind);
}

enum class Verdict { None, Passed, Failed, Won, Lost, Tied };

/// What the GM states about one unit's roll.
struct Orders {
    NodeId unit{};
    std::vector<std::string> situations; ///< their keys
    std::optional<int> die;              ///< rolled by hand
    std::optional<int> squareDie;        ///< likewise, for a charged unit's try for square
    Men casualties = 0;                  ///< taken in a fight
    int modifier = 0;                    ///< the GM's free modifier (U14)
    /// What Muster has drawn for this roll already, which is used before any new die (U15).
    std::vector<int> drawn;
    std::optional<int> drawnForSquare;
    LossesByKind kinds; ///< those of the casualties that have one (L1)
    bool operator==(const Orders&) const = default;
};

struct Modifier {
    std::string name; ///< empty for the GM's free modifier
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

/// K2: what a unit spent of a counter, or had restored if negative.
struct Outlay {
    std::optional<ColumnId> counter; ///< empty once the counter has been removed
    std::string name;                ///< as the counter was then called
    Date date;
    std::int64_t amount = 0;
    bool operator==(const Outlay&) const = default;
};

/// O5 in a single game, whose officers are all back for the next one. Its log is then the only record.
struct Fall {
    OfficerId officer{};
    std::string name;
    std::string fate;
    std::vector<NodeId> posts;

    bool operator==(const Fall&) const = default;
};

/// One unit's part in an event.
struct Part {
    NodeId unit{};
    Party party = Party::First; ///< Second also in a try for square that belongs to a charge
    std::optional<Roll> roll;
    Verdict verdict = Verdict::None;
    Condition before;
    Condition after;
    /// What was asked for, so that it can be resolved again (U15).
    std::optional<Orders> orders;
    std::optional<Ruling> ruling;
    std::optional<Outlay> outlay; ///< in a line of the kind Spending
    std::optional<Fall> fall;     ///< in a line of the kind Fall, whose unit is one of his
    bool operator==(const Part&) const = default;
};

/// Something that happened in a battle, with its outcome. Only a correction resolves it again (U15).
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
