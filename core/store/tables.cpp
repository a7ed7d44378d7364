#include "core/store/tables.h"

#include "core/campaign/consistency.h"
#include "core/store/file_checks.h"
#include "core/store/rows.h"
#include "core/store/score_reader.h"

namespace muster {
namespace {

/// Reads and writes rows, and keeps the sum of their hashes.
class HashedTables {
public:
    HashedTables(Database& database, Digest digest) : database_(database), digest_(digest) {}

    Digest digest() const { return digest_; }

    /// In the order of their keys.
    template <class Record>
    Outcome<> read(std::vector<Record>& records) {
        const TableShape& shape = Rows<Record>::shape();
        const RowHash hash(shape.name);
        bool sound = true;
        MUSTER_TRY(database_.forEachRow(shape.selectionInOrder(), {}, [&](const Row& row) {
            digest_ += hash.of(row);
            if (auto record = Rows<Record>::read(row)) {
                records.push_back(std::move(*record));
            } else {
                sound = false;
            }
        }));
        return sound ? Outcome<>() : database_.damaged();
    }

    template <class Record>
    Outcome<> remove(const std::vector<Record>& records, Steps& steps) {
        const TableShape& shape = Rows<Record>::shape();
        const RowHash hash(shape.name);
        // The row's own text is hashed, since another version of Muster may have worded its TOML differently.
        const QString sql = formatted("DELETE FROM %1 WHERE %2 = ? RETURNING %3", shape.name,
                                      shape.key().join(" = ? AND "), shape.columns.join(", "));
        std::size_t removed = 0;
        for (const Record& record : records) {
            MUSTER_TRY(steps.next());
            MUSTER_TRY(database_.forEachRow(sql, Rows<Record>::write(record).first(shape.keyColumns),
                                            [&](const Row& row) {
                                                digest_ -= hash.of(row);
                                                ++removed;
                                            }));
        }
        return removed == records.size() ? Outcome<>() : database_.damaged();
    }

    template <class Record>
    Outcome<> insert(const std::vector<Record>& records, Steps& steps) {
        const TableShape& shape = Rows<Record>::shape();
        const RowHash hash(shape.name);
        const QString sql = shape.insertion();
        for (const Record& record : records) {
            MUSTER_TRY(steps.next());
            const Row row = Rows<Record>::write(record);
            if (!Rows<Record>::read(row)) {
                return database_.failure(Text::tr("The change could not be read back, so it was not made."));
            }
            digest_ += hash.of(row);
            MUSTER_TRY(database_.run(sql, row));
        }
        return {};
    }

private:
    Database& database_;
    Digest digest_;
};

} // namespace

Outcome<Campaign> readCampaign(Database& database) {
    MUSTER_TRY(checkOtherPages(database));
    Campaign campaign;
    MUSTER_LET(ofScores, readScores(database, campaign.records<Score>()));
    HashedTables tables(database, ofScores);
    Change all;
    Outcome<> read;
    all.after.forEachKind([&]<class Record>(std::vector<Record>& records) {
        if (read && !std::is_same_v<Record, Score>) {
            read = tables.read(records);
        }
    });
    MUSTER_TRY(read);
    applyChange(campaign, all);
    MUSTER_TRY(checkDigest(database, tables.digest()));
    if (campaign.settings.name.empty() || !isWellFormed(campaign)) {
        return database.damaged();
    }
    return campaign;
}

Outcome<> writeCampaign(Database& database, const Campaign& campaign) {
    return writeChange(database, {.after = difference({}, campaign).after});
}

Outcome<> writeChange(Database& database, const Change& change, Progress* progress) {
    MUSTER_LET(digest, storedDigest(database));
    HashedTables tables(database, digest);
    Steps steps(progress, change.size());
    Outcome<> written;
    change.before.forEachKind([&](const auto& records) {
        if (written && !records.empty()) {
            written = tables.remove(records, steps);
        }
    });
    change.after.forEachKind([&](const auto& records) {
        if (written && !records.empty()) {
            written = tables.insert(records, steps);
        }
    });
    MUSTER_TRY(written);
    return storeDigest(database, tables.digest());
}

} // namespace muster
