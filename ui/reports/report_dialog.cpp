#include "ui/reports/report_dialog.h"

#include "core/campaign/players/players.h"
#include "core/reports/writers/writers.h"
#include "core/views/readers.h"
#include "ui/common/form_dialog.h"
#include "ui/common/plain_text.h"
#include "ui/print/print_options.h"
#include "ui/reports/report_choices.h"
#include "ui/reports/report_preview.h"
#include "ui/theme/icons.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QTabBar>

namespace muster {
namespace {

constexpr int datePause = 400; // milliseconds

} // namespace

ReportDialog::ReportDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), viewer_(workspace.reader()),
      choices_(new ReportChoices(workspace.wholeCampaign(), viewer_)), tabs_(new QTabBar),
      disclosure_(new MessageBar), preview_(new ReportPreview), messages_(new MessageBar),
      folder_(QSettings().value("reports/folder").toString()) {
    setWindowTitle(tr("Reports"));
    if (folder_.isEmpty() || !QFileInfo(folder_).isDir()) {
        folder_ = QFileInfo(workspace.path()).absolutePath();
    }
    arrange();
    listReaders();
    stale_.setSingleShot(true);
    connect(&stale_, &QTimer::timeout, this, &ReportDialog::preview);
    connect(choices_, &ReportChoices::changed, this, [this] { stale_.start(0); });
    connect(choices_, &ReportChoices::typing, this, [this] { stale_.start(datePause); });
    connect(tabs_, &QTabBar::currentChanged, this, [this] { stale_.start(0); });
    connect(&workspace, &Workspace::changed, this, [this] {
        if (!isReaderOf(workspace_.campaign(), viewer_)) {
            stale_.stop();
            reject();
            return;
        }
        listReaders();
        choices_->reload();
    });
    stale_.start(0);
}

void ReportDialog::arrange() {
    auto* left = new QVBoxLayout;
    left->setSpacing(6);
    left->addWidget(choices_);
    left->addSpacing(sizes::gap);
    const auto add = [&](Icon icon, const QString& text, void (ReportDialog::*run)()) {
        auto* button = new QPushButton(iconOf(icon), text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        left->addWidget(button);
        return button;
    };
    mailButton_ = add(Icon::Copy, {}, &ReportDialog::copyForMail);
    forumButton_ = add(Icon::Copy, {}, &ReportDialog::copyForForum);
    saveButton_ = add(Icon::Export, {}, &ReportDialog::chooseFile);
    const bool byPlayer = viewer_.isGameMaster() && hasPlayers(workspace_.campaign());
    add(Icon::Export, byPlayer ? tr("Save &all: each player's…") : tr("Save &all: each side's…"),
        &ReportDialog::chooseFolder)
        ->setEnabled(viewer_.isGameMaster());
    left->addWidget(hintLabel(
        viewer_.isGameMaster()
            ? tr("Save all writes a dated file for each, and the public one. Muster itself sends nothing.")
            : formatted(tr("Save all: %1"), workspace_.whyReserved())));
    left->addStretch();
    auto* close = new QPushButton(tr("Close"));
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    left->addWidget(close, 0, Qt::AlignLeft);
    auto* column = new QWidget;
    column->setLayout(left);
    left->setContentsMargins({});
    // The preview should not jump sideways as rows of choices come and go.
    column->setFixedWidth(std::max(choices_->sizeHint().width(), fontMetrics().averageCharWidth() * 46));

    tabs_->setAccessibleName(tr("Whom the report is for"));
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    tabs_->setElideMode(Qt::ElideRight);
    auto* forWhom = new QLabel(tr("F&or:"));
    forWhom->setBuddy(tabs_);
    auto* top = new QHBoxLayout;
    top->addWidget(forWhom);
    top->addWidget(tabs_, 1);
    auto* right = new QVBoxLayout;
    right->addLayout(top);
    right->addWidget(disclosure_);
    right->addWidget(preview_, 1);
    right->addWidget(messages_);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(column);
    layout->addSpacing(6);
    layout->addLayout(right, 1);
    choices_->setFocus();
    resize(QSize(1140, 820).boundedTo(screen()->availableSize() - QSize(40, 70)));
}

void ReportDialog::listReaders() {
    const QSignalBlocker quiet(tabs_);
    const Campaign& campaign = workspace_.campaign();
    const QString chosen = tabs_->count() > 0       ? tabs_->tabText(tabs_->currentIndex())
                           : viewer_.isGameMaster() ? QSettings().value("reports/reader").toString()
                                                    : QString();
    readers_.clear();
    while (tabs_->count() > 0) {
        tabs_->removeTab(0);
    }
    const auto add = [&](Audience audience, const QString& name) {
        readers_.push_back(audience);
        if (const int tab = tabs_->addTab(name); name == chosen) {
            tabs_->setCurrentIndex(tab);
        }
    };
    // A side's comes first, since the GM's own is not one to send.
    for (const Audience one : viewer_.isGameMaster() ? readersOf(campaign) : std::vector{viewer_}) {
        if (one.side()) {
            add(one,
                withoutMnemonics(one.player() ? toQt(campaign.records<Player>().find(*one.player())->name)
                                              : nameOfReader(campaign, one)));
        }
    }
    add(Audience::table(), tr("The &public"));
    if (viewer_.isGameMaster()) {
        add(Audience::gameMaster(), tr("&Game master"));
    }
}

Audience ReportDialog::reader() const {
    const Audience audience = readers_.at(tabs_->currentIndex());
    return choices_->showsQuality() ? audience : audience.withoutQuality();
}

void ReportDialog::turnToThePublic() {
    tabs_->setCurrentIndex(
        static_cast<int>(std::ranges::find(readers_, Audience::table()) - readers_.begin()));
}

void ReportDialog::select(const reports::Subject& subject) {
    choices_->select(subject);
    stale_.start(0);
}

void ReportDialog::done(int result) {
    choices_->remember();
    if (viewer_.isGameMaster()) {
        QSettings().setValue("reports/reader", tabs_->tabText(tabs_->currentIndex()));
    }
    QDialog::done(result);
}

void ReportDialog::preview() {
    tabs_->setEnabled(!choices_->isHistory());
    disclosure_->clear();
    if (choices_->isHistory()) {
        turnToThePublic();
        disclosure_->showNotice(
            tr("The history tells everyone everything: every side's units, strength, quality and losses, "
               "published or not. Hand it out once the war is over."));
    }
    stale_.stop();
    auto article = choices_->subject().and_then([this](const reports::Subject& subject) {
        return reports::reportOf(workspace_.wholeCampaign(), subject, reader());
    });
    messages_->clear();
    article_.reset();
    preview_->clear();
    discordParts_.clear();
    nextPart_ = 0;
    if (messages_->check(article)) {
        article_ = std::move(*article);
        preview_->present(*article_, choices_->format(), rememberedPaper());
        if (choices_->forumFormat() == paper::ReportFormat::Discord &&
            readers_.at(tabs_->currentIndex()) == Audience::table()) {
            discordParts_ = reports::writeDiscordMessages(*article_);
        }
    }
    labelButtons();
}

void ReportDialog::labelButtons() {
    const QString whose =
        withoutMnemonics(fontMetrics().elidedText(nameOfReader(workspace_.campaign(), reader()),
                                                  Qt::ElideRight, fontMetrics().averageCharWidth() * 22));
    mailButton_->setText(formatted(tr("Copy for &e-mail: %1"), whose));
    saveButton_->setText(formatted(tr("&Save this one: %1…"), whose));
    if (discordParts_.size() > 1) {
        forumButton_->setText(formatted(tr("Copy part %1 of %2 &for Discord: The public"), nextPart_ + 1,
                                        discordParts_.size()));
    } else {
        forumButton_->setText(choices_->forumFormat() == paper::ReportFormat::Discord
                                  ? tr("Copy &for Discord: The public")
                                  : tr("Copy for a &forum: The public"));
    }
}

bool ReportDialog::catchUp() {
    if (stale_.isActive() || !article_) {
        preview();
    }
    return article_ && messages_->check(choices_->subject());
}

void ReportDialog::copyForMail() {
    if (catchUp()) {
        auto* contents = new QMimeData;
        contents->setHtml(paper::richTextOf(*article_));
        contents->setText(paper::textOf(*article_, paper::ReportFormat::PlainText));
        QGuiApplication::clipboard()->setMimeData(contents);
        reportCopied(tr("Paste it into an e-mail."));
    }
}

void ReportDialog::copyForForum() {
    // Whatever is on show, nothing but the public report is for a forum.
    turnToThePublic();
    if (!catchUp()) {
        return;
    }
    if (!discordParts_.isEmpty()) {
        copyForDiscord();
        return;
    }
    QGuiApplication::clipboard()->setText(paper::textOf(*article_, choices_->forumFormat()));
    reportCopied(choices_->forumFormat() == paper::ReportFormat::BBCode
                     ? tr("Paste it into a post that takes BBCode.")
                     : tr("Paste it into a post that takes Markdown."));
}

void ReportDialog::copyForDiscord() {
    QGuiApplication::clipboard()->setText(discordParts_[nextPart_]);
    const qsizetype copied = nextPart_ + 1;
    nextPart_ = copied % discordParts_.size();
    labelButtons();
    if (discordParts_.size() == 1) {
        reportCopied(tr("Paste it into Discord."));
    } else {
        reportCopied(formatted(
            nextPart_ > 0 ? tr("This is part %1 of %2: paste it into Discord, and then copy the next.")
                          : tr("This is part %1 of %2, the last: paste it into Discord."),
            copied, discordParts_.size()));
    }
}

void ReportDialog::reportCopied(const QString& where) {
    messages_->showNotice(
        (choices_->isHistory()     ? tr("Copied the history, which tells everyone everything.")
         : reader().isGameMaster() ? tr("Copied the game master's report, which holds every side's secrets.")
         : reader().side()
             ? formatted(tr("Copied the report for %1, which nobody else may see."), article_->reader)
             : tr("Copied the public report.")) +
        ' ' + where);
}

void ReportDialog::chooseFile() {
    if (!catchUp()) {
        return;
    }
    const QString ending = paper::reportEndings()[static_cast<int>(choices_->format())];
    auto* dialog = new QFileDialog(this, tr("Save the report"), folder_, "*." + ending);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    dialog->selectFile(reports::fileNameOf(workspace_.wholeCampaign(), *choices_->subject(), reader()) + '.' +
                       ending);
    connect(dialog, &QFileDialog::fileSelected, this, &ReportDialog::saveAs);
    launch(dialog);
}

void ReportDialog::chooseFolder() {
    if (!catchUp()) {
        return;
    }
    auto* dialog = new QFileDialog(this, tr("Save every report in a folder"), folder_);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, &ReportDialog::saveAllIn);
    launch(dialog);
}

void ReportDialog::saveAs(const QString& path) {
    if (catchUp()) {
        showSaved(paper::saveReport(*article_, path, rememberedPaper()));
    }
}

void ReportDialog::saveAllIn(const QString& folder) {
    if (!catchUp()) {
        return;
    }
    const QStringList there = paper::reportsInTheWay(workspace_.campaign(), *choices_->subject(),
                                                     Handout::EachPlayer, folder, choices_->format());
    if (there.isEmpty()) {
        writeAllIn(folder);
        return;
    }
    auto* question = new QMessageBox(QMessageBox::Question, tr("Save all"), {}, QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setText(tr("The folder already has %n of these reports. Replace it?|"
                         "The folder already has %n of these reports. Replace them?",
                         nullptr, static_cast<int>(there.size())) +
                      "\n\n" + there.join('\n'));
    const QPushButton* replace = question->addButton(tr("&Replace"), QMessageBox::AcceptRole);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question, &QMessageBox::buttonClicked, this, [=, this](const QAbstractButton* button) {
        if (button == replace) {
            writeAllIn(folder);
        }
    });
    launch(question);
}

void ReportDialog::writeAllIn(const QString& folder) {
    if (catchUp()) {
        showSaved(paper::saveEachReport(workspace_.campaign(), *choices_->subject(), Handout::EachPlayer,
                                        choices_->showsQuality(), folder, choices_->format(),
                                        rememberedPaper()));
    }
}

void ReportDialog::showSaved(const Outcome<paper::SavedReports>& saved) {
    if (!messages_->check(saved)) {
        return;
    }
    folder_ = QFileInfo(saved->paths.first()).absolutePath();
    QSettings().setValue("reports/folder", folder_);
    QStringList names;
    for (const QString& path : saved->paths) {
        names << formatted("“%1”", QFileInfo(path).fileName());
    }
    QStringList sentences{formatted(tr("Saved %1 in %2."), listed(names), QDir::toNativeSeparators(folder_))};
    sentences << saved->warnings;
    messages_->showNotice(sentences.join(' '));
}

} // namespace muster
