#include "core/rulesets/ruleset_notes.h"
#include "core/rulesets/ruleset_toml.h"
#include "core/rulesets/setting_keys.h"
#include "core/text/date_formats.h"
#include "core/text/keywords.h"
#include "core/text/number_formats.h"

// toml++ drops comments and writes 16.3 as 16.300000000000001, so the text is put together here.
namespace muster {
namespace {

QString tomlValue(const QString& text) {
    QString escaped;
    for (const QChar letter : text) {
        if (letter.unicode() < 0x20 || letter.unicode() == 0x7F) {
            escaped += "\\u" + QString::number(letter.unicode(), 16).rightJustified(4, '0');
        } else {
            escaped += letter == '"' || letter == '\\' ? '\\' + QString(letter) : QString(letter);
        }
    }
    return '"' + escaped + '"';
}
QString tomlValue(const std::string& text) {
    return tomlValue(toQt(text));
}
QString tomlValue(const std::vector<std::string>& names) {
    QStringList values;
    for (const std::string& name : names) {
        values << tomlValue(name);
    }
    return '[' + values.join(", ") + ']';
}
QString tomlValue(bool flag) {
    return flag ? "true" : "false";
}
QString tomlValue(int number) {
    return toQt(number);
}
QString tomlValue(Points points) {
    return plainPoints(points);
}
template <class Enum>
    requires std::is_enum_v<Enum>
QString tomlValue(Enum choice) {
    return tomlValue(keyword(choice));
}

QString tomlValue(const RuleSetting& setting, RuleSetting::Figure figure) {
    switch (setting.member.kind) {
    case RuleSetting::Kind::Number:
        return toQt(figure);
    case RuleSetting::Kind::Score:
        return tomlValue(Points::fromHundredths(figure));
    case RuleSetting::Kind::Time:
        return tomlValue(isoTime({static_cast<int>(figure)}));
    case RuleSetting::Kind::Choice:
        break;
    }
    return tomlValue(keywordsOf(setting).at(figure));
}

QString tomlChoices(const QStringList& words) {
    return formatted(Text::tr("One of: %1."), words.join(", "));
}

class TomlText {
public:
    TomlText& line(const QString& text = {}) {
        text_ += text + '\n';
        return *this;
    }
    TomlText& comment(const QString& text) { return line("# " + text.simplified()); }
    /// For a key of the tables that follow.
    TomlText& legend(const QString& key, const RuleNote& note) {
        return comment(key + ": " + describeSetting(note));
    }

    template <class Value>
    TomlText& set(const QString& key, const Value& value) {
        return line(key + " = " + tomlValue(value));
    }
    template <class Value>
    TomlText& set(const QString& key, const Value& value, const RuleNote& note) {
        return comment(describeSetting(note)).set(key, value).line();
    }
    QString text() const { return text_.trimmed() + '\n'; }

private:
    QString text_;
};

void writeSettingsIn(TomlText& out, const QString& table, const Ruleset& rules) {
    for (const RuleSetting& setting : ruleSettings()) {
        if (tableOf(setting) == table) {
            out.comment(describeSetting(setting.note));
            if (!setting.options.empty()) {
                out.comment(tomlChoices(keywordsOf(setting)));
            }
            out.line(keyOf(setting) + " = " + tomlValue(setting, setting.member.get(rules))).line();
        }
    }
}

void writeSettings(TomlText& out, const Ruleset& rules) {
    out
        .comment(Text::tr(
            "A Muster ruleset. Each comment ends with the setting's standing, and its rule in the manual."))
        .comment(describeStandings())
        .set("format", rulesetFormat)
        .set("name", rules.name)
        .set("description", rules.description)
        .line()
        .set("max_starting_quality", rules.level(rules.maxStartingQuality).name, notes::startingCap)
        .set("default_quality", rules.level(rules.defaultQuality).name, notes::defaultQuality)
        .set("default_type", rules.defaultType, notes::defaultType)
        .set("attributes", rules.officers.attributes, notes::attributes)
        .set("styles", rules.officers.styles, notes::styles);
    writeSettingsIn(out, {}, rules);
    if (rules.situations.empty()) {
        // Left out, they would be the default's. A plain key has to come before the first table.
        out.line("situation = []").line();
    }
    if (rules.lossKinds.empty()) {
        out.line("loss_kind = []").line();
    }
    out.comment(describeSetting(notes::dieOrCards));
    for (const QString& table : tablesOfSettings()) {
        writeSettingsIn(out.line('[' + table + ']'), table, rules);
    }
}

void writeLevels(TomlText& out, const Ruleset& rules) {
    out.comment(Text::tr("The quality levels, lowest first."))
        .legend("points", notes::levels)
        .legend("ue", notes::levelEfficiency);
    for (const QualityLevel& level : rules.levels) {
        out.line("[[quality]]")
            .set("name", level.name)
            .set("points", level.threshold)
            .set("ue", level.efficiency.value)
            .line();
    }
}

void writeTroopTypes(TomlText& out, const Ruleset& rules) {
    out.comment(Text::tr("The troop types."))
        .legend("arm", notes::typeArm)
        .comment(tomlChoices(keywords<Arm>()))
        .legend("ue", notes::typeEfficiency)
        .legend("elite_companies", notes::eliteCompanies)
        .legend("forms_square", notes::formsSquare);
    for (const TroopType& type : rules.troopTypes) {
        out.line("[[troop_type]]").set("name", type.name).set("arm", type.arm);
        if (type.efficiency) {
            out.set("ue", type.efficiency->value);
        }
        if (type.eliteCompanyBonus != 0) {
            out.set("elite_companies", type.eliteCompanyBonus);
        }
        if (!type.formsSquare) {
            out.set("forms_square", false);
        }
        out.line();
    }
}

void writeSituations(TomlText& out, const Ruleset& rules) {
    out.comment(Text::tr("The situations, each under [[situation]]."))
        .legend("key", notes::situationKey)
        .legend("modifier", notes::modifier)
        .legend("lasting", notes::lasting)
        .legend("held", notes::held)
        .legend("in_square", notes::inSquare)
        .legend("against", notes::against);
    for (const Situation& situation : rules.situations) {
        out.line("[[situation]]")
            .set("key", situation.key)
            .set("name", situation.name)
            .set("modifier", situation.modifier)
            .set("lasting", situation.lasting)
            .set("held", situation.held);
        if (situation.inSquare) {
            out.set("in_square", true);
        }
        if (situation.against) {
            out.set("against", *situation.against);
        }
        out.line();
    }
}

void writeLossKinds(TomlText& out, const Ruleset& rules) {
    out.comment(describeSetting(notes::lossKinds))
        .legend("returns", notes::lossReturns)
        .legend("split", notes::lossSplit)
        .legend("engages", notes::lossEngages);
    for (const LossKind& kind : rules.lossKinds) {
        QStringList shares;
        for (const ReturningShare& share : kind.returns) {
            shares << formatted("{ share = %1, days = %2 }", share.percent, share.days);
        }
        out.line("[[loss_kind]]")
            .set("name", kind.name)
            .line("returns = [" + shares.join(", ") + ']')
            .set("split", kind.split)
            .set("engages", kind.engages)
            .line();
    }
}

void writeFates(TomlText& out, const Ruleset& rules) {
    out.comment(Text::tr("The fates of an officer who falls."))
        .legend("from, to", notes::fateFaces)
        .legend("wound", notes::fateWound)
        .legend("leaves", notes::fateLeaves)
        .comment(tomlChoices(keywords<Whereabouts>()));
    for (const Fate& fate : rules.officers.fates) {
        out.line("[[fate]]").set("name", fate.name);
        if (fate.from != 0) {
            out.set("from", fate.from).set("to", fate.to);
        }
        out.set("wound", fate.wound).set("leaves", fate.leaves).line();
    }
}

} // namespace

QString writeRuleset(const Ruleset& rules) {
    TomlText out;
    writeSettings(out, rules);
    writeLevels(out, rules);
    writeTroopTypes(out, rules);
    writeFates(out, rules);
    writeSituations(out, rules);
    writeLossKinds(out, rules);
    return out.text();
}

} // namespace muster
