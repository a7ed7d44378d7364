#pragma once

#include "core/campaign/columns/own_columns.h"
#include "core/rules/odds.h"
#include "core/rules/points.h"
#include "core/text/text.h"

// Figures as Muster writes them.
namespace muster {

/// 16.3, 15, −1.25
QString formatPoints(Points points);
/// 16.3, 15.0, −1.25: with at least one place, to line up in a column.
QString formatPointsAligned(Points points);
/// 16.3, 15, -1.25: in ASCII, for files and for editing.
QString plainPoints(Points points);
/// 10,765
QString formatCount(std::int64_t count);
/// 1,250, 0.577, −2.5
QString formatOwnNumber(OwnNumber number);
/// +1, −1
QString formatModifier(int modifier);
/// 5/12, 1, 0
QString formatFraction(Fraction fraction);
/// 42%. Only a certainty is 100%, and only an impossibility 0%.
QString formatPercent(Fraction fraction);

} // namespace muster
