#include "ui/unit/entries_dialog.h"

#include "core/text/terms.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/common/scrolling.h"
#include "ui/common/still_there.h"
#include "ui/theme/fonts.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QTimer>

namespace muster {

NodeId EntriesDialog::Row::node() const {
    return NodeId{who->currentData().toInt()};
}

bool EntriesDialog::Row::isRemoved() const {
    return removal != nullptr && removal->isChecked();
}

QString EntriesDialog::Row::text(int field) const {
    const auto* list = qobject_cast<const QComboBox*>(fields[field]);
    return list != nullptr ? list->currentText() : fields[field]->property("text").toString();
}

QList<QWidget*> EntriesDialog::Row::cells() const {
    return QList<QWidget*>{who, date} + fields;
}

EntriesDialog::EntriesDialog(Workspace& workspace, NodeId troops, const QString& title, const QString& advice,
                             const QStringList& headings, int wideField, QWidget* parent)
    : FormDialog(title, tr("Record"), parent), workspace_(workspace), troops_(troops),
      opened_(workspace.campaign()), grid_(new QGridLayout),
      add_(buttons()->addButton(tr("&Add a line"), QDialogButtonBox::ResetRole)) {
    int column = 0;
    for (const QString& heading : QStringList{tr("Who"), tr("Date")} + headings) {
        QLabel* label = hintLabel(heading);
        label->setFont(boldFont(smallPrint));
        grid_->addWidget(label, 0, column);
        label->setHidden(column++ == 0 && !hasDetachments());
    }
    grid_->setColumnStretch(2 + wideField, 1);
    auto* sheet = new QWidget;
    auto* stack = new QVBoxLayout(sheet);
    stack->setContentsMargins(0, 0, 0, 0);
    stack->addLayout(grid_);
    stack->addStretch();
    QScrollArea* scroll = scroll_ = scrolling(sheet);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setMinimumHeight(fontMetrics().height() * 16);

    QLabel* name = headingLabel(numberedName(opened_.roster, troops), 1.3);
    name->setWordWrap(true);
    form()->addRow(name);
    form()->addRow(scroll);
    form()->addRow(hintLabel(
        advice + '\n' +
        tr("Enter moves down. On the empty last line it records them all, as Ctrl+Enter does anywhere.")));
    add_->setAutoDefault(false);
    connect(
        add_, &QPushButton::clicked, this, [this] { addBlankRow(); }, Qt::QueuedConnection);
    connect(qApp, &QApplication::focusChanged, scroll, [scroll, sheet](QWidget*, QWidget* now) {
        // A new line is not in its place until the grid has been laid out.
        if (now != nullptr && sheet->isAncestorOf(now) && QApplication::mouseButtons() == Qt::NoButton) {
            QTimer::singleShot(0, now, [=] { scroll->ensureWidgetVisible(now); });
        }
    });
}

bool EntriesDialog::hasDetachments() const {
    return opened_.roster.at(troops_).isTroops() && !opened_.roster.children(troops_).empty();
}

void EntriesDialog::setVisible(bool visible) {
    // Wide enough for every column, so that nothing scrolls sideways under the pointer.
    scroll_->setMinimumWidth(
        std::max(fontMetrics().height() * 40, grid_->sizeHint().width() + fontMetrics().height() * 2));
    FormDialog::setVisible(visible);
}

Outcome<> EntriesDialog::checkSameTroops(const Campaign& campaign) const {
    MUSTER_TRY(checkStillThere(campaign.roster, opened_.roster.at(troops_)));
    for (const Row& row : rows_) {
        MUSTER_TRY(checkStillThere(campaign.roster, opened_.roster.at(row.node())));
    }
    return {};
}

void EntriesDialog::addRow(NodeId node, Date date, const QList<QWidget*>& fields) {
    Row row{namesList(tr("Who"), 10), new DateField(DateContext::of(opened_)), fields};
    for (const NodeId id :
         opened_.roster.at(troops_).isTroops() ? opened_.roster.subtree(troops_) : std::vector{troops_}) {
        row.who->addItem(toQt(opened_.roster.at(id).name), static_cast<int>(id));
    }
    row.who->setCurrentIndex(row.who->findData(static_cast<int>(node)));
    row.who->setEnabled(row.who->count() > 1);
    row.date->setAccessibleName(tr("Date"));
    row.date->setDate(date);
    row.date->setFixedWidth(row.date->sizeHint().width() + 8);

    QWidget* previous = rows_.empty()                     ? nullptr
                        : rows_.back().removal != nullptr ? rows_.back().removal
                                                          : rows_.back().fields.last();
    const int line = grid_->rowCount();
    int column = 0;
    for (QWidget* field : row.cells()) {
        field->installEventFilter(this);
        grid_->addWidget(field, line, column++);
        field->setVisible(field != row.who || hasDetachments());
        if (previous != nullptr) {
            setTabOrder(previous, field);
        }
        previous = field;
    }
    QWidget* first = row.who->isEnabled() ? row.who : fields.first();
    homeColumn_ = static_cast<int>(row.cells().indexOf(first));
    rows_.push_back(std::move(row));
    first->setFocus();
}

void EntriesDialog::offerRemoval() {
    Row& row = rows_.back();
    row.removal = new QCheckBox(tr("Remove"));
    grid_->addWidget(row.removal, grid_->rowCount() - 1, static_cast<int>(row.cells().size()));
    row.removal->show();
    setTabOrder(row.fields.last(), row.removal);
    connect(row.removal, &QCheckBox::toggled, this, [cells = row.cells()](bool removed) {
        for (QWidget* cell : cells) {
            QFont font = cell->font();
            font.setStrikeOut(removed);
            cell->setFont(font);
        }
    });
}

void EntriesDialog::takeNoNewRows(const QString& ifNone) {
    add_->hide();
    if (rows_.empty()) {
        grid_->addWidget(hintLabel(ifNone), 1, 0, 1, -1);
    }
}

std::optional<EntriesDialog::Place> EntriesDialog::placeOf(const QObject* field) const {
    for (int row = 0; row < std::ssize(rows_); ++row) {
        if (const qsizetype column = rows_[row].cells().indexOf(field); column >= 0) {
            return Place{row, static_cast<int>(column)};
        }
    }
    return std::nullopt;
}

void EntriesDialog::moveTo(Place place) {
    rows_[place.row].cells()[place.column]->setFocus(Qt::TabFocusReason);
    homeColumn_ = place.column;
}

bool EntriesDialog::eventFilter(QObject* object, QEvent* event) {
    if (event->type() == QEvent::FocusIn &&
        static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason) {
        homeColumn_ = placeOf(object).value_or(Place()).column;
    }
    // A list and a date have their own use for these keys. The scroll area would take them from any other
    // field.
    if (event->type() == QEvent::KeyPress && object->metaObject() == &QLineEdit::staticMetaObject) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (const auto place = placeOf(object); place && (key == Qt::Key_Up || key == Qt::Key_Down)) {
            const int last = static_cast<int>(rows_.size()) - 1;
            moveTo({std::clamp(place->row + (key == Qt::Key_Up ? -1 : 1), 0, last), place->column});
            return true;
        }
    }
    return FormDialog::eventFilter(object, event);
}

void EntriesDialog::keyPressEvent(QKeyEvent* event) {
    const std::optional<Place> place = placeOf(focusWidget());
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const int last = static_cast<int>(rows_.size()) - 1;
    const auto hasFigure = [](const Row& row) {
        return !row.fields.last()->property("text").toString().isEmpty();
    };
    // Enter after mending what was refused tries again.
    if (enter && (event->modifiers().testFlag(Qt::ControlModifier) || (place && messages()->isProblem()))) {
        accept();
    } else if (place && enter && (place->row < last || hasFigure(rows_.back()))) {
        const Place below{place->row + 1, std::min(homeColumn_, place->column)};
        if (place->row == last) {
            addBlankRow();
        }
        moveTo(below);
    } else {
        FormDialog::keyPressEvent(event);
    }
}

} // namespace muster
