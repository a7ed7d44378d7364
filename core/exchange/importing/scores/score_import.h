#pragma once

#include "core/exchange/importing/table_reader.h"

namespace muster {

/// Records a table's scores, losses and reinforcements in the plan's campaign (Q4).
void importScores(TableReader& table);

} // namespace muster
