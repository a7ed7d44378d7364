#include "ui/common/table_painting.h"

#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"
#include "ui/theme/marks.h"

#include <QGuiApplication>
#include <QPainter>

namespace muster {
namespace {

TableFaces makeTableFaces() {
    QFont italic = textFont();
    italic.setItalic(true);
    QFont struckOut = italic;
    struckOut.setStrikeOut(true);
    return {Face(textFont()),           Face(boldFont()),           Face(italic),        Face(struckOut),
            Face(textFont(smallPrint)), Face(boldFont(smallPrint)), Face(titleFont(1.1))};
}

} // namespace

const TableFaces& tableFaces() {
    // Fonts must not outlive the application.
    static std::optional<TableFaces> faces;
    static QFont madeFor;
    if (!faces || madeFor != QGuiApplication::font()) {
        if (!faces) {
            qAddPostRoutine([] { faces.reset(); });
        }
        madeFor = QGuiApplication::font();
        faces = makeTableFaces();
    }
    return *faces;
}

void paintText(QPainter& painter, const QRect& room, const QString& text, const Face& face, const QColor& ink,
               Qt::Alignment side) {
    if (text.isEmpty() || room.width() <= 0) {
        return;
    }
    const int whole = face.widthOf(text);
    const QString shown =
        whole <= room.width() ? text : face.metrics.elidedText(text, Qt::ElideRight, room.width());
    const int spare = std::max(0, room.width() - whole);
    const int left = side.testFlag(Qt::AlignRight) ? spare : side.testFlag(Qt::AlignHCenter) ? spare / 2 : 0;
    painter.setFont(face.font);
    painter.setPen(ink);
    painter.drawText(room.left() + left,
                     room.top() + (room.height() - face.metrics.height()) / 2 + face.metrics.ascent(), shown);
}

int numberBadgeWidth(const QString& number) {
    return tableFaces().smallBold.widthOf(number) + 8;
}

void paintNumberBadge(QPainter& painter, const QRect& room, const QString& number,
                      const SideColours& colours) {
    const Face& face = tableFaces().smallBold;
    const QRect pill =
        placed(room, {std::min(room.width(), std::max(numberBadgeWidth(number), numberBadgeWidth("C00"))),
                      face.metrics.height() + 2});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.wash);
    painter.drawRoundedRect(pill, 4, 4);
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintText(painter, pill, number, face, colours.ink, Qt::AlignHCenter);
}

QRect paintSymbolOf(QPainter& painter, const QRect& room, const Campaign& campaign, const Node& troops,
                    const QColor& ink) {
    if (const TroopType* type = campaign.rules.findType(campaign.roster.unitOf(troops.id).type);
        type != nullptr && room.width() >= symbolRoom()) {
        paintSymbol(painter, placed(room, sizes::symbol), type->arm, ink,
                    troops.kind == NodeKind::Detachment);
    }
    return room.adjusted(symbolRoom(), 0, 0, 0);
}

void paintRiseMark(QPainter& painter, const QRect& room) {
    const QRectF box = placed(room, {9, 8});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().good);
    painter.drawPolygon(QPolygonF{box.bottomLeft(), box.bottomRight(), QPointF(box.center().x(), box.top())});
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintChoiceArrow(QPainter& painter, const QRect& cell) {
    // It keeps to the cell's margin, where it covers no letter.
    const QRect box =
        placed(cell, QSize(sizes::icon, sizes::icon) * 0.75, Qt::AlignRight).translated(sizes::icon / 8, 0);
    paintIcon(painter, box, Icon::Unfold, theme().text);
}

void paintCursor(QPainter& painter, const QRect& cell, const QColor& ink) {
    painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(cell).adjusted(1, 1, -1, -1));
}

} // namespace muster
