#pragma once

#include "core/reports/subject.h"
#include "ui/common/workspace.h"

class QDialog;

namespace muster {

class ActionRegistry;
class ImportDialog;

/// The commands that take an open campaign in from files, and out to files and paper.
class FileCommands : public QObject {
    Q_OBJECT

public:
    /// The dialogs, and the keys, belong to `owner`.
    FileCommands(Workspace& workspace, ActionRegistry& actions, QWidget* owner);

    /// Gives the dialog, or null if there is no path.
    QDialog* importFile(const QString& path);
    void importResults(const QString& path, const ActionName& action);
    void importCells(const QString& text);
    /// With no subject, it is the morning report.
    void showReport(const std::optional<reports::Subject>& subject);
    /// The morning report then covers all these days, for as long as they are the last to have been closed.
    void noteClosing(const reports::Period& days) { lastClosed_ = days; }
    /// Print and Reports then start from the battle on show.
    void preferBattle(bool prefer) { prefersBattle_ = prefer; }

    /// Asks for a table to import. Empty if the GM cancels.
    static QString chooseTable(QWidget* parent);

signals:
    void sequelMade(const QString& path);

private:
    bool mayImport();
    ImportDialog* startImport();
    void exportTable();
    void updateGameFile();
    void updateGame();
    void restoreBackup();
    void print();
    void saveCopy();

    Workspace& workspace_;
    QWidget* owner_;
    bool prefersBattle_ = false;
    std::optional<reports::Period> lastClosed_;
};

} // namespace muster
