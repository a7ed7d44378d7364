#pragma once

#include "core/campaign/change.h"
#include "core/store/database.h"
#include "core/text/progress.h"

// The campaign's tables. Call these inside a transaction.
namespace muster {

/// All of it, or a failure: never a part.
Outcome<Campaign> readCampaign(Database& database);

/// Fills the tables of a new file.
Outcome<> writeCampaign(Database& database, const Campaign& campaign);

Outcome<> writeChange(Database& database, const Change& change, Progress* progress = nullptr);

} // namespace muster
