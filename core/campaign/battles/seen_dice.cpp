#include "core/campaign/battles/seen_dice.h"

#include "core/campaign/battles/battle_requests.h"
#include "core/campaign/battles/line_up.h"

namespace muster {
namespace {

bool hasOwnDice(const LogEntry& line) {
    return isRolled(line.event.kind) && !line.struck && !isTryForSquare(line);
}

/// The last of the lines that is of those units, in that battle and move.
auto findSame(auto& lines, BattleId battle, int move, const RollRequest& request) {
    return std::ranges::find_if(lines.rbegin(), lines.rend(), [&](const LogEntry& line) {
        return line.battle == battle && line.move == move && isRolled(request.kind) &&
               std::ranges::is_permutation(requestOf(line).rollers(), request.rollers());
    });
}

} // namespace

void SeenDice::follow(const Campaign& campaign, const Change& change) {
    for (const LogEntry& made : change.after.of<LogEntry>()) {
        if (const auto same = findSame(takenBack_, made.battle, made.move, requestOf(made));
            hasOwnDice(made) && same != takenBack_.rend()) {
            takenBack_.erase(std::next(same).base());
        }
    }
    const auto& gone = change.before.of<LogEntry>();
    std::for_each(gone.rbegin(), gone.rend(), [&](const LogEntry& line) {
        const Battle* battle = campaign.battles.find(line.battle);
        if (hasOwnDice(line) && (battle == nullptr || line.index >= std::ssize(battle->log))) {
            takenBack_.push_back(line);
            furthest_[line.battle] = std::max(furthest_[line.battle], line.drawn);
        }
    });
}

Status SeenDice::play(Campaign& campaign, BattleId battle, RollRequest request) const {
    MUSTER_TRY(checkOpen(campaign, battle));
    const Battle& fought = *campaign.battles.find(battle);
    if (const auto same = findSame(takenBack_, battle, fought.move(), request); same != takenBack_.rend()) {
        const RollRequest was = requestOf(*same);
        for (const NodeId unit : request.rollers()) {
            Orders& orders = *request.ordersFor(unit);
            const Orders& earlier = *was.ordersFor(unit);
            orders.drawn = orders.die == earlier.die ? earlier.drawn : orders.drawn;
            orders.drawnForSquare = earlier.drawnForSquare;
        }
    }
    const std::int64_t seen = furthest_.contains(battle) ? furthest_.at(battle) : 0;
    DiceStream dice(fought.heading.rules.dice, fought.heading.seed, std::max(seen, fought.dice().position()));
    return muster::play(campaign, battle, request, dice);
}

} // namespace muster
