#include "ui/today/strength_chart.h"

#include "core/text/date_formats.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"
#include "ui/common/plain_text.h"
#include "ui/common/table_painting.h"
#include "ui/theme/contrast.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace muster {
namespace {

/// The least round figure, with a whole half, that is no less than `men`.
Men roundCeilingOf(Men men) {
    for (Men scale = 1;; scale *= 10) {
        for (const Men step : {2, 4, 6, 8, 10, 12, 16}) {
            if (step * scale >= men) {
                return step * scale;
            }
        }
    }
}

} // namespace

StrengthChart::StrengthChart(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Strength, day by day"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void StrengthChart::present(std::vector<StrengthLine> lines, Date first, Date last) {
    lines_ = std::move(lines);
    first_ = first;
    last_ = last;
    setAccessibleDescription(figuresOn(first_) + '\n' + figuresOn(last_));
    update();
}

QSize StrengthChart::minimumSizeHint() const {
    return {fontMetrics().averageCharWidth() * 40, fontMetrics().height() * 5};
}

paper::PlacedChart StrengthChart::placedChart() const {
    paper::StepChart chart{first_, last_};
    Men most = 0;
    for (const StrengthLine& line : lines_) {
        chart.lines.push_back(
            {line.name, sideColours(line.colour).ink, static_cast<double>(line.steps.front().men)});
        for (const StrengthStep& step : line.steps) {
            chart.lines.back().steps.push_back({step.day, static_cast<double>(step.men)});
            most = std::max(most, step.men);
        }
    }
    const Men top = roundCeilingOf(most);
    chart.high = static_cast<double>(top);
    for (const Men men : {top, Men{0}, top / 2}) {
        chart.levels.push_back({static_cast<double>(men), formatCount(men)});
    }
    return {std::move(chart),
            rect().adjusted(cellMargin, 0, -cellMargin, 0),
            {tableFaces().smallPlain.font, theme().quiet, mixed(theme().track, theme().outline, 0.5F),
             theme().card}};
}

QString StrengthChart::figuresOn(Date day) const {
    QStringList figures{formatDate(day)};
    for (const StrengthLine& line : lines_) {
        const auto step = std::prev(std::ranges::upper_bound(line.steps, day, {}, &StrengthStep::day));
        figures << formatted("%1: %2", line.name, countOfMen(step->men));
    }
    return figures.join('\n');
}

bool StrengthChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || lines_.empty()) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(figuresOn(placedChart().dayAt(help->x()))), this);
    return true;
}

void StrengthChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (lines_.empty()) {
        painter.setPen(theme().quiet);
        painter.drawText(
            rect().adjusted(cellMargin, 4, 0, 0), Qt::TextWordWrap,
            tr("Give the units their men in the roster, and each side's line will be drawn here."));
        return;
    }
    placedChart().paint(painter);
}

} // namespace muster
