#pragma once

#include "core/rules/date.h"
#include "core/text/failure.h"

namespace muster {

inline constexpr int mostBackups = 30;

/// The folder beside a campaign file that holds its backups.
QString backupFolderOf(const QString& campaignPath);

/// Copies the file as last committed, verifies the copy, and drops the oldest past mostBackups.
Outcome<> takeBackup(const QString& campaignPath, Date today);

} // namespace muster
