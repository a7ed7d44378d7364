#include "core/campaign/battles/battle_edits.h"

#include "core/campaign/battles/line_up.h"
#include "core/campaign/checks.h"
#include "core/rules/refusal.h"

#include <algorithm>
#include <utility>

namespace muster {
namespace {

Result<Combatant> combatantOf(const Campaign& campaign, BattleId id, const Orders& orders) {
    MUSTER_TRY(checkOpen(campaign, id));
    MUSTER_TRY(checkTroops(campaign, orders.unit));
    const Battle& battle = *campaign.battles.find(id);
    const std::string& name = campaign.roster.at(orders.unit).name;
    const Entrant* entrant = battle.lineUp.find(orders.unit);
    if (entrant == nullptr) {
        return refuse(Cause::NotInBattle, name, battle.heading.name);
    }
    const TroopType* type = battle.heading.rules.findType(entrant->type);
    return Combatant{orders,
                     name,
                     entrant->side,
                     entrant->arm,
                     battle.conditionOf(orders.unit),
                     type == nullptr || type->formsSquare};
}

Result<Engagement> engagementOf(const Campaign& campaign, BattleId id, const RollRequest& request) {
    MUSTER_TRY(checkOpen(campaign, id));
    Engagement engagement{request.kind, campaign.battles.find(id)->move()};
    engagement.drawsAfterTie = request.drawsAfterTie;
    for (const Party party : {Party::First, Party::Second}) {
        for (const Orders& orders : party == Party::First ? request.first : request.second) {
            MUSTER_LET(combatant, combatantOf(campaign, id, orders));
            (party == Party::First ? engagement.first : engagement.second).push_back(std::move(combatant));
        }
    }
    return engagement;
}

/// Logs what was asked for one unit, with what `alter` makes of its condition.
template <class Alter>
Status logAlteration(Campaign& campaign, BattleId id, Part asked, EventKind kind, const std::string& reason,
                     Alter alter) {
    MUSTER_LET(combatant, combatantOf(campaign, id, {asked.unit}));
    MUSTER_TRY(checkLine(reason));
    MUSTER_LET(after, alter(combatant));
    if (after != combatant.condition) {
        Battle& battle = campaign.battles.edit(id);
        asked.before = combatant.condition;
        asked.after = after;
        battle.record({kind, {std::move(asked)}}, battle.dice().position(), reason);
    }
    return {};
}

Status logRoll(Campaign& campaign, BattleId battle, const RollRequest& request, DiceStream& dice) {
    MUSTER_LET(engagement, engagementOf(campaign, battle, request));
    DiceStream advanced = dice;
    MUSTER_LET(events, resolve(campaign.battles.find(battle)->heading.rules, engagement, advanced));
    dice = advanced;
    Battle& edited = campaign.battles.edit(battle);
    for (Event& event : events) {
        edited.record(std::move(event), dice.position());
    }
    return {};
}

/// Rules for each entrant at or under `top`. Before the first roll, that is simply how it starts.
Status ruleOnReserves(Campaign& campaign, BattleId id, NodeId top, const Ruling& ruling) {
    const bool isTroops = campaign.roster.at(top).isTroops();
    for (const NodeId unit : isTroops ? std::vector{top} : campaign.roster.troops(top)) {
        const Battle& battle = *campaign.battles.find(id);
        const Entrant* entrant = battle.lineUp.find(unit);
        if (entrant != nullptr && battle.hasBegun()) {
            MUSTER_TRY(overrule(campaign, id, unit, ruling, {}));
        } else if (entrant != nullptr) {
            MUSTER_LET(start, overruled(entrant->start, ruling, entrant->name, {}));
            campaign.battles.edit(id).lineUp.edit(unit).start = start;
        }
    }
    return {};
}

template <class Request>
auto findOrders(Request& request, NodeId unit) -> decltype(request.first.data()) {
    for (auto* party : {&request.first, &request.second}) {
        if (const auto found = std::ranges::find(*party, unit, &Orders::unit); found != party->end()) {
            return &*found;
        }
    }
    return nullptr;
}

} // namespace

std::vector<NodeId> RollRequest::units() const {
    std::vector<NodeId> ids;
    std::ranges::transform(first, std::back_inserter(ids), &Orders::unit);
    std::ranges::transform(second, std::back_inserter(ids), &Orders::unit);
    return ids;
}

std::vector<NodeId> RollRequest::rollers() const {
    return kind == EventKind::Shooting ? RollRequest{.second = second}.units() : units();
}

const Orders* RollRequest::ordersFor(NodeId unit) const {
    return findOrders(*this, unit);
}

Orders* RollRequest::ordersFor(NodeId unit) {
    return findOrders(*this, unit);
}

Result<std::vector<LogEntry>> roll(Campaign& campaign, BattleId battle, const RollRequest& request) {
    MUSTER_TRY(checkOpen(campaign, battle));
    const auto logged = std::ssize(campaign.battles.find(battle)->log);
    MUSTER_TRY(play(campaign, battle, request));
    const std::vector<LogEntry>& log = campaign.battles.find(battle)->log;
    return std::vector(log.begin() + logged, log.end());
}

Status play(Campaign& campaign, BattleId battle, const RollRequest& request) {
    MUSTER_TRY(checkOpen(campaign, battle));
    DiceStream dice = campaign.battles.find(battle)->dice();
    return play(campaign, battle, request, dice);
}

Status play(Campaign& campaign, BattleId battle, const RollRequest& request, DiceStream& dice) {
    const bool anyLost =
        std::ranges::any_of(request.first, [](const Orders& orders) { return orders.casualties != 0; });
    if (isOpposed(request.kind) || (isCheck(request.kind) && !anyLost)) {
        return logRoll(campaign, battle, request, dice);
    }
    return atomically(campaign, [&](Campaign& draft) -> Status {
        if (isCheck(request.kind)) {
            RollRequest check = request;
            check.first.front().casualties = 0;
            check.first.front().kinds.clear();
            MUSTER_TRY(logRoll(draft, battle, check, dice));
        }
        for (const Orders& orders : request.first) {
            for (const std::string& position :
                 request.kind == EventKind::Position ? orders.situations : std::vector<std::string>()) {
                MUSTER_TRY(leavePosition(draft, battle, orders.unit, position));
            }
            MUSTER_TRY(recordCasualties(draft, battle, orders.unit, orders.casualties, orders.kinds));
        }
        return {};
    });
}

Result<Forecast> forecastRoll(const Campaign& campaign, BattleId battle, const RollRequest& request) {
    MUSTER_LET(engagement, engagementOf(campaign, battle, request));
    const Battle& found = *campaign.battles.find(battle);
    return forecast(found.heading.rules, engagement, found.dice());
}

Status recordCasualties(Campaign& campaign, BattleId battle, NodeId unit, Men count,
                        const LossesByKind& kinds) {
    if (count < 0) {
        return refuse(Cause::CasualtiesOutOfRange, count);
    }
    const Part asked{.unit = unit, .orders = Orders{.unit = unit, .casualties = count, .kinds = kinds}};
    return logAlteration(campaign, battle, asked, EventKind::Casualties, {},
                         [&](Combatant hit) -> Result<Condition> {
                             MUSTER_TRY(hit.condition.takeCasualties(hit.name, count));
                             return hit.condition;
                         });
}

Status overrule(Campaign& campaign, BattleId battle, NodeId unit, const Ruling& ruling,
                const std::string& reason) {
    return logAlteration(campaign, battle, {.unit = unit, .ruling = ruling}, EventKind::Ruling, reason,
                         [&](const Combatant& ruled) {
                             return overruled(
                                 ruled.condition, ruling, ruled.name,
                                 campaign.battles.find(battle)->lineUp.find(unit)->eliteCompanyBonus);
                         });
}

Status holdInReserve(Campaign& campaign, BattleId battle, NodeId top, std::optional<int> move) {
    MUSTER_TRY(checkOpen(campaign, battle));
    if (const int present = campaign.battles.find(battle)->move(); move && *move <= present) {
        return refuse(Cause::ReserveForPastMove, *move, present);
    }
    return atomically(campaign, [&](Campaign& draft) -> Status {
        const auto isInLineUp = [&](NodeId id) {
            return draft.battles.find(battle)->lineUp.find(id) != nullptr;
        };
        // A formation that is partly in the line-up means that part.
        if (draft.roster.find(top) == nullptr || draft.roster.at(top).isTroops() ||
            std::ranges::none_of(draft.roster.troops(top), isInLineUp)) {
            MUSTER_TRY(bringIn(draft, battle, {top}));
        }
        return ruleOnReserves(draft, battle, top, {.reserve = true, .comesInMove = move.value_or(0)});
    });
}

Status bringOn(Campaign& campaign, BattleId battle, const std::vector<NodeId>& units) {
    return atomically(campaign, [&](Campaign& draft) -> Status {
        MUSTER_TRY(bringIn(draft, battle, units));
        for (const NodeId top : units) {
            MUSTER_TRY(ruleOnReserves(draft, battle, top, {.reserve = false}));
        }
        return {};
    });
}

Status leavePosition(Campaign& campaign, BattleId battle, NodeId unit, const std::string& situation) {
    const Part asked{.unit = unit, .orders = Orders{.unit = unit, .situations = {situation}}};
    return logAlteration(campaign, battle, asked, EventKind::Position, {},
                         [&](Combatant holder) -> Result<Condition> {
                             std::erase(holder.condition.held, situation);
                             return holder.condition;
                         });
}

Status rollOwedRallies(Campaign& campaign, BattleId battle) {
    MUSTER_TRY(checkOpen(campaign, battle));
    return atomically(campaign, [&](Campaign& draft) -> Status {
        for (const NodeId unit : campaign.battles.find(battle)->owingRally()) {
            MUSTER_TRY(roll(draft, battle, {EventKind::Rally, {{unit}}}));
        }
        return {};
    });
}

Status endMove(Campaign& campaign, BattleId battle) {
    MUSTER_TRY(checkOpen(campaign, battle));
    Battle& edited = campaign.battles.edit(battle);
    const auto conditions = edited.conditions();
    Event event{EventKind::MoveEnds};
    for (const Entrant* entrant : edited.entrants()) {
        Part part{.unit = entrant->unit, .before = *conditions.at(entrant->unit)};
        part.after = part.before;
        part.after.endMove(edited.heading.rules, edited.move());
        if (part.after != part.before) {
            event.parts.push_back(std::move(part));
        }
    }
    edited.record(std::move(event), edited.dice().position());
    return {};
}

} // namespace muster
