#pragma once

#include "ui/common/workspace.h"

#include <QLabel>

namespace muster {

/// Says across the whole window, in the side's colour, whose eyes it is for.
QWidget* makeReaderStrip(const Workspace& workspace);

} // namespace muster
