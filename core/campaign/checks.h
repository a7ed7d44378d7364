#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

#include <string_view>

// What several kinds of edit ask of their input.
namespace muster {

inline constexpr int maxNameLength = 250;
inline constexpr int maxNotesLength = 10'000;
inline constexpr int maxTreeDepth = 16;

/// One line of at most maxNameLength characters, possibly empty.
Status checkLine(std::string_view text);
/// The same, but not blank.
Status checkName(std::string_view name);
Status checkNotes(std::string_view notes);

/// A score, a threshold or the like: one figure, not a sum.
Status checkPoints(Points points);
/// A strength, a loss or a reinforcement.
Status checkMen(Men men);
/// How many levels the tree would have.
Status checkDepth(std::ptrdiff_t levels);

/// Refuses what belongs to a feature that the game does not use.
Status checkUses(const Campaign& campaign, Feature feature);

Status checkCampaignDate(const Campaign& campaign, Date date);
/// The node exists, and is a unit or a detachment.
Status checkTroops(const Campaign& campaign, NodeId id);
/// Troops can score and lose men from the day they join to the day they leave.
Status checkInService(const Campaign& campaign, NodeId id, Date date);

/// Runs an edit of several steps on a copy, and keeps the copy only if none was refused.
template <class Edit>
auto atomically(Campaign& campaign, Edit edit) {
    Campaign draft = campaign;
    auto result = edit(draft);
    if (result) {
        campaign = std::move(draft);
    }
    return result;
}

} // namespace muster
