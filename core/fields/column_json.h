#pragma once

#include "core/campaign/columns/column_values.h"
#include "core/text/failure.h"

#include <QJsonObject>

// The GM's own columns as JSON, for the command line and for an exported roster.
namespace muster {

QJsonObject columnJson(const OwnColumn& column);
/// The reverse. The column has no id, and is not yet checked.
Outcome<OwnColumn> columnFromJson(const QJsonObject& json);

/// What each column shows for a node, by name: words, a number, what is left of a counter, or null.
QJsonObject readingsJson(const Campaign& campaign, NodeId node, std::optional<Date> asOf);

} // namespace muster
