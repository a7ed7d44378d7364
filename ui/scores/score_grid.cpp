#include "ui/scores/score_grid.h"

#include "core/parsing/numbers.h"
#include "ui/common/form_dialog.h"
#include "ui/scores/grid_painting.h"

#include <QMessageBox>
#include <QPushButton>
#include <QScrollBar>

namespace muster {
namespace {

/// How many closed days stay in view to the left of today.
constexpr int daysOfContext = 3;

} // namespace

ScoreGrid::ScoreGrid(Workspace& workspace, QWidget* parent)
    : InPlace(parent), workspace_(workspace), model_(new ScoreModel(workspace, this)),
      names_(new NamesHeader(*model_, this)), corner_(new GridCorner(*names_, this)),
      day_(workspace.campaign().today()), today_(day_) {
    setAccessibleName(tr("Daily scores"));
    setVerticalHeader(names_);
    setHorizontalHeader(new DaysHeader(*model_, this));
    setModel(model_);
    setTextDelegate(new ScoreDelegate(*model_, this), workspace);
    setSelectionMode(ContiguousSelection);
    setCornerButtonEnabled(false);
    setShowGrid(false);

    // Qt would put the cursor on the first day or the first row in view, where no figure is meant to go.
    disconnect(names_, SIGNAL(sectionPressed(int)), this, nullptr);
    disconnect(horizontalHeader(), SIGNAL(sectionPressed(int)), this, nullptr);
    disconnect(names_, SIGNAL(sectionEntered(int)), this, nullptr);
    disconnect(horizontalHeader(), SIGNAL(sectionEntered(int)), this, nullptr);
    connect(names_, &QHeaderView::sectionPressed, this, &ScoreGrid::chooseRow);
    connect(horizontalHeader(), &QHeaderView::sectionPressed, this, &ScoreGrid::chooseDay);

    connect(model_, &ScoreModel::aboutToReshape, this, &ScoreGrid::prepareToReshape);
    connect(model_, &ScoreModel::followed, this, &ScoreGrid::follow);
    connect(model_, &ScoreModel::itemised, this, &ScoreGrid::askAboutItems);
    // The keyboard is still in Find, but the next figure will go to the cursor.
    connect(&workspace, &Workspace::filterChanged, this, [this] { scrollTo(currentIndex()); });
    goTo(std::nullopt, day_);
}

int ScoreGrid::troopsRowFrom(int row, int step) const {
    while (row >= 0 && row < model_->rowCount() && !model_->isTroopsRow(row)) {
        row += step;
    }
    return row < model_->rowCount() ? row : -1;
}

void ScoreGrid::goTo(std::optional<NodeId> node, Date day) {
    const int from = node && model_->shows(*node) ? model_->rowOf(*node) : std::max(0, currentIndex().row());
    const int below = troopsRowFrom(from, 1);
    const int column = std::clamp(model_->columnOf(day), 0, model_->columnCount() - 1);
    updateGeometries();
    if (columnViewportPosition(column) < 0 ||
        columnViewportPosition(column) + 2 * columnWidth(column) > viewport()->width()) {
        horizontalScrollBar()->setValue(column - daysOfContext);
    }
    const QModelIndex cell = model_->index(below >= 0 ? below : troopsRowFrom(from, -1), column);
    restoreCursorTo(cell);
    scrollTo(cell);
}

void ScoreGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    InPlace::currentChanged(current, previous);
    names_->viewport()->update();
    horizontalHeader()->viewport()->update();
    if (current.isValid() && !reshaping_) {
        day_ = model_->dayAt(current.column());
        // The headings above the first unit take no cursor, and would otherwise stay out of sight.
        if (troopsRowFrom(current.row() - 1, -1) < 0 && rowViewportPosition(current.row()) <= 0) {
            scrollToTop();
        }
        if (isVisible()) {
            workspace_.select(ScoreModel::nodeAt(current));
        }
    }
}

void ScoreGrid::prepareToReshape(const std::function<bool(NodeId)>& stays) {
    if (currentIndex().isValid() && !stays(ScoreModel::nodeAt(currentIndex()))) {
        loseTyping();
    }
    reshaping_ = true;
    setAutoScroll(false);
}

void ScoreGrid::follow() {
    const bool reshaped = std::exchange(reshaping_, false);
    const Date today = model_->campaign().today();
    const QModelIndex cursor = currentIndex();
    setAutoScroll(true);
    if (reshaped && isVisible()) {
        names_->measure();
        updateGeometries();
    }
    if (std::exchange(today_, today) != today && state() != EditingState) {
        // A new day starts at the top of its column.
        scrollToTop();
        goTo(model_->nodeOfRow(0), today);
    } else if (reshaped &&
               (!selectionModel()->isSelected(cursor) || model_->dayAt(cursor.column()) != day_)) {
        abandonEdit();
        goTo(std::nullopt, day_);
    } else if (reshaped && hasFocus()) {
        scrollTo(cursor);
    }
    if (reshaped && isVisible()) {
        workspace_.select(currentIndex().isValid() ? std::optional(ScoreModel::nodeAt(currentIndex()))
                                                   : std::nullopt);
    }
    // They show totals.
    names_->viewport()->update();
    horizontalHeader()->viewport()->update();
    corner_->update();
}

void ScoreGrid::showEvent(QShowEvent* event) {
    InPlace::showEvent(event);
    names_->measure();
    if (!event->spontaneous() && !isRefusing()) {
        goTo(workspace_.selected(), workspace_.campaign().today());
        workspace_.select(currentIndex().isValid() ? std::optional(ScoreModel::nodeAt(currentIndex()))
                                                   : std::nullopt);
    }
}

void ScoreGrid::updateGeometries() {
    InPlace::updateGeometries();
    corner_->setGeometry(QRect(QPoint(names_->x(), horizontalHeader()->y()),
                               QSize(names_->width(), horizontalHeader()->height())));
    corner_->raise();
}

void ScoreGrid::chooseRow(int row) {
    if (!finishTyping()) {
        return;
    }
    const NodeId node = model_->nodeOfRow(row);
    goTo(node, day_);
    if (!model_->isTroopsRow(row)) {
        int last = row;
        for (const NodeId id : model_->campaign().roster.subtree(node)) {
            last = std::max(last, model_->rowOf(id));
        }
        selectionModel()->select({currentIndex(), currentIndex().siblingAtRow(last)},
                                 QItemSelectionModel::ClearAndSelect);
        workspace_.select(node);
    }
}

void ScoreGrid::chooseDay(int column) {
    if (finishTyping() && currentIndex().isValid()) {
        putCursorOn(model_->index(troopsRowFrom(0, 1), column));
        selectionModel()->select({currentIndex(), currentIndex().siblingAtRow(model_->rowCount() - 1)},
                                 QItemSelectionModel::ClearAndSelect);
    }
}

QModelIndex ScoreGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const QModelIndex current = currentIndex();
    const auto rowFrom = [&](int row, int step) {
        const int within = std::clamp(row, 0, model_->rowCount() - 1);
        const int found = troopsRowFrom(within, step);
        return current.siblingAtRow(found >= 0 ? found : troopsRowFrom(within, -step));
    };
    if (!current.isValid()) {
        return {};
    }
    const int page = std::max(1, viewport()->height() / names_->defaultSectionSize() - 1);
    const bool toEnd = modifiers.testFlag(Qt::ControlModifier);
    switch (action) {
    case MoveUp:
        return rowFrom(toEnd ? 0 : current.row() - 1, -1);
    case MoveDown:
        return rowFrom(toEnd ? model_->rowCount() : current.row() + 1, 1);
    case MovePageUp:
        return rowFrom(current.row() - page, -1);
    case MovePageDown:
        return rowFrom(current.row() + page, 1);
    case MoveNext:
    case MovePrevious:
        return QTableView::moveCursor(action == MoveNext ? MoveRight : MoveLeft, Qt::NoModifier);
    case MoveHome:
        return (toEnd ? rowFrom(0, 1) : current).siblingAtColumn(0);
    case MoveEnd:
        return (toEnd ? rowFrom(model_->rowCount(), -1) : current).siblingAtColumn(model_->columnOf(today_));
    default:
        return QTableView::moveCursor(action, modifiers);
    }
}

QModelIndex ScoreGrid::cellBelow() {
    // The printed roster has no line for a unit that is away, and a sheet is typed straight down.
    int row = currentIndex().row();
    do {
        row = troopsRowFrom(row + 1, 1);
    } while (row >= 0 && presenceOn(model_->campaign(), model_->nodeOfRow(row), day_) != Presence::Present);
    return currentIndex().siblingAtRow(row);
}

void ScoreGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const QModelIndex cell = indexAt(event->pos());
        cell == currentIndex() && cell.isValid() && !model_->itemsOf(model_->cellAt(cell)).isEmpty()) {
        emit cellOpened();
    } else {
        InPlace::mouseDoubleClickEvent(event);
    }
}

std::vector<DayCell> ScoreGrid::selectedCells() const {
    std::set<std::pair<int, int>> places;
    for (const QModelIndex& index : selectedIndexes()) {
        places.emplace(index.row(), index.column());
    }
    std::vector<DayCell> cells;
    std::ranges::transform(places, std::back_inserter(cells), [this](const auto& place) {
        return model_->cellAt(model_->index(place.first, place.second));
    });
    return cells;
}

QString ScoreGrid::sumOfSelection() const {
    // Beyond this, adding up would hold up the next key.
    constexpr qint64 mostCells = 100'000;
    qint64 count = 0;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        count += qint64{range.width()} * range.height();
    }
    return count < 2 || count > mostCells
               ? QString()
               : describeSumOfCells(model_->campaign(), model_->figure(), selectedCells());
}

bool ScoreGrid::isAsking() const {
    return std::ranges::any_of(findChildren<QMessageBox*>(), &QWidget::isVisible);
}

void ScoreGrid::askAboutItems(const std::vector<DayEntry>& entries, const QString& message) {
    // One click elsewhere offers the text twice: as the editor loses the keyboard, and as the cursor moves.
    if (isAsking()) {
        return;
    }
    const bool clearing =
        std::ranges::all_of(entries, [](const DayEntry& entry) { return meansNothing(entry.text); });
    auto* question =
        new QMessageBox(QMessageBox::Question, tr("Itemised figures"), {}, QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setText(message);
    const QPushButton* replace = question->addButton(clearing ? tr("&Remove them") : tr("&Replace them"),
                                                     QMessageBox::DestructiveRole);
    // A loss that is less than its items leaves no difference to add.
    Campaign trial = model_->campaign();
    QStringList notices;
    const QPushButton* keep =
        clearing || !enterDayCells(trial, model_->figure(), entries, IfItemised::AddDifference, notices)
            ? nullptr
            : question->addButton(tr("&Keep them, and add the difference"), QMessageBox::AcceptRole);
    // Whoever is typing straight down a column will press Enter before looking up.
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question, &QMessageBox::buttonClicked, this, [=, this](const QAbstractButton* button) {
        if ((button == replace || button == keep) &&
            model_->enter(entries, button == replace ? IfItemised::Replace : IfItemised::AddDifference) &&
            isRefusing()) {
            abandonEdit();
            takeStep(CellStep::Enter);
            setFocus();
        }
    });
    // The question is about the campaign as it stands.
    connect(model_, &ScoreModel::followed, question, &QMessageBox::reject, Qt::QueuedConnection);
    launch(question);
}

} // namespace muster
