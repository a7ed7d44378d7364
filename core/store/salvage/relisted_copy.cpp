#include "core/store/salvage/relisted_copy.h"

#include "core/files/held_files.h"
#include "core/store/file_checks.h"
#include "core/store/formats.h"

#include <QFile>
#include <QtEndian>

namespace muster {
namespace {

struct TableList {
    QVariantMap firstPages;
    bool isWhole = false;
};

TableList tablesIn(Database& database) {
    TableList list;
    const auto add = [&](const Row& row) {
        // A table's name is there twice, and either may be damaged.
        list.firstPages.insert(row[0].toString(), list.firstPages.value(row[0].toString(), row[2]));
        list.firstPages.insert(row[1].toString(), list.firstPages.value(row[1].toString(), row[2]));
    };
    constexpr auto tables = "SELECT name, tbl_name, rootpage FROM sqlite_schema WHERE type != 'index' ";
    list.isWhole = database.forEachRow(tables, {}, add).has_value();
    return list;
}

Outcome<QByteArray> bytesOfFile(const QString& path) {
    QFile file(path);
    return openToRead(file) ? Outcome<QByteArray>(file.readAll()) : unreadableFile(path);
}

Outcome<std::unique_ptr<Database>> blankOfFormat(const QTemporaryDir& folder, int format) {
    const QString path = folder.filePath(toQt(format));
    QFile::remove(path);
    MUSTER_TRY(writeWholeFile(path, QByteArray()));
    MUSTER_LET(database, Database::open(path));
    for (const char* statement : {"PRAGMA foreign_keys = OFF", "PRAGMA synchronous = OFF", "BEGIN"}) {
        MUSTER_TRY(database->run(statement));
    }
    MUSTER_TRY(createTables(*database, format));
    return std::move(database);
}

/// The file's own word on its format gives way if its tables are plainly those of another.
Outcome<RelistedCopy> blankLike(const TableList& list, int claimed, const QTemporaryDir& folder) {
    const QStringList names = list.firstPages.keys();
    const auto isListed = [&](const QString& name) { return names.contains(name); };
    for (int format = fileFormat; format >= 1 && list.isWhole; --format) {
        MUSTER_LET(blank, blankOfFormat(folder, format));
        if (std::ranges::all_of(tablesIn(*blank).firstPages.keys(), isListed) &&
            (format == claimed || tablesIn(*blank).firstPages.size() == names.size())) {
            return RelistedCopy{.blank = std::move(blank), .format = format};
        }
    }
    MUSTER_LET(blank, blankOfFormat(folder, claimed));
    return RelistedCopy{.blank = std::move(blank), .format = claimed};
}

Outcome<std::unique_ptr<Database>> openWithNewHeader(QByteArray bytes, const QString& copy,
                                                     const QString& shownAs) {
    // Room for what was cut off, so that a new page is not mistaken for it.
    constexpr qsizetype page = 4096;
    bytes.append(80 * page - bytes.size() % page, '\0');
    // SQLite's usual header, with no count of pages, so that it goes by the size, and with no free ones.
    QByteArray header = "SQLite format 3" + QByteArray::fromHex("00 1000 01 01 00 40 20 20");
    header = header.leftJustified(sqliteHeaderSize, '\0').replace(60, 4, bytes.sliced(60, 4)); // user_version
    qToBigEndian<qint32>(4, header.data() + 44); // the format of the schema
    qToBigEndian<qint32>(1, header.data() + 56); // UTF-8
    qToBigEndian<qint32>(applicationId, header.data() + 68);
    MUSTER_TRY(writeWholeFile(copy, bytes.replace(0, sqliteHeaderSize, header)));
    return Database::open(copy, shownAs, Database::Schema::MayBeDamaged);
}

} // namespace

Outcome<RelistedCopy> relistedCopyOf(const QString& path, const QTemporaryDir& folder) {
    // A journal holds the pages that an unfinished edit had overwritten.
    retryWhileHeld([&, journal = QString(path + "-journal")] {
        return !QFile::exists(journal) || QFile::copy(journal, folder.filePath("listed-journal"));
    });
    MUSTER_LET(original, bytesOfFile(path));
    MUSTER_LET(listed, openWithNewHeader(original, folder.filePath("listed"), path));
    const TableList list = tablesIn(*listed);
    const Outcome<int> claimed = formatOf(*listed);
    // A newer Muster's file is not damaged, and this one would drop all that it does not know of.
    if (!claimed && claimed.error().fileFault == FileFault::OutOfReach && checkHeader(path)) {
        return tl::unexpected(claimed.error());
    }
    MUSTER_LET(copy, blankLike(list, claimed.value_or(fileFormat), folder));

    MUSTER_LET(bytes, bytesOfFile(listed->path()));
    const QByteArray emptyList = QByteArray::fromHex("0d 0000 0000 1000 00");
    bytes.replace(sqliteHeaderSize, emptyList.size(), emptyList);
    MUSTER_LET(damaged, openWithNewHeader(bytes, folder.filePath("relisted"), path));
    Outcome<> written = damaged->run("PRAGMA synchronous = OFF");
    MUSTER_TRY(copy.blank->forEachRow(
        "SELECT name, rootpage, sql FROM sqlite_schema WHERE type = 'table'", {}, [&](const Row& row) {
            // A campaign that began in this format has its tables on the pages that a new file has.
            const QVariant page =
                list.firstPages.value(row[0].toString(), list.isWhole ? QVariant() : row[1]);
            if (written && !page.isNull()) {
                written = damaged->run("INSERT INTO sqlite_schema VALUES ('table', ?, ?, ?, ?)",
                                       {row[0], row[0], page, row[2]});
            }
        }));
    MUSTER_TRY(written);
    MUSTER_LET(reopened, Database::open(damaged->path(), path, Database::Schema::MayBeDamaged));
    copy.damaged = std::move(reopened);
    return std::move(copy);
}

} // namespace muster
