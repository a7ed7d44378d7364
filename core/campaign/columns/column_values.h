#pragma once

#include "core/campaign/columns/counters.h"

// K1: what the GM's own columns hold, and what they show.
namespace muster {

/// In the order in which they were added.
std::vector<const OwnColumn*> ownColumnsOf(const Campaign& campaign);

/// Whether anything can be entered for a node of this kind.
bool takesEntry(const OwnColumn& column, NodeKind kind);

/// What a cell shows: nothing, words, a number or a counter.
using OwnReading = std::variant<std::monostate, std::string, OwnNumber, CounterState>;

OwnReading asReading(const std::optional<OwnValue>& value);

/// Now, or after the evening of the day `asOf`. A side or formation shows the total of its present units. As
/// with men, a unit's number includes its detachments'; if it has none, theirs are added up.
OwnReading readingOf(const Campaign& campaign, NodeId node, const OwnColumn& column,
                     std::optional<Date> asOf = {});

/// The sum of what these nodes show now, in a column that adds up.
OwnReading totalOf(const Campaign& campaign, const std::vector<NodeId>& nodes, const OwnColumn& column);

/// Whether the column is sound in itself.
Status checkOwnColumn(const OwnColumn& column);

/// Refuses a value that does not suit its column, whether the node began with it or it is dated.
Status checkOwnValues(const Campaign& campaign, const Node& node);

} // namespace muster
