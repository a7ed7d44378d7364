#include "core/store/digest.h"

#include "core/store/table_shape.h"

#include <limits>

namespace muster {

Digest RowHash::of(const Row& row) const {
    RowHash hash = *this;
    for (const QVariant& cell : row) {
        if (cell.isNull()) {
            hash.add(std::numeric_limits<std::int64_t>::min());
        } else if (cell.typeId() == QMetaType::QString) {
            hash.add(cell.toString().toStdString());
        } else {
            hash.add(cell.toLongLong());
        }
    }
    return hash.value();
}

Outcome<Digest> storedDigest(Database& database) {
    MUSTER_LET(digest, database.value("SELECT digest FROM seal"));
    if (digest.isNull()) {
        return database.damaged();
    }
    return static_cast<Digest>(digest.toLongLong());
}

Outcome<> storeDigest(Database& database, Digest digest) {
    return database.run(
        "INSERT INTO seal (id, digest) VALUES (1, ?) ON CONFLICT DO UPDATE SET digest = excluded.digest",
        {static_cast<qlonglong>(digest)});
}

Outcome<> noteFormerDigest(Database& database, Digest digest) {
    // The last 200, which fit on the page that the edit writes anyway.
    return database.run("UPDATE seal SET former = substr(printf('%016x ', ?) || former, 1, 200 * 17)",
                        {static_cast<qlonglong>(digest)});
}

bool hasHadDigest(Database& database, Digest digest) {
    return database
        .value("SELECT instr(former, printf('%016x ', ?)) FROM seal", {static_cast<qlonglong>(digest)})
        .value_or(QVariant())
        .toBool();
}

Outcome<> checkDigest(Database& database, Digest digest) {
    MUSTER_LET(stored, storedDigest(database));
    return stored == digest ? Outcome<>() : database.damaged();
}

Outcome<Digest> digestOfTables(Database& database, int format, const QStringList& leftOut) {
    MUSTER_LET(shapes, shapesInFile(database, format));
    Digest digest = 0;
    for (const TableShape& shape : shapes) {
        if (!leftOut.contains(shape.name)) {
            const RowHash hash(shape.name);
            MUSTER_TRY(
                database.forEachRow(shape.selection(), {}, [&](const Row& row) { digest += hash.of(row); }));
        }
    }
    return digest;
}

} // namespace muster
