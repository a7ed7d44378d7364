#include "ui/theme/side_colours.h"

#include "core/campaign/roster/colour_codes.h"
#include "core/text/text.h"

#include <algorithm>
#include <map>

namespace muster {
namespace {

SideColours workOutSideColours(const QColor& colour, const Theme& look) {
    // A black side must not vanish in the dark, nor a white one in the light.
    constexpr double leastFillContrast = 1.45;
    SideColours colours;
    colours.fill = legibleOn(look.card, colour, leastFillContrast);
    colours.onFill = textOn(colours.fill);
    colours.wash = mixed(look.card, legibleOn(look.card, colour, markContrast), look.dark ? 0.1F : 0.08F);
    colours.ink = colour;
    for (const QColor& ground : {look.selection, colours.wash, look.tile, look.window}) {
        colours.ink = legibleOn(ground, colours.ink);
    }
    return colours;
}

} // namespace

std::span<const QColor> defaultSideColours() {
    static const std::vector<QColor> colours(defaultSideColourCodes.begin(), defaultSideColourCodes.end());
    return colours;
}

std::vector<NamedColour> offeredSideColours() {
    const auto usual = defaultSideColours();
    return {{usual[0], Text::tr("Red")},    {usual[1], Text::tr("Blue")},  {usual[2], Text::tr("Sea green")},
            {usual[3], Text::tr("Yellow")}, {usual[4], Text::tr("Black")}, {usual[5], Text::tr("Lilac")},
            {0x2f6135, Text::tr("Green")},  {0x6e747c, Text::tr("Grey")}};
}

QColor sideColour(std::string_view chosen, std::size_t place) {
    const QColor colour(QLatin1String(chosen.data(), static_cast<qsizetype>(chosen.size())));
    return colour.isValid() ? colour : defaultSideColours()[place % defaultSideColours().size()];
}

QColor sideColour(const Roster& roster, NodeId node) {
    const Node& side = roster.sideOf(node);
    const auto sides = roster.sides();
    return sideColour(side.colour, std::ranges::find(sides, side.id) - sides.begin());
}

SideColours sideColours(const QColor& colour, const Theme& look) {
    thread_local std::map<std::pair<QRgb, const Theme*>, SideColours> known;
    const auto [found, isNew] = known.try_emplace({colour.rgb(), &look});
    if (isNew) {
        found->second = workOutSideColours(colour, look);
    }
    return found->second;
}

SideColours sideColours(const Roster& roster, NodeId node, const Theme& look) {
    return sideColours(sideColour(roster, node), look);
}

} // namespace muster
