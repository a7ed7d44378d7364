#include "ui/paper/points_series.h"

#include "core/campaign/scores/history.h"
#include "core/text/number_formats.h"
#include "core/text/text.h"

#include <ranges>

namespace muster::paper {

PointsSeries pointsSeriesOf(const Campaign& campaign, NodeId troops) {
    const NodeId unit = campaign.roster.unitOf(troops).id;
    const Experience start = startingExperienceOf(campaign, unit);
    const Date first = campaign.firstDay(unit);
    const Date last = std::min(campaign.today(), campaign.lastDay(unit).value_or(campaign.today()));
    PointsSeries series{first, std::max(first, last), start.points};
    Quality settled = start.quality;
    Quality reached = start.quality;
    for (const ServiceDay& day : serviceRecordOf(campaign, unit)) {
        if (day.total) {
            series.evenings.push_back(
                {day.day, day.after.points, day.after.quality != day.before.quality, !day.closed});
            series.first = std::min(series.first, day.day);
            series.last = std::max(series.last, day.day);
            reached = day.after.quality;
            settled = day.closed ? reached : settled;
        }
    }
    const Ruleset& rules = campaign.rules;
    const int aim = std::max(reached.level, settled.level + (risesByEngagement(rules, settled) ? 2 : 1));
    for (int level = start.quality.level; level <= std::min(aim, rules.topQuality().level); ++level) {
        series.thresholds.push_back({toQt(rules.level({level}).name), rules.level({level}).threshold});
    }
    return series;
}

StepChart chartOf(const PointsSeries& series, const QColor& ink) {
    const auto valueOf = [](Points points) { return static_cast<double>(points.hundredths()); };
    const Points low = std::min(series.start, series.thresholds.front().points);
    const Points high = std::max({series.thresholds.back().points, low + Points::whole(1),
                                  series.evenings.empty() ? series.start : series.evenings.back().points});
    StepChart chart{series.first, series.last, valueOf(low), valueOf(high)};
    for (const PointsSeries::Threshold& threshold : std::views::reverse(series.thresholds)) {
        chart.levels.push_back({valueOf(threshold.points), formatPoints(threshold.points), threshold.name});
    }
    chart.levels.push_back({.value = valueOf(high), .figure = formatPoints(high), .ruled = false});
    StepChart::Line line{.ink = ink, .start = valueOf(series.start)};
    for (const PointsSeries::Evening& evening : series.evenings) {
        line.steps.push_back({evening.day, valueOf(evening.points), evening.promotion, evening.pending});
    }
    chart.lines = {line};
    return chart;
}

} // namespace muster::paper
