#pragma once

#include "core/campaign/scores/standings.h"

#include <QWidget>

class QLabel;
class QTreeView;

namespace muster {

class Badge;
class OfficerSummary;
class PartsList;
class PointsChart;
class RecordModel;
class Tiles;

/// The side panel of a unit or a detachment: its figures, how it came by them, and its service day by day.
class TroopsSummary : public QWidget {
    Q_OBJECT

public:
    explicit TroopsSummary(QWidget* parent = nullptr);

    void present(const Campaign& campaign, NodeId troops);

private:
    void showFigures(const Campaign& campaign, NodeId troops, const Standing& standing);
    void showPoints(const Campaign& campaign, NodeId troops, const Standing& standing);

    Tiles* tiles_;
    QLabel* points_;
    QLabel* tonight_;
    Badge* rising_;
    PointsChart* chart_;
    QLabel* facts_;
    PartsList* detachments_;
    OfficerSummary* commander_;
    RecordModel* model_;
    QTreeView* record_;
    QLabel* noRecord_;
};

} // namespace muster
