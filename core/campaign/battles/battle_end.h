#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/result.h"

// Feeding a battle back into the campaign (B3).
namespace muster {

/// What a battle will post for one unit.
struct BattleReturn {
    NodeId unit{};
    int fightsWon = 0;
    int fightsLost = 0;
    int squaresFormed = 0;
    int rallies = 0;
    Men casualties = 0;
    std::optional<Points> score; ///< empty posts none, and leaves the unit unengaged
    LossesByKind kinds;          ///< those of the casualties that have one (L1)
};

/// Its casualties by kind. If the GM has lowered them, the last kinds of the rules give way.
LossesByKind lossesOf(const Ruleset& rules, const BattleReturn& item);

/// One for each unit that was revealed, shot or took casualties, in line-up order.
std::vector<BattleReturn> proposeReturns(const Battle& battle);

/// Posts the returns, with its spending and its lost UE, dated `day` or else the battle's own date.
/// A single game posts nothing.
Status endBattle(Campaign& campaign, BattleId battle, const std::vector<BattleReturn>& returns,
                 std::optional<Date> day = {}, const Ending& ending = {});

/// U16: changes the verdict of a battle that has ended, and whether it is published.
Status setEnding(Campaign& campaign, BattleId battle, const Ending& ending);

/// Forgets an open battle, and posts nothing.
Status discardBattle(Campaign& campaign, BattleId battle);

enum class Rematch {
    SameLineUp,
    /// If the battle was begun by just rolling, also every unit that nobody rolled for.
    WholeGame,
};

/// Ends a single game's battle if it is open, and starts another as that one began: with its
/// reserves and its break point, and without those that came to a chosen line-up later.
Result<BattleId> playAgain(Campaign& campaign, BattleId battle, const std::string& name,
                           Rematch rematch = Rematch::SameLineUp);

} // namespace muster
