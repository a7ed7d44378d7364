#pragma once

#include "core/text/failure.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <map>
#include <memory>

namespace muster {

/// A connection to one SQLite file, on which every error is reported in words that name the file.
class Database {
public:
    /// The file must exist: Qt would otherwise make an empty one.
    static Outcome<std::unique_ptr<Database>> open(const QString& path);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    const QString& path() const { return path_; }

    Outcome<> run(const QString& sql, const QVariantList& values = {});
    /// Calls `visit` on each row. A damaged page is an error, not an early end.
    Outcome<> forEachRow(const QString& sql, const QVariantList& values,
                         const std::function<void(const QSqlQuery&)>& visit);
    /// The first column of the first row; null if there is none.
    Outcome<QVariant> value(const QString& sql, const QVariantList& values = {});

    enum class Access { Read, Write };
    /// Commits if `work` succeeds, and rolls back if it or the commit fails.
    Outcome<> transaction(Access access, const std::function<Outcome<>()>& work);

    /// A failure about this file.
    tl::unexpected<Failure> failure(const QString& cause) const;
    tl::unexpected<Failure> damaged() const;

private:
    explicit Database(QString path);
    tl::unexpected<Failure> failure(const QSqlError& error) const;

    QString path_;
    QString connectionName_;
    QSqlDatabase connection_;
    std::map<QString, QSqlQuery> prepared_;
};

} // namespace muster
