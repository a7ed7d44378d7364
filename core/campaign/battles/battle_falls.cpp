#include "core/campaign/battles/battle_falls.h"

#include "core/campaign/officers/posts.h"
#include "core/campaign/roster/timeline.h"

namespace muster {
namespace {

std::vector<Fall> fallsIn(const Battle& battle) {
    std::vector<Fall> falls;
    for (const LogEntry& line : battle.log) {
        if (line.event.kind == EventKind::Fall && !line.struck) {
            falls.push_back(*line.event.parts.front().fall);
        }
    }
    return falls;
}

/// Withdraws whoever was given the post after the officer, and then those who followed them in their own.
void giveBack(Campaign& campaign, OfficerId officer, NodeId post) {
    const auto changes = campaign.records<FieldChange>().of(post);
    const auto his = std::ranges::find(changes.rbegin(), changes.rend(), officer, &FieldChange::officer);
    if (his == changes.rend()) {
        return;
    }
    for (const FieldChange& later : std::vector(changes.rbegin(), his)) {
        const Relief* relief = campaign.records<Relief>().find({later.officer(), later.date, later.turn});
        const std::optional<NodeId> former = relief != nullptr ? relief->post : std::nullopt;
        if (later.as<Commander>() != nullptr) {
            withdrawCommand(campaign, later);
        }
        if (former) {
            giveBack(campaign, later.officer(), *former);
        }
    }
}

void takeBackFall(Campaign& campaign, const Fall& fall) {
    Ledger<FateEntry>& fates = campaign.records<FateEntry>();
    const auto his = fates.of(fall.officer);
    const auto last = std::ranges::find_if_not(his.rbegin(), his.rend(), &FateEntry::isReturn);
    if (last == his.rend()) {
        return;
    }
    const bool vacated = last->leaves != Whereabouts::OnDuty;
    for (const FateEntry& entry : std::vector(his.rbegin(), last + 1)) {
        fates.erase(entry);
    }
    for (const NodeId post : vacated ? fall.posts : std::vector<NodeId>()) {
        giveBack(campaign, fall.officer, post);
    }
    bringAllToDay(campaign, campaign.today());
}

const Battle* latestGame(const Campaign& campaign) {
    const auto open = campaign.openBattles();
    const auto battles = open.empty() ? campaign.allBattles() : open;
    return campaign.uses(Feature::Calendar) || battles.empty() ? nullptr : battles.back();
}

/// Of several that are open, the one in which any of his posts has troops.
const Battle* gameOf(const Campaign& campaign, const std::vector<NodeId>& posts) {
    for (const NodeId post : campaign.uses(Feature::Calendar) ? std::vector<NodeId>() : posts) {
        for (const NodeId troops : campaign.roster.troops(post)) {
            if (const Battle* game = campaign.openBattleOf(troops)) {
                return game;
            }
        }
    }
    return latestGame(campaign);
}

} // namespace

void logFall(Campaign& campaign, const FateEntry& entry, const std::vector<NodeId>& posts) {
    const Battle* game = gameOf(campaign, posts);
    const Officer& officer = *campaign.records<Officer>().find(entry.officer);
    const std::vector<const Entrant*> entrants =
        game != nullptr ? game->entrants() : std::vector<const Entrant*>();
    if (const auto his = std::ranges::find(entrants, officer.side, &Entrant::side); his != entrants.end()) {
        const Condition& condition = game->conditionOf((*his)->unit);
        Event fall{EventKind::Fall,
                   {{.unit = (*his)->unit,
                     .before = condition,
                     .after = condition,
                     .fall = Fall{officer.id, officer.name, entry.fate, posts}}}};
        const std::int64_t drawn = game->dice().position();
        campaign.battles.edit(game->heading.id).record(std::move(fall), drawn);
    }
}

void strikeLoggedFall(Campaign& campaign, OfficerId officer) {
    const Campaign before = campaign;
    const Battle* latest = latestGame(before);
    for (const Battle* game : before.allBattles()) {
        if (!game->heading.open && game != latest) {
            continue;
        }
        const auto line =
            std::ranges::find_if(game->log.rbegin(), game->log.rend(), [&](const LogEntry& each) {
                return each.event.kind == EventKind::Fall && !each.struck &&
                       each.event.parts.front().fall->officer == officer;
            });
        if (line != game->log.rend()) {
            const int index = line->index;
            campaign.battles.edit(game->heading.id).log[index].struck = true;
        }
    }
}

void settleFalls(Campaign& campaign, const Battle& old) {
    const Battle* battle = campaign.battles.find(old.heading.id);
    std::vector<Fall> kept = battle != nullptr ? fallsIn(*battle) : std::vector<Fall>();
    std::vector<Fall> falls = fallsIn(old);
    std::ranges::reverse(falls);
    for (const Fall& fall : falls) {
        if (const auto same = std::ranges::find(kept, fall); same != kept.end()) {
            kept.erase(same);
        } else {
            takeBackFall(campaign, fall);
        }
    }
}

void raiseTheFallenOf(Campaign& campaign, const Battle& game) {
    const std::vector<Fall> falls = fallsIn(game);
    std::for_each(falls.rbegin(), falls.rend(), [&](const Fall& fall) { takeBackFall(campaign, fall); });
}

void raiseTheFallen(Campaign& campaign) {
    const Battle* game = latestGame(campaign);
    if (game == nullptr || game->heading.open) {
        return;
    }
    raiseTheFallenOf(campaign, *game);
    campaign.records<FateEntry>() = {};
    bringAllToDay(campaign, campaign.today());
}

} // namespace muster
