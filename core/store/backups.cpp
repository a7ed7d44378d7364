#include "core/store/backups.h"

#include "core/files/held_files.h"
#include "core/parsing/dates.h"
#include "core/store/campaign_file.h"
#include "core/store/database.h"
#include "core/store/file_checks.h"
#include "core/store/new_file.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace muster {
namespace {

constexpr int numberDigits = 6;
constexpr int longestEditName = 50;

/// Such as "000012 1862-01-17 before end of Kernstown.muster".
QString backupFileName(int number, const Campaign& campaign, const QString& before) {
    return formatted("%1 %2before %3.muster", toQt(number).rightJustified(numberDigits, '0'),
                     !campaign.uses(Feature::Calendar) ? QString() : isoDate(campaign.today()) + ' ',
                     fitForFileName(QString(before).replace(':', '.'), longestEditName));
}

std::optional<Backup> backupNamed(const QFileInfo& file) {
    static const QRegularExpression pattern(R"(^(\d{6,9}) (?:(-?\d{4}-\d\d-\d\d) )?before (.*)\.muster$)");
    const auto match = pattern.match(file.fileName());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto day = parseDate(match.captured(2));
    return Backup{file.absoluteFilePath(), match.captured(1).toInt(),
                  day ? std::optional(*day) : std::nullopt, match.captured(3), file.lastModified()};
}

/// The backup that comes next, in a folder that is made for it if need be.
Outcome<Backup> nextBackup(const QString& campaignPath, const Campaign& campaign, const QString& before) {
    const QDir folder(backupFolderOf(campaignPath));
    if (!QDir().mkdir(folder.path()) && !folder.exists()) {
        return fail(
            formatted(Text::tr("The folder %1 cannot be made."), QDir::toNativeSeparators(folder.path())));
    }
    const std::vector<Backup> older = backupsLatestFirst(campaignPath);
    const int number = older.empty() ? 1 : older.front().number + 1;
    return Backup{.path = folder.filePath(backupFileName(number, campaign, before)), .number = number};
}

/// What a campaign has in common with its backups, and with no other. Empty if it cannot be read.
QString identityOf(const QString& path) {
    return checkHeader(path)
        .and_then([&] { return Database::open(path); })
        .and_then([](const auto& file) { return file->value("SELECT seed || ' ' || start FROM campaign"); })
        .value_or(QVariant())
        .toString();
}

void dropSurplusBackups(const QString& campaignPath) {
    std::set<QDate> weeksKept;
    int count = 0;
    for (const Backup& backup : backupsLatestFirst(campaignPath)) {
        const QDate day = backup.taken.date();
        const bool lastOfItsWeek = weeksKept.insert(day.addDays(-day.dayOfWeek())).second;
        if (++count > mostBackups && !lastOfItsWeek) {
            removeFile(backup.path);
        }
    }
}

} // namespace

QString backupFolderOf(const QString& campaignPath) {
    return campaignPath + "-backups";
}

std::vector<Backup> backupsOf(const QString& campaignPath) {
    std::vector<Backup> backups;
    for (const QFileInfo& file : QDir(backupFolderOf(campaignPath)).entryInfoList(QDir::Files)) {
        if (auto backup = backupNamed(file)) {
            backups.push_back(std::move(*backup));
        }
    }
    std::ranges::sort(backups, std::greater(),
                      [](const Backup& backup) { return std::pair(backup.day, backup.number); });
    return backups;
}

std::vector<Backup> backupsLatestFirst(const QString& campaignPath) {
    std::vector<Backup> backups = backupsOf(campaignPath);
    std::ranges::sort(backups, std::greater(), &Backup::number);
    return backups;
}

void takeBackupsAlong(const QString& campaignPath) {
    if (QFileInfo::exists(backupFolderOf(campaignPath))) {
        return;
    }
    const QString ending = backupFolderOf({});
    QStringList leftBehind;
    for (const QFileInfo& folder : QFileInfo(campaignPath).dir().entryInfoList({'*' + ending}, QDir::Dirs)) {
        const QString former = folder.filePath().chopped(ending.size());
        const auto backups = QFileInfo::exists(former) ? std::vector<Backup>() : backupsLatestFirst(former);
        if (const QString identity = backups.empty() ? QString() : identityOf(backups.front().path);
            !identity.isEmpty() && identity == identityOf(campaignPath)) {
            leftBehind << folder.filePath();
        }
    }
    if (leftBehind.size() == 1) {
        QDir().rename(leftBehind.front(), backupFolderOf(campaignPath));
    }
}

void setOthersBackupsAside(const QString& campaignPath) {
    const QFileInfo file(campaignPath);
    for (int number = 1; !backupsOf(campaignPath).empty() && number < 100; ++number) {
        const QString former = file.dir().filePath(
            formatted(Text::tr("%1 (earlier %2).muster"), file.completeBaseName(), number));
        QDir().rename(backupFolderOf(campaignPath), backupFolderOf(former));
    }
}

Outcome<> offeringBackups(const QString& campaignPath, Outcome<> outcome) {
    if (const auto count =
            outcome || !outcome.error().fileFault ? 0 : static_cast<int>(backupsOf(campaignPath).size());
        count > 0) {
        outcome.error().message += ' ' + formatted(Text::tr("It has %1 to restore from, in “%2”."),
                                                   Text::tr("%n backup|%n backups", nullptr, count),
                                                   QFileInfo(backupFolderOf(campaignPath)).fileName());
    }
    return outcome;
}

QString recoveryPathFor(const QString& campaignPath) {
    const QFileInfo file(campaignPath);
    QString path = file.absoluteFilePath();
    for (int attempt = 1; QFileInfo::exists(path); ++attempt) {
        path = file.absoluteDir().filePath(formatted(Text::tr("%1 (recovered%2).muster"),
                                                     file.completeBaseName(),
                                                     attempt == 1 ? QString() : ' ' + toQt(attempt)));
    }
    return path;
}

Outcome<> recoverBackup(const QString& backupPath, const QString& newPath) {
    // Read first, so that a fault in the backup is laid at the backup's door.
    MUSTER_TRY(readCampaignFile(backupPath));
    return copyToNewFile(backupPath, newPath);
}

QString beforeFileFailed() {
    return Text::tr("the file failed");
}

Outcome<int> backUpFromMemory(const QString& campaignPath, const Campaign& campaign, const QString& before) {
    // No lock is held, so another window on the same file may take the number first.
    constexpr int attempts = 5;
    for (int attempt = 1;; ++attempt) {
        MUSTER_LET(backup, nextBackup(campaignPath, campaign, before));
        if (const Outcome<> written = writeNewFile(backup.path, campaign); written || attempt == attempts) {
            return written.map([number = backup.number] { return number; });
        }
    }
}

PendingBackup::~PendingBackup() {
    if (!path_.isEmpty()) {
        removeFile(path_);
    }
}

Outcome<> PendingBackup::take(const QString& campaignPath, const Campaign& campaign, const QString& before,
                              Progress* progress) {
    MUSTER_LET(backup, nextBackup(campaignPath, campaign, before));
    QDir folder(backupFolderOf(campaignPath));
    // Only the holder of the write lock writes here, so these were left by a program that was killed.
    for (const QString& name : folder.entryList({'*' + QString(unfinishedSuffix) + '*'}, QDir::Files)) {
        if (!backupNamed(QFileInfo(name))) {
            folder.remove(name);
        }
    }
    MUSTER_TRY(copyToNewFile(campaignPath, backup.path, progress));
    campaignPath_ = campaignPath;
    path_ = backup.path;
    return {};
}

void PendingBackup::keep() {
    if (!std::exchange(path_, {}).isEmpty()) {
        dropSurplusBackups(campaignPath_);
    }
}

} // namespace muster
