#include "core/store/undo_history.h"

#include "core/store/rows.h"

#include <QCborArray>
#include <QCborStreamReader>
#include <QCborStreamWriter>
#include <QCborValue>

namespace muster {
namespace {

constexpr int quickCompression = 1;

/// Compressed CBOR: an array that holds an array of rows for each kind of record before, then for each after.
Outcome<QByteArray> packChange(const Change& change, Progress* progress) {
    QByteArray bytes;
    QCborStreamWriter writer(&bytes);
    Steps steps(progress, change.size());
    Outcome<> going;
    writer.startArray();
    for (const Records* records : {&change.before, &change.after}) {
        records->forEachKind([&]<class Record>(const std::vector<Record>& list) {
            writer.startArray(list.size());
            for (std::size_t i = 0; i < list.size() && going; ++i) {
                QCborArray::fromVariantList(Rows<Record>::write(list[i])).toCborValue().toCbor(writer);
                going = steps.next();
            }
            if (going) {
                writer.endArray();
            }
        });
    }
    MUSTER_TRY(going);
    writer.endArray();
    return qCompress(bytes, quickCompression);
}

/// Empty if it is damaged. It fails only if it is cancelled.
Outcome<std::optional<Change>> unpackChange(const QByteArray& packed, Progress* progress) {
    const QByteArray bytes = qUncompress(packed);
    QCborStreamReader reader(bytes);
    Change change;
    Outcome<> going;
    bool sound = reader.isArray() && reader.enterContainer();
    for (Records* records : {&change.before, &change.after}) {
        records->forEachKind([&]<class Record>(std::vector<Record>& list) {
            sound = sound && reader.isArray() && reader.enterContainer();
            while (sound && reader.hasNext()) {
                auto record = Rows<Record>::read(QCborValue::fromCbor(reader).toArray().toVariantList());
                going = Progress::step(progress, reader.currentOffset(), bytes.size());
                sound = record && going;
                list.push_back(std::move(record).value_or(Record()));
            }
            sound = sound && reader.leaveContainer();
        });
    }
    MUSTER_TRY(going);
    return sound ? std::optional(std::move(change)) : std::nullopt;
}

/// Applies a stored step, and gives it as it was applied. Empty if it is damaged, or does not fit.
Outcome<std::optional<Change>> applyStep(Campaign& campaign, const QByteArray& packed, Direction direction,
                                         Progress* progress = nullptr) {
    MUSTER_LET(unpacked, unpackChange(packed, progress));
    std::optional<Change>& read = unpacked;
    if (!read) {
        return std::nullopt;
    }
    Change change = direction == Direction::Undo ? std::move(*read).reversed() : std::move(*read);
    const Campaign before = campaign;
    applyChange(campaign, change);
    const Change made = difference(before, campaign);
    const bool fits = made.before.size() == change.before.size() && made.after.size() == change.after.size();
    return fits ? std::optional(std::move(change)) : std::nullopt;
}

/// Selects the steps in a direction, the next one first.
QString stepsToward(Direction direction, const QString& columns) {
    return formatted(direction == Direction::Undo ? "SELECT %1 FROM step WHERE NOT undone ORDER BY id DESC"
                                                  : "SELECT %1 FROM step WHERE undone ORDER BY id",
                     columns);
}

QString nextStep(Direction direction, const QString& columns) {
    return stepsToward(direction, columns) + " LIMIT 1";
}

/// The ids of the steps that cannot be reached, since they or an earlier one in their direction are damaged.
Outcome<QVariantList> unusableSteps(Database& database, const Campaign& campaign) {
    QVariantList unusable;
    for (const Direction direction : {Direction::Undo, Direction::Redo}) {
        Campaign reached = campaign;
        bool sound = true;
        MUSTER_TRY(database.forEachRow(stepsToward(direction, "id, change"), {}, [&](const Row& row) {
            sound = sound && applyStep(reached, row[1].toByteArray(), direction).value().has_value();
            if (!sound) {
                unusable << row[0];
            }
        }));
    }
    return unusable;
}

} // namespace

Outcome<> pushStep(Database& database, const QString& name, const Change& change, Progress* progress) {
    MUSTER_LET(packed, packChange(change, progress));
    MUSTER_TRY(database.run("DELETE FROM step WHERE undone"));
    MUSTER_TRY(database.run("INSERT INTO step (undone, name, change) VALUES (0, ?, ?)", {name, packed}));
    qint64 bytes = 0;
    int steps = 0;
    std::optional<qlonglong> newestDropped;
    MUSTER_TRY(
        database.forEachRow("SELECT id, length(change) FROM step ORDER BY id DESC", {}, [&](const Row& row) {
            bytes += row[1].toLongLong();
            if (++steps > 1 && (steps > mostUndoSteps || bytes > mostUndoBytes) && !newestDropped) {
                newestDropped = row[0].toLongLong();
            }
        }));
    return newestDropped ? database.run("DELETE FROM step WHERE id <= ?", {*newestDropped}) : Outcome<>();
}

Outcome<UndoStep> takeStep(Database& database, Direction direction, Campaign& campaign, Progress* progress) {
    Row found;
    MUSTER_TRY(database.forEachRow(nextStep(direction, "id, name, change"), {},
                                   [&](const Row& row) { found = row; }));
    const bool undoing = direction == Direction::Undo;
    if (found.isEmpty()) {
        return fail(undoing ? Text::tr("There is nothing to undo.") : Text::tr("There is nothing to redo."));
    }
    const QString name = found[1].toString();
    MUSTER_LET(applied, applyStep(campaign, found[2].toByteArray(), direction, progress));
    std::optional<Change>& change = applied;
    if (!change) {
        return database.failure(formatted(
            Text::tr("The undo history is damaged at “%1”, and ends there. The campaign itself is whole."),
            name));
    }
    MUSTER_TRY(database.run("UPDATE step SET undone = ? WHERE id = ?", {undoing ? 1 : 0, found[0]}));
    return UndoStep{name, std::move(*change)};
}

Outcome<QString> nextStepName(Database& database, Direction direction) {
    return database.value(nextStep(direction, "name")).map([](const QVariant& name) {
        return name.toString();
    });
}

Outcome<> checkSteps(Database& database, const Campaign& campaign) {
    MUSTER_LET(unusable, unusableSteps(database, campaign));
    if (!unusable.isEmpty()) {
        return database.failure(Text::tr("The undo history is damaged. The campaign itself is whole, and a "
                                         "copy or a backup leaves out the damaged steps."));
    }
    return {};
}

Outcome<> dropDamagedSteps(Database& database, const Campaign& campaign) {
    MUSTER_LET(unusable, unusableSteps(database, campaign));
    for (const QVariant& id : unusable) {
        MUSTER_TRY(database.run("DELETE FROM step WHERE id = ?", {id}));
    }
    return {};
}

void replayReadableSteps(Database& database, const std::function<void(const Change&)>& visit) {
    (void)database.forEachRow("SELECT change, undone FROM step ORDER BY undone DESC, iif(undone, -id, id)",
                              {}, [&](const Row& row) {
                                  if (auto change = unpackChange(row[0].toByteArray(), nullptr).value()) {
                                      visit(row[1].toBool() ? std::move(*change).reversed()
                                                            : std::move(*change));
                                  }
                              });
}

} // namespace muster
