#pragma once

#include "core/campaign/campaign.h"
#include "core/text/failure.h"

namespace muster {

/// For a dialog to call inside its edit, with the node as it showed it. An id alone is not enough: after an
/// undo or a restore, the next node to be added takes the id of one that went.
Outcome<> checkStillThere(const Roster& roster, const Node& shown);

/// The same for several.
Outcome<> checkStillThere(const Roster& roster, const std::vector<Node>& shown);

/// The same for several, of the roster as it was shown.
Outcome<> checkStillThere(const Roster& roster, const Roster& shown, const std::vector<NodeId>& ids);

/// The same for an officer.
Outcome<> checkStillThere(const Campaign& campaign, const Officer& shown);

} // namespace muster
