#pragma once

#include "core/campaign/evening.h"
#include "core/reports/article.h"
#include "core/reports/period.h"
#include "core/views/view.h"

namespace muster::reports {

/// From the eve of the period, and over a fortnight at least. Empty if the men never changed.
std::optional<Trend> trendOf(const Campaign& campaign, NodeId side, Period period);

/// Its men after those evenings, and what they cost it.
Tally tallyOfSide(const View& view, NodeId side, const Evening& evening);

/// T5: from the men present before the period to those present after it, a row for each side.
void addReconciliation(Article& article, const View& view, Period period);
/// Each side's chart, and its formations and units as they stood after the period's last evening.
void addReturnOfStrength(Article& article, const View& view, Period period);

} // namespace muster::reports
