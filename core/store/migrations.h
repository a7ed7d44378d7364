#pragma once

#include "core/store/database.h"

#include <vector>

namespace muster {

/// What turns a file of one format into the next.
struct Migration {
    int from = 0;
    QStringList statements;
};

/// One for each format before the present one, oldest first.
const std::vector<Migration>& knownMigrations();

/// Brings an older file to the present format in one transaction, and forgets its undo history, whose rows
/// are of the old shape. `beforeWriting` runs with the file locked, if there is anything to do.
Outcome<> migrate(Database& database, const std::vector<Migration>& migrations,
                  const std::function<Outcome<>()>& beforeWriting);

} // namespace muster
