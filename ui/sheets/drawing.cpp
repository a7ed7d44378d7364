#include "ui/sheets/drawing.h"

#include <QPainter>
#include <QPainterPath>

#include <array>

namespace muster::sheets {
namespace {

QColor colourOf(Ink ink) {
    constexpr std::array greys{0, 72, 160, 234, 255};
    const int grey = greys.at(static_cast<std::size_t>(ink));
    return {grey, grey, grey};
}

QRectF zoomed(const QRectF& rect, double zoom) {
    return {rect.topLeft() * zoom, rect.size() * zoom};
}

void paintShapes(QPainter& painter, const std::vector<Drawing::Shape>& shapes) {
    // Shapes that share a pen are stroked as one path, which makes a PDF of circles far quicker to write.
    std::map<std::tuple<Ink, double, bool>, QPainterPath> strokes;
    for (const Drawing::Shape& shape : shapes) {
        const QRectF place = zoomed(shape.place, pixelsPerPoint);
        if (shape.kind == ShapeKind::Fill) {
            painter.fillRect(place, colourOf(shape.ink));
            continue;
        }
        QPainterPath& path = strokes[{shape.ink, shape.weight, shape.kind == ShapeKind::Dashes}];
        if (shape.kind == ShapeKind::Box) {
            path.addRect(place);
        } else if (shape.kind == ShapeKind::Circle) {
            path.addEllipse(place);
        } else {
            path.moveTo(place.topLeft());
            path.lineTo(place.bottomRight());
        }
    }
    for (const auto& [stroke, path] : strokes) {
        const auto& [ink, weight, dashed] = stroke;
        QPen pen(colourOf(ink), weight * pixelsPerPoint, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
        if (dashed) {
            pen.setDashPattern({6, 5});
        }
        painter.strokePath(path, pen);
    }
}

} // namespace

double Drawing::write(QPointF at, const QString& text, Style style, Align align) {
    if (text.isEmpty()) {
        return at.y();
    }
    words.push_back({at + QPointF(0, style.ascent()), text, style, align});
    const double bottom = at.y() + style.leading();
    height = std::max(height, bottom);
    return bottom;
}

double Drawing::paragraph(QPointF at, double width, const QString& text, Style style) {
    for (const QString& piece : wrapped(text, style, width)) {
        at.setY(write(at, piece, style));
    }
    return at.y();
}

void Drawing::line(QPointF from, QPointF to, Ink ink, double weight) {
    shape(ShapeKind::Line, QRectF(from, to), ink, weight);
}

void Drawing::shape(Shape::Kind kind, const QRectF& place, Ink ink, double weight) {
    shapes.push_back({kind, place, ink, weight});
}

void Drawing::place(const Drawing& other, QPointF at, double zoom) {
    for (Words item : other.words) {
        item.anchor = item.anchor * zoom + at;
        item.style.size *= zoom;
        words.push_back(std::move(item));
    }
    for (Shape item : other.shapes) {
        item.place = zoomed(item.place, zoom).translated(at);
        shapes.push_back(item);
    }
    for (const Chart& chart : other.charts) {
        charts.push_back({zoomed(chart.place, zoom).translated(at), chart.series});
    }
    height = std::max(height, at.y() + other.height * zoom);
}

void Drawing::paint(QPainter& painter) const {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.scale(1.0 / pixelsPerPoint, 1.0 / pixelsPerPoint);
    paintShapes(painter, shapes);
    std::optional<Style> current;
    for (const Words& item : words) {
        if (current != item.style) {
            painter.setFont(fontOf(item.style));
            painter.setPen(colourOf(item.style.ink));
            current = item.style;
        }
        QPointF start = item.anchor;
        if (item.align != Align::Left) {
            start.rx() -= widthOf(item.text, item.style) / (item.align == Align::Centre ? 2 : 1);
        }
        painter.drawText(start * pixelsPerPoint, item.text);
    }
    for (const Chart& chart : charts) {
        paintPointsChart(painter, zoomed(chart.place, pixelsPerPoint), chart.series,
                         {fontOf(noteStyle), colourOf(Ink::Black), colourOf(Ink::Quiet), colourOf(Ink::Rule),
                          colourOf(Ink::White)});
    }
    painter.restore();
}

} // namespace muster::sheets
