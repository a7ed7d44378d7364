#pragma once

#include "core/exchange/fields.h"
#include "core/exchange/sheet.h"

// Where a sheet's table begins, and what each of its columns means.
namespace muster {

/// A field, read from one column or from several joined by a space.
struct ColumnUse {
    Field field{};
    std::vector<int> columns;
    bool chosen = false; ///< by the user, rather than guessed
    bool operator==(const ColumnUse&) const = default;
};

struct Layout {
    TableKind kind = TableKind::Roster;
    int headerLine = 0;       ///< 0 if the table has no headings
    std::size_t firstRow = 0; ///< the index of the row after the headings
    QStringList headings;     ///< one for each column, possibly empty
    /// Formations and numbered levels stand largest first.
    std::vector<ColumnUse> uses;

    bool has(Field field) const;
    std::vector<const ColumnUse*> usesOf(Field field) const;
    std::optional<Field> fieldOf(int column) const;
    /// Its heading, or else its letter.
    QString columnName(int column) const;

    /// Gives a column a meaning, or none. It is joined to a column of text that has the same meaning, and
    /// takes the place of one of figures.
    void assign(int column, std::optional<Field> field);
};

/// The user's own choice of a field's column: a heading, a letter, or several joined by "+". If it is
/// empty, the field is not read.
struct ColumnChoice {
    Field field{};
    QString headings;
};

struct LayoutHints {
    std::vector<ColumnChoice> columns;
    /// The line of the headings, 0 for none. If empty, it is looked for.
    std::optional<int> headerLine;
};

/// Fails only if a hint names a column that is not there.
Outcome<Layout> guessLayout(const Sheet& sheet, TableKind kind, const LayoutHints& hints = {});

/// Scores, if there are units and either dates with scores or a grid of days; else a roster.
TableKind guessKind(const Sheet& sheet);

/// The visible sheets that hold a table of this kind.
std::vector<const Sheet*> sheetsHolding(const Source& source, TableKind kind, const LayoutHints& hints = {});

/// The sheet of that name or, with no name, the one that holds such a table.
Outcome<const Sheet*> chooseSheet(const Source& source, const QString& name, TableKind kind,
                                  const LayoutHints& hints);

} // namespace muster
