#pragma once

#include "core/campaign/scores/score_edits.h"
#include "core/text/failure.h"

#include <QStringList>

#include <functional>

// The cells of the daily grid.
namespace muster {

/// What the grid's cells hold.
struct DayFigure {
    enum Kind { Scores, Losses, Spent };

    /// Implicit, since the first two need nothing more.
    DayFigure(Kind what, ColumnId ofCounter = {}) : kind(what), counter(ofCounter) {}
    bool operator==(const DayFigure&) const = default;

    Kind kind;
    ColumnId counter;
};

struct DayCell {
    NodeId troops{};
    Date day;
    auto operator<=>(const DayCell&) const = default;
};

/// Blank text clears the cell.
struct DayEntry {
    DayCell cell;
    QString text;
};

/// As it could be typed back: "1.5"; or among the losses "40", "+20" for men who joined, and "40 +20" for
/// both.
QString dayCellText(const Campaign& campaign, DayFigure figure, DayCell cell);

/// The same for losses, with their total in place of their kinds: "10k 30w" is shown as "40".
QString shownLossesText(const Campaign& campaign, DayCell cell);

/// "4th Virginia, 17 Jan"
QString placeOfCell(const Campaign& campaign, DayCell cell);

/// Stores all the entries, or none. Among the losses, as on the roster, +20 is a gain and −20 a loss.
Outcome<> enterDayCells(Campaign& campaign, DayFigure figure, const std::vector<DayEntry>& entries,
                        IfItemised ifItemised, QStringList& notices);

/// "Sum of 3 scores: 7.5", counting a detachment only where its unit's cell is not among them. Empty unless
/// two or more cells hold a figure.
QString describeSumOfCells(const Campaign& campaign, DayFigure figure, const std::vector<DayCell>& cells);

} // namespace muster
