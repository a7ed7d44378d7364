#pragma once

#include "core/store/database.h"

#include <cstdint>
#include <string_view>

// SQLite notices a broken page, but not a changed figure or a lost row. So the file holds the sum of the
// hashes of the campaign's rows, which an edit can keep up by its own rows alone. It also tells a Document
// whether the file still holds what it last read.
namespace muster {

using Digest = std::uint64_t;

/// Part of the file format: docs/reference/file-format.md defines it.
class RowHash {
public:
    explicit RowHash(const QString& table) { add(table.toStdString()); }

    void add(std::int64_t number) {
        state_ = (state_ ^ static_cast<std::uint64_t>(number)) * multiplier;
        state_ ^= state_ >> 32U;
    }
    void add(std::string_view utf8) {
        add(std::ssize(utf8));
        for (const char byte : utf8) {
            add(static_cast<unsigned char>(byte));
        }
    }
    Digest value() const { return state_; }
    /// The hash of a whole row of this table.
    Digest of(const Row& row) const;

private:
    static constexpr std::uint64_t multiplier = 0x9E3779B97F4A7C15;

    std::uint64_t state_ = 0;
};

Outcome<Digest> storedDigest(Database& database);
Outcome<> storeDigest(Database& database, Digest digest);
/// The digests that a file has had tell one that was edited, or undone, from another that took its place.
Outcome<> noteFormerDigest(Database& database, Digest digest);
bool hasHadDigest(Database& database, Digest digest);
/// The file is damaged if it holds another.
Outcome<> checkDigest(Database& database, Digest digest);

/// Worked out from every row, in a file of any format.
Outcome<Digest> digestOfTables(Database& database, int format, const QStringList& leftOut = {});

} // namespace muster
