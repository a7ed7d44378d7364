#pragma once

#include "core/reports/article.h"
#include "core/views/view.h"

namespace muster::reports {

/// Of a battle on the tabletop. If the view knows nothing of it, it says so and does not name it.
Article battleReportOf(const View& view, BattleId id, bool withLog = false);

/// Of an action of the results form, as viewAction gives it to the same audience.
Article actionReportOf(const View& view, const BattleView& action);

/// "Union victory.", "Still being fought."
QString resultOf(const BattleHeadline& battle);

/// Whether the view has the men that a side brought and lost.
bool knowsTurnout(const BattleView& battle, const std::string& side);

} // namespace muster::reports
