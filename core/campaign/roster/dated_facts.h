#pragma once

#include "core/campaign/columns/own_columns.h"
#include "core/campaign/record.h"
#include "core/rules/date.h"
#include "core/rules/officer_rules.h"
#include "core/rules/types.h"

#include <array>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <variant>

// The records by which the roster changes from day to day (R1 to R3).

namespace muster {

/// Where a node stands.
struct Placement {
    NodeId parent{};
    int position = 0;

    bool operator==(const Placement&) const = default;
};

/// A rated officer, a mere name, or with neither a vacancy.
struct Commander {
    std::string name; ///< empty for a rated officer, whose record has it
    OfficerId officer = noOfficer;

    bool operator==(const Commander&) const = default;
};

/// K1: what is entered in a column of the GM's own. A counter has spendings instead.
struct ColumnEntry {
    ColumnId column{};
    std::optional<OwnValue> value; ///< empty for a blank
    bool adds = false;             ///< whether its number is added to what was there

    bool operator==(const ColumnEntry&) const = default;
};

/// The date of what a field held before any dated change. It is the first day of the calendar.
inline constexpr Date fromTheStart = Date::fromDayNumber(-4'371'222);

/// From this day, this field of this node has this value. The type of the value says which field.
struct FieldChange {
    NodeId node{};
    Date date;
    std::variant<Placement, Commander, ColumnEntry> value;
    /// Orders it among that day's changes of the field, and among the falls and reliefs of its officer.
    int turn = 0;

    bool operator==(const FieldChange&) const = default;

    template <class Value>
    const Value* as() const {
        return std::get_if<Value>(&value);
    }
    OfficerId officer() const { return as<Commander>() != nullptr ? as<Commander>()->officer : noOfficer; }
    ColumnId ownColumn() const {
        return as<ColumnEntry>() != nullptr ? as<ColumnEntry>()->column : ColumnId{};
    }
    auto key() const { return std::tuple(date, value.index(), ownColumn(), turn); }

    static constexpr bool onAnyNode = true;
    static constexpr Secrecy secrecy = Secrecy::OwnSide;
    static constexpr RecordTable table{"field_change", 5};
    void columns(auto& column) {
        std::string field = std::array{"formation", "commander", "column"}.at(value.index());
        ColumnEntry entry = as<ColumnEntry>() != nullptr ? *as<ColumnEntry>() : ColumnEntry();
        OwnValues entered = entry.value ? OwnValues{{entry.column, *entry.value}} : OwnValues();
        Placement place = as<Placement>() != nullptr ? *as<Placement>() : Placement();
        Commander commander = as<Commander>() != nullptr ? *as<Commander>() : Commander();
        column("node", node);
        column("date", date);
        column("field", field);
        column("own_column", entry.column);
        column("turn", turn);
        column("parent", place.parent);
        column("position", place.position);
        column("name", commander.name);
        column("officer", commander.officer);
        column("own", entered);
        column("adds", entry.adds);
        if (field == "column") {
            entry.value = entered.empty() ? std::nullopt : std::optional(entered.begin()->second);
            value = entry;
        } else if (field == "commander") {
            value = commander;
        } else {
            value = place;
        }
    }
};

/// R2: a unit takes in another, which leaves on this day. How many men come is worked out.
struct Merger {
    NodeId node{};
    Date date;
    NodeId absorbed{};
    /// Orders it among the day's entries in the unit's columns. Empty if it adds no columns, as in a merger
    /// from an older file.
    std::optional<int> turn;
    bool operator==(const Merger&) const = default;

    auto key() const { return std::tie(date, absorbed); }

    static constexpr Secrecy secrecy = Secrecy::OwnSide;
    static constexpr RecordTable table{"merger", 3};
    void columns(auto& column) {
        column("node", node);
        column("date", date);
        column("absorbed", absorbed);
        column("turn", turn);
    }
};

/// R3: a unit is taken on this day, on which it leaves and its prize joins.
struct Capture {
    NodeId node{};
    Date date;
    /// Empty where the captor is not known, as in the loser's view.
    std::optional<NodeId> prize;
    std::set<ColumnId> kept; ///< the columns that go with it; of a counter, only what was left

    bool operator==(const Capture&) const = default;
    auto key() const { return std::tie(date); }

    static constexpr Secrecy secrecy = Secrecy::OwnSide;
    static constexpr RecordTable table{"capture", 2};
    void columns(auto& column) {
        column("node", node);
        column("date", date);
        column("prize", prize);
        column("kept", kept);
    }
};

} // namespace muster
