#include "ui/officers/officer_sheet_view.h"

#include "core/exchange/reading/pasted_cells.h"
#include "core/parsing/names.h"
#include "ui/common/table_painting.h"
#include "ui/officers/officer_delegate.h"

#include <QHeaderView>

namespace muster {

OfficerSheetView::OfficerSheetView(Workspace& workspace, QWidget* parent)
    : InPlace(parent), workspace_(workspace), model_(new OfficerModel(workspace, this)),
      painter_(new OfficerDelegate(*model_, this)) {
    setAccessibleName(tr("Officers"));
    setModel(model_);
    setTextDelegate(painter_, workspace);
    setSelectionMode(ContiguousSelection);
    setShowGrid(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(std::max(sizes::row, fontMetrics().height() + 7));
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);

    connect(model_, &OfficerModel::losingRows, this, [this](int first, int last) {
        if (const int row = currentIndex().row(); row >= first && row <= last) {
            lifted_ = currentLine();
            loseTyping();
        }
    });
    connect(model_, &OfficerModel::followed, this, &OfficerSheetView::follow);
}

std::optional<OfficerLine> OfficerSheetView::currentLine() const {
    return currentIndex().isValid() ? std::optional(model_->lineAt(currentIndex().row())) : std::nullopt;
}

void OfficerSheetView::goTo(OfficerLine line) {
    putCursorOn(model_->index(model_->rowOf(line), 1));
}

void OfficerSheetView::follow() {
    const int lifted = lifted_ ? model_->rowOf(*std::exchange(lifted_, std::nullopt)) : -1;
    if (lifted >= 0 || !selectionModel()->isSelected(currentIndex())) {
        restoreCursorTo(model_->index(lifted >= 0 ? lifted : std::max(currentIndex().row(), 0),
                                      std::max(currentIndex().column(), 1)));
    }
    fitColumns();
    announceCursor();
}

void OfficerSheetView::announceCursor() {
    if (const auto line = currentLine(); isVisible() && line) {
        workspace_.select(line->isPost() ? std::optional(line->post) : std::nullopt,
                          line->officerIn(model_->campaign()));
    }
    emit cursorChanged();
}

void OfficerSheetView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    InPlace::currentChanged(current, previous);
    viewport()->update();
    if (!lifted_) {
        announceCursor();
    }
}

void OfficerSheetView::showEvent(QShowEvent* event) {
    InPlace::showEvent(event);
    if (!event->spontaneous()) {
        const auto selected = workspace_.selected();
        model_->setAwake(true);
        if (selected && !isRefusing()) {
            goTo({*selected});
        }
    }
}

void OfficerSheetView::hideEvent(QHideEvent* event) {
    InPlace::hideEvent(event);
    if (!event->spontaneous()) {
        model_->setAwake(false);
        workspace_.select(workspace_.selected());
    }
}

void OfficerSheetView::resizeEvent(QResizeEvent* event) {
    InPlace::resizeEvent(event);
    fitColumns();
}

void OfficerSheetView::fitColumns() {
    int column = 0;
    for (const int width : painter_->widthsWithin(viewport()->width())) {
        setColumnWidth(column++, width);
    }
}

void OfficerSheetView::enter(Command /*command*/, const CellTexts& texts) {
    model_->enter(texts);
}

void OfficerSheetView::refuseOverflow() {
    emit workspace_.problem(tr("Nothing was pasted: the cells would run past the edge of the sheet."));
}

QModelIndexList OfficerSheetView::targetsAmong(QModelIndexList cells, Command command) const {
    if (command == Command::FillDown) {
        cells.removeIf([](const QModelIndex& cell) { return !cell.flags().testFlag(Qt::ItemIsEditable); });
    }
    return cells;
}

bool OfficerSheetView::pasteText(const QString& text) {
    const auto rows = parsePastedCells(text);
    const auto isHeading = [&](const QString& cell) {
        return std::ranges::any_of(officerColumnsOf(model_->campaign()), [&](const OfficerColumn& column) {
            return folded(column.heading) == folded(cell);
        });
    };
    const bool isForImport =
        rows.empty() || selectedCells().isEmpty() || std::ranges::any_of(rows.front(), isHeading);
    return !isForImport && CellClipboard::pasteText(text);
}

} // namespace muster
