#pragma once

#include <QModelIndex>

#include <vector>

class QAbstractItemView;

namespace muster {

/// The cell, and what is to be typed in it.
using CellTexts = std::vector<std::pair<QModelIndex, QString>>;

/// Cuts, copies, pastes, fills and clears the selected cells of any table, as a spreadsheet does:
/// - One cell that is pasted on a range fills it. A block goes in from the range's first cell, or not at all.
/// - Filling down copies each column's first cell into the rest. One row alone is filled from the row above.
/// - Each command comes to one call of `enter`, so it is stored whole, and Undo takes it back whole.
///
/// A table says how its cells are stored, and overrides only what it does differently.
class CellClipboard {
public:
    virtual ~CellClipboard() = default;

    virtual void cut();
    virtual void copy();
    /// False if the clipboard holds a table that is for the Import dialog.
    bool paste();
    void fillDown();
    void clear();

protected:
    enum class Command { Paste, FillDown, Clear };

    virtual const QAbstractItemView& table() const = 0;
    /// Stores all the texts or none, and says why not.
    virtual void enter(Command command, const CellTexts& texts) = 0;
    /// Says that a pasted block does not fit.
    virtual void refuseOverflow() {}

    /// Row by row, as they are shown.
    virtual QModelIndexList selectedCells() const;
    /// Those of the selected cells that a command is to fill or clear.
    virtual QModelIndexList targetsAmong(QModelIndexList cells, Command /*command*/) const { return cells; }
    virtual QString textOf(const QModelIndex& cell) const { return cell.data().toString(); }
    /// What a cell is filled from, when its row is selected alone. It may be invalid.
    virtual QModelIndex cellAbove(const QModelIndex& cell) const { return cell.siblingAtRow(cell.row() - 1); }
    virtual bool pasteText(const QString& text);

    /// Gives the text that went on the clipboard.
    QString copyCells(const QModelIndexList& cells) const;
    static bool isOneCell(const QString& text);

private:
    void fill(Command command, const QString& text);
};

} // namespace muster
