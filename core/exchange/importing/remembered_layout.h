#pragma once

#include "core/campaign/campaign.h"
#include "core/exchange/importing/layout.h"
#include "core/exchange/sheet.h"

namespace muster {

/// Has the campaign remember what each column of a table of results is read as.
void rememberLayout(Campaign& campaign, const Sheet& sheet, const Layout& layout);

/// Empty unless the sheet has the headings of such a table, in the same order.
std::optional<Layout> rememberedLayout(const Campaign& campaign, const Sheet& sheet);

/// For a text file whose encoding has to be named: the one that was, for a table with its headings. Else
/// empty.
QString rememberedEncoding(const Campaign& campaign, const QByteArray& bytes);

} // namespace muster
