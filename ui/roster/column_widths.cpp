#include "ui/roster/column_widths.h"

#include "core/campaign/officers/careers.h"
#include "ui/theme/marks.h"

#include <numeric>

namespace muster {
namespace {

/// The widest text among the first lines. A longer roster is not worth measuring at each edit.
int widestText(const RosterModel& roster, const RosterColumn& column) {
    constexpr int mostMeasured = 250;
    int widest = 0;
    int measured = 0;
    const Roster& nodes = roster.campaign().roster;
    const std::function<void(NodeId, int)> measure = [&](NodeId parent, int depth) {
        for (const NodeId id : nodes.children(parent)) {
            if (++measured > mostMeasured) {
                return;
            }
            const RosterLine line = roster.lineOf(id);
            const QString text = column.text(line);
            const int mark =
                showsField(column, &Node::commander) && hasFallenCommander(line) ? woundMarkRoom : 0;
            widest =
                std::max(widest, column.key == nameColumnKey
                                     ? depth * rosterIndent + faceOfName(line.node).widthOf(text) +
                                           (line.node.isTroops() ? symbolRoom() : 0) - cellMargin / 2
                                 : column.key == numberColumnKey ? numberBadgeWidth(text)
                                                                 : tableFaces().plain.widthOf(text) + mark);
            measure(id, depth + 1);
        }
    };
    measure(rosterRoot, 1);
    return widest;
}

int widestLine(const QStringList& lines) {
    int widest = 0;
    for (const QString& line : lines) {
        widest = std::max(widest, tableFaces().smallBold.widthOf(line));
    }
    return widest;
}

} // namespace

bool showsField(const RosterColumn& column, NodeField::Member member) {
    return column.field != nullptr && column.field->member == member;
}

bool hasFallenCommander(const RosterLine& line) {
    const Date today = line.campaign.today();
    return fateOn(line.campaign, holderOn(line.campaign, line.node.id, today), today).fall != nullptr;
}

const Face& faceOfName(const Node& node) {
    const TableFaces& faces = tableFaces();
    return node.kind == NodeKind::Side ? faces.side : node.isTroops() ? faces.plain : faces.bold;
}

QRect insideOf(const QRect& cell) {
    return cell.adjusted(cellMargin, 0, -cellMargin, 0);
}

int roomForFigure(const RosterColumn& column) {
    return tableFaces().bold.widthOf(column.sample);
}

QRect headingRoom(const RosterColumn& column, const QRect& section) {
    QRect room = insideOf(section);
    if (showsField(column, &Node::strength) &&
        room.width() - roomForFigure(column) - cellMargin >= narrowestBar) {
        room.setWidth(std::max(roomForFigure(column), room.width() - widestBar - cellMargin));
    }
    return room;
}

QStringList inTwoLines(const QString& heading) {
    QStringList best(heading);
    for (qsizetype space = heading.indexOf(' '); space >= 0; space = heading.indexOf(' ', space + 1)) {
        const QStringList lines{heading.first(space), heading.sliced(space + 1)};
        best = widestLine(lines) < widestLine(best) ? lines : best;
    }
    return best;
}

ColumnWidths widthsOf(const RosterModel& roster, const RosterColumn& column) {
    const TableFaces& faces = tableFaces();
    const int widestWords = faces.plain.metrics.averageCharWidth() * (column.key == nameColumnKey ? 60 : 32);
    const int text =
        column.isFigure && !column.own
            ? roomForFigure(column)
            : std::clamp(widestText(roster, column), faces.plain.widthOf(column.sample), widestWords);
    const int heading = faces.smallBold.widthOf(column.heading);
    int bare = std::max(text, std::min(widestLine(inTwoLines(column.heading)), widestWords));
    int marked = 0;
    int liked = heading;
    if (showsField(column, &Node::strength)) {
        marked = bare + narrowestBar + cellMargin;
        liked = bare + widestBar + cellMargin;
    } else if (showsField(column, &Node::startingQuality)) {
        marked = text + cellMargin + pipsSize(roster.campaign().rules.topQuality().level, rosterPip).width();
    } else if (column.key == toNextColumnKey) {
        bare = std::max(heading, faces.smallPlain.widthOf(Text::tr("must fight")));
        liked = text + cellMargin + widestBar;
    } else if (column.key == pendingColumnKey) {
        bare = std::max(heading, text + riseMarkRoom / 2);
    }
    constexpr int margins = 2 * cellMargin;
    const bool elastic = !column.isFigure && column.key != numberColumnKey;
    const int least = column.key == nameColumnKey
                          ? faces.plain.widthOf(column.sample) + symbolRoom() + rosterIndent
                      : showsField(column, &Node::startingQuality) ? bare
                      : elastic ? std::max({heading, bare / 2, faces.plain.widthOf(Text::tr("000 units"))})
                                : bare;
    return {bare + margins, std::max(bare, marked) + margins, std::max({bare, marked, liked}) + margins,
            elastic, std::min(least, bare) + margins};
}

std::vector<int> shareOut(const std::vector<ColumnWidths>& columns, int room) {
    const auto total = [&](auto member) {
        return std::transform_reduce(columns.begin(), columns.end(), 0, std::plus(), std::mem_fn(member));
    };
    const int bare = total(&ColumnWidths::bare);
    const int marked = total(&ColumnWidths::marked);
    const int liked = total(&ColumnWidths::liked);
    const int least = total(&ColumnWidths::least);
    std::vector<int> widths;
    if (room < bare) {
        for (const ColumnWidths& column : columns) {
            widths.push_back(column.least + (column.bare - column.least) * std::max(0, room - least) /
                                                std::max(1, bare - least));
        }
        return widths;
    }
    int spare = room - bare;
    for (const ColumnWidths& column : columns) {
        const int forMark = column.marked - column.bare;
        widths.push_back(room >= liked    ? column.liked
                         : room >= marked ? column.marked + (column.liked - column.marked) * (room - marked) /
                                                                (liked - marked)
                         : forMark <= spare ? column.marked
                                            : column.bare);
        spare -= widths.back() - column.bare;
    }
    const auto elastic = static_cast<int>(std::ranges::count_if(columns, &ColumnWidths::elastic));
    for (std::size_t i = 0; i < columns.size() && spare > 0; ++i) {
        widths[i] += columns[i].elastic ? spare / elastic : 0;
    }
    return widths;
}

} // namespace muster
