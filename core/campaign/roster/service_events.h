#pragma once

#include "core/campaign/campaign.h"

#include <variant>

namespace muster {

// What befalls a unit or a formation, apart from its scores and losses. It is derived from the dated facts,
// and a change that alters nothing on its day is not among it (T2). The journal, the reports and a unit's
// service record all tell this one list, in the words of wording/event_words.h.

struct ServiceEvent {
    /// A unit joins, or a detachment is detached.
    struct Joined {
        NodeId under{};
        std::optional<Men> men;
        bool asPrize = false;
    };
    struct Reinforced {
        Men men = 0;
        std::string note;
    };
    struct Transferred {
        NodeId from{};
        NodeId to{};
    };
    /// An empty name is a vacancy.
    struct NewCommander {
        std::string was;
        std::string is;
    };
    /// K1: a column has another value.
    struct Entered {
        ColumnId column{};
        std::optional<OwnValue> was;
        std::optional<OwnValue> is;
    };
    struct TookIn {
        NodeId absorbed{};
        std::optional<Men> men;
    };
    struct MergedInto {
        NodeId unit{};
    };
    struct Captured {
        std::optional<NodeId> captor; ///< a side
    };
    /// In a player's view, it goes to another player.
    struct HandedOver {};
    /// A unit leaves in any other way, or a detachment rejoins.
    struct Left {
        std::string reason;
    };

    NodeId node{};
    Date day;
    std::variant<Joined, Transferred, NewCommander, Reinforced, TookIn, MergedInto, Captured, HandedOver,
                 Left, Entered>
        what;

    template <class... Kinds>
    bool is() const {
        return (std::holds_alternative<Kinds>(what) || ...);
    }
};

/// The node's own, past and to come, by day.
std::vector<ServiceEvent> eventsOf(const Campaign& campaign, NodeId id);
/// What changes in the node's columns. These are many, so they are kept apart from its other events.
std::vector<ServiceEvent> columnEventsOf(const Campaign& campaign, NodeId id);

/// Every node's from one day to another, both included: in roster order, and then by day.
std::vector<ServiceEvent> eventsBetween(const Campaign& campaign, Date first, Date last);
/// The merger, capture or departure by which troops leave, if they do.
std::optional<ServiceEvent> leavingOf(const Campaign& campaign, NodeId troops);

} // namespace muster
