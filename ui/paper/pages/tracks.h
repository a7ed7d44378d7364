#pragma once

#include "core/rules/types.h"
#include "ui/paper/layout/drawing.h"

// The parts of a roster sheet that are there for a pencil.
namespace muster::paper {

inline constexpr double casualtyTrackWidth = 119;

/// Boxes that count down from `full` to 1, with those above `current` struck off. A long track is cut short.
Drawing efficiencyTrack(Efficiency full, Efficiency current);
double efficiencyTrackWidth(Efficiency highest);

/// The men to a circle that suits most of these strengths.
Men commonScale(std::vector<Men> strengths);
/// `common`, unless the unit is small enough for a circle each, or too large for its row.
Men scaleFor(Men strength, Men common);
/// The GM's own scale, unless the unit's circles would then fill much of a page.
Men scaleAsSet(Men strength, Men set);

/// Circles in fives. Those wholly lost are crossed out, and one partly lost has a single stroke.
Drawing casualtyTrack(Men strength, Men lost, Men scale);

/// U17: the men to a circle that fill a stand evenly, as near to `wanted` as a line allows. Empty if the unit
/// has too many stands to draw.
std::optional<Men> scaleForStands(Men strength, Men menPerStand, Men wanted);
/// The circles of each stand in a frame. The first has the odd men, since it is the first to be removed.
Drawing standsTrack(Men strength, Men lost, Men menPerStand, Men scale);

/// Boxes in fives, with those spent crossed out as casualties are.
Drawing counterTrack(std::int64_t full, std::int64_t spent);
double counterTrackWidth(std::int64_t full);

Drawing tickBox(bool ticked);

} // namespace muster::paper
