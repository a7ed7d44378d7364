#include "core/views/namable_troops.h"

#include "core/views/readers.h"
#include "core/views/view.h"

namespace muster {

std::optional<NamableTroops> troopsNamableBy(const Campaign& campaign, Audience audience) {
    if (audience.isGameMaster()) {
        return std::nullopt;
    }
    const View view(campaign, audience);
    std::vector<NodeId> own = view.campaign().roster.troops();
    std::erase_if(own, [&](NodeId id) {
        return view.campaign().leftOut.handedOver.contains(view.campaign().roster.unitOf(id).id);
    });
    NamableTroops namable{.own = {own.begin(), own.end()}};
    for (const Battle* battle : campaign.openBattles()) {
        for (const auto& [unit, condition] : battle->conditions()) {
            if (!isOwnOn(campaign, audience, unit, battle->lineUp.find(unit)->side, battle->heading.date)) {
                namable.own.erase(unit);
            }
            if (condition->revealed && !namable.own.contains(unit)) {
                namable.revealed.insert(unit);
            }
        }
    }
    return namable;
}

} // namespace muster
