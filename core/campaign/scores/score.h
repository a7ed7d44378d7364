#pragma once

#include "core/campaign/battles/battle.h"
#include "core/campaign/record.h"

#include <tuple>

namespace muster {

/// What a unit or detachment scored in one action (Q3, Q4).
struct Score {
    NodeId node{};
    Date date;
    std::optional<TimeOfDay> time;
    BattleId battle = noBattle;
    int repeat = 0; ///< tells apart like scores that all count
    Points points;
    std::string action;
    bool operator==(const Score&) const = default;

    auto key() const { return std::tie(date, time, action, battle, repeat); }

    static constexpr Secrecy secrecy = Secrecy::OwnSideWithQuality;
    static constexpr RecordTable table{"score", 6};
    void columns(auto& column) {
        column("node", node);
        column("date", date);
        column("time", time);
        column("action", action);
        column("battle", battle);
        column("repeat", repeat);
        column("points", points);
    }
};

/// What a unit's closed day came to before the GM corrected it, kept for that evening's bulletin.
struct Correction {
    NodeId node{};
    Date date;                 ///< the open day on which the correction was made
    Date day;                  ///< the day corrected
    std::optional<Points> raw; ///< empty if the unit had no score
    Points counted;
    bool operator==(const Correction&) const = default;

    auto key() const { return std::tie(date, day); }

    static constexpr Secrecy secrecy = Secrecy::OwnSideWithQuality;
    static constexpr RecordTable table{"correction", 3};
    void columns(auto& column) {
        column("node", node);
        column("date", date);
        column("day", day);
        column("raw", raw);
        column("counted", counted);
    }
};

} // namespace muster
