#pragma once

#include "core/exchange/reading/archive.h"
#include "core/exchange/sheet.h"

namespace muster {

Outcome<std::vector<Sheet>> readOdsSheets(Archive& archive);

} // namespace muster
