#include "core/store/document.h"

#include "core/campaign/consistency.h"
#include "core/campaign/scores/results.h"
#include "core/campaign/strength/reconciliation.h"
#include "core/store/backups.h"
#include "core/store/campaign_file.h"
#include "core/store/digest.h"
#include "core/store/file_checks.h"
#include "core/store/formats.h"
#include "core/store/new_file.h"
#include "core/store/tables.h"
#include "core/store/undo_history.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace muster {

struct Document::Transaction {
    /// What the file held when the transaction began, and whether that did not grow from what memory holds.
    Snapshot found;
    bool replacesMemory = false;
    int format = fileFormat;

    /// The latest campaign, for the work to change.
    Campaign draft;
    UndoStep step;
    std::optional<Direction> direction;
    PendingBackup backup;
    /// Of a backup that was wanted, but that the edit did not depend on.
    Outcome<> optionalBackup;
    FileState stateAfter;

    /// Takes one backup at most, however many reasons there are for it, and converts an older file.
    Outcome<> prepareToWrite(Database& database, const Campaign& before, bool backupNeeded, bool backupWanted,
                             Progress* progress) {
        const bool older = format < fileFormat;
        if (backupNeeded || older) {
            const QString name =
                backupNeeded ? step.name : formatted(Text::tr("change to format %1"), fileFormat);
            const Outcome<> taken = backup.take(database.path(), before, name, progress);
            // If it was cancelled, that is the reason to give.
            MUSTER_TRY(Progress::step(progress, 1, 1));
            MUSTER_TRY(at(Text::tr("Nothing was changed, since the backup failed"), taken));
        } else if (backupWanted) {
            optionalBackup = backup.take(database.path(), before, step.name, progress);
        }
        return older ? convertTables(database, std::exchange(format, fileFormat)) : Outcome<>();
    }

    Outcome<> writeStep(Database& database, Progress* progress) const {
        // One bad record would keep the whole file from opening. Scores and rolls skip this walk of the
        // roster, to stay as quick in a large campaign as in a small one.
        const Change& change = step.change;
        if ((change.touches<Settings>() || change.touches<Ruleset>() || change.touches<Node>() ||
             change.touches<BattleHeading>()) &&
            !isWellFormed(draft)) {
            return database.failure(
                Text::tr("The change would leave the campaign unusable, so it was not made."));
        }
        return writeChange(database, change, progress);
    }
};

Outcome<std::unique_ptr<Document>> Document::create(const QString& path, const Campaign& campaign) {
    MUSTER_TRY(writeNewFile(path, campaign));
    setOthersBackupsAside(path);
    return open(path);
}

Outcome<std::unique_ptr<Document>> Document::open(const QString& path) {
    std::unique_ptr<Document> document(new Document(QFileInfo(path).absoluteFilePath()));
    takeBackupsAlong(document->path_);
    MUSTER_TRY(offeringBackups(document->path_,
                               checkHeader(document->path_).and_then([&] { return document->refresh(); })));
    return document;
}

bool Document::isReadOnly() const {
    return isReadOnlyFile(path_);
}

Outcome<Document::FileState> Document::readState(Database& database, int format) {
    MUSTER_LET(digest, storedDigest(database));
    if (format < fileFormat) {
        return FileState{digest};
    }
    MUSTER_LET(undoName, nextStepName(database, Direction::Undo));
    MUSTER_LET(redoName, nextStepName(database, Direction::Redo));
    return FileState{digest, undoName, redoName};
}

Outcome<> Document::readIfChanged(Database& database, const FileStamp& stamp,
                                  Transaction& transaction) const {
    MUSTER_LET(state, readState(database, transaction.format));
    const bool hasOtherRows = state.digest != held_.state.digest;
    // Damage leaves the seal as it was, so the file is read through after any write but this document's own.
    if (hasOtherRows || stamp != held_.stamp) {
        MUSTER_LET(read, readCampaignOfFormat(database, transaction.format));
        if (hasOtherRows) {
            transaction.replacesMemory =
                held_.state.digest && read != campaign() &&
                (stamp.commits < held_.stamp.commits || !hasHadDigest(database, *held_.state.digest));
            transaction.found.campaign = std::move(read);
        }
    }
    transaction.found.state = state;
    transaction.found.stamp = stamp;
    return {};
}

Outcome<> Document::runInFile(FileAccess access, const Work& work, Transaction& transaction) {
    if (held_.state.digest && !QFileInfo::exists(path_)) {
        return faultyFile(path_, FileFault::OutOfReach,
                          Text::tr("The file has been moved or removed, so nothing can be stored in it."));
    }
    const FileStamp stamp = stampOf(path_);
    const QScopedValueRollback busy(inTransaction_, true);
    return withCampaignFile(path_, access, [&](Database& database, int format) -> Outcome<> {
        transaction.format = format;
        MUSTER_TRY(readIfChanged(database, stamp, transaction));
        transaction.draft = transaction.found.campaign;
        MUSTER_TRY(work(database, transaction));
        if (!transaction.step.change.isEmpty()) {
            MUSTER_TRY(noteFormerDigest(database, transaction.found.state.digest.value_or(0)));
            MUSTER_LET(state, readState(database, transaction.format));
            transaction.stateAfter = state;
        }
        return {};
    });
}

Applied Document::followFile(const Transaction& transaction) {
    const Snapshot shown = std::exchange(held_, transaction.found);
    if (shown.state.digest && shown.state != held_.state) {
        emit changed(difference(shown.campaign, campaign()));
    }
    return {.name = transaction.step.name, .before = transaction.found.campaign};
}

Applied Document::followStep(Transaction& transaction) {
    const Campaign& before = transaction.found.campaign;
    const Change& change = transaction.step.change;
    Applied result{.name = transaction.step.name,
                   .changed = true,
                   .direction = transaction.direction,
                   .qualityChanges = qualityChanges(before, transaction.draft, change),
                   .rollsInQuestion = rollsPutInQuestion(before, transaction.draft, change),
                   .before = before};
    transaction.backup.keep();
    backupWanted_ = false;
    const Snapshot shown = std::exchange(held_, {transaction.draft, transaction.stateAfter, stampOf(path_)});
    if (shown.state == transaction.found.state) {
        emit changed(change);
    } else {
        emit changed(difference(shown.campaign, campaign()));
    }
    emit applied(result);
    if (!transaction.optionalBackup) {
        emit backupFailed(transaction.optionalBackup.error());
    }
    return result;
}

Outcome<Applied> Document::transact(FileAccess access, const Work& work) {
    if (inTransaction_) {
        return fail(Text::tr("Another edit is still being stored. Nothing was changed; try again."));
    }
    const Campaign shown = campaign();
    Transaction transaction{.found = held_};
    const Outcome<> committed = runInFile(access, work, transaction);

    // Memory and views follow only now, when no lock is held and the outcome is certain.
    const bool stored = committed && !transaction.step.change.isEmpty();
    Applied result = stored ? followStep(transaction) : followFile(transaction);
    if (transaction.replacesMemory) {
        emit replaced(shown);
    }
    if (!committed && committed.error().fileFault) {
        emit fileFailed(committed.error());
    }
    MUSTER_TRY(committed);
    return result;
}

Outcome<Applied> Document::applyEdit(const QString& name, const Edit& edit, const EditOptions& options) {
    const auto editAndNote = [&](Campaign& draft) -> Outcome<> {
        const Campaign before = draft;
        MUSTER_TRY(edit(draft));
        noteStrengthCorrections(before, draft);
        forgetEmptiedActions(before, draft);
        return {};
    };
    return store(name, editAndNote, options);
}

Outcome<Applied> Document::store(const QString& name, const Edit& edit, const EditOptions& options) {
    return transact(FileAccess::Write, [&](Database& database, Transaction& transaction) -> Outcome<> {
        const Campaign before = transaction.draft;
        const Campaign& after = transaction.draft;
        MUSTER_TRY(edit(transaction.draft));
        UndoStep& made = transaction.step;
        made = {name, difference(before, after)};
        if (made.change.isEmpty()) {
            return {};
        }

        const bool closesDays = before.settings.closedThrough < after.settings.closedThrough;
        Progress::stage(options.progress, 0, 30);
        MUSTER_TRY(transaction.prepareToWrite(database, before, options.backUp || closesDays, backupWanted_,
                                              options.progress));
        Progress::stage(options.progress, 30, 75);
        MUSTER_TRY(transaction.writeStep(database, options.progress));
        Progress::stage(options.progress, 75, 100);
        return pushStep(database, made.name, made.change, options.progress);
    });
}

Outcome<Applied> Document::step(Direction direction, Progress* progress) {
    return transact(FileAccess::Write, [&](Database& database, Transaction& transaction) -> Outcome<> {
        if (transaction.format < fileFormat) {
            return fail(Text::tr(
                "The file's edits were made by an older Muster, so there is nothing to undo or redo."));
        }
        const Campaign before = transaction.draft;
        Progress::stage(progress, 0, 25);
        MUSTER_LET(taken, takeStep(database, direction, transaction.draft, progress));
        transaction.step = std::move(taken);
        transaction.direction = direction;
        Progress::stage(progress, 25, 40);
        MUSTER_TRY(transaction.prepareToWrite(database, before, false, backupWanted_, progress));
        Progress::stage(progress, 40, 100);
        return transaction.writeStep(database, progress);
    });
}

Outcome<> Document::refresh() {
    // An edit that shows its progress lets timers run. It holds the file, so there is nothing new in it.
    if (!inTransaction_) {
        MUSTER_TRY(transact(FileAccess::Read, [](Database&, Transaction&) { return Outcome<>(); }));
    }
    return {};
}

Outcome<> Document::verify() {
    const auto verified =
        transact(FileAccess::Read, [&](Database& database, Transaction& transaction) -> Outcome<> {
            MUSTER_TRY(checkIntegrity(database));
            MUSTER_LET(onDisk, readCampaignOfFormat(database, transaction.format));
            if (const Outcome<> consistent = asOutcome(checkConsistency(onDisk)); !consistent) {
                return faultyFile(path_, FileFault::Damaged, consistent.error().message);
            }
            return transaction.format == fileFormat ? checkSteps(database, onDisk) : Outcome<>();
        });
    return offeringBackups(path_, verified.map([](const Applied&) {}));
}

Outcome<> Document::saveCopy(const QString& path) {
    // A copy of the file keeps the undo history. If the file itself is at fault, what is in memory is whole.
    const Outcome<> copied = refresh().and_then([&] { return copyToNewFile(path_, path); });
    return !copied && copied.error().fileFault ? writeNewFile(path, campaign()) : copied;
}

Outcome<Applied> Document::restore(const QString& backupPath, Progress* progress) {
    MUSTER_LET(backup, readCampaignFile(backupPath));
    return store(Text::tr("restoring of a backup"),
                 [&](Campaign& campaign) {
                     campaign = backup;
                     return Outcome<>();
                 },
                 {.backUp = true, .progress = progress});
}

} // namespace muster
