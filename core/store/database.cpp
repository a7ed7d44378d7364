#include "core/store/database.h"

#include <QFileInfo>
#include <QOperatingSystemVersion>
#include <QSqlError>
#include <QSqlRecord>
#include <QUrl>
#include <QUuid>

#include <csignal>

namespace muster {
namespace {

/// SQLite's primary result codes.
enum class SqliteCode {
    Error = 1,
    Busy = 5,
    ReadOnly = 8,
    IoError = 10,
    Corrupt = 11,
    Full = 13,
    CantOpen = 14,
    NotADatabase = 26
};

/// SQLITE_IOERR_DIR_FSYNC. Some network drives cannot sync a folder, which is asked only after a commit.
constexpr int folderNotSynced = 1290;

/// SQLite's limit in bytes, less the ending of a journal's name.
constexpr qsizetype longestSqlitePath = 504;

QString sqliteUri(const QString& absolutePath) {
    const bool onWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
    const QString path = onWindows ? pathForWindows(absolutePath) : absolutePath;
    // QUrl would make a Windows share's server the URI's host, which SQLite refuses.
    return (path.startsWith('/') ? "file://" : "file:") +
           QString::fromLatin1(QUrl::toPercentEncoding(path, "/:"));
}

} // namespace

QString pathForWindows(QString path) {
    constexpr qsizetype longestPlain = 240;
    if (path.size() <= longestPlain) {
        return path;
    }
    path.replace('/', '\\');
    return path.startsWith(R"(\\)") ? R"(\\?\UNC)" + path.sliced(1) : R"(\\?\)" + path;
}

Database::Database(const QString& path, const QString& shownAs)
    : path_(QFileInfo(path).absoluteFilePath()), shownAs_(shownAs.isEmpty() ? path_ : shownAs),
      connectionName_(QUuid::createUuid().toString()),
      connection_(QSqlDatabase::addDatabase("QSQLITE", connectionName_)) {}

Database::~Database() {
    prepared_.clear();
    connection_ = QSqlDatabase();
    QSqlDatabase::removeDatabase(connectionName_);
}

Outcome<std::unique_ptr<Database>> Database::open(const QString& path, const QString& shownAs,
                                                  Schema schema) {
#ifdef SIGXFSZ
    // A write past the user's limit on file size should fail in words, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    std::unique_ptr<Database> database(new Database(path, shownAs));
    if (!database->connection_.isValid()) {
        return fail(Text::tr("Qt's SQLite driver is not installed."));
    }
    database->connection_.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=10000");
    database->connection_.setDatabaseName(sqliteUri(database->path_) + "?mode=rw");
    if (!database->connection_.open()) {
        return database->failure(database->connection_.lastError());
    }
    if (schema == Schema::MayBeDamaged) {
        MUSTER_TRY(database->run("PRAGMA writable_schema = ON"));
        return database;
    }
    // Under FULL, a power cut just after a commit can bring back the journal, which undoes it. Without
    // spilling, a long import keeps readers out only while it commits.
    for (const char* setting :
         {"foreign_keys = ON", "synchronous = EXTRA", "fullfsync = ON", "cache_spill = OFF"}) {
        MUSTER_TRY(database->run(QString("PRAGMA ") + setting));
    }
    return database;
}

Outcome<> Database::forEachRow(const QString& sql, const QVariantList& values,
                               const std::function<void(const Row&)>& visit) {
    auto found = prepared_.find(sql);
    if (found == prepared_.end()) {
        QSqlQuery fresh(connection_);
        fresh.setForwardOnly(true);
        if (!fresh.prepare(sql)) {
            return failure(fresh.lastError());
        }
        found = prepared_.emplace(sql, std::move(fresh)).first;
    }
    QSqlQuery& query = found->second;
    for (int i = 0; i < values.size(); ++i) {
        // A null QString would bind as NULL.
        const bool emptyText =
            values[i].typeId() == QMetaType::QString && !values[i].isNull() && values[i].toString().isEmpty();
        query.bindValue(i, emptyText ? QVariant(QString("")) : values[i]);
    }
    if (query.exec() && query.next()) {
        Row row(query.record().count());
        do {
            for (int column = 0; column < row.size(); ++column) {
                row[column] = query.value(column);
            }
            visit(row);
        } while (query.next());
    }
    const QSqlError error = query.lastError();
    query.finish();
    return error.isValid() && error.nativeErrorCode().toInt() != folderNotSynced ? failure(error)
                                                                                 : Outcome<>();
}

Outcome<> Database::run(const QString& sql, const QVariantList& values) {
    return forEachRow(sql, values, [](const Row&) {});
}

Outcome<QVariant> Database::value(const QString& sql, const QVariantList& values) {
    std::optional<QVariant> first;
    MUSTER_TRY(forEachRow(sql, values, [&](const Row& row) { first = first.value_or(row.front()); }));
    return first.value_or(QVariant());
}

Outcome<> Database::copyInto(const QString& path) const {
    // On a connection of its own: VACUUM cannot run on one that is in a transaction.
    return open(path_, shownAs_).and_then([&](const auto& source) {
        return source->run("VACUUM INTO ?", {sqliteUri(QFileInfo(path).absoluteFilePath())});
    });
}

Outcome<> Database::transaction(FileAccess access, const std::function<Outcome<>()>& work) {
    MUSTER_TRY(run(access == FileAccess::Write ? "BEGIN IMMEDIATE" : "BEGIN"));
    Outcome<> done = work().and_then([&] { return run("COMMIT"); });
    if (!done) {
        (void)run("ROLLBACK"); // fails only if SQLite has already rolled back
    }
    return done;
}

tl::unexpected<Failure> Database::failure(const QSqlError& error) const {
    switch (static_cast<SqliteCode>(error.nativeErrorCode().toInt() & 0xFF)) {
    case SqliteCode::Busy:
        return failure(Text::tr("Another program is holding the file. Nothing was changed; try again."));
    case SqliteCode::ReadOnly:
        return readOnlyFile(shownAs_);
    case SqliteCode::Full:
        return failure(Text::tr("The disk is full, so nothing was stored."));
    case SqliteCode::IoError:
        return failure(Text::tr("The disk is full, or could not be read or written, so nothing was stored."));
    case SqliteCode::CantOpen:
        return path_.toUtf8().size() > longestSqlitePath
                   ? failure(
                         Text::tr("The path is too long. Keep the campaign in a folder that is less deep."))
                   : unreadableFile(shownAs_);
    case SqliteCode::Error: // a table or a column is missing
    case SqliteCode::Corrupt:
    case SqliteCode::NotADatabase: // checkHeader has already told apart the files of other programs
        return damaged();
    }
    return failure(formatted(Text::tr("SQLite refused (%1), so nothing was stored."), error.databaseText()));
}

} // namespace muster
