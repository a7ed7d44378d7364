#include "ui/scores/score_model.h"

#include "core/campaign/checks.h"
#include "core/campaign/strength/strength.h"
#include "core/entry/own_cells.h"
#include "core/rules/refusal.h"
#include "core/text/terms.h"
#include "core/wording/explanations.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/common/still_there.h"
#include "ui/common/text_delegate.h"

#include <unordered_set>

namespace muster {
namespace {

/// How far the grid runs past the last day with an entry.
constexpr int spareDays = 14;

} // namespace

ScoreModel::ScoreModel(Workspace& workspace, QObject* parent)
    : NodeTreeModel(parent), workspace_(workspace), campaign_(workspace.campaign()),
      columns_(columnOf(lastRecordedDay(campaign_)) + spareDays) {
    connect(&workspace, &Workspace::changed, this, &ScoreModel::follow);
    connect(&workspace, &Workspace::filterChanged, this, [this] {
        showRows();
        emit followed();
    });
    showRows();
}

void ScoreModel::showRows() {
    std::vector<NodeId> rows = workspace_.filter().apply(campaign_);
    // A heading stays only above troops that are on show. Its children come after it, so go backwards.
    std::unordered_set<NodeId> wanted;
    std::for_each(rows.rbegin(), rows.rend(), [&](NodeId id) {
        if (const Node& node = campaign_.roster.at(id); node.isTroops() || wanted.contains(id)) {
            wanted.insert({id, node.parent});
        }
    });
    std::erase_if(rows, [&](NodeId id) { return !wanted.contains(id); });
    reshape({{rosterRoot, std::move(rows)}});
}

void ScoreModel::setColumnCount(int count) {
    if (count > columns_) {
        beginInsertColumns({}, columns_, count - 1);
        columns_ = count;
        endInsertColumns();
    } else if (count < columns_) {
        beginRemoveColumns({}, count, columns_ - 1);
        columns_ = count;
        endRemoveColumns();
    }
}

void ScoreModel::follow(const Change& change) {
    former_ = std::exchange(campaign_, workspace_.campaign());
    if (change.reshapesRoster() || change.affectsEveryUnit()) {
        figures_.clear();
        totals_.reset();
        showRows();
        const int wanted = columnOf(lastRecordedDay(campaign_)) + spareDays;
        setColumnCount(former_.settings.start == campaign_.settings.start ? std::max(columns_, wanted)
                                                                          : wanted);
        announceAll();
    } else {
        Date last = campaign_.today();
        for (const Score& score : change.after.of<Score>()) {
            last = std::max(last, dayOf(campaign_, score));
        }
        for (const StrengthChange& strength : change.after.of<StrengthChange>()) {
            last = std::max(last, strength.date);
        }
        if (totals_) {
            totals_->follow(former_, campaign_, change);
        }
        setColumnCount(std::max(columns_, columnOf(last) + spareDays));
        std::set<NodeId> stale;
        for (const NodeId id : change.nodesTouched()) {
            const Node& unit = campaign_.roster.unitOf(id);
            for (const auto& family :
                 {campaign_.roster.path(id),
                  unit.isTroops() ? campaign_.roster.subtree(unit.id) : std::vector{id}}) {
                stale.insert(family.begin(), family.end());
            }
        }
        std::ranges::for_each(stale, [this](NodeId id) { figures_.erase(id); });
        std::ranges::for_each(stale, [this](NodeId id) { announce(id); });
    }
    former_ = {};
    emit followed();
}

void ScoreModel::setFigure(DayFigure figure) {
    figure_ = figure;
    announceAll();
    emit followed();
}

bool ScoreModel::isTroopsRow(int row) const {
    const Node* node = campaign_.roster.find(nodeOfRow(row));
    return node != nullptr && node->isTroops();
}

RosterLine ScoreModel::lineOf(NodeId id) const {
    const Campaign& campaign = campaign_.roster.find(id) != nullptr ? campaign_ : former_;
    const Node& node = campaign.roster.at(id);
    const auto [figures, isNew] = figures_.try_emplace(id);
    if (isNew && node.isTroops()) {
        figures->second = figuresOf(campaign, id);
    }
    return {campaign, node, figures->second};
}

QString ScoreModel::totalOf(NodeId top, Date day) const {
    if (figure_.kind == DayFigure::Spent) {
        return totalSpentText(campaign_, figure_.counter, top, day);
    }
    if (!totals_) {
        totals_.emplace(campaign_);
    }
    const DayTotal total = totals_->of(top, day);
    if (figure_ == DayFigure::Losses) {
        return total.lost > 0 ? formatCount(total.lost) : QString();
    }
    return total.engaged > 0 ? formatPointsAligned(total.counted) : QString();
}

QString ScoreModel::stateOf(Date day) const {
    return campaign_.isClosed(day) ? tr("closed") : day == campaign_.today() ? tr("today") : tr("open");
}

int ScoreModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : columns_;
}

QString ScoreModel::shownText(DayCell cell) const {
    if (figure_ == DayFigure::Losses) {
        return shownLossesText(campaign_, cell);
    }
    if (figure_.kind == DayFigure::Spent) {
        return dayCellText(campaign_, figure_, cell);
    }
    const auto score = dayScoreOf(campaign_, cell.troops, cell.day);
    // A detachment's figure is floored only as part of its unit's sum.
    if (score && score->raw != score->counted && campaign_.roster.at(cell.troops).kind == NodeKind::Unit) {
        return formatted("%1 → %2", formatPoints(score->raw), formatPoints(score->counted));
    }
    return score ? formatPointsAligned(score->raw) : QString();
}

QStringList ScoreModel::itemsOf(DayCell cell) const {
    if (figure_.kind == DayFigure::Spent) {
        return spentItems(campaign_, figure_.counter, cell);
    }
    QStringList items;
    bool plain = true;
    if (figure_ == DayFigure::Scores) {
        for (const Score& score : scoresOn(campaign_, cell.troops, cell.day)) {
            const QString source = describeScoreSource(campaign_, score, cell.troops);
            items << formatPoints(score.points) + "  " + source;
            plain = plain && source.isEmpty();
        }
    } else {
        for (const StrengthChange& change : strengthChangesOn(campaign_, cell.troops, cell.day)) {
            items << describeStrengthChange(campaign_, change, cell.troops);
            plain = plain && change.node == cell.troops && change.note.empty();
        }
    }
    return plain && items.size() < 2 ? QStringList() : items;
}

QVariant ScoreModel::data(const QModelIndex& index, int role) const {
    const Node* node = index.isValid() ? campaign_.roster.find(nodeAt(index)) : nullptr;
    if (node == nullptr) {
        return role == subjectRole && index.isValid() ? toQt(lineOf(nodeAt(index)).node.name) : QVariant();
    }
    const DayCell cell = cellAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return node->isTroops() ? shownText(cell) : totalOf(node->id, cell.day);
    case Qt::EditRole:
        return node->isTroops() ? dayCellText(campaign_, figure_, cell) : QString();
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(figureAlignment);
    case Qt::ToolTipRole:
        if (node->isTroops()) {
            const Status inService = checkInService(campaign_, cell.troops, cell.day);
            return plainToolTip(inService ? itemsOf(cell).join('\n') : Failure(inService.error()).message);
        }
        return {};
    case subjectRole:
        return toQt(node->name);
    default:
        return {};
    }
}

QVariant ScoreModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount()) ||
        (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        const RosterLine line = lineOf(nodeOfRow(section));
        return role == Qt::DisplayRole ? toQt(line.node.name)
                                       : plainToolTip(pathText(line.campaign.roster, line.node.id));
    }
    const Date day = dayAt(section);
    if (role == Qt::DisplayRole) {
        return formatted("%1 %2, %3", formatWeekday(day), formatDayAndMonth(day), stateOf(day));
    }
    const QString total = totalOf(rosterRoot, day);
    return formatted("%1, %2", formatDateWithWeekday(day), stateOf(day)) +
           (total.isEmpty() ? QString() : formatted(tr(". In all: %1"), total));
}

Qt::ItemFlags ScoreModel::flags(const QModelIndex& index) const {
    // A cell out of service takes typing too, so that the refusal can say why.
    const Node* node = campaign_.roster.find(nodeAt(index));
    return node != nullptr && node->isTroops() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable
                                               : Qt::NoItemFlags;
}

bool ScoreModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    const DayEntry entry{cellAt(index), value.toString()};
    // Typing over a figure is often one Enter too few, as at the foot of a column.
    const QString was = dayCellText(campaign_, figure_, entry.cell);
    const bool replaces =
        !was.isEmpty() && (figure_ == DayFigure::Scores || !(was + entry.text).contains('+'));
    return enter({entry}, IfItemised::Refuse,
                 replaces
                     ? QStringList{formatted(tr("%1: replaced %2."), placeOfCell(campaign_, entry.cell), was)}
                     : QStringList());
}

bool ScoreModel::enter(const std::vector<DayEntry>& entries, IfItemised ifItemised, QStringList notices) {
    const Roster shown = campaign_.roster;
    std::vector<NodeId> troops;
    std::ranges::transform(entries, std::back_inserter(troops),
                           [](const DayEntry& entry) { return entry.cell.troops; });
    const auto applied =
        workspace_.apply(formatted(figure_ == DayFigure::Scores   ? tr("score for %1")
                                   : figure_ == DayFigure::Losses ? tr("losses of %1")
                                                                  : tr("spending by %1"),
                                   namesInBrief(shown, troops)),
                         [&](Campaign& campaign) -> Outcome<> {
                             MUSTER_TRY(checkStillThere(campaign.roster, shown, troops));
                             return enterDayCells(campaign, figure_, entries, ifItemised, notices);
                         });
    const auto cause = applied ? std::nullopt : applied.error().cause;
    if (ifItemised == IfItemised::Refuse &&
        (cause == Cause::ItemisedScores || cause == Cause::ItemisedLosses)) {
        emit itemised(entries, applied.error().message);
        return false;
    }
    if (workspace_.check(applied) && !notices.isEmpty()) {
        emit workspace_.notice(notices.mid(0, 3).join(' '));
    }
    return applied.has_value();
}

} // namespace muster
