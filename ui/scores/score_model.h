#pragma once

#include "core/campaign/scores/day_totals.h"
#include "core/entry/day_cells.h"
#include "core/entry/roster_columns.h"
#include "ui/common/node_tree_model.h"
#include "ui/common/workspace.h"

namespace muster {

/// Units by days. A cell is the unit's score for the day, or its losses. The rows are those of the printed
/// roster, in one flat list; a side's or a formation's holds totals, and takes no cursor. A cell is worked
/// out when it is asked for.
class ScoreModel : public NodeTreeModel {
    Q_OBJECT

public:
    explicit ScoreModel(Workspace& workspace, QObject* parent = nullptr);

    const Campaign& campaign() const { return campaign_; }
    DayFigure figure() const { return figure_; }
    void setFigure(DayFigure figure);

    NodeId nodeOfRow(int row) const { return nodeAt(index(row, 0)); }
    /// −1 if it is not on show.
    int rowOf(NodeId id) const { return indexAt(id).row(); }
    bool isTroopsRow(int row) const;
    Date dayAt(int column) const { return campaign_.settings.start + column; }
    int columnOf(Date day) const { return day - campaign_.settings.start; }
    DayCell cellAt(const QModelIndex& index) const { return {nodeAt(index), dayAt(index.column())}; }

    /// Of a node on show. A unit's figures are worked out once, and kept until they change.
    RosterLine lineOf(NodeId id) const;
    /// Of a side, a formation, or with the root, of the side or sides on show. Empty if there is nothing to
    /// add up.
    QString totalOf(NodeId top, Date day) const;
    /// "closed", "today" or "open"
    QString stateOf(Date day) const;
    /// The actions, times or detachments that a cell is made of. Empty for a plain figure.
    QStringList itemsOf(DayCell cell) const;

    /// Stores all the entries as one step, or none. Gives whether it did.
    bool enter(const std::vector<DayEntry>& entries, IfItemised ifItemised = IfItemised::Refuse,
               QStringList notices = {});

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

signals:
    /// The entries were not stored, since one would overwrite itemised figures (Q4).
    void itemised(const std::vector<muster::DayEntry>& entries, const QString& message);
    /// After any change, once the rows and the columns have followed it.
    void followed();

private:
    void showRows();
    void follow(const Change& change);
    void setColumnCount(int count);
    QString shownText(DayCell cell) const;

    Workspace& workspace_;
    /// Its own copy, so that the rows and the records that they show change together.
    Campaign campaign_;
    /// Holds the rows that are on their way out.
    Campaign former_;
    DayFigure figure_ = DayFigure::Scores;
    int columns_ = 0;
    mutable std::unordered_map<NodeId, LineFigures> figures_;
    /// Not added up until one is shown.
    mutable std::optional<DayTotals> totals_;
};

} // namespace muster
