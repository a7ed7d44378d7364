#include "core/store/older/format2_facts.h"

#include "core/campaign/roster/dated_facts.h"

namespace muster {

namespace {

/// A row that was `made` held the value until its date, and any other the value from its date. The node had
/// the value between the two. %1 is the day from which the first value holds.
constexpr auto formationsAndCommanders = R"(
INSERT OR IGNORE INTO field_change (node, date, field, turn, parent, position, name, officer)
SELECT node, since, 'formation', since > %1, parent, position, '', 0 FROM (
    SELECT node, lag(date, 1, %1) OVER (PARTITION BY node ORDER BY date NULLS LAST) AS since, parent, position
    FROM (SELECT node, date, parent, position FROM transfer WHERE made
          UNION ALL SELECT id, NULL, parent, position FROM node WHERE id IN (SELECT node FROM transfer))
    UNION ALL SELECT node, date, parent, position FROM transfer WHERE NOT made);
INSERT OR IGNORE INTO field_change (node, date, field, turn, parent, position, name, officer)
SELECT node, since, 'commander', since > %1, NULL, 0, commander, 0 FROM (
    SELECT node, lag(date, 1, %1) OVER (PARTITION BY node ORDER BY date NULLS LAST) AS since, commander
    FROM (SELECT node, date, commander FROM command_change WHERE made
          UNION ALL SELECT id, NULL, commander FROM node
          WHERE id IN (SELECT node FROM command_change UNION SELECT node FROM appointment))
    UNION ALL SELECT node, date, commander FROM command_change WHERE NOT made))";

/// An appointment takes the place of the name that went with it. A vacancy that follows from a fall is left
/// out. A day's falls come after its appointments, but for one that the man still held that night.
constexpr auto appointments = R"(
UPDATE officer_fate SET turn = turn + 1000;
WITH falls AS (SELECT officer, date FROM officer_fate WHERE leaves != 'on_duty'),
known AS MATERIALIZED (
    SELECT *, repeat = max(repeat) OVER (PARTITION BY node, date) AS is_last,
        lag(officer, 1, 0) OVER (PARTITION BY node ORDER BY date, repeat) AS holder,
        (SELECT name FROM field_change AS named WHERE named.node = appointment.node AND field = 'commander'
         AND named.date <= appointment.date ORDER BY named.date DESC LIMIT 1) AS name
    FROM appointment)
INSERT OR IGNORE INTO field_change (node, date, field, turn, parent, position, name, officer)
SELECT node, date, 'commander', 2 + repeat + iif(is_last AND (officer, date) IN falls, 2000, 0), NULL, 0,
    iif(officer = 0, name, ''), officer
FROM known WHERE officer != 0 OR (is_last AND NOT (name = '' AND (holder, date) IN falls));
DELETE FROM field_change
WHERE field = 'commander' AND turn = 1 AND (node, date) IN (SELECT node, date FROM appointment))";

/// A capture was the word "captured", and a surprise of the same name that joined another side on that day.
constexpr auto capturesAndMergers = R"(
WITH RECURSIVE sided (id, side) AS (
    SELECT id, id FROM node WHERE parent IS NULL
    UNION SELECT node.id, side FROM node JOIN sided ON node.parent = sided.id),
taken AS (
    SELECT id, side, name, leaves, row_number() OVER (PARTITION BY name, leaves ORDER BY id) AS rank
    FROM node JOIN sided USING (id)
    WHERE kind = 'unit' AND leaves IS NOT NULL AND leaving_reason = 'captured'
        AND id NOT IN (SELECT absorbed FROM merger)),
prize AS (
    SELECT id, side, name, joins, row_number() OVER (PARTITION BY name, joins ORDER BY id) AS rank
    FROM node JOIN sided USING (id) WHERE kind = 'unit' AND surprise)
INSERT OR IGNORE INTO capture
SELECT taken.id, leaves, prize.id, '[]' FROM taken LEFT JOIN prize
    ON (prize.name, joins, prize.rank) = (taken.name, leaves, taken.rank)
    AND prize.side != taken.side AND prize.id > taken.id;
UPDATE node SET leaving_reason = '' WHERE id IN (SELECT node FROM capture)
    OR (id IN (SELECT absorbed FROM merger) AND leaving_reason GLOB 'merged into *'))";

/// Each loss of UE took the place of the one before, which ended as a restoring does.
constexpr auto lostEfficiency = R"(
INSERT OR IGNORE INTO ue_change SELECT node, date, 0, NULL, NULL FROM former_lost_ue;
INSERT OR IGNORE INTO ue_change
SELECT node, max(since, lag(date, 1, since) OVER (PARTITION BY node ORDER BY date)), 1, amount, NULL
FROM former_lost_ue AS lost
WHERE since = (SELECT max(since) FROM former_lost_ue WHERE (node, date) = (lost.node, lost.date));
INSERT OR IGNORE INTO ue_change
SELECT id, max(lost_ue_since, coalesce((SELECT max(date) FROM former_lost_ue WHERE node = id), lost_ue_since)),
    2, lost_ue, lost_ue_until
FROM node WHERE lost_ue IS NOT NULL)";

/// A loss with a turn was an action's, unless it had only been noted after an action that has a score.
constexpr auto lossesOfActions = R"(
WITH scored AS MATERIALIZED (SELECT DISTINCT date, action FROM score WHERE action != ''),
turns AS (SELECT date, turn FROM strength_change WHERE men < 0 AND battle = 0 AND (date, note) IN scored)
UPDATE strength_change SET of_action = 1
WHERE men < 0 AND battle = 0 AND note != '' AND turn > 0
    AND ((date, note) IN scored OR (date, turn) NOT IN turns))";

} // namespace

QString factsFromFormat2() {
    return QStringList{QString(formationsAndCommanders).arg(fromTheStart.dayNumber()), appointments,
                       capturesAndMergers, lostEfficiency, lossesOfActions}
        .join(';');
}

} // namespace muster
