#pragma once

#include "core/campaign/change.h"
#include "core/store/database.h"

#include <QStringList>

// How each kind of record is written as a row. The tables and the undo history both hold these rows.
namespace muster {

/// A key column cannot be NULL, so a score with no time has this.
inline constexpr int noTime = -1;

struct TableShape {
    QString name;
    QStringList columns; ///< in the order of a row, the key first
    int keyColumns = 1;
};

/// Defined for each kind in Records.
template <class Record>
struct Rows {
    static const TableShape& shape();
    static Row write(const Record& record);
    /// Empty if the row holds something that no record could.
    static std::optional<Record> read(const Row& row);
};

} // namespace muster
