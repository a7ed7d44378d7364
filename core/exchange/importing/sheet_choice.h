#pragma once

#include "core/exchange/importing/layout_guess.h"

// Which sheet of a workbook holds which kind of table.
namespace muster {

/// Scores, if there are units and either dates with scores or a grid of days; else a roster.
TableKind guessKind(const Sheet& sheet, const LayoutHints& hints = {});

/// Whether it gives units' losses, and says neither on what day nor of what type or quality they are.
bool holdsResults(const Sheet& sheet, const LayoutHints& hints);

/// The visible sheets that hold a table of this kind.
std::vector<const Sheet*> sheetsHolding(const Source& source, TableKind kind, const LayoutHints& hints = {});

/// The sheet of that name or, with no name, the one that holds such a table.
Outcome<const Sheet*> chooseSheet(const Source& source, const QString& name, TableKind kind,
                                  const LayoutHints& hints);

} // namespace muster
