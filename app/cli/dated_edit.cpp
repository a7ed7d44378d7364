#include "app/cli/dated_edit.h"

#include "core/parsing/dates.h"
#include "core/text/date_formats.h"

namespace muster::cli {

Argument dayOption(const Command& command) {
    return command.option("--date", "DATE", Text::tr("The day (default: the first open day)"));
}

Outcome<Date> dayGiven(const Argument& date, const Campaign& campaign) {
    return date.parsed([&](const QString& text) { return parseDate(text, DateContext::of(campaign)); })
        .map([&](std::optional<Date> given) { return given.value_or(campaign.today()); });
}

Outcome<Report> reportEdit(Document& document, const QString& name,
                           const std::function<Outcome<Report>(Campaign&)>& edit) {
    Report report;
    MUSTER_LET(applied, document.apply(name, [&](Campaign& campaign) {
        return edit(campaign).map([&](Report said) { report = std::move(said); });
    }));
    report.add(applied, document.campaign());
    return report;
}

QString onDay(const Campaign& campaign, const QString& words, Date day) {
    return campaign.uses(Feature::Calendar) ? formatted(Text::tr("%1 on %2"), words, formatDate(day)) : words;
}

} // namespace muster::cli
