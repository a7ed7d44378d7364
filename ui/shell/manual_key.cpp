#include "ui/shell/manual_key.h"

#include "ui/columns/column_dialog.h"
#include "ui/exchange/export_dialog.h"
#include "ui/exchange/game_file_dialog.h"
#include "ui/exchange/import_dialog.h"
#include "ui/help/manual_window.h"
#include "ui/officers/officer_dialog.h"
#include "ui/print/print_dialog.h"
#include "ui/recovery/recovery_dialog.h"
#include "ui/recovery/restore_dialog.h"
#include "ui/reports/report_dialog.h"
#include "ui/results/results_dialog.h"
#include "ui/roll/roll_dialog.h"
#include "ui/rules/rules_dialog.h"
#include "ui/upgrade/upgrade_dialog.h"

#include <QApplication>
#include <QKeyEvent>

namespace muster {
namespace {

struct DialogPage {
    bool (*isFor)(const QWidget*);
    const char* page;
};

template <class Dialog>
DialogPage pageFor(const char* page) {
    return {[](const QWidget* window) { return dynamic_cast<const Dialog*>(window) != nullptr; }, page};
}

/// That of the dialog, or of the one that opened it. Empty if neither has a page of its own.
QString pageOfDialog(const QWidget* dialog) {
    static const std::vector pages{pageFor<ColumnDialog>("columns.md"),
                                   pageFor<ExportDialog>("spreadsheets.md#exporting"),
                                   pageFor<GameFileDialog>("computer-game.md"),
                                   pageFor<ImportDialog>("spreadsheets.md"),
                                   pageFor<OfficerDialog>("officers.md"),
                                   pageFor<PrintDialog>("printing.md"),
                                   pageFor<RecoveryDialog>("backups.md#if-the-file-is-damaged"),
                                   pageFor<ReportDialog>("reports.md"),
                                   pageFor<RestoreDialog>("backups.md#going-back"),
                                   pageFor<ResultsDialog>("losses.md"),
                                   pageFor<RollDialog>("battles.md"),
                                   pageFor<RulesDialog>("house-rules.md"),
                                   pageFor<UpgradeDialog>("scores.md#running-the-evening")};
    for (; dialog != nullptr; dialog = dialog->parentWidget()) {
        for (const DialogPage& known : pages) {
            if (known.isFor(dialog)) {
                return known.page;
            }
        }
    }
    return {};
}

} // namespace

ManualKey::ManualKey(QWidget* window, std::function<QString()> pageOfTab)
    : QObject(window), pageOfTab_(std::move(pageOfTab)) {
    qApp->installEventFilter(this);
}

void ManualKey::showManual(QWidget* over) const {
    // A modal dialog blocks every window but its own children, so each has a manual of its own.
    auto* manual = over->findChild<ManualWindow*>(QString(), Qt::FindDirectChildrenOnly);
    manual = manual != nullptr ? manual : new ManualWindow(over);
    const QString page = pageOfDialog(over);
    manual->show();
    manual->turnTo("manual/" + (page.isEmpty() ? pageOfTab_() : page));
    manual->activateWindow();
}

// The window's own shortcuts do not reach its dialogs.
bool ManualKey::eventFilter(QObject* object, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !object->isWidgetType() ||
        !static_cast<QKeyEvent*>(event)->matches(QKeySequence::HelpContents)) {
        return false;
    }
    auto* dialog = qobject_cast<QDialog*>(static_cast<QWidget*>(object)->window());
    if (dialog == nullptr || qobject_cast<ManualWindow*>(dialog) != nullptr) {
        return false;
    }
    showManual(dialog);
    return true;
}

} // namespace muster
