#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

#include <map>

// Starting a battle, and bringing units into it (B2).
namespace muster {

struct BattlePlan {
    std::string name;
    std::optional<Date> date; ///< today, if empty
    std::optional<Seed> seed; ///< from the campaign's, if empty
    /// A side or formation stands for every unit under it that is free to fight. Empty for all sides.
    std::vector<NodeId> units;
    /// U19: those of them that start off the table, each with the move in which it comes on, or 0.
    std::map<NodeId, int> reserves;
    std::optional<int> breakPoint; ///< the rules', if empty (U20)
};

Result<BattleId> startBattle(Campaign& campaign, const BattlePlan& plan);

/// How the battle began, but for its name, date and dice.
BattlePlan planOf(const Battle& battle);

/// Starts afresh, under the same id and with the same dice, a battle in which nothing has happened yet.
Status replanBattle(Campaign& campaign, BattleId battle, BattlePlan plan);

/// Late arrivals. Those already in the line-up are passed over.
Status bringIn(Campaign& campaign, BattleId battle, const std::vector<NodeId>& units);

/// The same for troops that a line is about to name. They stay only for as long as a line does (T2).
Status drawIn(Campaign& campaign, BattleId battle, const std::vector<NodeId>& troops);

/// Puts an entrant in its battle, with those of its men that are not fielded already: a detachment takes its
/// own from its unit as that now stands. Before the first roll it simply stands in the line-up, and after it
/// its arrival is logged.
Status field(Campaign& campaign, Entrant entrant);

/// The battle in which these troops are about to act, with all of them brought into it.
///
/// That is `chosen` if given, else the one that holds any of them, else the only one open. With none open,
/// one is started under `nameIfNew`, with these troops alone.
Result<BattleId> battleFor(Campaign& campaign, std::optional<BattleId> chosen,
                           const std::vector<NodeId>& troops, const std::string& nameIfNew);

/// The only open battle.
Result<BattleId> soleOpenBattle(const Campaign& campaign);

Status checkOpen(const Campaign& campaign, BattleId battle);

/// Whether a unit could be put in the line-up of a battle on that day.
Status checkFreeToFight(const Campaign& campaign, NodeId troops, Date date);

} // namespace muster
