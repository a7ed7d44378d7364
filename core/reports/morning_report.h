#pragma once

#include "core/reports/article.h"
#include "core/reports/period.h"
#include "core/views/view.h"

namespace muster::reports {

/// The last closed day, or the first day if none is closed.
Date latestReportDay(const Campaign& campaign);

/// One evening's figures, with no journal and no return of strength. For an open day, it tells what that
/// evening will bring, and says that it is provisional.
Article bulletinOf(const View& view, Date day);

/// As viewAction gives them to the report's reader.
using PublishedActions = std::map<ActionName, BattleView>;

/// The view is of the campaign as it stood on the period's last day.
Article morningReportOf(const View& view, Period period, const PublishedActions& published);

} // namespace muster::reports
