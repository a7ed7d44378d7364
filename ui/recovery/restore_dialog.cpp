#include "ui/recovery/restore_dialog.h"

#include "core/store/backups.h"
#include "ui/common/plain_text.h"
#include "ui/common/progress_dialog.h"
#include "ui/recovery/backup_list.h"

#include <QFormLayout>
#include <QPushButton>

namespace muster {

RestoreDialog::RestoreDialog(Document& document, QWidget* parent)
    : FormDialog(tr("Restore a backup"), tr("&Restore"), parent), document_(document),
      list_(new BackupList(document.path())) {
    const QString when =
        formatted(document.campaign().uses(Feature::Calendar)
                      ? tr("Muster takes a backup at your first edit after opening, and before each evening "
                           "and each import. It keeps the last %1, and one for each earlier week.")
                      : tr("Muster takes a backup at your first edit after opening, and before each import. "
                           "It keeps the last %1, and one for each earlier week."),
                  mostBackups);
    form()->addRow(wrappedLabel(
        list_->isEmpty()
            ? tr("There are no backups yet.")
            : tr("Choose the backup to go back to. The present state is backed up first, and Undo "
                 "returns to it.")));
    form()->addRow(list_);
    form()->addRow(hintLabel(when));
    list_->setHidden(list_->isEmpty());
    list_->setFocus();
    acceptButton()->setEnabled(!list_->isEmpty());
    connect(list_, &BackupList::doubleClicked, this, &RestoreDialog::accept);
}

Outcome<> RestoreDialog::submit() {
    MUSTER_LET(path, list_->chosenPath());
    ProgressDialog waiting(tr("Restoring"), this);
    MUSTER_LET(applied, document_.restore(path, waiting.progress()));
    if (!applied.changed) {
        return fail(tr("Nothing differs from that backup."));
    }
    emit restored(formatted(tr("Restored %1. Undo takes that back."), list_->describeChosen()));
    return {};
}

} // namespace muster
