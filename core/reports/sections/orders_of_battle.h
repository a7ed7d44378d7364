#pragma once

#include "core/campaign/scores/standings.h"
#include "core/reports/article.h"
#include "core/views/view.h"

namespace muster::reports {

/// A chapter of the history: the side as it began and as it ended, and the units that had gone by then.
void addArmy(Article& article, const View& view, NodeId side);

/// Of the units that were there on the first morning.
Totals totalsAtTheStart(const Campaign& campaign, NodeId top);

} // namespace muster::reports
