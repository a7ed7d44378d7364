#pragma once

#include "core/campaign/officers/officer_rolls.h"
#include "core/campaign/scores/history.h"
#include "core/store/direction.h"
#include "core/store/file_stamp.h"
#include "core/text/progress.h"

#include <QObject>

#include <functional>
#include <memory>

namespace muster {

class Database;
enum class FileAccess;

struct EditOptions {

    /// Take a backup first. One is always taken before days are closed.
    bool backUp = false;
    /// Follows the storing. Cancelling it fails the edit.
    Progress* progress = nullptr;
};

/// What an edit, an undo or a redo did.
struct Applied {
    QString name;
    bool changed = false;
    /// Empty for a new edit.
    std::optional<Direction> direction;
    std::vector<QualityChange> qualityChanges;
    std::vector<RollInQuestion> rollsInQuestion;
    /// The campaign as it was just before.
    Campaign before;
};

/// An open campaign file. Every edit passes through apply, which stores it at once: there is no Save.
///
/// The file is held only for the length of a call, so it may be synced, replaced or removed in between. Each
/// call first takes in what another program has written. It then changes the file wholly or not at all, in
/// one transaction with its undo step. Only once that has ended does campaign() change, and are the signals
/// sent.
class Document : public QObject {
    Q_OBJECT

public:
    /// Never overwrites, and leaves no file if it fails.
    static Outcome<std::unique_ptr<Document>> create(const QString& path, const Campaign& campaign);
    static Outcome<std::unique_ptr<Document>> open(const QString& path);

    const QString& path() const { return path_; }
    const Campaign& campaign() const { return held_.campaign; }
    /// Whether the file or its folder forbids writing, at this moment. Edits are then refused.
    bool isReadOnly() const;

    /// Runs `edit` on a copy of the latest campaign, and stores the difference as one undo step, which Undo
    /// calls `name`: "score for 4th Virginia".
    ///
    /// `edit` takes a Campaign& and returns any Result or Outcome. If it or the write fails, the file and
    /// campaign() are as they were. An edit that changes nothing succeeds, and is not a step.
    template <class AnyEdit>
    Outcome<Applied> apply(const QString& name, AnyEdit edit, const EditOptions& options = {}) {
        return applyEdit(
            name,
            [&](Campaign& campaign) -> Outcome<> {
                MUSTER_TRY(edit(campaign));
                return {};
            },
            options);
    }

    Outcome<Applied> undo(Progress* progress = nullptr) { return step(Direction::Undo, progress); }
    Outcome<Applied> redo(Progress* progress = nullptr) { return step(Direction::Redo, progress); }
    /// Empty if there is nothing to undo or redo.
    const QString& undoName() const { return held_.state.undoName; }
    const QString& redoName() const { return held_.state.redoName; }

    /// Has the next edit, undo or redo take a backup first. If that fails the edit goes on: see backupFailed.
    void backUpAtNextEdit() { backupWanted_ = true; }

    /// Takes in whatever another program has written to the file.
    Outcome<> refresh();

    /// Whether the file is whole, and holds only what edits would have accepted.
    Outcome<> verify();

    /// Writes the campaign to a new file, even if its own is read-only, damaged or gone. Never overwrites.
    Outcome<> saveCopy(const QString& path);

    /// Backs up the present state, then makes the campaign what the backup holds, as one undo step.
    Outcome<Applied> restore(const QString& backupPath, Progress* progress = nullptr);

signals:
    /// campaign() has changed, by an edit here or in another program.
    void changed(const muster::Change& change);
    /// An edit, undo or redo made here has been stored. It follows `changed`.
    void applied(const muster::Applied& applied);
    /// Another file has taken this one's place, and did not grow from it. `lost` is what campaign() was.
    void replaced(const muster::Campaign& lost);
    /// The file was found damaged or out of reach, so campaign() may be the only good copy.
    void fileFailed(const muster::Failure& why);
    void backupFailed(const muster::Failure& why);

private:
    struct FileState {
        /// Of the rows that the campaign stands for. Empty until they have been read.
        std::optional<std::uint64_t> digest;
        QString undoName;
        QString redoName;
        bool operator==(const FileState&) const = default;
    };
    /// The file as it was last seen.
    struct Snapshot {
        Campaign campaign;
        FileState state;
        FileStamp stamp;
    };
    struct Transaction;
    using Edit = std::function<Outcome<>(Campaign&)>;
    using Work = std::function<Outcome<>(Database&, Transaction&)>;

    explicit Document(QString path) : path_(std::move(path)) {}

    Outcome<Applied> applyEdit(const QString& name, const Edit& edit, const EditOptions& options);
    Outcome<Applied> store(const QString& name, const Edit& edit, const EditOptions& options);
    Outcome<Applied> step(Direction direction, Progress* progress);
    Outcome<Applied> transact(FileAccess access, const Work& work);
    Outcome<> runInFile(FileAccess access, const Work& work, Transaction& transaction);
    Applied followFile(const Transaction& transaction);
    Applied followStep(Transaction& transaction);
    Outcome<> readIfChanged(Database& database, const FileStamp& stamp, Transaction& transaction) const;
    static Outcome<FileState> readState(Database& database, int format);

    QString path_;
    Snapshot held_;
    bool backupWanted_ = false;
    bool inTransaction_ = false;
};

} // namespace muster
