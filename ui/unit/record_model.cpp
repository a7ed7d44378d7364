#include "ui/unit/record_model.h"

#include "core/parsing/dates.h"
#include "core/text/terms.h"
#include "core/wording/explanations.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/theme/theme.h"

namespace muster {
namespace {

Qt::Alignment alignmentOfRecord(int column) {
    return column == RecordModel::Scored || column == RecordModel::Total ? figureAlignment : wordsAlignment;
}

} // namespace

void RecordModel::setUnit(const Campaign& campaign, std::optional<NodeId> troops) {
    beginResetModel();
    campaign_ = campaign;
    unit_ = troops ? campaign.roster.unitOf(*troops).id : NodeId();
    days_ = troops ? serviceRecordOf(campaign, unit_) : std::vector<ServiceDay>();
    if (!campaign.uses(Feature::Quality)) {
        std::erase_if(days_, [](const ServiceDay& day) { return day.strengthChanges.empty(); });
        for (ServiceDay& day : days_) {
            day = {.day = day.day, .closed = true, .strengthChanges = day.strengthChanges};
        }
    }
    std::ranges::reverse(days_);
    endResetModel();
}

int RecordModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(days_.size());
}

int RecordModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString RecordModel::text(const ServiceDay& day, int column) const {
    switch (column) {
    case Day:
        return formatDayAndMonth(day.day);
    case Scored:
        return day.total ? formatPointsAligned(day.total->raw) : QString();
    case Total:
        return formatPointsAligned(day.after.points);
    default:
        break;
    }
    QStringList remarks{describeServiceDay(campaign_, day, unit_)};
    if (day.after.quality != day.before.quality) {
        remarks.prepend("↑ " + qualityName(campaign_.rules, day.after.quality));
    }
    remarks.removeAll(QString());
    return remarks.join("; ");
}

QVariant RecordModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const ServiceDay& day = days_[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return text(day, index.column());
    case Qt::ToolTipRole:
        return plainToolTip((formatDateWithWeekday(day.day) + '\n' +
                             (day.total ? describeSum(day.before, *day.total) + '\n' : QString()) +
                             text(day, Remarks))
                                .trimmed());
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(alignmentOfRecord(index.column()));
    case Qt::ForegroundRole:
        return index.column() == Day                     ? theme().quiet
               : day.after.quality != day.before.quality ? theme().good
                                                         : theme().text;
    case Qt::FontRole: {
        QFont font;
        font.setItalic(!day.closed);
        return font;
    }
    default:
        return {};
    }
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Day"), tr("Service"), tr("Score"), tr("Total")}.value(section);
    }
    return role == Qt::TextAlignmentRole ? QVariant::fromValue(alignmentOfRecord(section)) : QVariant();
}

} // namespace muster
