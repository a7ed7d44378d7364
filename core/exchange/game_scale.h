#pragma once

#include "core/rules/ruleset.h"
#include "core/text/failure.h"

namespace muster {

/// Another game's range of figures, laid along one of the ruleset's, which runs from 0 to `top`. `low` is the
/// greater where 1 is best.
struct GameScale {
    int low = 0;
    int high = 0;

    /// To the nearest level.
    Outcome<int> levelOf(Points figure, int top) const;
    /// To the nearest figure.
    int figureOf(int level, int top) const;
};

/// Where one is empty, the game counts as the campaign does.
struct GameScales {
    std::optional<GameScale> quality;
    std::optional<GameScale> ratings;
    std::optional<GameScale> styles;
};

/// "0-9"
Outcome<GameScale> parseGameScale(const QString& text);

/// Any may be blank. Officers' ratings and styles are on the scale of quality, unless they have their own.
Outcome<GameScales> parseGameScales(const QString& quality, const QString& ratings, const QString& styles);

} // namespace muster
