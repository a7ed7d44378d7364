#include "core/campaign/battles/lost_efficiency.h"

#include "core/campaign/checks.h"
#include "core/rules/refusal.h"

#include <algorithm>

namespace muster {

int efficiencyLost(const Campaign& campaign, NodeId troops, Date day, Date lastEvening) {
    int lost = 0;
    for (const EfficiencyChange& change : campaign.records<EfficiencyChange>().of(troops)) {
        if (change.date <= day && (!change.until || *change.until > lastEvening)) {
            lost = change.lost ? std::max(0, lost + *change.lost) : 0;
        }
    }
    return lost;
}

void carryLostEfficiency(Campaign& campaign, const Battle& battle, Date day) {
    const Recovery recovery = battle.heading.rules.recovery;
    const auto conditions = battle.conditions();
    for (const Entrant* entrant : battle.entrants()) {
        const Condition& last = *conditions.at(entrant->unit);
        // Elite companies that were sent off or taken back are no loss.
        const int companies =
            static_cast<int>(last.eliteCompanies) - static_cast<int>(entrant->start.eliteCompanies);
        const int lost = entrant->start.efficiency.value +
                         companies * entrant->eliteCompanyBonus.value_or(0) - last.efficiency.value;
        if (lost != 0 && recovery != Recovery::Battle) {
            campaign.records<EfficiencyChange>().add(
                {.node = entrant->unit,
                 .date = day,
                 .lost = lost,
                 .until = recovery == Recovery::Day ? std::optional(day) : std::nullopt});
        }
    }
}

Status restoreEfficiency(Campaign& campaign, const std::vector<NodeId>& ids) {
    const Date today = campaign.today();
    return atomically(campaign, [&](Campaign& draft) -> Status {
        for (const NodeId top : ids) {
            if (draft.roster.find(top) == nullptr) {
                return refuse(Cause::UnknownNode);
            }
            for (const NodeId id : draft.roster.troops(top)) {
                if (efficiencyLost(draft, id, today, today - 1) > 0) {
                    draft.records<EfficiencyChange>().add({id, today});
                }
            }
        }
        return {};
    });
}

void fitLostEfficiencyToRules(Campaign& campaign) {
    const Recovery recovery = campaign.rules.recovery;
    for (EfficiencyChange change : campaign.records<EfficiencyChange>().all()) {
        if (change.lost && !(change.until && campaign.isClosed(*change.until))) {
            change.until = recovery == Recovery::Manual
                               ? std::nullopt
                               : std::optional(std::max(change.date, campaign.today()));
            campaign.records<EfficiencyChange>().put(change);
        }
    }
    if (recovery == Recovery::Battle) {
        const auto sides = campaign.roster.sides();
        (void)restoreEfficiency(campaign, {sides.begin(), sides.end()});
    }
}

} // namespace muster
