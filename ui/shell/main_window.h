#pragma once

#include "core/store/document.h"
#include "core/views/audience.h"
#include "ui/shell/action_registry.h"

#include <QMainWindow>

class QStackedWidget;

namespace muster {

class CampaignPage;
class Curtain;
class FileGuard;
class Menus;
class MessageBar;
class WelcomePage;

/// The window: the first screen, or one open campaign.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// If it fails, the window says why, and keeps what it had open.
    bool openFile(const QString& path);
    /// Opens the user's own copy of a sample. If he has one already, it asks whether he wants a fresh one.
    bool openSample(const QString& name);
    /// Opens whatever was open when the window was last closed.
    void reopenLast();

    /// Null at the first screen.
    Document* document() const { return document_.get(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeActions();
    void makeHelpActions();
    bool mayLeave();
    void showTo(Audience reader);
    void makePage(Audience reader);
    void remakePage(Audience reader);
    void makeWelcomePage();
    void setDocument(std::unique_ptr<Document> document);
    void openRecovered(const QString& path, const QString& news);
    void startNew(const QString& source);
    void importIntoNew(const QString& source, const QString& previous, QDialog* form);
    void takeFile(const QString& path);
    void showTitle();

    std::unique_ptr<Document> document_;
    std::unique_ptr<FileGuard> guard_;
    CampaignPage* page_ = nullptr;
    WelcomePage* welcome_ = nullptr;
    QStackedWidget* pages_;
    MessageBar* messages_;
    Curtain* curtain_;
    ActionRegistry actions_;
    Menus* menus_;
};

} // namespace muster
