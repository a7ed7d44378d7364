#pragma once

#include "core/campaign/change.h"
#include "core/campaign/roster/service_events.h"
#include "core/campaign/scores/standings.h"
#include "core/campaign/strength/returns.h"

// How units came by their figures: day by day, evening by evening, and edit by edit.
namespace muster {

/// A day on which something happened to a unit. On an open day, `after` is what its upgrade will give.
struct ServiceDay {
    Date day;
    bool closed = false;
    std::vector<Score> scores;
    std::optional<DayScore> total;
    std::vector<StrengthChange> strengthChanges;
    std::vector<Return> returns;      ///< on a closed day only
    std::vector<ServiceEvent> events; ///< its transfers, commanders, mergers and columns
    std::optional<Men> strength;      ///< at the end of the day
    Experience before;
    Experience after;
};

/// The record of the node's unit, with its detachments, in order.
std::vector<ServiceDay> serviceRecordOf(const Campaign& campaign, NodeId troops);

/// What one upgrade did, or will do, to one unit that was engaged.
struct Upgrade {
    NodeId unit{};
    DayScore score;
    Experience before;
    Experience after;

    bool isPromotion() const { return after.quality != before.quality; }
};

/// By day, then in roster order.
std::vector<Upgrade> upgradesBetween(const Campaign& campaign, Date first, Date last);

/// The closed days of one unit that were corrected on one open day.
struct CorrectedUnit {
    struct Day {
        Date day;
        std::optional<Points> was;
        std::optional<Points> is;
    };
    NodeId unit{};
    std::vector<Day> days;
    Experience before; ///< on the morning of the open day, without the corrections
    Experience after;
};

std::vector<CorrectedUnit> correctionsMadeOn(const Campaign& campaign, Date day);

struct QualityChange {
    NodeId unit{};
    Quality from;
    Quality to;
    bool operator==(const QualityChange&) const = default;
};

/// Q11: whose present quality the change altered, in roster order.
std::vector<QualityChange> qualityChanges(const Campaign& before, const Campaign& after,
                                          const Change& change);

} // namespace muster
