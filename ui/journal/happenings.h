#pragma once

#include "core/wording/chronicle.h"
#include "ui/common/place.h"
#include "ui/common/workspace.h"

#include <QColor>

// What the Journal and Today screens share.
namespace muster {

/// Invalid for no side.
QColor colourOfSide(const Workspace& workspace, std::optional<NodeId> side);

/// Where there is more to see of it.
Place placeOf(const Happening& happening);

} // namespace muster
