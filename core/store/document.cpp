#include "core/store/document.h"

#include "core/campaign/consistency.h"
#include "core/store/backups.h"
#include "core/store/schema.h"
#include "core/store/tables.h"
#include "core/text/change_names.h"

#include <QDir>
#include <QFile>

namespace muster {

Outcome<std::unique_ptr<Document>> Document::create(const QString& path, const Campaign& campaign) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        return tl::unexpected(
            Failure(file.exists() ? Text::tr("That file already exists, and Muster never overwrites one.")
                                  : fill(Text::tr("The file cannot be made: %1."), file.errorString()))
                .at(QDir::toNativeSeparators(path)));
    }
    file.close();
    const Outcome<> written = Database::open(path).and_then([&](const std::unique_ptr<Database>& database) {
        return database->transaction(Database::Access::Write, [&] {
            return createSchema(*database).and_then([&] { return writeCampaign(*database, campaign); });
        });
    });
    if (!written) {
        file.remove();
        return tl::unexpected(written.error());
    }
    return open(path);
}

Outcome<std::unique_ptr<Document>> Document::open(const QString& path) {
    auto database = Database::open(path);
    MUSTER_TRY(database);
    std::unique_ptr<Document> document(new Document(std::move(*database)));
    MUSTER_TRY(document->refresh());
    return document;
}

Outcome<> Document::readStepNames(FileState& state) {
    for (const Direction direction : {Direction::Undo, Direction::Redo}) {
        const auto name = nextStepName(*database_, direction);
        MUSTER_TRY(name);
        (direction == Direction::Undo ? state.undoName : state.redoName) = *name;
    }
    return {};
}

Outcome<Applied> Document::transact(Database::Access access, const Work& work) {
    const bool opening = !state_.dataVersion;
    std::optional<Campaign> reloaded;
    Campaign draft;
    UndoStep done;
    FileState stored;
    const Outcome<> committed = database_->transaction(access, [&]() -> Outcome<> {
        const auto version = database_->value("PRAGMA data_version");
        MUSTER_TRY(version);
        if (version->toLongLong() != state_.dataVersion) {
            MUSTER_TRY(checkFormat(*database_));
            auto latest = readCampaign(*database_);
            MUSTER_TRY(latest);
            MUSTER_TRY(readStepNames(state_));
            reloaded = std::move(*latest);
            state_.dataVersion = version->toLongLong();
        }
        stored = state_;
        draft = reloaded ? *reloaded : campaign_;
        auto worked = work(draft);
        MUSTER_TRY(worked);
        done = std::move(*worked);
        return done.change.isEmpty() ? Outcome<>() : readStepNames(stored);
    });

    // Memory and views follow only now, when no lock is held and the outcome is certain.
    if (reloaded) {
        const Change elsewhere = opening ? Change() : difference(campaign_, *reloaded);
        campaign_ = std::move(*reloaded);
        emit changed(elsewhere);
    }
    MUSTER_TRY(committed);
    Applied result{.name = done.name, .changed = !done.change.isEmpty(), .before = campaign_};
    if (result.changed) {
        result.qualityChanges = qualityChanges(campaign_, draft, done.change);
        campaign_ = std::move(draft);
        state_ = stored;
        emit changed(done.change);
        emit applied(result);
    }
    return result;
}

Outcome<Applied> Document::applyEdit(const std::function<Outcome<>(Campaign&)>& edit,
                                     const EditOptions& options) {
    return transact(Database::Access::Write, [&](Campaign& draft) -> Outcome<UndoStep> {
        const Campaign before = draft;
        MUSTER_TRY(edit(draft));
        UndoStep made{options.name, difference(before, draft)};
        if (made.change.isEmpty()) {
            return made;
        }
        if (made.name.isEmpty()) {
            made.name = nameOfChange(made.change, draft);
        }
        if (options.backUp || before.settings.closedThrough < draft.settings.closedThrough) {
            MUSTER_TRY(takeBackup(path(), before.today()));
        }
        MUSTER_TRY(writeChange(*database_, made.change));
        MUSTER_TRY(pushStep(*database_, made.name, made.change));
        return made;
    });
}

Outcome<Applied> Document::step(Direction direction) {
    return transact(Database::Access::Write, [&](Campaign& draft) -> Outcome<UndoStep> {
        auto taken = takeStep(*database_, direction);
        MUSTER_TRY(taken);
        applyChange(draft, taken->change);
        MUSTER_TRY(writeChange(*database_, taken->change));
        return taken;
    });
}

Outcome<> Document::refresh() {
    MUSTER_TRY(transact(Database::Access::Read, [](Campaign&) { return UndoStep(); }));
    return {};
}

Outcome<> Document::verify() {
    MUSTER_TRY(transact(Database::Access::Read, [&](const Campaign& latest) -> Outcome<UndoStep> {
        MUSTER_TRY(checkIntegrity(*database_));
        MUSTER_TRY(checkSteps(*database_));
        MUSTER_TRY(at(QDir::toNativeSeparators(path()), checkConsistency(latest)));
        return UndoStep();
    }));
    return {};
}

} // namespace muster
