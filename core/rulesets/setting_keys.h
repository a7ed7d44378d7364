#pragma once

#include "core/rules/rule_settings.h"
#include "core/text/text.h"

// Where a setting stands in a TOML file.
namespace muster {

/// Within its table.
inline QString keyOf(const RuleSetting& setting) {
    return toQt(std::string(setting.key)).section('.', -1);
}

/// Empty for the top of the file.
inline QString tableOf(const RuleSetting& setting) {
    return toQt(std::string(setting.key)).chopped(keyOf(setting).size()).remove('.');
}

/// Those that have names.
inline QStringList tablesOfSettings() {
    QStringList names;
    for (const RuleSetting& setting : ruleSettings()) {
        names << tableOf(setting);
    }
    names.removeDuplicates();
    names.removeOne(QString());
    return names;
}

inline QStringList keywordsOf(const RuleSetting& setting) {
    QStringList words;
    for (const RuleSetting::Option& option : setting.options) {
        words << option.keyword;
    }
    return words;
}

} // namespace muster
