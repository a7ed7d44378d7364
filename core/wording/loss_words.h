#pragma once

#include "core/campaign/scores/history.h"
#include "core/campaign/scores/results.h"
#include "core/text/text.h"

// Losses, and the men who come back, in words.
namespace muster {

/// The returns of one unit on one day, together.
struct ReturnGroup {
    NodeId unit{};
    Date day;
    Men men = 0;
    /// "7 wounded on 11 Jan, 4 missing on 17 Jan"
    QString who;
};

/// Joins neighbours that share a unit and a day.
std::vector<ReturnGroup> groupsOf(std::span<const Return> returns);

/// "4 on 18 Jan, 7 on 24 Jan and 8 on 16 Feb". After `most` days it sums up the rest.
QString describeDueBack(std::span<const Return> returns, int most = 3);

/// What a node has lost, if any of it has a kind, and who is due back to it: a line for each that has
/// anything to say.
QStringList explainLosses(const Campaign& campaign, NodeId top);

/// "score 2; lost 10 killed, 30 wounded; Ammunition 3", or "nothing".
QString describeResult(const Campaign& campaign, const UnitResult& result);

} // namespace muster
