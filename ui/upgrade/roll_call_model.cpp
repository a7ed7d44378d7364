#include "ui/upgrade/roll_call_model.h"

#include "core/campaign/officers/careers.h"
#include "core/parsing/officer_text.h"
#include "core/text/date_formats.h"
#include "core/wording/officer_words.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/common/text_delegate.h"
#include "ui/theme/icons.h"
#include "ui/theme/side_colours.h"

#include <set>

namespace muster {

void RollCallModel::present(const Campaign& before, const Campaign& after, const Evening& evening) {
    beginResetModel();
    std::erase_if(orders_, [&](const auto& given) {
        const auto [date, id] = given.first;
        const Officer* officer = before.records<Officer>().find(id);
        return date < evening.first || date > evening.last || officer == nullptr ||
               officer->name != officerOf(campaign_, id).name;
    });
    campaign_ = before;
    last_ = evening.last;
    rows_.clear();
    std::set<OfficerDay> seen;
    const auto list = [&](OfficerDay who) {
        if (seen.insert(who).second) {
            rows_.push_back(who);
        }
    };
    for (const OfficerEvening& one : evening.officers) {
        list({one.date, one.officer});
    }
    // Those whom the GM struck earlier, and those whom he has added here.
    std::ranges::for_each(engagedByScores(after, evening.first, evening.last), list);
    for (const auto& given : orders_) {
        list(given.first);
    }
    endResetModel();
}

int RollCallModel::add(OfficerId officer) {
    const OfficerDay who{last_, officer};
    const auto row = static_cast<int>(std::ranges::find(rows_, who) - rows_.begin());
    if (row == rowCount()) {
        beginInsertRows({}, row, row);
        rows_.push_back(who);
        endInsertRows();
    }
    order(row, {true, orderFor(who).dice});
    return row;
}

RollOrder RollCallModel::orderFor(OfficerDay who) const {
    if (const auto given = orders_.find(who); given != orders_.end()) {
        return given->second;
    }
    const OfficerRoll* stored = campaign_.records<OfficerRoll>().find({who.officer, who.date});
    return stored == nullptr ? RollOrder()
                             : RollOrder{stored->engagement != RollBasis::Struck,
                                         stored->dice.empty() ? std::nullopt : std::optional(stored->dice)};
}

void RollCallModel::order(int row, const RollOrder& given) {
    orders_[rows_.at(row)] = given;
    emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    emit problem({});
    emit ordersChanged();
}

int RollCallModel::ticked() const {
    return static_cast<int>(
        std::ranges::count_if(rows_, [this](OfficerDay who) { return orderFor(who).rolls; }));
}

int RollCallModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RollCallModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RollCallModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const OfficerDay who = rows_.at(index.row());
    const Officer& officer = officerOf(campaign_, who.officer);
    const RollOrder given = orderFor(who);
    const int column = index.column();
    const QString dice = given.rolls ? formatFigures(given.dice.value_or(OfficerFigures())) : QString();
    switch (role) {
    case Qt::DisplayRole:
        return column == Name ? toQt(officer.name)
               : column == Post
                   ? namesOfPosts(campaign_.roster, postsDuring(campaign_, who.officer, who.date))
               : column == Day   ? formatDayAndMonth(who.date)
               : !dice.isEmpty() ? dice
               : given.rolls     ? tr("Muster rolls")
                                 : tr("Does not roll");
    case Qt::EditRole:
        return dice;
    case Qt::CheckStateRole:
        return column == Name ? QVariant(given.rolls ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::DecorationRole:
        return column == Name ? QVariant(swatchOf(sideColour(campaign_.roster, officer.side))) : QVariant();
    case Qt::ForegroundRole:
        return (column == Name && given.rolls) || (column == RealDice && !dice.isEmpty()) ? theme().text
                                                                                          : theme().quiet;
    case whyFixedRole:
        return tr("Space ticks or unticks an officer's name. Real dice go in the last column.");
    default:
        return {};
    }
}

QVariant RollCallModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole && section == RealDice) {
        return plainToolTip(toQtList(campaign_.rules.officers.attributes).join(", "));
    }
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? QStringList{tr("Officer"), tr("Post"), tr("Day"), tr("Real dice")}.value(section)
               : QVariant();
}

Qt::ItemFlags RollCallModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index)
        .setFlag(Qt::ItemIsUserCheckable, index.column() == Name)
        .setFlag(Qt::ItemIsEditable, index.column() == RealDice);
}

bool RollCallModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (index.column() == Name && role == Qt::CheckStateRole) {
        order(index.row(), {value.toInt() == Qt::Checked, orderFor(rows_.at(index.row())).dice});
        return true;
    }
    if (index.column() != RealDice || role != Qt::EditRole) {
        return false;
    }
    const auto dice = at(index.siblingAtColumn(Name).data().toString(),
                         unlessBlank(value.toString(), [this](const QString& text) {
                             return parseEveningDice(campaign_.rules.officers, text);
                         }));
    if (dice) {
        order(index.row(), {true, *dice});
    } else {
        emit problem(dice.error().message);
    }
    return dice.has_value();
}

} // namespace muster
