#pragma once

#include "core/campaign/campaign.h"

// T5: how the men who are present came to be so many. Units of unknown strength count for nothing.

namespace muster {

/// Some men who come to a unit, or go from it.
struct Movement {
    /// A merger is two movements, which cancel out for a reader who knows both units.
    enum class Kind { AtFirst, Joined, CameBack, Lost, Left, Merged };

    Date day;
    Kind kind{};
    Men men = 0; ///< negative if they go
};

/// All of a unit's, with those still to come. Those up to a day add up to its men present after that evening.
std::vector<Movement> movementsOf(const Campaign& campaign, NodeId unit);

struct Reconciliation {
    Men before = 0;
    Men joined = 0;
    Men cameBack = 0;
    Men lost = 0;
    Men left = 0;
    Men corrections = 0; ///< signed
    Men present = 0;
    bool operator==(const Reconciliation&) const = default;
};

/// Of a side, from the eve of one day to the evening of another.
Reconciliation reconcile(const Campaign& campaign, NodeId side, Date first, Date last);

/// Those of a side that were made from one day to another, and altered a day before the first.
std::vector<StrengthCorrection> strengthCorrectionsIn(const Campaign& campaign, NodeId side, Date first,
                                                      Date last);

/// Adds its men to those of any correction with its key.
void addCorrection(Campaign& campaign, StrengthCorrection correction);
/// Ends an edit: notes in `after` how it has altered the men of days that were closed, for today's report.
void noteStrengthCorrections(const Campaign& before, Campaign& after);
/// For a unit that is about to go from its side's roster, whose reports must still add up.
void passCorrectionsToSide(Campaign& campaign, NodeId unit, NodeId side);

} // namespace muster
