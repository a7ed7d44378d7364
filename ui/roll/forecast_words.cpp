#include "ui/roll/forecast_words.h"

#include "core/parsing/numbers.h"
#include "core/text/terms.h"

#include <numeric>

namespace muster {
namespace {

QString chanceInWords(Fraction chance) {
    return chance.denominator == 1 ? formatPercent(chance)
                                   : formatted("%1 (%2)", formatPercent(chance), formatFraction(chance));
}

QString checkInWords(const Ruleset& rules, const Forecast::Check& check) {
    if (const auto foregone = foregoneCheck(check.roll.effective, rules.dice)) {
        return *foregone ? Text::tr("passes with no roll") : Text::tr("fails with no roll");
    }
    return formatted(Text::tr("passes on %1 or less: %2"), check.roll.effective.value,
                     chanceInWords(check.pass));
}

} // namespace

QString describeOdds(const Campaign& campaign, const Ruleset& rules, EventKind kind,
                     const Forecast& forecast) {
    if (!isFight(kind)) {
        return forecast.checks.empty()
                   ? Text::tr("It makes no check, since it is retreating or has no men left.")
                   : capitalised(checkInWords(rules, forecast.checks.front()));
    }
    QStringList lines;
    for (const Forecast::Check& check : forecast.checks) {
        lines << formatted(Text::tr("%1 tries for square, and %2"), campaign.roster.at(check.unit).name,
                           checkInWords(rules, check));
    }
    if (forecast.fighters.empty()) {
        lines << Text::tr("The target is crushed, with no melee.");
    } else if (const auto& odds = forecast.odds) {
        const auto inWords = forecast.checks.empty() ? chanceInWords : formatPercent;
        const QString chances =
            formatted(rules.tie == TieRule::Reroll ? Text::tr("%1 wins %2  ·  rolls again %3  ·  loses %4")
                                                   : Text::tr("%1 wins %2  ·  ties %3  ·  loses %4"),
                      campaign.roster.sideOf(forecast.fighters.front().unit).name, inWords(odds->win),
                      inWords(odds->tie), inWords(odds->lose));
        lines << (forecast.checks.empty() ? chances : formatted(Text::tr("In all, %1"), chances));
    } else {
        lines << Text::tr("There are too many dice to count the odds exactly.");
    }
    return lines.join('\n');
}

QString describeTroops(const UnitView& unit) {
    if (!unit.secrets) {
        return capitalised(armName(unit.arm));
    }
    const UnitView::Secrets& secrets = *unit.secrets;
    const QString type = typeName(secrets.type) + (secrets.eliteCompanies == true ? " ★" : "");
    return joined({type, secrets.strength ? countOfMen(*secrets.strength) : QString()});
}

QString describeDeck(const DiceStream& deck) {
    const std::vector<int> left = deck.remaining();
    return formatted(Text::tr("%1 of %2 cards left"), std::accumulate(left.begin(), left.end(), 0),
                     deck.dice().faces * deck.dice().copies);
}

QString describeLineForms(const Campaign& campaign, const Ruleset& rules) {
    const auto sides = campaign.roster.sides();
    const auto prefix = [&](std::size_t side, const char* otherwise) {
        return side < sides.size() ? toQt(campaign.roster.at(sides[side]).prefix).toLower()
                                   : QString(otherwise);
    };
    return formatted(Text::tr("Try:  %1  ·  %1 %3  ·  %1 %3 2 1  ·  %1+%2 %3 %4  ·  %1 lost 40"),
                     prefix(0, "a") + '1', prefix(0, "a") + '2', prefix(1, "b") + '4',
                     rules.situations.empty() ? std::string("+1") : rules.situations.front().key);
}

} // namespace muster
