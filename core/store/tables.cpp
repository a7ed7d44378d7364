#include "core/store/tables.h"

#include "core/campaign/consistency.h"
#include "core/store/rows.h"

namespace muster {
namespace {

/// Calls take(Record&&) on each record, in the order of its key.
template <class Record, class Take>
Outcome<> readAll(Database& database, Take take) {
    const TableShape& shape = Rows<Record>::shape();
    const QString sql = fill("SELECT %1 FROM %2 ORDER BY %3", shape.columns.join(", "), shape.name,
                             shape.columns.first(shape.keyColumns).join(", "));
    bool sound = true;
    Row row(shape.columns.size());
    MUSTER_TRY(database.forEachRow(sql, {}, [&](const QSqlQuery& query) {
        for (int column = 0; column < row.size(); ++column) {
            row[column] = query.value(column);
        }
        if (auto record = Rows<Record>::read(row)) {
            take(std::move(*record));
        } else {
            sound = false;
        }
    }));
    return sound ? Outcome<>() : database.damaged();
}

template <class Entry>
Outcome<> readLedger(Database& database, Ledger<Entry>& ledger) {
    return readAll<Entry>(database, [&](Entry entry) { ledger.put(std::move(entry)); });
}

template <class Record>
Outcome<> deleteAll(Database& database, const std::vector<Record>& records) {
    const TableShape& shape = Rows<Record>::shape();
    const QString sql = fill("DELETE FROM %1 WHERE %2 = ?", shape.name,
                             shape.columns.first(shape.keyColumns).join(" = ? AND "));
    for (const Record& record : records) {
        MUSTER_TRY(database.run(sql, Rows<Record>::write(record).first(shape.keyColumns)));
    }
    return {};
}

template <class Record>
Outcome<> insertAll(Database& database, const std::vector<Record>& records) {
    const TableShape& shape = Rows<Record>::shape();
    const QString sql = fill("INSERT INTO %1 (%2) VALUES (?%3)", shape.name, shape.columns.join(", "),
                             QString(", ?").repeated(shape.columns.size() - 1));
    for (const Record& record : records) {
        MUSTER_TRY(database.run(sql, Rows<Record>::write(record)));
    }
    return {};
}

} // namespace

Outcome<Campaign> readCampaign(Database& database) {
    Campaign campaign;
    auto& battles = campaign.battles;
    MUSTER_TRY(
        readAll<Settings>(database, [&](Settings settings) { campaign.settings = std::move(settings); }));
    MUSTER_TRY(readAll<Ruleset>(database, [&](Ruleset rules) { campaign.rules = std::move(rules); }));
    MUSTER_TRY(readAll<Node>(database, [&](Node node) { campaign.roster.put(std::move(node)); }));
    MUSTER_TRY(readAll<BattleHeading>(
        database, [&](const BattleHeading& heading) { battles.edit(heading.id).heading = heading; }));
    MUSTER_TRY(readAll<Entrant>(database, [&](const Entrant& entrant) {
        battles.edit(entrant.battle).lineUp.edit(entrant.unit) = entrant;
    }));
    MUSTER_TRY(readAll<LogEntry>(
        database, [&](const LogEntry& entry) { battles.edit(entry.battle).log.push_back(entry); }));
    MUSTER_TRY(readLedger(database, campaign.scores));
    MUSTER_TRY(readLedger(database, campaign.strengthChanges));
    MUSTER_TRY(readLedger(database, campaign.corrections));
    if (campaign.settings.name.empty() || !isWellFormed(campaign)) {
        return database.damaged();
    }
    return campaign;
}

Outcome<> writeCampaign(Database& database, const Campaign& campaign) {
    return writeChange(database, {.after = difference({}, campaign).after});
}

Outcome<> writeChange(Database& database, const Change& change) {
    Outcome<> written;
    change.before.forEachKind([&](const auto& records) {
        if (written && !records.empty()) {
            written = deleteAll(database, records);
        }
    });
    change.after.forEachKind([&](const auto& records) {
        if (written && !records.empty()) {
            written = insertAll(database, records);
        }
    });
    return written;
}

} // namespace muster
