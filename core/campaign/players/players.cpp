#include "core/campaign/players/players.h"

#include "core/campaign/checks.h"
#include "core/campaign/journal/journal.h"
#include "core/campaign/roster/timeline.h"
#include "core/rules/refusal.h"
#include "core/rules/same_name.h"

#include <algorithm>

namespace muster {

bool hasPlayers(const Campaign& campaign) {
    return !campaign.records<Player>().isEmpty();
}

std::vector<const Player*> playersOf(const Campaign& campaign) {
    std::vector<const Player*> players;
    for (const NodeId side : campaign.roster.sides()) {
        campaign.records<Player>().forEach([&](const Player& player) {
            if (player.side == side) {
                players.push_back(&player);
            }
        });
    }
    return players;
}

const Player* playerNamed(const Campaign& campaign, const std::string& name) {
    const std::vector<const Player*> players = playersOf(campaign);
    const auto found =
        std::ranges::find_if(players, [&](const Player* player) { return isSameName(player->name, name); });
    return found != players.end() ? *found : nullptr;
}

bool isUnderCommandOf(const Campaign& campaign, const Player& player, NodeId id, Date day) {
    for (; campaign.roster.find(id) != nullptr;
         id = parentOn(campaign, id, std::max(day, campaign.settings.start))) {
        if (player.commands.contains(id)) {
            return true;
        }
    }
    return false;
}

Result<PlayerId> setPlayer(Campaign& campaign, const std::string& name, const std::set<NodeId>& commands) {
    Player player{.id = PlayerId{1}, .name = name, .commands = commands};
    campaign.records<Player>().forEach(
        [&](const Player& other) { player.id = PlayerId{static_cast<std::int32_t>(other.id) + 1}; });
    if (!commands.empty() && campaign.roster.find(*commands.begin()) != nullptr) {
        player.side = campaign.roster.sideOf(*commands.begin()).id;
    }
    if (const Player* namesake = playerNamed(campaign, name)) {
        player.id = namesake->id;
        player.name = namesake->name;
    }
    MUSTER_TRY(checkPlayer(campaign, player));
    if (const Player* was = campaign.records<Player>().find(player.id);
        was != nullptr && was->side != player.side) {
        MUSTER_TRY(removePlayer(campaign, player.id));
    }
    campaign.records<Player>().edit(player.id) = player;
    return player.id;
}

Status removePlayer(Campaign& campaign, PlayerId id) {
    if (campaign.records<Player>().find(id) == nullptr) {
        return refuse(Cause::UnknownPlayer);
    }
    campaign.records<Player>().erase(id);
    campaign.records<StrengthCorrection>().eraseIf(
        [&](const StrengthCorrection& correction) { return correction.player == id; });
    fitJournalToRoster(campaign);
    return {};
}

Status checkPlayer(const Campaign& campaign, const Player& player) {
    const Roster& roster = campaign.roster;
    MUSTER_TRY(checkName(player.name));
    if (player.id <= noPlayer || player.id == PlayerId{std::numeric_limits<std::int32_t>::max()}) {
        return refuse(Cause::UnknownPlayer);
    }
    if (player.commands.empty()) {
        return refuse(Cause::PlayerNeedsCommand, player.name);
    }
    for (const NodeId id : player.commands) {
        if (roster.find(id) == nullptr) {
            return refuse(Cause::UnknownNode);
        }
        if (roster.at(id).kind == NodeKind::Detachment) {
            return refuse(Cause::DetachmentIsNoCommand, roster.at(id).name);
        }
        if (roster.sideOf(id).id != player.side) {
            return refuse(Cause::CommandsOfTwoSides, player.name, roster.at(*player.commands.begin()).name,
                          roster.at(id).name);
        }
    }
    return {};
}

void fitPlayersToRoster(Campaign& campaign) {
    const auto whole = campaign.records<Player>();
    whole.forEach([&](Player player) {
        if (std::erase_if(player.commands,
                          [&](NodeId id) { return !campaign.roster.areOfOneSide(id, player.side); }) == 0) {
            return;
        }
        campaign.records<Player>().edit(player.id) = player;
        if (player.commands.empty()) {
            (void)removePlayer(campaign, player.id);
        }
    });
}

} // namespace muster
