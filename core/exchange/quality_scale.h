#pragma once

#include "core/rules/ruleset.h"
#include "core/text/failure.h"

namespace muster {

/// Another game's range of qualities, laid along the ruleset's ladder. `low` is the greater where 1 is best.
struct QualityScale {
    int low = 0;
    int high = 0;

    /// To the nearest level.
    Outcome<Quality> qualityOf(const Ruleset& rules, Points figure) const;
    /// To the nearest figure.
    int figureOf(const Ruleset& rules, Quality quality) const;
};

/// "0-9"
Outcome<QualityScale> parseQualityScale(const QString& text);

} // namespace muster
