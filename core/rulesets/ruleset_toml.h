#pragma once

#include "core/rules/ruleset.h"
#include "core/text/failure.h"

namespace muster {

/// The `format` that writeRuleset writes, and the newest that parseRuleset reads.
inline constexpr int rulesetFormat = 3;

/// Reads and checks a ruleset. A failure names the line. A setting that the text leaves out is `base`'s.
Outcome<Ruleset> parseRuleset(const QString& toml, const Ruleset& base);
/// The same for one that Muster wrote, which leaves out only what its format did not have.
Outcome<Ruleset> parseRuleset(const QString& toml);

/// Every setting, with a comment on each.
QString writeRuleset(const Ruleset& rules);

/// What is wrong, in words, with no place.
QString describeFault(const Ruleset& rules, const RulesetFault& fault);

} // namespace muster
