#pragma once

#include "core/views/battle_view.h"

#include <QAbstractTableModel>

namespace muster {

/// A battle's log, as one audience may read it.
class LogModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Number, Outcome, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    const LineView& lineAt(int row) const { return lines_.at(row); }
    /// Keeps so many lines, and puts these after them.
    void replaceFrom(int kept, std::vector<LineView> lines);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<LineView> lines_;
};

} // namespace muster
