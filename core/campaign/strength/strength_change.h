#pragma once

#include "core/campaign/battles/battle.h"
#include "core/campaign/players/player.h"
#include "core/campaign/record.h"

#include <tuple>

namespace muster {

/// Reinforcements, or losses if negative.
struct StrengthChange {
    NodeId node{};
    Date date;
    BattleId battle = noBattle;
    int repeat = 0;
    Men men = 0;
    std::string note;
    std::string kind;     ///< of a loss, by its name in the rules; empty for none (L1)
    bool divided = false; ///< whether the rules' split gave it its kind (L4)
    /// Orders a day's actions, from 1, so that a head count can be compared with the men before its own. It
    /// is 0 until a table of results names the unit.
    int turn = 0;
    bool ofAction = false; ///< whether it was entered among the results of the action that its note names
    bool byShare = false;  ///< whether it was worked out from a percentage for a formation (L5)
    bool operator==(const StrengthChange&) const = default;

    auto key() const { return std::tie(date, note, battle, repeat); }

    static constexpr Secrecy secrecy = Secrecy::OwnSide;
    static constexpr RecordTable table{"strength_change", 5};
    void columns(auto& column) {
        column("node", node);
        column("date", date);
        column("note", note);
        column("battle", battle);
        column("repeat", repeat);
        column("men", men);
        column("kind", kind);
        column("divided", divided);
        column("turn", turn);
        column("of_action", ofAction);
        column("by_share", byShare);
    }
};

/// Men who come back (L2). It is worked out, and never stored.
struct Return {
    NodeId unit{}; ///< the one that they come back to
    Date day;      ///< they are back once it is closed
    Men men = 0;
    std::string kind;
    std::optional<Date> lost; ///< empty if the reader may not know
    Date owedSince;           ///< the day of the loss, or of the merger that made them this unit's
    bool operator==(const Return&) const = default;
};

/// T5: an entry that was made on `date` altered the men present from the closed `day` on. It is a unit's, or
/// its side's if the unit was deleted or changed sides. One with a `player` is in his reports alone: the
/// entry brought men under his commands, or took them away.
struct StrengthCorrection {
    NodeId node{};
    Date date;
    Date day;
    Men men = 0;
    PlayerId player = noPlayer;

    bool operator==(const StrengthCorrection&) const = default;
    auto key() const { return std::tie(date, day, player); }

    static constexpr bool onAnyNode = true;
    static constexpr Secrecy secrecy = Secrecy::OwnSide;
    static constexpr RecordTable table{"strength_correction", 4};
    void columns(auto& column) {
        column("node", node);
        column("date", date);
        column("day", day);
        column("player", player);
        column("men", men);
    }
};

} // namespace muster
