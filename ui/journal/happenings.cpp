#include "ui/journal/happenings.h"

#include "ui/theme/side_colours.h"

namespace muster {

QColor colourOfSide(const Workspace& workspace, std::optional<NodeId> side) {
    return side ? sideColour(workspace.campaign().roster, *side) : QColor();
}

Place placeOf(const Happening& happening) {
    const Tab tab = happening.battle != noBattle     ? Tab::Battle
                    : happening.officer != noOfficer ? Tab::Officers
                    : happening.node                 ? Tab::Roster
                                                     : Tab::Journal;
    return {tab, happening.node, happening.officer, happening.battle, happening.entry};
}

} // namespace muster
