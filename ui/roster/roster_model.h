#pragma once

#include "ui/common/workspace.h"
#include "ui/roster/roster_columns.h"

#include <QAbstractItemModel>

#include <unordered_map>

namespace muster {

/// The roster as a tree, filtered as the workspace says. Sorting changes what is shown, not the roster.
class RosterModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// From 0 to 1, in the column of points to the next quality.
    static constexpr int progressRole = Qt::UserRole;

    explicit RosterModel(Workspace& workspace, QObject* parent = nullptr);

    /// The root, for an invalid index.
    static NodeId nodeAt(const QModelIndex& index) {
        return NodeId{static_cast<std::int32_t>(index.internalId())};
    }
    QModelIndex indexOf(NodeId id, RosterColumn column = RosterColumn::Name) const;
    bool isSorted() const { return sortColumn_ >= 0; }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    /// A column of -1 gives the roster's own order.
    void sort(int column, Qt::SortOrder order) override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    void rebuild();
    void follow(const Change& change);
    void announce(NodeId id);
    void sortSiblings(std::vector<NodeId>& siblings) const;
    RosterLine lineOf(NodeId id) const;

    Workspace& workspace_;
    /// Its own copy, so that the rows and the records that they show change together.
    Campaign campaign_;
    std::unordered_map<NodeId, std::vector<NodeId>> children_;
    std::unordered_map<NodeId, int> rows_;
    mutable std::unordered_map<NodeId, Standing> standings_;
    mutable std::unordered_map<NodeId, Totals> totals_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

} // namespace muster
