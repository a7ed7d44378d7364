#include "app/cli/battle_arguments.h"
#include "core/campaign/battles/battle_correction.h"
#include "core/campaign/battles/battle_requests.h"
#include "core/campaign/battles/line_up.h"
#include "core/parsing/names.h"
#include "core/parsing/numbers.h"
#include "core/rules/refusal.h"
#include "core/wording/log_lines.h"

namespace muster::cli {
namespace {

Report mendingReport(const Campaign& before, const Campaign& after, BattleId id, const Mending& mending) {
    const auto lineAt = [id](const Campaign& campaign, int index) {
        const Battle& battle = *campaign.battles.find(id);
        return *viewLine(campaign, battle, battle.log.at(index), Audience::gameMaster());
    };
    const LineView mended = lineAt(after, mending.index);
    Report report{{numberedLine(mended), mending.changed.empty() ? Text::tr("No other outcome changes.")
                                                                 : Text::tr("These change too:")}};
    QJsonArray changed;
    for (const auto& [index, was] : mending.changed) {
        const LineView line = lineAt(after, index);
        QJsonObject json = lineJson(line);
        json["was"] = was ? QJsonValue(lineJson(lineAt(before, *was))) : QJsonValue();
        changed << json;
        report.lines << numberedLine(line);
        if (was && !line.margin->struck) {
            report.lines << formatted(Text::tr("    It was: %1"), describeOutcome(lineAt(before, *was)));
        }
    }
    const Battle& battle = *after.battles.find(id);
    report.json = {{"battle", toJson(battle.heading.name)},
                   {"move", battle.move()},
                   {"line", mending.index + 1},
                   {"log", QJsonArray{lineJson(mended)}},
                   {"changed", changed}};
    return report;
}

/// Declares N and --dry-run. `mend` takes the campaign, the battle and the line's index.
template <class Mend>
void mends(const Command& command, Mend mend) {
    const Argument number = command.argument("N", Text::tr("The line's number in the game master's log"));
    const Argument dryRun = command.flag("--dry-run", Text::tr("Say what would change, and change nothing"));
    command.does([=, option = BattleOption(command)](Document& document) -> Outcome<Report> {
        MUSTER_LET(line, at("N", parseInt(number.text())));
        Report report;
        const auto edit = [&](Campaign& campaign) -> Outcome<> {
            const Campaign before = campaign;
            MUSTER_LET(id, option.any(campaign));
            const int index = std::max(line, 0) - 1;
            MUSTER_TRY(checkMendable(campaign, id, index));
            MUSTER_LET(mending, mend(campaign, id, index));
            report = mendingReport(before, campaign, id, mending);
            return {};
        };
        Campaign copy = document.campaign();
        MUSTER_TRY(dryRun.isGiven() ? edit(copy)
                                    : document.apply(formatted(Text::tr("correction of line %1"), line), edit)
                                          .map([](const Applied&) {}));
        return report;
    });
}

/// The line's own request with other dice. One die for a charge is its die for square.
Outcome<RollRequest> withDice(const Battle& battle, int index, const QString& dice) {
    const Event& event = battle.log[index].event;
    if (!isRolled(event.kind)) {
        return fail(
            formatted(Text::tr("Line %1 has no dice. Correct it with --as, or strike it."), index + 1));
    }
    const auto lines = linesMadeWith(battle, index);
    RollRequest request = requestOf(lines.back());
    if (lines.size() > 1 && event.kind == EventKind::Square && !dice.contains(',')) {
        MUSTER_TRY(parseInt(dice).map(
            [&](int face) { request.ordersFor(event.parts.front().unit)->squareDie = face; }));
    } else if (event.kind == EventKind::Charge && lines.size() == 1 && !dice.contains(',')) {
        return fail(
            formatted(Text::tr("No square was tried in line %1. Give one die for each unit, with --rolls."),
                      index + 1));
    } else {
        MUSTER_TRY(giveDice(request, dice));
    }
    return request;
}

Outcome<RollRequest> asTyped(const Campaign& campaign, BattleId battle, int index, const QString& text) {
    const RollLine line = RollLineReader(campaign).read(text);
    if (line.fault) {
        return fail(line.fault->message);
    }
    Campaign then = campaignBeforeLine(campaign, battle, index);
    MUSTER_TRY(drawIn(then, battle, line.units()));
    return soundRequest(requestOf(line, then, battle, HeldPositions::MustBeTyped));
}

/// The options that correct a ruling, an arrival or a spending.
struct StatementOptions {
    Argument unit;
    Argument spent;
    RulingOptions ruling;

    std::vector<Argument> ofRuling() const {
        return {ruling.state,      ruling.efficiency, ruling.elite,
                ruling.casualties, ruling.revealed,   ruling.reason};
    }

    Outcome<Mending> restate(Campaign& campaign, BattleId id, int index) const {
        const Battle& battle = *campaign.battles.find(id);
        const EventKind kind = battle.log[index].event.kind;
        if (!isStated(kind)) {
            return refuse(Cause::LineIsARoll, index + 1);
        }
        if (kind != EventKind::Ruling && std::ranges::any_of(ofRuling(), &Argument::isGiven)) {
            return fail(formatted(Text::tr("Line %1 is not a ruling."), index + 1));
        }
        if (kind != EventKind::Spending && spent.isGiven()) {
            return fail(formatted(Text::tr("Line %1 spends no counter."), index + 1));
        }
        const Statement was = statementOf(battle.log[index]);
        MUSTER_LET(troops, unit.parsed([&](const QString& text) {
            return NodeFinder(campaign.roster).findTroops(text);
        }));
        MUSTER_LET(amount, spent.parsed([](const QString& text) { return parseCount(text); }));
        MUSTER_LET(ruled, ruling.over(was.ruling));
        return restateLine(
            campaign, id, index,
            {troops.value_or(was.unit), ruled,
             ruling.reason.isGiven() ? ruling.reason.text().simplified().toStdString() : was.reason,
             amount.value_or(was.spent)});
    }
};

} // namespace

void addCorrectionCommands(const Command& battle) {
    const Command correct =
        battle.fileCommand("correct", Text::tr("Correct a line of the log, and resolve the later ones again"),
                           "battle correct game.muster 4 --rolls 1,6");
    const Argument die =
        correct.option("--roll", "D", Text::tr("The die of a check, or of a try for square"));
    const Argument dice =
        correct.option("--rolls", "A,B", Text::tr("The dice of a fight, one a unit")).excludes(die);
    const Argument text = correct.option("--as", "LINE", Text::tr("The whole roll, as battle roll takes it"))
                              .excludes(die)
                              .excludes(dice);
    const StatementOptions stated{
        correct.option("--unit", "UNIT", Text::tr("The unit of a ruling, an arrival or a spending")),
        correct.option("--spent", "N", Text::tr("How much of the counter was spent")),
        RulingOptions(correct)};
    std::vector<Argument> options = stated.ofRuling();
    options.insert(options.end(), {stated.unit, stated.spent});
    for (const Argument& option : options) {
        option.excludes(die).excludes(dice).excludes(text);
    }
    options.insert(options.end(), {die, dice, text});
    correct.needsOneOf(
        options, Text::tr("--roll, --rolls, --as, --unit, --spent or an option of a ruling is required"));
    mends(correct, [=](Campaign& campaign, BattleId id, int index) -> Outcome<Mending> {
        MUSTER_TRY(checkCorrectable(campaign, id, index));
        if (!die.isGiven() && !dice.isGiven() && !text.isGiven()) {
            return stated.restate(campaign, id, index);
        }
        if (isStated(campaign.battles.find(id)->log[index].event.kind)) {
            return refuse(Cause::LineHasNoRoll, index + 1);
        }
        const auto request =
            text.isGiven() ? asTyped(campaign, id, index, text.text())
                           : withDice(*campaign.battles.find(id), index, (die.isGiven() ? die : dice).text());
        return request.and_then([&](const RollRequest& right) -> Outcome<Mending> {
            return correctLine(campaign, id, index, right);
        });
    });

    mends(battle.fileCommand("strike", Text::tr("Strike a line of the log, and resolve the later ones again"),
                             "battle strike game.muster 4"),
          strikeLine);
}

} // namespace muster::cli
