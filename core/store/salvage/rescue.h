#pragma once

#include "core/campaign/change.h"
#include "core/store/digest.h"

#include <map>

namespace muster {

struct Rescued {
    Records records;
    /// By table, the rows that hold something that no record could.
    std::map<QString, std::vector<Row>> garbled;
    /// A sentence for each table or row that cannot be read.
    QStringList unread;
    /// The digest of what Muster stored.
    std::optional<Digest> seal;
    /// Whether the rows are all those that Muster stored, and as it stored them.
    bool isAsSealed = false;
    bool isOfOlderFormat = false;
    /// As replayReadableSteps gives them.
    std::vector<Change> steps;
};

/// Reads whatever SQLite can still reach in a damaged file of any format, whether or not it makes sense.
Outcome<Rescued> rescueRecords(const QString& path);

} // namespace muster
