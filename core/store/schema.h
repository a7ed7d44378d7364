#pragma once

#include "core/store/database.h"

namespace muster {

inline constexpr int applicationId = 0x4D535452; // "MSTR"
/// The file's `user_version`.
inline constexpr int fileFormat = 1;

/// Makes the tables of an empty file.
Outcome<> createSchema(Database& database);

} // namespace muster
