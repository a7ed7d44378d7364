#include "ui/unit/points_chart.h"

#include "core/wording/explanations.h"
#include "ui/theme/fonts.h"
#include "ui/theme/side_colours.h"

#include <QPainter>

namespace muster {

PointsChart::PointsChart(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Chart of points over time"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void PointsChart::setUnit(const Campaign& campaign, std::optional<NodeId> troops) {
    const Node* node = troops ? campaign.roster.find(*troops) : nullptr;
    const bool shown = node != nullptr && node->isTroops() && campaign.uses(Feature::Quality);
    series_ = shown ? std::optional(paper::pointsSeriesOf(campaign, *troops)) : std::nullopt;
    colour_ = shown ? sideColour(campaign.roster, *troops) : QColor();
    setAccessibleDescription(shown ? explainPoints(campaign, *troops).join(". ") : QString());
    setToolTip(shown ? tr("A diamond marks a promotion. Dashes are still pending.") : QString());
    update();
}

QSize PointsChart::sizeHint() const {
    return {260, fontMetrics().height() * 7};
}

QSize PointsChart::minimumSizeHint() const {
    return {180, sizeHint().height()};
}

void PointsChart::paintEvent(QPaintEvent* /*event*/) {
    if (!series_) {
        return;
    }
    QFont small = textFont();
    small.setPixelSize(qRound(fontInfo().pixelSize() * smallPrint));
    QPainter painter(this);
    const paper::ChartLook look{small, theme().quiet, mixed(theme().track, theme().outline, 0.5F),
                                theme().card};
    paper::PlacedChart(chartOf(*series_, sideColours(colour_).ink), QRectF(rect()).adjusted(1, 1, -1, -1),
                       look)
        .paint(painter);
}

} // namespace muster
