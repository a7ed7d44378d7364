#pragma once

#include "ui/common/workspace.h"

class QAction;

namespace muster {

class ImportDialog;

/// The commands that take an open campaign in from files, and out to files and paper.
class FileCommands : public QObject {
    Q_OBJECT

public:
    /// The dialogs, and the keys, belong to `owner`.
    FileCommands(Workspace& workspace, QWidget* owner);

    /// For the File menu.
    const QList<QAction*>& actions() const { return actions_; }
    QAction* importAction() const { return import_; }
    QAction* printAction() const { return print_; }
    QAction* bulletinAction() const { return bulletin_; }

    void importFile(const QString& path);
    void importCells(const QString& text);
    /// Print then starts from the battle on show, instead of the whole roster.
    void preferBattle(bool prefer) { prefersBattle_ = prefer; }

    /// Asks for a table to import. Empty if the GM cancels.
    static QString chooseTable(QWidget* parent);

private:
    ImportDialog* startImport();
    void exportTable();
    void updateGameFile();
    void restoreBackup();
    void print();
    void saveCopy();

    Workspace& workspace_;
    QWidget* owner_;
    QList<QAction*> actions_;
    QAction* import_;
    QAction* print_;
    QAction* bulletin_;
    bool prefersBattle_ = false;
};

} // namespace muster
