#pragma once

#include <QString>

namespace muster {

/// The statements that fill the tables of format 3 with the facts for which format 2 stored consequences or
/// prose. They pass over a row that makes no sense, since salvage converts damaged files too.
QString factsFromFormat2();

} // namespace muster
