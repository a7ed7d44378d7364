#pragma once

#include "core/campaign/campaign.h"
#include "ui/theme/side_colours.h"

#include <QFontMetrics>

class QPainter;

// What the roster and the daily grid paint alike.
namespace muster {

/// Between a cell's edge and what it holds.
inline constexpr int cellMargin = 6;

/// A font, with its metrics. Making either is too dear to do for each cell.
struct Face {
    QFont font;
    QFontMetrics metrics;

    explicit Face(const QFont& made) : font(made), metrics(made) {}
    int widthOf(const QString& text) const { return metrics.horizontalAdvance(text); }
};

struct TableFaces {
    Face plain;
    Face bold;
    Face italic;
    Face struckOut;
    Face smallPlain;
    Face smallBold;
    Face side;
};

/// For the application's present font.
const TableFaces& tableFaces();

/// On one line, cut short with an ellipsis if it must be.
void paintText(QPainter& painter, const QRect& room, const QString& text, const Face& face, const QColor& ink,
               Qt::Alignment side = Qt::AlignLeft);

/// A unit's number in a pill of its side's colour, at the left of the room.
int numberBadgeWidth(const QString& number);
void paintNumberBadge(QPainter& painter, const QRect& room, const QString& number,
                      const SideColours& colours);

/// The symbol of a unit or detachment at the left of the room. Gives the room that is left.
QRect paintSymbolOf(QPainter& painter, const QRect& room, const Campaign& campaign, const Node& troops,
                    const QColor& ink);
inline int symbolRoom() {
    return sizes::symbol.width() + cellMargin;
}

/// The mark of a unit that will rise at today's upgrade.
inline constexpr int riseMarkRoom = 12;
void paintRiseMark(QPainter& painter, const QRect& room);

/// At the right of a cell that opens a list.
void paintChoiceArrow(QPainter& painter, const QRect& cell);

/// Around the cell that typing goes to.
void paintCursor(QPainter& painter, const QRect& cell, const QColor& ink);

} // namespace muster
