#include "core/wording/loss_words.h"

#include "core/campaign/strength/strength.h"
#include "core/parsing/loss_text.h"
#include "core/text/date_formats.h"
#include "core/text/number_formats.h"

#include <map>

namespace muster {

std::vector<ReturnGroup> groupsOf(std::span<const Return> returns) {
    std::vector<ReturnGroup> groups;
    while (!returns.empty()) {
        ReturnGroup group{returns.front().unit, returns.front().day};
        std::map<std::pair<std::optional<Date>, std::string>, Men> byLoss;
        while (!returns.empty() && returns.front().unit == group.unit && returns.front().day == group.day) {
            byLoss[{returns.front().lost, returns.front().kind}] += returns.front().men;
            returns = returns.subspan(1);
        }
        QStringList parts;
        for (const auto& [loss, men] : byLoss) {
            group.men += men;
            const QString who = formatted("%1 %2", formatCount(men), loss.second);
            parts << (loss.first ? formatted(Text::tr("%1 on %2"), who, formatDayAndMonth(*loss.first))
                                 : who);
        }
        group.who = parts.join(", ");
        groups.push_back(std::move(group));
    }
    return groups;
}

QString describeDueBack(std::span<const Return> returns, int most) {
    std::map<Date, Men> byDay;
    for (const Return& men : returns) {
        byDay[men.day] += men.men;
    }
    QStringList parts;
    Men later = 0;
    for (const auto& [day, men] : byDay) {
        if (parts.size() < most || std::ssize(byDay) == most + 1) {
            parts << formatted(Text::tr("%1 on %2"), formatCount(men), formatDayAndMonth(day));
        } else {
            later += men;
        }
    }
    if (later > 0) {
        parts << formatted(Text::tr("%1 more by %2"), formatCount(later),
                           formatDayAndMonth(byDay.rbegin()->first));
    }
    return listed(parts);
}

QStringList explainLosses(const Campaign& campaign, NodeId top) {
    QStringList lines;
    if (const LossesByKind lost = lossesSoFar(campaign, top); lost.size() > lost.count(otherLosses)) {
        lines << formatted(Text::tr("Lost so far: %1."), describeLosses(campaign.rules, lost));
    }
    std::vector<Return> due;
    for (const NodeId id : campaign.roster.troops(top)) {
        std::ranges::move(dueBackTo(campaign, id), std::back_inserter(due));
    }
    if (!due.empty()) {
        lines << formatted(Text::tr("Due back: %1."), describeDueBack(due));
    }
    return lines;
}

QString describeResult(const Campaign& campaign, const UnitResult& result) {
    QStringList parts;
    if (result.score) {
        parts << formatted(Text::tr("score %1"), formatPoints(*result.score));
    }
    if (!result.losses.empty()) {
        parts << formatted(Text::tr("lost %1"), describeLosses(campaign.rules, result.losses));
    }
    for (const auto& [counter, spent] : result.spent) {
        parts << formatted("%1 %2", campaign.records<OwnColumn>().find(counter)->name, formatCount(spent));
    }
    return parts.isEmpty() ? Text::tr("nothing") : parts.join("; ");
}

} // namespace muster
