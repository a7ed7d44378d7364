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
QByteArray packChange(const Change& change) {
    QByteArray bytes;
    QCborStreamWriter writer(&bytes);
    writer.startArray();
    for (const Records* records : {&change.before, &change.after}) {
        records->forEachKind([&]<class Record>(const std::vector<Record>& list) {
            writer.startArray(list.size());
            for (const Record& record : list) {
                QCborArray::fromVariantList(Rows<Record>::write(record)).toCborValue().toCbor(writer);
            }
            writer.endArray();
        });
    }
    writer.endArray();
    return qCompress(bytes, quickCompression);
}

std::optional<Change> unpackChange(const QByteArray& packed) {
    QCborStreamReader reader(qUncompress(packed));
    Change change;
    bool sound = reader.isArray() && reader.enterContainer();
    for (Records* records : {&change.before, &change.after}) {
        records->forEachKind([&]<class Record>(std::vector<Record>& list) {
            sound = sound && reader.isArray() && reader.enterContainer();
            while (sound && reader.hasNext()) {
                auto record = Rows<Record>::read(QCborValue::fromCbor(reader).toArray().toVariantList());
                sound = record.has_value();
                list.push_back(std::move(record).value_or(Record()));
            }
            sound = sound && reader.leaveContainer();
        });
    }
    return sound ? std::optional(std::move(change)) : std::nullopt;
}

QString nextStep(Direction direction, const QString& columns) {
    return fill(direction == Direction::Undo ? "SELECT %1 FROM step WHERE NOT undone ORDER BY id DESC LIMIT 1"
                                             : "SELECT %1 FROM step WHERE undone ORDER BY id LIMIT 1",
                columns);
}

} // namespace

Outcome<> pushStep(Database& database, const QString& name, const Change& change) {
    MUSTER_TRY(database.run("DELETE FROM step WHERE undone"));
    MUSTER_TRY(
        database.run("INSERT INTO step (undone, name, change) VALUES (0, ?, ?)", {name, packChange(change)}));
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

Outcome<UndoStep> takeStep(Database& database, Direction direction) {
    Row found;
    MUSTER_TRY(database.forEachRow(nextStep(direction, "id, name, change"), {},
                                   [&](const Row& row) { found = row; }));
    const bool undoing = direction == Direction::Undo;
    if (found.isEmpty()) {
        return fail(undoing ? Text::tr("There is nothing to undo.") : Text::tr("There is nothing to redo."));
    }
    auto change = unpackChange(found[2].toByteArray());
    if (!change) {
        return database.damaged();
    }
    MUSTER_TRY(database.run("UPDATE step SET undone = ? WHERE id = ?", {undoing ? 1 : 0, found[0]}));
    return UndoStep{found[1].toString(), undoing ? std::move(*change).reversed() : std::move(*change)};
}

Outcome<QString> nextStepName(Database& database, Direction direction) {
    return database.value(nextStep(direction, "name")).map([](const QVariant& name) {
        return name.toString();
    });
}

Outcome<> checkSteps(Database& database) {
    bool sound = true;
    MUSTER_TRY(database.forEachRow("SELECT change FROM step", {}, [&](const Row& row) {
        sound = sound && unpackChange(row[0].toByteArray());
    }));
    return sound ? Outcome<>() : database.damaged();
}

} // namespace muster
