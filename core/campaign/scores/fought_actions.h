#pragma once

#include "core/campaign/scores/results.h"

namespace muster {

/// The men that each side lost, for the sides that lost any.
using LossesBySide = std::map<NodeId, Men>;

/// The actions that are news, from one day to another, both included: those with a score, and those whose
/// losses were entered as results. A loss with a mere note, such as "sick", is no action's.
std::map<ActionName, LossesBySide> actionsFought(const Campaign& campaign, Date first, Date last);

} // namespace muster
