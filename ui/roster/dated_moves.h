#pragma once

#include "core/entry/roster_cells.h"
#include "core/entry/roster_commands.h"
#include "ui/common/workspace.h"

// R1 in the roster: what a closed day knew changes from today, with "it was always so" one click away.
namespace muster {

/// Moves nodes that were picked up earlier, if they are still what they were. Gives whether it did.
bool moveFromToday(Workspace& workspace, const std::vector<Node>& nodes, const RosterPlace& place);

/// After a commander was typed. It says nothing if that was a correction.
void announceNewCommander(Workspace& workspace, NodeId id);

/// The same after cells were typed or filled, for those of the GM's own columns.
void announceNewEntries(Workspace& workspace, const std::vector<RosterCell>& cells);

} // namespace muster
