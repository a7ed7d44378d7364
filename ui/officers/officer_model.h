#pragma once

#include "core/entry/officer_cells.h"
#include "ui/common/cell_clipboard.h"
#include "ui/common/workspace.h"

#include <QAbstractTableModel>

namespace muster {

/// The Officers sheet: a row for each post, and one for each officer who has none.
class OfficerModel : public QAbstractTableModel {
    Q_OBJECT

public:
    OfficerModel(Workspace& workspace, QObject* parent);

    /// What the rows show, which is the workspace's campaign whenever the sheet is in sight.
    const Campaign& campaign() const { return shown_; }
    OfficerLine lineAt(int row) const { return lines_.at(row); }
    const OfficerColumn& columnAt(int column) const { return columns_.at(column); }
    /// −1 if it is not on show.
    int rowOf(OfficerLine line) const;

    /// A sheet that is out of sight follows no change, and catches up when it is woken.
    void setAwake(bool awake);

    /// As one step of Undo, or not at all.
    bool enter(const CellTexts& texts);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// These rows are about to go.
    void losingRows(int first, int last);
    void followed();

private:
    QString whyFixed(const QModelIndex& index) const;
    void follow();
    void followRows(const std::vector<OfficerLine>& lines);

    Workspace& workspace_;
    Campaign shown_;
    std::vector<OfficerLine> lines_;
    std::vector<OfficerColumn> columns_;
    bool awake_ = false;
};

} // namespace muster
