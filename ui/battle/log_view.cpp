#include "ui/battle/log_view.h"

#include "ui/battle/log_model.h"
#include "ui/roll/battle_on_show.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace muster {

LogView::LogView(Workspace& workspace, QWidget* parent)
    : QTableView(parent), workspace_(workspace), model_(new LogModel(this)) {
    setObjectName("log");
    setAccessibleName(tr("Log"));
    QTableView::setModel(model_);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 4);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->hide();
    setColumnWidth(LogModel::Number, fontMetrics().horizontalAdvance("0000") + 12);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &LogView::selectedLineChanged);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &LogView::fitRowsInSight);
    connect(&workspace, &Workspace::battleChanged, this, [this] { rewriteFrom(0); });

    connect(&workspace, &Workspace::changed, this, &LogView::follow);
}

std::optional<int> LogView::selectedLine() const {
    const QModelIndexList rows = selectionModel()->selectedRows();
    const auto margin = rows.isEmpty() || rows.first().row() >= sound_
                            ? std::nullopt
                            : model_->lineAt(rows.first().row()).margin;
    return margin && !margin->struck ? std::optional(margin->number - 1) : std::nullopt;
}

void LogView::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    rewriteFrom(sound_);
}

void LogView::resizeEvent(QResizeEvent* event) {
    const bool atEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();

    QTableView::resizeEvent(event);
    fitRowsInSight();
    if (atEnd) {
        showLastLine();
    }
}

void LogView::focusInEvent(QFocusEvent* event) {
    if (!selectionModel()->hasSelection() && event->reason() != Qt::MouseFocusReason) {
        selectRow(model_->rowCount() - 1);
    }
    QTableView::focusInEvent(event);
}

void LogView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit doubleClicked(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void LogView::follow(const Change& change) {
    int first =
        change.touches<Node>() || change.touches<BattleHeading>() || change.touches<OwnColumn>() ? 0 : sound_;
    for (const LogEntry& gone : change.before.of<LogEntry>()) {
        first = std::min(first, gone.index);
    }
    rewriteFrom(first);
}

void LogView::rewriteFrom(int index) {
    const Audience audience = workspace_.reader();
    // A later line may hide a unit again, and so take earlier lines out of a side's log.
    sound_ = audience.isGameMaster() ? index : 0;
    if (!isVisible()) {
        return;
    }
    const Battle* battle = workspace_.battle();
    std::vector<LineView> lines;
    if (battle != nullptr && !audience.isGameMaster()) {
        lines = workspace_.viewOf(*battle).log;
    } else if (battle != nullptr) {
        for (std::size_t i = sound_; i < battle->log.size(); ++i) {
            lines.push_back(*viewLine(workspace_.campaign(), *battle, battle->log[i], audience));
        }
    }
    const int current = currentIndex().row();
    const bool mended = hasFocus() && current >= sound_;
    model_->replaceFrom(sound_, std::move(lines));
    sound_ = model_->rowCount();
    setColumnHidden(LogModel::Number, !audience.isGameMaster());
    if (mended) {
        selectRow(std::min(current, sound_ - 1));
    } else {
        clearSelection();
        showLastLine();
    }
    emit selectedLineChanged();
}

/// Measuring every row of a long log at each roll would slow the rolling.
void LogView::fitRowsInSight() {
    for (int row = std::max(rowAt(0), 0);
         row < model_->rowCount() && rowViewportPosition(row) < viewport()->height(); ++row) {
        fitRow(row);
    }
}

void LogView::fitRow(int row) {
    setRowHeight(row, std::max(sizeHintForRow(row) + 4, verticalHeader()->defaultSectionSize()));
}

/// The last rows are measured first, or they would grow out of sight once they had been scrolled to.
void LogView::showLastLine() {
    for (int row = model_->rowCount() - 1, room = viewport()->height(); row >= 0 && room > 0; --row) {
        fitRow(row);
        room -= rowHeight(row);
    }
    updateGeometries();
    scrollToBottom();
}

} // namespace muster
