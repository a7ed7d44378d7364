#pragma once

#include "core/reports/article.h"
#include "core/views/battle_view.h"

namespace muster::reports {

/// The few lines of the log that mattered most, in their order.
void addTurningPoints(Article& article, const BattleView& battle);

/// Every line, with its dice.
void addWholeLog(Article& article, const BattleView& battle);

} // namespace muster::reports
