#include "core/campaign/officers/fates.h"

#include "core/campaign/battles/battle_falls.h"
#include "core/campaign/checks.h"
#include "core/campaign/officers/careers.h"
#include "core/campaign/officers/officer_checks.h"
#include "core/campaign/officers/officer_dice.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/roster/timeline.h"
#include "core/rules/refusal.h"

namespace muster {
namespace {

/// T1: whether all that he does after a day is still possible.
Status checkCareerAfter(const Campaign& campaign, OfficerId id, Date day) {
    const std::string& name = officerOf(campaign, id).name;
    const auto checkAlive = [&](Date date) -> Status {
        const OfficerStanding eve = fateOn(campaign, id, date - 1);
        return eve.whereabouts() == Whereabouts::Dead
                   ? refuse(Cause::RecordAfterDeath, name, eve.absence->date, date)
                   : Status();
    };
    for (const FateEntry& entry : campaign.records<FateEntry>().of(id)) {
        MUSTER_TRY(entry.date > day ? checkAlive(entry.date) : Status());
    }
    for (const FieldChange& appointment : appointmentsOf(campaign, id)) {
        if (appointment.date < day) {
            continue;
        }
        MUSTER_TRY(checkAlive(appointment.date));
        if (const FateEntry* absence = fateOn(campaign, id, appointment.date).absence;
            absence != nullptr && absence->key() < std::tie(appointment.date, appointment.turn)) {
            return refuse(Cause::AppointedWhileAbsent, name, campaign.roster.at(appointment.node).name,
                          appointment.date, absence->fate);
        }
    }
    return {};
}

Result<FateEntry> entryOfFall(const Campaign& campaign, const FallOrder& order) {
    const OfficerRules& rules = campaign.rules.officers;
    std::optional<int> roll;
    if (!order.fate) {
        const auto earlier = campaign.records<FateEntry>().between(order.officer, order.date, order.date);
        roll = order.roll.value_or(drawnFate(campaign, order.officer, order.date, earlier.size()));
        MUSTER_TRY(checkDie(*roll, rules.fateFaces));
    }
    const Fate& fate = roll ? *rules.fateRolled(*roll) : rules.fates.at(*order.fate);
    return FateEntry{.officer = order.officer,
                     .date = order.date,
                     .turn = nextTurnOf(campaign, order.officer, order.date),
                     .fate = fate.name,
                     .wound = fate.wound,
                     .leaves = fate.leaves,
                     .roll = roll};
}

} // namespace

Result<FallOutcome> recordFall(Campaign& campaign, const FallOrder& order) {
    MUSTER_TRY(checkRatedOn(campaign, order.officer, order.date));
    MUSTER_TRY(checkNotAsFarAs(campaign, order.officer, order.date, Whereabouts::Dead));
    MUSTER_LET(entry, entryOfFall(campaign, order));

    FallOutcome outcome{entry};
    if (entry.leaves != Whereabouts::OnDuty) {
        outcome.vacated = postsOn(campaign, order.officer, order.date);
    }
    return atomically(campaign, [&](Campaign& draft) -> Result<FallOutcome> {
        draft.records<FateEntry>().put(entry);
        MUSTER_TRY(checkCareerAfter(draft, order.officer, order.date));
        bringAllToDay(draft, draft.today());
        logFall(draft, entry, postsOn(campaign, order.officer, order.date));
        return outcome;
    });
}

Status recordReturn(Campaign& campaign, OfficerId id, Date date) {
    MUSTER_TRY(checkRatedOn(campaign, id, date));
    MUSTER_TRY(checkNotAsFarAs(campaign, id, date, Whereabouts::Dead));
    if (fateOn(campaign, id, date).fall == nullptr) {
        return refuse(Cause::HasNotFallen, officerOf(campaign, id).name, date);
    }
    campaign.records<FateEntry>().put({.officer = id, .date = date, .turn = nextTurnOf(campaign, id, date)});
    return {};
}

Status strikeFateEntry(Campaign& campaign, OfficerId id, Date date) {
    MUSTER_TRY(checkOfficerExists(campaign, id));
    const auto entries = campaign.records<FateEntry>().between(id, date, date);
    if (entries.empty()) {
        return refuse(Cause::NoSuchFall, officerOf(campaign, id).name, date);
    }
    return atomically(campaign, [&](Campaign& draft) {
        if (!entries.back().isReturn()) {
            strikeLoggedFall(draft, id);
        }
        draft.records<FateEntry>().erase(entries.back());
        bringAllToDay(draft, draft.today());
        return checkCareerAfter(draft, id, date);
    });
}

} // namespace muster
