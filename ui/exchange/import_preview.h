#pragma once

#include "ui/exchange/result_models.h"

#include <QSplitter>

class QListWidget;
class QPushButton;
class QTabWidget;
class QTableView;
class QTreeView;

namespace muster {

class TypeChoices;

/// The file's rows with what each becomes, what the import would come to, and its problems and warnings.
class ImportPreview : public QSplitter {
    Q_OBJECT

public:
    explicit ImportPreview(QWidget* parent = nullptr);

    /// `rules` are the campaign's, before the import.
    void showPlan(const std::shared_ptr<const Sheet>& sheet, const SharedPlan& plan, const Ruleset& rules);
    void clear();
    std::map<QString, TypeChoice> typeChoices() const;

signals:
    void typesChanged();
    void corrected(int line, int column, const QString& text);
    void skipped(int line, bool isSkipped);
    /// The problem on show is a question about this column.
    void askedAbout(int column);

private:
    void showResult();
    void listFindings();
    void goToFirstChange();
    void goToProblem(int index);
    QWidget* makeRowsPage();
    void followCursor();

    QTabWidget* tabs_;
    QTreeView* result_;
    QTableView* rows_;
    QPushButton* correct_ = nullptr;
    QPushButton* skip_ = nullptr;
    TypeChoices* types_;
    QListWidget* findings_;
    SharedPlan plan_;
};

} // namespace muster
