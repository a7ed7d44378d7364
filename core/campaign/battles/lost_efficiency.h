#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

// B3, T3: the UE that battles have cost, until it comes back.

namespace muster {

/// What the troops lack on a day, once the evenings through `lastEvening` have been run.
int efficiencyLost(const Campaign& campaign, NodeId troops, Date day, Date lastEvening);

/// Enters what the battle cost each of its units, on that day.
void carryLostEfficiency(Campaign& campaign, const Battle& battle, Date day);

/// Gives lost UE back today, to the nodes and all under them.
Status restoreEfficiency(Campaign& campaign, const std::vector<NodeId>& ids);

/// After the rule of recovery has changed: UE that is still lost comes back as the new rule says.
void fitLostEfficiencyToRules(Campaign& campaign);

} // namespace muster
