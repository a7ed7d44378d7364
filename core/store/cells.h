#pragma once

#include "core/campaign/roster/roster.h"
#include "core/text/keywords.h"

#include <QVariant>

#include <concepts>
#include <utility>

// How each type of value is written in a column. fromCell gives whether the cell held such a value.
namespace muster {

/// A key column cannot be NULL, so a score with no time has this.
inline constexpr int noTime = -1;

/// An enumeration that is stored as its word. Any other is an id or a seed, and is stored as its number.
template <class Enum>
concept HasKeywords = requires { keywords<Enum>(); };

QVariant toCell(const std::string& text);
QVariant toCell(Date date);
QVariant toCell(Points points);
QVariant toCell(Quality quality);
QVariant toCell(Efficiency efficiency);
QVariant toCell(NodeId id);
QVariant toCell(std::optional<TimeOfDay> time);
QVariant toCell(const Ruleset& rules);
QVariant toCell(const Condition& condition);
QVariant toCell(const std::vector<Part>& parts);
QVariant toCell(const std::vector<std::string>& words);
QVariant toCell(const std::set<Arm>& arms);
QVariant toCell(const std::set<ColumnId>& columns);
QVariant toCell(const std::set<NodeId>& nodes);
QVariant toCell(const OwnValues& values);
QVariant toCell(const OfficerFigures& figures);

QVariant toCell(std::integral auto number) {
    return static_cast<qlonglong>(number);
}

template <class Enum>
    requires std::is_enum_v<Enum>
QVariant toCell(Enum value) {
    if constexpr (HasKeywords<Enum>) {
        return keyword(value);
    } else {
        return toCell(static_cast<std::underlying_type_t<Enum>>(value));
    }
}

template <class Value>
QVariant toCell(const std::optional<Value>& value) {
    return value ? toCell(*value) : QVariant();
}

bool fromCell(const QVariant& cell, std::string& text);
bool fromCell(const QVariant& cell, Date& date);
bool fromCell(const QVariant& cell, Points& points);
bool fromCell(const QVariant& cell, Quality& quality);
bool fromCell(const QVariant& cell, Efficiency& efficiency);
bool fromCell(const QVariant& cell, std::optional<TimeOfDay>& time);
bool fromCell(const QVariant& cell, Ruleset& rules);
bool fromCell(const QVariant& cell, Condition& condition);
bool fromCell(const QVariant& cell, std::vector<Part>& parts);
bool fromCell(const QVariant& cell, std::vector<std::string>& words);
bool fromCell(const QVariant& cell, std::set<Arm>& arms);
bool fromCell(const QVariant& cell, std::set<ColumnId>& columns);
bool fromCell(const QVariant& cell, std::set<NodeId>& nodes);
bool fromCell(const QVariant& cell, OwnValues& values);
bool fromCell(const QVariant& cell, OfficerFigures& figures);

template <std::integral Number>
bool fromCell(const QVariant& cell, Number& number) {
    number = static_cast<Number>(cell.toLongLong());
    return static_cast<qlonglong>(number) == cell.toLongLong();
}

template <class Enum>
    requires std::is_enum_v<Enum>
bool fromCell(const QVariant& cell, Enum& value) {
    if constexpr (HasKeywords<Enum>) {
        const auto known = fromKeyword<Enum>(cell.toString());
        value = known.value_or(value);
        return known.has_value();
    } else {
        std::underlying_type_t<Enum> number = 0;
        const bool fits = fromCell(cell, number);
        value = Enum{number};
        return fits && std::cmp_greater_equal(number, 0);
    }
}

template <class Value>
bool fromCell(const QVariant& cell, std::optional<Value>& value) {
    value.reset();
    return cell.isNull() || fromCell(cell, value.emplace());
}

} // namespace muster
