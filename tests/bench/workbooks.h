#pragma once

#include "core/campaign/campaign.h"

#include <QString>

namespace muster::bench {

/// The campaign as a GM would keep it in a spreadsheet: a grid of units by days, and on the first sheet
/// each unit's name, points and quality by formula. No result is stored, so Calc has to work them out.
void writeFormulaWorkbook(const Campaign& campaign, const QString& path);

/// The standings alone, as plain values, a page wide.
void writeStandingsWorkbook(const Campaign& campaign, const QString& path);

} // namespace muster::bench
