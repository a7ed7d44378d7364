#pragma once

#include "core/store/database.h"

// The tables of each format of the campaign file. Call these inside a transaction.
namespace muster {

inline constexpr int applicationId = 0x4D535452; // "MSTR"
/// The present format. A file's own is its `user_version`.
inline constexpr int fileFormat = 3;

/// Makes the tables of an empty file by the steps that convert an old one, so that the two cannot differ.
Outcome<> createTables(Database& database, int format = fileFormat);

/// Brings an older file to the present format, and forgets its undo history, whose rows are of the old
/// shape. A digest that did not agree with the old rows does not agree with the new ones.
Outcome<> convertTables(Database& database, int from);

} // namespace muster
