#pragma once

#include "core/campaign/campaign.h"
#include "core/text/progress.h"

#include <QDateTime>

namespace muster {

/// So many of the latest are kept, and beside them the last of each earlier week.
inline constexpr int mostBackups = 30;

/// An ordinary campaign file, whose name says all this.
struct Backup {
    QString path;
    int number = 0;          ///< counts up in the order that they were taken
    std::optional<Date> day; ///< the campaign's open day; empty in a single game
    QString before;          ///< the edit that it was taken before
    QDateTime taken;
};

/// The folder beside a campaign file that holds its backups.
QString backupFolderOf(const QString& campaignPath);

/// Latest campaign date first. It does not need the campaign file.
std::vector<Backup> backupsOf(const QString& campaignPath);

/// In the order that they were taken, the latest first.
std::vector<Backup> backupsLatestFirst(const QString& campaignPath);
/// If the file has no folder of backups, and was renamed away from one beside it, renames that to match.
/// Never call it inside a transaction.
void takeBackupsAlong(const QString& campaignPath);
/// For a campaign that has just been made. A folder that another left under its name gets a name of its own.
void setOthersBackupsAside(const QString& campaignPath);
/// The outcome, with a word on the file's backups if the file is at fault and there are any.
Outcome<> offeringBackups(const QString& campaignPath, Outcome<> outcome);

/// Where to recover a file that will not open: under its own name if it is gone, or else a free one beside
/// it.
QString recoveryPathFor(const QString& campaignPath);

/// Makes a new campaign file from a backup. Never overwrites.
Outcome<> recoverBackup(const QString& backupPath, const QString& newPath);

/// What a backup is named for if the window took it on finding its file unusable. It lacks nothing.
QString beforeFileFailed();

/// Makes a backup of a campaign that its file no longer holds, and gives its number.
Outcome<int> backUpFromMemory(const QString& campaignPath, const Campaign& campaign, const QString& before);

/// A backup for an edit that may yet fail. Unless it is kept it is removed again, so that a run of failed
/// edits cannot push out the older backups.
class PendingBackup {
public:
    PendingBackup() = default;
    ~PendingBackup();
    PendingBackup(const PendingBackup&) = delete;
    PendingBackup& operator=(const PendingBackup&) = delete;

    /// Copies the file, which holds `campaign`, and verifies the copy. Call it with the write lock held,
    /// before anything is written.
    Outcome<> take(const QString& campaignPath, const Campaign& campaign, const QString& before,
                   Progress* progress);
    /// Keeps it, if one was taken, and drops those that are no longer wanted.
    void keep();

private:
    QString campaignPath_;
    QString path_;
};

} // namespace muster
