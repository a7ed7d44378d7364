#pragma once

#include "core/exchange/importing/table_reader.h"

namespace muster {

/// Keeps the rows under the headings that say something: not repeated headings, comments, totals or
/// footnotes.
void selectRows(TableReader& table);

} // namespace muster
