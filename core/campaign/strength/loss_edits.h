#pragma once

#include "core/campaign/scores/score_edits.h"

// Entering losses by kind (L1, L4), and reinforcements.
namespace muster {

/// Refuses a name that is no kind of the rules. The two names for no kind pass.
Status checkLossKind(const Ruleset& rules, const std::string& kind);

/// The entries for these losses, each with the node, date, note and battle of `like`. An unsorted figure is
/// split if the rules say so.
std::vector<StrengthChange> lossEntries(const Ruleset& rules, StrengthChange like,
                                        const LossesByKind& losses);

/// Whether entering the losses would say nothing new about the losses among `stored`: the same men of each
/// kind, or a bare figure that is their total.
bool saysTheSame(const Ruleset& rules, std::span<const StrengthChange> stored, const LossesByKind& losses);

/// The entries that recordLoss would replace.
std::vector<StrengthChange> lossesReplacedBy(const Campaign& campaign, const StrengthChange& like);

/// Replaces the loss with this node, date, kind and note. No men removes it. `like.men` is not used.
Status recordLoss(Campaign& campaign, const StrengthChange& like, Men men);

/// Likewise for the reinforcement with this node, date and note.
Status recordReinforcement(Campaign& campaign, const StrengthChange& like, Men men);

/// A cell of the grid of losses, by the same rule as setDayScore. To a bare figure, kinds that the GM gave
/// are items too. Reinforcements stay.
Status setDayLosses(Campaign& campaign, NodeId troops, Date day, const LossesByKind& losses,
                    IfItemised ifItemised = IfItemised::Refuse);

} // namespace muster
