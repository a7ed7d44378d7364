#pragma once

#include "ui/common/in_place.h"
#include "ui/scores/score_model.h"

#include <QTableView>

namespace muster {

/// The grid of units by days, which types like a spreadsheet.
class ScoreGrid : public InPlace<QTableView> {
    Q_OBJECT

public:
    explicit ScoreGrid(Workspace& workspace, QWidget* parent = nullptr);

    ScoreModel& scores() const { return *model_; }
    /// Stays on the same row if `troops` is empty or not on show.
    void goTo(std::optional<NodeId> troops, Date day);

    /// Whether a question about what was typed is waiting for its answer.
    bool isAsking() const;

    void copy() const;
    void paste();
    void clearCells();

signals:
    /// A double click on a cell that is made of several items.
    void cellOpened();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void showEvent(QShowEvent* event) override;

private:
    void step(CursorAction direction);
    void restorePlace();
    void askAboutItems(const std::vector<ScoreModel::Entry>& entries, const QString& message);
    ScoreModel::Entry entryAt(int row, int column, const QString& text) const;

    Workspace& workspace_;
    ScoreModel* model_;
    /// Where the cursor goes once the open editor's text has been stored.
    std::optional<CursorAction> afterEntry_;
    std::optional<NodeId> lastTroops_;
    Date lastDay_;
    Date today_;
};

} // namespace muster
