#pragma once

#include "core/campaign/campaign.h"
#include "core/rules/combat.h"

// What happens in an open battle. Its units must be in the line-up: see battleFor.
namespace muster {

/// A check or a fight, as the GM asks for it. For `play` it may also be casualties alone, or positions that
/// are given up, which are then the situations of its orders.
struct RollRequest {
    EventKind kind = EventKind::Check;
    std::vector<Orders> first;
    std::vector<Orders> second;
    bool drawsAfterTie = false; ///< see Engagement
    bool operator==(const RollRequest&) const = default;

    std::vector<NodeId> units() const;
    /// Those that may be given a die: all but the firers of shooting.
    std::vector<NodeId> rollers() const;
    /// Null if the unit is not named.
    const Orders* ordersFor(NodeId unit) const;
    Orders* ordersFor(NodeId unit);
};

/// Rolls, and logs the outcome. Gives the new entries of the log.
Result<std::vector<LogEntry>> roll(Campaign& campaign, BattleId battle, const RollRequest& request);

/// Does all that a request asks: the roll if it has one, and any casualties.
Status play(Campaign& campaign, BattleId battle, const RollRequest& request);
/// The same, with dice from further on in the battle's stream.
Status play(Campaign& campaign, BattleId battle, const RollRequest& request, DiceStream& dice);

Result<Forecast> forecastRoll(const Campaign& campaign, BattleId battle, const RollRequest& request);

/// U9. `kinds` are those of the men that have one (L1).
Status recordCasualties(Campaign& campaign, BattleId battle, NodeId unit, Men count,
                        const LossesByKind& kinds = {});

/// U8, U9, U14. A ruling that alters nothing is not logged.
Status overrule(Campaign& campaign, BattleId battle, NodeId unit, const Ruling& ruling,
                const std::string& reason);

/// U19: keeps the units at or under `top` off the table, until that move begins or they are brought on. Any
/// that is not in the line-up is put in it.
Status holdInReserve(Campaign& campaign, BattleId battle, NodeId top, std::optional<int> move);

/// The same for the opposite: a reserve comes on, and any other unit arrives late.
Status bringOn(Campaign& campaign, BattleId battle, const std::vector<NodeId>& units);

/// The unit gives up a held situation, such as a wall.
Status leavePosition(Campaign& campaign, BattleId battle, NodeId unit, const std::string& situation);

/// U4: rolls for every unit that still owes a try in this move.
Status rollOwedRallies(Campaign& campaign, BattleId battle);

/// U5
Status endMove(Campaign& campaign, BattleId battle);

} // namespace muster
