#include "ui/common/cell_clipboard.h"

#include "core/entry/clipboard_cells.h"
#include "core/exchange/formula_guard.h"
#include "core/exchange/reading/pasted_cells.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QGuiApplication>

namespace muster {
namespace {

bool shareRow(const QModelIndex& one, const QModelIndex& other) {
    return one.siblingAtColumn(other.column()) == other;
}

} // namespace

void CellClipboard::cut() {
    copy();
    clear();
}

void CellClipboard::copy() {
    copyCells(selectedCells());
}

QString CellClipboard::copyCells(const QModelIndexList& cells) const {
    if (cells.isEmpty()) {
        return {};
    }
    CellRows rows;
    QModelIndex previous;
    for (const QModelIndex& cell : cells) {
        if (!shareRow(std::exchange(previous, cell), cell)) {
            rows.emplace_back();
        }
        rows.back() << textOf(cell);
    }
    QString text = clipboardText(rows);
    QGuiApplication::clipboard()->setText(text);
    return text;
}

bool CellClipboard::paste() {
    return pasteText(QGuiApplication::clipboard()->text());
}

bool CellClipboard::isOneCell(const QString& text) {
    const CellRows rows = parsePastedCells(text);
    return rows.size() == 1 && rows.front().size() == 1;
}

bool CellClipboard::pasteText(const QString& text) {
    const CellRows rows = parsePastedCells(text);
    const QModelIndex corner = selectedCells().value(0);
    if (corner.isValid() && isOneCell(text)) {
        fill(Command::Paste, unguarded(rows.front().front()));
        return true;
    }
    CellTexts texts;
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            const QModelIndex cell = corner.sibling(corner.row() + row, corner.column() + column);
            if (!cell.isValid()) {
                refuseOverflow();
                return true;
            }
            texts.emplace_back(cell, unguarded(rows[row][column]));
        }
    }
    enter(Command::Paste, texts);
    return true;
}

void CellClipboard::fillDown() {
    const QModelIndexList selected = selectedCells();
    const bool isOneRow = !selected.isEmpty() && shareRow(selected.front(), selected.back());
    std::map<int, QModelIndex> firstOfColumn;
    CellTexts texts;
    for (const QModelIndex& cell : targetsAmong(selected, Command::FillDown)) {
        const QModelIndex first = firstOfColumn.try_emplace(cell.column(), cell).first->second;
        const QModelIndex source = isOneRow ? cellAbove(cell) : first;
        if (source.isValid() && source != cell) {
            texts.emplace_back(cell, textOf(source));
        }
    }
    if (!texts.empty()) {
        enter(Command::FillDown, texts);
    }
}

void CellClipboard::clear() {
    fill(Command::Clear, {});
}

void CellClipboard::fill(Command command, const QString& text) {
    CellTexts texts;
    for (const QModelIndex& cell : targetsAmong(selectedCells(), command)) {
        texts.emplace_back(cell, text);
    }
    enter(command, texts);
}

QModelIndexList CellClipboard::selectedCells() const {
    QModelIndexList cells = table().selectionModel()->selectedIndexes();
    std::sort(cells.begin(), cells.end());
    return cells;
}

} // namespace muster
