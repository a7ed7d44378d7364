#include "app/cli/commands.h"
#include "app/cli/officer_report.h"
#include "core/campaign/evening.h"
#include "core/campaign/scores/score_edits.h"
#include "core/parsing/dates.h"
#include "core/parsing/names.h"
#include "core/parsing/numbers.h"
#include "core/text/terms.h"
#include "core/views/survey.h"
#include "core/wording/explanations.h"
#include "core/wording/loss_words.h"

namespace muster::cli {
namespace {

Report scoreReport(const Campaign& campaign, const Score& score, bool removed) {
    const Date day = dayOf(campaign, score);
    const QString name = numberedName(campaign.roster, score.node);
    Report report{.json = {{"number", toJson(campaign.roster.numberOf(score.node))},
                           {"name", toJson(campaign.roster.at(score.node).name)},
                           {"date", toJson(score.date)},
                           {"day", toJson(day)},
                           {"score", removed ? QJsonValue() : toJson(score.points)},
                           {"closed", campaign.isClosed(day)}}};
    report.lines << (removed ? formatted(Text::tr("%1: the score for %2 is removed."), name, formatDate(day))
                             : formatted(Text::tr("%1: %2 for %3."), name, formatPoints(score.points),
                                         formatDate(day)))
                 << explainPoints(campaign, score.node).last() + '.';
    return report;
}

void addScore(const Command& program) {
    const Command command = program.fileCommand(
        "score", Text::tr("Record a score, or replace the one with the same unit, date, time and action"),
        "score valley.muster \"Winfield's Detachment\" 1.3 --date 1862-01-17 --action \"Taylor's Ford "
        "Road\"");
    const Argument unit = command.argument("UNIT", Text::tr("A unit's number, name, game reference or path"));
    const Argument points = command.optionalArgument("POINTS", Text::tr("The score, which may be negative"));
    const Argument date = command.option("--date", "DATE", Text::tr("The day of the action")).required();
    const Argument time =
        command.option("--time", "TIME", Text::tr("After the upgrade time, it counts for the next day"));
    const Argument action = command.option("--action", "TEXT", Text::tr("The name of the action"));
    const Argument remove = command.flag("--remove", Text::tr("Delete the score instead")).excludes(points);
    command.needsOneOf({points, remove}, Text::tr("POINTS or --remove is required"));
    command.does([=](Document& document) -> Outcome<Report> {
        MUSTER_LET(figure, points.parsed([](const QString& text) { return parsePoints(text); }));
        MUSTER_LET(clock, time.parsed(parseTime));
        Score score{.time = clock,
                    .points = figure.value_or(ParsedPoints()).points,
                    .action = action.text().simplified().toStdString()};
        const auto applied = document.apply(
            formatted(Text::tr("score for %1"), unit.text()), [&](Campaign& campaign) -> Outcome<> {
                MUSTER_LET(node, NodeFinder(campaign.roster).findTroops(unit.text()));
                MUSTER_LET(day, at("--date", parseDate(date.text(), DateContext::of(campaign))));
                score.node = node;
                score.date = day;
                return asOutcome(remove.isGiven() ? removeScore(campaign, score)
                                                  : recordScore(campaign, score));
            });
        MUSTER_TRY(applied);
        Report report = scoreReport(document.campaign(), score, remove.isGiven());
        report.add(*applied, document.campaign());
        if (figure && !figure->warning.isEmpty()) {
            report.warnings << figure->warning;
        }
        return report;
    });
}

Report upgradeReport(const Evening& evening, const Campaign& before, const Campaign& after, bool dryRun) {
    Report report;
    QJsonArray promotions;
    TextTable table({Text::tr("Date"), Text::tr("No."), Text::tr("Unit"), Text::tr("From"), Text::tr("To"),
                     Text::tr("Why")});
    for (const Upgrade& upgrade : evening.promotions()) {
        const QString number = toQt(after.roster.numberOf(upgrade.unit));
        const QString name = toQt(after.roster.at(upgrade.unit).name);
        promotions << QJsonObject{{"number", number},
                                  {"name", name},
                                  {"date", toJson(upgrade.score.day)},
                                  {"from", upgrade.before.quality.level},
                                  {"to", upgrade.after.quality.level},
                                  {"points", toJson(upgrade.after.points)}};
        table.add({isoDate(upgrade.score.day), number, name, qualityName(after.rules, upgrade.before.quality),
                   qualityName(after.rules, upgrade.after.quality), describeUpgrade(after.rules, upgrade)});
    }
    QJsonArray returns;
    for (const ReturnGroup& back : groupsOf(evening.returns)) {
        returns << QJsonObject{{"number", toJson(after.roster.numberOf(back.unit))},
                               {"name", toJson(after.roster.at(back.unit).name)},
                               {"date", toJson(back.day)},
                               {"men", toJson(back.men)}};
        report.lines << formatted(Text::tr("%1: %2 back to %3 (%4)."), isoDate(back.day),
                                  countOfMen(back.men), numberedName(after.roster, back.unit), back.who);
    }
    if (evening.days() == 0) {
        report.lines << Text::tr("That day is already closed. Nothing has changed.");
    } else {
        report.lines << (promotions.isEmpty() ? QStringList{Text::tr("No unit rises.")} : table.lines())
                     << formatted(dryRun
                                      ? Text::tr("This would close the days through %1. Nothing has changed.")
                                      : Text::tr("The days through %1 are closed."),
                                  formatDate(*after.settings.closedThrough));
    }
    QJsonArray refills;
    for (const Refill& refill : evening.refills) {
        refills << QJsonObject{{"number", toJson(after.roster.numberOf(refill.unit))},
                               {"name", toJson(after.roster.at(refill.unit).name)},
                               {"date", toJson(refill.day)},
                               {"column", toJson(after.records<OwnColumn>().find(refill.column)->name)},
                               {"amount", toJson(refill.amount)}};
        report.lines.insert(report.lines.size() - 1,
                            formatted(Text::tr("%1: %2."), numberedName(after.roster, refill.unit),
                                      describeRefill(after, refill)));
    }
    QStringList unscored;
    QJsonArray unscoredRows;
    for (const NodeId unit :
         evening.days() > 0 ? unscoredUnits(View(before, Audience::gameMaster())) : std::vector<NodeId>()) {
        unscored << numberedName(before.roster, unit);
        unscoredRows << QJsonObject{{"name", toQt(before.roster.at(unit).name)},
                                    {"number", toQt(before.roster.numberOf(unit))}};
    }
    if (!unscored.isEmpty()) {
        report.warnings << formatted(
            Text::tr("These lost men on %1, but have no score, so they do not count as engaged: %2."),
            formatDate(evening.first), listed(unscored));
    }
    for (const Battle* battle : after.openBattles()) {
        report.warnings << formatted(Text::tr("%1 is still open. Its scores count only once it has ended."),
                                     battle->heading.name);
    }
    report.json = {{"promotions", promotions},
                   {"refills", refills},
                   {"unscored", unscoredRows},
                   {"returns", returns},
                   {"closed_through", toJson((dryRun ? before : after).settings.closedThrough)},
                   {"dry_run", dryRun}};
    addOfficerEvenings(report, evening, after, dryRun);
    return report;
}

void addUpgrade(const Command& program) {
    const Command command = program.fileCommand("upgrade", Text::tr("Run the evening's quality upgrades"),
                                                "upgrade valley.muster --through 1862-01-20");
    const Argument through =
        command.option("--through", "DATE", Text::tr("The last day to close (default: the first open day)"));
    const Argument dryRun = command.flag("--dry-run", Text::tr("Say who would rise, and change nothing"));
    command.does([=](Document& document) -> Outcome<Report> {
        Evening evening;
        MUSTER_LET(day, through.parsed([&](const QString& text) {
            return parseDate(text, DateContext::of(document.campaign()));
        }));
        const auto upgrade = [&](Campaign& campaign) {
            return asOutcome(runEvening(campaign, {day}).map([&](Evening run) { evening = std::move(run); }));
        };
        if (dryRun.isGiven()) {
            Campaign trial = document.campaign();
            MUSTER_TRY(upgrade(trial));
            return upgradeReport(evening, document.campaign(), trial, true);
        }
        const QString name = nameOfEvening(document.campaign(), day.value_or(document.campaign().today()));
        return document.apply(name, upgrade).map([&](const Applied& applied) {
            return upgradeReport(evening, applied.before, document.campaign(), false);
        });
    });
}

} // namespace

void addScoreCommands(const Command& program) {
    addScore(program);
    addUpgrade(program);
}

} // namespace muster::cli
