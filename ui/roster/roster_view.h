#pragma once

#include "core/entry/roster_cells.h"
#include "ui/common/frozen_tree.h"
#include "ui/roster/roster_header.h"

#include <set>

namespace muster {

/// The roster's view. Its cursor is a cell, as in a spreadsheet, and a command acts on the lines of the
/// selected cells.
class RosterView : public FrozenTree {
    Q_OBJECT

public:
    explicit RosterView(Workspace& workspace, QWidget* parent = nullptr);

    RosterModel& roster() const { return *model_; }
    RosterHeader& columns() const { return *header_; }

    /// Empty on the blank line, which is no node yet.
    std::optional<NodeId> currentNode() const;
    /// Both from the top down, and without the blank line.
    std::vector<NodeId> selectedNodes() const;
    std::vector<RosterCell> selectedCells() const;
    /// The lines that are not folded away, from this one down.
    std::vector<NodeId> linesFrom(const QModelIndex& first) const;

    /// Makes one of its cells the whole selection, and scrolls to it.
    void goTo(NodeId id, const QString& column = nameColumnKey);
    /// Opens the name of a node that has just been added. Enter then goes down to a blank line for the next
    /// unit.
    void startNaming(NodeId id);
    /// If the cursor is on the blank line, takes it back to the line that was added last.
    void leaveBlankLine();

signals:
    /// A double click on a cell that cannot be edited in place.
    void detailsWanted();
    /// The cursor is on another line, or its line has changed.
    void cursorChanged();

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    QModelIndex cellBelow() override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void rowsInserted(const QModelIndex& parent, int first, int last) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void prepareToReshape(const std::function<bool(NodeId)>& stays);
    void settleAfterReshape();
    void unfoldAsRemembered(const QModelIndex& line);
    void followFold(const QModelIndex& line, bool folded);
    void keepCursorInSight();
    QModelIndex besideCurrent(int step) const;
    QModelIndex nextToTypeIn(int step) const;

    Workspace& workspace_;
    RosterModel* model_;
    RosterHeader* header_;
    /// Outlasts a search, which takes lines away and shows all that it finds.
    std::set<NodeId> folded_;
    bool wasSearching_ = false;
    bool reshaping_ = false;
    bool isForeseeing_ = false;
    std::optional<NodeId> justAdded_;
    /// Once it is named, the blank line is the one that was just added.
    std::optional<NodeId> lastBlank_;
    /// During a change of shape: the line at the top, and where the cursor is to be afterwards.
    std::optional<NodeId> topLine_;
    std::optional<NodeId> cursorLine_;
    int cursorColumn_ = 0;
};

} // namespace muster
