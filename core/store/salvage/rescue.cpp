#include "core/store/salvage/rescue.h"

#include "core/store/backups.h"
#include "core/store/file_checks.h"
#include "core/store/rows.h"
#include "core/store/salvage/record_names.h"
#include "core/store/salvage/relisted_copy.h"
#include "core/store/undo_history.h"

#include <QFileInfo>

namespace muster {
namespace {

/// Every table's key begins with an id, and a search for each in turn gets past a broken page.
int highestIdIn(Database& damaged) {
    constexpr int ifUnknown = 10'000;
    const auto figure = [&](const QString& column) {
        return damaged.value(formatted("SELECT %1 FROM campaign", column)).value_or(QVariant()).toInt();
    };
    const int given = std::max({figure("last_node"), figure("last_battle"), figure("last_officer")});
    return given > 0 && given < 100 * ifUnknown ? given : ifUnknown;
}

/// Gives how many rows were read.
int refillTable(const RelistedCopy& copy, const TableShape& shape, QStringList& unread) {
    const QString insertion = shape.insertion().replace("INSERT", "REPLACE");
    int rows = 0;
    const auto copyRow = [&](const Row& row) {
        if (copy.blank->run(insertion, row)) {
            ++rows;
        } else {
            unread << formatted(Text::tr("%1: It cannot be read."), capitalised(nameOfRow(shape, row)));
        }
    };
    const auto copyFromBothEnds = [&](const QString& selection, const QVariantList& values) {
        const QString forwards = selection + " ORDER BY " + shape.key().join(", ");
        const bool whole = copy.damaged->forEachRow(forwards, values, copyRow).has_value();
        if (!whole) {
            (void)copy.damaged->forEachRow(selection + " ORDER BY " + shape.key().join(" DESC, ") + " DESC",
                                           values, copyRow);
        }
        return whole;
    };
    if (!copyFromBothEnds(shape.selection(), {})) {
        unread << formatted(Text::tr("Part of the record of %1 cannot be read."), contentsOfTable(shape));
        for (int id = rows > 0 ? highestIdIn(*copy.damaged) : 0; id > 0; --id) {
            copyFromBothEnds(formatted("%1 WHERE %2 = ?", shape.selection(), shape.columns.front()), {id});
        }
    }
    return rows;
}

} // namespace

Outcome<Rescued> rescueRecords(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        MUSTER_TRY(checkHeader(path));
    }
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return failureAt(path, Text::tr("There is no room for the temporary copy that salvage needs."));
    }
    MUSTER_LET(copy, relistedCopyOf(path, folder));
    Database& tables = *copy.blank;
    MUSTER_LET(shapes, shapesInFile(tables, copy.format));
    Rescued rescued{.isOfOlderFormat = copy.format < fileFormat};
    int rows = 0;
    for (const TableShape& shape : shapes) {
        rows += refillTable(copy, shape, rescued.unread);
    }
    if (rows == 0) {
        return failureAt(
            path,
            joined({Text::tr("No part of a campaign can be read from this file, so nothing was saved."),
                    backupsOf(path).empty() ? QString() : Text::tr("Restore one of its backups instead.")},
                   " "));
    }
    rescued.unread.removeDuplicates();
    (void)storedDigest(*copy.damaged).map([&](Digest seal) { rescued.seal = seal; });
    MUSTER_LET(digest, digestOfTables(tables, copy.format));
    rescued.isAsSealed = rescued.seal == digest;
    if (copy.format == fileFormat) {
        replayReadableSteps(*copy.damaged, [&](const Change& step) { rescued.steps.push_back(step); });
    } else {
        MUSTER_TRY(convertTables(tables, copy.format));
    }
    Outcome<> read;
    rescued.records.forEachKind([&]<class Record>(std::vector<Record>& records) {
        const auto keep = [&](const Row& row) { rescued.garbled[Rows<Record>::shape().name].push_back(row); };
        read = read.and_then([&] { return readRecords(tables, records, keep); });
    });
    return read.map([&] { return std::move(rescued); });
}

} // namespace muster
