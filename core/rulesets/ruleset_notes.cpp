#include "core/rulesets/ruleset_notes.h"

#include "core/text/date_formats.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"

namespace muster {
namespace {

QString printedValue(const RuleSetting& setting, const Ruleset& rules) {
    const RuleSetting::Figure figure = setting.member.get(rules);
    if (setting.member.kind == RuleSetting::Kind::Score) {
        return (figure > 0 ? "+" : "") + formatPoints(Points::fromHundredths(figure));
    }
    return setting.member.kind == RuleSetting::Kind::Time ? formatTime({static_cast<int>(figure)})
                                                          : toQt(figure);
}

} // namespace

QString describeSetting(const RuleNote& note) {
    const QStringList standings{Text::tr("Author's rule"), Text::tr("Ruling"), Text::tr("House rule")};
    return formatted("%1 (%2, %3)", translated(note.line), standings[static_cast<int>(note.standing)],
                     QString(note.rule));
}

QString describeRules(const Ruleset& rules, RuleGroup group) {
    QStringList sentences;
    for (const RuleSetting& setting : ruleSettings()) {
        if (setting.group == group && setting.printed != nullptr) {
            sentences << translated(setting.printed(rules));
        } else if (setting.group == group && !setting.options.empty()) {
            sentences << translated(setting.options.at(setting.member.get(rules)).printed);
        }
    }
    QString words = sentences.join(' ').simplified();
    for (const RuleSetting& setting : ruleSettings()) {
        words.replace('{' + toQt(std::string(setting.key)) + '}', printedValue(setting, rules));
    }
    return words;
}

QString describeStandings() {
    return Text::tr("A ruling is our reading where the author is silent; a house rule is our own addition.");
}

QString describeQualityEffect(const Ruleset& before, const Ruleset& after, const RulesEffect& effect) {
    return effect.changesQuality ? formatted("%1 → %2", qualityName(before, effect.qualityBefore),
                                             qualityName(after, effect.quality))
                                 : QString();
}

QString describeEfficiencyEffect(const RulesEffect& effect) {
    return effect.efficiency != effect.efficiencyBefore
               ? formatted("%1 → %2", effect.efficiencyBefore.value, effect.efficiency.value)
               : QString();
}

QString describeBattlesKeepingRules(const Campaign& campaign) {
    QStringList names;
    for (const Battle* battle : campaign.openBattles()) {
        names << toQt(battle->heading.name);
    }
    if (names.isEmpty()) {
        return {};
    }
    return formatted(names.size() == 1
                         ? Text::tr("%1 is still open, and keeps the rules that it began with.")
                         : Text::tr("%1 are still open, and keep the rules that they began with."),
                     listed(names));
}

} // namespace muster
