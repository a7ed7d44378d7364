#pragma once

#include "core/campaign/campaign.h"
#include "core/text/failure.h"

#include <map>

// A node's transfers, commanders, and merger or capture, as one cell of a roster's table. Each has a line:
//   until 1862-01-19: place 2 in Union > 1st Brigade
//   from 1862-01-25: commander Col. Brown
//   from 1862-01-28: men -40 (wounded) Kernstown
//   from 1862-01-30: merged into U4
//   from 1862-01-30: captured as C9
//   from 1862-01-30: the prize keeps Ammunition
namespace muster {

/// Empty if it has none.
QString writeDatedChanges(const Campaign& campaign, NodeId id);

/// How a cell stands to the changes that the node has.
enum class CellAgreement { HasNothingNew, Adds, Disagrees };
CellAgreement compareDatedChanges(const Campaign& campaign, NodeId id, const QString& cell);

/// Gives each node the changes of its cell in place of its own, and then its place and commander of today.
/// `numbered` has the table's units by their folded numbers. A failure sets `culprit` if it can.
Outcome<> readDatedChanges(Campaign& campaign, const std::map<NodeId, QString>& cells,
                           const std::map<QString, NodeId>& numbered, std::optional<NodeId>& culprit);

} // namespace muster
