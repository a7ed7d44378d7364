#pragma once

#include "core/campaign/campaign.h"
#include "core/views/audience.h"

// A battle as one audience may know it (U10). What it may not know is absent, not flagged.
namespace muster {

struct UnitView {
    /// Known to the GM and to the unit's own side, and to all once the battle is published (U16).
    struct Turnout {
        std::string formation;
        std::optional<Men> brought;
        Men lost = 0;
        bool operator==(const Turnout&) const = default;
    };
    /// Known to the GM and to the unit's own side.
    struct Secrets {
        NodeId unit{};
        std::string formation;
        std::string type;
        Quality quality;
        Efficiency startingEfficiency;
        std::optional<Men> strength;
        Men casualties = 0;
        std::optional<bool> eliteCompanies; ///< empty if its type has none
        bool owesRally = false;
        std::vector<std::string> positions; ///< the names of the situations that it holds
        std::optional<Points> score;        ///< what the finished battle posted
        bool engaged = false;
        bool reserve = false;
        int comesInMove = 0; ///< as in Condition
        std::optional<Men> menPerStand;
        bool operator==(const Secrets&) const = default;
    };

    std::string number;
    std::string name;
    std::string side;
    UnitState state = UnitState::Steady;
    Efficiency efficiency;
    bool revealed = false;
    Arm arm = Arm::Infantry;
    /// For its own side, since the battle began. For another, since it was revealed.
    int efficiencyLost = 0;
    std::optional<int> stands; ///< those that are left, which all can see (U17)
    std::optional<Turnout> turnout;
    std::optional<Secrets> secrets;
    bool operator==(const UnitView&) const = default;
};

struct PartView {
    /// Known to the GM and to the unit's own side, and to all once the battle is published (U16).
    struct Secrets {
        Men casualties = 0; ///< taken in this event
        /// Those that have a kind, in the order of the rules. Publishing does not tell them.
        std::vector<std::pair<std::string, Men>> kinds;
        std::optional<Men> strength;
        std::optional<bool> eliteCompanies; ///< if they came or went
        std::optional<bool> revealed;       ///< if a ruling revealed it, or hid it again
        std::optional<bool> reserve;        ///< if it went into reserve, or came on
        int comesInMove = 0;
        std::vector<std::string> positionsLeft;
        /// A counter's name, and how much of it was spent. Publishing does not tell it (K1).
        std::optional<std::pair<std::string, std::int64_t>> spent;
        std::optional<Fall> fall;
        bool operator==(const Secrets&) const = default;
    };

    std::string number;
    std::string name;
    std::string side;
    Party party = Party::First;
    std::optional<Roll> roll;
    Verdict verdict = Verdict::None;
    UnitState stateBefore = UnitState::Steady;
    UnitState state = UnitState::Steady;
    Efficiency efficiencyBefore;
    Efficiency efficiency;
    int standsRemoved = 0;
    std::optional<Secrets> secrets;

    bool operator==(const PartView&) const = default;
};

/// One line of the log.
struct LineView {
    /// The GM's alone: a gap in the numbers would tell another reader that something is kept from him.
    struct Margin {
        int number = 0; ///< from 1
        bool struck = false;
        bool operator==(const Margin&) const = default;
    };
    int move = 1;
    EventKind kind = EventKind::Check;
    std::vector<PartView> parts;
    std::string reason;
    std::optional<Margin> margin;
    bool operator==(const LineView&) const = default;
};

struct SideView {
    std::string name;
    std::string colour; ///< as in Node
    bool operator==(const SideView&) const = default;
};

struct BattleView {
    std::string name;
    std::optional<Date> date; ///< empty in a single game
    bool open = true;
    int move = 1;
    std::optional<std::string> winner; ///< a side's name
    bool draw = false;
    bool published = false;
    Ruleset rules;
    std::vector<SideView> sides;
    std::vector<UnitView> units;
    std::vector<LineView> log;
    /// Passed or Failed, for each check by a hidden unit that is later than every line of the log.
    std::vector<Verdict> hiddenChecks;
    bool operator==(const BattleView&) const = default;
};

/// What some units come to. The men are those of the units whose turnout is known.
struct SideTotals {
    int units = 0;
    int inAction = 0;
    std::optional<Men> brought; ///< empty if no strength is known
    Men lost = 0;
    Men left = 0; ///< in the units whose strength is known

    void add(const UnitView& unit);
};

SideTotals totalsOf(const BattleView& view, const std::string& side);

BattleView viewBattle(const Campaign& campaign, const Battle& battle, Audience audience);

/// The pieces of viewBattle, for a screen that redraws only what changed. Empty if all of it is secret.
std::optional<UnitView> viewUnit(const Campaign& campaign, const Battle& battle, NodeId unit,
                                 Audience audience);
std::optional<LineView> viewLine(const Campaign& campaign, const Battle& battle, const LogEntry& entry,
                                 Audience audience);

} // namespace muster
