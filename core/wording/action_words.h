#pragma once

#include "core/campaign/scores/fought_actions.h"
#include "core/campaign/scores/honours.h"
#include "core/views/view.h"

#include <QString>

namespace muster {

/// The actions of the view's own troops, and those of which everyone knows.
std::map<ActionName, LossesBySide> actionsKnownTo(const View& view, Date first, Date last);

/// "Union victory". Empty if it has none.
QString verdictOf(const View& view, const ActionName& action);

/// "Romney, Bloomery Gap and Sandy Ridge": the latest, up to about so many letters, and how many came before
/// them.
QString listOfHonours(const std::vector<Honour>& honours, qsizetype letters = 160);

/// "Honours: Romney and Sandy Ridge." Empty if it has none, or the game has no scores.
QString describeHonours(const Campaign& campaign, NodeId troops);

} // namespace muster
