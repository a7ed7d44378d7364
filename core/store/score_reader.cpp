#include "core/store/score_reader.h"

#include "core/store/rows.h"

#include <charconv>

namespace muster {
namespace {

// Most of the time goes on SQLite writing out numbers, so a score's points and date are sent as one, and
// its other columns only if any is in use. No UTF-8 text holds the byte FF.
constexpr char scoreSeparator = '\xFF';
constexpr auto scoresByNode = R"(
SELECT node, count(*), CAST(group_concat(
    CASE WHEN time = -1 AND action = '' AND NOT battle AND NOT repeat THEN (points << 24) + date
    ELSE printf('%d %d %d %d ', (points << 24) + date, time, battle, repeat) || action END, x'FF') AS BLOB)
FROM score GROUP BY node)";
constexpr int dateBits = 24;

/// One unit's scores as that query writes them, to be taken from the front. Whatever is misread, as a
/// figure too large for its field would be, spoils the digest.
class JoinedScores {
public:
    explicit JoinedScores(const QByteArray& bytes) : next_(bytes.begin()), end_(bytes.end()) {}

    void readInto(Score& score) {
        const auto packed = static_cast<std::uint64_t>(number<std::int64_t>());
        const std::int64_t day = static_cast<std::int64_t>(packed << (64 - dateBits)) >> (64 - dateBits);
        score.date = Date::fromDayNumber(static_cast<std::int32_t>(day));
        score.points = Points::fromHundredths(static_cast<std::int64_t>(packed - day) >> dateBits);
        if (skip(' ')) {
            if (const int time = field(); time != noTime) {
                score.time = TimeOfDay{time};
            }
            score.battle = BattleId{field()};
            score.repeat = field();
            score.action.assign(next_, std::find(next_, end_, scoreSeparator));
            next_ += score.action.size();
        }
        skip(scoreSeparator);
    }

private:
    template <class Number>
    Number number() {
        Number value = 0;
        next_ = std::from_chars(next_, end_, value).ptr;
        return value;
    }

    int field() {
        const int value = number<int>();
        skip(' ');
        return value;
    }

    bool skip(char expected) {
        const bool found = next_ != end_ && *next_ == expected;
        next_ += found ? 1 : 0;
        return found;
    }

    const char* next_;
    const char* end_;
};

Digest hashOfScore(RowHash hash, const Score& score) {
    hash.add(static_cast<std::int32_t>(score.node));
    hash.add(score.date.dayNumber());
    hash.add(score.time ? score.time->minutes : noTime);
    hash.add(score.action);
    hash.add(static_cast<std::int32_t>(score.battle));
    hash.add(score.repeat);
    hash.add(score.points.hundredths());
    return hash.value();
}

} // namespace

Outcome<Digest> readScores(Database& database, Ledger<Score>& scores) {
    const RowHash table(Rows<Score>::shape().name);
    Digest digest = 0;
    bool sound = true;
    MUSTER_TRY(database.forEachRow(scoresByNode, {}, [&](const Row& row) {
        const NodeId node{row[0].toInt()};
        const QByteArray bytes = row[2].toByteArray();
        JoinedScores joined(bytes);
        std::vector<Score> read(row[1].toULongLong());
        for (Score& score : read) {
            score.node = node;
            joined.readInto(score);
            digest += hashOfScore(table, score);
            sound = sound && (!score.time || score.time->isValid());
        }
        // A broken tree can give a node twice, and the second lot would replace the first.
        sound = sound && scores.of(node).empty();
        scores.assign(node, std::move(read));
    }));
    if (!sound) {
        return database.damaged();
    }
    return digest;
}

} // namespace muster
