#pragma once

#include "core/parsing/loss_figures.h"
#include "ui/common/cell_clipboard.h"

#include <QAbstractTableModel>

namespace muster {

/// The table of the results form: a row for each unit, holding what was typed. What follows from that is
/// shown in the cells that were left blank.
class ResultsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    ResultsModel(Campaign campaign, QObject* parent);

    /// Its columns stay those that it began with.
    void setAction(Campaign campaign, const ActionName& action);
    /// A unit that goes keeps its figures, in case it comes back.
    void setUnits(const std::vector<NodeId>& units);
    const std::vector<NodeId>& units() const { return units_; }

    /// In place of what those units have.
    void take(const UnitResults& results);
    void forgetFigures();
    bool hasFigures() const;

    /// All of the cells, or none.
    Outcome<> enter(const CellTexts& cells);

    /// Of the units on show.
    std::map<NodeId, TypedResult> typed() const;
    const WorkedResults& worked() const { return worked_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

signals:
    void figuresChanged();
    void refused(const QString& message);

private:
    struct Column {
        enum class Holds { Score, Lost, Kind, Spent, MenLeft };
        Holds holds{};
        QString heading;
        std::string kind;
        ColumnId counter{};
    };

    Outcome<> store(TypedResult& row, const Column& column, const QString& text) const;
    QString typedText(NodeId unit, const Column& column) const;
    QString derivedText(NodeId unit, const Column& column) const;
    void workOutAgain();

    Campaign campaign_;
    ActionName action_;
    std::vector<Column> columns_;
    std::vector<NodeId> units_;
    std::map<NodeId, TypedResult> typed_;
    WorkedResults worked_;
};

} // namespace muster
