#pragma once

#include "core/campaign/columns/counters.h"
#include "core/campaign/officers/officer_rolls.h"
#include "core/campaign/scores/history.h"
#include "core/rules/result.h"

#include <map>

// The end of the day. Whatever happens at 6:00 p.m. is a step of runEvening, and a member of Evening.
namespace muster {

/// B2: what becomes of a battle that is still open in the evening.
enum class BattleFate { Continue, End, Discard };

struct EveningOrders {
    /// The last day to close. If empty, the first that is open.
    std::optional<Date> through;
    /// A battle that is not named here continues.
    std::map<BattleId, BattleFate> battles;
    /// O3: those whom the GM adds, strikes or gives real dice.
    std::map<OfficerDay, RollOrder> officers;
    /// Q7: units that were engaged on the first open day, and are given a score of 0 for it.
    std::vector<NodeId> engaged;
};

/// What one evening brought, or several in a row.
struct Evening {
    Date first;
    Date last;
    /// Of each unit that was engaged: by day, then in roster order.
    std::vector<Upgrade> upgrades;
    std::vector<CorrectedUnit> corrections;
    /// Those who rolled: by day, then by side and post.
    std::vector<OfficerEvening> officers;
    std::vector<Refill> refills;
    std::vector<Return> returns;

    int days() const { return std::max(0, last - first + 1); }
    std::vector<Upgrade> promotions() const;
};

/// Q5, Q11: settles the open battles, closes each open day up to the last, and gives what came of it. A day
/// that is already closed changes nothing. A preview is this on a copy.
Result<Evening> runEvening(Campaign& campaign, const EveningOrders& orders = {});

/// What those evenings brought, or for open days will bring.
Evening eveningOf(const Campaign& campaign, Date first, Date last);

/// The first open day after today on which anyone has a score.
std::optional<Date> nextBusyDay(const Campaign& campaign);

} // namespace muster
