#pragma once

#include "ui/common/in_place.h"
#include "ui/roster/roster_model.h"

#include <QTreeView>

#include <set>

namespace muster {

/// The roster's view. It keeps its folds, selection and place across any change of the roster.
class RosterView : public InPlace<QTreeView> {
    Q_OBJECT

public:
    explicit RosterView(Workspace& workspace, QWidget* parent = nullptr);

    RosterModel& roster() const { return *model_; }
    std::optional<NodeId> currentNode() const;
    std::vector<NodeId> selectedNodes() const;
    /// Makes it the one selected line, and scrolls to it.
    void goTo(NodeId id, RosterColumn column = RosterColumn::Name);

signals:
    /// Enter or a double click on a cell that cannot be edited in place.
    void detailsWanted();

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setUpColumns();
    void remember();
    void restore();
    QModelIndex besideCurrent(int step, bool editableOnly) const;

    Workspace& workspace_;
    RosterModel* model_;
    std::set<NodeId> folded_;
    std::vector<NodeId> selected_;
    /// The current node, then what to fall back on if it goes.
    std::vector<NodeId> nearCurrent_;
    int column_ = static_cast<int>(RosterColumn::Name);
    int scrolled_ = 0;
};

} // namespace muster
