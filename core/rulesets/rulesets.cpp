#include "core/rulesets/rulesets.h"

#include "core/files/files.h"
#include "core/files/held_files.h"
#include "core/rules/rule_settings.h"
#include "core/rulesets/ruleset_toml.h"

#include <QDir>
#include <QFile>
#include <QMap>
#include <QStringDecoder>

namespace muster {
namespace {

constexpr auto defaultRulesetName = "civil-war";
constexpr qint64 largestRulesetFile = 1 << 20;

QString builtInRulesetPath(const QString& name) {
    return ":/rulesets/" + name + ".toml";
}

Outcome<Ruleset> readRulesetFile(const QString& path, const Ruleset& base) {
    QFile file(path);
    if (!openToRead(file)) {
        return fail(formatted(Text::tr("The file cannot be read: %1."), file.errorString()));
    }
    const QByteArray bytes = file.read(largestRulesetFile + 1);
    if (bytes.size() > largestRulesetFile) {
        return fail(Text::tr("The file is too large to be a ruleset: the limit is 1 MB."));
    }
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decode(bytes);
    if (decode.hasError()) {
        return fail(Text::tr("The file is not UTF-8 text. If it is a ruleset, save it again as UTF-8."));
    }
    return parseRuleset(text, base);
}

} // namespace

QStringList builtInRulesetNames() {
    QStringList names{defaultRulesetName};
    for (const QFileInfo& file : QDir(":/rulesets").entryInfoList(QDir::Files, QDir::Name)) {
        names << file.completeBaseName();
    }
    names.removeDuplicates();
    return names;
}

QString periodOf(const QString& builtInName) {
    const QMap<QString, QString> periods{{"civil-war", Text::tr("American Civil War")},
                                         {"colonial", Text::tr("Colonial wars")},
                                         {"napoleonic", Text::tr("Napoleonic Wars")},
                                         {"thirty-years-war", Text::tr("Thirty Years' War")}};
    return periods.value(builtInName, builtInName);
}

const Ruleset& defaultRuleset() {
    static const Ruleset rules =
        readRulesetFile(builtInRulesetPath(defaultRulesetName), rulesetOfDefaults()).value();
    return rules;
}

Outcome<Ruleset> parseRuleset(const QString& toml) {
    Ruleset base = rulesetOfDefaults();
    base.officers = defaultRuleset().officers;
    return parseRuleset(toml, base);
}

Outcome<Ruleset> loadRuleset(const QString& nameOrPath) {
    if (builtInRulesetNames().contains(nameOrPath.toLower())) {
        return readRulesetFile(builtInRulesetPath(nameOrPath.toLower()), defaultRuleset());
    }
    if (!QFile::exists(nameOrPath)) {
        return fail(
            formatted(Text::tr("“%1” is neither a file nor a built-in ruleset. The built-in ones are: %2."),
                      nameOrPath, builtInRulesetNames().join(", ")));
    }
    Ruleset base = defaultRuleset();
    base.name = QFileInfo(nameOrPath).completeBaseName().toStdString();
    base.description.clear();
    return at(QDir::toNativeSeparators(nameOrPath), readRulesetFile(nameOrPath, base));
}

Outcome<> saveRuleset(const Ruleset& rules, const QString& path) {
    if (!path.endsWith(".toml", Qt::CaseInsensitive)) {
        return failureAt(path, Text::tr("The name of a ruleset's file must end in .toml."));
    }
    return writeWholeFile(path, writeRuleset(rules).toUtf8());
}

} // namespace muster
