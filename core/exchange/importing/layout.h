#pragma once

#include "core/exchange/column_meanings.h"
#include "core/exchange/sheet.h"

#include <map>
#include <set>

// Where a sheet's table begins, and what each of its columns means.
namespace muster {

/// A field, read from one column or from several joined by a space.
struct ColumnUse {
    Field field{};
    std::vector<int> columns;
    bool chosen = false; ///< by the user, rather than guessed
    QString which;       ///< the name of its NamedColumn, if the heading is not to say
    bool operator==(const ColumnUse&) const = default;

    /// As parseMeaning reads it.
    QString meaning() const { return which.isEmpty() ? fieldKeyword(field) : which; }
    QString label() const;
};

struct Layout {
    TableKind kind = TableKind::Roster;
    int headerLine = 0;       ///< 0 if the table has no headings
    std::size_t firstRow = 0; ///< the index of the row after the headings
    QStringList headings;     ///< one for each column, possibly empty
    /// Formations and numbered levels stand largest first.
    std::vector<ColumnUse> uses;
    /// Columns whose heading suggests a field that their cells do not suit.
    std::map<int, Field> misfits;
    /// Columns that could mean two things, each with its question. Nothing is imported while there is one.
    std::map<int, QString> questions;
    /// Columns that the user has said are not to be read.
    std::set<int> declined;

    bool has(Field field) const;
    std::vector<const ColumnUse*> usesOf(Field field) const;
    const ColumnUse* useOf(int column) const;
    std::optional<Field> fieldOf(int column) const;
    /// Whether nothing has been settled about it.
    bool isFree(int column) const { return useOf(column) == nullptr && !declined.contains(column); }
    /// Whether it has the head counts of a computer game's order of battle.
    bool countsHeads() const;
    /// Its heading, or else its letter.
    QString columnName(int column) const;

    /// Gives a column a meaning, or none. It is joined to a column of text that has the same meaning, and
    /// takes the place of one of figures.
    void assign(int column, std::optional<Field> field, const QString& which = {});
};

} // namespace muster
