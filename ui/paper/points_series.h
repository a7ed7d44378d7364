#pragma once

#include "core/campaign/campaign.h"
#include "ui/paper/step_chart.h"

// What a chart of a unit's points shows.
namespace muster::paper {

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

/// The line steps up on each evening. A diamond marks a promotion, and dashes what is still pending.
StepChart chartOf(const PointsSeries& series, const QColor& ink);

} // namespace muster::paper
