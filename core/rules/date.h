#pragma once

#include <compare>
#include <cstdint>
#include <optional>

namespace muster {

/// A date as historians write it: 216 BC is the year -216, and there is no year 0.
struct CalendarDate {
    int year = 1;
    int month = 1;
    int day = 1;
    bool operator==(const CalendarDate&) const = default;
};

/// A day from 9999 BC to AD 9999 in the Gregorian calendar, extended backwards. It has no time zone.
class Date {
public:
    static constexpr int maxYear = 9999;

    constexpr Date() = default;
    /// Empty if there is no such day.
    static std::optional<Date> from(CalendarDate date);
    static constexpr Date fromDayNumber(std::int32_t number) { return Date(number); }

    /// Days since 1 January 1970.
    constexpr std::int32_t dayNumber() const { return number_; }
    CalendarDate calendar() const;
    /// 1 for Monday to 7 for Sunday.
    int weekday() const;
    bool isValid() const;

    constexpr Date operator+(int days) const { return Date(number_ + days); }
    constexpr Date operator-(int days) const { return Date(number_ - days); }
    constexpr int operator-(Date other) const { return number_ - other.number_; }
    auto operator<=>(const Date&) const = default;

private:
    explicit constexpr Date(std::int32_t number) : number_(number) {}

    std::int32_t number_ = 0;
};

} // namespace muster
