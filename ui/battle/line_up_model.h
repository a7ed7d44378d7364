#pragma once

#include "core/views/battle_view.h"

#include <QAbstractTableModel>
#include <QColor>
#include <QStyledItemDelegate>

#include <unordered_map>

namespace muster {

/// Units that stand under one heading. Those of no known formation have none.
struct LineUpGroup {
    QString title;
    std::vector<UnitView> units;
};

/// In roster order, as far as that is known, and otherwise by number.
std::vector<LineUpGroup> groupByFormation(const Roster& roster, bool battleIsOpen,
                                          std::vector<UnitView> units);

/// One side's units in a battle, under their formations.
class LineUpModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, State, Current, Stands, Strength, Casualties, Score, ColumnCount };

    LineUpModel(std::vector<LineUpGroup> groups, QObject* parent);

    /// Null for a formation's row.
    const UnitView* unitAt(int row) const;
    /// -1 if no unit of this side has that number.
    int rowOf(const std::string& number) const;
    /// The row itself if it is a unit's, or else the nearest that is.
    int unitRowNear(int row) const;
    /// Passes over a unit of another side.
    void update(const UnitView& unit);
    SideTotals totals() const { return totalsFrom(0, false); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        QString title;
        std::optional<UnitView> unit;
        int heading = -1; ///< the row of its formation
    };

    SideTotals totalsFrom(int row, bool oneFormation) const;
    QString formationText(int row, int column) const;

    std::vector<Row> rows_;
    std::unordered_map<std::string, int> rowsByNumber_;
};

/// Paints a line-up's states, pips and stands in its side's colour. A state stands at the end of the name.
class LineUpDelegate : public QStyledItemDelegate {
public:
    LineUpDelegate(const QColor& colour, QObject* parent) : QStyledItemDelegate(parent), colour_(colour) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

    /// Frames the units of these numbers.
    void mark(const QStringList& numbers) { marked_ = numbers; }

private:
    QColor colour_;
    QStringList marked_;
};

} // namespace muster
