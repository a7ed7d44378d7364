#pragma once

#include "core/rules/date.h"

#include <QColor>
#include <QFontMetricsF>

#include <vector>

class QPainter;

namespace muster::paper {

struct ChartLook {
    QFont font; ///< its size sets the size of everything else
    QColor text;
    QColor grid;
    QColor background;
};

/// Figures that change from one day to another, for the screen and for paper.
struct StepChart {
    struct Step {
        Date day;
        double value = 0;
        bool marked = false;  ///< with a diamond
        bool pending = false; ///< from here on, the line is dashed
    };
    struct Line {
        QString name; ///< if it has one, it ends in a dot and that name
        QColor ink;
        double start = 0;
        std::vector<Step> steps;

        double end() const { return steps.empty() ? start : steps.back().value; }
    };
    /// A height that has its figure at the left, and perhaps a name at the right.
    struct Level {
        double value = 0;
        QString figure;
        QString name;
        bool ruled = true;
    };

    Date first;
    Date last;
    /// The values at the foot and at the top, which must differ.
    double low = 0;
    double high = 1;
    /// Where the words of two would collide, the earlier keeps its own.
    std::vector<Level> levels;
    std::vector<Line> lines;
};

/// A chart, fitted to an area.
class PlacedChart {
public:
    PlacedChart(StepChart chart, const QRectF& area, ChartLook look);

    void paint(QPainter& painter) const;
    /// The nearest of its days.
    Date dayAt(double x) const;

private:
    int days() const { return chart_.last - chart_.first + 1; }
    double xOf(Date day) const;
    double yOf(double value) const;
    void write(QPainter& painter, double left, double middle, const QString& text, const QColor& ink) const;
    void writeName(QPainter& painter, double middle, const QString& name, const QColor& ink) const;
    void rule(QPainter& painter, QPointF from, QPointF to) const;
    void paintLevels(QPainter& painter) const;
    void paintDays(QPainter& painter) const;
    void paintLine(QPainter& painter, const StepChart::Line& line) const;
    void paintNamesOfLines(QPainter& painter) const;

    StepChart chart_;
    ChartLook look_;
    QFont bold_;
    QFontMetricsF metrics_;
    double em_;
    QRectF area_;
    QRectF plot_;
};

} // namespace muster::paper
