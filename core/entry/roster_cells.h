#pragma once

#include "core/entry/roster_columns.h"

// Typing in the roster's cells, one or many at a time.
namespace muster {

struct RosterCell {
    NodeId node{};
    const RosterColumn* column = nullptr;
};

struct CellEntry {
    RosterCell cell;
    QString text;
    /// The line has just been added, so what it showed before means nothing.
    bool isNewLine = false;
};

/// A failure names the column.
Outcome<> typeInCell(Campaign& campaign, const CellEntry& entry, QStringList& notices);

/// For what is pasted or filled. A cell that already shows its text is left alone, so that figures which were
/// worked out may come back with the rest. A failure names the line and the column.
Outcome<> enterInCells(Campaign& campaign, std::vector<CellEntry> entries, QStringList& notices);

/// As it goes on the clipboard.
QString plainTextOf(const Campaign& campaign, RosterCell cell);

/// For a figure that is typed, and not pasted: "-2" and "+1" become what they make of the cell's figure. Men
/// and counters are left to their columns, since their changes are records.
Outcome<QString> withSignApplied(const RosterColumn& column, const RosterLine& line, const QString& typed);

/// What Enter will do with a figure, where that is not plain from the text. Otherwise empty.
QString foreseeEntry(const RosterColumn& column, const RosterLine& line, const QString& typed);

} // namespace muster
