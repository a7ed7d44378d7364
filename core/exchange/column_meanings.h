#pragma once

#include "core/fields/node_fields.h"

#include <QStringList>

// What a column can mean, and the headings that people give it.
namespace muster {

enum class TableKind { Roster, Scores, Results, Officers };

/// What a column is read as: one of these, or an entry of nodeFields(), to which fieldFor gives a value after
/// them.
enum class Field : int {
    Side,
    Formation,
    Unit,
    Detachment,
    Number,
    Level,         ///< one of a tree's numbered levels
    FormationName, ///< beside numbered levels, where a formation's row has its commander for a name
    Own,           ///< a column of the GM's own, which its heading names
    Date,
    Time,
    Action,
    Score,
    Losses,
    Reinforcements,
    LossKind,     ///< the men lost of one kind
    Spent,        ///< of one counter
    Left,         ///< of one counter, after an action
    DatedChanges, ///< a node's transfers, commanders and merger
    Officer,
    Post,
    Rating, ///< the attribute that its heading names
    Style,
    Fate,
    Day, ///< a grid's column, headed by its date
};

Field fieldFor(NodeField::Member member);
/// Null for one of those that are named above.
const NodeField* nodeFieldOf(Field field);
/// One more than the greatest value of any field.
std::size_t fieldCount();

bool isUsedIn(Field field, const Campaign& campaign);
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

/// Whether it holds a name, or the reference that stands for one.
bool isName(Field field);

/// Whether it holds points, which keep their exact value however a spreadsheet shows them.
bool isPoints(Field field);
/// Whether it holds points or men, which add up.
bool isAmount(Field field);

/// A heading's letters and digits, in lower case, without any remark in brackets.
QString headingKey(const QString& heading);

/// How well a heading names the field: 0 is best. Empty if it does not.
std::optional<int> headingRank(Field field, const QString& key);

/// Where a heading such as "Corps" or "BGDE 5" stands in the chain of command, the side being 0.
std::optional<int> echelonOf(const QString& key);

/// Whether any field, or any level of a tree, goes by this heading.
bool isKnownHeading(const QString& key);

/// Whether a heading is as often used for something else, as Size is for an echelon.
bool isLooseHeading(const QString& key);

} // namespace muster
