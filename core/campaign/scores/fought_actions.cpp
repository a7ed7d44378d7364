#include "core/campaign/scores/fought_actions.h"

#include <set>
#include <utility>
#include <vector>

namespace muster {

std::map<ActionName, LossesBySide> actionsFought(const Campaign& campaign, Date first, Date last) {
    std::map<ActionName, LossesBySide> actions;
    std::vector<const StrengthChange*> losses;
    for (const NodeId id : campaign.roster.troops()) {
        for (const Score& score : campaign.records<Score>().between(id, first, last)) {
            if (score.battle == noBattle && !score.action.empty()) {
                actions.try_emplace({score.date, score.action});
            }
        }
        for (const StrengthChange& change : campaign.records<StrengthChange>().between(id, first, last)) {
            if (change.battle == noBattle && change.men < 0 && !change.note.empty()) {
                losses.push_back(&change);
            }
        }
    }
    for (const StrengthChange* loss : losses) {
        if (loss->ofAction) {
            actions.try_emplace({loss->date, loss->note});
        }
    }
    for (const StrengthChange* loss : losses) {
        if (const auto action = actions.find({loss->date, loss->note}); action != actions.end()) {
            action->second[campaign.roster.sideOf(loss->node).id] -= loss->men;
        }
    }
    return actions;
}

} // namespace muster
