#include "app/cli/commands.h"
#include "core/campaign/campaign_edits.h"
#include "core/parsing/names.h"
#include "core/rulesets/ruleset_notes.h"
#include "core/rulesets/ruleset_toml.h"
#include "core/rulesets/rulesets.h"
#include "core/text/terms.h"

namespace muster::cli {
namespace {

Outcome<RulesetMapping> parseReplacements(const QStringList& pairs, const Ruleset& from, const Ruleset& to) {
    RulesetMapping mapping = mappingByName(from, to);
    for (const QString& pair : pairs) {
        if (!pair.contains('=')) {
            return fail(formatted(
                Text::tr("--replace-type: “%1” must be OLD=NEW, such as \"militia=infantry\"."), pair));
        }
        MUSTER_LET(old, at("--replace-type", parseTroopType(from, pair.section('=', 0, 0))));
        MUSTER_LET(replacement, at("--replace-type", parseTroopType(to, pair.section('=', 1))));
        mapping.types[old] = replacement;
    }
    return mapping;
}

/// Names every type that is in the way, with the flags that would replace them.
Failure askForReplacements(const Campaign& campaign, const std::vector<LostType>& lost) {
    QStringList lines{Text::tr("The new rules lack troop types that units have:")};
    QStringList flags;
    for (const LostType& type : lost) {
        const QString first = numberedName(campaign.roster, type.units.front());
        lines << formatted("  %1: %2", type.name,
                           type.units.size() == 1
                               ? first
                               : formatted(Text::tr("%1 and %2 more"), first, type.units.size() - 1));
        flags << formatted("--replace-type \"%1=%2\"", type.name, type.suggestion);
    }
    lines << formatted(Text::tr("Name a replacement for each, such as: %1"), flags.join(' '));
    return Failure(lines.join('\n'));
}

Outcome<> replaceRules(Campaign& campaign, const Ruleset& rules, const QStringList& replacements) {
    MUSTER_LET(mapping, parseReplacements(replacements, campaign.rules, rules));
    if (const auto lost = lostTypes(campaign, rules, mapping); !lost.empty()) {
        return tl::unexpected(askForReplacements(campaign, lost));
    }
    return asOutcome(changeRuleset(campaign, rules, mapping));
}

/// Puts the headline, and whose quality or UE differs, in place of the report's lines.
void reportEffects(Report& report, const QString& headline, const Campaign& before, const Campaign& after) {
    TextTable table({Text::tr("Unit"), Text::tr("Quality"), Text::tr("UE")});
    QJsonArray effects;
    for (const RulesEffect& effect : effectsOfRules(before, after)) {
        table.add({numberedName(after.roster, effect.unit),
                   describeQualityEffect(before.rules, after.rules, effect),
                   describeEfficiencyEffect(effect)});
        effects << QJsonObject{{"number", toJson(after.roster.numberOf(effect.unit))},
                               {"name", toJson(after.roster.at(effect.unit).name)},
                               {"quality_before", effect.qualityBefore.level},
                               {"quality", effect.quality.level},
                               {"ue_before", effect.efficiencyBefore.value},
                               {"ue", effect.efficiency.value}};
    }
    report.json["name"] = toJson(after.rules.name);
    report.json["effects"] = effects;
    report.lines = QStringList(headline) + (effects.isEmpty() ? QStringList() : table.lines());
    if (const QString battles = describeBattlesKeepingRules(after); !battles.isEmpty()) {
        report.lines << battles;
    }
}

} // namespace

QString rulesHelp() {
    return formatted(Text::tr("A TOML file, or a built-in ruleset: %1"), builtInRulesetNames().join(", "));
}

void addRulesCommands(const Command& program) {
    const Command group = program.group("rules", Text::tr("Show or replace the campaign's ruleset"));
    group.fileCommand("show", Text::tr("Print the ruleset as TOML"), "rules show valley.muster > house.toml")
        .does([](Document& document) -> Outcome<Report> {
            const Ruleset& rules = document.campaign().rules;
            const QString toml = writeRuleset(rules);
            return Report{{toml.trimmed()}, {{"name", toJson(rules.name)}, {"toml", toml}}};
        });

    const Command set =
        group.fileCommand("set", Text::tr("Replace the ruleset"), "rules set valley.muster house.toml");
    const Argument source = set.argument("RULES", rulesHelp());
    const Argument replacements = set.repeatedOption("--replace-type", "OLD=NEW",
                                                     Text::tr("The new troop type for units of an old one"));
    const Argument dryRun = set.flag("--dry-run", Text::tr("Only show whose quality or UE would change"));
    set.does([=](Document& document) -> Outcome<Report> {
        MUSTER_LET(rules, loadRuleset(source.text()));
        const auto edit = [&](Campaign& campaign) {
            return replaceRules(campaign, rules, replacements.all());
        };
        Report report;
        if (dryRun.isGiven()) {
            Campaign trial = document.campaign();
            MUSTER_TRY(edit(trial));
            reportEffects(report, formatted(Text::tr("The campaign would follow the %1 rules."), rules.name),
                          document.campaign(), trial);
            return report;
        }
        MUSTER_LET(applied, document.apply(Text::tr("change of rules"), edit));
        report.add(applied, document.campaign());
        reportEffects(report, formatted(Text::tr("The campaign now follows the %1 rules."), rules.name),
                      applied.before, document.campaign());
        return report;
    });
}

} // namespace muster::cli
