#include "core/campaign/columns/counters.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/column_values.h"
#include "core/campaign/roster/reorganising.h"
#include "core/rules/refusal.h"

namespace muster {
namespace {

std::optional<std::int64_t> fullFigureOf(const Node& unit, const OwnColumn& column) {
    const auto own = unit.own.find(column.id);
    const OwnNumber* figure = own != unit.own.end() ? std::get_if<OwnNumber>(&own->second) : nullptr;
    return figure != nullptr ? figure->scaled / OwnNumber::scale : column.full;
}

/// One counter of one unit, played through day by day.
class CounterCourse {
public:
    CounterCourse(const Campaign& campaign, const Node& unit, const OwnColumn& column)
        : unit_(unit), column_(column), entries_(campaign.records<Spending>().of(unit.id)),
          full_(fullFigureOf(unit, column).value_or(0)) {
        const TroopType* type = campaign.rules.findType(unit.type);
        refilled_ = campaign.uses(Feature::Calendar) && type != nullptr && column.refills.contains(type->arm);
        spent_ = spentWhenTaken(campaign, unit.id, column);
        nextRefill_ =
            std::max(campaign.firstDay(unit.id), column.refillsFrom.value_or(campaign.settings.start));
    }

    /// Takes in the entries through one day, and the evenings through another.
    Status playThrough(Date lastDay, Date lastEvening) {
        while (!entries_.empty() && entries_.front().date <= lastDay) {
            const Date day = entries_.front().date;
            refillBy(day - 1);
            const std::int64_t most = takeEntriesOf(day);
            nextRefill_ = std::max(day, column_.refillsFrom.value_or(day));
            if (most > full_) {
                return refuse(Cause::CounterOverspent, unit_.name, column_.name, day, most - full_);
            }
            // What was restored may be more than is missing, once an earlier spending has been lowered.
            if (spent_ < 0) {
                overfull_.insert(day);
                spent_ = 0;
            }
        }
        refillBy(lastEvening);
        return {};
    }

    CounterState state() const { return {std::clamp<std::int64_t>(full_ - spent_, 0, full_), full_}; }
    bool overflowedOn(Date day) const { return overfull_.contains(day); }
    const std::vector<Refill>& refills() const { return refills_; }

private:
    /// Gives the most that was missing: at the end of the day, or as it was refilled.
    std::int64_t takeEntriesOf(Date day) {
        std::int64_t beforeRefill = spent_;
        bool refills = false;
        for (; !entries_.empty() && entries_.front().date == day; entries_ = entries_.subspan(1)) {
            if (const Spending& entry = entries_.front(); entry.column == column_.id) {
                spent_ += entry.spent;
                beforeRefill += entry.madeGood;
                refills = refills || (entry.refills && day >= unit_.joins.value_or(day) &&
                                      day <= unit_.leaves.value_or(day));
            }
        }
        spent_ -= refills ? beforeRefill : 0;
        return refills ? std::max(spent_, beforeRefill) : spent_;
    }

    void refillBy(Date evening) {
        if (refilled_ && spent_ > 0 && nextRefill_ <= std::min(evening, unit_.leaves.value_or(evening))) {
            refills_.push_back({unit_.id, column_.id, nextRefill_, std::exchange(spent_, 0)});
        }
    }

    const Node& unit_;
    const OwnColumn& column_;
    std::span<const Spending> entries_;
    std::int64_t full_;
    bool refilled_ = false;
    std::int64_t spent_ = 0;
    Date nextRefill_;
    std::vector<Refill> refills_;
    std::set<Date> overfull_;
};

bool isBlank(const Spending& entry) {
    return entry.spent == 0 && !entry.refills;
}

/// `like` is the entry with the same key, or null.
Spending summed(Spending entry, const Spending* like) {
    if (like != nullptr) {
        entry.spent += like->spent;
        entry.madeGood += like->madeGood;
        entry.refills = entry.refills || like->refills;
    }
    return entry;
}

Status checkCanSpend(const Campaign& campaign, const Spending& entry) {
    const OwnColumn* column = campaign.records<OwnColumn>().find(entry.column);
    if (column == nullptr) {
        return refuse(Cause::UnknownColumn);
    }
    if (!column->isCounter()) {
        return refuse(Cause::NotACounter, column->name);
    }
    const Node& unit = campaign.roster.unitOf(entry.node);
    if (!fullFigureOf(unit, *column)) {
        return refuse(Cause::NoCounter, unit.name, column->name);
    }
    if (entry.spent < -OwnNumber::mostWhole || entry.spent > OwnNumber::mostWhole) {
        return refuse(Cause::OwnNumberOutOfRange, unit.name, column->name, OwnNumber::mostWhole);
    }
    return checkLine(entry.action);
}

/// K2: an entry that is made now may not restore more than is missing on its day.
Status checkNotOverfull(const Campaign& campaign, const Spending& entry) {
    const Node& unit = campaign.roster.at(entry.node);
    const OwnColumn& column = *campaign.records<OwnColumn>().find(entry.column);
    CounterCourse course(campaign, unit, column);
    MUSTER_TRY(course.playThrough(entry.date, entry.date));
    return course.overflowedOn(entry.date)
               ? refuse(Cause::CounterOverfull, unit.name, column.name, entry.date, course.state().full)
               : Status();
}

void makeGoodItsDay(Campaign& campaign, const Spending& refill) {
    const auto day = campaign.records<Spending>().between(refill.node, refill.date, refill.date);
    for (Spending entry : std::vector(day.begin(), day.end())) {
        if (entry.column == refill.column) {
            entry.madeGood = entry.spent;
            campaign.records<Spending>().put(std::move(entry));
        }
    }
}

Status storeSpendings(Campaign& campaign, const std::vector<Spending>& gone,
                      const std::vector<Spending>& entries) {
    return atomically(campaign, [&](Campaign& draft) -> Status {
        Ledger<Spending>& ledger = draft.records<Spending>();
        std::set<NodeId> units;
        for (const Spending& entry : gone) {
            MUSTER_TRY(checkTroops(draft, entry.node));
            ledger.erase(entry);
            units.insert(entry.node);
        }
        for (const Spending& entry : entries) {
            isBlank(entry) ? ledger.erase(entry) : ledger.put(entry);
            units.insert(entry.node);
        }
        for (const Spending& entry : entries) {
            if (entry.refills && !isRefilledOn(campaign, entry.node, entry.column, entry.date)) {
                makeGoodItsDay(draft, entry);
            }
        }
        for (const NodeId unit : units) {
            MUSTER_TRY(checkCounters(draft, unit));
        }
        for (const Spending& entry : entries) {
            const Spending* was = campaign.records<Spending>().find(entry);
            MUSTER_TRY(entry.spent < 0 && (was == nullptr || was->spent > entry.spent)
                           ? checkNotOverfull(draft, entry)
                           : Status());
        }
        return {};
    });
}

} // namespace

std::vector<const OwnColumn*> countersOf(const Campaign& campaign) {
    std::vector<const OwnColumn*> columns = ownColumnsOf(campaign);
    std::erase_if(columns, [](const OwnColumn* column) { return !column->isCounter(); });
    return columns;
}

Date counterDay(const Campaign& campaign, NodeId troops) {
    return std::max(campaign.today(), campaign.firstDay(campaign.roster.unitOf(troops).id));
}

std::int64_t spentWhenTaken(const Campaign& campaign, NodeId prize, const OwnColumn& column) {
    const Capture* capture = captureThatMade(campaign, prize);
    if (capture == nullptr || !capture->kept.contains(column.id)) {
        return 0;
    }
    CounterCourse course(campaign, campaign.roster.at(capture->node), column);
    std::ignore = course.playThrough(capture->date, capture->date - 1);
    return std::max<std::int64_t>(0, fullFigureOf(campaign.roster.at(prize), column).value_or(0) -
                                         course.state().left);
}

std::optional<CounterState> counterOf(const Campaign& campaign, NodeId troops, const OwnColumn& column,
                                      std::optional<Date> asOf) {
    const Node& unit = campaign.roster.unitOf(troops);
    if (!column.isCounter() || !fullFigureOf(unit, column)) {
        return std::nullopt;
    }
    const Date day = asOf.value_or(campaign.today());
    CounterCourse course(campaign, unit, column);
    std::ignore = course.playThrough(day, asOf ? day : day - 1);
    return course.state();
}

std::int64_t missingOn(const Campaign& campaign, NodeId unit, const OwnColumn& column, Date day) {
    CounterCourse course(campaign, campaign.roster.at(unit), column);
    std::ignore = course.playThrough(day, day - 1);
    return course.state().full - course.state().left;
}

std::int64_t figureOf(const Campaign& campaign, const Spending& entry) {
    if (!entry.refills || !checkInService(campaign, entry.node, entry.date)) {
        return entry.spent;
    }
    const OwnColumn& column = *campaign.records<OwnColumn>().find(entry.column);
    const CounterState before =
        counterOf(campaign, entry.node, column, entry.date - 1).value_or(CounterState());
    std::int64_t figure = entry.spent - (before.full - before.left);
    for (const Spending& other : campaign.records<Spending>().between(entry.node, entry.date, entry.date)) {
        figure -= other.column == entry.column ? other.madeGood : 0;
    }
    return figure;
}

bool isRefilledOn(const Campaign& campaign, NodeId unit, ColumnId column, Date day) {
    return std::ranges::any_of(
        campaign.records<Spending>().between(unit, day, day),
        [&](const Spending& entry) { return entry.refills && entry.column == column; });
}

std::optional<std::int64_t> spentOn(const Campaign& campaign, NodeId troops, ColumnId column, Date day) {
    std::optional<std::int64_t> sum;
    for (const Spending& entry :
         campaign.records<Spending>().between(campaign.roster.unitOf(troops).id, day, day)) {
        if (const std::int64_t figure = entry.column == column ? figureOf(campaign, entry) : 0; figure != 0) {
            sum = sum.value_or(0) + figure;
        }
    }
    return sum;
}

std::vector<Spending> figuresSpentBy(const Campaign& campaign, NodeId unit) {
    std::vector<Spending> entries;
    std::ranges::copy_if(campaign.records<Spending>().of(unit), std::back_inserter(entries),
                         [](const Spending& entry) { return entry.spent != 0; });
    return entries;
}

std::vector<Spending> spendingsIn(const Campaign& campaign, Date date, const std::string& action) {
    std::vector<Spending> found;
    for (const NodeId id : campaign.roster.troops()) {
        std::ranges::copy_if(campaign.records<Spending>().between(id, date, date), std::back_inserter(found),
                             [&](const Spending& entry) {
                                 return entry.action == action && entry.battle == noBattle && !entry.refills;
                             });
    }
    return found;
}

std::vector<Refill> refillsBetween(const Campaign& campaign, Date first, Date last) {
    const std::vector<const OwnColumn*> counters = countersOf(campaign);
    std::vector<Refill> refills;
    for (const NodeId id : campaign.roster.troops()) {
        for (const OwnColumn* column : counters) {
            CounterCourse course(campaign, campaign.roster.at(id), *column);
            std::ignore = course.playThrough(last, last);
            std::ranges::copy_if(course.refills(), std::back_inserter(refills),
                                 [&](const Refill& refill) { return refill.day >= first; });
        }
    }
    std::ranges::stable_sort(refills, {}, &Refill::day);
    return refills;
}

Status checkCounters(const Campaign& campaign, NodeId unit) {
    const auto entries = campaign.records<Spending>().of(unit);
    if (const Capture* capture = captureOf(campaign, unit); capture != nullptr && capture->prize) {
        MUSTER_TRY(checkCounters(campaign, *capture->prize));
    }
    if (entries.empty()) {
        return {};
    }
    if (campaign.roster.at(unit).kind != NodeKind::Unit) {
        return refuse(Cause::NotAUnit, campaign.roster.at(unit).name);
    }
    for (const Spending& entry : entries) {
        // A refill does nothing once the unit has no such counter.
        const bool isIdle = entry.spent == 0 && campaign.records<OwnColumn>().find(entry.column) != nullptr;
        MUSTER_TRY(isIdle ? Status() : checkCanSpend(campaign, entry));
    }
    for (const OwnColumn* column : countersOf(campaign)) {
        MUSTER_TRY(CounterCourse(campaign, campaign.roster.at(unit), *column)
                       .playThrough(entries.back().date, entries.back().date));
    }
    return {};
}

Status replaceSpendings(Campaign& campaign, const std::vector<Spending>& gone,
                        const std::vector<Spending>& added) {
    Ledger<Spending> sums;
    for (Spending entry : added) {
        const Spending* was = campaign.records<Spending>().find(entry);
        if (was == nullptr || *was != entry) {
            MUSTER_TRY(checkInService(campaign, entry.node, entry.date));
            MUSTER_TRY(isBlank(entry) ? Status() : checkCanSpend(campaign, entry));
        }
        entry.node = campaign.roster.unitOf(entry.node).id;
        sums.put(summed(entry, sums.find(entry)));
    }
    std::vector<Spending> entries = sums.all();
    for (Spending& entry : entries) {
        // A figure that is corrected keeps its place before or after its day's refill.
        const Spending* was = campaign.records<Spending>().find(entry);
        entry.madeGood = was == nullptr || was->madeGood == 0 ? 0
                         : was->madeGood == was->spent        ? entry.spent
                                                              : std::min(was->madeGood, entry.spent);
    }
    return storeSpendings(campaign, gone, entries);
}

Status spend(Campaign& campaign, Spending spending) {
    MUSTER_TRY(checkInService(campaign, spending.node, spending.date));
    MUSTER_TRY(checkCanSpend(campaign, spending));
    spending.node = campaign.roster.unitOf(spending.node).id;
    spending = summed(spending, campaign.records<Spending>().find(spending));
    MUSTER_TRY(checkCanSpend(campaign, spending));
    return storeSpendings(campaign, {}, {spending});
}

Status refill(Campaign& campaign, NodeId unit, ColumnId column, Date day) {
    return atomically(campaign, [&](Campaign& draft) -> Status {
        const Spending entry{
            .node = unit, .date = day, .column = column, .action = refillAction, .refills = true};
        makeGoodItsDay(draft, entry);
        return spend(draft, entry);
    });
}

} // namespace muster
