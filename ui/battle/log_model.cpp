#include "ui/battle/log_model.h"

#include "core/text/terms.h"
#include "core/wording/log_lines.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/roll/battle_marks.h"
#include "ui/theme/fonts.h"

namespace muster {
namespace {

QString logText(const LineView& line, int column) {
    if (column == LogModel::Number) {
        return line.margin ? toQt(line.margin->number) + figureMargin : QString();
    }
    return describeOutcome(line);
}

QVariant logAlignment(int column) {
    return QVariant::fromValue(column == LogModel::Number ? figureAlignment : wordsAlignment);
}

} // namespace

void LogModel::replaceFrom(int kept, std::vector<LineView> lines) {
    if (kept < rowCount()) {
        beginRemoveRows({}, kept, rowCount() - 1);
        lines_.resize(kept);
        endRemoveRows();
    }
    if (!lines.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(lines.size()) - 1);
        std::ranges::move(lines, std::back_inserter(lines_));
        endInsertRows();
    }
}

int LogModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(lines_.size());
}

int LogModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const LineView& line = lineAt(index.row());
    const bool struck = line.margin && line.margin->struck;
    switch (role) {
    case Qt::DisplayRole:
        return logText(line, index.column());
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole: {
        const QString words = struck ? formatted(tr("Struck: %1"), describeLine(line)) : describeLine(line);
        return role == Qt::ToolTipRole ? plainToolTip(words) : words;
    }
    case Qt::TextAlignmentRole:
        return logAlignment(index.column());
    case Qt::ForegroundRole:
        return struck || index.column() == Number || line.kind == EventKind::Arrival ? theme().quiet
                                                                                     : theme().text;
    case Qt::BackgroundRole:
        return line.kind == EventKind::MoveEnds ? QVariant(theme().tile) : QVariant();
    case Qt::FontRole: {
        QFont font = textFont();
        font.setStrikeOut(struck && index.column() != Number);
        return font;
    }
    default:
        return {};
    }
}

QVariant LogModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("Line") + figureMargin, tr("Outcome")}.value(section);
    }
    return role == Qt::TextAlignmentRole ? logAlignment(section) : QVariant();
}

} // namespace muster
