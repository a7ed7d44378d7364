#include "core/campaign/view.h"

namespace muster {
namespace {

void forgetScores(Campaign& campaign, NodeId id) {
    campaign.scores.clear(id);
    campaign.corrections.clear(id);
}

void forgetQuality(Campaign& campaign, NodeId id) {
    forgetScores(campaign, id);
    Node node = campaign.roster.at(id);
    node.startingQuality = {};
    node.pointsSoFar.reset();
    node.engagedSoFar = false;
    node.efficiency.reset();
    node.lostEfficiency.reset();
    campaign.roster.put(std::move(node));
}

} // namespace

View::View(const Campaign& campaign, Audience audience) : audience_(audience), campaign_(campaign) {
    for (const Battle* battle : campaign.allBattles()) {
        if (BattleView view = viewBattle(campaign, *battle, audience); !view.units.empty()) {
            battles_.emplace(battle->heading.id, std::move(view));
        }
    }
    campaign_.battles = {};
    campaign_.settings.seed = {};
    campaign_.settings.lastNode = {};
    campaign_.settings.lastBattle = {};
    for (const NodeId side : campaign.roster.sides()) {
        const bool known = audience.knowsSecretsOf(side);
        if (known && audience.seesQuality()) {
            continue;
        }
        for (const NodeId id : campaign.roster.subtree(side)) {
            if (known) {
                forgetQuality(campaign_, id);
            } else {
                forgetScores(campaign_, id);
                campaign_.strengthChanges.clear(id);
                campaign_.roster.erase(id);
            }
        }
    }
}

} // namespace muster
