#include "ui/unit/entries_dialog.h"

#include "core/text/terms.h"
#include "ui/common/fields.h"
#include "ui/common/plain_text.h"
#include "ui/common/scrolling.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QTimer>

namespace muster {

NodeId EntriesDialog::Row::node() const {
    return NodeId{who->currentData().toInt()};
}

EntriesDialog::EntriesDialog(Workspace& workspace, NodeId troops, const QString& title, const QString& advice,
                             const QStringList& headings, QWidget* parent)
    : FormDialog(title, tr("Record"), parent), workspace_(workspace), troops_(troops),
      opened_(workspace.campaign()), grid_(new QGridLayout),
      add_(buttons()->addButton(tr("&Add a line"), QDialogButtonBox::ResetRole)) {
    int column = 0;
    for (const QString& heading : QStringList{tr("Who"), tr("Date")} + headings) {
        grid_->addWidget(plainLabel(heading), 0, column++);
    }
    grid_->setColumnStretch(2, 1);
    auto* sheet = new QWidget;
    auto* stack = new QVBoxLayout(sheet);
    stack->setContentsMargins(0, 0, 0, 0);
    stack->addLayout(grid_);
    stack->addStretch();
    QScrollArea* scroll = scrolling(sheet);
    scroll->setMinimumSize(fontMetrics().averageCharWidth() * 115, fontMetrics().height() * 11);

    QLabel* name = headingLabel(numberedName(opened_.roster, troops));
    name->setWordWrap(true);
    form()->addRow(name);
    form()->addRow(scroll);
    form()->addRow(hintLabel(advice));
    add_->setAutoDefault(false);
    connect(add_, &QPushButton::clicked, this, [this] { addBlankRow(); });
    connect(qApp, &QApplication::focusChanged, scroll, [scroll, sheet](QWidget*, QWidget* now) {
        if (now != nullptr && sheet->isAncestorOf(now)) {
            QTimer::singleShot(0, now, [=] { scroll->ensureWidgetVisible(now); });
        }
    });
}

void EntriesDialog::addRow(NodeId node, Date date, const QList<QWidget*>& fields) {
    Row row{namesList(tr("Who"), 18), new DateField(DateContext::of(opened_)), fields};
    for (const NodeId id : opened_.roster.subtree(troops_)) {
        row.who->addItem(toQt(opened_.roster.at(id).name), static_cast<int>(id));
    }
    row.who->setCurrentIndex(row.who->findData(static_cast<int>(node)));
    row.who->setEnabled(row.who->count() > 1);
    row.date->setAccessibleName(tr("Date"));
    row.date->setDate(date);
    row.date->setFixedWidth(row.date->sizeHint().width());

    QWidget* previous = rows_.empty() ? nullptr : rows_.back().fields.last();
    const int line = grid_->rowCount();
    int column = 0;
    for (QWidget* field : QList<QWidget*>{row.who, row.date} + fields) {
        grid_->addWidget(field, line, column++);
        field->show();
        if (previous != nullptr) {
            setTabOrder(previous, field);
        }
        previous = field;
    }
    (row.who->isEnabled() ? row.who : fields.first())->setFocus();
    rows_.push_back(std::move(row));
}

} // namespace muster
