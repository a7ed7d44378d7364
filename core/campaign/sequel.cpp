#include "core/campaign/sequel.h"

#include "core/campaign/campaign_edits.h"
#include "core/campaign/checks.h"
#include "core/campaign/columns/column_entries.h"
#include "core/campaign/columns/column_values.h"
#include "core/campaign/consistency.h"
#include "core/campaign/officers/careers.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/players/players.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/scores/standings.h"
#include "core/rules/refusal.h"

namespace muster {
namespace {

void addSurvivor(Campaign& sequel, const Campaign& ended, Node node, Date last) {
    node.own = entriesOn(ended, node.id, last);
    if (!node.isTroops()) {
        sequel.roster.put(std::move(node));
        return;
    }
    const Standing stood = standingOf(ended, node.id, last);
    if (stood.presence != Presence::Present) {
        return;
    }
    node.strength = stood.strength ? std::optional(*stood.strength + stood.dueBack) : std::nullopt;
    node.joins.reset();
    node.leaves.reset();
    node.leavingReason.clear();
    node.surprise = false;
    // One that has won nothing keeps what it was given, which holds under other thresholds too.
    if (node.kind == NodeKind::Unit && stood.experience != startingExperienceOf(ended, node.id)) {
        node.startingQuality = stood.experience.quality;
        node.pointsSoFar = stood.experience.points;
        node.engagedSoFar = stood.experience.engaged;
    }
    sequel.roster.put(node);
    // A UE that rose with its promotions no longer follows from anything.
    if (standingOf(sequel, node.id).restedEfficiency != stood.restedEfficiency) {
        node.efficiency = stood.restedEfficiency;
        sequel.roster.put(node);
    }
}

Status addSurvivingOfficers(Campaign& sequel, const Campaign& ended, Date last) {
    for (const PostedOfficer& posted : officersOn(ended, last)) {
        Officer officer = officerOf(ended, posted.id);
        const OfficerStanding stood = officerOn(ended, officer.id, last);
        if (officer.rated > last || stood.whereabouts() >= Whereabouts::Captive) {
            continue;
        }
        officer.rated = sequel.settings.start;
        officer.ratings = stood.unwounded;
        sequel.records<Officer>().edit(officer.id) = officer;
        for (const NodeId post : posted.posts) {
            MUSTER_TRY(sequel.roster.find(post) != nullptr ? appoint(sequel, officer.id, post, officer.rated)
                                                           : Status());
        }
    }
    return {};
}

} // namespace

Result<Campaign> sequelOf(const Campaign& campaign, const SequelPlan& plan) {
    MUSTER_TRY(checkUses(campaign, Feature::Calendar));
    if (const auto open = campaign.openBattles(); !open.empty()) {
        return refuse(Cause::BattleStillOpen, open.front()->heading.name);
    }
    if (!campaign.settings.closedThrough) {
        return refuse(Cause::NoClosedDay);
    }
    const Date last = *campaign.settings.closedThrough;
    if (plan.start <= last) {
        return refuse(Cause::SequelTooEarly, plan.start, last);
    }
    Campaign sequel{.settings = campaign.settings, .rules = campaign.rules};
    sequel.settings.start = plan.start;
    sequel.settings.closedThrough.reset();
    sequel.settings.seed = plan.seed;
    sequel.settings.lastBattle = noBattle;
    MUSTER_TRY(renameCampaign(sequel, plan.name));
    MUSTER_TRY(checkCampaignDate(sequel, plan.start));

    Campaign ended = campaign;
    bringAllToDay(ended, last);
    for (const OwnColumn* column : ownColumnsOf(ended)) {
        (sequel.records<OwnColumn>().edit(column->id) = *column).refillsFrom.reset();
    }
    for (const NodeId id : ended.roster.subtree()) {
        addSurvivor(sequel, ended, ended.roster.at(id), last);
    }
    MUSTER_TRY(addSurvivingOfficers(sequel, ended, last));
    sequel.records<Player>() = ended.records<Player>();
    fitPlayersToRoster(sequel);
    MUSTER_TRY(checkConsistency(sequel));
    return sequel;
}

std::vector<std::string> playersLeftOut(const Campaign& campaign, const Campaign& sequel) {
    std::vector<std::string> names;
    for (const Player* player : playersOf(campaign)) {
        if (playerNamed(sequel, player->name) == nullptr) {
            names.push_back(player->name);
        }
    }
    return names;
}

} // namespace muster
