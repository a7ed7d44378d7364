#include "core/campaign/battles/battle_correction.h"

#include "core/campaign/battles/battle_falls.h"
#include "core/campaign/battles/battle_spending.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/battles/replay.h"
#include "core/campaign/checks.h"
#include "core/rules/refusal.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace muster {
namespace {

std::optional<int> dieThatCounted(const Orders& orders) {
    return orders.drawn.empty() ? orders.die : orders.drawn.back();
}

/// A die that is not given, or is given as it fell, stays what it was: drawn, or rolled by hand.
void keepDice(RollRequest& request, const RollRequest& old) {
    std::vector<std::pair<Orders*, const Orders*>> pairs;
    const std::vector<NodeId> named = request.units();
    for (const auto party : {&RollRequest::first, &RollRequest::second}) {
        for (std::size_t i = 0; i < (request.*party).size(); ++i) {
            Orders& orders = (request.*party)[i];
            const Orders* was = old.ordersFor(orders.unit);
            if (was == nullptr && i < (old.*party).size() &&
                std::ranges::count(named, (old.*party)[i].unit) == 0) {
                was = &(old.*party)[i];
            }
            if (was != nullptr) {
                pairs.emplace_back(&orders, was);
            }
        }
    }
    const bool retyped = std::ranges::any_of(pairs, [](const auto& pair) {
        return pair.first->die && pair.first->die != dieThatCounted(*pair.second);
    });
    for (const auto& [orders, was] : pairs) {
        orders->drawn.clear();
        if (!orders->die || orders->die == dieThatCounted(*was)) {
            orders->die = was->die;
            orders->drawn = was->drawn;
        }
        // A new die is thrown against those that counted, not against ties that were rolled again.
        if (retyped && !orders->drawn.empty()) {
            orders->die.reset();
            orders->drawn = {orders->drawn.back()};
        }
        if (!orders->squareDie || orders->squareDie == was->drawnForSquare) {
            orders->squareDie = was->squareDie;
            orders->drawnForSquare = was->drawnForSquare;
        }
    }
}

template <class Alter>
Result<Mending> mend(Campaign& campaign, BattleId battle, int index, Alter alterLine) {
    const Battle& old = *campaign.battles.find(battle);
    return atomically(campaign, [&](Campaign& draft) -> Result<Mending> {
        Replay replay(draft, old, index);
        MUSTER_TRY(replay.cutLog());
        MUSTER_TRY(alterLine(replay));
        Mending mending = replay.playTheRest();
        MUSTER_TRY(settleOutlays(draft, old));
        settleFalls(draft, old);
        return mending;
    });
}

} // namespace

Status checkMendable(const Campaign& campaign, BattleId battle, int index) {
    MUSTER_TRY(checkOpen(campaign, battle));
    const std::vector<LogEntry>& log = campaign.battles.find(battle)->log;
    if (index < 0 || index >= std::ssize(log)) {
        return refuse(Cause::NoSuchLine, std::int64_t{index} + 1, static_cast<std::int64_t>(log.size()));
    }
    return log[index].struck ? refuse(Cause::LineIsStruck, index + 1) : Status();
}

Status checkCorrectable(const Campaign& campaign, BattleId battle, int index) {
    MUSTER_TRY(checkMendable(campaign, battle, index));
    const EventKind kind = campaign.battles.find(battle)->log[index].event.kind;
    if (kind == EventKind::MoveEnds || kind == EventKind::Fall) {
        return refuse(kind == EventKind::Fall ? Cause::LineIsAFall : Cause::LineEndsAMove, index + 1);
    }
    return {};
}

Result<Mending> correctLine(Campaign& campaign, BattleId battle, int index, RollRequest request) {
    MUSTER_TRY(checkCorrectable(campaign, battle, index));
    const Battle& old = *campaign.battles.find(battle);
    if (!isRequested(old.log[index].event.kind)) {
        return refuse(Cause::LineHasNoRoll, index + 1);
    }
    const RollRequest was = requestOf(linesMadeWith(old, index).back());
    keepDice(request, was);
    // A tie that is in the log already was not typed now.
    request.drawsAfterTie = std::ranges::any_of(
        request.first, [](const Orders& orders) { return orders.die && !orders.drawn.empty(); });
    return request == was
               ? Mending{index}
               : mend(campaign, battle, index, [&](Replay& replay) { return replay.correct(request); });
}

Result<Mending> restateLine(Campaign& campaign, BattleId battle, int index, const Statement& statement) {
    MUSTER_TRY(checkCorrectable(campaign, battle, index));
    const Battle& old = *campaign.battles.find(battle);
    if (!isStated(old.log[index].event.kind)) {
        return refuse(Cause::LineIsARoll, index + 1);
    }
    const Statement was = statementOf(old.log[index]);
    if (old.log[index].event.kind == EventKind::Arrival ? statement.unit == was.unit : statement == was) {
        return Mending{index};
    }
    return mend(campaign, battle, index, [&](Replay& replay) { return replay.restate(statement); });
}

Result<Mending> strikeLine(Campaign& campaign, BattleId battle, int index) {
    MUSTER_TRY(checkMendable(campaign, battle, index));
    const auto lines = std::span(campaign.battles.find(battle)->log).subspan(index);
    const auto fallenIn = [](const LogEntry& line) {
        return line.event.kind == EventKind::Fall && !line.struck ? line.event.parts.front().fall->officer
                                                                  : noOfficer;
    };
    if (const OfficerId officer = fallenIn(lines.front());
        officer != noOfficer && std::ranges::count(lines, officer, fallenIn) > 1) {
        return refuse(Cause::LaterFallStands, lines.front().event.parts.front().fall->name);
    }
    return mend(campaign, battle, index, [](Replay& replay) {
        replay.strikeOut();
        return Status();
    });
}

Status takeBackFrom(Campaign& campaign, BattleId battle, int index) {
    MUSTER_TRY(checkMendable(campaign, battle, index));
    const Battle& old = *campaign.battles.find(battle);
    return atomically(campaign, [&](Campaign& draft) -> Status {
        MUSTER_TRY(Replay(draft, old, index).cutLog());
        MUSTER_TRY(settleOutlays(draft, old));
        settleFalls(draft, old);
        if (draft.battles.find(battle)->entrants().empty()) {
            // Its first roll began it. The next battle takes its number, and with that its dice.
            draft.battles.erase(battle);
            if (draft.settings.lastBattle == battle) {
                draft.settings.lastBattle = BattleId{static_cast<std::int32_t>(battle) - 1};
            }
        }
        return {};
    });
}

Campaign campaignBeforeLine(Campaign campaign, BattleId battle, int index) {
    Battle& cut = campaign.battles.edit(battle);
    cut.log.resize(linesMadeWith(cut, index).front().index);
    return campaign;
}

} // namespace muster
