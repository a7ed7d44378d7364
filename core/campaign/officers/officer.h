#pragma once

#include "core/campaign/record.h"
#include "core/rules/date.h"
#include "core/rules/officer_rules.h"
#include "core/rules/types.h"

#include <optional>
#include <string>
#include <tuple>

// What is recorded of a rated officer.
namespace muster {

struct Officer {
    OfficerId id{};
    NodeId side{};
    std::string name;
    Date rated;
    OfficerFigures ratings; ///< as he was first rated
    int style = 0;          ///< its place among the ruleset's styles
    bool operator==(const Officer&) const = default;

    static constexpr RecordTable table{"officer"};
    void columns(auto& column) {
        column("id", id);
        column("side", side);
        column("name", name);
        column("rated", rated);
        column("ratings", ratings);
        column("style", style);
    }
};

/// Why an officer rolls on an evening, or does not (O3).
enum class RollBasis { ByScore, Added, Struck };

/// An officer's dice for one evening (O4). On an open day it is the GM's order for that evening.
struct OfficerRoll {
    OfficerId officer{};
    Date date;
    RollBasis engagement = RollBasis::ByScore;
    OfficerFigures dice; ///< empty if he is struck, or they are yet to be drawn
    bool operator==(const OfficerRoll&) const = default;

    auto key() const { return std::tie(date); }

    static constexpr RecordTable table{"officer_roll", 2};
    void columns(auto& column) {
        column("officer", officer);
        column("date", date);
        column("engagement", engagement);
        column("dice", dice);
    }
};

/// An officer's fall, or his return from it (O5). It keeps what its fate does, which later rules may lack.
struct FateEntry {
    OfficerId officer{};
    Date date;
    int turn = 0;     ///< orders it among his falls, reliefs and appointments of that day
    std::string fate; ///< empty for a return
    int wound = 0;
    Whereabouts leaves = Whereabouts::OnDuty;
    std::optional<int> roll; ///< empty if the GM named the fate
    bool operator==(const FateEntry&) const = default;

    auto key() const { return std::tie(date, turn); }
    bool isReturn() const { return fate.empty(); }

    static constexpr RecordTable table{"officer_fate", 3};
    void columns(auto& column) {
        column("officer", officer);
        column("date", date);
        column("turn", turn);
        column("fate", fate);
        column("wound", wound);
        column("leaves", leaves);
        column("roll", roll);
    }
};

/// An officer gives up a post, or all his posts: whichever he then holds (O2).
struct Relief {
    OfficerId officer{};
    Date date;
    int turn = 0;               ///< an appointment of the same turn is the one for which he gives them up
    std::optional<NodeId> post; ///< empty for all

    bool operator==(const Relief&) const = default;
    auto key() const { return std::tie(date, turn); }

    static constexpr RecordTable table{"officer_relief", 3};
    void columns(auto& column) {
        column("officer", officer);
        column("date", date);
        column("turn", turn);
        column("post", post);
    }
};

} // namespace muster
