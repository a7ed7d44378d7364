#pragma once

#include "core/exchange/importing/layout.h"

// What became of every row and every column of a table. An import is accepted only if nothing is left out of
// it.
namespace muster {

enum class RowFate {
    Unit,
    Detachment,
    Formation,
    Side,
    Officer,
    Figures, ///< scores, losses or reinforcements
    // Passed over:
    Total,
    Title,
    Remark,
    RepeatedHeadings,
    Decoration,
    NoUnit,
    NoFigures,
    NoRatings,
    Repeat,
    Skipped,
    Refused,
    Unread, ///< only in a table that is refused
    Headings,
};

RowFate fateOf(NodeKind kind);
/// As JSON has it: "unit", "no_figures".
QString fateKeyword(RowFate fate);

struct RowAccount {
    int line = 0;
    RowFate fate = RowFate::Unread;
    std::optional<NodeId> node; ///< that it became, or that its figures go to
    std::optional<Men> men;     ///< as a unit's row, or a total, gives them
    std::optional<Date> date;
    int scores = 0;
    Points points;
    Men losses = 0;
    Men reinforcements = 0;
    QString note;

    bool isPassedOver() const { return fate >= RowFate::Total && fate < RowFate::Refused; }
    void addNote(const QString& more) { note += note.isEmpty() || more.isEmpty() ? more : "; " + more; }
    /// "Unit U1 8th Ohio: added", "Passed over as a total: it agrees with its units"
    QString text(const Roster& roster) const;
};

struct ColumnAccount {
    std::optional<Field> field;
    /// "Read as Strength", "Not read: it is empty"
    QString text;
};

struct ImportAccount {
    std::vector<RowAccount> rows;       ///< one for each of the sheet's
    std::vector<ColumnAccount> columns; ///< one for each of the layout's
    std::vector<int> totalsThatDiffer;  ///< their lines

    /// The sheet must have such a line.
    RowAccount& ofLine(int line) { return *std::ranges::lower_bound(rows, line, {}, &RowAccount::line); }
    /// Compares each total with the units above or below it, and notes the result in its row.
    void reconcileTotals();
    /// "31 rows: 27 units, 3 formations, 1 total; 10,765 men, as the total row says."
    QString summary() const;
};

} // namespace muster
