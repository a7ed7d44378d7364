#include "ui/officers/officer_model.h"

#include "core/parsing/officer_text.h"
#include "ui/common/plain_text.h"
#include "ui/common/text_delegate.h"

namespace muster {
namespace {

/// What the line is about, which must be the same when an entry is stored as when it was typed.
QString subjectOfLine(const Campaign& campaign, OfficerLine line) {
    if (!line.isIn(campaign)) {
        return {};
    }
    const QString name = officerCellText(campaign, line, {OfficerColumn::Kind::Name});
    return name.isEmpty() ? officerCellText(campaign, line, {OfficerColumn::Kind::Post}) : name;
}

CellChoices styleChoices(const OfficerRules& rules) {
    CellChoices choices{
        .names = toQtList(rules.styles), .read = [rules](const QString& typed) {
            return parseStyle(rules, typed).map([&](int style) { return toQt(rules.styles[style]); });
        }};
    while (choices.notes.size() < choices.names.size()) {
        choices.notes << toQt(choices.notes.size());
    }
    return choices;
}

} // namespace

OfficerModel::OfficerModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), workspace_(workspace), shown_(workspace.campaign()),
      columns_(officerColumnsOf(shown_)) {
    connect(&workspace, &Workspace::changed, this, &OfficerModel::follow);
    connect(&workspace, &Workspace::filterChanged, this, &OfficerModel::follow);
}

int OfficerModel::rowOf(OfficerLine line) const {
    const auto found = std::ranges::find(lines_, line);
    return found == lines_.end() ? -1 : static_cast<int>(found - lines_.begin());
}

void OfficerModel::setAwake(bool awake) {
    awake_ = awake;
    follow();
}

void OfficerModel::follow() {
    if (!awake_) {
        return;
    }
    const Campaign& campaign = workspace_.campaign();
    const RosterFilter& filter = workspace_.filter();
    const auto lines = officerLines(campaign, filter.apply(campaign), filter.text);
    if (const auto columns = officerColumnsOf(campaign); columns != columns_) {
        emit losingRows(0, rowCount() - 1);
        beginResetModel();
        shown_ = campaign;
        columns_ = columns;
        lines_ = lines;
        endResetModel();
    } else {
        followRows(lines);
    }
    emit followed();
}

void OfficerModel::followRows(const std::vector<OfficerLine>& lines) {
    const auto same = std::ranges::mismatch(lines_, lines).in1 - lines_.begin();
    const auto sameAtEnd =
        std::mismatch(lines_.rbegin(), lines_.rend() - same, lines.rbegin(), lines.rend() - same).first -
        lines_.rbegin();
    const auto first = static_cast<int>(same);
    if (const int last = rowCount() - static_cast<int>(sameAtEnd) - 1; last >= first) {
        emit losingRows(first, last);
        beginRemoveRows({}, first, last);
        lines_.erase(lines_.begin() + first, lines_.begin() + last + 1);
        endRemoveRows();
    }
    shown_ = workspace_.campaign();
    if (const auto last = static_cast<int>(std::ssize(lines) - sameAtEnd - 1); last >= first) {
        beginInsertRows({}, first, last);
        lines_ = lines;
        endInsertRows();
    }
    if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

bool OfficerModel::enter(const CellTexts& texts) {
    QStringList notices;
    const bool stored = workspace_.edit(tr("change to the officers"), [&](Campaign& campaign) -> Outcome<> {
        for (const auto& [cell, text] : texts) {
            const OfficerLine line = lineAt(cell.row());
            if (const QString subject = subjectOfLine(shown_, line);
                subject != subjectOfLine(campaign, line) || campaign.rules != shown_.rules) {
                return fail(formatted(tr("%1 has changed in the meantime, so nothing was stored."), subject));
            }
        }
        for (const auto& [cell, text] : texts) {
            MUSTER_TRY(
                enterOfficerCell(campaign, lineAt(cell.row()), columnAt(cell.column()), text, notices));
        }
        return {};
    });
    if (stored && !notices.isEmpty()) {
        emit workspace_.notice(notices.front());
    }
    return stored;
}

int OfficerModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(lines_.size());
}

int OfficerModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QString OfficerModel::whyFixed(const QModelIndex& index) const {
    return workspace_.reader().isGameMaster()
               ? whyOfficerCellIsFixed(shown_, lineAt(index.row()), columnAt(index.column()))
               : workspace_.whyReserved();
}

QVariant OfficerModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const OfficerLine line = lineAt(index.row());
    const OfficerColumn& column = columnAt(index.column());
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return officerCellText(shown_, line, column);
    case Qt::ToolTipRole:
        return column.kind == OfficerColumn::Kind::Rating
                   ? QVariant()
                   : plainItemText(role, officerCellText(shown_, line, column));
    case whyFixedRole:
        return whyFixed(index);
    case subjectRole:
        return subjectOfLine(shown_, line);
    case choicesRole:
        return column.kind == OfficerColumn::Kind::Style
                   ? QVariant::fromValue(styleChoices(shown_.rules.officers))
                   : QVariant();
    default:
        return {};
    }
}

QVariant OfficerModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && section >= 0 && section < columnCount()
               ? plainItemText(role, columnAt(section).heading)
               : QVariant();
}

Qt::ItemFlags OfficerModel::flags(const QModelIndex& index) const {
    const bool typable = index.isValid() && index.data(whyFixedRole).toString().isEmpty();
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, typable);
}

bool OfficerModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    return index.isValid() && role == Qt::EditRole && enter({{index, value.toString()}});
}

} // namespace muster
