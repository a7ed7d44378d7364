#include "ui/sheets/points_series.h"

#include "core/campaign/history.h"
#include "core/text/text.h"

namespace muster::sheets {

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

} // namespace muster::sheets
