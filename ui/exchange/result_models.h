#pragma once

#include "core/exchange/importing/import_plan.h"

#include <QAbstractTableModel>

// What an import would come to. Each model is made for one plan, and never changes.
namespace muster {

using SharedPlan = std::shared_ptr<const ImportPlan>;

/// The roster as it will be, with what is added and updated.
class RosterResultModel : public QAbstractItemModel {
    Q_OBJECT

public:
    RosterResultModel(SharedPlan plan, QObject* parent);

    enum Column { Name, Type, StartingQuality, Strength, Result, ColumnCount };

    /// The highest row that is added or updated, if there is one.
    QModelIndex firstChange() const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const Node& node, int column) const;

    SharedPlan plan_;
    std::map<NodeId, const ImportChange*> changes_;
    std::map<NodeId, int> rows_;
};

/// The scores and losses that will be added or updated.
class ScoreResultModel : public QAbstractTableModel {
    Q_OBJECT

public:
    ScoreResultModel(SharedPlan plan, QObject* parent);

    enum Column { Name, Day, Figure, Result, ColumnCount };

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    SharedPlan plan_;
};

} // namespace muster
