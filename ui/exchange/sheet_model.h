#pragma once

#include "core/exchange/importing/import_plan.h"

#include <QAbstractTableModel>

namespace muster {

/// The rows as they are in the file, each beside what it becomes, or its problems. It never changes: a
/// correction is passed on, and comes back in a new plan.
class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    SheetModel(std::shared_ptr<const Sheet> sheet, std::shared_ptr<const ImportPlan> plan, QObject* parent);

    static constexpr int accountColumn = 0;
    QModelIndex indexOf(const ImportProblem& problem) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void corrected(int line, int column, const QString& text);
    void skipped(int line, bool isSkipped);

private:
    std::shared_ptr<const Sheet> sheet_;
    std::shared_ptr<const ImportPlan> plan_;
};

} // namespace muster
