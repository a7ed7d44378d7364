#pragma once

#include "core/campaign/scores/results.h"
#include "core/views/battle_view.h"

namespace muster {

/// An action that was fought elsewhere, as a battle with no log. It reveals no unit, so another side's are in
/// it only if it is published, and then as U16 has them. `published` treats it so this once.
BattleView viewAction(const Campaign& campaign, const ActionName& action, Audience audience, bool published);

} // namespace muster
