#pragma once

#include "core/campaign/campaign.h"
#include "core/store/migrations.h"

namespace muster {

/// Opens the file, runs `work` in one transaction on tables of the present format, and closes it.
///
/// A file of an older format is backed up and migrated before it is written. To be read, it is migrated
/// in a temporary copy, so that looking at it does not change it.
Outcome<> withCampaignFile(const QString& path, FileAccess access,
                           const std::function<Outcome<>(Database&)>& work,
                           const std::vector<Migration>& migrations = knownMigrations());

Outcome<Campaign> readCampaignFile(const QString& path);

/// A write needs the folder too, for its journal.
bool isReadOnlyFile(const QString& path);

} // namespace muster
