#pragma once

#include "core/store/database.h"

#include <QTemporaryDir>

namespace muster {

struct RelistedCopy {
    std::unique_ptr<Database> damaged;
    /// A new file of the same format, with no rows.
    std::unique_ptr<Database> blank;
    int format = 0;
};

/// Copies a damaged file into the folder, with the header and the list of tables of a new one. Of its own
/// list, only the page on which each table begins is used.
Outcome<RelistedCopy> relistedCopyOf(const QString& path, const QTemporaryDir& folder);

} // namespace muster
