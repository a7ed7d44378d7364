#include "ui/exchange/sheet_model.h"

#include "ui/common/plain_text.h"
#include "ui/theme/theme.h"

namespace muster {

SheetModel::SheetModel(std::shared_ptr<const Sheet> sheet, std::shared_ptr<const ImportPlan> plan,
                       QObject* parent)
    : QAbstractTableModel(parent), sheet_(std::move(sheet)), plan_(std::move(plan)) {}

QModelIndex SheetModel::indexOf(const ImportProblem& problem) const {
    const auto row = std::ranges::lower_bound(sheet_->rows, problem.line, {}, &SheetRow::line);
    return index(static_cast<int>(row - sheet_->rows.begin()), problem.column.value_or(0) + 1);
}

int SheetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(sheet_->rows.size());
}

int SheetModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(plan_->layout.headings.size()) + 1;
}

QVariant SheetModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const SheetRow& row = sheet_->rows[index.row()];
    const int column = index.column() - 1;
    QStringList messages;
    for (const ImportProblem& problem : plan_->problems) {
        const bool isOnRow = problem.line == row.line || problem.alsoOn.contains(row.line);
        if (isOnRow && (index.column() == accountColumn || problem.column == column)) {
            messages << problem.message;
        }
    }
    const RowAccount& account = plan_->account.rows[index.row()];
    const bool isAccount = index.column() == accountColumn;
    switch (role) {
    case Qt::EditRole:
        return row.cells.value(column);
    case Qt::CheckStateRole:
        return flags(index).testFlag(Qt::ItemIsUserCheckable)
                   ? QVariant(account.fate == RowFate::Skipped ? Qt::Unchecked : Qt::Checked)
                   : QVariant();
    case Qt::BackgroundRole:
        return !messages.isEmpty()                   ? theme().tint(Tint::Problem)
               : account.fate == RowFate::Headings   ? theme().tint(Tint::Shade)
               : isAccount && account.isPassedOver() ? theme().tint(Tint::Caution)
                                                     : QVariant();
    case Qt::ForegroundRole:
        return !isAccount && (account.isPassedOver() || !plan_->layout.fieldOf(column)) ? theme().quiet
                                                                                        : QVariant();
    default:
        return plainItemText(role, !messages.isEmpty() && (isAccount || role == Qt::ToolTipRole)
                                       ? messages.join(' ')
                                   : isAccount ? account.text(plan_->after.roster)
                                               : row.cells.value(column).left(300));
    }
}

Qt::ItemFlags SheetModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    if (!index.isValid() || static_cast<std::size_t>(index.row()) < plan_->layout.firstRow) {
        return usual;
    }
    return usual | (index.column() == accountColumn ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool SheetModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || value == data(index, role)) {
        return false;
    }
    const int line = sheet_->rows[index.row()].line;
    if (role == Qt::CheckStateRole) {
        emit skipped(line, value.toInt() == Qt::Unchecked);
    } else {
        emit corrected(line, index.column() - 1, value.toString());
    }
    return true;
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || section < 0) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        return section < rowCount() ? sheet_->rows[section].line : QVariant();
    }
    const ColumnUse* use = plan_->layout.useOf(section - 1);
    return section == accountColumn ? tr("Becomes")
           : use != nullptr         ? formatted("%1: %2", columnLetters(section - 1), use->label())
                                    : formatted(tr("%1: not read"), columnLetters(section - 1));
}

} // namespace muster
