#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

// K2: what is left of a counter, and the entries that spend it. A detachment spends its unit's.
namespace muster {

struct CounterState {
    std::int64_t left = 0;
    std::int64_t full = 0;
    bool operator==(const CounterState&) const = default;
};

/// What an evening, or the game master, gave back to a unit.
struct Refill {
    NodeId unit{};
    ColumnId column{};
    Date day;
    std::int64_t amount = 0;
    bool operator==(const Refill&) const = default;
};

std::vector<const OwnColumn*> countersOf(const Campaign& campaign);

/// Now, or after the evening of the day `asOf`. Empty if neither the unit nor the column has a full figure.
std::optional<CounterState> counterOf(const Campaign& campaign, NodeId troops, const OwnColumn& column,
                                      std::optional<Date> asOf = {});

/// What the unit's counter lacks after that day's entries, and before its evening.
std::int64_t missingOn(const Campaign& campaign, NodeId unit, const OwnColumn& column, Date day);

/// The day on which a spending is entered unless another is given: today, or the day that the unit joins.
Date counterDay(const Campaign& campaign, NodeId troops);
/// R3: how much of a counter a prize lacked when it was taken. It is 0 for any other unit.
std::int64_t spentWhenTaken(const Campaign& campaign, NodeId prize, const OwnColumn& column);

/// What the entry spent, or if negative, what it restored.
std::int64_t figureOf(const Campaign& campaign, const Spending& entry);
bool isRefilledOn(const Campaign& campaign, NodeId unit, ColumnId column, Date day);

/// What the unit spent on a day, less what was restored. Empty if it has no entry.
std::optional<std::int64_t> spentOn(const Campaign& campaign, NodeId troops, ColumnId column, Date day);

/// Its entries but for its refills. Those are made for whole formations, and must stand in the way of
/// nothing.
std::vector<Spending> figuresSpentBy(const Campaign& campaign, NodeId unit);

/// The entries of one action that no battle made, in roster order.
std::vector<Spending> spendingsIn(const Campaign& campaign, Date date, const std::string& action);

/// By day, then in roster order.
std::vector<Refill> refillsBetween(const Campaign& campaign, Date first, Date last);

/// Refuses a record in which one of the unit's counters ends a day below 0.
Status checkCounters(const Campaign& campaign, NodeId unit);

/// Removes `gone`, and then stores `added`, each as a correction of any entry with its key. Those of `added`
/// that have one key are summed, and a sum of 0 is kept only for a refill.
Status replaceSpendings(Campaign& campaign, const std::vector<Spending>& gone,
                        const std::vector<Spending>& added);

/// Adds to whatever the entry with this key has spent.
Status spend(Campaign& campaign, Spending spending);

/// Fills the counter up, after all that has been entered for that day.
Status refill(Campaign& campaign, NodeId unit, ColumnId column, Date day);

} // namespace muster
