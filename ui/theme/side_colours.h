#pragma once

#include "core/campaign/roster/roster.h"
#include "ui/theme/theme.h"

#include <span>
#include <string_view>

namespace muster {

/// What sides get in turn until the GM chooses. They stay apart for eyes that lack any one kind of cone.
std::span<const QColor> defaultSideColours();

struct NamedColour {
    QColor colour;
    QString name;
};

/// The defaults, and a few more that armies have worn.
std::vector<NamedColour> offeredSideColours();

/// `chosen` is "#rrggbb", or empty for the default of the side at that place among the sides.
QColor sideColour(std::string_view chosen, std::size_t place);
/// Of the side that the node is in.
QColor sideColour(const Roster& roster, NodeId node);

/// A side's colour, made fit for each use.
struct SideColours {
    QColor fill;   ///< its band, its stripe, its dice
    QColor onFill; ///< text on those
    QColor ink; ///< its names, numbers, symbols, bars and lines, on any of the theme's grounds or on the wash
    QColor wash; ///< the ground of a formation's row
};

/// Remembered, so it may be asked for in every cell.
SideColours sideColours(const QColor& colour, const Theme& look = theme());
SideColours sideColours(const Roster& roster, NodeId node, const Theme& look = theme());

} // namespace muster
