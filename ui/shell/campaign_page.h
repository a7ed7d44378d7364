#pragma once

#include "ui/common/workspace.h"

#include <QWidget>

class QLabel;
class QMenu;
class QSplitter;
class QTabWidget;

namespace muster {

class BattleScreen;
class FileCommands;
class FilterBar;
class MessageBar;
class RollDialog;
class RosterScreen;
class ScoreScreen;
class TableScreen;
class UnitPanel;

/// All that the window shows of an open campaign: its heading, its three screens and the side panel.
class CampaignPage : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive it.
    explicit CampaignPage(Document& document, QWidget* parent = nullptr);
    ~CampaignPage() override;

    Workspace& workspace() { return workspace_; }
    FileCommands& files() const { return *files_; }
    const QList<QAction*>& viewActions() const { return viewActions_; }
    /// Edit, Roster, Scores and Battle.
    const QList<QMenu*>& menus() const { return menus_; }

private:
    void makeActions();
    void makeMenus();
    QLayout* makeHeading();
    void restoreLayout();
    void refresh();
    void report(const Applied& applied);
    void showNotice(const QString& notice);
    void showScreen();
    void copy();
    void paste();
    void showTableScreen();

    Workspace workspace_;
    FileCommands* files_;
    QLabel* name_;
    QLabel* day_;
    QTabWidget* tabs_;
    FilterBar* filter_;
    UnitPanel* panel_;
    QSplitter* splitter_;
    MessageBar* messages_;
    MessageBar* fileWarning_;
    RollDialog* roll_;
    std::unique_ptr<TableScreen> table_;
    RosterScreen* roster_ = nullptr;
    ScoreScreen* scores_ = nullptr;
    BattleScreen* battle_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* upgrade_ = nullptr;
    QAction* rollAction_ = nullptr;
    QAction* tableAction_ = nullptr;
    QList<QAction*> editActions_;
    QList<QAction*> viewActions_;
    QList<QMenu*> menus_;
    /// Of the edit just stored, so that a notice about that edit does not hide it.
    QString qualityNews_;
};

} // namespace muster
