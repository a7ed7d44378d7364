#pragma once

#include "core/campaign/roster/roster.h"

#include <array>
#include <string_view>

namespace muster {

/// What sides get in turn until the GM chooses. They stay apart for eyes that lack any one kind of cone.
inline constexpr std::array<const char*, 6> defaultSideColourCodes{"#a33b32", "#2a5694", "#4fa58f",
                                                                   "#e6a532", "#33363b", "#b9b4f0"};

/// `chosen` is "#rrggbb", or empty for the default of the side at that place among the sides.
constexpr std::string_view sideColourCode(std::string_view chosen, std::size_t place) {
    return chosen.empty() ? defaultSideColourCodes.at(place % defaultSideColourCodes.size()) : chosen;
}

/// What a new side of that name is to hold as its colour: its army's usual one if that is well known, and
/// never another side's. Empty if that is the default of its place.
std::string colourForNewSide(const Roster& roster, const std::string& name);

} // namespace muster
