#pragma once

#include "core/campaign/scores/history.h"

#include <map>

namespace muster {

/// The most men that a unit or detachment has had so far. Empty if its strength is unknown.
std::optional<Men> mostMenOf(const Campaign& campaign, NodeId troops);

/// What a side or a formation is made of. Only its losses count units that are not present.
struct MakeUp {
    Totals totals;
    Men mostMen = 0;
    Men lost = 0;
    std::map<Arm, Totals> arms;
    std::map<Quality, int> unitsByQuality;
    std::map<Efficiency, int> unitsByEfficiency;
    /// At today's upgrade, in roster order.
    std::vector<QualityChange> rising;
};

MakeUp makeUpOf(const Campaign& campaign, NodeId top);

struct Subordinate {
    NodeId node{};
    std::optional<Men> men; ///< empty if no strength in it is known
};

/// What is present directly under a node. A formation that is the only part gives way to its own parts.
std::vector<Subordinate> subordinatesOf(const Campaign& campaign, NodeId top);

} // namespace muster
