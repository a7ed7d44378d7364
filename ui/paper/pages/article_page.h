#pragma once

#include "core/reports/article.h"
#include "ui/paper/layout/flow.h"

namespace muster::paper {

/// Starts a new page.
void addArticle(Flow& flow, const reports::Article& article);

Drawing drawingOf(const reports::Trend& trend, double width);

} // namespace muster::paper
