#pragma once

#include "core/campaign/battle.h"
#include "core/campaign/ledger.h"
#include "core/campaign/roster.h"
#include "core/rules/ruleset.h"

#include <string>
#include <tuple>

namespace muster {

struct Settings {
    std::string name;
    Date start;
    /// The last day whose upgrade has been run.
    std::optional<Date> closedThrough;
    /// A game with no campaign around it: dates, scores and quality are not shown, and battles post nothing.
    bool singleGame = false;
    /// Gives each battle its dice, so that undoing a battle's first roll does not change the die.
    Seed seed{};
    NodeId lastNode{};
    BattleId lastBattle{};
    bool operator==(const Settings&) const = default;
};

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
};

/// Reinforcements, or losses if negative.
struct StrengthChange {
    NodeId node{};
    Date date;
    BattleId battle = noBattle;
    int repeat = 0;
    Men men = 0;
    std::string note;
    bool operator==(const StrengthChange&) const = default;

    auto key() const { return std::tie(date, note, battle, repeat); }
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
};

/// Everything that the GM has entered, and nothing that can be worked out from it. Copies are cheap.
///
/// An edit is a function that takes a Campaign& and either changes it or refuses and leaves it as it was.
struct Campaign {
    Settings settings;
    Ruleset rules;
    Roster roster;
    Ledger<Score> scores;
    Ledger<StrengthChange> strengthChanges;
    Ledger<Correction> corrections;
    Table<BattleId, Battle> battles;

    /// The first day whose upgrade has not been run.
    Date today() const { return settings.closedThrough ? *settings.closedThrough + 1 : settings.start; }
    bool isClosed(Date day) const { return day < today(); }

    /// Oldest first.
    std::vector<const Battle*> allBattles() const;
    std::vector<const Battle*> openBattles() const;
    /// The open battle whose line-up holds the node, or null.
    const Battle* openBattleOf(NodeId node) const;

    /// The day on which a unit joins, or a detachment is detached.
    Date firstDay(NodeId troops) const;
    /// The day on which it leaves or rejoins, or its unit leaves.
    std::optional<Date> lastDay(NodeId troops) const;
};

} // namespace muster
