#include "core/campaign/columns/column_entries.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/column_values.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/roster/transfers.h"
#include "core/rules/refusal.h"

#include <algorithm>

namespace muster {
namespace {

std::optional<OwnValue> sumOf(const std::optional<OwnValue>& one, const std::optional<OwnValue>& other) {
    const auto scaled = [](const std::optional<OwnValue>& value) {
        const OwnNumber* number = value ? std::get_if<OwnNumber>(&*value) : nullptr;
        return number != nullptr ? number->scaled : 0;
    };
    return one || other ? std::optional<OwnValue>(OwnNumber{scaled(one) + scaled(other)}) : std::nullopt;
}

/// A unit with no figure of its own has those of its detachments.
std::optional<OwnValue> orDetachments(const Campaign& campaign, NodeId unit, const OwnColumn& column,
                                      Date day, std::optional<OwnValue> value) {
    if (!value && column.addsUp() && campaign.roster.at(unit).isTroops()) {
        for (const NodeId id : campaign.roster.children(unit)) {
            if (campaign.firstDay(id) <= day && day < campaign.roster.at(id).leaves.value_or(day + 1)) {
                value = sumOf(value, entryOn(campaign, id, column, day));
            }
        }
    }
    return value;
}

std::optional<OwnValue> figureBroughtBy(const Campaign& campaign, const Merger& merger,
                                        const OwnColumn& column) {
    return merger.turn && column.addsUp() && !column.isCounter()
               ? orDetachments(campaign, merger.absorbed, column, merger.date,
                               entryOn(campaign, merger.absorbed, column, merger.date))
               : std::nullopt;
}

/// Its dated entries, and one for each figure that a merger brings it.
std::vector<FieldChange> entriesWithMergers(const Campaign& campaign, NodeId id, const OwnColumn& column) {
    std::vector<FieldChange> entries = datedEntriesOf(campaign, id, column.id);
    for (const Merger& merger : campaign.records<Merger>().of(id)) {
        if (const auto figure = figureBroughtBy(campaign, merger, column)) {
            entries.push_back({id, merger.date, ColumnEntry{column.id, figure, true}, *merger.turn});
        }
    }
    std::ranges::stable_sort(entries, Ledger<FieldChange>::precedes);
    return entries;
}

/// R3: the capture from which a prize has its first value, unless the GM gave it one.
const Capture* captureBringing(const Campaign& campaign, NodeId prize, const OwnColumn& column) {
    const Capture* capture =
        campaign.roster.at(prize).own.contains(column.id) ? nullptr : captureThatMade(campaign, prize);
    return capture != nullptr && !column.isCounter() && capture->kept.contains(column.id) ? capture : nullptr;
}

void eraseEntriesOn(Campaign& campaign, NodeId id, ColumnId column, Date day) {
    for (const FieldChange& change : datedEntriesOf(campaign, id, column)) {
        if (change.date == day) {
            campaign.records<FieldChange>().erase(change);
        }
    }
}

} // namespace

std::optional<OwnValue> entryOn(const Campaign& campaign, NodeId id, const OwnColumn& column, Date day) {
    const std::vector<ValueFrom> values = valuesOverTime(campaign, id, column);
    return std::prev(std::ranges::upper_bound(values, std::max(day, fromTheStart), {}, &ValueFrom::day))
        ->value;
}

OwnValues entriesOn(const Campaign& campaign, NodeId id, Date day) {
    OwnValues values;
    campaign.records<OwnColumn>().forEach([&](const OwnColumn& column) {
        if (auto value = entryOn(campaign, id, column, day)) {
            values.emplace(column.id, std::move(*value));
        }
    });
    return values;
}

std::vector<FieldChange> datedEntriesOf(const Campaign& campaign, NodeId id, ColumnId column) {
    std::vector<FieldChange> entries;
    std::ranges::copy_if(campaign.records<FieldChange>().of(id), std::back_inserter(entries),
                         [&](const FieldChange& change) {
                             return change.as<ColumnEntry>() != nullptr && change.ownColumn() == column;
                         });
    return entries;
}

std::vector<ValueFrom> valuesOverTime(const Campaign& campaign, NodeId id, const OwnColumn& column) {
    const Capture* capture = captureBringing(campaign, id, column);
    std::optional<OwnValue> value = capture != nullptr
                                        ? entryOn(campaign, capture->node, column, capture->date)
                                        : valueIn(campaign.roster.at(id).own, column.id);
    if (capture != nullptr && !column.isCounter()) {
        value = orDetachments(campaign, capture->node, column, capture->date, value);
    }
    std::vector<ValueFrom> values{{fromTheStart, value}};
    for (const FieldChange& change : entriesWithMergers(campaign, id, column)) {
        const ColumnEntry& entry = *change.as<ColumnEntry>();
        value = entry.adds ? sumOf(orDetachments(campaign, id, column, change.date, value), entry.value)
                           : entry.value;
        if (values.size() > 1 && values.back().day == change.date) {
            values.pop_back();
        }
        if (value != values.back().value) {
            values.push_back({change.date, value});
        }
    }
    return values;
}

void writeOutFiguresOf(Campaign& campaign, const Campaign& whole, const Merger& merger) {
    for (const OwnColumn* column : ownColumnsOf(whole)) {
        if (const auto figure = figureBroughtBy(whole, merger, *column)) {
            campaign.records<FieldChange>().put(
                {merger.node, merger.date, ColumnEntry{column->id, figure, true}, *merger.turn});
        }
    }
}

int nextEntryTurn(const Campaign& campaign, NodeId id, Date day) {
    int last = 0;
    for (const FieldChange& change : campaign.records<FieldChange>().between(id, day, day)) {
        last = std::max(last, change.as<ColumnEntry>() != nullptr ? change.turn : 0);
    }
    for (const Merger& merger : campaign.records<Merger>().between(id, day, day)) {
        last = std::max(last, merger.turn.value_or(0));
    }
    return last + 1;
}

void putEntry(Campaign& campaign, NodeId id, Date day, const ColumnEntry& entry) {
    // Entering the day's last value again is no edit.
    const OwnColumn* column = campaign.records<OwnColumn>().find(entry.column);
    if (column != nullptr && !entry.adds) {
        const std::vector<FieldChange> entries = entriesWithMergers(campaign, id, *column);
        const auto last = std::ranges::find(entries.rbegin(), entries.rend(), day, &FieldChange::date);
        if (last != entries.rend() && *last->as<ColumnEntry>() == entry) {
            return;
        }
        eraseEntriesOn(campaign, id, entry.column, day);
    }
    campaign.records<FieldChange>().put({id, day, entry, nextEntryTurn(campaign, id, day)});
}

Status enterFrom(Campaign& campaign, NodeId id, Date day, const ColumnEntry& entry) {
    MUSTER_TRY(checkUses(campaign, Feature::Calendar));
    MUSTER_TRY(checkCanChangeOn(campaign, id, day));
    return atomically(campaign, [&](Campaign& draft) {
        putEntry(draft, id, day, entry);
        return checkOwnValues(draft, draft.roster.at(id));
    });
}

Status correctEntry(Campaign& campaign, NodeId id, ColumnEntry entry) {
    const OwnColumn* column = campaign.records<OwnColumn>().find(entry.column);
    if (column == nullptr || campaign.roster.find(id) == nullptr) {
        return refuse(column == nullptr ? Cause::UnknownColumn : Cause::UnknownNode);
    }
    const Date today = campaign.today();
    const std::optional<OwnValue> now = entryOn(campaign, id, *column, today);
    if (std::exchange(entry.adds, false)) {
        entry.value = sumOf(orDetachments(campaign, id, *column, today, now), entry.value);
    }
    if (entry.value == now) {
        return {};
    }
    const Capture* capture = entry.value ? nullptr : captureThatMade(campaign, id);
    std::optional<Date> since =
        capture != nullptr && !column->isCounter() ? std::optional(capture->date) : std::nullopt;
    for (const FieldChange& change : entriesWithMergers(campaign, id, *column)) {
        since = change.date <= today ? change.date : since;
    }
    if (since) {
        return enterFrom(campaign, id, *since, entry);
    }
    return alterNode(campaign, id, [&](Node& node) {
        node.own.erase(entry.column);
        if (entry.value) {
            node.own.emplace(entry.column, *entry.value);
        }
    });
}

Status correctInsteadOfEntry(Campaign& campaign, NodeId id, const OwnColumn& column) {
    const ColumnEntry entry{column.id, entryOn(campaign, id, column, campaign.today())};
    return atomically(campaign, [&](Campaign& draft) {
        eraseEntriesOn(draft, id, column.id, draft.today());
        return correctEntry(draft, id, entry);
    });
}

} // namespace muster
