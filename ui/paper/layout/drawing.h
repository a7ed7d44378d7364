#pragma once

#include "ui/paper/layout/type.h"
#include "ui/paper/points_series.h"

namespace muster::paper {

enum class Align { Left, Centre, Right };

/// Text and shapes at known places, in points: a row, a heading or a whole page.
///
/// Laying out makes drawings and paints nothing, so a preview pays only for the pages in sight.
struct Drawing {
    struct Words {
        QPointF anchor; ///< on the baseline
        QString text;
        Style style;
        Align align = Align::Left;
        bool operator==(const Words&) const = default;
    };
    struct Shape {
        enum class Kind { Line, Dashes, Box, Fill, Circle };
        Kind kind = Kind::Line;
        QRectF place; ///< a line runs from its topLeft to its bottomRight
        Ink ink = Ink::Black;
        double weight = 0.5;
        bool operator==(const Shape&) const = default;
    };
    struct Chart {
        QRectF place;
        PointsSeries series;
        double zoom = 1; ///< of its type
        bool operator==(const Chart&) const = default;
    };

    std::vector<Words> words;
    std::vector<Shape> shapes;
    std::vector<Chart> charts;
    double height = 0;
    bool operator==(const Drawing&) const = default;

    /// One line, with its top at `at`. Gives the top of the next line. Like the next, it grows `height`.
    double write(QPointF at, const QString& text, Style style, Align align = Align::Left);
    /// As many lines as `width` calls for.
    double paragraph(QPointF at, double width, const QString& text, Style style);

    void line(QPointF from, QPointF to, Ink ink = Ink::Black, double weight = 0.5);
    void rule(double y, double width, Ink ink, double weight) { line({0, y}, {width, y}, ink, weight); }
    void shape(Shape::Kind kind, const QRectF& place, Ink ink = Ink::Black, double weight = 0.5);

    /// Copies another drawing into this one, at `zoom` times its size.
    void place(const Drawing& other, QPointF at, double zoom = 1);
    void append(const Drawing& other) { place(other, {0, height}); }

    /// One unit of the painter is one point.
    void paint(QPainter& painter) const;
};

using ShapeKind = Drawing::Shape::Kind;

} // namespace muster::paper
