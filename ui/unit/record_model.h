#pragma once

#include "core/campaign/scores/history.h"

#include <QAbstractTableModel>

namespace muster {

/// A unit's day-by-day record, the latest day first.
class RecordModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Day, Remarks, Scored, Total, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setUnit(const Campaign& campaign, std::optional<NodeId> troops);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(const ServiceDay& day, int column) const;

    Campaign campaign_;
    NodeId unit_{};
    std::vector<ServiceDay> days_;
};

} // namespace muster
