#pragma once

#include "core/campaign/campaign.h"
#include "ui/paper/layout/drawing.h"

// The GM's own columns on a roster sheet. They run on under a unit's row, so that any number of them fit.
namespace muster::paper {

/// Each heading with the node's value, and for a counter a row of boxes. Empty if it has nothing in them.
Drawing ownStrip(const Campaign& campaign, const Node& troops, double width);

/// "Guns 6", "Ammunition 20 / 24": a side's or formation's own words, and the totals of those units that are
/// under it.
QStringList ownTotals(const Campaign& campaign, const Node& group, const std::vector<NodeId>& units);

/// Whether any counter prints.
bool printsCounters(const Campaign& campaign);

} // namespace muster::paper
