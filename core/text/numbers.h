#pragma once

#include "core/rules/odds.h"
#include "core/rules/points.h"
#include "core/text/failure.h"

// Numbers as people type them: +1.3, −1,3, (4), 10 765.
namespace muster {

/// Which of the point and the comma separates the decimals, where the text itself does not settle it.
enum class DecimalMark { Unknown, Point, Comma };

struct ParsedPoints {
    Points points;
    /// Says so if the text had more than two places and was rounded (Q10); else empty.
    QString warning;
};

/// With no mark known, 1.234 has decimals, and 1,234 is refused since it can be read two ways.
Outcome<ParsedPoints> parsePoints(const QString& text, DecimalMark mark = DecimalMark::Unknown);

/// A whole number. With no mark known, 10,765 and 10.765 are both ten thousand and more.
Outcome<std::int64_t> parseCount(const QString& text, DecimalMark mark = DecimalMark::Unknown);

/// The same, within the range of an int.
Outcome<int> parseInt(const QString& text);

/// Whether a cell is empty, or holds only a dash.
bool meansNothing(const QString& text);

/// yes, no, true, false, 1, 0, x and the like.
Outcome<bool> parseYesNo(const QString& text);

/// 16.3, 15, −1.25
QString formatPoints(Points points);
/// 16.3, 15.0, −1.25: with at least one place, to line up in a column.
QString formatPointsAligned(Points points);
/// 16.3, 15, -1.25: in ASCII, for files and for editing.
QString plainPoints(Points points);
/// 10,765
QString formatCount(std::int64_t count);
/// +1, −1
QString formatModifier(int modifier);
/// 5/12, 1, 0
QString formatFraction(Fraction fraction);
/// 42%. Only a certainty is 100%, and only an impossibility 0%.
QString formatPercent(Fraction fraction);

} // namespace muster
