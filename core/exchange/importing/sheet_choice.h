#pragma once

#include "core/exchange/importing/layout_guess.h"

// Which sheet of a workbook holds which kind of table.
namespace muster {

/// Scores, if there are units and either dates with scores or a grid of days; else a roster.
TableKind guessKind(const Sheet& sheet);

/// The visible sheets that hold a table of this kind.
std::vector<const Sheet*> sheetsHolding(const Source& source, TableKind kind, const LayoutHints& hints = {});

/// The sheet of that name or, with no name, the one that holds such a table.
Outcome<const Sheet*> chooseSheet(const Source& source, const QString& name, TableKind kind,
                                  const LayoutHints& hints);

} // namespace muster
