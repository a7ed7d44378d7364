#pragma once

#include "core/campaign/campaign.h"

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

// A unit's points over time against the thresholds, for the screen and for paper.
namespace muster::sheets {

struct PointsSeries {
    struct Evening {
        Date day;
        Points points; ///< after its upgrade
        bool promotion = false;
        bool pending = false;
        bool operator==(const Evening&) const = default;
    };
    struct Threshold {
        QString name;
        Points points;
        bool operator==(const Threshold&) const = default;
    };

    Date first;
    Date last;
    Points start;
    std::vector<Evening> evenings;
    /// From the level that the unit began at to the one that it aims for.
    std::vector<Threshold> thresholds;
    bool operator==(const PointsSeries&) const = default;
};

PointsSeries pointsSeriesOf(const Campaign& campaign, NodeId troops);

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
