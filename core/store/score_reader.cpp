#include "core/store/score_reader.h"

#include "core/store/rows.h"

#include <charconv>

namespace muster {
namespace {

// No UTF-8 text holds the byte FF.
constexpr char actionSeparator = '\xFF';
constexpr auto scoresByNode = R"(
SELECT node, count(*), CAST(group_concat(date) AS BLOB), CAST(group_concat(time) AS BLOB),
       CAST(group_concat(action, x'FF') AS BLOB), CAST(group_concat(battle) AS BLOB),
       CAST(group_concat(repeat) AS BLOB), CAST(group_concat(points) AS BLOB)
FROM score GROUP BY node)";

/// One column of a unit's scores, to be taken from the front.
class JoinedColumn {
public:
    explicit JoinedColumn(const QVariant& cell)
        : bytes_(cell.toByteArray()), next_(bytes_.constBegin()), end_(bytes_.constEnd()) {}

    /// Adds the number to the hash too. One that is not there, or does not fit, spoils the digest.
    template <class Number>
    Number number(RowHash& hash) {
        Number value = 0;
        stepPast(std::from_chars(next_, end_, value).ptr);
        hash.add(value);
        return value;
    }

    std::string_view text(RowHash& hash) {
        const std::string_view value(next_, std::find(next_, end_, actionSeparator));
        stepPast(next_ + value.size());
        hash.add(value);
        return value;
    }

private:
    void stepPast(const char* separator) { next_ = separator == end_ ? end_ : separator + 1; }

    QByteArray bytes_;
    const char* next_;
    const char* end_;
};

} // namespace

Outcome<Digest> readScores(Database& database, Ledger<Score>& scores) {
    const RowHash table(Rows<Score>::shape().name);
    Digest digest = 0;
    bool sound = true;
    MUSTER_TRY(database.forEachRow(scoresByNode, {}, [&](const Row& row) {
        const std::int32_t node = row[0].toInt();
        RowHash ofNode = table;
        ofNode.add(node);
        std::vector<Score> read(row[1].toULongLong());
        JoinedColumn dates(row[2]);
        JoinedColumn times(row[3]);
        JoinedColumn actions(row[4]);
        JoinedColumn battles(row[5]);
        JoinedColumn repeats(row[6]);
        JoinedColumn points(row[7]);
        for (Score& score : read) {
            RowHash hash = ofNode;
            score.node = NodeId{node};
            score.date = Date::fromDayNumber(dates.number<std::int32_t>(hash));
            if (const int time = times.number<int>(hash); time != noTime) {
                score.time = TimeOfDay{time};
                sound = sound && score.time->isValid();
            }
            if (const std::string_view action = actions.text(hash); !action.empty()) {
                score.action = action;
            }
            score.battle = BattleId{battles.number<std::int32_t>(hash)};
            score.repeat = repeats.number<int>(hash);
            score.points = Points::fromHundredths(points.number<std::int64_t>(hash));
            digest += hash.value();
        }
        // A broken tree can give a node twice, and the second lot would replace the first.
        sound = sound && scores.of(NodeId{node}).empty();
        scores.assign(NodeId{node}, std::move(read));
    }));
    if (!sound) {
        return database.damaged();
    }
    return digest;
}

} // namespace muster
