#pragma once

#include "ui/exchange/result_models.h"

#include <QSplitter>

class QListWidget;
class QTabWidget;
class QTableView;
class QTreeView;

namespace muster {

/// What an import would come to, the file's own rows, and its problems and warnings.
class ImportPreview : public QSplitter {
    Q_OBJECT

public:
    explicit ImportPreview(QWidget* parent = nullptr);

    void showPlan(const std::shared_ptr<const Sheet>& sheet, const SharedPlan& plan);
    void clear();

private:
    void showResult();
    void listFindings();
    void goToProblem(int index);

    QTabWidget* tabs_;
    QTreeView* result_;
    QTableView* rows_;
    QListWidget* findings_;
    SharedPlan plan_;
};

} // namespace muster
