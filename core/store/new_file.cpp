#include "core/store/new_file.h"

#include "core/files/held_files.h"
#include "core/store/campaign_file.h"
#include "core/store/file_checks.h"
#include "core/store/formats.h"
#include "core/store/tables.h"
#include "core/store/undo_history.h"

#include <QFile>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace muster {
namespace {

/// Makes a new name outlast a power cut. Some file systems cannot, and Windows has no such call.
void syncFolderOf([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    if (const int folder = ::open(QFile::encodeName(QFileInfo(path).path()).constData(), O_RDONLY);
        folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
#endif
}

Outcome<> readBackAndSync(Database& database) {
    return database.transaction(FileAccess::Write, [&]() -> Outcome<> {
        MUSTER_LET(format, formatOf(database));
        MUSTER_LET(campaign, readCampaignOfFormat(database, format));
        MUSTER_TRY(format == fileFormat ? dropDamagedSteps(database, campaign) : Outcome<>());
        // Not every SQLite syncs what VACUUM INTO wrote, but a commit syncs the whole file.
        return database.run(formatted("PRAGMA user_version = %1", format));
    });
}

/// `write` is given the path of an empty file.
Outcome<> makeWholeFile(const QString& path, const std::function<Outcome<>(const QString&)>& write) {
    const auto refusal = [&](const QFile& file) {
        return failureAt(path, QFileInfo::exists(path)
                                   ? Text::tr("That file already exists, and Muster never overwrites one.")
                                   : formatted(Text::tr("The file cannot be made: %1."), file.errorString()));
    };
    if (QFileInfo(path).fileName().isEmpty()) {
        return failureAt(path, Text::tr("The new file needs a name."));
    }
    const QString target = QFileInfo(path).absoluteFilePath();
    const QString partial =
        formatted("%1.%2", target, QRandomGenerator::system()->generate()) + unfinishedSuffix;
    QFile file(partial);
    if (QFileInfo::exists(target) || !file.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        return refusal(file);
    }
    file.close();
    const auto tidy = qScopeGuard([&] {
        removeFile(partial);
        removeFile(partial + "-journal");
    });
    MUSTER_TRY(write(partial));
    MUSTER_TRY(
        Database::open(partial, path).and_then([](const auto& made) { return readBackAndSync(*made); }));
    if (!QFileInfo::exists(target)) {
        // SQLite would play the journal of an earlier file of this name into the new one.
        removeFile(target + "-journal");
    }
    retryWhileHeld([&] { return file.rename(target) || QFileInfo::exists(target); });
    if (file.fileName() != target) {
        return refusal(file);
    }
    syncFolderOf(target);
    return {};
}

} // namespace

Outcome<> writeNewFile(const QString& path, const Campaign& campaign) {
    return makeWholeFile(path, [&](const QString& partial) {
        return Database::open(partial, path).and_then([&](const std::unique_ptr<Database>& database) {
            return database->transaction(FileAccess::Write, [&] {
                return createTables(*database).and_then([&] { return writeCampaign(*database, campaign); });
            });
        });
    });
}

Outcome<> copyToNewFile(const QString& source, const QString& path, Progress* progress) {
    // Reading the copy back takes about as long as making it.
    return makeWholeFile(path, [&](const QString& partial) {
        // The copy is opened first, since only then is a path that is too long named as the cause.
        return Database::open(partial, path)
            .and_then([&](const auto&) { return Database::open(source, path); })
            .and_then([&](const auto& database) { return database->copyInto(partial); })
            .and_then([&] { return Progress::step(progress, 1, 2); });
    });
}

} // namespace muster
