#include "ui/shell/file_commands.h"

#include "ui/common/actions.h"
#include "ui/common/form_dialog.h"
#include "ui/common/progress_dialog.h"
#include "ui/exchange/export_dialog.h"
#include "ui/exchange/game_file_dialog.h"
#include "ui/exchange/import_dialog.h"
#include "ui/print/print_dialog.h"
#include "ui/recovery/restore_dialog.h"
#include "ui/reports/report_dialog.h"
#include "ui/shell/action_registry.h"
#include "ui/shell/campaign_dialog.h"
#include "ui/shell/campaign_files.h"
#include "ui/shell/sequel_dialog.h"
#include "ui/theme/icons.h"

#include <QFileDialog>

namespace muster {

FileCommands::FileCommands(Workspace& workspace, ActionRegistry& actions, QWidget* owner)
    : QObject(owner), workspace_(workspace), owner_(owner) {

    const auto add = [&](Command command, const QIcon& icon, const QString& text,
                         const QList<QKeySequence>& keys, const std::function<void()>& run) {
        actions.add(command, makeWindowAction(owner, text, keys, run), icon);
    };
    add(Command::Import, iconOf(Icon::Import), tr("&Import…"), {tr("Ctrl+I")},
        [this] { importFile(chooseTable(owner_)); });
    add(Command::Export, iconOf(Icon::Export), tr("&Export…"), {tr("Ctrl+Shift+E")},
        [this] { exportTable(); });
    add(Command::UpdateGameFile, {}, tr("Update a &game file…"), {}, [this] { updateGameFile(); });
    actions.add(Command::UpdateGame,
                makeWindowAction(owner, tr("&Update the game"), {tr("Shift+F6")}, [this] { updateGame(); }),
                iconOf(Icon::Export),
                [](const Campaign& campaign) { return !campaign.records<GameFile>().isEmpty(); });
    add(Command::Print, iconOf(Icon::Print), tr("&Print…"), {QKeySequence::Print}, [this] { print(); });
    add(Command::Report, iconOf(Icon::Export), tr("&Write a report…"), {Qt::Key_F5}, [this] {
        const Battle* battle = prefersBattle_ ? workspace_.battle() : nullptr;
        showReport(battle != nullptr
                       ? std::optional<reports::Subject>(reports::ReportedBattle{battle->heading.id})
                       : std::nullopt);
    });
    add(Command::SaveCopy, iconOf(Icon::Backup), tr("Save a cop&y…"), {QKeySequence::SaveAs},
        [this] { saveCopy(); });
    actions.add(Command::Sequel,
                makeWindowAction(owner, tr("Start a seque&l…"), {},
                                 [this] {
                                     connect(launch(new SequelDialog(workspace_, owner_)),
                                             &SequelDialog::created, this, &FileCommands::sequelMade);
                                 }),
                {}, needs(Feature::Calendar));
    add(Command::Restore, iconOf(Icon::Restore), tr("Restore a &backup…"), {}, [this] { restoreBackup(); });
    add(Command::Properties, iconOf(Icon::Settings), tr("Proper&ties…"), {},
        [this] { launch(new CampaignDialog(*workspace_.gameMastersDocument(), owner_)); });
    add(Command::Bulletin, iconOf(Icon::Print), tr("Print the &bulletin…"), {},
        [this] { launch(new PrintDialog(workspace_, owner_))->selectBulletin(); });
    // Out of habit, the GM will press Save.
    makeWindowAction(owner, {}, {QKeySequence::Save}, [this] {
        emit workspace_.notice(tr("There is no need to save: every entry is stored as you make it."));
    });
}

QString FileCommands::chooseTable(QWidget* parent) {
    return QFileDialog::getOpenFileName(
        parent, tr("Import a roster or scores"), {},
        tr("Spreadsheets and tables (*.csv *.tsv *.txt *.xlsx *.ods);;All files (*)"));
}

/// A file that is dropped, or a table that is pasted, comes by no command that could be disabled.
bool FileCommands::mayImport() {
    emit workspace_.problem(workspace_.whyReserved());
    return workspace_.reader().isGameMaster();
}

ImportDialog* FileCommands::startImport() {
    ImportDialog* dialog = launch(new ImportDialog(*workspace_.gameMastersDocument(), owner_));
    connect(dialog, &ImportDialog::imported, &workspace_, &Workspace::notice);
    connect(dialog, &ImportDialog::recorded, this, [this](const ActionName& action) {
        emit workspace_.offer(tr("Its report…"), [=, this] { showReport(reports::ReportedAction{action}); });
    });
    return dialog;
}

QDialog* FileCommands::importFile(const QString& path) {
    if (path.isEmpty() || !mayImport()) {
        return nullptr;
    }
    ImportDialog* dialog = startImport();
    dialog->loadFile(path);
    return dialog;
}

void FileCommands::importResults(const QString& path, const ActionName& action) {
    startImport()->loadResults(path, action);
}

void FileCommands::importCells(const QString& text) {
    if (!text.trimmed().isEmpty() && mayImport()) {
        startImport()->loadText(text);
    }
}

void FileCommands::exportTable() {
    connect(launch(new ExportDialog(workspace_, owner_)), &ExportDialog::exported, this,
            [this](const QString& path) {
                emit workspace_.notice(formatted(tr("Exported to %1."), QDir::toNativeSeparators(path)));
            });
}

void FileCommands::updateGameFile() {
    connect(launch(new GameFileDialog(*workspace_.gameMastersDocument(), owner_)), &GameFileDialog::updated,
            &workspace_, &Workspace::notice);
}

void FileCommands::updateGame() {
    if (!workspace_.check(workspace_.gameMastersDocument()->refresh())) {
        return;
    }
    ProgressDialog waiting(tr("Updating the game"), owner_);
    const auto all = planGameUpdate(workspace_.campaign(), workspace_.path(), waiting.progress());
    if (!workspace_.check(all) || !workspace_.check(all->write())) {
        return;
    }
    QStringList lines;
    for (const auto& [path, update] : all->files) {
        lines << formatted(tr("Wrote %1: %2"), QFileInfo(path).fileName(), update.summary());
    }
    if (!all->missing.empty()) {
        lines << tr("%n unit has no row.|%n units have no row.", nullptr,
                    static_cast<int>(all->missing.size()));
    }
    emit workspace_.notice(lines.join(' '));
}

void FileCommands::restoreBackup() {
    connect(launch(new RestoreDialog(*workspace_.gameMastersDocument(), owner_)), &RestoreDialog::restored,
            &workspace_, &Workspace::notice);
}

void FileCommands::print() {
    auto* dialog = new PrintDialog(workspace_, owner_);
    if (prefersBattle_ && workspace_.battle() != nullptr) {
        dialog->selectBattle(workspace_.battle()->heading.id);
    }
    launch(dialog);
}

void FileCommands::showReport(const std::optional<reports::Subject>& subject) {
    auto* dialog = new ReportDialog(workspace_, owner_);
    if (subject) {
        dialog->select(*subject);
    } else if (lastClosed_ && workspace_.campaign().settings.closedThrough == lastClosed_->last) {
        dialog->select(*lastClosed_);
    }
    launch(dialog);
}

void FileCommands::saveCopy() {
    const QString suggested =
        freePathForCampaign(formatted(tr("%1 copy"), workspace_.campaign().settings.name));
    QString path = QFileDialog::getSaveFileName(owner_, tr("Save a copy"), suggested, campaignFileFilter(),
                                                nullptr, QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty()) {
        return;
    }
    path += path.endsWith(".muster") ? "" : ".muster";
    if (workspace_.check(workspace_.gameMastersDocument()->saveCopy(path))) {
        noteRecentFile(path);
        emit workspace_.notice(formatted(tr("A copy is saved as %1. You are still working in the original."),
                                         QDir::toNativeSeparators(path)));
    }
}

} // namespace muster
