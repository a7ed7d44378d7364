#pragma once

#include "core/rules/ruleset.h"
#include "core/text/failure.h"

// The rulesets that come with Muster, and those in the user's files.
namespace muster {

/// The default first.
QStringList builtInRulesetNames();

/// `civil-war`. It also supplies whatever a ruleset file leaves out.
const Ruleset& defaultRuleset();

/// A built-in's name, or the path of a TOML file.
Outcome<Ruleset> loadRuleset(const QString& nameOrPath);

/// Writes a TOML file, whole or not at all. The path must end in .toml.
Outcome<> saveRuleset(const Ruleset& rules, const QString& path);

/// "American Civil War" for civil-war.
QString periodOf(const QString& builtInName);

} // namespace muster
