#pragma once

#include "ui/paper/points_series.h"

#include <QWidget>

namespace muster {

/// A unit's points over time against the thresholds, as on its printed record.
class PointsChart : public QWidget {
    Q_OBJECT

public:
    explicit PointsChart(QWidget* parent = nullptr);

    /// A detachment shows its unit's. Anything that is not troops, or a game with no quality, leaves it
    /// blank.
    void setUnit(const Campaign& campaign, std::optional<NodeId> troops);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<paper::PointsSeries> series_;
    QColor colour_;
};

} // namespace muster
