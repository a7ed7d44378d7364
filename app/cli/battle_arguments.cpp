#include "app/cli/battle_arguments.h"

#include "core/campaign/battles/line_up.h"
#include "core/parsing/names.h"
#include "core/parsing/numbers.h"
#include "core/text/keywords.h"
#include "core/wording/battle_names.h"
#include "core/wording/log_lines.h"

namespace muster::cli {
namespace {

QJsonObject partJson(EventKind kind, const PartView& part) {
    QJsonObject json{{"number", toJson(part.number)},
                     {"name", toJson(part.name)},
                     {"state", keyword(part.state)},
                     {"ue", part.efficiency.value},
                     {"verdict", part.verdict == Verdict::None ? QJsonValue() : keyword(part.verdict)}};
    if (part.roll) {
        QJsonArray modifiers;
        for (const Modifier& modifier : part.roll->modifiers) {
            modifiers << QJsonObject{{"name", modifierName(modifier)}, {"value", modifier.value}};
        }
        json["modifiers"] = modifiers;
        json["effective_ue"] = part.roll->effective.value;
        json["roll"] = toJson(part.roll->die());
        json["by_hand"] = part.roll->byHand;
    }
    if (isFight(kind)) {
        json["party"] = keyword(part.party);
        json["total"] = part.roll ? QJsonValue(part.roll->total()) : QJsonValue();
    }
    json["stands_removed"] = part.standsRemoved;
    if (part.secrets) {
        json["casualties"] = toJson(part.secrets->casualties);
        if (const auto& spent = part.secrets->spent) {
            json["counter"] = toJson(spent->first);
            json["spent"] = toJson(spent->second);
        }
    }
    return json;
}

} // namespace

Argument unitArgument(const Command& command, const QString& name) {
    return command.argument(name, Text::tr("A unit's number, name, game reference or path"));
}

BattleOption::BattleOption(const Command& command)
    : name_(command.option("--battle", "NAME", Text::tr("Which battle, where several are open"))) {}

Outcome<std::optional<BattleId>> BattleOption::named(const Campaign& campaign) const {
    return name_.parsed([&](const QString& text) { return findBattle(campaign, text); });
}

Outcome<BattleId> BattleOption::open(const Campaign& campaign) const {
    return named(campaign).and_then([&](std::optional<BattleId> id) -> Outcome<BattleId> {
        return id ? Result<BattleId>(*id) : soleOpenBattle(campaign);
    });
}

Outcome<BattleId> BattleOption::any(const Campaign& campaign) const {
    if (name_.isGiven() || !campaign.openBattles().empty()) {
        return open(campaign);
    }
    const auto battles = campaign.allBattles();
    return battles.empty() ? fail(Text::tr("There is no battle: none has been started."))
                           : Outcome<BattleId>(battles.back()->heading.id);
}

Outcome<BattleId> BattleOption::forTroops(Campaign& campaign, const std::vector<NodeId>& troops) const {
    return named(campaign).and_then([&](std::optional<BattleId> id) -> Outcome<BattleId> {
        return battleFor(campaign, id, troops, defaultBattleName(campaign).toStdString());
    });
}

RulingOptions::RulingOptions(const Command& command)
    : state(command.option("--state", "STATE", Text::tr("Its state")).oneOf(keywords<UnitState>())),
      efficiency(command.option("--ue", "N", Text::tr("Its current UE"))),
      elite(
          command.option("--elite-companies", "", Text::tr("Whether they are with it")).oneOf({"yes", "no"})),
      casualties(command.option("--casualties", "N", Text::tr("Its casualties in this battle, in all"))),
      revealed(command.option("--revealed", "", Text::tr("Whether the other sides know of it"))
                   .oneOf({"yes", "no"})),
      reason(command.option("--reason", "TEXT", Text::tr("Why, for the log"))) {}

Outcome<Ruling> RulingOptions::over(Ruling ruling) const {
    MUSTER_LET(figure, efficiency.parsed(parseInt));
    MUSTER_LET(men, casualties.parsed([](const QString& text) { return parseCount(text); }));
    const auto take = [](auto& field, const auto& given) { field = given ? given : field; };
    take(ruling.state, fromKeyword<UnitState>(state.text().toLower()));
    take(ruling.efficiency, figure ? std::optional(Efficiency{*figure}) : std::nullopt);
    take(ruling.eliteCompanies, *elite.parsed(parseYesNo));
    take(ruling.casualties, men);
    take(ruling.revealed, *revealed.parsed(parseYesNo));
    return ruling;
}

EndingOptions::EndingOptions(const Command& command)
    : winner(command.option("--winner", "SIDE", Text::tr("The side that won"))),
      draw(command.flag("--draw", Text::tr("It is a draw")).excludes(winner)),
      publish(command.flag("--publish", Text::tr("Make its line-ups, its losses and any log public"))) {}

Outcome<Ending> EndingOptions::over(Ending ending, const Roster& roster) const {
    MUSTER_LET(side, winner.parsed([&](const QString& text) { return findSide(roster, text); }));
    if (side || draw.isGiven()) {
        ending = {side, draw.isGiven(), ending.published};
    }
    ending.published = ending.published || publish.isGiven();
    return ending;
}

QJsonObject unitJson(const UnitView& unit) {
    QJsonObject json{{"number", toJson(unit.number)},
                     {"name", toJson(unit.name)},
                     {"side", toJson(unit.side)},
                     {"ue", unit.efficiency.value},
                     {"state", keyword(unit.state)},
                     {"revealed", unit.revealed},
                     {"arm", keyword(unit.arm)},
                     {"stands", toJson(unit.stands)},
                     {"reserve", unit.secrets && unit.secrets->reserve}};
    if (const auto& turnout = unit.turnout) {
        json["brought"] = toJson(turnout->brought);
        json["strength"] = turnout->brought ? toJson(*turnout->brought - turnout->lost) : QJsonValue();
        json["casualties"] = toJson(turnout->lost);
    }
    if (const auto& secrets = unit.secrets) {
        json["starting_ue"] = secrets->startingEfficiency.value;
        json["type"] = toJson(secrets->type);
        json["elite_companies"] =
            secrets->eliteCompanies ? QJsonValue(*secrets->eliteCompanies) : QJsonValue();
        json["owes_rally"] = secrets->owesRally;
        if (secrets->score) {
            json["score"] = toJson(secrets->score);
        }
    }
    return json;
}

QJsonObject lineJson(const LineView& line) {
    QJsonArray units;
    for (const PartView& part : line.parts) {
        units << partJson(line.kind, part);
    }
    QJsonObject json{
        {"move", line.move}, {"kind", keyword(line.kind)}, {"units", units}, {"text", describeLine(line)}};
    if (line.margin) {
        json["line"] = line.margin->number;
        json["struck"] = line.margin->struck;
    }
    if (!line.reason.empty()) {
        json["reason"] = toJson(line.reason);
    }
    return json;
}

QString numberedLine(const LineView& line) {
    if (!line.margin) {
        return describeLine(line);
    }
    return formatted(line.margin->struck ? Text::tr("%1. [struck] %2") : "%1. %2", line.margin->number,
                     describeLine(line));
}

Outcome<> giveDice(RollRequest& request, const QString& typed) {
    std::vector<int> dice;
    for (const QString& text : typed.split(',')) {
        MUSTER_TRY(parseInt(text).map([&](int face) { dice.push_back(face); }));
    }
    const std::size_t units = request.rollers().size();
    auto die = dice.begin();
    if (request.kind == EventKind::Charge && (dice.size() == 1 || dice.size() == units + 1)) {
        request.second.front().squareDie = *die++;
    } else if (dice.size() != units) {
        return fail(formatted(Text::tr("“%1” is not one die for each of the %2 units, with commas between."),
                              typed, units));
    }
    for (const NodeId unit : request.rollers()) {
        request.ordersFor(unit)->die = die != dice.end() ? std::optional(*die++) : std::nullopt;
    }
    return {};
}

Outcome<RollRequest> soundRequest(const LineRequest& made) {
    return made.fault ? fail(made.fault->message) : Outcome<RollRequest>(made.request);
}

void addEnding(Report& report, const BattleView& battle) {
    report.json["winner"] = toJson(battle.winner);
    report.json["draw"] = battle.draw;
    report.json["published"] = battle.published;
    if (const QString verdict = describeVerdict(battle); !verdict.isEmpty()) {
        report.lines << verdict + '.';
    }
    if (battle.published) {
        report.lines << (battle.log.empty() ? Text::tr("Its line-ups and its losses are public.")
                                            : Text::tr("Its line-ups, its losses and its log are public."));
    }
}

Report logReport(const Campaign& before, const Campaign& after, BattleId battle) {
    const Battle& now = *after.battles.find(battle);
    const Battle* was = before.battles.find(battle);
    Report report;
    if (was == nullptr) {
        report.warnings << formatted(Text::tr("No battle was open, so “%1” has been started."),
                                     now.heading.name);
    }
    QJsonArray log;
    QJsonArray units;
    std::set<NodeId> seen;
    for (const LogEntry& entry : std::span(now.log).subspan(was != nullptr ? was->log.size() : 0)) {
        if (const auto line = viewLine(after, now, entry, Audience::gameMaster())) {
            report.lines << describeRolls(*line) << describeOutcome(*line);
            log << lineJson(*line);
        }
        for (const Part& part : entry.event.parts) {
            if (seen.insert(part.unit).second) {
                units << unitJson(*viewUnit(after, now, part.unit, Audience::gameMaster()));
            }
        }
    }
    for (const SideStrength& side : newlyAtBreakPoint(after.roster, was != nullptr ? *was : Battle(), now)) {
        report.lines << describeBreakPoint(after.roster, side);
    }
    if (report.lines.isEmpty()) {
        report.lines << Text::tr("Nothing has changed.");
    }
    report.json = {
        {"battle", toJson(now.heading.name)}, {"move", now.move()}, {"log", log}, {"units", units}};
    return report;
}

} // namespace muster::cli
