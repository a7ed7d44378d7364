#pragma once

#include "core/views/audience.h"
#include "ui/common/workspace.h"

namespace muster {

class Badge;

/// Says "As French knows it", or nothing for the GM.
void showAudience(Badge& badge, const Workspace& workspace);

/// The battle on show, or null if that has ended or there is none.
const Battle* openBattleOnShow(const Workspace& workspace);

/// Those that have a unit in it.
std::vector<NodeId> sidesIn(const Roster& roster, const Battle& battle);

/// For a dialog to call inside its edit, with the battle as it showed it. After an undo or a restore, the
/// same id may be another battle's, and the same number another line's.
Outcome<> checkUnchanged(const Campaign& campaign, const Battle& shown);

} // namespace muster
