#include "ui/roster/roster_model.h"

#include "core/campaign/roster/roster_edits.h"
#include "core/entry/own_cells.h"
#include "core/entry/roster_cells.h"
#include "core/parsing/names.h"
#include "core/text/terms.h"
#include "core/wording/explanations.h"
#include "core/wording/loss_words.h"
#include "core/wording/officer_words.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/common/still_there.h"
#include "ui/common/text_delegate.h"
#include "ui/roster/dated_moves.h"

#include <QCollator>
#include <QMimeData>

namespace muster {
namespace {

constexpr auto nodesMimeType = "application/x-muster-nodes";

/// Carries the nodes in memory, so that nothing can be dropped into another window's campaign.
class DraggedNodes : public QMimeData {
public:
    DraggedNodes(const RosterModel* from, std::vector<Node> dragged)
        : source(from), nodes(std::move(dragged)) {
        setData(nodesMimeType, {});
    }

    const RosterModel* source;
    std::vector<Node> nodes;
};

CellChoices cellChoicesOf(const RosterField& field, const Campaign& campaign) {
    CellChoices choices{
        .read = [field, campaign](const QString& typed) { return readChoice(field, campaign, typed); }};
    for (const FieldChoice& choice : choicesOf(field, campaign)) {
        choices.names << choice.name;
        choices.notes << choice.note;
    }
    return choices;
}

QString toolTipOf(const RosterLine& line, const RosterColumn& column) {
    if (line.node.isTroops() && line.standing().presence != Presence::Present) {
        return describeService(line.campaign, line.node.id);
    }
    if (column.field == &nodeField(&Node::strength) && line.standing().strength && line.figures.mostMen) {
        return formatted(Text::tr("%1 of %2"), formatCount(*line.standing().strength),
                         countOfMen(*line.figures.mostMen)) +
               ('\n' + explainLosses(line.campaign, line.node.id).join('\n'))
                   .left(line.standing().dueBack > 0 ? -1 : 0);
    }
    if (column.field == &nodeField(&Node::commander)) {
        const Date today = line.campaign.today();
        const QString fate = describeFate(
            line.campaign, fateOn(line.campaign, holderOn(line.campaign, line.node.id, today), today));
        return QString(column.text(line) + '\n' + fate).trimmed();
    }
    if (column.key == nameColumnKey && !line.node.notes.empty()) {
        return toQt(line.node.name + '\n' + line.node.notes).left(600);
    }
    return column.isFigure ? QString() : column.text(line).left(600);
}

} // namespace

RosterModel::RosterModel(Workspace& workspace, QObject* parent)
    : NodeTreeModel(parent), workspace_(workspace), campaign_(workspace.campaign()) {
    std::ranges::move(rosterColumns(), std::back_inserter(columns_));
    followOwnColumns();
    connect(&workspace, &Workspace::changed, this, &RosterModel::follow);
    connect(&workspace, &Workspace::filterChanged, this, [this] {
        blank_.reset();
        showLines();
    });
    showLines();
}

int RosterModel::sectionOf(const QString& key) const {
    const auto found = std::ranges::find(columns_, key, &RosterColumn::key);
    return found == columns_.end() ? -1 : static_cast<int>(found - columns_.begin());
}

void RosterModel::followOwnColumns() {
    for (RosterColumn& column : columns_) {
        if (column.own && !column.isUsedIn(campaign_)) {
            column.key = formatted("removed:%1", static_cast<int>(column.own->id));
        }
    }
    for (const OwnColumn* own : ownColumnsOf(campaign_)) {
        const auto place = std::ranges::find_if(
            columns_, [&](const RosterColumn& column) { return column.own && column.own->id == own->id; });
        if (place == columns_.end()) {
            beginInsertColumns({}, columnCount(), columnCount());
            columns_.push_back(rosterColumnOf(*own));
            endInsertColumns();
        } else if (place->own != *own || place->key != keyOfColumn(*own)) {
            *place = rosterColumnOf(*own);
            emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        }
    }
}

void RosterModel::showLines() {
    const Campaign& campaign = blank_ ? lately_ : campaign_;
    const Roster& roster = campaign.roster;
    Shape shape;
    for (const NodeId id : workspace_.filter().apply(campaign)) {
        shape[roster.at(id).parent].push_back(id);
    }
    if (isSorted()) {
        for (auto& [above, siblings] : shape) {
            sortSiblings(siblings);
        }
    }
    reshape(shape);
}

void RosterModel::sortSiblings(std::vector<NodeId>& siblings) const {
    std::ranges::sort(siblings, {}, [this](NodeId id) { return campaign_.roster.at(id).position; });
    if (!isSorted()) {
        return;
    }
    const RosterColumn& column = columns_[sortColumn_];
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    std::ranges::stable_sort(siblings, [&](NodeId first, NodeId second) {
        const RosterLine one = lineOf(sortOrder_ == Qt::AscendingOrder ? first : second);
        const RosterLine other = lineOf(sortOrder_ == Qt::AscendingOrder ? second : first);
        if (one.node.kind != other.node.kind) {
            return campaign_.roster.at(first).kind < campaign_.roster.at(second).kind;
        }
        return column.rank ? column.rank(one) < column.rank(other)
                           : collator.compare(column.text(one), column.text(other)) < 0;
    });
}

void RosterModel::sort(int column, Qt::SortOrder order) {
    closeBlankLine();
    sortColumn_ = column;
    sortOrder_ = order;
    reorder([this](std::vector<NodeId>& siblings) { sortSiblings(siblings); });
}

void RosterModel::follow(const Change& change) {
    const bool hadBlank = std::exchange(blank_, std::nullopt).has_value();
    // What happened to a merged unit is felt by the one that has its men.
    const auto leaves = [this](NodeId id) {
        return campaign_.roster.find(id) != nullptr && campaign_.roster.unitOf(id).leaves.has_value();
    };
    if (hadBlank || change.reshapesRoster() || change.affectsEveryUnit() || change.touches<FateEntry>() ||
        std::ranges::any_of(change.nodesTouched(), leaves)) {
        lately_ = hadBlank ? lately_ : campaign_;
        campaign_ = workspace_.campaign();
        figures_.clear();
        showLines();
        followOwnColumns();
        announceAll();
        emit wordsChanged();
        return;
    }
    campaign_ = workspace_.campaign();
    const bool totalsChange = change.touches<FieldChange>() || change.touches<Merger>() ||
                              change.touches<Spending>() || change.touches<Node>() ||
                              change.touches<StrengthChange>();
    std::set<NodeId> stale;
    for (const NodeId id : change.nodesTouched()) {
        const Node& node = campaign_.roster.unitOf(id);
        const auto family = node.isTroops() ? campaign_.roster.subtree(node.id) : std::vector{id};
        const auto above = totalsChange ? campaign_.roster.path(id) : std::vector<NodeId>();
        stale.insert(family.begin(), family.end());
        stale.insert(above.begin(), above.end());
    }
    std::ranges::for_each(stale, [this](NodeId id) { figures_.erase(id); });
    std::ranges::for_each(stale, [this](NodeId id) { announce(id); });
    if (change.touches<Node>()) {
        emit wordsChanged();
    }
}

std::optional<NodeId> RosterModel::openBlankLine(const RosterPlace& place) {
    closeBlankLine();
    if (isSorted() || !workspace_.filter().text.isEmpty() || !workspace_.reader().isGameMaster()) {
        return std::nullopt;
    }
    // It has the id that the unit will get, so that the line stays as it is when it is named.
    lately_ = campaign_;
    if (const auto id = addNode(lately_, newcomer(lately_, NodeKind::Unit, place.parent, tr("the next unit")),
                                place.before)) {
        blank_ = {*id, place};
        figures_.erase(*id);
        showLines();
    }
    return blankLine();
}

void RosterModel::closeBlankLine() {
    if (std::exchange(blank_, std::nullopt)) {
        showLines();
    }
}

bool RosterModel::nameBlankLine(const QString& name) {
    const BlankLine blank = *blank_;
    const Node parent = campaign_.roster.at(blank.place.parent);
    return name.trimmed().isEmpty() ||
           workspace_.edit(formatted(tr("addition of %1"), name.simplified()),
                           [&](Campaign& campaign) -> Outcome<> {
                               MUSTER_TRY(checkStillThere(campaign.roster, parent));
                               Node unit = newcomer(campaign, NodeKind::Unit, parent.id, name);
                               unit.type = typeSuggestedBy(campaign.rules, name).value_or(unit.type);
                               MUSTER_TRY(addNode(campaign, unit, blank.place.before));
                               return {};
                           });
}

const Campaign& RosterModel::campaignWith(NodeId id) const {
    return id != blankLine() && campaign_.roster.find(id) != nullptr ? campaign_ : lately_;
}

RosterLine RosterModel::lineOf(NodeId id) const {
    const Campaign& campaign = campaignWith(id);
    auto figures = figures_.find(id);
    if (figures == figures_.end()) {
        figures = figures_.emplace(id, figuresOf(campaign, id)).first;
    }
    return {campaign, campaign.roster.at(id), figures->second};
}

int RosterModel::columnCount(const QModelIndex& /*parent*/) const {
    return static_cast<int>(columns_.size());
}

QString RosterModel::whyFixed(const QModelIndex& index) const {
    const RosterColumn& column = columns_[index.column()];
    if (nodeAt(index) == blankLine()) {
        return column.key == nameColumnKey ? QString() : tr("Type the new unit's name first.");
    }
    const bool isDatedEntry =
        column.field == &nodeField(&Node::strength) || (column.own && column.own->isCounter());
    return column.store && !isDatedEntry && !workspace_.reader().isGameMaster()
               ? workspace_.whyReserved()
               : column.whyFixed(lineOf(nodeAt(index)));
}

QVariant RosterModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const RosterColumn& column = columns_[index.column()];
    const RosterLine line = lineOf(nodeAt(index));
    const bool isBlank = line.node.id == blankLine();
    switch (role) {
    case Qt::DisplayRole:
        return isBlank ? QString() : column.text(line);
    case Qt::EditRole:
        return isBlank ? QString() : column.editText(line);
    case Qt::ToolTipRole:
        return isBlank ? QString() : plainToolTip(toolTipOf(line, column));
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(column.isFigure ? figureAlignment : wordsAlignment);
    case choicesRole:
        return column.entered() ? QVariant::fromValue(cellChoicesOf(*column.entered(), campaign_))
                                : QVariant();
    case whyFixedRole:
        return whyFixed(index);
    case subjectRole:
        return toQt(line.node.name);
    default:
        return {};
    }
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const RosterColumn& column = columns_[section];
    switch (role) {
    case Qt::DisplayRole:
        return column.heading;
    case Qt::ToolTipRole:
        return plainToolTip(column.explanation ? column.explanation(campaign_) : column.heading);
    default:
        return {};
    }
}

Qt::ItemFlags RosterModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return Qt::ItemIsDropEnabled;
    }
    // Not lineOf, which works out figures: the tree asks this of every row that it unfolds.
    const Node& node = campaignWith(nodeAt(index)).roster.at(nodeAt(index));
    const RosterColumn& column = columns_[index.column()];
    const bool isStored = node.id != blankLine();
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    // A drag from any other cell selects a range.
    flags.setFlag(Qt::ItemIsDragEnabled, isStored && !campaign_.shownDay &&
                                             workspace_.reader().isGameMaster() &&
                                             (column.key == nameColumnKey || column.key == numberColumnKey));
    flags.setFlag(Qt::ItemIsDropEnabled, isStored && node.kind != NodeKind::Detachment);
    flags.setFlag(Qt::ItemIsEditable, column.takesEntryFor(node.kind) && whyFixed(index).isEmpty());
    return flags;
}

bool RosterModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !index.isValid()) {
        return false;
    }
    const RosterColumn& column = columns_[index.column()];
    if (nodeAt(index) == blankLine()) {
        return column.key == nameColumnKey && nameBlankLine(value.toString());
    }
    const Node shown = lineOf(nodeAt(index)).node;
    QStringList notices;
    const bool stored =
        workspace_.edit(formatted(tr("change to %1"), shown.name), [&](Campaign& campaign) -> Outcome<> {
            MUSTER_TRY(checkStillThere(campaign.roster, shown));
            MUSTER_LET(text, at(column.heading,
                                withSignApplied(column, {campaign, shown, figuresOf(campaign, shown.id)},
                                                value.toString())));
            return typeInCell(campaign, {{shown.id, &column}, text}, notices);
        });
    if (stored && !notices.isEmpty()) {
        emit workspace_.notice(notices.join(' '));
    } else if (stored && column.field == &nodeField(&Node::commander)) {
        announceNewCommander(workspace_, shown.id);
    } else if (stored && column.own) {
        announceNewEntries(workspace_, {{shown.id, &column}});
    }
    return stored;
}

QStringList RosterModel::mimeTypes() const {
    return {nodesMimeType};
}

QMimeData* RosterModel::mimeData(const QModelIndexList& indexes) const {
    std::vector<Node> nodes;
    for (const QModelIndex& index : indexes) {
        nodes.push_back(lineOf(nodeAt(index)).node);
    }
    return new DraggedNodes(this, std::move(nodes));
}

bool RosterModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int row, int /*column*/,
                               const QModelIndex& parent) {
    const auto* dragged = dynamic_cast<const DraggedNodes*>(data);
    if (dragged == nullptr || dragged->source != this || dragged->nodes.empty()) {
        return false;
    }
    RosterPlace place = placeOnto(campaign_.roster, dragged->nodes.front().kind, nodeAt(parent));
    if (!place.before && !isSorted() && row >= 0 && row < rowCount(parent.siblingAtColumn(0))) {
        place.before = nodeAt(index(row, 0, parent.siblingAtColumn(0)));
    }
    return moveTo(dragged->nodes, place);
}

bool RosterModel::moveTo(const std::vector<Node>& nodes, const RosterPlace& place) {
    return moveFromToday(workspace_, nodes, place);
}

} // namespace muster
