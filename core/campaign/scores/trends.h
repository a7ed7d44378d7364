#pragma once

#include "core/campaign/scores/history.h"

// The whole course of a unit's quality and of a side's strength, each in one pass.
namespace muster {

struct Ascent {
    Experience start;
    Experience now;
    /// On closed days, in order.
    std::vector<Upgrade> promotions;
    /// What today's upgrade will do, if the unit has a score for it.
    std::optional<Upgrade> tonight;
};

Ascent ascentOf(const Campaign& campaign, NodeId unit);

/// So many men from the end of this day on.
struct StrengthStep {
    Date day;
    Men men = 0;
    bool operator==(const StrengthStep&) const = default;
};

/// The men of the units that are present under `top`, as totalsOf counts them: on the campaign's first day,
/// and on each later one, up to the present, on which that changed. Empty if no strength is known.
std::vector<StrengthStep> strengthByDay(const Campaign& campaign, NodeId top);

} // namespace muster
