#pragma once

#include "ui/common/cell_clipboard.h"
#include "ui/scores/score_grid.h"

namespace muster {

/// The daily grid passes over its totals, and takes a pasted row to the unit that it names.
class GridClipboard : public CellClipboard {
public:
    GridClipboard(Workspace& workspace, ScoreGrid& grid)
        : workspace_(workspace), grid_(grid), model_(grid.scores()) {}

private:
    const QAbstractItemView& table() const override { return grid_; }
    void enter(Command command, const CellTexts& texts) override;
    QModelIndexList targetsAmong(QModelIndexList cells, Command command) const override;
    QString textOf(const QModelIndex& cell) const override { return cell.data(Qt::EditRole).toString(); }
    QModelIndex cellAbove(const QModelIndex& cell) const override;
    bool pasteText(const QString& text) override;

    Workspace& workspace_;
    ScoreGrid& grid_;
    ScoreModel& model_;
};

} // namespace muster
