#pragma once

#include "core/campaign/roster.h"
#include "core/text/failure.h"

#include <QStringList>

// What a column can mean, and the headings that people give it.
namespace muster {

enum class TableKind { Roster, Scores };

enum class Field {
    Side,
    Formation,
    Unit,
    Detachment,
    Type,
    Quality,
    Strength,
    Commander,
    Reference,
    Efficiency,
    EliteCompanies,
    Points,
    Engaged,
    Joins,
    Leaves,
    LeavingReason,
    Notes,
    Number,
    Level,         ///< one of a tree's numbered levels
    FormationName, ///< beside numbered levels, where a formation's row has its commander for a name
    Date,
    Time,
    Action,
    Score,
    Losses,
    Reinforcements,
    Day, ///< a grid's column, headed by its date
};

std::vector<Field> fieldsOf(TableKind kind);
/// The field that holds the name of a node of this kind.
Field fieldNaming(NodeKind kind);

/// As it stands in a flag: "elite_companies".
QString fieldKeyword(Field field);
Outcome<Field> parseField(TableKind kind, const QString& keyword);
/// As people read it: "Elite companies".
QString fieldLabel(Field field);
/// The untranslated heading under which an export writes it, and an import knows it.
QString fieldHeading(Field field);

/// Whether several columns give one value each, rather than being joined into one.
bool isRepeatable(Field field);
/// Whether it holds words of the user's own, rather than a figure, a date or a choice.
bool isFreeText(Field field);

/// A heading's letters and digits, in lower case, without any remark in brackets.
QString headingKey(const QString& heading);

/// How well a heading names the field: 0 is best. Empty if it does not.
std::optional<int> headingRank(Field field, const QString& key);

/// Where a heading such as "Corps" or "BGDE 5" stands in the chain of command, the side being 0.
std::optional<int> echelonOf(const QString& key);

} // namespace muster
