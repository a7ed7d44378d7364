#include "core/campaign/strength/reconciliation.h"

#include "core/campaign/change.h"
#include "core/campaign/players/players.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/strength/returns.h"
#include "core/campaign/strength/strength.h"

namespace muster {

namespace {

/// The units whose men a change may have altered.
std::set<NodeId> unitsAltered(const Campaign& before, const Campaign& after) {
    std::vector<NodeId> touched = before.rules == after.rules ? std::vector<NodeId>() : after.roster.troops();
    Table<NodeId, Node>::forEachDifference(
        before.roster.table(), after.roster.table(),
        [&](const Node* was, const Node* is) { touched.push_back((was != nullptr ? was : is)->id); });
    Table<NodeId, std::vector<StrengthChange>>::forEachDifference(
        before.records<StrengthChange>().table(), after.records<StrengthChange>().table(),
        [&](const auto* was, const auto* is) {
            if (const auto* changes = was != nullptr && !was->empty() ? was : is;
                changes != nullptr && !changes->empty()) {
                touched.push_back(changes->front().node);
            }
        });
    std::set<NodeId> units;
    for (const Campaign* campaign : {&before, &after}) {
        for (const NodeId id : touched) {
            if (campaign->roster.find(id) == nullptr) {
                continue;
            }
            for (std::optional unit = campaign->roster.unitOf(id).id; unit; unit = heirOf(*campaign, *unit)) {
                units.insert(*unit);
            }
        }
    }
    return units;
}

/// The units that a change may have put under other commands, or taken out of their side's sight.
std::set<NodeId> unitsMoved(const Campaign& before, const Campaign& after) {
    const Change change = difference(before, after);
    std::set<NodeId> tops;
    for (const Records* records : {&change.before, &change.after}) {
        std::ranges::transform(records->of<Node>(), std::inserter(tops, tops.end()), &Node::id);
        std::ranges::transform(records->of<FieldChange>(), std::inserter(tops, tops.end()),
                               &FieldChange::node);
    }
    std::set<NodeId> units;
    for (const Campaign* campaign : {&before, &after}) {
        std::set<NodeId> within;
        for (const NodeId top : tops) {
            // A side's own record changes whenever it gives out a number, and moves nobody.
            if (const Node* node = campaign->roster.find(top);
                node != nullptr && node->kind != NodeKind::Side) {
                // A formation may have had other units on the days in question.
                within.insert(node->isTroops() ? top : campaign->roster.sideOf(top).id);
            }
        }
        for (const NodeId top : within) {
            std::ranges::copy(campaign->roster.units(top), std::inserter(units, units.end()));
        }
    }
    return units;
}

/// Whether the player's report of that day counts the unit, or last did if it has gone.
bool isCountedBy(const Campaign& campaign, PlayerId id, NodeId unit, Date day) {
    const Player* player = campaign.records<Player>().find(id);
    const Node* node = campaign.roster.find(unit);
    return player != nullptr && node != nullptr && !isStillSecret(campaign, *node) &&
           isUnderCommandOf(campaign, *player, unit, std::min(day, node->leaves.value_or(day)));
}

/// The unit's men as last night's report gave them, before today's corrections.
Men menLastReported(const Campaign& campaign, NodeId unit) {
    const Date today = campaign.today();
    Men men = 0;
    for (const Movement& movement : movementsOf(campaign, unit)) {
        men += movement.day < today ? movement.men : 0;
    }
    for (const StrengthCorrection& correction :
         campaign.records<StrengthCorrection>().between(unit, today, today)) {
        men -= correction.player == noPlayer ? correction.men : 0;
    }
    return men;
}

/// A unit that is transferred late leaves its side's figures alone, but not those of the two players.
void notePlayersCorrections(const Campaign& before, Campaign& after) {
    if (!hasPlayers(after) || before.today() != after.today()) {
        return;
    }
    const Date today = after.today();
    for (const NodeId unit : unitsMoved(before, after)) {
        for (const Player* player : playersOf(after)) {
            const auto gainedOn = [&](Date day) {
                return int{isCountedBy(after, player->id, unit, day)} -
                       int{isCountedBy(before, player->id, unit, day)};
            };
            Date day = today - 1;
            const int gained = gainedOn(day);
            // One who commands the whole side has the side's corrections.
            if (gained == 0 || player->commands.contains(player->side)) {
                continue;
            }
            const Campaign& counted = gained > 0 ? after : before;
            while (day > counted.firstDay(unit) && gainedOn(day - 1) == gained) {
                day = day - 1;
            }
            const NodeId owner = after.roster.areOfOneSide(unit, player->side) ? unit : player->side;
            addCorrection(after, {owner, today, day, gained * menLastReported(counted, unit), player->id});
        }
    }
}

} // namespace

std::vector<Movement> movementsOf(const Campaign& campaign, NodeId unit) {
    using Kind = Movement::Kind;
    const Node& node = campaign.roster.at(unit);
    const std::optional<Men> atFirst =
        node.kind == NodeKind::Unit ? menAtFirst(campaign, unit) : std::nullopt;
    if (!atFirst) {
        return {};
    }
    const Date first = campaign.firstDay(unit);
    const bool wasThere = !node.joins;
    std::vector<Movement> movements{{first, wasThere ? Kind::AtFirst : Kind::Joined, *atFirst}};
    for (const NodeId id : campaign.roster.subtree(unit)) {
        for (const StrengthChange& change : campaign.records<StrengthChange>().of(id)) {
            movements.push_back({change.date, change.men < 0 ? Kind::Lost : Kind::Joined, change.men});
        }
    }
    for (const Merger& merger : campaign.records<Merger>().of(unit)) {
        movements.push_back({merger.date, Kind::Merged, menBroughtBy(campaign, merger).value_or(0)});
    }
    for (const Return& back : returnsOf(campaign, unit)) {
        movements.push_back({back.day, Kind::CameBack, back.men});
    }
    if (node.leaves) {
        const Merger* merger = mergerOf(campaign, unit);
        Movement going{*node.leaves,
                       merger != nullptr && menAtFirst(campaign, merger->node) ? Kind::Merged : Kind::Left};
        for (const Movement& movement : movements) {
            going.men -= movement.men;
        }
        movements.push_back(going);
    }
    return movements;
}

Reconciliation reconcile(const Campaign& campaign, NodeId side, Date first, Date last) {
    using Kind = Movement::Kind;
    Reconciliation sum;
    std::map<Kind, Men> within;
    for (const NodeId id : campaign.roster.troops(side)) {
        for (const Movement& movement : movementsOf(campaign, id)) {
            if (movement.day <= last) {
                sum.present += movement.men;
                (movement.day < first || movement.kind == Kind::AtFirst ? sum.before
                                                                        : within[movement.kind]) +=
                    movement.men;
            }
        }
    }
    for (const StrengthCorrection& correction : strengthCorrectionsIn(campaign, side, first, last)) {
        sum.corrections += correction.men;
    }
    sum.before -= sum.corrections;
    sum.joined = within[Kind::Joined] + std::max<Men>(0, within[Kind::Merged]);
    sum.cameBack = within[Kind::CameBack];
    sum.lost = -within[Kind::Lost];
    sum.left = -within[Kind::Left] - std::min<Men>(0, within[Kind::Merged]);
    return sum;
}

std::vector<StrengthCorrection> strengthCorrectionsIn(const Campaign& campaign, NodeId side, Date first,
                                                      Date last) {
    std::vector<StrengthCorrection> corrections;
    for (const NodeId id : campaign.roster.subtree(side)) {
        std::ranges::copy_if(campaign.records<StrengthCorrection>().between(id, first, last),
                             std::back_inserter(corrections), [&](const StrengthCorrection& correction) {
                                 return correction.day < first && correction.player == noPlayer;
                             });
    }
    return corrections;
}

void addCorrection(Campaign& campaign, StrengthCorrection correction) {
    Ledger<StrengthCorrection>& ledger = campaign.records<StrengthCorrection>();
    const StrengthCorrection* earlier = ledger.find(correction);
    correction.men += earlier != nullptr ? earlier->men : 0;
    correction.men == 0 ? ledger.erase(correction) : ledger.put(correction);
}

void noteStrengthCorrections(const Campaign& before, Campaign& after) {
    if (!before.settings.closedThrough || before.settings.start != after.settings.start) {
        return;
    }
    std::map<std::pair<NodeId, Date>, Men> altered;
    for (const NodeId unit : unitsAltered(before, after)) {
        const auto add = [&](const Campaign& campaign, int sign) {
            if (campaign.roster.find(unit) == nullptr) {
                return;
            }
            const NodeId side = campaign.roster.sideOf(unit).id;
            for (const Movement& movement : movementsOf(campaign, unit)) {
                if (before.isClosed(movement.day)) {
                    altered[{after.roster.areOfOneSide(unit, side) ? unit : side, movement.day}] +=
                        sign * movement.men;
                }
            }
        };
        add(before, -1);
        add(after, 1);
    }
    for (const auto& [where, men] : altered) {
        if (men != 0 && after.roster.find(where.first) != nullptr) {
            addCorrection(after, {where.first, before.today(), where.second, men});
        }
    }
    notePlayersCorrections(before, after);
}

void passCorrectionsToSide(Campaign& campaign, NodeId unit, NodeId side) {
    const auto own = campaign.records<StrengthCorrection>().of(unit);
    for (StrengthCorrection correction : std::vector(own.begin(), own.end())) {
        campaign.records<StrengthCorrection>().erase(correction);
        correction.node = side;
        addCorrection(campaign, correction);
    }
}

} // namespace muster
