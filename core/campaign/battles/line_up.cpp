#include "core/campaign/battles/line_up.h"

#include "core/campaign/battles/battle_falls.h"
#include "core/campaign/battles/lost_efficiency.h"
#include "core/campaign/checks.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/ruleset_change.h"
#include "core/campaign/scores/standings.h"
#include "core/campaign/strength/strength.h"
#include "core/rules/refusal.h"
#include "core/rules/same_name.h"

#include <set>

namespace muster {
namespace {

/// B2: a unit that arrives after the campaign's rules were changed is still rated by the battle's.
EfficiencyBasis basisIn(const BattleHeading& battle, const Campaign& campaign, NodeId id, Quality quality) {
    EfficiencyBasis basis = efficiencyBasisOf(campaign, id, quality);
    if (const TroopType* type = battle.rules.findType(basis.type->name)) {
        basis.type = type;
    }
    basis.quality = counterpartOf(basis.quality, campaign.rules, battle.rules);
    basis.startingQuality = counterpartOf(basis.startingQuality, campaign.rules, battle.rules);
    return basis;
}

/// T3: as it was on the battle's day.
Entrant entrantOf(const Campaign& campaign, const BattleHeading& battle, NodeId id) {
    const Roster& roster = campaign.roster;
    const Node& node = roster.at(id);
    const Node& above = roster.at(parentOn(campaign, id, battle.date));
    const Standing standing = standingOf(campaign, id, battle.date - 1);
    EfficiencyBasis basis = basisIn(battle, campaign, id, standing.experience.quality);
    const Efficiency rested = startingEfficiency(battle.rules, basis);
    const Efficiency efficiency =
        rested.adjusted(-efficiencyLost(campaign, id, battle.date, battle.date - 1));
    Entrant entrant{.battle = battle.id,
                    .unit = id,
                    .side = roster.sideOf(id).id,
                    .sideName = roster.sideOf(id).name,
                    .number = roster.numberOf(id),
                    .name = node.name,
                    .formation = above.kind == NodeKind::Side ? "" : above.name,
                    .type = basis.type->name,
                    .arm = basis.type->arm,
                    .quality = basis.quality,
                    .rested = rested,
                    .men = strengthInBattle(campaign, id, battle.date),
                    .start = {.state = efficiency.value > 0 ? UnitState::Steady : UnitState::Broken,
                              .efficiency = efficiency}};
    if (basis.type->eliteCompanyBonus > 0) {
        entrant.start.eliteCompanies = basis.eliteCompanies;
        basis.eliteCompanies = true;
        const Efficiency with = startingEfficiency(battle.rules, basis);
        basis.eliteCompanies = false;
        entrant.eliteCompanyBonus = with.value - startingEfficiency(battle.rules, basis).value;
    }
    return entrant;
}

/// Sides and formations become their free units; the result is in roster order.
Result<std::vector<NodeId>> unitsMeant(const Campaign& campaign, const Battle& battle,
                                       const std::vector<NodeId>& ids) {
    std::set<NodeId> meant;
    for (const NodeId id : ids) {
        const Node* node = campaign.roster.find(id);
        if (node == nullptr) {
            return refuse(Cause::UnknownNode);
        }
        if (node->isTroops()) {
            meant.insert(id);
            continue;
        }
        for (const NodeId below : campaign.roster.subtree(id)) {
            if (campaign.roster.at(below).kind == NodeKind::Unit &&
                checkFreeToFight(campaign, below, battle.heading.date)) {
                meant.insert(below);
            }
        }
    }
    std::erase_if(meant, [&](NodeId id) { return battle.lineUp.find(id) != nullptr; });
    std::vector<NodeId> ordered(meant.begin(), meant.end());
    if (ordered.size() > 1) {
        ordered = campaign.roster.subtree();
        std::erase_if(ordered, [&](NodeId id) { return !meant.contains(id); });
    }
    return ordered;
}

/// Takes a detachment's men out of its unit, if that is already in the battle. Gives the unit's part in it.
Result<std::optional<Part>> splitOff(const Campaign& campaign, const Battle& battle, Entrant& detachment) {
    const Node& unit = campaign.roster.unitOf(detachment.unit);
    const Battle* unitsBattle = unit.id == detachment.unit ? nullptr : campaign.openBattleOf(unit.id);
    if (unitsBattle == nullptr) {
        return std::nullopt;
    }
    if (unitsBattle->heading.id != battle.heading.id) {
        return refuse(Cause::InAnotherBattle, unit.name, unitsBattle->heading.name);
    }
    Part part{.unit = unit.id, .party = Party::Second, .before = battle.conditionOf(unit.id)};
    if (isOutOfBattle(part.before.state) && battle.hasBegun()) {
        return refuse(Cause::OutOfBattle, unit.name, part.before.state);
    }
    part.after = part.before;
    if (part.after.strength && detachment.start.strength) {
        detachment.start.strength = std::min(detachment.start.strength, part.after.strength);
        *part.after.strength -= *detachment.start.strength;
    }
    return part;
}

Status enter(Campaign& campaign, BattleId id, const std::vector<NodeId>& ids, bool called) {
    MUSTER_LET(units, unitsMeant(campaign, *campaign.battles.find(id), ids));
    int position = units.empty() ? 0 : campaign.battles.find(id)->lastPosition();
    for (const NodeId unit : units) {
        const BattleHeading& heading = campaign.battles.find(id)->heading;
        MUSTER_TRY(checkFreeToFight(campaign, unit, heading.date));
        Entrant entrant = entrantOf(campaign, heading, unit);
        entrant.called = called;
        entrant.position = ++position;
        MUSTER_TRY(field(campaign, std::move(entrant)));
    }
    return {};
}

} // namespace

Status checkFreeToFight(const Campaign& campaign, NodeId troops, Date date) {
    MUSTER_TRY(checkTroops(campaign, troops));
    const std::string& name = campaign.roster.at(troops).name;
    if (const Battle* other = campaign.openBattleOf(troops)) {
        return refuse(Cause::InAnotherBattle, name, other->heading.name);
    }
    if (presenceOn(campaign, troops, date) != Presence::Present) {
        return refuse(campaign.lastDay(troops) == date ? Cause::LeavesThatDay : Cause::NotPresent, name,
                      date);
    }
    if (strengthInBattle(campaign, troops, date) == 0) {
        return refuse(Cause::NoMen, name);
    }
    return {};
}

Status checkOpen(const Campaign& campaign, BattleId battle) {
    const Battle* found = campaign.battles.find(battle);
    if (found == nullptr) {
        return refuse(Cause::UnknownBattle);
    }
    return found->heading.open ? Status() : refuse(Cause::BattleEnded, found->heading.name);
}

Result<BattleId> startBattle(Campaign& campaign, const BattlePlan& plan) {
    MUSTER_TRY(checkUses(campaign, Feature::Tabletop));
    MUSTER_TRY(checkName(plan.name));
    const Date date = plan.date.value_or(campaign.today());
    MUSTER_TRY(checkCampaignDate(campaign, date));
    for (const Battle* open : campaign.openBattles()) {
        if (isSameName(open->heading.name, plan.name)) {
            return refuse(Cause::BattleNameTaken, open->heading.name);
        }
    }
    const auto sides = campaign.roster.sides();
    return atomically(campaign, [&](Campaign& draft) -> Result<BattleId> {
        raiseTheFallen(draft);
        const auto number = static_cast<std::int32_t>(draft.settings.lastBattle) + 1;
        const BattleId id = draft.settings.lastBattle = BattleId{number};
        draft.battles.edit(id).heading = {.id = id,
                                          .name = plan.name,
                                          .date = date,
                                          .seed = plan.seed.value_or(childSeed(draft.settings.seed, number)),
                                          .rules = draft.rules,
                                          .lineUpChosen = true};
        MUSTER_TRY(enter(draft, id, plan.units.empty() ? std::vector(sides.begin(), sides.end()) : plan.units,
                         true));
        if (draft.battles.find(id)->entrants().empty()) {
            return refuse(Cause::EmptyLineUp);
        }
        Battle& battle = draft.battles.edit(id);
        battle.heading.rules.breakPoint = plan.breakPoint.value_or(draft.rules.breakPoint);
        if (firstFaultOf(battle.heading.rules)) {
            return refuse(Cause::InvalidRuleset);
        }
        for (const auto& [unit, move] : plan.reserves) {
            if (battle.lineUp.find(unit) != nullptr) {
                battle.lineUp.edit(unit).start.reserve = true;
                battle.lineUp.edit(unit).start.comesInMove = move;
            }
        }
        return id;
    });
}

BattlePlan planOf(const Battle& battle) {
    std::set<NodeId> late;
    for (const LogEntry& line : battle.log) {
        if (line.event.kind == EventKind::Arrival && !line.struck) {
            late.insert(line.event.parts.front().unit);
        }
    }
    BattlePlan plan{.breakPoint = battle.heading.rules.breakPoint};
    for (const Entrant* entrant : battle.entrants()) {
        if (!battle.heading.lineUpChosen || (entrant->called && !late.contains(entrant->unit))) {
            plan.units.push_back(entrant->unit);
        }
        if (entrant->start.reserve) {
            plan.reserves[entrant->unit] = entrant->start.comesInMove;
        }
    }
    return plan;
}

Status replanBattle(Campaign& campaign, BattleId battle, BattlePlan plan) {
    MUSTER_TRY(checkOpen(campaign, battle));
    const BattleHeading heading = campaign.battles.find(battle)->heading;
    if (campaign.battles.find(battle)->hasBegun()) {
        return refuse(Cause::BattleHasBegun, heading.name);
    }
    plan.seed = heading.seed;
    return atomically(campaign, [&](Campaign& draft) -> Status {
        draft.battles.erase(battle);
        draft.settings.lastBattle = BattleId{static_cast<std::int32_t>(battle) - 1};
        MUSTER_TRY(startBattle(draft, plan));
        draft.settings.lastBattle = campaign.settings.lastBattle;
        return {};
    });
}

Status bringIn(Campaign& campaign, BattleId battle, const std::vector<NodeId>& units) {
    MUSTER_TRY(checkOpen(campaign, battle));
    return atomically(campaign, [&](Campaign& draft) {
        for (const NodeId unit : units) {
            if (draft.battles.find(battle)->lineUp.find(unit) != nullptr) {
                draft.battles.edit(battle).lineUp.edit(unit).called = true;
            }
        }
        return enter(draft, battle, units, true);
    });
}

Status drawIn(Campaign& campaign, BattleId battle, const std::vector<NodeId>& troops) {
    MUSTER_TRY(checkOpen(campaign, battle));
    return atomically(campaign, [&](Campaign& draft) { return enter(draft, battle, troops, false); });
}

Status field(Campaign& campaign, Entrant entrant) {
    entrant.start.strength = entrant.men;
    for (const NodeId detachment : campaign.roster.children(entrant.unit)) {
        if (const Battle* away = campaign.openBattleOf(detachment); away != nullptr && entrant.men) {
            const Men men = away->lineUp.find(detachment)->start.strength.value_or(0);
            entrant.start.strength = std::max<Men>(0, *entrant.start.strength - men);
        }
    }
    Battle& battle = campaign.battles.edit(entrant.battle);
    MUSTER_LET(parent, splitOff(campaign, battle, entrant));
    if (battle.hasBegun()) {
        Event arrival{EventKind::Arrival,
                      {{.unit = entrant.unit, .before = entrant.start, .after = entrant.start}}};
        if (parent) {
            arrival.parts.push_back(*parent);
        }
        battle.record(std::move(arrival), battle.dice().position());
    } else if (parent) {
        battle.lineUp.edit(parent->unit).start = parent->after;
    }
    battle.lineUp.edit(entrant.unit) = entrant;
    return {};
}

Result<BattleId> soleOpenBattle(const Campaign& campaign) {
    const auto open = campaign.openBattles();
    if (open.size() == 1) {
        return open.front()->heading.id;
    }
    std::string names;
    for (const Battle* battle : open) {
        names += (names.empty() ? "" : ", ") + battle->heading.name;
    }
    return open.empty() ? refuse(Cause::NoOpenBattle) : refuse(Cause::SeveralOpenBattles, names);
}

Result<BattleId> battleFor(Campaign& campaign, std::optional<BattleId> chosen,
                           const std::vector<NodeId>& troops, const std::string& nameIfNew) {
    for (const NodeId id : troops) {
        MUSTER_TRY(checkTroops(campaign, id));
        for (const NodeId member : {id, campaign.roster.unitOf(id).id}) {
            if (const Battle* battle = chosen ? nullptr : campaign.openBattleOf(member)) {
                chosen = battle->heading.id;
            }
        }
    }
    if (!chosen && campaign.openBattles().empty()) {
        return startBattle(campaign, {.name = nameIfNew, .units = troops}).map([&](BattleId id) {
            Battle& battle = campaign.battles.edit(id);
            battle.heading.lineUpChosen = false;
            for (const NodeId unit : troops) {
                battle.lineUp.edit(unit).called = false;
            }
            return id;
        });
    }
    MUSTER_LET(id, chosen ? *chosen : soleOpenBattle(campaign));
    MUSTER_TRY(drawIn(campaign, id, troops));
    return id;
}

} // namespace muster
