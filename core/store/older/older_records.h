#pragma once

#include "core/campaign/campaign.h"
#include "core/store/database.h"

namespace muster {

/// For a file that has been given the tables of format 3 or later: works out, once, what formats 1 and 2 did
/// not record and only the rules can tell. Records that make no sense are left for reading or salvage to
/// find.
Outcome<> completeOlderRecords(Database& database);
/// The same, of a well-formed campaign. Doing it twice changes nothing more.
Campaign completedFromOlder(const Campaign& older);

} // namespace muster
