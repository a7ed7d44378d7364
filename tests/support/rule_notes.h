#pragma once

#include "core/rulesets/ruleset_notes.h"

namespace muster::test {

/// The line that explains each setting, list and column of a ruleset.
inline QStringList everyRuleNote() {
    using namespace notes;
    QStringList lines;
    for (const RuleNote& note :
         {levels,      levelEfficiency, startingCap,  defaultQuality, attributes, styles,
          fateFaces,   fateWound,       fateLeaves,   typeEfficiency, typeArm,    eliteCompanies,
          defaultType, modifier,        situationKey, lasting,        held,       inSquare,
          against,     dieOrCards,      lossKinds,    lossReturns,    lossSplit}) {
        lines << describeSetting(note);
    }
    for (const RuleSetting& setting : ruleSettings()) {
        lines << describeSetting(setting.note);
    }
    return lines;
}

} // namespace muster::test
