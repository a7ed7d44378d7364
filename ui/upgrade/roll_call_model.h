#pragma once

#include "core/campaign/evening.h"
#include "core/text/failure.h"

#include <QAbstractTableModel>

namespace muster {

/// O3, O4: who will roll on the evenings that are about to close, and what the GM orders for each. It never
/// holds a die that Muster has drawn.
class RollCallModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Post, Day, RealDice, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// `after` is `before` with those evenings run, and no orders for officers. Orders that still apply are
    /// kept.
    void present(const Campaign& before, const Campaign& after, const Evening& evening);
    /// Adds him on the last of the evenings, ticked, and gives his row.
    int add(OfficerId officer);

    const std::map<OfficerDay, RollOrder>& orders() const { return orders_; }
    int ticked() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// An empty message withdraws the last.
    void problem(const QString& message);
    void ordersChanged();

private:
    RollOrder orderFor(OfficerDay who) const;
    void order(int row, const RollOrder& given);

    Campaign campaign_;
    Date last_;
    std::vector<OfficerDay> rows_;
    std::map<OfficerDay, RollOrder> orders_;
};

} // namespace muster
