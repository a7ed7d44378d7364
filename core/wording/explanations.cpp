#include "core/wording/explanations.h"

#include "core/text/date_formats.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"
#include "core/wording/event_words.h"
#include "core/wording/loss_words.h"

namespace muster {
namespace {

QString describeResult(const Ruleset& rules, const Experience& before, const Experience& after) {
    if (after.quality == before.quality) {
        return describeToNext(rules, after);
    }
    const Points threshold = rules.level(after.quality).threshold;
    return threshold == Points() ? formatted(Text::tr("engaged, so %1"), qualityName(rules, after.quality))
                                 : formatted(Text::tr("reaching %1 at %2"), qualityName(rules, after.quality),
                                             formatPoints(threshold));
}

} // namespace

QString describeQuality(const Ruleset& rules, Quality quality) {
    const Skills skills = skillsOf(quality);
    return formatted(Text::tr("%1 (%2): formation %3, loading %4, melee %5"), qualityName(rules, quality),
                     quality.level, skills.formation, skills.loading, skills.melee);
}

QString describeToNext(const Ruleset& rules, const Experience& experience) {
    if (experience.quality == rules.topQuality()) {
        return Text::tr("the highest quality");
    }
    const QString next = qualityName(rules, {experience.quality.level + 1});
    const auto toGo = pointsToNext(rules, experience);
    return toGo ? formatted(Text::tr("%1 short of %2"), formatPoints(*toGo), next)
                : formatted(Text::tr("needs an engagement to become %1"), next);
}

QString describeSum(const Experience& before, const DayScore& day) {
    QString added = formatPoints(day.counted);
    if (day.raw != day.counted) {
        added = day.counted == Points()
                    ? formatted(Text::tr("0 (%1 counts as nothing)"), formatPoints(day.raw))
                    : formatted(Text::tr("%1 (negative actions count as nothing)"), added);
    }
    return formatted("%1 + %2 = %3", formatPoints(before.points), added,
                     formatPoints(before.points + day.counted));
}

QString describeUpgrade(const Ruleset& rules, const Upgrade& upgrade) {
    return describeSum(upgrade.before, upgrade.score) + ", " +
           describeResult(rules, upgrade.before, upgrade.after);
}

QStringList explainPoints(const Campaign& campaign, NodeId troops) {
    const Ruleset& rules = campaign.rules;
    const Experience start = startingExperienceOf(campaign, troops);
    const Experience now = standingOf(campaign, troops).experience;
    Experience coming = now;
    std::vector<DayScore> open = dayScoresOf(campaign, campaign.roster.unitOf(troops).id);
    const bool hasClosedScores =
        std::erase_if(open, [&](const DayScore& day) { return campaign.isClosed(day.day); }) > 0;
    for (const DayScore& day : open) {
        coming = afterUpgrade(rules, coming, day);
    }

    QStringList lines;
    if (hasClosedScores) {
        const Points earned = now.points - start.points;
        lines << describeSum(start, {{}, earned, earned}) + ", " + describeToNext(rules, now);
    } else {
        lines << formatted(now.points == Points::whole(1) ? Text::tr("Starts with %1 point, %2")
                                                          : Text::tr("Starts with %1 points, %2"),
                           formatPoints(now.points), describeToNext(rules, now));
    }
    if (open.size() == 1 && open.front().day == campaign.today()) {
        lines << formatted(Text::tr("Tonight: %1"),
                           describeUpgrade(rules, {troops, open.front(), now, coming}));
    } else if (!open.empty()) {
        const Points pending = coming.points - now.points;
        lines << formatted(Text::tr("By %1: %2"), formatDayAndMonth(open.back().day),
                           describeUpgrade(rules, {troops, {{}, pending, pending}, now, coming}));
    }
    return lines;
}

QString explainEfficiency(const Campaign& campaign, NodeId troops) {
    const Standing standing = standingOf(campaign, troops);
    const EfficiencyBasis basis = efficiencyBasisOf(campaign, troops, standing.experience.quality);
    const int rested = standing.restedEfficiency.value;
    QString text;
    if (basis.setByGm) {
        text = formatted(Text::tr("UE %1, set by the game master"), rested);
    } else if (!basis.type->efficiency) {
        text = formatted(!campaign.uses(Feature::Quality)
                             ? Text::tr("UE %1, since its type has no figure of its own")
                             : Text::tr("UE %1, from its quality"),
                         rested);
    } else {
        const int bonus = basis.eliteCompanies ? basis.type->eliteCompanyBonus : 0;
        text = formatted(bonus > 0 ? Text::tr("UE %1, as %2 with its elite companies")
                                   : Text::tr("UE %1, as %2"),
                         rested, basis.type->name);
        if (const int earned = rested - basis.type->efficiency->value - bonus;
            earned > 0 && campaign.uses(Feature::Quality)) {
            text = formatted(Text::tr("%1, counting %2 for its promotions"), text, earned);
        }
    }
    if (standing.efficiency != standing.restedEfficiency) {
        text = formatted(campaign.rules.recovery == Recovery::Manual
                             ? Text::tr("%1; down to %2 after battle, until it is restored")
                         : campaign.uses(Feature::Quality)
                             ? Text::tr("%1; down to %2 after battle, until the evening's upgrade")
                             : Text::tr("%1; down to %2 after battle, until the day is closed"),
                         text, standing.efficiency.value);
    }
    return text;
}

QString describeService(const Campaign& campaign, NodeId troops) {
    const Node& node = campaign.roster.at(troops);
    const bool detachment = node.kind == NodeKind::Detachment;
    QStringList parts;
    if (node.joins) {
        const bool past = *node.joins <= campaign.today();
        parts << formatted(detachment ? (past ? Text::tr("detached on %1") : Text::tr("to be detached on %1"))
                                      : (past ? Text::tr("joined on %1") : Text::tr("joins on %1")),
                           formatDate(*node.joins));
    }
    if (const std::optional<ServiceEvent> leaving = leavingOf(campaign, troops)) {
        const QString why = describeEvent(campaign, *leaving).details;
        const bool past = *node.leaves <= campaign.today();
        parts << formatted(detachment ? (past ? Text::tr("rejoined on %1") : Text::tr("rejoins on %1"))
                                      : (past ? Text::tr("left on %1") : Text::tr("leaves on %1")),
                           formatDate(*node.leaves)) +
                     (why.isEmpty() ? why : formatted(" (%1)", why));
    }
    return capitalised(parts.join("; "));
}

QString describeScoreSource(const Campaign& campaign, const Score& score, NodeId unit) {
    QStringList parts;
    if (score.node != unit) {
        parts << toQt(campaign.roster.at(score.node).name);
    }
    if (!score.action.empty()) {
        parts << toQt(score.action);
    }
    if (score.time) {
        parts << (dayOf(campaign, score) == score.date
                      ? formatTime(*score.time)
                      : formatted(Text::tr("%1 on %2"), formatTime(*score.time),
                                  formatDayAndMonth(score.date)));
    }
    return parts.join(", ");
}

QString describeStrengthChange(const Campaign& campaign, const StrengthChange& change, NodeId unit) {
    const QString figure = formatCount(std::abs(change.men));
    const QString men = change.kind.empty()
                            ? formatted(change.men < 0 ? Text::tr("%1 lost") : Text::tr("%1 joined"), figure)
                            : formatted("%1 %2", figure, change.kind);
    const QString source = describeScoreSource(campaign, {.node = change.node, .action = change.note}, unit);
    return source.isEmpty() ? men : formatted("%1 (%2)", men, source);
}

QString describeServiceDay(const Campaign& campaign, const ServiceDay& day, NodeId unit) {
    QStringList items;
    for (const Score& score : day.scores) {
        const QString source = describeScoreSource(campaign, score, unit);
        const QString figure = formatPoints(score.points);
        const bool isNamedByALoss =
            source == toQt(score.action) &&
            std::ranges::count(day.strengthChanges, score.action, &StrengthChange::note) > 0;
        items << (day.scores.size() == 1 ? (isNamedByALoss ? QString() : source)
                  : source.isEmpty()     ? figure
                                         : formatted("%1 (%2)", figure, source));
    }
    // The kinds of one loss are named together, and their source once.
    for (auto change = day.strengthChanges.begin(); change != day.strengthChanges.end(); ++change) {
        QString kinds;
        for (auto next = change + 1;
             next != day.strengthChanges.end() && next->men < 0 && !change->kind.empty() &&
             next->node == change->node && next->note == change->note;
             ++next, ++change) {
            kinds += formatted("%1 %2, ", formatCount(-change->men), change->kind);
        }
        items << kinds + describeStrengthChange(campaign, *change, unit);
    }
    for (const ServiceEvent& event : day.events) {
        items << describeEvent(campaign, event).inBrief();
    }
    for (const ReturnGroup& group : groupsOf(day.returns)) {
        items << formatted(Text::tr("%1 came back (%2)"), formatCount(group.men), group.who);
    }
    if (day.total && !day.closed) {
        items << Text::tr("pending");
    }
    items.removeAll(QString());
    return items.join("; ");
}

QString describeShownDay(const Campaign& campaign) {
    if (!campaign.uses(Feature::Calendar)) {
        return {};
    }
    const Date day = campaign.presentDay();
    return formatted(campaign.isClosed(day) ? Text::tr("after %1") : Text::tr("on %1"), formatDate(day));
}

QString namesInBrief(const Roster& roster, std::vector<NodeId> nodes) {
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    const QString first = nodes.empty() ? QString() : toQt(roster.at(nodes.front()).name);
    return nodes.size() > 1 ? formatted(Text::tr("%1 and %2 more"), first, nodes.size() - 1) : first;
}

QString nameOfEvening(const Campaign& campaign, Date last) {
    return formatted(Text::tr("%1 upgrades through %2"), formatTime(campaign.rules.upgradeTime),
                     formatDayAndMonth(last));
}

QString describeQualityChange(const Ruleset& before, const Campaign& after, const QualityChange& change) {
    return formatted("%1: %2 → %3", after.roster.at(change.unit).name, qualityName(before, change.from),
                     qualityName(after.rules, change.to));
}

QString describeRefill(const Campaign& campaign, const Refill& refill) {
    const OwnColumn& column = *campaign.records<OwnColumn>().find(refill.column);
    const CounterState after = counterOf(campaign, refill.unit, column, refill.day).value_or(CounterState());
    return formatted(Text::tr("%1 refills by %2, to %3"), column.name, formatCount(refill.amount),
                     formatCount(after.full));
}

} // namespace muster
