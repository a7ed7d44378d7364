#include "core/store/backups.h"

#include "core/store/schema.h"
#include "core/text/dates.h"

#include <QDir>

namespace muster {
namespace {

constexpr int serialDigits = 6;

/// Oldest first: each name begins with a serial number.
QStringList backupNames(const QDir& folder) {
    return folder.entryList({QString("[0-9]").repeated(serialDigits) + " *.muster"}, QDir::Files, QDir::Name);
}

Outcome<> copyAndVerify(const QString& from, const QString& to) {
    // VACUUM cannot run on the connection that holds the edit's transaction.
    MUSTER_TRY(Database::open(from).and_then(
        [&](const auto& source) { return source->run("VACUUM INTO ?", {to}); }));
    return Database::open(to).and_then([](const auto& copy) { return checkIntegrity(*copy); });
}

} // namespace

QString backupFolderOf(const QString& campaignPath) {
    return campaignPath + "-backups";
}

Outcome<> takeBackup(const QString& campaignPath, Date today) {
    QDir folder(backupFolderOf(campaignPath));
    if (!folder.mkpath(".")) {
        return fail(fill(Text::tr("%1: The folder for backups cannot be made, so nothing was changed."),
                         QDir::toNativeSeparators(folder.path())));
    }
    const QStringList older = backupNames(folder);
    const int serial = older.isEmpty() ? 1 : older.last().first(serialDigits).toInt() + 1;
    const QString partial = folder.filePath("unfinished");
    QFile::remove(partial);
    if (const Outcome<> copied = copyAndVerify(campaignPath, partial); !copied) {
        QFile::remove(partial);
        return at(Text::tr("The backup failed"), copied);
    }
    if (!folder.rename(
            partial, fill("%1 %2.muster", toQt(serial).rightJustified(serialDigits, '0'), isoDate(today)))) {
        return fail(Text::tr("The backup could not be given its name, so nothing was changed."));
    }
    for (qsizetype i = 0; i + mostBackups <= older.size(); ++i) {
        folder.remove(older[i]);
    }
    return {};
}

} // namespace muster
