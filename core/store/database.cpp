#include "core/store/database.h"

#include <QDir>
#include <QFileInfo>
#include <QSqlError>
#include <QUrl>
#include <QUuid>

namespace muster {
namespace {

/// SQLite's primary result codes.
enum class SqliteCode {
    Busy = 5,
    ReadOnly = 8,
    IoError = 10,
    Corrupt = 11,
    Full = 13,
    CantOpen = 14,
    NotADatabase = 26
};

} // namespace

Database::Database(QString path)
    : path_(std::move(path)), connectionName_(QUuid::createUuid().toString()),
      connection_(QSqlDatabase::addDatabase("QSQLITE", connectionName_)) {}

Database::~Database() {
    prepared_.clear();
    connection_ = QSqlDatabase();
    QSqlDatabase::removeDatabase(connectionName_);
}

Outcome<std::unique_ptr<Database>> Database::open(const QString& path) {
    const QFileInfo file(path);
    std::unique_ptr<Database> database(new Database(file.absoluteFilePath()));
    if (!file.isFile()) {
        return database->failure(file.isDir() ? Text::tr("This is a folder, not a campaign file.")
                                              : Text::tr("There is no such file."));
    }
    if (!database->connection_.isValid()) {
        return fail(Text::tr("Qt's SQLite driver is not installed."));
    }
    database->connection_.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=10000");
    database->connection_.setDatabaseName(QUrl::fromLocalFile(database->path_).toString(QUrl::FullyEncoded) +
                                          "?mode=rw");
    if (!database->connection_.open()) {
        return database->failure(database->connection_.lastError());
    }
    MUSTER_TRY(database->run("PRAGMA foreign_keys = ON"));
    MUSTER_TRY(database->run("PRAGMA synchronous = FULL"));
    return database;
}

Outcome<> Database::forEachRow(const QString& sql, const QVariantList& values,
                               const std::function<void(const QSqlQuery&)>& visit) {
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
        const bool emptyText = values[i].typeId() == QMetaType::QString && values[i].toString().isEmpty();
        query.bindValue(i, emptyText ? QVariant(QString("")) : values[i]);
    }
    if (query.exec()) {
        while (query.next()) {
            visit(query);
        }
    }
    const QSqlError error = query.lastError();
    query.finish();
    return error.isValid() ? failure(error) : Outcome<>();
}

Outcome<> Database::run(const QString& sql, const QVariantList& values) {
    return forEachRow(sql, values, [](const QSqlQuery&) {});
}

Outcome<QVariant> Database::value(const QString& sql, const QVariantList& values) {
    std::optional<QVariant> first;
    MUSTER_TRY(forEachRow(sql, values, [&](const QSqlQuery& row) { first = first.value_or(row.value(0)); }));
    return first.value_or(QVariant());
}

Outcome<> Database::transaction(Access access, const std::function<Outcome<>()>& work) {
    MUSTER_TRY(run(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN"));
    Outcome<> done = work().and_then([&] { return run("COMMIT"); });
    if (!done) {
        (void)run("ROLLBACK"); // fails only if SQLite has already rolled back
    }
    return done;
}

tl::unexpected<Failure> Database::failure(const QString& cause) const {
    return tl::unexpected(Failure(cause).at(QDir::toNativeSeparators(path_)));
}

tl::unexpected<Failure> Database::damaged() const {
    return failure(Text::tr("The file is damaged or cut short. It has been left as it is."));
}

tl::unexpected<Failure> Database::failure(const QSqlError& error) const {
    switch (static_cast<SqliteCode>(error.nativeErrorCode().toInt() & 0xFF)) {
    case SqliteCode::Busy:
        return failure(Text::tr("Another program is holding the file. Nothing was changed; try again."));
    case SqliteCode::ReadOnly:
        return failure(Text::tr("The file or its folder is read-only, so nothing was stored."));
    case SqliteCode::Full:
        return failure(Text::tr("The disk is full, so nothing was stored."));
    case SqliteCode::IoError:
        return failure(Text::tr("The disk could not be read or written, so nothing was stored."));
    case SqliteCode::CantOpen:
        return failure(Text::tr("The file cannot be opened. Check its permissions, and its folder's."));
    case SqliteCode::Corrupt:
        return damaged();
    case SqliteCode::NotADatabase:
        return failure(Text::tr("This is not a Muster campaign file."));
    }
    return failure(error.text());
}

} // namespace muster
