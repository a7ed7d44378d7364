#include "ui/paper/layout/drawing.h"

#include <QPainter>
#include <QPainterPath>

#include <array>

namespace muster::paper {
namespace {

QColor colourOf(Ink ink) {
    constexpr std::array greys{0, 72, 160, 234, 255};
    const int grey = greys.at(static_cast<std::size_t>(ink));
    return {grey, grey, grey};
}

QRectF zoomed(const QRectF& rect, double zoom) {
    return {rect.topLeft() * zoom, rect.size() * zoom};
}

/// Whole pixels are finer than the eye, and their short figures keep a PDF small.
QPointF inPixels(QPointF point) {
    return (point * pixelsPerPoint).toPoint();
}

/// As QPainterPath::addEllipse, but in whole pixels.
void addCircle(QPainterPath& path, const QRectF& place) {
    constexpr double handle = 0.5523; // of the radius, for a curve that is a quarter of a circle
    const QPointF centre = inPixels(place.center());
    QPointF from = inPixels({place.width() / 2, 0});
    path.moveTo(centre + from);
    for (int quarter = 0; quarter < 4; ++quarter) {
        const QPointF to(-from.y(), from.x());
        path.cubicTo(centre + from + (to * handle).toPoint(), centre + to + (from * handle).toPoint(),
                     centre + to);
        from = to;
    }
}

void paintShapes(QPainter& painter, const std::vector<Drawing::Shape>& shapes) {
    // Shapes that share a pen are stroked as one path. Each line of circles is a path of its own, moved into
    // place, so that a PDF says the same thing for every line and is quick to compress. Those come first,
    // under whatever strikes them out.
    std::map<std::tuple<double, Ink, double, bool>, QPainterPath> strokes;
    for (const Drawing::Shape& shape : shapes) {
        const QRectF place(inPixels(shape.place.topLeft()), inPixels(shape.place.bottomRight()));
        if (shape.kind == ShapeKind::Fill) {
            painter.fillRect(place, colourOf(shape.ink));
            continue;
        }
        const double top = shape.kind == ShapeKind::Circle ? shape.place.top() : 0;
        QPainterPath& path = strokes[{-top, shape.ink, shape.weight, shape.kind == ShapeKind::Dashes}];
        if (shape.kind == ShapeKind::Box) {
            path.addRect(place);
        } else if (shape.kind == ShapeKind::Circle) {
            addCircle(path, shape.place.translated(0, -top));
        } else {
            path.moveTo(place.topLeft());
            path.lineTo(place.bottomRight());
        }
    }
    const QTransform page = painter.transform();
    for (const auto& [stroke, path] : strokes) {
        const auto& [rise, ink, weight, dashed] = stroke;
        QPen pen(colourOf(ink), weight * pixelsPerPoint, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
        if (dashed) {
            pen.setDashPattern({6, 5});
        }
        painter.setTransform(QTransform::fromTranslate(0, -rise * pixelsPerPoint) * page);
        painter.strokePath(path, pen);
    }
    painter.setTransform(page);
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
        charts.push_back({zoomed(chart.place, zoom).translated(at), chart.series, chart.zoom * zoom});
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
            painter.setPen(colourOf(item.style.ink == Ink::White ? Ink::White : Ink::Black));
            current = item.style;
        }
        QPointF start = item.anchor;
        if (item.align != Align::Left) {
            start.rx() -= widthOf(item.text, item.style) / (item.align == Align::Centre ? 2 : 1);
        }
        painter.drawText(inPixels(start), item.text);
    }
    for (const Chart& chart : charts) {
        const ChartLook look{fontOf({noteStyle.face, noteStyle.size * chart.zoom}), colourOf(Ink::Black),
                             colourOf(Ink::Rule), colourOf(Ink::White)};
        PlacedChart(chartOf(chart.series, colourOf(Ink::Black)), zoomed(chart.place, pixelsPerPoint), look)
            .paint(painter);
    }
    painter.restore();
}

} // namespace muster::paper
