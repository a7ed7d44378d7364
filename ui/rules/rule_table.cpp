#include "ui/rules/rule_table.h"

#include "ui/common/in_place.h"
#include "ui/common/message_bar.h"
#include "ui/common/plain_text.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>
#include <QTableWidget>

namespace muster {
namespace {

constexpr int rowIdRole = Qt::UserRole;

} // namespace

/// Enter stays in the table, where it would otherwise apply half a ruleset.
class RuleCells : public InPlace<QTableWidget> {
public:
    RuleCells() { setTextDelegate(new TextDelegate(this)); }

    /// A choice that is not understood is kept as it was typed, to be refused with the rest of the ruleset.
    void keepWhatIsTyped() {
        if (!finishTyping()) {
            const QString typed = indexWidget(currentIndex())->property("text").toString();
            abandonEdit();
            currentItem()->setText(typed);
        }
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        QTableWidgetItem* item = currentItem();
        const bool isDelete = event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace;
        if (isDelete && item != nullptr && state() != EditingState &&
            item->flags().testFlag(Qt::ItemIsEditable) && !item->data(choicesRole).isValid()) {
            item->setText({});
        } else {
            InPlace::keyPressEvent(event);
        }
    }
};

namespace {

QTableWidgetItem* cellFor(const RuleTable::Column& column, const QVariant& value) {
    auto* item = new QTableWidgetItem;
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable |
                   (column.cell == RuleTable::Cell::Tick ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable));
    switch (column.cell) {
    case RuleTable::Cell::Tick:
        item->setCheckState(value.toBool() ? Qt::Checked : Qt::Unchecked);
        item->setData(whyFixedRole,
                      formatted(Text::tr("“%1” is ticked and cleared with the space bar."), column.heading));
        break;
    case RuleTable::Cell::Choice:
        item->setText(column.choices.at(value.toInt()));
        item->setData(choicesRole, QVariant::fromValue(CellChoices{.names = column.choices}));
        break;
    case RuleTable::Cell::Figure:
        item->setTextAlignment(Qt::AlignCenter);
        [[fallthrough]];
    case RuleTable::Cell::Text:
        item->setText(value.toString());
        break;
    }
    return item;
}

} // namespace

RuleTable::RuleTable(const QString& title, std::vector<Column> columns, int firstNumber, int fewestRows)
    : columns_(std::move(columns)), firstNumber_(firstNumber), fewestRows_(fewestRows),
      table_(new RuleCells) {
    table_->setAccessibleName(title);
    table_->setColumnCount(static_cast<int>(columns_.size()));
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setCornerButtonEnabled(false);
    table_->setWordWrap(false);
    table_->setAlternatingRowColors(true);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    keepRoomFor(4);
    QHeaderView* header = table_->horizontalHeader();
    header->setHighlightSections(false);
    setFocusProxy(table_);

    auto* legend = new QGridLayout;
    legend->setVerticalSpacing(2);
    legend->setColumnStretch(1, 1);
    for (int i = 0; i < table_->columnCount(); ++i) {
        const Column& column = columns_[i];
        auto* heading = new QTableWidgetItem(column.heading);
        heading->setTextAlignment((column.cell == Cell::Figure ? Qt::AlignHCenter : Qt::AlignLeft) |
                                  Qt::AlignVCenter);
        table_->setHorizontalHeaderItem(i, heading);
        header->resizeSection(i, std::max(header->sectionSizeHint(i), fontMetrics().averageCharWidth() * 13));
        // A short name leaves the room to a longer text beside it.
        if (column.cell == Cell::Text) {
            const bool isShort = i == 0 && columns_[1].cell == Cell::Text;
            header->setSectionResizeMode(i, isShort ? QHeaderView::ResizeToContents : QHeaderView::Stretch);
        }
        table_->setColumnHidden(i, column.hidden);
        if (column.note && !column.hidden) {
            legend->addWidget(plainLabel(formatted(tr("%1:"), column.heading)), i, 0, Qt::AlignTop);
            legend->addWidget(hintLabel(describeNote(*column.note)), i, 1);
        }
    }

    auto* beside = new QHBoxLayout;
    beside->addWidget(table_, 1);
    addButtons(beside);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(beside, 1);
    auto* messages = new MessageBar;
    layout->addWidget(messages);
    layout->addLayout(legend);

    connect(&table_->typing(), &TextDelegate::problem, messages, &MessageBar::showProblem);
    connect(table_, &QTableWidget::currentCellChanged, this, &RuleTable::enableButtons);
    connect(table_, &QTableWidget::itemClicked, this, [this](QTableWidgetItem* item) {
        if (columns_[item->column()].cell == Cell::Choice) {
            table_->editItem(item);
        }
    });
    connect(table_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        if (item->column() == 0) {
            emit namesChanged();
        }
    });
}

void RuleTable::keepRoomFor(int rows) {
    table_->setMinimumHeight(table_->verticalHeader()->defaultSectionSize() * (rows + 1) +
                             2 * table_->frameWidth());
}

void RuleTable::addButtons(QBoxLayout* layout) {
    auto* buttons = new QVBoxLayout;
    const auto button = [&](const QString& text, auto action) {
        auto* made = new QPushButton(text);
        made->setAutoDefault(false);
        buttons->addWidget(made);
        connect(made, &QPushButton::clicked, this, [this, action] {
            finishTyping();
            table_->setFocus();
            action();
        });
        return made;
    };
    button(tr("A&dd below"), [this] { addRow(); });
    remove_ = button(tr("&Remove"), [this] { removeRow(); });
    up_ = button(tr("Move &up"), [this] { moveRow(-1); });
    down_ = button(tr("Move do&wn"), [this] { moveRow(1); });
    buttons->addStretch();
    layout->addLayout(buttons);
}

void RuleTable::setRows(const std::vector<Row>& rows) {
    finishTyping();
    table_->setRowCount(0);
    nextId_ = 0;
    for (const Row& row : rows) {
        insertRow(rowCount(), row);
    }
    table_->setCurrentCell(0, 0);
    rowsChanged();
}

int RuleTable::rowCount() const {
    return table_->rowCount();
}

int RuleTable::idOf(int row) const {
    return table_->item(row, 0)->data(rowIdRole).toInt();
}

std::optional<int> RuleTable::rowOf(int id) const {
    for (int row = 0; row < rowCount(); ++row) {
        if (idOf(row) == id) {
            return row;
        }
    }
    return std::nullopt;
}

QString RuleTable::text(int row, int column) const {
    return table_->item(row, column)->text().trimmed();
}

bool RuleTable::isTicked(int row, int column) const {
    return table_->item(row, column)->checkState() == Qt::Checked;
}

Outcome<int> RuleTable::choice(int row, int column) {
    auto chosen = at(placeOf(row, column), matchChoice(columns_[column].choices, text(row, column)));
    if (!chosen) {
        focusCell(row, column);
    }
    return chosen;
}

void RuleTable::finishTyping() {
    table_->keepWhatIsTyped();
}

void RuleTable::focusCell(int row, int column) {
    table_->setCurrentCell(row, column);
    table_->setFocus();
}

QString RuleTable::placeOf(int row, int column) const {
    const QString name = text(row).isEmpty() ? formatted(tr("Row %1"), row + firstNumber_) : text(row);
    return formatted(tr("%1, %2"), name, columns_[column].heading);
}

void RuleTable::insertRow(int row, const Row& values) {
    const QSignalBlocker quiet(table_); // until the row has all its cells
    table_->insertRow(row);
    for (int column = 0; column < table_->columnCount(); ++column) {
        table_->setItem(row, column, cellFor(columns_[column], values.value(column)));
    }
    table_->item(row, 0)->setData(rowIdRole, nextId_++);
}

void RuleTable::addRow() {
    const int row = table_->currentRow() + 1;
    insertRow(row, {});
    table_->setCurrentCell(row, 0);
    rowsChanged();
    table_->editItem(table_->item(row, 0));
}

void RuleTable::removeRow() {
    const int row = table_->currentRow();
    const int column = table_->currentColumn();
    table_->removeRow(row);
    table_->setCurrentCell(std::min(row, rowCount() - 1), column);
    rowsChanged();
}

void RuleTable::moveRow(int by) {
    const int row = table_->currentRow();
    const int current = table_->currentColumn();
    {
        const QSignalBlocker quiet(table_);
        for (int column = 0; column < table_->columnCount(); ++column) {
            QTableWidgetItem* moved = table_->takeItem(row, column);
            table_->setItem(row, column, table_->takeItem(row + by, column));
            table_->setItem(row + by, column, moved);
        }
    }
    table_->setCurrentCell(row + by, current);
    rowsChanged();
}

void RuleTable::rowsChanged() {
    QStringList numbers;
    for (int row = 0; row < rowCount(); ++row) {
        numbers << toQt(row + firstNumber_);
    }
    table_->setVerticalHeaderLabels(numbers);
    enableButtons();
    emit namesChanged();
}

void RuleTable::enableButtons() {
    const int row = table_->currentRow();
    remove_->setEnabled(row >= 0 && rowCount() > fewestRows_);
    up_->setEnabled(row > 0);
    down_->setEnabled(row >= 0 && row + 1 < rowCount());
}

} // namespace muster
