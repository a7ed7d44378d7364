#include "core/wording/log_lines.h"

#include "core/text/number_formats.h"
#include "core/text/terms.h"

namespace muster {
namespace {

QString verbOfState(EventKind kind, const PartView& part) {
    switch (part.state) {
    case UnitState::Steady:
        return kind == EventKind::Rally                ? Text::tr("rallies")
               : part.stateBefore == UnitState::Square ? Text::tr("leaves square")
                                                       : Text::tr("is steady again");
    case UnitState::Square:
        return Text::tr("forms square");
    case UnitState::Retreating:
        return Text::tr("retreats");
    case UnitState::Crushed:
    case UnitState::Broken:
    case UnitState::Destroyed:
        break;
    }
    return formatted(Text::tr("is %1"), stateName(part.state));
}

/// What the roll itself decided, where the unit's new state does not already say it.
QString verbOfVerdict(EventKind kind, const PartView& part) {
    const bool stateChanged = part.state != part.stateBefore;
    switch (kind) {
    case EventKind::Check:
        return part.verdict == Verdict::Passed ? Text::tr("passes") : Text::tr("fails");
    case EventKind::Square:
        return part.verdict == Verdict::Passed ? QString() : Text::tr("fails to form square");
    case EventKind::Rally:
        return part.verdict == Verdict::Passed ? QString() : Text::tr("fails to rally");
    case EventKind::Firefight:
    case EventKind::Melee:
    case EventKind::Charge:
        if (part.verdict == Verdict::Won) {
            return part.roll ? Text::tr("wins") : Text::tr("charges home");
        }
        if (part.verdict == Verdict::Lost && !part.roll && !stateChanged) {
            return Text::tr("is ridden down");
        }
        return stateChanged ? QString() : Text::tr("stands");
    case EventKind::Shooting:
        return part.party == Party::First        ? Text::tr("shoots")
               : part.verdict == Verdict::Passed ? Text::tr("holds")
                                                 : Text::tr("is shot at");
    case EventKind::Arrival:
        return part.party == Party::First ? Text::tr("arrives") : Text::tr("fields its other men");
    case EventKind::MoveEnds:
        return part.stateBefore == UnitState::Retreating ? Text::tr("has not rallied") : QString();
    case EventKind::Fall:
    case EventKind::Casualties:
    case EventKind::Ruling:
    case EventKind::Position:
    case EventKind::Spending:
        break;
    }
    return {};
}

QStringList verbsOfSecrets(const PartView::Secrets& secrets) {
    QStringList verbs;
    if (secrets.reserve) {
        verbs << (!*secrets.reserve ? Text::tr("comes on")
                  : secrets.comesInMove > 0
                      ? formatted(Text::tr("is in reserve until move %1"), secrets.comesInMove)
                      : Text::tr("is in reserve"));
    }
    if (secrets.eliteCompanies) {
        verbs << (*secrets.eliteCompanies ? Text::tr("is rejoined by its elite companies")
                                          : Text::tr("sends off its elite companies"));
    }
    if (secrets.revealed) {
        verbs << (*secrets.revealed ? Text::tr("is revealed") : Text::tr("is hidden again"));
    }
    for (const std::string& position : secrets.positionsLeft) {
        verbs << formatted(Text::tr("gives up its position (%1)"), position);
    }
    if (const auto& spent = secrets.spent) {
        verbs << formatted(spent->second > 0 ? Text::tr("spends %1 of “%2”")
                                             : Text::tr("gets back %1 of “%2”"),
                           formatCount(std::abs(spent->second)), spent->first);
    }
    if (secrets.casualties != 0) {
        QStringList kinds;
        for (const auto& [kind, count] : secrets.kinds) {
            kinds << formatted("%1 %2", formatCount(count), kind);
        }
        const QString men =
            Text::tr("%n casualty|%n casualties", nullptr, static_cast<int>(std::abs(secrets.casualties))) +
            (kinds.isEmpty() ? QString() : ": " + listed(kinds));
        const QString verb =
            formatted(secrets.casualties > 0 ? Text::tr("takes %1") : Text::tr("has %1 taken back"), men);
        verbs << (secrets.strength ? formatted(Text::tr("%1 (%2 left)"), verb, formatCount(*secrets.strength))
                                   : verb);
    }
    return verbs;
}

QString describePart(EventKind kind, const PartView& part) {
    if (part.secrets && part.secrets->fall) {
        return formatted(Text::tr("%1 is %2."), part.secrets->fall->name, part.secrets->fall->fate);
    }
    QStringList verbs{verbOfVerdict(kind, part)};
    const bool stateChanged = part.state != part.stateBefore;
    if (stateChanged && !isOutOfBattle(part.state)) {
        verbs << verbOfState(kind, part);
    }
    if (part.secrets) {
        const QStringList secret = verbsOfSecrets(*part.secrets);
        // A reserve comes on before anything can befall it.
        verbs = part.secrets->reserve == false ? secret.first(1) + verbs + secret.sliced(1) : verbs + secret;
    }
    if (part.efficiency != part.efficiencyBefore) {
        verbs << formatted(part.efficiency < part.efficiencyBefore ? Text::tr("falls to UE %1")
                                                                   : Text::tr("rises to UE %1"),
                           part.efficiency.value);
    }
    if (stateChanged && isOutOfBattle(part.state)) {
        verbs << verbOfState(kind, part);
    }
    verbs.removeAll(QString());
    if (part.standsRemoved > 0) {
        return formatted(Text::tr("%1: %2."), joined({toQt(part.name), listed(verbs)}, " "),
                         Text::tr("remove %n stand|remove %n stands", nullptr, part.standsRemoved));
    }
    return formatted(Text::tr("%1 %2."), part.name,
                     verbs.isEmpty() ? Text::tr("is as it was") : listed(verbs));
}

} // namespace

QString describeEffective(const Roll& roll) {
    QString text = formatted(Text::tr("UE %1"), roll.current.value);
    for (const Modifier& modifier : roll.modifiers) {
        text += formatted(modifier.value < 0 ? " − %1 (%2)" : " + %1 (%2)", std::abs(modifier.value),
                          modifierName(modifier));
    }
    return roll.modifiers.empty() ? text : text + " = " + toQt(roll.effective.value);
}

QString describeDie(EventKind kind, const Roll& roll) {
    if (!roll.die()) {
        return roll.effective.value > 0 ? Text::tr("passes with no roll") : Text::tr("fails with no roll");
    }
    const QString die =
        formatted(roll.byHand ? Text::tr("rolled %1 by hand") : Text::tr("rolled %1"), *roll.die());
    if (!isFight(kind)) {
        return formatted(Text::tr("needs %1 or less, %2"), roll.effective.value, die);
    }
    QStringList ties;
    for (std::size_t i = 0; i + 1 < roll.dice.size(); ++i) {
        ties << toQt(roll.dice[i]);
    }
    return formatted("%1, %2 × %3 = %4",
                     ties.isEmpty() ? die : formatted(Text::tr("%1 after tying with %2"), die, listed(ties)),
                     roll.effective.value, *roll.die(), roll.total());
}

QStringList describeRolls(const LineView& line) {
    QStringList rolls;
    for (const PartView& part : line.parts) {
        if (part.roll) {
            rolls << formatted("%1 %2: %3, %4", part.number, part.name, describeEffective(*part.roll),
                               describeDie(line.kind, *part.roll));
        }
    }
    return rolls;
}

QString describeOutcome(const LineView& line) {
    QStringList sentences;
    if (line.kind == EventKind::MoveEnds) {
        sentences << formatted(Text::tr("Move %1 ends."), line.move);
    } else if (std::ranges::find(line.parts, Verdict::Tied, &PartView::verdict) != line.parts.end()) {
        sentences << Text::tr("A tie.");
    }
    for (const PartView& part : line.parts) {
        sentences << describePart(line.kind, part);
    }
    if (!line.reason.empty()) {
        sentences << formatted(Text::tr("Reason: %1"), line.reason);
    }
    return sentences.join(' ');
}

QString describeResult(const LineView& line) {
    LineView brief = line;
    brief.reason.clear();
    std::erase_if(brief.parts, [&](const PartView& part) {
        const bool isFirer = line.kind == EventKind::Shooting && part.party == Party::First;
        return (isFirer || part.verdict == Verdict::Won) && part.state == part.stateBefore &&
               part.standsRemoved == 0 && part.efficiency == part.efficiencyBefore &&
               (!part.secrets || part.secrets->casualties == 0);
    });
    const auto justRetreats = [](const PartView& part) {
        return part.verdict == Verdict::Lost && part.state == UnitState::Retreating &&
               part.standsRemoved == 0;
    };
    if (brief.parts.size() > 1 && std::ranges::all_of(brief.parts, justRetreats)) {
        QStringList names;
        for (const PartView& part : brief.parts) {
            names << toQt(part.name);
        }
        return formatted(Text::tr("%1 retreat"), listed(names));
    }
    const QString words = describeOutcome(brief.parts.empty() ? line : brief);
    return words.endsWith('.') ? words.chopped(1) : words;
}

QString describeNewMove(const LineView& line) {
    QStringList coming;
    for (const PartView& part : line.parts) {
        if (part.secrets && part.secrets->reserve == false) {
            coming << toQt(part.name);
        }
    }
    const QString begins = formatted(Text::tr("Move %1 begins"), line.move + 1);
    return coming.isEmpty() ? begins
                            : formatted(Text::tr("%1. %2 comes on|%1. %2 come on", nullptr,
                                                 static_cast<int>(coming.size())),
                                        begins, listed(coming));
}

QString modifierName(const Modifier& modifier) {
    return modifier.name.empty() ? Text::tr("free modifier") : toQt(modifier.name);
}

QString describeVerdict(const BattleView& battle) {
    return battle.winner ? formatted(Text::tr("%1 victory"), *battle.winner)
           : battle.draw ? Text::tr("A draw")
                         : QString();
}

QString describeTotals(const SideTotals& totals) {
    const QString units = Text::tr("%n unit|%n units", nullptr, totals.units);
    QStringList parts{totals.inAction == totals.units
                          ? units
                          : formatted(Text::tr("%1 of %2 in action"), totals.inAction, units)};
    if (totals.brought) {
        parts << formatted(Text::tr("%1 men brought"), formatCount(*totals.brought));
    }
    if (totals.lost > 0) {
        parts << formatted(Text::tr("%1 lost"), formatCount(totals.lost));
    }
    return parts.join(" · ");
}

QString describeRevealed(const SideTotals& totals) {
    const QString units = Text::tr("%n unit revealed|%n units revealed", nullptr, totals.units);
    return totals.inAction == totals.units
               ? units
               : formatted(Text::tr("%1, %2 still in action"), units, totals.inAction);
}

QString describeBreakPoint(const Roster& roster, const SideStrength& side) {
    return formatted(Text::tr("%1 is at its break point, with UE %2 of %3."), roster.at(side.side).name,
                     side.efficiency, side.startingEfficiency);
}

QString describeBalance(const Roster& roster, const std::vector<SideStrength>& sides, const FightOdds& odds) {
    return formatted(
        Text::tr("In a firefight between two units picked at random, %1 wins %2, ties %3 and loses %4."),
        roster.at(sides.front().side).name, formatPercent(odds.win), formatPercent(odds.tie),
        formatPercent(odds.lose));
}

QString describeLine(const LineView& line) {
    const QStringList rolls = describeRolls(line);
    return formatted(Text::tr("Move %1, %2. %3"), line.move, eventName(line.kind).toLower(),
                     (rolls.isEmpty() ? QString() : rolls.join("; ") + ". ") + describeOutcome(line));
}

} // namespace muster
