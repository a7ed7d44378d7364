#include "app/cli/commands.h"
#include "core/campaign/checks.h"
#include "core/campaign/past.h"
#include "core/campaign/strength/strength.h"
#include "core/fields/column_json.h"
#include "core/fields/roster_fields.h"
#include "core/parsing/dates.h"
#include "core/parsing/names.h"
#include "core/rules/refusal.h"
#include "core/text/keywords.h"
#include "core/text/terms.h"
#include "core/wording/explanations.h"

namespace muster::cli {
namespace {

QJsonObject lossesJson(const Campaign& campaign, NodeId id) {
    LossesByKind losses = lossesSoFar(campaign, id);
    QJsonObject json{{otherLosses, toJson(losses[otherLosses])}};
    for (const LossKind& kind : campaign.rules.lossKinds) {
        json[toQt(kind.name)] = toJson(losses[kind.name]);
    }
    return json;
}

QJsonObject standingJson(const Campaign& campaign, NodeId id, const Standing& standing) {
    const Roster& roster = campaign.roster;
    const Node& node = roster.at(id);
    const Quality quality = standing.experience.quality;
    QJsonArray path;
    for (const NodeId step : roster.path(id)) {
        path << toJson(roster.at(step).name);
    }
    // In the order of their keys, which is the quickest for QJsonObject to take.
    return {{"columns", readingsJson(campaign, id, {})},
            {"commander", toJson(node.commander)},
            {"due_back", toJson(standing.dueBack)},
            {"engaged", standing.experience.engaged},
            {"formation", skillsOf(quality).formation},
            {"kind", keyword(node.kind)},
            {"loading", skillsOf(quality).loading},
            {"losses", lossesJson(campaign, id)},
            {"melee", skillsOf(quality).melee},
            {"name", toJson(node.name)},
            {"number", toJson(roster.numberOf(id))},
            {"path", path},
            {"pending", toJson(standing.pending)},
            {"points", toJson(standing.experience.points)},
            {"presence", keyword(standing.presence)},
            {"quality", quality.level},
            {"quality_name", qualityName(campaign.rules, quality)},
            {"reference", toJson(node.reference)},
            {"side", path.first()},
            {"strength", toJson(standing.strength)},
            {"to_next", toJson(standing.toNext)},
            {"type", toJson(roster.unitOf(id).type)},
            {"ue", standing.efficiency.value}};
}

QStringList standingsTable(const Campaign& campaign) {
    const Roster& roster = campaign.roster;
    const auto columns = ownColumnsOf(campaign);
    QStringList ownHeadings;
    for (const OwnColumn* column : columns) {
        ownHeadings << (column->isFigure() ? ">" : "") + toQt(column->name);
    }
    TextTable table(QStringList{Text::tr("No."), Text::tr("Unit"), Text::tr("Type"), '>' + Text::tr("Men"),
                                Text::tr("Quality"), '>' + Text::tr("Points"), '>' + Text::tr("Pending"),
                                '>' + Text::tr("To next"), '>' + Text::tr("UE")} +
                        ownHeadings
                    << "");
    for (const NodeId id : roster.subtree()) {
        const Node& node = roster.at(id);
        const QString name = QString(2 * (std::ssize(roster.path(id)) - 1), ' ') + toQt(node.name);
        QStringList own;
        for (const OwnColumn* column : columns) {
            own << formatReading(readingOf(campaign, id, *column));
        }
        if (!node.isTroops()) {
            const Totals totals = totalsOf(campaign, id);
            const QString men = (totals.unitsOfUnknownStrength > 0 ? "≥ " : "") + formatCount(totals.men);
            table.add(QStringList{"", name, "", men, "", "", "", "", ""} + own);
            continue;
        }
        const Standing standing = standingOf(campaign, id);
        table.add(QStringList{toQt(roster.numberOf(id)), name, toQt(roster.unitOf(id).type),
                              standing.strength ? formatCount(*standing.strength) : "",
                              qualityWithNumber(campaign.rules, standing.experience.quality),
                              formatPointsAligned(standing.experience.points),
                              standing.pending == Points() ? "" : formatPointsAligned(standing.pending),
                              standing.toNext ? formatPointsAligned(*standing.toNext) : "",
                              toQt(standing.efficiency.value)} +
                      own
                  << (standing.presence == Presence::Present ? "" : describeService(campaign, id)));
    }
    return table.lines();
}

void addStandings(const Command& program) {
    const Command command =
        program.fileCommand("standings", Text::tr("List every unit's quality, points and UE"),
                            "standings valley.muster --date 1862-01-17");
    const Argument date =
        command.option("--date", "DATE", Text::tr("As of that closed day's upgrade (default: now)"));
    command.does([=](Document& document) -> Outcome<Report> {
        const Campaign& now = document.campaign();
        MUSTER_LET(asOf,
                   date.parsed([&](const QString& text) { return parseDate(text, DateContext::of(now)); }));
        if (asOf) {
            MUSTER_TRY(checkCampaignDate(now, *asOf));
            MUSTER_TRY(now.isClosed(*asOf) ? Status() : refuse(Cause::DayNotClosed, *asOf));
        }
        const Campaign campaign = asOf ? asItStood(now, *asOf) : now;

        if (!command.wantsJson()) {
            const QString title = joined({toQt(campaign.settings.name), describeShownDay(campaign)}, ", ");
            return Report{QStringList{title, ""} + standingsTable(campaign)};
        }
        QJsonArray units;
        for (const NodeId id : campaign.roster.troops()) {
            units << standingJson(campaign, id, standingOf(campaign, id));
        }
        return Report{.json = {{"name", toJson(campaign.settings.name)},
                               {"closed_through", toJson(campaign.settings.closedThrough)},
                               {"units", units}}};
    });
}

QJsonObject serviceDayJson(const Campaign& campaign, const ServiceDay& day) {
    QJsonArray scores;
    for (const Score& score : day.scores) {
        scores << QJsonObject{{"unit", toJson(campaign.roster.at(score.node).name)},
                              {"date", toJson(score.date)},
                              {"time", score.time ? QJsonValue(isoTime(*score.time)) : QJsonValue()},
                              {"action", toJson(score.action)},
                              {"score", toJson(score.points)}};
    }
    QJsonArray changes;
    for (const StrengthChange& change : day.strengthChanges) {
        changes << QJsonObject{{"unit", toJson(campaign.roster.at(change.node).name)},
                               {"kind", change.kind.empty() ? QJsonValue() : toJson(change.kind)},
                               {"men", toJson(change.men)},
                               {"note", toJson(change.note)}};
    }
    return {{"date", toJson(day.day)},
            {"closed", day.closed},
            {"scores", scores},
            {"score", day.total ? toJson(day.total->raw) : QJsonValue()},
            {"counted", day.total ? toJson(day.total->counted) : QJsonValue()},
            {"points", toJson(day.after.points)},
            {"quality", day.after.quality.level},
            {"quality_name", qualityName(campaign.rules, day.after.quality)},
            {"strength_changes", changes},
            {"came_back", toJson(menIn(day.returns))},
            {"strength", toJson(day.strength)}};
}

void addHistory(const Command& program) {
    const Command command =
        program.fileCommand("history", Text::tr("Print a unit's service record, day by day"),
                            "history valley.muster \"Ashby's Cavalry\"");
    const Argument unit = command.argument("UNIT", Text::tr("A unit's number, name, game reference or path"));
    command.does([=](Document& document) -> Outcome<Report> {
        const Campaign& campaign = document.campaign();
        MUSTER_LET(id, NodeFinder(campaign.roster).findTroops(unit.text()));
        const Standing standing = standingOf(campaign, id);
        Report report{
            {numberedName(campaign.roster, id), describeQuality(campaign.rules, standing.experience.quality)},
            standingJson(campaign, id, standing)};
        QJsonArray days;
        TextTable table({Text::tr("Date"), '>' + Text::tr("Score"), '>' + Text::tr("Counts"),
                         '>' + Text::tr("Points"), Text::tr("Quality"), '>' + Text::tr("Men"), ""});
        for (const ServiceDay& day : serviceRecordOf(campaign, id)) {
            days << serviceDayJson(campaign, day);
            table.add({isoDate(day.day), day.total ? formatPointsAligned(day.total->raw) : "",
                       day.total ? formatPointsAligned(day.total->counted) : "",
                       formatPointsAligned(day.after.points), qualityName(campaign.rules, day.after.quality),
                       day.strength ? formatCount(*day.strength) : "",
                       describeServiceDay(campaign, day, campaign.roster.unitOf(id).id)});
        }
        report.lines << explainPoints(campaign, id) << explainEfficiency(campaign, id) << ""
                     << (days.isEmpty() ? QStringList{Text::tr("It has no scores or losses yet.")}
                                        : table.lines());
        report.json["days"] = days;
        return report;
    });
}

} // namespace

void addStandingsCommands(const Command& program) {
    addStandings(program);
    addHistory(program);
}

} // namespace muster::cli
