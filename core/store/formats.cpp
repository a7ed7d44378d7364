#include "core/store/formats.h"

#include "core/store/digest.h"
#include "core/store/older/format2_facts.h"
#include "core/store/older/older_records.h"

#include <array>

namespace muster {
namespace {

Outcome<> runStatements(Database& database, const QString& statements) {
    for (const QString& statement : statements.split(';')) {
        MUSTER_TRY(database.run(statement.trimmed()));
    }
    return {};
}

// References are deferred because a change deletes each record that it alters, and then inserts it again.
constexpr auto tablesOfFormat1 = R"(
CREATE TABLE campaign (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    name TEXT NOT NULL, start INTEGER NOT NULL, closed_through INTEGER, single_game INTEGER NOT NULL,
    seed INTEGER NOT NULL, last_node INTEGER NOT NULL, last_battle INTEGER NOT NULL
) STRICT;
CREATE TABLE ruleset (id INTEGER PRIMARY KEY CHECK (id = 1), toml TEXT NOT NULL) STRICT;
CREATE TABLE node (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, parent INTEGER REFERENCES node DEFERRABLE INITIALLY DEFERRED,
    position INTEGER NOT NULL, name TEXT NOT NULL, commander TEXT NOT NULL, reference TEXT NOT NULL,
    notes TEXT NOT NULL, prefix TEXT NOT NULL, number INTEGER NOT NULL, type TEXT NOT NULL,
    starting_quality INTEGER NOT NULL, points_so_far INTEGER, engaged_so_far INTEGER NOT NULL,
    elite_companies INTEGER NOT NULL, strength INTEGER, ue INTEGER, joins INTEGER, leaves INTEGER,
    leaving_reason TEXT NOT NULL, lost_ue INTEGER, lost_ue_since INTEGER, lost_ue_until INTEGER
) STRICT;
CREATE INDEX node_by_parent ON node (parent);
CREATE TABLE battle (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, date INTEGER NOT NULL, seed INTEGER NOT NULL,
    open INTEGER NOT NULL, rules TEXT NOT NULL
) STRICT;
CREATE TABLE entrant (
    battle INTEGER NOT NULL REFERENCES battle DEFERRABLE INITIALLY DEFERRED, node INTEGER NOT NULL,
    position INTEGER NOT NULL, side INTEGER NOT NULL, side_name TEXT NOT NULL, number TEXT NOT NULL,
    name TEXT NOT NULL, formation TEXT NOT NULL, type TEXT NOT NULL, arm TEXT NOT NULL,
    quality INTEGER NOT NULL, rested_ue INTEGER NOT NULL, elite_company_bonus INTEGER, start TEXT NOT NULL,
    PRIMARY KEY (battle, node)
) STRICT, WITHOUT ROWID;
CREATE TABLE log (
    battle INTEGER NOT NULL REFERENCES battle DEFERRABLE INITIALLY DEFERRED, position INTEGER NOT NULL,
    move INTEGER NOT NULL, drawn INTEGER NOT NULL, kind TEXT NOT NULL, parts TEXT NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (battle, position)
) STRICT, WITHOUT ROWID;
CREATE TABLE score (
    node INTEGER NOT NULL REFERENCES node DEFERRABLE INITIALLY DEFERRED, date INTEGER NOT NULL,
    time INTEGER NOT NULL, action TEXT NOT NULL, battle INTEGER NOT NULL, repeat INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (node, date, time, action, battle, repeat)
) STRICT, WITHOUT ROWID;
CREATE TABLE strength_change (
    node INTEGER NOT NULL REFERENCES node DEFERRABLE INITIALLY DEFERRED, date INTEGER NOT NULL,
    note TEXT NOT NULL, battle INTEGER NOT NULL, repeat INTEGER NOT NULL, men INTEGER NOT NULL,
    PRIMARY KEY (node, date, note, battle, repeat)
) STRICT, WITHOUT ROWID;
CREATE TABLE correction (
    node INTEGER NOT NULL REFERENCES node DEFERRABLE INITIALLY DEFERRED, date INTEGER NOT NULL,
    day INTEGER NOT NULL, raw INTEGER, counted INTEGER NOT NULL,
    PRIMARY KEY (node, date, day)
) STRICT, WITHOUT ROWID;
CREATE TABLE seal (id INTEGER PRIMARY KEY CHECK (id = 1), digest INTEGER NOT NULL) STRICT;
CREATE TABLE step (
    id INTEGER PRIMARY KEY, undone INTEGER NOT NULL, name TEXT NOT NULL, change BLOB NOT NULL
) STRICT)";

Outcome<> stepToFormat1(Database& database) {
    MUSTER_TRY(runStatements(database, tablesOfFormat1));
    MUSTER_TRY(database.run(formatted("PRAGMA application_id = %1", applicationId)));
    return storeDigest(database, 0);
}

Outcome<> stepToFormat2(Database& database) {
    return runStatements(database, R"(
CREATE TABLE own_column (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, kind TEXT NOT NULL, choices TEXT NOT NULL, full_figure INTEGER,
    refills TEXT NOT NULL, refills_from INTEGER, gm_only INTEGER NOT NULL, prints INTEGER NOT NULL
) STRICT;
CREATE TABLE spending (
    node INTEGER NOT NULL REFERENCES node DEFERRABLE INITIALLY DEFERRED, date INTEGER NOT NULL,
    own_column INTEGER NOT NULL, action TEXT NOT NULL, battle INTEGER NOT NULL, spent INTEGER NOT NULL,
    PRIMARY KEY (node, date, own_column, action, battle)
) STRICT, WITHOUT ROWID;
ALTER TABLE node ADD own TEXT NOT NULL DEFAULT '{}';
ALTER TABLE campaign ADD men_per_circle INTEGER;
ALTER TABLE campaign ADD quality_off INTEGER NOT NULL DEFAULT 0;
ALTER TABLE campaign ADD last_officer INTEGER NOT NULL DEFAULT 0;
CREATE TABLE officer (
    id INTEGER PRIMARY KEY, side INTEGER NOT NULL,
    name TEXT NOT NULL, rated INTEGER NOT NULL, ratings TEXT NOT NULL, style INTEGER NOT NULL
) STRICT;
CREATE TABLE appointment (
    node INTEGER NOT NULL REFERENCES node DEFERRABLE INITIALLY DEFERRED, date INTEGER NOT NULL,
    repeat INTEGER NOT NULL, officer INTEGER NOT NULL,
    PRIMARY KEY (node, date, repeat)
) STRICT, WITHOUT ROWID;
CREATE TABLE officer_roll (
    officer INTEGER NOT NULL REFERENCES officer DEFERRABLE INITIALLY DEFERRED, date INTEGER NOT NULL,
    engagement TEXT NOT NULL, dice TEXT NOT NULL,
    PRIMARY KEY (officer, date)
) STRICT, WITHOUT ROWID;
CREATE TABLE officer_fate (
    officer INTEGER NOT NULL REFERENCES officer DEFERRABLE INITIALLY DEFERRED, date INTEGER NOT NULL,
    repeat INTEGER NOT NULL, fate TEXT NOT NULL, wound INTEGER NOT NULL, leaves TEXT NOT NULL, roll INTEGER,
    PRIMARY KEY (officer, date, repeat)
) STRICT, WITHOUT ROWID;
ALTER TABLE campaign ADD tabletop_off INTEGER NOT NULL DEFAULT 0;
ALTER TABLE battle ADD line_up_chosen INTEGER NOT NULL DEFAULT 1;
ALTER TABLE battle ADD winner INTEGER;
ALTER TABLE battle ADD draw INTEGER NOT NULL DEFAULT 0;
ALTER TABLE battle ADD published INTEGER NOT NULL DEFAULT 0;
ALTER TABLE log ADD struck INTEGER NOT NULL DEFAULT 0;
ALTER TABLE node ADD entered INTEGER;
ALTER TABLE node ADD surprise INTEGER NOT NULL DEFAULT 0;
ALTER TABLE strength_change ADD kind TEXT NOT NULL DEFAULT '';
ALTER TABLE strength_change ADD divided INTEGER NOT NULL DEFAULT 0;
ALTER TABLE strength_change ADD turn INTEGER NOT NULL DEFAULT 0;
CREATE TABLE transfer (
    node INTEGER NOT NULL REFERENCES node DEFERRABLE INITIALLY DEFERRED, date INTEGER NOT NULL,
    made INTEGER NOT NULL, parent INTEGER NOT NULL, position INTEGER NOT NULL,
    PRIMARY KEY (node, date)
) STRICT, WITHOUT ROWID;
CREATE TABLE command_change (
    node INTEGER NOT NULL REFERENCES node DEFERRABLE INITIALLY DEFERRED, date INTEGER NOT NULL,
    made INTEGER NOT NULL, commander TEXT NOT NULL,
    PRIMARY KEY (node, date)
) STRICT, WITHOUT ROWID;
CREATE TABLE merger (
    node INTEGER NOT NULL REFERENCES node DEFERRABLE INITIALLY DEFERRED, date INTEGER NOT NULL,
    absorbed INTEGER NOT NULL,
    PRIMARY KEY (node, date, absorbed)
) STRICT, WITHOUT ROWID;
CREATE TABLE former_lost_ue (
    node INTEGER NOT NULL REFERENCES node DEFERRABLE INITIALLY DEFERRED, date INTEGER NOT NULL,
    since INTEGER NOT NULL, amount INTEGER NOT NULL,
    PRIMARY KEY (node, date, since)
) STRICT, WITHOUT ROWID;
CREATE TABLE journal (
    id INTEGER PRIMARY KEY, date INTEGER NOT NULL, side INTEGER, everyone INTEGER NOT NULL, text TEXT NOT NULL
) STRICT;
ALTER TABLE node ADD colour TEXT NOT NULL DEFAULT '')");
}

constexpr auto tablesOfFormat3 = R"(
CREATE TABLE field_change (
    node INTEGER NOT NULL REFERENCES node DEFERRABLE INITIALLY DEFERRED, date INTEGER NOT NULL,
    field TEXT NOT NULL, turn INTEGER NOT NULL, parent INTEGER, position INTEGER NOT NULL,
    name TEXT NOT NULL, officer INTEGER NOT NULL,
    own_column INTEGER NOT NULL DEFAULT 0, own TEXT NOT NULL DEFAULT '{}', adds INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (node, date, field, own_column, turn)
) STRICT, WITHOUT ROWID;
CREATE TABLE officer_relief (
    officer INTEGER NOT NULL REFERENCES officer DEFERRABLE INITIALLY DEFERRED, date INTEGER NOT NULL,
    turn INTEGER NOT NULL, post INTEGER,
    PRIMARY KEY (officer, date, turn)
) STRICT, WITHOUT ROWID;
CREATE TABLE capture (
    node INTEGER NOT NULL REFERENCES node DEFERRABLE INITIALLY DEFERRED, date INTEGER NOT NULL,
    prize INTEGER, kept TEXT NOT NULL,
    PRIMARY KEY (node, date)
) STRICT, WITHOUT ROWID;
CREATE TABLE ue_change (
    node INTEGER NOT NULL REFERENCES node DEFERRABLE INITIALLY DEFERRED, date INTEGER NOT NULL,
    repeat INTEGER NOT NULL, lost INTEGER, until INTEGER,
    PRIMARY KEY (node, date, repeat)
) STRICT, WITHOUT ROWID;
CREATE TABLE strength_correction (
    node INTEGER NOT NULL REFERENCES node DEFERRABLE INITIALLY DEFERRED, date INTEGER NOT NULL,
    day INTEGER NOT NULL, player INTEGER NOT NULL, men INTEGER NOT NULL,
    PRIMARY KEY (node, date, day, player)
) STRICT, WITHOUT ROWID;
CREATE TABLE game_file (
    id INTEGER PRIMARY KEY, source TEXT NOT NULL, target TEXT NOT NULL, key_heading TEXT NOT NULL,
    headings TEXT NOT NULL, fields TEXT NOT NULL, player TEXT NOT NULL,
    side TEXT NOT NULL, encoding TEXT NOT NULL,
    quality_scale TEXT NOT NULL, rating_scale TEXT NOT NULL, style_scale TEXT NOT NULL
) STRICT;
CREATE TABLE after_battle_file (
    id INTEGER PRIMARY KEY, headings TEXT NOT NULL, fields TEXT NOT NULL, encoding TEXT NOT NULL
) STRICT;
CREATE TABLE player (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, side INTEGER NOT NULL, commands TEXT NOT NULL
) STRICT;
CREATE TABLE action_ending (
    id INTEGER PRIMARY KEY, date INTEGER NOT NULL, name TEXT NOT NULL,
    winner INTEGER, draw INTEGER NOT NULL, published INTEGER NOT NULL
) STRICT;
ALTER TABLE merger ADD turn INTEGER;
ALTER TABLE spending ADD refills INTEGER NOT NULL DEFAULT 0;
ALTER TABLE spending ADD made_good INTEGER NOT NULL DEFAULT 0;
ALTER TABLE own_column ADD has_total INTEGER NOT NULL DEFAULT 1;
ALTER TABLE strength_change ADD by_share INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seal ADD former TEXT NOT NULL DEFAULT '';
ALTER TABLE journal ADD player INTEGER;
ALTER TABLE node ADD men_per_stand INTEGER;
ALTER TABLE officer_fate RENAME repeat TO turn;
ALTER TABLE strength_change ADD of_action INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrant ADD men INTEGER;
ALTER TABLE entrant ADD called INTEGER NOT NULL DEFAULT 1)";

constexpr auto droppedInFormat3 = R"(
DROP TABLE transfer;
DROP TABLE command_change;
DROP TABLE appointment;
DROP TABLE former_lost_ue;
ALTER TABLE node DROP entered;
ALTER TABLE node DROP lost_ue;
ALTER TABLE node DROP lost_ue_since;
ALTER TABLE node DROP lost_ue_until)";

Outcome<> stepToFormat3(Database& database) {
    MUSTER_TRY(runStatements(database, tablesOfFormat3));
    MUSTER_TRY(runStatements(database, factsFromFormat2()));
    return runStatements(database, droppedInFormat3);
}

/// Each takes a file of the format before it. One that has been released never changes.
constexpr std::array formatSteps{stepToFormat1, stepToFormat2, stepToFormat3};
static_assert(formatSteps.size() == fileFormat);

Outcome<> runFormatSteps(Database& database, int from, int to) {
    for (int format = from; format < to; ++format) {
        MUSTER_TRY(formatSteps.at(format)(database));
    }
    return database.run(formatted("PRAGMA user_version = %1", to));
}

} // namespace

Outcome<> createTables(Database& database, int format) {
    return runFormatSteps(database, 0, format);
}

Outcome<> convertTables(Database& database, int from) {
    // No step has altered the scores or their hashes, and they outnumber all other rows by hundreds to one.
    const QStringList unaltered{"score"};
    MUSTER_LET(sealed, storedDigest(database));
    MUSTER_LET(before, digestOfTables(database, from, unaltered));
    MUSTER_TRY(runFormatSteps(database, from, fileFormat));
    MUSTER_TRY(completeOlderRecords(database));
    MUSTER_TRY(database.run("DELETE FROM step"));
    MUSTER_LET(after, digestOfTables(database, fileFormat, unaltered));
    return storeDigest(database, sealed - before + after);
}

} // namespace muster
