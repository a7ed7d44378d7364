#pragma once

#include "core/store/database.h"

namespace muster {

/// The file's `user_version`.
inline constexpr int fileFormat = 1;

/// Makes the tables of an empty file.
Outcome<> createSchema(Database& database);

/// Refuses a file that is not a campaign, or is of a newer format.
Outcome<> checkFormat(Database& database);

/// Reads every page, and follows every reference.
Outcome<> checkIntegrity(Database& database);

} // namespace muster
