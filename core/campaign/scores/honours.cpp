#include "core/campaign/scores/honours.h"

#include <map>

namespace muster {

std::vector<Honour> honoursOf(const Campaign& campaign, NodeId troops) {
    std::map<ActionName, Points> scored;
    for (const NodeId id : campaign.roster.subtree(troops)) {
        for (const Score& score : campaign.records<Score>().of(id)) {
            if (!score.action.empty() && score.date <= campaign.presentDay()) {
                scored[{score.date, score.action}] += score.points;
            }
        }
    }
    std::vector<Honour> honours;
    for (const auto& [action, points] : scored) {
        if (points > Points()) {
            honours.push_back({action, points});
        }
    }
    return honours;
}

} // namespace muster
