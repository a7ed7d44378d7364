#pragma once

#include "core/reports/article.h"
#include "core/views/view.h"

namespace muster::reports {

/// The open day if anything has happened on it, and otherwise the last that is closed.
Date lastDayOfHistory(const Campaign& campaign);

/// E1. The view is of the whole war, as it stood on that day.
Article historyOf(const View& view);

} // namespace muster::reports
