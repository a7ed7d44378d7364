#include "ui/results/results_model.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/counters.h"
#include "core/parsing/loss_text.h"
#include "core/parsing/sums.h"
#include "core/text/terms.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/theme/icons.h"
#include "ui/theme/side_colours.h"
#include "ui/theme/theme.h"

namespace muster {
namespace {

template <class Key>
void setOrErase(std::map<Key, std::int64_t>& figures, const Key& key, std::optional<std::int64_t> figure) {
    figures.erase(key);
    if (figure) {
        figures[key] = *figure;
    }
}

template <class Key>
QString textOfEntry(const std::map<Key, std::int64_t>& figures, const Key& key) {
    const auto found = figures.find(key);
    return found != figures.end() ? toQt(found->second) : QString();
}

} // namespace

ResultsModel::ResultsModel(Campaign campaign, QObject* parent)
    : QAbstractTableModel(parent), campaign_(std::move(campaign)), action_{campaign_.today()} {
    using enum Column::Holds;
    if (campaign_.uses(Feature::Quality)) {
        columns_.push_back({Score, tr("Score")});
    }
    columns_.push_back({Lost, tr("Losses")});
    for (const LossKind& kind : campaign_.rules.lossKinds) {
        columns_.push_back({Kind, capitalised(toQt(kind.name)), kind.name});
    }
    for (const OwnColumn* counter : countersOf(campaign_)) {
        columns_.push_back({Spent, formatted(tr("%1\nspent"), counter->name), {}, counter->id});
    }
    columns_.push_back({MenLeft, tr("Men left")});
}

void ResultsModel::setAction(Campaign campaign, const ActionName& action) {
    campaign_ = std::move(campaign);
    action_ = action;
    workOutAgain();
}

void ResultsModel::setUnits(const std::vector<NodeId>& units) {
    beginResetModel();
    units_ = units;
    worked_ = workOut(campaign_, action_, typed());
    endResetModel();
    emit figuresChanged();
}

void ResultsModel::take(const UnitResults& results) {
    for (const auto& [id, result] : results) {
        TypedResult row{
            .score = result.score, .losses = {.kinds = kindsIn(result.losses)}, .spent = result.spent};
        if (row.losses.kinds.erase(otherLosses) > 0 || result.losses.contains(unsortedLosses)) {
            row.losses.total = totalOf(result.losses);
        }
        typed_[id] = std::move(row);
    }
    workOutAgain();
}

void ResultsModel::forgetFigures() {
    typed_.clear();
    workOutAgain();
}

bool ResultsModel::hasFigures() const {
    return std::ranges::any_of(typed(), [](const auto& row) { return row.second != TypedResult(); });
}

std::map<NodeId, TypedResult> ResultsModel::typed() const {
    std::map<NodeId, TypedResult> rows;
    for (const NodeId id : units_) {
        const auto found = typed_.find(id);
        rows[id] = found != typed_.end() ? found->second : TypedResult();
    }
    return rows;
}

void ResultsModel::workOutAgain() {
    worked_ = workOut(campaign_, action_, typed());
    if (!units_.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
    emit figuresChanged();
}

Outcome<> ResultsModel::store(TypedResult& row, const Column& column, const QString& text) const {
    using enum Column::Holds;
    if (column.holds == Score) {
        QStringList rounded; // the cell shows what it has become
        return pointsInCell(text, rounded).map([&](std::optional<Points> score) { row.score = score; });
    }
    if (column.holds == Lost && givesKinds(text)) {
        return parseLosses(campaign_.rules, text).map([&](const LossesByKind& losses) {
            row.losses = {.kinds = losses, .menAfter = row.losses.menAfter};
            row.losses.total =
                row.losses.kinds.erase(otherLosses) > 0 ? std::optional(totalOf(losses)) : std::nullopt;
        });
    }
    MUSTER_LET(figure, menInCell(text));
    MUSTER_TRY(checkMen(column.holds == Spent ? 0 : figure.value_or(0)));
    if (column.holds == Kind) {
        setOrErase(row.losses.kinds, column.kind, figure);
    } else if (column.holds == Spent) {
        setOrErase(row.spent, column.counter, figure);
    } else {
        (column.holds == Lost ? row.losses.total : row.losses.menAfter) = figure;
    }
    return {};
}

Outcome<> ResultsModel::enter(const CellTexts& cells) {
    auto rows = typed_;
    for (const auto& [cell, text] : cells) {
        const NodeId id = units_.at(cell.row());
        const Column& column = columns_.at(cell.column());
        const bool isLoss = column.holds == Column::Holds::Lost || column.holds == Column::Holds::Kind;
        const QString place = formatted("%1, %2", campaign_.roster.at(id).name, column.heading.simplified());
        MUSTER_LET(figure, at(place, isLoss ? withSharesAsMen(text, worked_.menBefore.at(id)) : text));
        MUSTER_TRY(at(place, store(rows[id], column, figure)));
    }
    typed_ = std::move(rows);
    workOutAgain();
    return {};
}

QString ResultsModel::typedText(NodeId unit, const Column& column) const {
    const auto found = typed_.find(unit);
    const TypedResult row = found != typed_.end() ? found->second : TypedResult();
    switch (column.holds) {
    case Column::Holds::Score:
        return row.score ? plainPoints(*row.score) : QString();
    case Column::Holds::Lost:
        return row.losses.total ? toQt(*row.losses.total) : QString();
    case Column::Holds::Kind:
        return textOfEntry(row.losses.kinds, column.kind);
    case Column::Holds::Spent:
        return textOfEntry(row.spent, column.counter);
    case Column::Holds::MenLeft:
        break;
    }
    return row.losses.menAfter ? toQt(*row.losses.menAfter) : QString();
}

QString ResultsModel::derivedText(NodeId unit, const Column& column) const {
    const auto result = worked_.results.find(unit);
    const Men lost = result != worked_.results.end() ? totalOf(result->second.losses) : 0;
    const std::optional<Men> before = worked_.menBefore.at(unit);
    if (column.holds == Column::Holds::MenLeft && before) {
        return lost > 0 ? formatted(tr("%1 of %2"), formatCount(*before - lost), formatCount(*before))
                        : formatCount(*before);
    }
    if (column.holds == Column::Holds::Kind && lost > 0 && result->second.losses.contains(unsortedLosses)) {
        return textOfEntry(splitOf(campaign_.rules.lossKinds, lost), column.kind);
    }
    return column.holds == Column::Holds::Lost && lost > 0 ? formatCount(lost) : QString();
}

int ResultsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(units_.size());
}

int ResultsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant ResultsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const NodeId unit = units_[index.row()];
    const QString text = typedText(unit, columns_[index.column()]);
    const auto failure = worked_.failures.find(unit);
    const bool fails = failure != worked_.failures.end();
    switch (role) {
    case Qt::DisplayRole:
        return text.isEmpty() ? derivedText(unit, columns_[index.column()]) : text;
    case Qt::EditRole:
        return text;
    case Qt::ForegroundRole:
        return text.isEmpty() ? theme().quiet : fails ? theme().bad : theme().text;
    case Qt::ToolTipRole:
        return fails ? plainToolTip(failure->second.message) : QString();
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(figureAlignment);
    default:
        return {};
    }
}

QVariant ResultsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount())) {
        return {};
    }
    if (orientation == Qt::Horizontal) {
        return role == Qt::DisplayRole         ? columns_[section].heading
               : role == Qt::TextAlignmentRole ? QVariant::fromValue(figureAlignment)
                                               : QVariant();
    }
    const Roster& roster = campaign_.roster;
    const NodeId unit = units_[section];
    if (role == Qt::DecorationRole) {
        return symbolOf(campaign_.rules.findType(roster.unitOf(unit).type)->arm, sideColour(roster, unit),
                        roster.at(unit).kind == NodeKind::Detachment);
    }
    // A heading leaves no gap after its icon.
    return role == Qt::DisplayRole ? QString(' ' + numberedName(roster, unit).left(40)) : QVariant();
}

Qt::ItemFlags ResultsModel::flags(const QModelIndex& index) const {
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable : Qt::NoItemFlags;
}

bool ResultsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole) {
        return false;
    }
    const Outcome<> entered = enter({{index, value.toString()}});
    if (!entered) {
        emit refused(entered.error().message);
    }
    return entered.has_value();
}

} // namespace muster
