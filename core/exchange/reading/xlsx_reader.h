#pragma once

#include "core/exchange/reading/archive.h"
#include "core/exchange/sheet.h"

namespace muster {

Outcome<std::vector<Sheet>> readXlsxSheets(Archive& archive);

} // namespace muster
