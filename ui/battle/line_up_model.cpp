#include "ui/battle/line_up_model.h"

#include "core/text/number_formats.h"
#include "core/text/terms.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/roll/battle_marks.h"
#include "ui/roll/forecast_words.h"
#include "ui/theme/fonts.h"
#include "ui/theme/side_colours.h"

#include <QPainter>

#include <map>

namespace muster {
namespace {

/// What there is to say of a unit besides its state.
QStringList remarksOn(const UnitView& unit) {
    QStringList words;
    if (unit.secrets) {
        if (unit.secrets->owesRally) {
            words << Text::tr("to rally");
        }
        for (const std::string& position : unit.secrets->positions) {
            words << toQt(position).toLower();
        }
        if (const int move = unit.secrets->comesInMove; unit.secrets->reserve) {
            words << (move > 0 ? formatted(Text::tr("move %1"), move) : Text::tr("reserve"));
        } else if (!unit.revealed) {
            words << Text::tr("hidden");
        }
    }
    return words;
}

QString starredName(const UnitView& unit) {
    return toQt(unit.name) + (unit.secrets && unit.secrets->eliteCompanies == true ? " ★" : "");
}

QString menText(int column, std::optional<Men> brought, Men lost) {
    if (column == LineUpModel::Strength) {
        return brought ? formatCount(*brought - lost) : QString();
    }
    return column == LineUpModel::Casualties && lost > 0 ? formatCount(lost) : QString();
}

QString lineUpText(const UnitView& unit, int column) {
    switch (column) {
    case LineUpModel::Name:
        return toQt(unit.number) + ' ' + starredName(unit);
    case LineUpModel::State:
        return (QStringList(stateName(unit.state)) + remarksOn(unit)).join(", ");
    case LineUpModel::Current:
        return toQt(unit.efficiency.value);
    case LineUpModel::Stands:
        return unit.stands ? toQt(*unit.stands) : QString();
    case LineUpModel::Score:
        return unit.secrets && unit.secrets->score ? formatPointsAligned(*unit.secrets->score) : QString();
    default:
        return unit.turnout ? menText(column, unit.turnout->brought, unit.turnout->lost) : QString();
    }
}

QString lineUpToolTip(const UnitView& unit) {
    QStringList lines{
        toQt(unit.name), describeTroops(unit), capitalised(lineUpText(unit, LineUpModel::State)),
        unit.efficiencyLost > 0 ? formatted(Text::tr("UE %1, down from %2"), unit.efficiency.value,
                                            unit.efficiency.value + unit.efficiencyLost)
                                : formatted(Text::tr("UE %1"), unit.efficiency.value)};
    if (unit.stands) {
        lines << Text::tr("%n stand|%n stands", nullptr, *unit.stands);
    }
    if (unit.secrets && unit.secrets->eliteCompanies == true) {
        lines << Text::tr("★ Its elite companies are with it");
    }
    return plainToolTip(lines.join('\n'));
}

void writeInCell(QPainter& painter, const QRect& box, const QString& text, const QFont& font,
                 const QColor& ink, Qt::Alignment alignment = wordsAlignment) {
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(box, static_cast<int>(alignment),
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
}

/// At the right of the box, which is then what is left of it.
void paintLineUpState(QPainter& painter, QRect& box, const UnitView& unit) {
    const QStringList remarks = remarksOn(unit);
    const bool isSteady = unit.state == UnitState::Steady;
    const QString words = !isSteady ? stateName(unit.state) : remarks.value(0);
    const bool isAside =
        isSteady && !words.isEmpty() && !unit.secrets->reserve && unit.secrets->positions.empty();
    // In a narrow table the name matters more.
    if (words.isEmpty() || (isAside && box.width() < painter.fontMetrics().averageCharWidth() * 28)) {
        return;
    }
    QRect badge =
        placed(box, badgeSize(words, textFont()).boundedTo({box.width() / 2, box.height()}), Qt::AlignRight);
    painter.setFont(textFont());
    if (isAside) {
        badge.setLeft(badge.right() - QFontMetrics(textFont(smallPrint)).horizontalAdvance(words) - 2);
        writeInCell(painter, badge, words, textFont(smallPrint), theme().quiet, figureAlignment);
    } else {
        paintBadge(painter, badge, words,
                   isSteady && !unit.secrets->reserve ? Tint::Success : tintOf(unit.state));
    }
    box.setRight(badge.left() - 3);
}

void paintLineUpName(QPainter& painter, QRect box, const UnitView& unit, const QColor& ink) {
    const bool out = isOutOfBattle(unit.state);
    const bool away = out || (unit.secrets && unit.secrets->reserve);
    paintLineUpState(painter, box, unit);
    writeInCell(painter, box, toQt(unit.number), boldFont(), away ? theme().quiet : ink);
    box.setLeft(box.left() +
                std::max(painter.fontMetrics().horizontalAdvance("F00"),
                         painter.fontMetrics().horizontalAdvance(toQt(unit.number))) +
                5);
    QFont font = textFont();
    font.setStrikeOut(out);
    font.setItalic(away && !out);
    writeInCell(painter, box, starredName(unit), font, away ? theme().quiet : theme().text);
}

/// Solid for those left, and hollow for those removed. Too many to count at a glance are a figure.
void paintStands(QPainter& painter, const QRect& box, const UnitView& unit, const QColor& ink) {
    const int atFirst =
        unit.secrets ? standsOf(unit.turnout->brought, unit.secrets->menPerStand).value_or(0) : 0;
    const int count = std::max(atFirst, *unit.stands);
    const int height = textFont().pointSize() + 1;
    const int pitch = std::min(height * 3 / 4 + 1, box.width() / std::max(count, 1));
    if (pitch < height / 2) {
        writeInCell(painter, box, Text::tr("%n stand|%n stands", nullptr, *unit.stands), textFont(smallPrint),
                    theme().text);
        return;
    }
    for (int i = 0; i < count; ++i) {
        painter.setPen(i < *unit.stands ? ink : theme().outline);
        painter.setBrush(i < *unit.stands ? QBrush(ink) : Qt::NoBrush);
        painter.drawRect(box.left() + i * pitch, box.center().y() - height / 2, pitch - 3, height);
    }
}

} // namespace

std::vector<LineUpGroup> groupByFormation(const Roster& roster, bool battleIsOpen,
                                          std::vector<UnitView> units) {
    // A battle begun by just rolling holds its units in the order in which they came up.
    std::unordered_map<NodeId, std::size_t> order;
    for (const NodeId id : roster.troops()) {
        order.emplace(id, order.size());
    }
    std::ranges::stable_sort(units, {}, [&](const UnitView& unit) {
        const auto found = unit.secrets ? order.find(unit.secrets->unit) : order.end();
        return std::pair(found != order.end() ? found->second : order.size(), placeByNumber(unit));
    });
    std::vector<LineUpGroup> groups;
    // Two divisions may each have a 1st Brigade, so a name is not enough.
    std::map<std::pair<NodeId, QString>, std::size_t> places;
    for (UnitView& unit : units) {
        std::pair key{rosterRoot, unit.turnout ? toQt(unit.turnout->formation) : QString()};
        if (unit.secrets && roster.find(unit.secrets->unit) != nullptr) {
            const Node& above = roster.at(roster.unitOf(unit.secrets->unit).parent);
            key.first = above.id;
            key.second = !battleIsOpen                  ? key.second
                         : above.kind == NodeKind::Side ? QString()
                                                        : toQt(above.name);
        }
        const auto [place, isNew] = places.try_emplace(key, groups.size());
        if (isNew) {
            groups.push_back({key.second});
        }
        groups[place->second].units.push_back(std::move(unit));
    }
    std::ranges::stable_partition(groups, [](const LineUpGroup& group) { return group.title.isEmpty(); });
    return groups;
}

LineUpModel::LineUpModel(std::vector<LineUpGroup> groups, QObject* parent) : QAbstractTableModel(parent) {
    for (LineUpGroup& group : groups) {
        const int heading = group.title.isEmpty() ? -1 : static_cast<int>(rows_.size());
        if (heading >= 0) {
            rows_.push_back({group.title});
        }
        for (UnitView& unit : group.units) {
            rowsByNumber_[unit.number] = static_cast<int>(rows_.size());
            rows_.push_back({{}, std::move(unit), heading});
        }
    }
}

const UnitView* LineUpModel::unitAt(int row) const {
    const std::optional<UnitView>& unit = rows_.at(row).unit;
    return unit ? &*unit : nullptr;
}

int LineUpModel::rowOf(const std::string& number) const {
    const auto found = rowsByNumber_.find(number);
    return found == rowsByNumber_.end() ? -1 : found->second;
}

int LineUpModel::unitRowNear(int row) const {
    row = std::clamp(row, 0, rowCount() - 1);
    return unitAt(row) != nullptr ? row : row + 1;
}

void LineUpModel::update(const UnitView& unit) {
    const int row = rowOf(unit.number);
    if (row < 0 || rows_[row].unit->side != unit.side) {
        return;
    }
    rows_[row].unit = unit;
    for (const int changed : {rows_[row].heading, row}) {
        if (changed >= 0) {
            emit dataChanged(index(changed, 0), index(changed, ColumnCount - 1));
        }
    }
}

SideTotals LineUpModel::totalsFrom(int row, bool oneFormation) const {
    SideTotals totals;
    for (const Row& below : std::span(rows_).subspan(row)) {
        if (below.unit) {
            totals.add(*below.unit);
        } else if (oneFormation) {
            break;
        }
    }
    return totals;
}

QString LineUpModel::formationText(int row, int column) const {
    if (column != Strength && column != Casualties) {
        return column == Name ? rows_[row].title : QString();
    }
    const SideTotals totals = totalsFrom(row + 1, true);
    return column == Strength && totals.brought ? formatCount(totals.left) : menText(column, {}, totals.lost);
}

int LineUpModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int LineUpModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

Qt::ItemFlags LineUpModel::flags(const QModelIndex& index) const {
    return index.isValid() && unitAt(index.row()) != nullptr ? Qt::ItemIsEnabled | Qt::ItemIsSelectable
                                                             : Qt::ItemFlags();
}

QVariant LineUpModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const UnitView* unit = unitAt(index.row());
    if (role == Qt::DisplayRole) {
        return unit != nullptr ? lineUpText(*unit, index.column())
                               : formationText(index.row(), index.column());
    }
    return role == Qt::ToolTipRole && unit != nullptr ? lineUpToolTip(*unit) : QVariant();
}

QVariant LineUpModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{figureMargin + tr("Unit"),
                           tr("State"),
                           tr("UE"),
                           tr("Stands"),
                           tr("Men"),
                           tr("Lost"),
                           tr("Score")}
            .value(section);
    }
    return role == Qt::TextAlignmentRole
               ? QVariant::fromValue(section >= Strength ? figureAlignment : wordsAlignment)
               : QVariant();
}

void LineUpDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const {
    const UnitView* unit = static_cast<const LineUpModel*>(index.model())->unitAt(index.row());
    const SideColours side = sideColours(colour_);
    const QRect box = option.rect.adjusted(index.column() == LineUpModel::Name ? 8 : 3, 0, -3, 0);
    const QString text = index.data().toString();
    const Qt::Alignment alignment =
        index.column() >= LineUpModel::Strength ? figureAlignment : wordsAlignment;
    painter->save();
    if (unit == nullptr) {
        painter->fillRect(option.rect, side.wash);
        writeInCell(*painter, box, text, boldFont(), side.ink, alignment);
        painter->restore();
        return;
    }
    const bool marked = marked_.contains(toQt(unit->number));
    if (marked || (marked_.isEmpty() && option.state.testFlag(QStyle::State_Selected))) {
        painter->fillRect(option.rect, theme().selection);
    }
    for (const int edge :
         marked ? std::vector{option.rect.top(), option.rect.bottom() - 1} : std::vector<int>()) {
        painter->fillRect(option.rect.left(), edge, option.rect.width(), 2, theme().accent);
    }
    if (index.column() == LineUpModel::Name) {
        paintLineUpName(*painter, box, *unit, side.ink);
    } else if (index.column() == LineUpModel::Stands && unit->stands) {
        paintStands(*painter, box, *unit, isOutOfBattle(unit->state) ? theme().quiet : side.ink);
    } else if (index.column() == LineUpModel::Current) {
        writeInCell(*painter, box, text, boldFont(), theme().text);
        const QRect pips = box.adjusted(painter->fontMetrics().horizontalAdvance(text) + 3, 0, 0, 0);
        if (pips.width() >= 2 * sizes::pip) {
            paintPips(*painter, placed(pips, {pips.width(), sizes::pip}), pipsOf(*unit),
                      isOutOfBattle(unit->state) ? theme().quiet : side.ink);
        }
    } else {
        writeInCell(*painter, box, text, textFont(),
                    index.column() == LineUpModel::Casualties ? theme().bad : theme().text, alignment);
    }
    painter->restore();
}

} // namespace muster
