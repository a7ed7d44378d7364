#include "core/exchange/game_scale.h"

#include "core/parsing/names.h"
#include "core/parsing/numbers.h"

#include <QRegularExpression>

#include <cmath>

namespace muster {

Outcome<int> GameScale::levelOf(Points figure, int top) const {
    if (figure < Points::whole(std::min(low, high)) || figure > Points::whole(std::max(low, high))) {
        return fail(
            formatted(Text::tr("%1 is outside the scale of %2 to %3."), formatPoints(figure), low, high));
    }
    const auto rungs = static_cast<double>((figure - Points::whole(low)).hundredths() * top);
    return static_cast<int>(std::lround(rungs / (100.0 * (high - low))));
}

int GameScale::figureOf(int level, int top) const {
    return low + static_cast<int>(std::lround(level * (high - low) / std::max<double>(top, 1)));
}

Outcome<GameScale> parseGameScale(const QString& text) {
    static const QRegularExpression range(R"(^(-?[0-9]{1,6}) ?(?:-|to|\.\.) ?(-?[0-9]{1,6})$)");
    const auto match = range.match(folded(text));
    const GameScale scale{match.captured(1).toInt(), match.captured(2).toInt()};
    if (scale.low == scale.high) {
        return fail(
            formatted(Text::tr("“%1” is not a scale. Write its worst and best figures, like 0-9."), text));
    }
    return scale;
}

Outcome<GameScales> parseGameScales(const QString& quality, const QString& ratings, const QString& styles) {
    GameScales scales;
    for (const auto& [scale, own] :
         {std::pair(&scales.quality, quality), {&scales.ratings, ratings}, {&scales.styles, styles}}) {
        if (const QString text = own.trimmed().isEmpty() ? quality : own; !text.trimmed().isEmpty()) {
            MUSTER_LET(range, parseGameScale(text));
            *scale = range;
        }
    }
    return scales;
}

} // namespace muster
