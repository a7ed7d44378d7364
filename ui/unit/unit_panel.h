#pragma once

#include "ui/common/workspace.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QTreeView;

namespace muster {

class PointsChart;
class RecordModel;

/// Explains the selected unit's figures in words, above its day-by-day record.
class UnitPanel : public QWidget {
    Q_OBJECT

public:
    explicit UnitPanel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    QStringList linesOfTroops(NodeId id) const;
    QStringList linesOfFormation(NodeId id) const;

    Workspace& workspace_;
    QLabel* name_;
    QLabel* place_;
    QLabel* figures_;
    PointsChart* chart_;
    RecordModel* model_;
    QTreeView* record_;
    /// An entry changes a unit and then moves to the next. This refreshes once for both, after the key.
    QTimer soon_;
};

} // namespace muster
