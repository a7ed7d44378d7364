#pragma once

#include "core/exchange/importing/layout.h"
#include "core/exchange/importing/named_columns.h"

// Finding a table's headings, and what they mean.
namespace muster {

/// The user's own choice of a field's column: a heading, a letter, or several joined by "+". If it is
/// empty, the field is not read.
struct ColumnChoice {
    Field field{};
    QString headings;
    QString which; ///< as in ColumnUse
};

struct LayoutHints {
    std::vector<ColumnChoice> columns;
    /// The line of the headings, 0 for none. If empty, it is looked for.
    std::optional<int> headerLine;
    /// The headings or letters of columns that are not to be read.
    QStringList ignored;
    std::vector<NamedColumn> named;
    /// The officers' attributes, which head their columns.
    std::vector<std::string> attributes;
    /// Whether each column that would go unused becomes one of the GM's own.
    bool keepColumns = false;
    /// Those that the campaign has already.
    std::vector<OwnColumn> ownColumns;

    /// The same hints, with the campaign's own columns, attributes, kinds of loss and counters.
    LayoutHints forCampaign(const Campaign& campaign) const;
};

/// Fails only if a hint names a column that is not there.
Outcome<Layout> guessLayout(const Sheet& sheet, TableKind kind, const LayoutHints& hints = {});

} // namespace muster
