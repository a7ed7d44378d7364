#pragma once

#include "core/campaign/battles/battle.h"
#include "core/campaign/record.h"

#include <tuple>

namespace muster {

/// The action of an entry that fills a counter up. It is no fight.
inline constexpr auto refillAction = "Refill";

/// K2: what a unit spent of a counter in one action, or had restored if negative. Its column says who may
/// know it.
struct Spending {
    NodeId node{};
    Date date;
    ColumnId column{};
    BattleId battle = noBattle;
    std::int64_t spent = 0;
    std::string action;
    /// A refill by hand. It gives back whatever the earlier days leave missing, whenever they are typed, and
    /// the `madeGood` of its own day's entries. `figureOf` gives the sum.
    bool refills = false;
    /// The part of `spent` that was entered before its day's refill. With no refill, it means nothing.
    std::int64_t madeGood = 0;
    bool operator==(const Spending&) const = default;

    auto key() const { return std::tie(date, column, action, battle); }

    static constexpr RecordTable table{"spending", 5};
    void columns(auto& visit) {
        visit("node", node);
        visit("date", date);
        visit("own_column", column);
        visit("action", action);
        visit("battle", battle);
        visit("spent", spent);
        visit("refills", refills);
        visit("made_good", madeGood);
    }
};

} // namespace muster
