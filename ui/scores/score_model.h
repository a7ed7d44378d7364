#pragma once

#include "core/campaign/score_edits.h"
#include "ui/common/workspace.h"

#include <QAbstractTableModel>

#include <unordered_map>

namespace muster {

/// Units by days. A cell is the unit's score for the day, or its losses. Rows are in the order of the
/// printed roster, and each cell is worked out only when it is asked for.
class ScoreModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Figure { Scores, Losses };
    enum Role {
        ItemisedRole = Qt::UserRole, ///< of a cell: it is made of actions, times or detachments
        StartsFormationRole,         ///< of a cell or a row: the row above is of another formation
        NumberRole,                  ///< of a row
        IsDetachmentRole,            ///< of a row
        FormationRole,               ///< of the first row of a formation or side: its name
    };

    /// What is typed or pasted for one cell. Blank text clears it.
    struct Entry {
        NodeId troops{};
        Date day;
        QString text;
    };

    explicit ScoreModel(Workspace& workspace, QObject* parent = nullptr);

    Figure figure() const { return figure_; }
    void setFigure(Figure figure);

    NodeId troopsAt(int row) const { return rows_.at(row); }
    /// -1 if it is not on show.
    int rowOf(NodeId troops) const;
    Date dayAt(int column) const { return campaign_.settings.start + column; }
    int columnOf(Date day) const { return day - campaign_.settings.start; }

    /// Stores all the entries as one step, or none. Gives whether it did.
    bool enter(const std::vector<Entry>& entries, IfItemised ifItemised = IfItemised::Refuse,
               QStringList notices = {});

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

signals:
    /// The entries were not stored, since one would overwrite itemised figures (Q4).
    void itemised(const std::vector<muster::ScoreModel::Entry>& entries, const QString& message);

private:
    void rebuild();
    void follow(const Change& change);
    void extendTo(Date day);
    bool inService(const QModelIndex& index) const;
    QString cellText(const QModelIndex& index, bool forEditing) const;
    QStringList itemsOf(const QModelIndex& index) const;
    QVariant dayHeader(Date day, int role) const;
    QVariant rowHeader(int row, int role) const;
    QString placeOf(const Entry& entry) const;
    Outcome<> store(Campaign& campaign, const Entry& entry, IfItemised ifItemised,
                    QStringList& notices) const;

    Workspace& workspace_;
    /// Its own copy, so that the rows and the records that they show change together.
    Campaign campaign_;
    Figure figure_ = Figure::Scores;
    std::vector<NodeId> rows_;
    std::unordered_map<NodeId, int> rowOf_;
    int columns_ = 0;
};

} // namespace muster
