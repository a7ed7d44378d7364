#include "ui/shell/main_window.h"

#include "core/files/held_files.h"
#include "core/samples/samples.h"
#include "core/views/readers.h"
#include "ui/common/actions.h"
#include "ui/common/dropped_file.h"
#include "ui/common/plain_text.h"
#include "ui/common/platform_keys.h"
#include "ui/help/about.h"
#include "ui/recovery/file_guard.h"
#include "ui/recovery/recovery_dialog.h"
#include "ui/shell/appearance.h"
#include "ui/shell/campaign_files.h"
#include "ui/shell/campaign_page.h"
#include "ui/shell/curtain.h"
#include "ui/shell/file_commands.h"
#include "ui/shell/manual_key.h"
#include "ui/shell/menus.h"
#include "ui/shell/new_campaign_dialog.h"
#include "ui/shell/sample_copies.h"
#include "ui/shell/screen_stack.h"
#include "ui/shell/text_size_menu.h"
#include "ui/shell/welcome_page.h"
#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTimer>
#include <QVBoxLayout>
#include <QWindow>

namespace muster {

MainWindow::MainWindow()
    : pages_(new QStackedWidget), messages_(new MessageBar), curtain_(new Curtain(this)),
      menus_(new Menus(menuBar(), actions_)) {
    makeActions();
    makeHelpActions();
    makeWelcomePage();
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(messages_);
    layout->addWidget(pages_, 1);
    setCentralWidget(centre);
    // The page shows its words, in the strip that it keeps for messages.
    statusBar()->hide();
    setAcceptDrops(true);
    // Some window managers give the keyboard to a window that a form has blocked, and its keys would then
    // work.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [](const QWindow* focused) {
        if (QWindow* form = QGuiApplication::modalWindow();
            form != nullptr && focused != nullptr && focused->isAncestorOf(form)) {
            form->requestActivate();
        }
    });
    if (!restoreGeometry(QSettings().value("layout/window").toByteArray())) {
        const QSize roomy(1366, 800);
        const QSize available = screen()->availableSize();
        resize(roomy.boundedTo(available * 0.9));
        setWindowState(available.width() <= roomy.width() ? Qt::WindowMaximized : Qt::WindowNoState);
    }
    setDocument(nullptr);
}

MainWindow::~MainWindow() {
    delete page_;
}

void MainWindow::makeWelcomePage() {
    delete welcome_;
    welcome_ = new WelcomePage(actions_);
    connect(welcome_, &WelcomePage::fileChosen, this, &MainWindow::openFile, Qt::QueuedConnection);
    connect(welcome_, &WelcomePage::sampleChosen, this, &MainWindow::openSample);
    pages_->insertWidget(0, welcome_);
}

void MainWindow::makeActions() {
    actions_.add(Command::New,
                 makeWindowAction(this, tr("&New…"), {QKeySequence::New}, [this] { startNew({}); }),
                 iconOf(Icon::New));
    actions_.add(Command::NewFromSpreadsheet,
                 makeWindowAction(this, tr("New from a &spreadsheet…"), {},
                                  [this] { takeFile(FileCommands::chooseTable(this)); }),
                 iconOf(Icon::Spreadsheet));
    const auto choose = [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Open a campaign"), campaignFolder(), campaignFileFilter());
        if (!path.isEmpty()) {
            openFile(path);
        }
    };
    actions_.add(Command::Open, makeWindowAction(this, tr("&Open…"), {QKeySequence::Open}, choose),
                 iconOf(Icon::Open));
    auto* recent = new QMenu(tr("Open &recent"), this);
    actions_.add(Command::Recent, recent->menuAction());
    connect(recent, &QMenu::aboutToShow, this, [=, this] {
        recent->clear();
        for (const QString& path : recentFiles()) {
            recent->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this,
                              [=, this] { openFile(path); });
        }
        if (recent->isEmpty()) {
            recent->addAction(tr("None yet"))->setEnabled(false);
        }
    });
    actions_.add(Command::Close, makeWindowAction(this, tr("&Close"), {tr("Ctrl+W")}, [this] {
                     if (mayLeave()) {
                         setDocument(nullptr);
                     }
                 }));
    actions_.add(Command::Quit, makeWindowAction(this, tr("&Quit"), {tr("Ctrl+Q")}, [this] { close(); }))
        ->setMenuRole(QAction::QuitRole);
    actions_.add(
        Command::Blank,
        makeWindowAction(this, tr("&Blank the window"), {curtainKey}, [this] { curtain_->toggle(); }),
        iconOf(Icon::Curtain));
    actions_.add(Command::Appearance, makeAppearanceMenu(this)->menuAction(), iconOf(Icon::Colour));
    auto* size = new TextSizeMenu(this);
    actions_.add(Command::TextSize, size->menuAction());
    connect(size, &TextSizeMenu::sizeChanged, this, [this] {
        makeWelcomePage();
        if (page_ != nullptr) {
            remakePage(page_->workspace().reader());
        }
    });
}

void MainWindow::makeHelpActions() {
    const auto* manual = new ManualKey(this, [this] {
        return page_ != nullptr ? page_->screens().currentType().manualPage : "first-campaign.md";
    });
    const auto showManual = [=, this] { manual->showManual(this); };
    actions_.add(Command::Manual,
                 makeWindowAction(this, tr("&Manual"), {QKeySequence::HelpContents}, showManual),
                 iconOf(Icon::Help));
    actions_.add(Command::Shortcuts,
                 makeWindowAction(this, tr("&Keyboard shortcuts"), {tr("Ctrl+/")}, [this] {
                     const QAction* roll = actions_.find(Command::Roll);
                     launch(makeShortcutsDialog(*menuBar(), roll != nullptr && roll->isVisible(), this));
                 }));
    actions_
        .add(Command::About,
             makeWindowAction(this, tr("&About Muster"), {}, [this] { launch(makeAboutDialog(this)); }))
        ->setMenuRole(QAction::AboutRole);
}

bool MainWindow::mayLeave() {
    // Taking the keyboard from a cell stores what is still being typed in it.
    setFocus();
    return page_ == nullptr || guard_->mayLeave();
}

void MainWindow::makePage(Audience reader) {
    page_ = new CampaignPage(*document_, reader, *guard_, actions_);
    pages_->setCurrentIndex(pages_->addWidget(page_));
    page_->setFocus();
    // Later, since the list that was chosen from goes with the page.
    const auto showLater = [this](Audience next) {
        QTimer::singleShot(0, this, [=, this] { showTo(next); });
    };
    connect(statusBar(), &QStatusBar::messageChanged, page_, &CampaignPage::showStatus);
    connect(page_, &CampaignPage::readerChosen, this, showLater);
    connect(&page_->files(), &FileCommands::sequelMade, this, &MainWindow::openFile, Qt::QueuedConnection);
    connect(&page_->workspace(), &Workspace::changed, this, [=, this] {
        // Another may come to have his id, and to fall back on the GM would show him everything.
        if (!isReaderOf(document_->campaign(), reader)) {
            showLater(Audience::table());
        }
    });
    connect(&page_->workspace(), &Workspace::applied, this, [this](const Applied& applied) {
        statusBar()->showMessage(
            applied.direction == Direction::Undo ? QString() : formatted(tr("Stored: %1"), applied.name));
    });
}

void MainWindow::showTo(Audience reader) {
    if (page_ != nullptr && reader != page_->workspace().reader()) {
        remakePage(reader);
    }
}

void MainWindow::remakePage(Audience reader) {
    // Taking the keyboard from a cell stores what is still being typed in it.
    setFocus();
    const CampaignPage::Bearings bearings = page_->bearings();
    const std::optional<NodeId> selected =
        reader == page_->workspace().reader() ? page_->workspace().selected() : std::nullopt;
    delete std::exchange(page_, nullptr);
    messages_->clear();
    statusBar()->clearMessage();
    makePage(reader);
    page_->takeBearings(bearings);
    if (selected) {
        page_->goTo({static_cast<Tab>(bearings.tab), selected});
    }
    menus_->refill(&page_->screens());
}

void MainWindow::setDocument(std::unique_ptr<Document> document) {
    setFocus();
    // A campaign that is opened again stays with the reader who is looking on.
    const bool isSame = page_ != nullptr && document && document->path() == document_->path();
    const Audience reader = isSame ? page_->workspace().reader() : Audience::gameMaster();
    delete std::exchange(page_, nullptr);
    guard_.reset();
    document_ = std::move(document);
    messages_->clear();
    statusBar()->clearMessage();
    if (document_) {
        guard_ = std::make_unique<FileGuard>(*document_);
        makePage(isReaderOf(document_->campaign(), reader) ? reader : Audience::table());
        noteRecentFile(document_->path());
        statusBar()->showMessage(QDir::toNativeSeparators(document_->path()));
        connect(document_.get(), &Document::changed, this, &MainWindow::showTitle);
        connect(document_.get(), &Document::fileFailed, statusBar(), &QStatusBar::clearMessage);
        // Queued, since the guard goes with the document.
        connect(
            guard_.get(), &FileGuard::moved, this,
            [this](const QString& path) {
                const Audience looking = page_->workspace().reader();
                if (openFile(path)) {
                    showTo(looking);
                    emit page_->workspace().notice(
                        formatted(tr("You are now working in %1."), QDir::toNativeSeparators(path)));
                }
            },
            Qt::QueuedConnection);
    }
    if (document_ || isVisible()) {
        QSettings().setValue("lastFile", document_ ? document_->path() : QString());
    }
    actions_.find(Command::Close)->setEnabled(page_ != nullptr);
    menus_->refill(page_ != nullptr ? &page_->screens() : nullptr);
    showTitle();
}

void MainWindow::showTitle() {
    // Qt takes [*] in a title for the place of a "modified" mark, unless it is doubled.
    setWindowTitle(document_ ? toQt(document_->campaign().settings.name).replace("[*]", "[*][*]")
                             : tr("Muster"));
}

bool MainWindow::openFile(const QString& path) {
    auto opened = Document::open(path);
    if (!messages_->check(opened)) {
        if (RecoveryDialog* dialog = RecoveryDialog::forFailure(path, opened.error(), this)) {
            connect(launch(dialog), &RecoveryDialog::recovered, this, &MainWindow::openRecovered);
        }
        return false;
    }
    if (!mayLeave()) {
        return false;
    }
    setDocument(std::move(*opened));
    return true;
}

void MainWindow::openRecovered(const QString& path, const QString& news) {
    if (openFile(path)) {
        emit page_->workspace().notice(news);
    }
}

bool MainWindow::openSample(const QString& name) {
    const auto sample = sampleCampaign(name);
    if (!messages_->check(sample)) {
        return false;
    }
    const auto openFresh = [this, campaign = *sample] {
        const auto path = makeCopyOf(campaign);
        return messages_->check(path) && openFile(*path);
    };
    const QString used = usedCopyOf(*sample);
    if (used.isEmpty()) {
        return openFresh();
    }
    const auto openUsed = [this, used] { openFile(used); };
    launch(makeCopyQuestion(used, openUsed, openFresh, this));
    return true;
}

void MainWindow::reopenLast() {
    if (const QString path = QSettings().value("lastFile").toString(); QFile::exists(path)) {
        openFile(path);
    }
}

void MainWindow::startNew(const QString& source) {
    auto* dialog = new NewCampaignDialog(source, this);
    connect(dialog, &QDialog::rejected, dialog, &QObject::deleteLater);
    // Queued, so that the dialog has closed and given the keyboard back first.
    connect(
        dialog, &NewCampaignDialog::created, this,
        [=, this](const QString& path) {
            const QString previous = document_ ? document_->path() : QString();
            if (openFile(path) && !source.isEmpty()) {
                importIntoNew(source, previous, dialog);
            } else {
                dialog->deleteLater();
            }
        },
        Qt::QueuedConnection);
    dialog->open();
}

void MainWindow::importIntoNew(const QString& source, const QString& previous, QDialog* form) {
    const auto takeBack = [this, previous, form, path = document_->path()] {
        // It was made only to hold the import. Anything that another program has put in it meanwhile stays.
        if (document_ && document_->path() == path && document_->refresh() &&
            document_->undoName().isEmpty() && document_->redoName().isEmpty()) {
            removeFile(path);
            setDocument(nullptr);
            if (QFile::exists(previous)) {
                openFile(previous);
            }
            // With all that was typed in it, for another try once the table is mended.
            form->open();
        } else {
            form->deleteLater();
        }
    };
    const QDialog* preview = page_->files().importFile(source);
    connect(preview, &QDialog::accepted, form, &QObject::deleteLater);
    // Queued, since the dialog goes with the page.
    connect(preview, &QDialog::rejected, this, takeBack, Qt::QueuedConnection);
}

void MainWindow::takeFile(const QString& path) {
    if (path.endsWith(".muster", Qt::CaseInsensitive)) {
        openFile(path);
    } else if (!path.isEmpty()) {
        startNew(path);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("layout/window", saveGeometry());
    event->setAccepted(mayLeave());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(*event).isEmpty() && !curtain_->isDrawn());
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = droppedFile(*event);
    // A copy, whatever was offered: the program that it came from would delete a file that was "moved".
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QTimer::singleShot(0, this, [=, this] {
        if (page_ != nullptr && !path.endsWith(".muster", Qt::CaseInsensitive)) {
            page_->files().importFile(path);
        } else {
            takeFile(path);
        }
    });
}

} // namespace muster
