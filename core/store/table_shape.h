#pragma once

#include "core/store/database.h"

#include <QStringList>

#include <vector>

namespace muster {

struct TableShape {
    QString name;
    /// In the order in which a row is hashed, and kept in an undo step.
    QStringList columns;
    int keyColumns = 1;

    /// `columns` has the key first. From format 2 the others go by name, so that it does not matter in what
    /// order a struct lists them or a migration added them.
    static TableShape of(const QString& name, QStringList columns, int keyColumns, int format);

    QStringList key() const { return columns.first(keyColumns); }
    /// SELECT of every column, with no WHERE or ORDER BY.
    QString selection() const;
    QString selectionInOrder() const { return selection() + " ORDER BY " + key().join(", "); }
    /// INSERT of every column.
    QString insertion() const;
};

/// The tables that hold the campaign in a file of any format: all but the digest's and the undo history's.
Outcome<std::vector<TableShape>> shapesInFile(Database& database, int format);

} // namespace muster
