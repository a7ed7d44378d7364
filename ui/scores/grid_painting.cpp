#include "ui/scores/grid_painting.h"

#include "core/text/terms.h"
#include "ui/common/table_painting.h"
#include "ui/theme/marks.h"

#include <QPainter>

namespace muster {
namespace {

constexpr int gridPip = 7;

void paintEdges(QPainter& painter, const QRect& cell) {
    painter.fillRect(QRect(cell.left(), cell.bottom(), cell.width(), 1), theme().line);
    painter.fillRect(QRect(cell.right(), cell.top(), 1, cell.height()), theme().line);
}

QColor groundOfDay(const Campaign& campaign, Date day) {
    return day > campaign.today()   ? theme().card
           : campaign.isClosed(day) ? mixed(theme().card, theme().text, 0.035F)
                                    : mixed(theme().card, theme().selection, 0.3F);
}

struct BandColours {
    QColor ground;
    QColor ink;
};

BandColours bandOf(const Roster& roster, const Node& node) {
    const SideColours colours = sideColours(roster, node.id);
    return node.kind == NodeKind::Side ? BandColours{colours.fill, colours.onFill}
                                       : BandColours{colours.wash, theme().text};
}

int indentOf(const Node& troops) {
    return troops.kind == NodeKind::Detachment ? 2 * cellMargin : 0;
}

int widthOfPips(const Ruleset& rules) {
    return pipsSize(rules.topQuality().level, gridPip).width() + cellMargin;
}

} // namespace

NamesHeader::NamesHeader(const ScoreModel& scores, QWidget* parent)
    : QHeaderView(Qt::Vertical, parent), scores_(scores) {
    setAccessibleName(tr("Units"));
    setSectionsClickable(true);
    setSectionResizeMode(Fixed);
    setDefaultSectionSize(std::max(sizes::row, tableFaces().plain.metrics.height() + 7));
}

void NamesHeader::measure() {
    // A longer roster is not worth measuring.
    constexpr std::size_t mostMeasured = 250;
    const Face& face = tableFaces().plain;
    const Campaign& campaign = scores_.campaign();
    const std::vector<NodeId> troops = campaign.roster.troops();
    int name = face.widthOf("1st Virginia Battalion");
    numbersWidth_ = numberBadgeWidth("C00");
    for (const NodeId id : std::span(troops).first(std::min(troops.size(), mostMeasured))) {
        const Node& node = campaign.roster.at(id);
        name = std::max(name, face.widthOf(toQt(node.name)) + indentOf(node));
        // The side's last number is its longest.
        const Node& side = campaign.roster.sideOf(id);
        numbersWidth_ = std::max(numbersWidth_, numberBadgeWidth(toQt(side.prefix) + toQt(side.number)));
    }
    int quality = 0;
    for (Quality level; level <= campaign.rules.topQuality(); ++level.level) {
        quality = std::max(quality, face.widthOf(qualityWithNumber(campaign.rules, level)));
    }
    const int letter = face.metrics.averageCharWidth();
    namesWidth_ = numbersWidth_ + symbolRoom() + std::min(name, 42 * letter) + 4 * cellMargin;
    figuresWidth_ = widthOfPips(campaign.rules) + std::min(quality, 16 * letter) + face.widthOf("000.00") +
                    riseMarkRoom + 2 * cellMargin;
    updateGeometry();
}

QRect NamesHeader::figuresRoom(const QRect& row) const {
    return row.adjusted(namesWidth_, 0, -riseMarkRoom - cellMargin, 0);
}

void NamesHeader::paintHeadings(QPainter& painter, const QRect& corner) const {
    const Face& face = tableFaces().smallBold;
    painter.fillRect(corner, theme().card);
    paintEdges(painter, corner);
    const QRect line = corner.adjusted(0, corner.height() / 2 - 2, 0, -2);
    const bool losses = scores_.figure() != DayFigure::Scores;
    paintText(painter, line.adjusted(cellMargin, 0, 0, 0), tr("No."), face, theme().quiet);
    paintText(painter, line.adjusted(numbersWidth_ + 2 * cellMargin, 0, 0, 0), tr("Unit"), face,
              theme().quiet);
    paintText(painter, figuresRoom(line), losses ? QString() : tr("Quality"), face, theme().quiet);
    paintText(painter, figuresRoom(line),
              scores_.figure().kind == DayFigure::Spent ? tr("Left")
              : losses                                  ? tr("Men")
                                                        : tr("By tonight"),
              face, theme().quiet, Qt::AlignRight);
}

void NamesHeader::paintFigures(QPainter& painter, const QRect& room, const RosterLine& line,
                               const QColor& sideInk) const {
    const Face& face = tableFaces().plain;
    const Standing& standing = line.standing();
    const QRect left = room.adjusted(0, 0, -face.widthOf("000.00") - cellMargin, 0);
    if (scores_.figure().kind == DayFigure::Spent) {
        const auto found = line.figures.own.find(scores_.figure().counter);
        paintText(painter, room,
                  line.isUnit() && found != line.figures.own.end() ? formatReading(found->second) : QString(),
                  face, theme().text, Qt::AlignRight);
    } else if (scores_.figure() == DayFigure::Losses) {
        if (standing.strength && line.figures.mostMen > 0) {
            paintBar(painter, placed(left, {left.width(), sizes::bar}),
                     strengthBar(*standing.strength, standing.dueBack, *line.figures.mostMen), sideInk);
        }
        paintText(painter, room, standing.strength ? formatCount(*standing.strength) : QString(), face,
                  theme().text, Qt::AlignRight);
    } else if (line.isUnit()) {
        const Ruleset& rules = line.campaign.rules;
        const Pips pips{.held = standing.experience.quality.level, .outOf = rules.topQuality().level};
        paintPips(painter, placed(left, pipsSize(pips.count(), gridPip)), pips, theme().accent);
        paintText(painter, left.adjusted(widthOfPips(rules), 0, 0, 0),
                  qualityWithNumber(rules, standing.experience.quality), face, theme().text);
        // What is pending counts, so that the total runs on as the scores go in.
        paintText(painter, room, formatPointsAligned(standing.experience.points + standing.pending),
                  standing.hasPending ? tableFaces().italic : face,
                  line.figures.risesToday ? theme().good : theme().text, Qt::AlignRight);
        if (line.figures.risesToday) {
            paintRiseMark(painter, room.translated(room.width() + 4, 0));
        }
    }
}

void NamesHeader::paintSection(QPainter* painter, const QRect& rect, int row) const {
    const RosterLine line = scores_.lineOf(scores_.nodeOfRow(row));
    const Roster& roster = line.campaign.roster;
    const TableFaces& faces = tableFaces();
    const QRect inside = rect.adjusted(cellMargin, 0, -cellMargin, 0);
    if (!line.node.isTroops()) {
        const BandColours band = bandOf(roster, line.node);
        const auto depth = static_cast<int>(roster.path(line.node.id).size()) - 1;
        painter->fillRect(rect, band.ground);
        paintText(*painter, inside.adjusted(std::max(0, depth - 1) * 2 * cellMargin, 0, 0, 0),
                  toQt(line.node.name), depth == 0 ? faces.side : faces.bold, band.ink);
        return;
    }
    const SideColours colours = sideColours(roster, line.node.id);
    const bool current = selectionModel() != nullptr && selectionModel()->currentIndex().row() == row;
    const Presence presence = line.standing().presence;
    painter->fillRect(rect, current ? theme().selection : theme().card);
    paintEdges(*painter, rect);
    paintNumberBadge(*painter, inside, toQt(roster.numberOf(line.node.id)), colours);
    QRect name = inside.adjusted(numbersWidth_ + cellMargin + indentOf(line.node), 0, -figuresWidth_, 0);
    name = paintSymbolOf(*painter, name, line.campaign, line.node,
                         presence == Presence::Present ? colours.ink : theme().outline);
    paintText(*painter, name, toQt(line.node.name),
              presence == Presence::Present ? faces.plain
              : presence == Presence::Gone  ? faces.struckOut
                                            : faces.italic,
              presence == Presence::Present ? theme().text : theme().quiet);
    paintFigures(*painter, figuresRoom(rect), line, colours.ink);
}

DaysHeader::DaysHeader(const ScoreModel& scores, QWidget* parent)
    : QHeaderView(Qt::Horizontal, parent), scores_(scores) {
    setAccessibleName(tr("Days"));
    setSectionsClickable(true);
    setSectionResizeMode(Fixed);
    setDefaultSectionSize(tableFaces().smallBold.widthOf("Wed 30 May") + 2 * cellMargin + 4);
}

QSize DaysHeader::sizeHint() const {
    return {0, 2 * tableFaces().smallBold.metrics.height() + 12};
}

void DaysHeader::paintSection(QPainter* painter, const QRect& rect, int column) const {
    const TableFaces& faces = tableFaces();
    const Date day = scores_.dayAt(column);
    const bool isToday = day == scores_.campaign().today();
    const bool current = selectionModel() != nullptr && selectionModel()->currentIndex().column() == column;
    painter->fillRect(rect, current ? theme().selection : groundOfDay(scores_.campaign(), day));
    paintEdges(*painter, rect);
    if (isToday) {
        painter->fillRect(QRect(rect.left(), rect.top(), rect.width() - 1, 3), theme().accent);
    }
    const QRect upper(rect.left() + cellMargin, rect.top() + 3, rect.width() - 2 * cellMargin,
                      rect.height() / 2 - 2);
    const QRect lower = upper.translated(0, upper.height() - 1);
    const QString total = scores_.totalOf(rosterRoot, day);
    paintText(*painter, upper, formatWeekday(day) + ' ' + formatDayAndMonth(day), faces.smallBold,
              isToday ? theme().text : theme().quiet);
    paintText(*painter, lower.adjusted(0, 0, total.isEmpty() ? 0 : -faces.smallBold.widthOf(total) - 2, 0),
              scores_.stateOf(day), faces.smallPlain, isToday ? theme().caution : theme().quiet);
    paintText(*painter, lower, total, faces.smallBold, theme().text, Qt::AlignRight);
}

void GridCorner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    names_.paintHeadings(painter, rect());
}

void ScoreDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    const Campaign& campaign = scores_.campaign();
    const DayCell cell = scores_.cellAt(index);
    const Node& node = campaign.roster.at(cell.troops);
    const TableFaces& faces = tableFaces();
    const QRect inside = option.rect.adjusted(2, 0, -cellMargin, 0);
    const QString text = index.data().toString();
    if (!node.isTroops()) {
        const BandColours band = bandOf(campaign.roster, node);
        painter->fillRect(option.rect, band.ground);
        paintText(*painter, inside, text, faces.bold, band.ink, Qt::AlignRight);
        return;
    }
    painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected)
                                       ? theme().selection
                                       : groundOfDay(campaign, cell.day));
    if (cell.day < campaign.firstDay(node.id) || cell.day > campaign.lastDay(node.id).value_or(cell.day)) {
        painter->fillRect(option.rect, QBrush(theme().outline, Qt::BDiagPattern));
    }
    paintEdges(*painter, option.rect);
    const bool pending = scores_.figure() == DayFigure::Scores && !campaign.isClosed(cell.day);
    paintText(*painter, inside, text, pending ? faces.italic : faces.plain, theme().text, Qt::AlignRight);
    if (!text.isEmpty() && !scores_.itemsOf(cell).isEmpty()) {
        const QPoint corner = option.rect.topLeft();
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme().quiet);
        painter->drawPolygon(QPolygon{corner, corner + QPoint(8, 0), corner + QPoint(0, 8)});
    }
    if (index == view_.currentIndex()) {
        paintCursor(*painter, option.rect, view_.hasFocus() ? theme().accent : theme().outline);
    }
}

} // namespace muster
