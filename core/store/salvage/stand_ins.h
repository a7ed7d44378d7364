#pragma once

#include "core/campaign/change.h"
#include "core/store/rows.h"

namespace muster {

// A row that others belong to is not dropped for a bad cell, even if no backup has it. A stand-in supplies
// that cell.

/// A campaign with no roster, and the settings and rules that best fit these records.
Campaign standInCampaign(const Records& records, const QString& name);

/// Adds a side for whatever has lost its own. A guess at that might show it to the enemy.
NodeId addStraysSide(Campaign& campaign);

/// A sound row for the key of this one, or an empty one if nothing belongs to the table's rows.
Row standInFor(const TableShape& shape, const Row& row, const Campaign& campaign, NodeId strays);

} // namespace muster
