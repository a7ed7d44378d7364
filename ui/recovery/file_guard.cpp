#include "ui/recovery/file_guard.h"

#include "core/store/backups.h"
#include "core/store/new_file.h"
#include "ui/common/form_dialog.h"
#include "ui/common/message_bar.h"
#include "ui/recovery/file_watcher.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QTimer>

namespace muster {

FileGuard::FileGuard(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), bar_(new MessageBar),
      carryOn_(new QPushButton(tr("Carry on in a new file"))), dismiss_(new QPushButton(tr("Dismiss"))) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(bar_, 1);
    layout->addWidget(carryOn_);
    layout->addWidget(dismiss_);
    connect(carryOn_, &QPushButton::clicked, this, &FileGuard::moveToNewFile);
    connect(dismiss_, &QPushButton::clicked, this, [this] { present(Trouble::None, {}); });

    document.backUpAtNextEdit();
    connect(new FileWatcher(document, this), &FileWatcher::looked, this, &FileGuard::noteLook);
    connect(&document, &Document::replaced, this, &FileGuard::noteReplacement);
    connect(&document, &Document::fileFailed, this, &FileGuard::noteFailure);
    connect(&document, &Document::backupFailed, this, [this](const Failure& why) {
        present(Trouble::News,
                formatted(tr("Your entry is stored, but no backup could be taken. %1"), why.message));
    });
    if (document.isReadOnly()) {
        present(Trouble::News, tr("This file is read-only. You can view and print it; to change it, choose "
                                  "File, Save a copy, and open that."));
    } else {
        present(Trouble::None, {});
    }
}

void FileGuard::present(Trouble trouble, const QString& text) {
    trouble_ = trouble;
    if (trouble == Trouble::News) {
        bar_->showNotice(text);
    } else {
        bar_->showProblem(text);
    }
    carryOn_->setVisible(trouble == Trouble::Unusable);
    dismiss_->setVisible(trouble == Trouble::News);
    setHidden(trouble == Trouble::None);
}

void FileGuard::noteLook(const QString& problem) {
    if (problem.isEmpty() && (trouble_ == Trouble::Passing || trouble_ == Trouble::Unusable)) {
        present(Trouble::None, {});
    } else if (!problem.isEmpty() && trouble_ == Trouble::None) {
        present(Trouble::Passing, problem);
    }
}

void FileGuard::noteReplacement(const Campaign& lost) {
    const QString what = tr("Another program has replaced the file with one that lacks your latest entries, "
                            "and the window now shows that one.");
    // A file is often missing or half written for a moment before its replacement is whole.
    if (putBy_ == lost) {
        present(Trouble::News, what + ' ' + putByNews_);
        return;
    }
    const auto backup = backUpFromMemory(document_.path(), lost, tr("the file was replaced"));
    if (backup) {
        present(Trouble::News, formatted(tr("%1 What it showed before is kept as backup %2: to return to it, "
                                            "choose File, Restore a backup."),
                                         what, *backup));
        return;
    }
    const QString elsewhere =
        recoveryPathFor(QDir(QStandardPaths::writableLocation(QStandardPaths::HomeLocation))
                            .filePath(QFileInfo(document_.path()).fileName()));
    const Outcome<> written = writeNewFile(elsewhere, lost);
    present(Trouble::News, written ? formatted(tr("%1 What it showed before is saved as %2."), what,
                                               QDir::toNativeSeparators(elsewhere))
                                   : formatted(tr("%1 What it showed before could not be kept. %2"), what,
                                               backup.error().message));
}

void FileGuard::noteFailure(const Failure& why) {
    if (putBy_ != document_.campaign()) {
        const auto backup = backUpFromMemory(document_.path(), document_.campaign(), beforeFileFailed());
        putBy_ = backup ? std::optional(document_.campaign()) : std::nullopt;
        putByNews_ = backup ? formatted(tr("All that you had entered is kept as backup %1."), *backup)
                            : tr("No backup could be made, so this window holds the only good copy.");
    }
    present(Trouble::Unusable, why.message + ' ' + putByNews_);
    // An open form keeps the GM from this banner, and would go with the page if he carried on in a new file.
    if (auto* form = qobject_cast<FormDialog*>(QApplication::activeModalWidget());
        form != nullptr && !QFile::exists(document_.path())) {
        QTimer::singleShot(0, form, [=, this] {
            form->offerRemedy(tr("Put the file back, and try again"),
                              [this] { return writeNewFile(document_.path(), document_.campaign()); });
        });
    }
}

void FileGuard::moveToNewFile() {
    QString path = recoveryPathFor(document_.path());
    Outcome<> saved = writeNewFile(path, document_.campaign());
    while (!saved) {
        bar_->showProblem(saved.error().message);
        path = QFileDialog::getSaveFileName(this, tr("Save the campaign"), QFileInfo(path).fileName(),
                                            tr("Muster campaigns (*.muster)"), nullptr,
                                            QFileDialog::DontConfirmOverwrite);
        if (path.isEmpty()) {
            return;
        }
        path += path.endsWith(".muster") ? "" : ".muster";
        saved = writeNewFile(path, document_.campaign());
    }
    moved_ = true;
    emit moved(path);
}

bool FileGuard::mayLeave() {
    if (moved_) {
        return true;
    }
    const Outcome<> look = document_.refresh();
    if (look || !look.error().fileFault) {
        return true;
    }
    QMessageBox question(QMessageBox::Warning, tr("The file no longer holds this campaign"), bar_->text(),
                         QMessageBox::Cancel, window());
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(question.addButton(tr("&Save as a new file"), QMessageBox::AcceptRole));
    question.addButton(tr("Close &anyway"), QMessageBox::DestructiveRole);
    question.exec();
    const QMessageBox::ButtonRole answer = question.buttonRole(question.clickedButton());
    if (answer == QMessageBox::AcceptRole) {
        moveToNewFile();
    }
    return answer == QMessageBox::DestructiveRole;
}

} // namespace muster
