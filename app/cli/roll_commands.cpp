#include "app/cli/battle_arguments.h"
#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/strength/strength.h"
#include "core/parsing/loss_text.h"
#include "core/parsing/names.h"
#include "core/parsing/numbers.h"
#include "core/text/keywords.h"

namespace muster::cli {
namespace {

Outcome<std::vector<Orders>> ordersFor(const Campaign& campaign, const QStringList& names,
                                       const QStringList& situations, const Argument& modifier) {
    MUSTER_LET(free, modifier.parsed(parseInt));
    const NodeFinder finder(campaign.roster);
    std::vector<Orders> party;
    for (const QString& name : names) {
        MUSTER_LET(unit, finder.findTroops(name));
        Orders& orders = party.emplace_back(Orders{.unit = unit, .modifier = free.value_or(0)});
        for (const QString& situation : situations) {
            orders.situations.push_back(situation.toStdString());
        }
    }
    return party;
}

/// Rolls as one edit, and adds to the report what `summarise` makes of the new events.
template <class MakeRequest, class Summarise>
Outcome<Report> rollAndReport(Document& document, const BattleOption& option, MakeRequest makeRequest,
                              Summarise summarise) {
    BattleId battle{};
    std::vector<LogEntry> entries;
    const auto applied = document.apply(Text::tr("roll"), [&](Campaign& campaign) -> Outcome<> {
        MUSTER_LET(request, makeRequest(campaign));
        MUSTER_TRY(option.forTroops(campaign, request.units()).map([&](BattleId id) { battle = id; }));
        for (auto* party : {&request.first, &request.second}) {
            for (Orders& orders : *party) {
                for (std::string& situation : orders.situations) {
                    situation = situationKey(campaign.battles.find(battle)->heading.rules, toQt(situation));
                }
            }
        }
        return asOutcome(roll(campaign, battle, request).map([&](std::vector<LogEntry> rolled) {
            entries = std::move(rolled);
        }));
    });
    MUSTER_TRY(applied);
    Report report = logReport(applied->before, document.campaign(), battle);
    summarise(entries, report.json);
    return report;
}

void summariseCheck(const std::vector<LogEntry>& entries, QJsonObject& json) {
    // The target of shooting is the last, and may have made no check.
    const Part& part = entries.front().event.parts.back();
    json["passed"] = part.roll ? QJsonValue(part.verdict == Verdict::Passed) : QJsonValue();
    json["effective_ue"] = part.roll ? QJsonValue(part.roll->effective.value) : QJsonValue();
    json["roll"] = toJson(part.roll ? part.roll->die() : std::nullopt);
    json["state"] = keyword(part.after.state);
    json["ue"] = part.after.efficiency.value;
}

/// A check, or shooting, whose target makes one.
void addCheck(const Command& battle, EventKind kind, const QString& description) {
    const bool isShooting = kind == EventKind::Shooting;
    const Command command =
        battle.fileCommand(keyword(kind), description,
                           formatted("battle %1 game.muster %2 --with flank --roll 3", keyword(kind),
                                     QString(isShooting ? "F13 P1" : "\"5e Ligne\"")));
    const std::optional<Argument> firer =
        isShooting ? std::optional(unitArgument(command, "FIRER")) : std::nullopt;
    const Argument unit = unitArgument(command, isShooting ? "TARGET" : "UNIT");
    const std::optional<Argument> lost =
        isShooting ? std::optional(command.option("--lost", "N", Text::tr("The target's casualties")))
                   : std::nullopt;
    const Argument with =
        command.repeatedOption("--with", "SITUATION", Text::tr("A situation of the ruleset"));
    const Argument modifier = command.option("--modifier", "N", Text::tr("A free modifier"));
    const Argument die = command.option("--roll", "N", Text::tr("The die, if it was rolled by hand"));
    const BattleOption option(command);
    command.does([=](Document& document) {
        const auto request = [&](const Campaign& campaign) -> Outcome<RollRequest> {
            MUSTER_LET(party, ordersFor(campaign, unit.all(), with.all(), modifier));
            MUSTER_TRY(die.parsed(parseInt).map([&](std::optional<int> face) { party.front().die = face; }));
            if (!isShooting) {
                return RollRequest{kind, party};
            }
            MUSTER_LET(battery, NodeFinder(campaign.roster).findTroops(firer->text()));
            MUSTER_LET(losses, at("--lost", parseLossesOf(campaign.rules, lost->text(),
                                                          menBroughtToBattle(campaign, party.front().unit))));
            party.front().casualties = totalOf(losses);
            party.front().kinds = kindsIn(losses);
            return RollRequest{kind, {{battery}}, party};
        };
        return rollAndReport(document, option, request, summariseCheck);
    });
}

void summariseFight(const std::vector<LogEntry>& entries, QJsonObject& json) {
    const Event& fight = entries.back().event;
    const auto winner = winnerOf(fight);
    const auto first = bestTotal(fight, Party::First);
    QJsonArray rolls;
    for (const Part& part : fight.parts) {
        rolls << toJson(part.roll ? part.roll->die() : std::nullopt);
    }
    json["winner"] = winner ? QJsonValue(keyword(*winner)) : QJsonValue();
    json["totals"] = first ? QJsonValue(QJsonArray{*first, *bestTotal(fight, Party::Second)}) : QJsonValue();
    json["rolls"] = rolls;
    if (fight.kind == EventKind::Charge) {
        const Part& target = *std::ranges::find(fight.parts, Party::Second, &Part::party);
        const bool inSquare = target.before.state == UnitState::Square;
        const bool tried = entries.front().event.parts.front().unit == target.unit;
        json["square"] = tried || inSquare ? QJsonValue(inSquare) : QJsonValue();
        json["crushed"] = !target.roll;
    }
}

void addFight(const Command& battle, EventKind kind, const QString& description) {
    const Command command = battle.fileCommand(
        keyword(kind), description,
        formatted("battle %1 game.muster F1 P11 --second-with wall --rolls 2,5", keyword(kind)));
    const Argument first = unitArgument(command, "FIRST");
    const Argument second = unitArgument(command, "SECOND");
    const Argument firstWith =
        command.repeatedOption("--first-with", "SITUATION", Text::tr("A situation of the first party"));
    const Argument secondWith =
        command.repeatedOption("--second-with", "SITUATION", Text::tr("A situation of the second party"));
    const Argument firstAlso =
        command.repeatedOption("--first-also", "UNIT", Text::tr("Another unit of the first party"));
    const Argument secondAlso =
        command.repeatedOption("--second-also", "UNIT", Text::tr("Another unit of the second party"));
    const Argument firstModifier =
        command.option("--first-modifier", "N", Text::tr("A free modifier for the first party"));
    const Argument secondModifier =
        command.option("--second-modifier", "N", Text::tr("A free modifier for the second party"));
    const Argument dice =
        command.option("--rolls", "A,B", Text::tr("The dice, one a unit, if they were rolled by hand"));
    std::optional<Argument> squareDie;
    if (kind == EventKind::Charge) {
        squareDie = command.option("--roll,--square-roll", "N",
                                   Text::tr("The target's die for square, if it was rolled by hand"));
    }
    const BattleOption option(command);
    command.does([=](Document& document) {
        const auto request = [&](const Campaign& campaign) -> Outcome<RollRequest> {
            MUSTER_LET(one,
                       ordersFor(campaign, first.all() + firstAlso.all(), firstWith.all(), firstModifier));
            MUSTER_LET(other, ordersFor(campaign, second.all() + secondAlso.all(), secondWith.all(),
                                        secondModifier));
            RollRequest made{kind, one, other};
            if (dice.isGiven()) {
                MUSTER_TRY(at("--rolls", giveDice(made, dice.text())));
            }
            if (squareDie && squareDie->isGiven()) {
                MUSTER_TRY(squareDie->parsed(parseInt).map(
                    [&](std::optional<int> face) { made.second.front().squareDie = face; }));
            }
            return made;
        };
        return rollAndReport(document, option, request, summariseFight);
    });
}

void addRollLine(const Command& battle) {
    const Command command = battle.fileCommand("roll", Text::tr("Roll what one line of the Roll dialog says"),
                                               "battle roll game.muster \"f1 flank p11 wall 2 5\"");
    const Argument text =
        command.argument("LINE", Text::tr("Units, their situations, and any dice rolled by hand"));
    command.does([=, option = BattleOption(command)](Document& document) -> Outcome<Report> {
        BattleId id{};
        EventKind kind{};
        std::vector<LogEntry> entries;
        const auto applied = document.apply(
            formatted(Text::tr("roll “%1”"), text.text()), [&](Campaign& campaign) -> Outcome<> {
                const RollLine line = RollLineReader(campaign).read(text.text());
                if (line.fault) {
                    return fail(line.fault->message);
                }
                MUSTER_TRY(
                    option.forTroops(campaign, line.units()).map([&](BattleId chosen) { id = chosen; }));
                MUSTER_LET(request, soundRequest(requestOf(line, campaign, id, HeldPositions::MustBeTyped)));
                kind = request.kind;
                return asOutcome(roll(campaign, id, request).map([&](std::vector<LogEntry> rolled) {
                    entries = std::move(rolled);
                }));
            });
        MUSTER_TRY(applied);
        Report report = logReport(applied->before, document.campaign(), id);
        if (isRolled(kind)) {
            (isFight(kind) ? summariseFight : summariseCheck)(entries, report.json);
        }
        report.json["kind"] = keyword(kind);
        return report;
    });
}

} // namespace

void addRollCommands(const Command& battle) {
    addRollLine(battle);
    addCheck(battle, EventKind::Check, Text::tr("Roll a check against a unit's UE"));
    addCheck(battle, EventKind::Square, Text::tr("Roll for infantry to form square"));
    addCheck(battle, EventKind::Rally, Text::tr("Roll for a retreating unit to rally"));
    addCheck(battle, EventKind::Shooting,
             Text::tr("Shoot at a unit that cannot answer, which makes a check"));
    addFight(battle, EventKind::Firefight, Text::tr("Resolve a firefight"));
    addFight(battle, EventKind::Melee, Text::tr("Resolve a melee"));
    addFight(battle, EventKind::Charge, Text::tr("Resolve a charge of the first unit on the second"));
}

} // namespace muster::cli
