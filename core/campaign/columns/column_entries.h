#pragma once

#include "core/campaign/campaign.h"

namespace muster {

// K1: what is entered in the GM's own columns, from day to day. A node holds what it began with, as it does
// its men, and any day's value is worked out from that, its dated entries, and the units that it takes in.

/// At the end of the day. For a counter it is the unit's own full figure, which has no date.
std::optional<OwnValue> entryOn(const Campaign& campaign, NodeId id, const OwnColumn& column, Date day);

/// The same in every column.
OwnValues entriesOn(const Campaign& campaign, NodeId id, Date day);

/// The node's dated entries in one column, in order.
std::vector<FieldChange> datedEntriesOf(const Campaign& campaign, NodeId id, ColumnId column);

struct ValueFrom {
    Date day;
    std::optional<OwnValue> value;
};

/// The value fromTheStart, and then on each day that changes it.
std::vector<ValueFrom> valuesOverTime(const Campaign& campaign, NodeId id, const OwnColumn& column);

/// R2: for a campaign without the merger, enters the figures that it brings in `whole`.
void writeOutFiguresOf(Campaign& campaign, const Campaign& whole, const Merger& merger);

/// The turn that follows the node's entries and mergers of that day.
int nextEntryTurn(const Campaign& campaign, NodeId id, Date day);

/// With no check. One that does not add takes the place of the day's earlier entries in its column.
void putEntry(Campaign& campaign, NodeId id, Date day, const ColumnEntry& entry);

/// The entry holds from that day until the next.
Status enterFrom(Campaign& campaign, NodeId id, Date day, const ColumnEntry& entry);

/// "It was always so": gives today's value to every day since the last dated change.
Status correctEntry(Campaign& campaign, NodeId id, ColumnEntry entry);

/// Takes back today's entries in the column, and corrects what was there before to the same value.
Status correctInsteadOfEntry(Campaign& campaign, NodeId id, const OwnColumn& column);

} // namespace muster
