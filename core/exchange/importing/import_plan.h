#pragma once

#include "core/campaign/scores/results.h"
#include "core/exchange/game_scale.h"
#include "core/exchange/importing/import_account.h"
#include "core/parsing/dates.h"
#include "core/text/progress.h"

#include <map>
#include <set>

// What importing a table would do to a campaign. The preview, the dry run and the import are all this.
namespace muster {

/// What a blank cell under a formation's name means.
enum class BlankFormation { Above, None };

/// What a score of 0 means (Q7).
enum class ZeroScore { Engaged, Blank };

/// What to make of one of the table's troop types.
struct TypeChoice {
    QString like;     ///< one of the ruleset's
    bool add = false; ///< as a copy of that one, rather than be read as it
};

struct ImportOptions {
    /// For a field that the file lacks, and for the blank cells of a new unit.
    std::map<Field, QString> defaults;
    GameScales scales;
    bool capQuality = false;
    std::optional<DateOrder> dateOrder;
    /// If empty, a zero is an engagement, unless it may only fill a gap in a grid.
    std::optional<ZeroScore> zeros;
    /// If empty, the table has to show it.
    std::optional<BlankFormation> blankFormation;
    /// By the folded name that the table has.
    std::map<QString, TypeChoice> troopTypes;
    /// The table's columns that a unit's side may see, if they become new columns of the GM's own (P3).
    std::set<int> columnsForSide;
    /// The rows that the user has left out.
    std::set<int> skippedLines;
    /// What a table of results is of.
    ActionName action;
    /// Whether later tables of results with these headings are to be read in the same way.
    bool remembersColumns = false;
};

/// The option that would settle a problem.
enum class Remedy {
    None,
    Column,
    Meaning,
    Default,
    Scale,
    CapQuality,
    DateOrder,
    BlankFormation,
    Zeros,
    TroopType,
    WholeAction, ///< a table that has every unit of its action
    UnreadPoints,
    UnreadStrength
};

struct ImportProblem {
    int line = 0; ///< 0 if it concerns the whole table
    std::optional<int> column;
    QString message;
    Remedy remedy = Remedy::None;
    /// Later rows with the same problem, which one option would settle too.
    std::set<int> alsoOn;

    /// The message, and how many rows have it.
    QString text() const;
};

struct ImportWarning {
    QString message;
    Remedy remedy = Remedy::None;
    /// It may be the cause of problems, and so is told with them.
    bool explainsProblems = false;

    /// With the command line's option.
    QString withOption() const;
};

/// A troop type that the table has and the ruleset lacks.
struct ForeignType {
    QString name;
    QString byArm; ///< what it is read as unless the user chooses; empty if he has to
    int units = 0;
};

/// A node that is added or altered, or a figure that is recorded.
struct ImportChange {
    int line = 0;
    NodeId node{};
    bool isNew = false;
    std::optional<Date> date; ///< of a score or a loss
    QString detail;           ///< "strength 320 → 300"
};

struct ImportPlan {
    Layout layout;
    /// The campaign with the table in it. If there are problems it holds only the sound rows, to be shown.
    Campaign after;
    std::vector<ImportProblem> problems; ///< by line; at least the first problemsListed of them
    std::vector<ImportWarning> warnings;
    ImportAccount account;
    std::vector<ForeignType> foreignTypes;
    std::vector<ImportChange> changes;
    /// The own column that each of the table's goes to, and the names of those that are new.
    std::map<int, OwnColumn> ownColumns;
    QStringList addedColumns;
    int unchanged = 0;

    std::int64_t added() const { return std::ranges::count(changes, true, &ImportChange::isNew); }
    std::int64_t updated() const { return std::ssize(changes) - added(); }
    /// "line 3, column Strength"
    QString placeOf(const ImportProblem& problem) const;
    /// "29 units and 4 detachments added, 2 updated, 1 unchanged."
    QString summary() const;
    /// Fails with the list of problems, if there are any. It names the command line's options.
    Outcome<> check() const;
};

inline constexpr std::size_t problemsListed = 50;

/// Fails only if it is cancelled, or memory runs out.
Outcome<ImportPlan> planImport(const Campaign& campaign, const Sheet& sheet, const Layout& layout,
                               const ImportOptions& options, Progress* progress = nullptr);

} // namespace muster
