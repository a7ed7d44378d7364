#include "core/campaign/roster/formation_edits.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/scores/standings.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/strength/strength.h"
#include "core/rules/refusal.h"

namespace muster {

Result<std::vector<NodeId>> unitsUnderOn(const Campaign& campaign, NodeId top, Date day) {
    MUSTER_TRY(checkCampaignDate(campaign, day));
    const Node& node = campaign.roster.at(top);
    if (node.isTroops()) {
        return std::vector{top};
    }
    Campaign then = campaign;
    bringAllToDay(then, day);
    std::vector<NodeId> units = then.roster.units(top);
    std::erase_if(units, [&](NodeId id) { return presenceOn(then, id, day) != Presence::Present; });
    if (units.empty()) {
        return refuse(Cause::NoUnitPresent, node.name, day);
    }
    return units;
}

Result<std::vector<SharedLoss>> recordShareLost(Campaign& campaign, const std::vector<NodeId>& units,
                                                StrengthChange like, LossShare share) {
    like.byShare = true;
    return atomically(campaign, [&](Campaign& draft) -> Result<std::vector<SharedLoss>> {
        std::vector<SharedLoss> losses;
        for (const NodeId id : units) {
            like.node = id;
            const std::vector<StrengthChange> earlier = lossesReplacedBy(draft, like);
            SharedLoss& loss = losses.emplace_back(SharedLoss{.troops = id});
            if (const std::optional<Men> men = strengthInBattle(draft, id, like.date)) {
                loss.replaced = totalOf(byKind(earlier));
                loss.men = share.of(*men + loss.replaced);
                MUSTER_TRY(recordLoss(draft, like, *loss.men));
            }
        }
        if (!units.empty() &&
            std::ranges::none_of(losses, [](const SharedLoss& loss) { return loss.men.has_value(); })) {
            return refuse(Cause::ShareOfUnknownStrength, draft.roster.at(units.front()).name);
        }
        return losses;
    });
}

Result<std::vector<Refill>> refillCounters(Campaign& campaign, const std::vector<NodeId>& units,
                                           const OwnColumn& counter, Date day) {
    if (!counter.isCounter()) {
        return refuse(Cause::NotACounter, counter.name);
    }
    return atomically(campaign, [&](Campaign& draft) -> Result<std::vector<Refill>> {
        std::vector<Refill> refills;
        for (const NodeId id : units) {
            const NodeId unit = draft.roster.unitOf(id).id;
            if (!counterOf(draft, unit, counter)) {
                continue;
            }
            if (const std::int64_t missing = missingOn(draft, unit, counter, day); missing > 0) {
                refills.push_back({unit, counter.id, day, missing});
            }
            // T1: a unit that lacks nothing may yet be given a spending on an earlier day.
            MUSTER_TRY(refill(draft, unit, counter.id, day));
        }
        return refills;
    });
}

} // namespace muster
