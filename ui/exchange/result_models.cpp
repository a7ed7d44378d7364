#include "ui/exchange/result_models.h"

#include "core/campaign/scores/standings.h"
#include "core/parsing/numbers.h"
#include "core/text/terms.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/theme/icons.h"
#include "ui/theme/side_colours.h"
#include "ui/theme/theme.h"

#include <QFont>

namespace muster {
namespace {

QVariant iconOfNode(const Campaign& campaign, NodeId id) {
    const Node& node = campaign.roster.at(id);
    const QColor colour = sideColour(campaign.roster, id);
    if (!node.isTroops()) {
        return node.kind == NodeKind::Side ? swatchOf(colour) : QVariant();
    }
    return symbolOf(campaign.rules.findType(campaign.roster.unitOf(id).type)->arm, colour,
                    node.kind == NodeKind::Detachment);
}

NodeId nodeAt(const QModelIndex& index) {
    return index.isValid() ? NodeId{static_cast<std::int32_t>(index.internalId())} : rosterRoot;
}

QVariant alignmentOf(bool figures) {
    return static_cast<int>(figures ? figureAlignment : wordsAlignment);
}

QVariant tintOf(const ImportChange& change) {
    return theme().tint(change.isNew ? Tint::Success : Tint::Caution);
}

QVariant headingFor(int role, const QStringList& headings, int section, int figureColumn) {
    return role == Qt::TextAlignmentRole
               ? alignmentOf(section == figureColumn)
               : plainItemText(role, headings.value(section) + (section == figureColumn ? figureMargin : ""));
}

} // namespace

RosterResultModel::RosterResultModel(SharedPlan plan, QObject* parent)
    : QAbstractItemModel(parent), plan_(std::move(plan)) {
    for (const ImportChange& change : plan_->changes) {
        changes_[change.node] = &change;
    }
    std::map<NodeId, int> childrenSeen;
    for (const NodeId id : plan_->after.roster.subtree()) {
        rows_[id] = childrenSeen[plan_->after.roster.at(id).parent]++;
    }
}

QModelIndex RosterResultModel::firstChange() const {
    for (const NodeId id : plan_->after.roster.subtree()) {
        if (changes_.contains(id)) {
            return createIndex(rows_.at(id), Name, static_cast<quintptr>(id));
        }
    }
    return {};
}

QModelIndex RosterResultModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column,
                             static_cast<quintptr>(plan_->after.roster.children(nodeAt(parent))[row]))
               : QModelIndex();
}

QModelIndex RosterResultModel::parent(const QModelIndex& child) const {
    const NodeId above = child.isValid() ? plan_->after.roster.at(nodeAt(child)).parent : rosterRoot;
    return above == rosterRoot ? QModelIndex()
                               : createIndex(rows_.at(above), 0, static_cast<quintptr>(above));
}

int RosterResultModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(plan_->after.roster.children(nodeAt(parent)).size());
}

int RosterResultModel::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

QString RosterResultModel::textOf(const Node& node, int column) const {
    const Campaign& campaign = plan_->after;
    const auto change = changes_.find(node.id);
    switch (column) {
    case Name:
        return toQt(node.name);
    case Type:
        return node.kind == NodeKind::Unit ? typeName(node.type) : capitalised(kindName(node.kind));
    case StartingQuality:
        return node.kind == NodeKind::Unit
                   ? qualityWithNumber(campaign.rules, startingExperienceOf(campaign, node.id).quality)
                   : QString();
    case Strength:
        return node.strength ? formatCount(*node.strength) + figureMargin : QString();
    default:
        return change == changes_.end() ? QString()
               : change->second->isNew  ? tr("Add")
                                        : change->second->detail;
    }
}

QVariant RosterResultModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Node& node = plan_->after.roster.at(nodeAt(index));
    const auto change = changes_.find(node.id);
    switch (role) {
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column() == Strength);
    case Qt::BackgroundRole:
        return index.column() == Result && change != changes_.end() ? tintOf(*change->second) : QVariant();
    case Qt::DecorationRole:
        return index.column() == Name ? iconOfNode(plan_->after, node.id) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setBold(!node.isTroops() && index.column() == Name);
        return font;
    }
    default:
        return plainItemText(role, textOf(node, index.column()));
    }
}

QVariant RosterResultModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return headingFor(role, {tr("Name"), tr("Type"), tr("Starts as"), tr("Men"), tr("Change")}, section,
                      Strength);
}

ScoreResultModel::ScoreResultModel(SharedPlan plan, QObject* parent)
    : QAbstractTableModel(parent), plan_(std::move(plan)) {}

int ScoreResultModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(plan_->changes.size());
}

int ScoreResultModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ScoreResultModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const ImportChange& change = plan_->changes[index.row()];
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(index.column() == Figure);
    }
    switch (index.column()) {
    case Name:
        return role == Qt::DecorationRole
                   ? iconOfNode(plan_->after, change.node)
                   : plainItemText(role, numberedName(plan_->after.roster, change.node));
    case Day:
        return plainItemText(role, formatDate(*change.date));
    case Figure:
        return plainItemText(role, change.detail + figureMargin);
    default:
        const QString verb = change.isNew ? tr("Add") : tr("Update");
        return role == Qt::BackgroundRole
                   ? tintOf(change)
                   : plainItemText(role, plan_->after.isClosed(*change.date)
                                             ? formatted(tr("%1, on a closed day"), verb)
                                             : verb);
    }
}

QVariant ScoreResultModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    const bool officers = plan_->layout.kind == TableKind::Officers;
    return headingFor(role,
                      {officers ? tr("Post") : tr("Unit"), tr("Date"), officers ? tr("Officer") : tr("Score"),
                       tr("Change")},
                      section, Figure);
}

} // namespace muster
