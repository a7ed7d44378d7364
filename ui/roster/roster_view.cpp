#include "ui/roster/roster_view.h"

#include "core/entry/roster_cells.h"
#include "ui/roster/column_widths.h"
#include "ui/roster/line_painter.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace muster {

RosterView::RosterView(Workspace& workspace, QWidget* parent)
    : FrozenTree(parent), workspace_(workspace), model_(new RosterModel(workspace, this)),
      header_(new RosterHeader(*model_, this)), cursorColumn_(model_->sectionOf(nameColumnKey)) {
    setObjectName("roster");
    setAccessibleName(tr("Roster"));
    setHeader(header_);
    setModel(model_);
    setTextDelegate(new TextDelegate(this), workspace);
    setTreePosition(model_->sectionOf(nameColumnKey));
    header_->freezeThrough(treePosition());
    setIndentation(rosterIndent);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setSelectionMode(ExtendedSelection);
    setSelectionBehavior(SelectItems);
    setTabKeyNavigation(true);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    header_->setStretchLastSection(false);
    header_->setFirstSectionMovable(true);
    setSortingEnabled(true);
    expandAll();

    connect(&typing(), &TextDelegate::typing, this, [this](const QString& text) {
        if (const std::optional<NodeId> id = currentNode()) {
            const QString foreseen =
                foreseeEntry(model_->columns()[currentIndex().column()], model_->lineOf(*id), text);
            if (std::exchange(isForeseeing_, !foreseen.isEmpty()) || isForeseeing_) {
                emit workspace_.notice(foreseen);
            }
        }
    });
    connect(&typing(), &TextDelegate::closeEditor, this,
            [this](QWidget*, QAbstractItemDelegate::EndEditHint hint) {
                if (std::exchange(isForeseeing_, false) && hint == QAbstractItemDelegate::RevertModelCache) {
                    emit workspace_.notice({});
                }
            });
    connect(model_, &RosterModel::aboutToReshape, this, &RosterView::prepareToReshape);
    connect(model_, &RosterModel::reshaped, this, &RosterView::settleAfterReshape);
    connect(model_, &RosterModel::wordsChanged, header_, &RosterHeader::arrange);
    connect(header_, &RosterHeader::arranged, this, &RosterView::keepCursorInSight);
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& line) { followFold(line, true); });
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& line) { followFold(line, false); });
    connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        if (!index.flags().testFlag(Qt::ItemIsEditable)) {
            emit detailsWanted();
        }
    });
    header_->arrange();
    restoreCursorTo(model_->index(0, cursorColumn_));
}

std::optional<NodeId> RosterView::currentNode() const {
    const NodeId id = RosterModel::nodeAt(currentIndex());
    return model_->campaign().roster.find(id) != nullptr ? std::optional(id) : std::nullopt;
}

std::vector<NodeId> RosterView::linesFrom(const QModelIndex& first) const {
    std::vector<NodeId> lines;
    for (QModelIndex line = first.siblingAtColumn(0); line.isValid(); line = indexBelow(line)) {
        if (RosterModel::nodeAt(line) != model_->blankLine()) {
            lines.push_back(RosterModel::nodeAt(line));
        }
    }
    return lines;
}

std::vector<RosterCell> RosterView::selectedCells() const {
    std::set<std::pair<NodeId, int>> chosen;
    for (const QModelIndex& index : selectionModel()->selection().indexes()) {
        chosen.emplace(RosterModel::nodeAt(index), index.column());
    }
    const std::vector<int> sections = header_->shownSections();
    std::vector<RosterCell> cells;
    for (const NodeId id : linesFrom(model_->index(0, 0))) {
        for (const int section : sections) {
            if (chosen.contains({id, section})) {
                cells.push_back({id, &model_->columns()[section]});
            }
        }
    }
    return cells;
}

std::vector<NodeId> RosterView::selectedNodes() const {
    std::vector<NodeId> ids;
    std::ranges::transform(selectedCells(), std::back_inserter(ids), &RosterCell::node);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

void RosterView::goTo(NodeId id, const QString& column) {
    putCursorOn(model_->indexOf(id, column));
}

void RosterView::startNaming(NodeId id) {
    if (!model_->shows(id)) {
        workspace_.setFilter({});
    }
    goTo(id);
    justAdded_ = id;
    setFocus();
    edit(currentIndex());
}

void RosterView::leaveBlankLine() {
    if (model_->blankLine() && justAdded_) {
        goTo(*justAdded_);
    }
    model_->closeBlankLine();
}

void RosterView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    FrozenTree::currentChanged(current, previous);
    if (reshaping_) {
        return;
    }
    if (const NodeId id = RosterModel::nodeAt(current); id != model_->blankLine()) {
        justAdded_ = id == justAdded_ ? justAdded_ : std::nullopt;
        // Not at once: a click or a key is still working with the lines as they are.
        QTimer::singleShot(0, this, [this] {
            if (RosterModel::nodeAt(currentIndex()) != model_->blankLine() &&
                QApplication::mouseButtons() == Qt::NoButton) {
                model_->closeBlankLine();
            }
        });
    }
    emit cursorChanged();
}

void RosterView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    FrozenTree::selectionChanged(selected, deselected);
    // The whole line of a selected cell is tinted.
    viewport()->update();
}

void RosterView::prepareToReshape(const std::function<bool(NodeId)>& stays) {
    const auto firstThatStays = [&](const QModelIndex& line) -> std::optional<NodeId> {
        // The next of its own formation, else the nearest above, else the nearest below.
        for (QModelIndex next = line; next.isValid(); next = next.siblingAtRow(next.row() + 1)) {
            if (stays(RosterModel::nodeAt(next))) {
                return RosterModel::nodeAt(next);
            }
        }
        for (QModelIndex above = line; above.isValid(); above = indexAbove(above)) {
            if (stays(RosterModel::nodeAt(above))) {
                return RosterModel::nodeAt(above);
            }
        }
        return std::nullopt;
    };
    const QModelIndex cursor = currentIndex();
    if (cursor.isValid() && !stays(RosterModel::nodeAt(cursor))) {
        loseTyping();
    }
    cursorColumn_ = cursor.isValid() ? cursor.column() : cursorColumn_;
    cursorLine_ = firstThatStays(cursor.siblingAtColumn(0));
    topLine_ =
        verticalScrollBar()->value() > 0 ? firstThatStays(indexAt({1, 1}).siblingAtColumn(0)) : std::nullopt;
    reshaping_ = true;
    setAutoScroll(false);
    // A tree that is waiting to be laid out does no work for each line that comes or goes.
    scheduleDelayedItemsLayout();
}

void RosterView::rowsInserted(const QModelIndex& parent, int first, int last) {
    FrozenTree::rowsInserted(parent, first, last);
    for (int row = first; row <= last; ++row) {
        unfoldAsRemembered(model_->index(row, 0, parent));
    }
}

void RosterView::unfoldAsRemembered(const QModelIndex& line) {
    const NodeId id = RosterModel::nodeAt(line);
    // A unit's line is open before it has a detachment to show.
    if (line.isValid()) {
        setExpanded(line, !folded_.contains(id) || !workspace_.filter().text.isEmpty());
    }
    for (int row = 0; row < model_->rowCount(line); ++row) {
        unfoldAsRemembered(model_->index(row, 0, line));
    }
}

void RosterView::settleAfterReshape() {
    // Another node may come to have the id of one that has gone.
    std::erase_if(folded_, [this](NodeId id) { return model_->campaign().roster.find(id) == nullptr; });
    const bool searching = !workspace_.filter().text.isEmpty();
    const bool searchChanged = std::exchange(wasSearching_, searching) != searching;
    if (searchChanged) {
        unfoldAsRemembered({});
    }
    executeDelayedItemsLayout();
    if (topLine_) {
        scrollTo(
            model_->indexAt(*topLine_, currentIndex().isValid() ? currentIndex().column() : cursorColumn_),
            PositionAtTop);
    }
    const QModelIndex cursor =
        cursorLine_ ? model_->indexAt(*cursorLine_, cursorColumn_) : model_->index(0, cursorColumn_);
    if (cursor != currentIndex() || !selectionModel()->isSelected(cursor)) {
        restoreCursorTo(cursor);
    }
    reshaping_ = false;
    setAutoScroll(true);
    if (searchChanged || visualRect(cursor).isEmpty()) {
        scrollTo(cursor);
    }
    if (justAdded_ && RosterModel::nodeAt(cursor) != model_->blankLine()) {
        justAdded_ = RosterModel::nodeAt(cursor) == justAdded_ || RosterModel::nodeAt(cursor) == lastBlank_
                         ? std::optional(RosterModel::nodeAt(cursor))
                         : std::nullopt;
    }
    lastBlank_ = model_->blankLine();
    emit cursorChanged();
}

void RosterView::followFold(const QModelIndex& line, bool folded) {
    if (reshaping_) {
        return;
    }
    const NodeId id = RosterModel::nodeAt(line);
    if (!folded) {
        folded_.erase(id);
        return;
    }
    folded_.insert(id);
    // No command may act on a line that cannot be seen.
    if (currentIndex().isValid() && visualRect(currentIndex()).isEmpty()) {
        putCursorOn(line.siblingAtColumn(currentIndex().column()));
    }
}

void RosterView::keepCursorInSight() {
    if (currentIndex().isValid() && isColumnHidden(currentIndex().column())) {
        abandonEdit();
        restoreCursorTo(currentIndex().siblingAtColumn(model_->sectionOf(nameColumnKey)));
    }
}

QModelIndex RosterView::besideCurrent(int step) const {
    const std::vector<int> sections = header_->shownSections();
    const auto place = std::ranges::find(sections, currentIndex().column()) - sections.begin() + step;
    return currentIndex().siblingAtColumn(
        sections[std::clamp<std::ptrdiff_t>(place, 0, std::ssize(sections) - 1)]);
}

QModelIndex RosterView::nextToTypeIn(int step) const {
    std::vector<int> sections = header_->shownSections();
    if (step < 0) {
        std::ranges::reverse(sections);
    }
    const QModelIndex current = currentIndex();
    // It stops at the line's end, since one Tab too many must not lead to the next unit's name.
    const auto next =
        std::find_if(std::ranges::find(sections, current.column()), sections.end(), [&](int section) {
            return section != current.column() &&
                   current.siblingAtColumn(section).flags().testFlag(Qt::ItemIsEditable);
        });
    return next != sections.end() ? current.siblingAtColumn(*next) : current;
}

QModelIndex RosterView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const QModelIndex current = currentIndex();
    if (!current.isValid()) {
        return model_->index(0, cursorColumn_);
    }
    const QModelIndex line = current.siblingAtColumn(0);
    const bool folds = current.column() == treePosition() && model_->hasChildren(line) &&
                       !modifiers.testFlag(Qt::ShiftModifier);
    const bool toEnd = modifiers.testFlag(Qt::ControlModifier);
    switch (action) {
    case MoveNext:
    case MovePrevious:
        return nextToTypeIn(action == MoveNext ? 1 : -1);
    case MoveLeft:
    case MoveRight:
        if (folds && isExpanded(line) == (action == MoveLeft)) {
            setExpanded(line, action == MoveRight);
            return current;
        }
        return besideCurrent((action == MoveRight ? 1 : -1) * (toEnd ? header_->count() : 1));
    default:
        return QTreeView::moveCursor(action, modifiers).siblingAtColumn(current.column());
    }
}

QModelIndex RosterView::cellBelow() {
    const NodeId line = RosterModel::nodeAt(currentIndex());
    if (line == model_->blankLine()) {
        return {};
    }
    if (line == justAdded_) {
        if (const auto blank =
                model_->openBlankLine(placeFor(model_->campaign().roster, NodeKind::Unit, line))) {
            return model_->indexOf(*blank);
        }
    }
    return indexBelow(currentIndex()).siblingAtColumn(currentIndex().column());
}

void RosterView::keyPressEvent(QKeyEvent* event) {
    const bool isIdle = state() != EditingState;
    if (isIdle && event->key() == Qt::Key_Escape && model_->blankLine()) {
        leaveBlankLine();
    } else if (isIdle && event->key() == Qt::Key_Space && event->modifiers() == Qt::ShiftModifier) {
        selectionModel()->select(selectionModel()->selection(),
                                 QItemSelectionModel::Select | QItemSelectionModel::Rows);
    } else {
        FrozenTree::keyPressEvent(event);
    }
}

bool RosterView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        header_->fitInto(viewport()->width());
    }
    const bool handled = FrozenTree::viewportEvent(event);
    if (event->type() == QEvent::MouseButtonRelease &&
        RosterModel::nodeAt(currentIndex()) != model_->blankLine()) {
        model_->closeBlankLine();
    }
    return handled;
}

void RosterView::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const NodeId id = RosterModel::nodeAt(index);
    const RosterLine line = model_->lineOf(id);
    const QRect row(0, option.rect.top(), viewport()->width(), option.rect.height());
    const std::vector<int> sections = header_->shownSections();
    std::set<int> selected;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        if (range.top() <= index.row() && index.row() <= range.bottom() && range.parent() == index.parent()) {
            std::ranges::copy_if(sections, std::inserter(selected, selected.end()), [&](int section) {
                return range.left() <= section && section <= range.right();
            });
        }
    }
    painter->save();
    LinePainter painted(*painter, line, id == model_->blankLine());
    const auto paintCell = [&](int section) {
        QRect cell(header_->leftOf(section), row.top(), columnWidth(section), row.height());
        if (!cell.intersects(row)) {
            return;
        }
        if (section == treePosition()) {
            cell.setLeft(std::min(cell.right(),
                                  cell.left() +
                                      rosterIndent * static_cast<int>(line.campaign.roster.path(id).size())));
            if (model_->hasChildren(index.siblingAtColumn(0))) {
                painted.paintFold({cell.left() - rosterIndent, row.top(), rosterIndent, row.height()},
                                  isExpanded(index.siblingAtColumn(0)));
            }
        }
        painted.paintCell(cell, model_->columns()[section], selected.contains(section));
        if (currentIndex().column() == section && RosterModel::nodeAt(currentIndex()) == id) {
            painted.paintCursorOn(cell, hasFocus());
        }
    };
    const auto scrolled =
        std::ranges::partition_point(sections, [this](int section) { return header_->isFrozen(section); });
    painted.paintGround(row, !selected.empty());
    std::for_each(scrolled, sections.end(), paintCell);
    if (horizontalOffset() > 0) {
        painted.paintGround({0, row.top(), header_->frozenWidth(), row.height()}, !selected.empty());
    }
    std::for_each(sections.begin(), scrolled, paintCell);
    header_->paintFrozenEdge(*painter, row.top(), row.height());
    painter->restore();
}

} // namespace muster
