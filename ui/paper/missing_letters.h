#pragma once

#include "ui/paper/booklet.h"

namespace muster::paper {

/// Names the texts that would print with empty boxes, because no font on this computer has their letters.
/// Empty if there are none.
QString missingLettersWarning(const Booklet& booklet);

} // namespace muster::paper
