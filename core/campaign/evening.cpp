#include "core/campaign/evening.h"

#include "core/campaign/battles/battle_end.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/checks.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/scores/score_edits.h"
#include "core/campaign/scores/standings.h"
#include "core/rules/refusal.h"

#include <algorithm>
#include <set>

namespace muster {
namespace {

Status settleBattles(Campaign& campaign, const std::map<BattleId, BattleFate>& fates) {
    for (const auto& [id, fate] : fates) {
        if (fate != BattleFate::Continue) {
            MUSTER_TRY(checkOpen(campaign, id));
            MUSTER_TRY(fate == BattleFate::End
                           ? endBattle(campaign, id, proposeReturns(*campaign.battles.find(id)))
                           : discardBattle(campaign, id));
        }
    }
    return {};
}

std::set<Date> daysWithCorrections(const Campaign& campaign, Date first, Date last) {
    std::set<Date> days;
    campaign.records<Correction>().table().forEach([&](const std::vector<Correction>& corrections) {
        for (const Correction& correction : corrections) {
            if (correction.date >= first && correction.date <= last) {
                days.insert(correction.date);
            }
        }
    });
    return days;
}

} // namespace

std::vector<Upgrade> Evening::promotions() const {
    std::vector<Upgrade> rising;
    std::ranges::copy_if(upgrades, std::back_inserter(rising), &Upgrade::isPromotion);
    return rising;
}

Result<Evening> runEvening(Campaign& campaign, const EveningOrders& orders) {
    MUSTER_TRY(checkUses(campaign, Feature::Calendar));
    const Date first = campaign.today();
    const Date last = orders.through.value_or(first);
    MUSTER_TRY(checkCampaignDate(campaign, last));
    if (campaign.isClosed(last)) {
        return Evening{first, first - 1};
    }
    if (!(last + 1).isValid()) {
        return refuse(Cause::LastDayOfCalendar);
    }
    return atomically(campaign, [&](Campaign& draft) -> Result<Evening> {
        // Battles come first, so that their scores count tonight.
        MUSTER_TRY(settleBattles(draft, orders.battles));
        for (const NodeId unit : orders.engaged) {
            MUSTER_TRY(recordScore(draft, {.node = unit, .date = first}));
        }
        for (const auto& [who, order] : orders.officers) {
            MUSTER_TRY(orderRoll(draft, who, order));
        }
        rollForOfficers(draft, first, last);
        draft.settings.closedThrough = last;
        bringAllToDay(draft, draft.today());
        return eveningOf(draft, first, last);
    });
}

Evening eveningOf(const Campaign& campaign, Date first, Date last) {
    Evening evening{first, last};
    evening.officers = officerEvenings(campaign, first, last);
    evening.refills = refillsBetween(campaign, first, last);
    evening.returns = returnsBetween(campaign, first, last);
    if (campaign.uses(Feature::Quality)) {
        evening.upgrades = upgradesBetween(campaign, first, last);
        for (const Date day : daysWithCorrections(campaign, first, last)) {
            std::ranges::move(correctionsMadeOn(campaign, day), std::back_inserter(evening.corrections));
        }
    }
    return evening;
}

std::optional<Date> nextBusyDay(const Campaign& campaign) {
    std::optional<Date> next;
    campaign.records<Score>().table().forEach([&](const std::vector<Score>& scores) {
        const auto later = std::ranges::partition_point(
            scores, [&](const Score& score) { return dayOf(campaign, score) <= campaign.today(); });
        if (later != scores.end()) {
            next = std::min(next.value_or(dayOf(campaign, *later)), dayOf(campaign, *later));
        }
    });
    return next;
}

} // namespace muster
