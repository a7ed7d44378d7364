#include "ui/paper/step_chart.h"

#include "core/text/date_formats.h"

#include <QPainter>

#include <algorithm>

namespace muster::paper {

PlacedChart::PlacedChart(StepChart chart, const QRectF& area, ChartLook look)
    : chart_(std::move(chart)), look_(std::move(look)), bold_(look_.font), metrics_(look_.font),
      em_(metrics_.height()), area_(area) {
    bold_.setBold(true);
    double figures = 0;
    double names = 0;
    for (const StepChart::Level& level : chart_.levels) {
        figures = std::max(figures, metrics_.horizontalAdvance(level.figure));
        names = std::max(names, metrics_.horizontalAdvance(level.name));
    }
    for (const StepChart::Line& line : chart_.lines) {
        names = std::max(names, QFontMetricsF(bold_).horizontalAdvance(line.name));
    }
    names = std::min(names + 1, area.width() / 4);
    plot_ = area.adjusted(figures + em_ * 0.5, em_ * 0.6, -names - em_ * 0.6, -em_ * 1.7);
}

void PlacedChart::paint(QPainter& painter) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(look_.font);
    paintLevels(painter);
    paintDays(painter);
    for (const StepChart::Line& line : chart_.lines) {
        paintLine(painter, line);
    }
    painter.setFont(bold_);
    paintNamesOfLines(painter);
    painter.restore();
}

/// Each day has its own stretch of the axis, and its step is in the middle of it.
double PlacedChart::xOf(Date day) const {
    return plot_.left() + plot_.width() * (day - chart_.first + 0.5) / days();
}

Date PlacedChart::dayAt(double x) const {
    const double share = (x - plot_.left()) / std::max(1.0, plot_.width());
    return std::clamp(chart_.first + static_cast<int>(share * days()), chart_.first, chart_.last);
}

double PlacedChart::yOf(double value) const {
    return plot_.bottom() - plot_.height() * (value - chart_.low) / (chart_.high - chart_.low);
}

void PlacedChart::write(QPainter& painter, double left, double middle, const QString& text,
                        const QColor& ink) const {
    painter.setPen(ink);
    painter.drawText(QPointF(left, middle + metrics_.capHeight() / 2), text);
}

void PlacedChart::writeName(QPainter& painter, double middle, const QString& name, const QColor& ink) const {
    const double left = plot_.right() + em_ * 0.5;
    write(painter, left, middle,
          QFontMetricsF(painter.font()).elidedText(name, Qt::ElideRight, area_.right() - left), ink);
}

void PlacedChart::rule(QPainter& painter, QPointF from, QPointF to) const {
    painter.setPen(QPen(look_.grid, em_ / 18, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(from, to);
}

void PlacedChart::paintLevels(QPainter& painter) const {
    std::vector<double> written;
    for (const StepChart::Level& level : chart_.levels) {
        const double y = yOf(level.value);
        if (level.ruled) {
            rule(painter, {plot_.left(), y}, {plot_.right(), y});
        }
        if (std::ranges::none_of(written, [&](double other) { return std::abs(y - other) < em_ * 0.8; })) {
            const double width = metrics_.horizontalAdvance(level.figure);
            write(painter, plot_.left() - em_ * 0.4 - width, y, level.figure, look_.text);
            writeName(painter, y, level.name, look_.text);
            written.push_back(y);
        }
    }
}

/// The dates are counted back from the last day, in whole weeks if they are more than a few days apart.
void PlacedChart::paintDays(QPainter& painter) const {
    const auto nameOf = days() > 366 ? formatDate : formatDayAndMonth;
    const double room = metrics_.horizontalAdvance(nameOf(chart_.last)) * 1.3 + em_;
    const int least = 1 + static_cast<int>(days() * room / std::max(plot_.width(), room));
    const int stride = least <= 3 ? least : (least + 6) / 7 * 7;
    double taken = area_.right();
    for (Date day = chart_.last; day >= chart_.first; day = day - stride) {
        const double x = xOf(day);
        const double width = metrics_.horizontalAdvance(nameOf(day));
        rule(painter, {x, plot_.bottom()}, {x, plot_.bottom() + em_ * 0.35});
        // A date at either end is moved to stay inside the chart, and may then have no room.
        const double left = std::max(area_.left(), std::min(x - width / 2, area_.right() - width));
        if (day == chart_.last || left + width <= taken) {
            write(painter, left, plot_.bottom() + em_ * 1.05, nameOf(day), look_.text);
            taken = left - em_ * 0.4;
        }
    }
}

void PlacedChart::paintLine(QPainter& painter, const StepChart::Line& line) const {
    QPolygonF settled{QPointF(plot_.left(), yOf(line.start))};
    QPolygonF pending;
    for (const StepChart::Step& step : line.steps) {
        const double x = xOf(step.day);
        if (step.pending && pending.isEmpty()) {
            settled << QPointF(x, settled.last().y());
            pending << settled.last();
        }
        QPolygonF& points = step.pending ? pending : settled;
        points << QPointF(x, points.last().y()) << QPointF(x, yOf(step.value));
    }
    const QPointF end(plot_.right(), yOf(line.end()));
    (pending.isEmpty() ? settled : pending) << end;
    const double weight = em_ / 7;
    QPen pen(line.ink, weight, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    painter.setPen(pen);
    painter.drawPolyline(settled);
    if (!line.name.isEmpty()) {
        painter.setBrush(line.ink);
        painter.drawEllipse(end, weight, weight);
    }
    pen.setDashPattern({2, 1.5});
    painter.setPen(pen);
    painter.drawPolyline(pending);

    painter.setPen(QPen(line.ink, weight * 0.7));
    const double reach = em_ * 0.33;
    const QPolygonF diamond{QPointF(0, -reach), QPointF(reach, 0), QPointF(0, reach), QPointF(-reach, 0)};
    for (const StepChart::Step& step : line.steps) {
        if (step.marked) {
            painter.setBrush(step.pending ? look_.background : line.ink);
            painter.drawPolygon(diamond.translated(xOf(step.day), yOf(step.value)));
        }
    }
}

void PlacedChart::paintNamesOfLines(QPainter& painter) const {
    std::vector<StepChart::Line> ranked = chart_.lines;
    std::ranges::stable_sort(ranked, std::greater(), &StepChart::Line::end);
    double highest = plot_.top();
    double lowest = plot_.bottom() - em_ * static_cast<double>(ranked.size() - 1);
    for (const StepChart::Line& line : ranked) {
        // Each keeps clear of the one above, and leaves room for those below.
        const double y = std::max(highest, std::min(yOf(line.end()), lowest));
        writeName(painter, y, line.name, line.ink);
        highest = y + em_;
        lowest += em_;
    }
}

} // namespace muster::paper
