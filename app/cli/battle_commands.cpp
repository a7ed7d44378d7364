#include "app/cli/battle_arguments.h"
#include "app/cli/commands.h"
#include "app/cli/dated_edit.h"
#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/battles/battle_end.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/strength/strength.h"
#include "core/parsing/dates.h"
#include "core/parsing/loss_text.h"
#include "core/parsing/names.h"
#include "core/parsing/numbers.h"
#include "core/rules/refusal.h"
#include "core/text/terms.h"
#include "core/wording/battle_names.h"

namespace muster::cli {
namespace {

Outcome<std::vector<NodeId>> findAll(const Campaign& campaign, const QStringList& names) {
    const NodeFinder finder(campaign.roster);
    std::vector<NodeId> ids;
    for (const QString& name : names) {
        MUSTER_TRY(finder.find(name).map([&](NodeId id) { ids.push_back(id); }));
    }
    return ids;
}

Outcome<Seed> parseSeed(const QString& text) {
    bool fits = false;
    const qulonglong number =
        text.startsWith('-') ? static_cast<qulonglong>(text.toLongLong(&fits)) : text.toULongLong(&fits);
    return fits ? Outcome<Seed>(Seed{number})
                : fail(formatted(Text::tr("“%1” is not a whole number of at most 64 bits."), text));
}

/// Applies an edit that gives a battle, and reports that battle's line-up.
template <class Edit>
Outcome<Report> lineUpReport(Document& document, const QString& name, Edit edit) {
    BattleId id{};
    MUSTER_TRY(document.apply(
        name, [&](Campaign& campaign) { return edit(campaign).map([&](BattleId battle) { id = battle; }); }));
    const BattleView view =
        viewBattle(document.campaign(), *document.campaign().battles.find(id), Audience::gameMaster());
    QJsonArray units;
    std::ranges::transform(view.units, std::back_inserter(units), unitJson);
    const QString title =
        view.date ? formatted("%1, %2", view.name, formatDate(*view.date)) : toQt(view.name);
    return Report{
        {formatted(Text::tr("%1: %2 in the line-up."), title,
                   Text::tr("%n unit|%n units", nullptr, static_cast<int>(units.size())))},
        {{"name", toJson(view.name)}, {"date", toJson(view.date)}, {"move", view.move}, {"units", units}}};
}

void addLineUp(const Command& battle) {
    const QString unitHelp = Text::tr("A unit, or a formation for all under it");
    const Command start =
        battle.fileCommand("start", Text::tr("Start a battle"),
                           "battle start valley.muster Kernstown --unit \"Garnett's Brigade\" --unit Union");
    const Argument name = start.argument("NAME", Text::tr("The battle's name"));
    const Argument date = start.option("--date", "DATE", Text::tr("Its date (default: the first open day)"));
    const Argument seed = start.option("--seed", "N", Text::tr("Fixes the dice that Muster will roll"));
    const Argument units = start.repeatedOption("--unit", "UNIT", unitHelp);
    start.does([=](Document& document) {
        return lineUpReport(
            document, formatted(Text::tr("start of %1"), name.text()),
            [&](Campaign& campaign) -> Outcome<BattleId> {
                MUSTER_LET(day, date.parsed([&](const QString& text) {
                    return parseDate(text, DateContext::of(campaign));
                }));
                MUSTER_LET(dice, seed.parsed(parseSeed));
                MUSTER_LET(ids, findAll(campaign, units.all()));
                return startBattle(campaign, {name.text().simplified().toStdString(), day, dice, ids});
            });
    });

    const Command add = battle.fileCommand("add", Text::tr("Bring on a reserve, or late arrivals"),
                                           "battle add game.muster \"Old Guard\"");
    const Argument arrival = add.argument("UNIT", unitHelp);
    add.does([=, option = BattleOption(add)](Document& document) {
        return lineUpReport(document, Text::tr("change of line-up"),
                            [&](Campaign& campaign) -> Outcome<BattleId> {
                                MUSTER_LET(id, option.open(campaign));
                                MUSTER_LET(ids, findAll(campaign, arrival.all()));
                                MUSTER_TRY(bringOn(campaign, id, ids));
                                return id;
                            });
    });

    const Command reserve = battle.fileCommand("reserve", Text::tr("Keep units off the table"),
                                               "battle reserve game.muster \"Old Guard\" --move 4");
    const Argument held = reserve.argument("UNIT", unitHelp);
    const Argument move = reserve.option(
        "--move", "N", Text::tr("The move in which they come on (default: when they are brought on)"));
    reserve.does([=, option = BattleOption(reserve)](Document& document) {
        return lineUpReport(document, formatted(Text::tr("reserve of %1"), held.text()),
                            [&](Campaign& campaign) -> Outcome<BattleId> {
                                MUSTER_LET(id, option.open(campaign));
                                MUSTER_LET(ids, findAll(campaign, held.all()));
                                MUSTER_LET(number, move.parsed(parseInt));
                                MUSTER_TRY(holdInReserve(campaign, id, ids.front(), number));
                                return id;
                            });
    });

    const Command again =
        battle.fileCommand("again", Text::tr("End the battle, and start another with the same line-up"),
                           "battle again game.muster");
    again.does([option = BattleOption(again)](Document& document) {
        return lineUpReport(document, Text::tr("start of another game"), [&](Campaign& campaign) {
            return option.any(campaign).and_then([&](BattleId id) -> Outcome<BattleId> {
                return playAgain(campaign, id, defaultBattleName(campaign).toStdString());
            });
        });
    });
}

/// A command that alters one unit of an open battle. `alter` takes the campaign, the battle and the unit.
template <class Alter>
Outcome<Report> alterUnit(Document& document, const QString& step, const BattleOption& option,
                          const QString& name, Alter alter) {
    BattleId battle{};
    const auto applied = document.apply(step, [&](Campaign& campaign) -> Outcome<> {
        MUSTER_LET(unit, NodeFinder(campaign.roster).findTroops(name));
        if (campaign.openBattles().empty()) {
            return refuse(Cause::NoOpenBattle);
        }
        MUSTER_TRY(option.forTroops(campaign, {unit}).map([&](BattleId id) { battle = id; }));
        return asOutcome(alter(campaign, battle, unit));
    });
    return applied.map(
        [&](const Applied& done) { return logReport(done.before, document.campaign(), battle); });
}

void addCasualties(const Command& battle) {
    const Command command = battle.fileCommand("casualties", Text::tr("Record a unit's casualties"),
                                               "battle casualties game.muster F1 40");
    const Argument unit = unitArgument(command);
    const Argument count = command.argument("COUNT", Text::tr("How many more men it has lost"));
    const Argument kind = command.option("--kind", "KIND", Text::tr("Such as killed or wounded"));
    command.does([=, option = BattleOption(command)](Document& document) -> Outcome<Report> {
        MUSTER_LET(troops, NodeFinder(document.campaign().roster).findTroops(unit.text()));
        MUSTER_LET(figure, at(unit.text(), withSharesAsMen(count.text(),
                                                           menBroughtToBattle(document.campaign(), troops))));
        MUSTER_LET(men, at("COUNT", parseCount(figure)));
        MUSTER_LET(sort, at(unit.text(), parseLossKind(document.campaign().rules, kind.text())));
        return alterUnit(document, formatted(Text::tr("casualties of %1"), unit.text()), option, unit.text(),
                         [&](Campaign& campaign, BattleId id, NodeId hit) {
                             return recordCasualties(campaign, id, hit, men, kindsIn({{sort, men}}));
                         });
    });
}

void addOverrule(const Command& battle) {
    const Command command =
        battle.fileCommand("set", Text::tr("Overrule a unit's state or UE"),
                           "battle set game.muster F1 --state steady --reason \"leaves square\"");
    const Argument unit = unitArgument(command);
    const RulingOptions given(command);
    command.needsOneOf({given.state, given.efficiency, given.elite, given.casualties, given.revealed},
                       Text::tr("--state, --ue, --elite-companies, --casualties or --revealed is required"));
    command.does([=, option = BattleOption(command)](Document& document) -> Outcome<Report> {
        MUSTER_LET(ruling, given.over({}));
        return alterUnit(document, formatted(Text::tr("ruling for %1"), unit.text()), option, unit.text(),
                         [&](Campaign& campaign, BattleId id, NodeId ruled) {
                             return overrule(campaign, id, ruled, ruling,
                                             given.reason.text().simplified().toStdString());
                         });
    });
}

void addNextMove(const Command& battle) {
    const Command command =
        battle.fileCommand("next-move", Text::tr("End the move"), "battle next-move game.muster --rally");
    const Argument rally =
        command.flag("--rally", Text::tr("First roll for every unit that still owes a rally try"));
    command.does([=, option = BattleOption(command)](Document& document) -> Outcome<Report> {
        BattleId id{};
        QStringList owed;
        const auto applied =
            document.apply(Text::tr("end of the move"), [&](Campaign& campaign) -> Outcome<> {
                MUSTER_TRY(option.open(campaign).map([&](BattleId open) { id = open; }));
                if (rally.isGiven()) {
                    MUSTER_TRY(rollOwedRallies(campaign, id));
                }
                for (const NodeId unit : campaign.battles.find(id)->owingRally()) {
                    owed << toQt(campaign.roster.at(unit).name);
                }
                return asOutcome(endMove(campaign, id));
            });
        MUSTER_TRY(applied);
        Report report = logReport(applied->before, document.campaign(), id);
        report.json["did_not_try_to_rally"] = QJsonArray::fromStringList(owed);
        if (!owed.isEmpty()) {
            report.warnings << formatted(
                Text::tr("No rally was tried in this move for %1. --rally rolls them."), listed(owed));
        }
        return report;
    });
}

Report returnsReport(const Campaign& campaign, const std::string& name,
                     const std::vector<BattleReturn>& returns) {
    const bool scored = campaign.uses(Feature::Quality);
    TextTable table(
        {Text::tr("Unit"), '>' + Text::tr("Casualties"), scored ? '>' + Text::tr("Score") : QString()});
    QJsonArray scores;
    for (const BattleReturn& item : returns) {
        table.add({numberedName(campaign.roster, item.unit), formatCount(item.casualties),
                   scored ? formatPointsAligned(*item.score) : QString()});
        scores << QJsonObject{{"number", toJson(campaign.roster.numberOf(item.unit))},
                              {"name", toJson(campaign.roster.at(item.unit).name)},
                              {"casualties", toJson(item.casualties)},
                              {"score", scored ? toJson(item.score) : QJsonValue()}};
    }
    return {(returns.empty() ? QStringList() : table.lines()) << formatted(Text::tr("%1 has ended."), name),
            {{"name", toJson(name)}, {"scores", scores}}};
}

void addVerdict(const Command& battle) {
    const Command command = battle.fileCommand(
        "verdict", Text::tr("Change who won a battle that has ended, or whether it is published"),
        "battle verdict game.muster --winner French --publish");
    const EndingOptions given(command);
    const Argument none =
        command.flag("--no-verdict", Text::tr("Nobody won")).excludes(given.winner).excludes(given.draw);
    const Argument unpublish =
        command.flag("--unpublish", Text::tr("Keep it secret again")).excludes(given.publish);
    command.needsOneOf({given.winner, given.draw, given.publish, none, unpublish},
                       Text::tr("--winner, --draw, --no-verdict, --publish or --unpublish is required"));
    command.does([=, option = BattleOption(command)](Document& document) {
        return reportEdit(
            document, Text::tr("change of verdict"), [&](Campaign& campaign) -> Outcome<Report> {
                MUSTER_LET(id, option.any(campaign));
                Ending was = campaign.battles.find(id)->heading.ending;
                was = none.isGiven() ? Ending{.published = was.published} : was;
                was.published = was.published && !unpublish.isGiven();
                MUSTER_LET(is, given.over(was, campaign.roster));
                MUSTER_TRY(setEnding(campaign, id, is));
                const BattleView ended = viewBattle(campaign, *campaign.battles.find(id), Audience::table());
                Report report{{formatted(Text::tr("%1 has ended."), ended.name)},
                              {{"name", toJson(ended.name)}}};
                addEnding(report, ended);
                return report;
            });
    });
}

void addEndings(const Command& battle) {
    const Command end =
        battle.fileCommand("end", Text::tr("End the battle, and post its casualties and proposed scores"),
                           "battle end valley.muster");
    const EndingOptions ending(end);
    end.does([=, option = BattleOption(end)](Document& document) -> Outcome<Report> {
        Report report;
        const auto applied =
            document.apply(Text::tr("end of the battle"), [&](Campaign& campaign) -> Outcome<> {
                MUSTER_LET(id, option.open(campaign));
                MUSTER_TRY(checkOpen(campaign, id));
                const Battle& fought = *campaign.battles.find(id);
                const auto returns =
                    campaign.uses(Feature::Calendar) ? proposeReturns(fought) : std::vector<BattleReturn>();
                MUSTER_LET(given, ending.over({}, campaign.roster));
                MUSTER_TRY(endBattle(campaign, id, returns, {}, given));
                const BattleView ended = viewBattle(campaign, *campaign.battles.find(id), Audience::table());
                report = returnsReport(campaign, ended.name, returns);
                addEnding(report, ended);
                return {};
            });
        MUSTER_TRY(applied);
        report.add(*applied, document.campaign());
        return report;
    });

    const Command discard = battle.fileCommand("discard", Text::tr("Forget the battle, and post nothing"),
                                               "battle discard valley.muster");
    discard.does([option = BattleOption(discard)](Document& document) -> Outcome<Report> {
        BattleId id{};
        MUSTER_LET(applied, document.apply(Text::tr("discarding of the battle"), [&](Campaign& campaign) {
            return option.open(campaign).and_then(
                [&](BattleId open) { return asOutcome(discardBattle(campaign, id = open)); });
        }));
        const std::string& name = applied.before.battles.find(id)->heading.name;
        return Report{{formatted(Text::tr("%1 is discarded."), name)}, {{"name", toJson(name)}}};
    });
}

} // namespace

void addBattleCommands(const Command& program) {
    const Command battle = program.group("battle", Text::tr("Run a tabletop battle"));
    addLineUp(battle);
    addRollCommands(battle);
    addCorrectionCommands(battle);
    addCasualties(battle);
    addOverrule(battle);
    addNextMove(battle);
    addBattleReadingCommands(battle);
    addEndings(battle);
    addVerdict(battle);
    addOddsCommands(program);
}

} // namespace muster::cli
