#include "core/store/file_checks.h"

#include "core/files/held_files.h"
#include "core/store/formats.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

namespace muster {
namespace {

constexpr qsizetype commitCountOffset = 24;
constexpr qsizetype applicationIdOffset = 68;

} // namespace

Outcome<> checkHeader(const QString& path) {
    if (const QFileInfo info(path); !info.isFile()) {
        return faultyFile(path, FileFault::OutOfReach,
                          info.isDir() ? Text::tr("This is a folder, not a campaign file.")
                                       : Text::tr("There is no such file."));
    }
    QFile file(path);
    if (!openToRead(file)) {
        return unreadableFile(path);
    }
    const QByteArray header = file.read(sqliteHeaderSize);
    if (header.isEmpty()) {
        return faultyFile(path, FileFault::OutOfReach,
                          Text::tr("The file is empty: it is cut short, or not a Muster campaign file."));
    }
    if (header.size() < sqliteHeaderSize) {
        return isDatabase(header) ? damagedFile(path) : foreignFile(path);
    }
    const bool ours = qFromBigEndian<qint32>(header.constData() + applicationIdOffset) == applicationId;
    return ours ? Outcome<>() : foreignFile(path);
}

FileStamp stampOf(const QString& path) {
    const QFileInfo info(path);
    FileStamp stamp{.size = info.size(),
                    .written = info.lastModified().toMSecsSinceEpoch(),
                    .replaced = info.metadataChangeTime().toMSecsSinceEpoch()};
    if (QFile file(path); stamp.size >= sqliteHeaderSize && openToRead(file)) {
        const QByteArray header = file.read(sqliteHeaderSize).leftJustified(sqliteHeaderSize, '\0');
        stamp.commits = qFromBigEndian<quint32>(header.constData() + commitCountOffset);
    }
    return stamp;
}

Outcome<int> formatOf(Database& database) {
    const auto pragma = [&](const QString& name) {
        return database.value("PRAGMA " + name).map([](const QVariant& value) { return value.toLongLong(); });
    };
    MUSTER_LET(application, pragma("application_id"));
    if (application != applicationId) {
        return database.foreign();
    }
    MUSTER_LET(format, pragma("user_version"));
    if (format > fileFormat) {
        return faultyFile(
            database.shownAs(), FileFault::OutOfReach,
            formatted(
                Text::tr(
                    "This campaign is in format %1, from a newer Muster. This one reads up to format %2."),
                format, fileFormat));
    }
    // SQLite misses whole pages, but fills out a part of one with zeros.
    MUSTER_LET(pageSize, pragma("page_size"));
    if (format < 1 || QFileInfo(database.path()).size() % pageSize != 0) {
        return database.damaged();
    }
    return static_cast<int>(format);
}

Outcome<> checkOtherPages(Database& database) {
    for (const char* table : {"sqlite_schema", "node", "step"}) {
        MUSTER_LET(verdict, database.value(formatted("PRAGMA integrity_check(%1)", QString(table))));
        if (verdict.toString() != "ok") {
            return database.damaged();
        }
    }
    return {};
}

Outcome<> checkIntegrity(Database& database) {
    MUSTER_LET(pages, database.value("PRAGMA integrity_check(1)"));
    MUSTER_LET(orphan, database.value("PRAGMA foreign_key_check"));
    return pages.toString() == "ok" && orphan.isNull() ? Outcome<>() : database.damaged();
}

} // namespace muster
