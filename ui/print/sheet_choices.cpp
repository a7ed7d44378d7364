#include "ui/print/sheet_choices.h"

#include "core/campaign/campaign_edits.h"
#include "core/fields/column_edits.h"
#include "core/rules/refusal.h"
#include "ui/common/inputs.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QListWidget>

namespace muster {

SheetChoices::SheetChoices(Document& document, QObject* parent)
    : QObject(parent), document_(document), menPerCircle_(new QLineEdit), columns_(new QListWidget) {
    menPerCircle_->setObjectName("menPerCircle");
    menPerCircle_->setPlaceholderText(tr("as suits the strengths"));
    columns_->setObjectName("printedColumns");
    menPerCircle_->installEventFilter(this);

    connect(&document, &Document::changed, this, &SheetChoices::reload);
    connect(menPerCircle_, &QLineEdit::editingFinished, this, [this] {
        if (const Outcome<> stored = storeMenPerCircle(); !stored) {
            emit refused(stored.error().message);
        }
    });
    connect(columns_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const ColumnId column{item->data(Qt::UserRole).toInt()};
        storeTick(column, item->checkState() == Qt::Checked);
    });
}

void SheetChoices::addTo(QFormLayout* form, int row) {
    form_ = form;
    form->insertRow(row, tr("Men to a &circle:"), menPerCircle_);
    form->insertRow(row + 1, tr("&Own columns:"), columns_);
    reload();
}

void SheetChoices::setShown(bool shown) {
    shown_ = shown;
    form_->setRowVisible(menPerCircle_, shown);
    form_->setRowVisible(columns_, shown && columns_->count() > 0);
}

Outcome<> SheetChoices::storeMenPerCircle() {
    if (!menPerCircle_->isModified()) {
        return {};
    }
    const auto edit = [&](Campaign& campaign) -> Outcome<> {
        MUSTER_LET(men, optionalMen(menPerCircle_->text()));
        return asOutcome(setMenPerCircle(campaign, men));
    };
    MUSTER_TRY(at(tr("Men to a circle"), document_.apply(tr("change of the men to a circle"), edit)));
    menPerCircle_->setModified(false);
    return {};
}

bool SheetChoices::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Enter shows what the figure does to the pages, and does not yet print them.
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter) {
        return false;
    }
    emit menPerCircle_->editingFinished();
    return true;
}

void SheetChoices::storeTick(ColumnId column, bool prints) {
    const auto stored =
        document_.apply(tr("choice of the columns that print"), [&](Campaign& campaign) -> Outcome<> {
            const OwnColumn* found = campaign.records<OwnColumn>().find(column);
            if (found == nullptr) {
                return refuse(Cause::UnknownColumn);
            }
            OwnColumn changed = *found;
            changed.prints = prints;
            return changeOwnColumn(campaign, changed);
        });
    if (!stored) {
        reload();
        emit refused(stored.error().message);
    }
}

void SheetChoices::reload() {
    const Campaign& campaign = document_.campaign();
    if (!menPerCircle_->isModified()) {
        menPerCircle_->setText(campaign.settings.menPerCircle ? toQt(*campaign.settings.menPerCircle)
                                                              : QString());
    }
    const QSignalBlocker quiet(columns_);
    int row = 0;
    for (const OwnColumn* column : ownColumnsOf(campaign)) {
        QListWidgetItem* item = row < columns_->count() ? columns_->item(row) : new QListWidgetItem(columns_);
        item->setText(column->gmOnly ? formatted(tr("%1 (GM's copy only)"), column->name)
                                     : toQt(column->name));
        item->setData(Qt::UserRole, static_cast<int>(column->id));
        item->setCheckState(column->prints ? Qt::Checked : Qt::Unchecked);
        ++row;
    }
    while (columns_->count() > row) {
        delete columns_->takeItem(row);
    }
    constexpr int mostRowsShown = 8;
    columns_->setFixedHeight(std::min(row, mostRowsShown) * std::max(0, columns_->sizeHintForRow(0)) +
                             2 * columns_->frameWidth() + 2);
    setShown(shown_);
}

} // namespace muster
