#include "ui/battle/line_up_model.h"

#include "core/text/terms.h"
#include "ui/common/colours.h"
#include "ui/common/fields.h"
#include "ui/common/plain_text.h"

#include <QFont>

namespace muster {
namespace {

QString stateInWords(const UnitView& unit) {
    QStringList words{stateName(unit.state)};
    if (unit.secrets->owesRally) {
        words << Text::tr("to rally");
    }
    for (const std::string& position : unit.secrets->positions) {
        words << toQt(position).toLower();
    }
    if (!unit.revealed) {
        words << Text::tr("hidden");
    }

    return words.join(", ");
}

QString lineUpText(const UnitView& unit, int column) {
    const UnitView::Secrets& secrets = *unit.secrets;
    switch (column) {
    case LineUpModel::Number:
        return toQt(unit.number);
    case LineUpModel::Name:
        return toQt(unit.name) + (secrets.eliteCompanies == true ? " ★" : "");
    case LineUpModel::State:
        return stateInWords(unit);
    case LineUpModel::Started:
        return toQt(secrets.startingEfficiency.value);
    case LineUpModel::Current:
        return toQt(unit.efficiency.value);
    case LineUpModel::Strength:
        return secrets.strength ? formatCount(*secrets.strength) : QString();
    default:
        return secrets.casualties > 0 ? formatCount(secrets.casualties) : QString();
    }
}

QString lineUpToolTip(const UnitView& unit) {
    QStringList lines{toQt(unit.name), toQt(unit.secrets->formation), typeName(unit.secrets->type),
                      capitalised(stateInWords(unit))};
    if (unit.secrets->eliteCompanies == true) {
        lines << Text::tr("★ Its elite companies are with it");
    }
    lines.removeAll(QString());
    return plainToolTip(lines.join('\n'));
}

QVariant lineUpAlignment(int column) {
    return QVariant::fromValue(column >= LineUpModel::Started ? figureAlignment : wordsAlignment);
}

} // namespace

LineUpModel::LineUpModel(std::vector<UnitView> units, QObject* parent)
    : QAbstractTableModel(parent), units_(std::move(units)) {
    for (std::size_t row = 0; row < units_.size(); ++row) {
        rows_[units_[row].secrets->unit] = static_cast<int>(row);
    }
}

int LineUpModel::rowOf(NodeId unit) const {
    const auto found = rows_.find(unit);
    return found == rows_.end() ? -1 : found->second;
}

void LineUpModel::update(const UnitView& unit) {
    if (const int row = rowOf(unit.secrets->unit); row >= 0) {
        units_[row] = unit;
        emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    }
}

int LineUpModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(units_.size());
}

int LineUpModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LineUpModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const UnitView& unit = unitAt(index.row());
    const bool out = isOutOfBattle(unit.state);
    switch (role) {
    case Qt::DisplayRole:
        return lineUpText(unit, index.column());
    case Qt::ToolTipRole:
        return lineUpToolTip(unit);
    case Qt::TextAlignmentRole:
        return lineUpAlignment(index.column());
    case Qt::BackgroundRole:
        return unit.state == UnitState::Steady
                   ? QVariant()
                   : tinted(QPalette(), out                                   ? Tint::Shade
                                        : unit.state == UnitState::Retreating ? Tint::Caution
                                                                              : Tint::Accent);
    case Qt::ForegroundRole:
        return out || index.column() == Started ||
                       (index.column() == State && !unit.revealed && unit.state == UnitState::Steady)
                   ? QVariant(quietText(QPalette()))
                   : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setBold(index.column() == Current);
        font.setStrikeOut(out && index.column() == Name);
        return font;
    }
    default:
        return {};
    }
}

QVariant LineUpModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("No."), tr("Unit"), tr("State"), tr("Start"), tr("UE"), tr("Men"), tr("Lost")}
            .value(section);
    }
    if (role == Qt::ToolTipRole && section == Started) {
        return tr("The UE that it started the battle with");
    }
    return role == Qt::TextAlignmentRole ? lineUpAlignment(section) : QVariant();
}

} // namespace muster
