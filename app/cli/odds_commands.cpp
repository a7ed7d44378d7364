#include "app/cli/battle_arguments.h"
#include "core/parsing/numbers.h"
#include "core/rules/refusal.h"
#include "core/rulesets/rulesets.h"

namespace muster::cli {
namespace {

Outcome<Efficiency> efficiencyOf(const Argument& argument) {
    MUSTER_LET(figure, at("UE", parseInt(argument.text())));
    if (figure < 0 || figure > maxEfficiency.value) {
        return refuse(Cause::EfficiencyOutOfRange, figure, maxEfficiency.value);
    }
    return Efficiency{figure};
}

Argument dieOption(const Command& command) {
    return command.option("--die", "N",
                          formatted(Text::tr("The die's faces (default: %1)"), defaultRuleset().dice.faces));
}

Outcome<Dice> diceOf(const Argument& option) {
    MUSTER_LET(faces, option.parsed(parseInt));
    const Dice dice{faces.value_or(defaultRuleset().dice.faces)};
    if (dice.faces < Dice::minFaces || dice.faces > Dice::maxFaces) {
        return fail(formatted(Text::tr("--die: A die has from %1 to %2 faces, not %3."), Dice::minFaces,
                              Dice::maxFaces, dice.faces));
    }
    return dice;
}

struct NamedChance {
    QString key;
    QString label;
    Fraction chance;
};

Report oddsReport(const std::vector<NamedChance>& chances) {
    Report report;
    TextTable table({Text::tr("Outcome"), '>' + Text::tr("Chance"), ">"});
    for (const auto& [key, label, chance] : chances) {
        report.json[key] = formatFraction(chance);
        table.add({label, formatFraction(chance), formatPercent(chance)});
    }
    report.lines = table.lines();
    return report;
}

} // namespace

void addOddsCommands(const Command& program) {
    const Command odds = program.group("odds", Text::tr("Work out exact odds"));

    const Command check =
        odds.command("check", Text::tr("The chance of passing a check"), "odds check 6 --die 8");
    const Argument effective = check.argument("UE", Text::tr("The effective UE"));
    check.does([=, die = dieOption(check)]() -> Outcome<Report> {
        MUSTER_LET(efficiency, efficiencyOf(effective));
        return diceOf(die).map([&](Dice dice) {
            return oddsReport({{"pass", Text::tr("Pass"), checkOdds(dice, efficiency)}});
        });
    });

    const Command fight =
        odds.command("firefight", Text::tr("The first unit's chances in a fight"), "odds firefight 2 5");
    const Argument first = fight.argument("FIRST", Text::tr("The first unit's effective UE"));
    const Argument second = fight.argument("SECOND", Text::tr("The second unit's effective UE"));
    fight.does([=, die = dieOption(fight)]() -> Outcome<Report> {
        MUSTER_LET(one, efficiencyOf(first));
        MUSTER_LET(other, efficiencyOf(second));
        return diceOf(die).map([&](Dice dice) {
            const FightOdds chances = fightOdds(dice, one, other);
            return oddsReport({{"win", Text::tr("Win"), chances.win},
                               {"tie", Text::tr("Tie"), chances.tie},
                               {"lose", Text::tr("Lose"), chances.lose}});
        });
    });
}

} // namespace muster::cli
