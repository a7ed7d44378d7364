#pragma once

#include "core/text/progress.h"
#include "ui/paper/booklet.h"

class QPagedPaintDevice;

namespace muster::paper {

/// The scale at which pages laid out for one paper go on another: 1, unless that is smaller.
double shrinkage(QSizeF layout, QSizeF paper);

/// The device's origin must be the corner of its paper; if that is smaller than the booklet's, the pages are
/// shrunk to fit. Gives whether the device took them all.
bool paintPages(const Booklet& booklet, QPagedPaintDevice& device, Progress* progress = nullptr);

/// The file appears whole or not at all, and never takes the place of a campaign.
Outcome<> writePdf(const Booklet& booklet, const QString& path, Progress* progress = nullptr);

} // namespace muster::paper
