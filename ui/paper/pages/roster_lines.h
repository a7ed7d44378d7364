#pragma once

#include "ui/paper/pages/contingent.h"

// What a roster sheet says, apart from how it is drawn.
namespace muster::paper {

/// A row's figures: the campaign's, with a battle's laid over them.
struct RosterLine {
    const Member* member = nullptr;
    std::optional<Standing> standing; ///< empty for one that is no longer on the roster
    Quality quality;
    Efficiency full;
    Efficiency efficiency;
    std::optional<Men> men; ///< before this battle's losses
    Men lost = 0;
    bool engaged = false;
    std::optional<Men> menPerStand;
    QString note;

    std::optional<Men> menLeft() const { return men ? std::optional(*men - lost) : std::nullopt; }
};

/// One for each member that is present.
std::vector<RosterLine> rosterLines(const Campaign& campaign, const Contingent& side);

/// Of the rows on the sheet, by formation, with the whole side's under rosterRoot.
std::map<NodeId, Totals> rosterTotals(const Roster& roster, const std::vector<RosterLine>& lines);

} // namespace muster::paper
