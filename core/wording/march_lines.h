#pragma once

#include "core/campaign/campaign.h"

#include <QString>

namespace muster {

/// What one entry for a formation did to its units: the share that they lost, their columns and their
/// refills.
struct MarchLine {
    Date day;
    NodeId node{}; ///< the one unit, or the lowest formation that has them all
    QString who;   ///< "Garnett's Brigade", or "3 units of Garnett's Brigade"
    QString what;  ///< "28 sick; Fatigue +1; Location: Woodstock; Ammunition refilled"
};

/// From one day to another, both included, by day. Nothing stored says which facts were entered together: the
/// units of a side that have the same entries on a day share a line.
std::vector<MarchLine> marchLinesOf(const Campaign& campaign, Date first, Date last);

} // namespace muster
