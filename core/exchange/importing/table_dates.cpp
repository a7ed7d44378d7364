#include "core/exchange/importing/table_dates.h"

#include <QRegularExpression>

namespace muster {
namespace {

/// A longer step between two dates with no year is taken for a step back.
constexpr int longestStepForward = 183;
constexpr int daysInTenYears = 3653;

Outcome<Moment> parseMoment(const QString& text, const DateContext& context) {
    static const QRegularExpression withTime(
        R"(^(.+?)(?:,? (?:at )?|(?<=[0-9])T)([0-9]{1,2}(?::[0-9]{2}){1,2}(?: ?[ap]\.?m\.?)?|[0-9]{1,2} ?[ap]\.?m\.?))"
        R"((?:\.[0-9]+)? ?(?:Z|UTC|[+-]00:?00)?$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression numberedDay("^day ?([1-9][0-9]{0,3})$",
                                                QRegularExpression::CaseInsensitiveOption);
    if (const auto day = numberedDay.match(text); day.hasMatch()) {
        return Moment{*context.start + day.captured(1).toInt() - 1};
    }
    const auto match = withTime.match(text.left(100));
    MUSTER_LET(date, parseDate(match.hasMatch() ? match.captured(1) : text, context));
    if (!match.hasMatch()) {
        return Moment{date};
    }
    // Programs write midnight after a date that has no time.
    return parseTime(match.captured(2)).map([&](TimeOfDay time) {
        return Moment{date, time.minutes == 0 ? std::nullopt : std::optional(time)};
    });
}

/// Every different text, as one order of day and month reads it.
struct OrderReading {
    DateContext context;
    std::map<QString, Outcome<Moment>> moments;
    int misfits = 0; ///< no date at all, or one before the campaign

    OrderReading(const std::vector<DateCell>& cells, Date start, DateOrder order)
        : context{.start = start, .order = order} {
        for (const DateCell& cell : cells) {
            if (!cell.text.isEmpty() && !moments.contains(cell.text)) {
                const auto& moment =
                    moments.emplace(cell.text, parseMoment(cell.text, context)).first->second;
                misfits += !moment || moment->date < start ? 1 : 0;
            }
        }
    }
};

OrderReading settleOrder(TableReader& table, const std::vector<DateCell>& cells) {
    const Date start = table.plan().after.settings.start;
    if (const auto order = table.options().dateOrder) {
        return {cells, start, *order};
    }
    const OrderReading dayFirst(cells, start, DateOrder::DayFirst);
    const OrderReading monthFirst(cells, start, DateOrder::MonthFirst);
    for (const DateCell& cell : cells) {
        if (dayFirst.misfits != monthFirst.misfits || cell.text.isEmpty()) {
            continue;
        }
        const auto& one = dayFirst.moments.at(cell.text);
        const auto& other = monthFirst.moments.at(cell.text);
        if (one && other && *one != *other) {
            table.complain(
                {cell.line, cell.column,
                 formatted(Text::tr("“%1” could be %2 or %3. Say whether the day or the month comes first."),
                           cell.text, formatDate(one->date), formatDate(other->date)),
                 Remedy::DateOrder});
            break;
        }
    }
    return monthFirst.misfits < dayFirst.misfits ? monthFirst : dayFirst;
}

/// Reads each date as the first on or after the one before, unless that ever means a long leap.
void runOn(std::vector<std::optional<Moment>>& moments, const std::vector<DateCell>& cells,
           DateContext context) {
    auto rolled = moments;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (!rolled[i]) {
            continue;
        }
        if (i > 0 && cells[i].text == cells[i - 1].text) {
            rolled[i] = rolled[i - 1];
        } else if (context.runsOnFrom && rolled[i]->date < *context.runsOnFrom) {
            const auto moment = parseMoment(cells[i].text, context);
            if (!moment || moment->date < *context.runsOnFrom ||
                moment->date - *context.runsOnFrom > longestStepForward) {
                return;
            }
            rolled[i] = *moment;
        }
        context.runsOnFrom = rolled[i]->date;
    }
    moments = std::move(rolled);
}

} // namespace

std::vector<std::optional<Moment>> readDates(TableReader& table, const std::vector<DateCell>& cells,
                                             bool inSequence) {
    const OrderReading reading = settleOrder(table, cells);
    std::vector<std::optional<Moment>> moments(cells.size());
    table.beginPass();
    for (std::size_t i = 0; i < cells.size() && table.carryOn(i, cells.size()); ++i) {
        if (!cells[i].text.isEmpty()) {
            moments[i] = table.checked(cells[i].line, cells[i].column, reading.moments.at(cells[i].text));
        }
    }
    if (inSequence) {
        runOn(moments, cells, reading.context);
    }
    const Date today = table.plan().after.today();
    const auto far = std::ranges::find_if(
        moments, [&](const auto& moment) { return moment && moment->date - today > daysInTenYears; });
    if (far != moments.end()) {
        table.warn({formatted(
            Text::tr("%1, on %2, is more than ten years ahead. A spreadsheet may have changed its year."),
            formatDate((*far)->date), linePlace(cells[far - moments.begin()].line))});
    }
    return moments;
}

} // namespace muster
