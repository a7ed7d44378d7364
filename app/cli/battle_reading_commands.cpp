#include "app/cli/battle_arguments.h"
#include "app/cli/reader_options.h"
#include "core/campaign/battles/balance.h"
#include "core/parsing/dates.h"
#include "core/parsing/names.h"
#include "core/parsing/numbers.h"
#include "core/text/terms.h"
#include "core/wording/log_lines.h"

namespace muster::cli {
namespace {

Report headingReport(const BattleView& view) {
    const QString title =
        view.date ? formatted("%1, %2", view.name, formatDate(*view.date)) : toQt(view.name);
    Report report{
        {formatted(view.open ? Text::tr("%1: move %2") : Text::tr("%1: ended in move %2"), title, view.move)},
        {{"name", toJson(view.name)}, {"date", toJson(view.date)}, {"open", view.open}, {"move", view.move}}};
    addEnding(report, view);
    report.lines << "";
    return report;
}

Report showReport(const BattleView& view) {
    Report report = headingReport(view);
    const bool anyOwn =
        std::ranges::any_of(view.units, [](const UnitView& unit) { return unit.turnout.has_value(); });
    QStringList headings{Text::tr("Side"), Text::tr("No."), Text::tr("Unit"), Text::tr("State"),
                         '>' + Text::tr("UE")};
    if (anyOwn) {
        headings << '>' + Text::tr("Started") << '>' + Text::tr("Men") << '>' + Text::tr("Casualties");
    }
    headings << "";
    TextTable table(headings);
    QJsonArray units;
    for (const UnitView& unit : view.units) {
        units << unitJson(unit);
        QStringList cells{toQt(unit.side), toQt(unit.number), toQt(unit.name), stateName(unit.state),
                          toQt(unit.efficiency.value)};
        if (const auto& secrets = unit.secrets) {
            cells << toQt(secrets->startingEfficiency.value)
                  << (secrets->strength ? formatCount(*secrets->strength) : "")
                  << formatCount(secrets->casualties)
                  << joined({unit.stands ? Text::tr("%n stand|%n stands", nullptr, *unit.stands) : QString(),
                             secrets->owesRally ? Text::tr("owes a rally try")
                             : secrets->reserve ? Text::tr("in reserve")
                             : unit.revealed    ? QString()
                                                : Text::tr("hidden")},
                            ", ");
        } else if (const auto& turnout = unit.turnout) {
            cells << "" << (turnout->brought ? formatCount(*turnout->brought - turnout->lost) : "")
                  << formatCount(turnout->lost);
        } else if (unit.stands) {
            cells << (anyOwn ? QStringList(3) : QStringList())
                  << Text::tr("%n stand|%n stands", nullptr, *unit.stands);
        }
        table.add(cells);
    }
    report.lines << (units.isEmpty() ? QStringList{Text::tr("No unit has been revealed.")} : table.lines());
    report.json["units"] = units;
    return report;
}

Report wholeLogReport(const BattleView& view) {
    Report report = headingReport(view);
    QJsonArray log;
    for (const LineView& line : view.log) {
        log << lineJson(line);
        report.lines << numberedLine(line);
    }
    report.json["log"] = log;
    return report;
}

/// U20, U21
void addSides(Report& report, const Roster& roster, const Battle& battle) {
    const std::vector<SideStrength> sides = sideStrengthsOf(roster, battle);
    QJsonArray json;
    report.lines << "";
    for (const SideStrength& side : sides) {
        const std::string& name = roster.at(side.side).name;
        json << QJsonObject{{"name", toJson(name)},
                            {"ue", side.efficiency},
                            {"starting_ue", side.startingEfficiency},
                            {"at_break_point", side.atBreakPoint}};
        report.lines << (side.atBreakPoint ? describeBreakPoint(roster, side)
                                           : formatted(Text::tr("%1 has UE %2 of %3."), name, side.efficiency,
                                                       side.startingEfficiency));
    }
    report.json["sides"] = json;
    if (const auto odds = balanceOf(sides, battle.heading.rules.dice)) {
        report.json["balance"] = QJsonObject{{"win", formatFraction(odds->win)},
                                             {"tie", formatFraction(odds->tie)},
                                             {"lose", formatFraction(odds->lose)}};
        report.lines << describeBalance(roster, sides, *odds);
    }
}

void addReading(const Command& command, Report (*read)(const BattleView&)) {
    const ReaderOptions reader(command, ReaderOptions::Public::Offered);
    command.does([=, option = BattleOption(command)](Document& document) -> Outcome<Report> {
        MUSTER_LET(audience, reader.readerIn(document.campaign()));
        const Campaign campaign = withoutTheFuture(document.campaign(), audience);
        MUSTER_LET(battle, option.any(campaign));
        Report report = read(viewBattle(campaign, *campaign.battles.find(battle), audience));
        if (read == showReport && audience.isGameMaster()) {
            addSides(report, campaign.roster, *campaign.battles.find(battle));
        }
        return report;
    });
}

} // namespace

void addBattleReadingCommands(const Command& battle) {
    addReading(battle.fileCommand("show", Text::tr("List the units as they stand"),
                                  "battle show game.muster --side French"),
               showReport);
    addReading(battle.fileCommand("log", Text::tr("Print the log"), "battle log game.muster --public"),
               wholeLogReport);
}

} // namespace muster::cli
