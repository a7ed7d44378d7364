#pragma once

#include "ui/sheets/points_series.h"

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

// A unit's points over time against the thresholds, for the screen and for paper.
namespace muster::sheets {

struct ChartLook {
    QFont font; ///< its size sets the size of everything else
    QColor line;
    QColor text;
    QColor grid;
    QColor background;
};

/// The line steps up on each evening. A diamond marks a promotion, and dashes what is still pending.
void paintPointsChart(QPainter& painter, const QRectF& area, const PointsSeries& series,
                      const ChartLook& look);

} // namespace muster::sheets
