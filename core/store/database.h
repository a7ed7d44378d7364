#pragma once

#include "core/store/file_failures.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <map>
#include <memory>

namespace muster {

using Row = QVariantList;

enum class FileAccess { Read, Write };

/// The spelling of an absolute path that frees it from Windows' limit of 259 characters, if it is near that.
/// Qt does this for its own files, and SQLite does not.
QString pathForWindows(QString path);

/// A connection to one SQLite file, on which every error is reported in words that name the file.
class Database {
public:
    /// A damaged list of tables is read as far as it goes, and may be written. That is only for a copy.
    enum class Schema { MustBeSound, MayBeDamaged };

    /// The file must exist. If it stands in for another, failures name that one, `shownAs`.
    static Outcome<std::unique_ptr<Database>> open(const QString& path, const QString& shownAs = {},
                                                   Schema schema = Schema::MustBeSound);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    const QString& path() const { return path_; }
    const QString& shownAs() const { return shownAs_; }

    Outcome<> run(const QString& sql, const QVariantList& values = {});
    /// Calls `visit` on each row. A damaged page is an error, not an early end.
    Outcome<> forEachRow(const QString& sql, const QVariantList& values,
                         const std::function<void(const Row&)>& visit);
    /// The first column of the first row; null if there is none.
    Outcome<QVariant> value(const QString& sql, const QVariantList& values = {});

    /// Copies the file, as it was last committed, into an empty or absent one.
    Outcome<> copyInto(const QString& path) const;

    /// Commits if `work` succeeds, and rolls back if it or the commit fails.
    Outcome<> transaction(FileAccess access, const std::function<Outcome<>()>& work);

    tl::unexpected<Failure> failure(const QString& cause) const { return failureAt(shownAs_, cause); }
    tl::unexpected<Failure> damaged() const { return damagedFile(shownAs_); }
    tl::unexpected<Failure> foreign() const { return foreignFile(shownAs_); }

private:
    Database(const QString& path, const QString& shownAs);
    tl::unexpected<Failure> failure(const QSqlError& error) const;

    QString path_;
    QString shownAs_;
    QString connectionName_;
    QSqlDatabase connection_;
    std::map<QString, QSqlQuery> prepared_;
};

} // namespace muster
