#pragma once

#include "app/cli/command.h"
#include "app/cli/report.h"
#include "core/campaign/campaign.h"

namespace muster::cli {

// What the commands do for all the units of a formation (L5, K1).

/// Troops, or else a formation or a side.
Outcome<NodeId> findTroopsOrGroup(const Roster& roster, const QString& typed);

/// "That replaces an earlier loss of 30." Empty for 0.
QString sentenceOnReplaced(Men men);

struct ShareArguments {
    Argument node;
    Argument share;
    Argument date;
    Argument kind;
    Argument note;
};

Outcome<Report> loseShare(Campaign& campaign, const ShareArguments& given);

void addRefill(const Command& program);

} // namespace muster::cli
