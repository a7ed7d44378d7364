#include "core/rules/date.h"

#include <chrono>
#include <cstdlib>

namespace muster {

namespace chrono = std::chrono;

std::optional<Date> Date::from(CalendarDate date) {
    if (date.year == 0 || std::abs(date.year) > maxYear || date.month < 1 || date.month > 12 ||
        date.day < 1 || date.day > 31) {
        return std::nullopt;
    }
    const chrono::year_month_day civil(chrono::year(date.year < 0 ? date.year + 1 : date.year),
                                       chrono::month(date.month), chrono::day(date.day));
    if (!civil.ok()) {
        return std::nullopt;
    }
    return Date(static_cast<std::int32_t>(chrono::sys_days(civil).time_since_epoch().count()));
}

CalendarDate Date::calendar() const {
    const chrono::year_month_day civil{chrono::sys_days(chrono::days(number_))};
    const int year = static_cast<int>(civil.year());
    return {year <= 0 ? year - 1 : year, static_cast<int>(static_cast<unsigned>(civil.month())),
            static_cast<int>(static_cast<unsigned>(civil.day()))};
}

int Date::weekday() const {
    return static_cast<int>(chrono::weekday(chrono::sys_days(chrono::days(number_))).iso_encoding());
}

bool Date::isValid() const {
    static const Date first = *from({-maxYear, 1, 1});
    static const Date last = *from({maxYear, 12, 31});
    return *this >= first && *this <= last;
}

} // namespace muster
