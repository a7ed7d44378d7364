#include "core/views/battle_view.h"

#include "core/campaign/roster/timeline.h"
#include "core/parsing/loss_text.h"
#include "core/text/text.h"
#include "core/views/readers.h"

#include <algorithm>
#include <unordered_map>

namespace muster {
namespace {

/// A rename reaches every battle; a node that has been deleted keeps the name that it fought under.
const std::string& presentName(const Campaign& campaign, NodeId id, const std::string& recorded) {
    const Node* node = campaign.roster.find(id);
    return node != nullptr ? node->name : recorded;
}

/// A side's prefix may be changed, and the number shown must be the one that can be typed.
std::string presentNumber(const Campaign& campaign, const Entrant& entrant) {
    const Roster& roster = campaign.roster;
    const bool sameSide =
        roster.find(entrant.unit) != nullptr && roster.sideOf(entrant.unit).id == entrant.side;
    return sameSide ? roster.numberOf(entrant.unit) : entrant.number;
}

/// Stands decide no roll, so they follow the roster even in a battle that has begun.
std::optional<Men> menPerStandOf(const Campaign& campaign, NodeId troops) {
    return campaign.roster.find(troops) != nullptr ? campaign.roster.unitOf(troops).menPerStand
                                                   : std::nullopt;
}

int standsRemovedIn(const Campaign& campaign, const Part& part) {
    const std::optional<Men> perStand = menPerStandOf(campaign, part.unit);
    return part.after.casualties > part.before.casualties
               ? standsOf(part.before.strength, perStand).value_or(0) -
                     standsOf(part.after.strength, perStand).value_or(0)
               : 0;
}

std::vector<std::string> situationNames(const Ruleset& rules, const std::vector<std::string>& keys,
                                        const std::vector<std::string>& except = {}) {
    std::vector<std::string> names;
    for (const Situation& situation : rules.situations) {
        if (std::ranges::count(keys, situation.key) > std::ranges::count(except, situation.key)) {
            names.push_back(situation.name);
        }
    }
    return names;
}

/// Shows one battle to one audience.
class BattleViewer {
public:
    BattleViewer(const Campaign& campaign, const Battle& battle, Audience audience)
        : campaign_(campaign), battle_(battle), audience_(audience),
          published_(battle.heading.ending.published) {
        if (!audience.isGameMaster()) {
            std::ranges::for_each(battle.log, [this](const LogEntry& entry) { followRevealing(entry); });
        }
    }

    std::optional<UnitView> unit(const Entrant& entrant, const Condition& condition) const {
        const bool own = isOwn(entrant);
        if (!own && !published_ && !condition.revealed) {
            return std::nullopt;
        }
        UnitView view{.number = presentNumber(campaign_, entrant),
                      .name = presentName(campaign_, entrant.unit, entrant.name),
                      .side = presentName(campaign_, entrant.side, entrant.sideName),
                      .state = condition.state,
                      .revealed = condition.revealed,
                      .arm = entrant.arm,
                      .stands = standsOf(condition.strength, menPerStandOf(campaign_, entrant.unit))};
        if (audience_.seesQuality() || condition.revealed) {
            view.efficiency = condition.efficiency;
            view.efficiencyLost =
                std::max(0, fullEfficiency(entrant, condition) - condition.efficiency.value);
        }
        if (own || published_) {
            view.turnout = {.formation = formationOf(entrant),
                            .brought = condition.brought(),
                            .lost = condition.casualties};
        }
        if (own) {
            view.secrets = secretsOf(entrant, condition);
        }
        return view;
    }

    std::optional<LineView> line(const LogEntry& entry) const {
        if (entry.struck && !audience_.isGameMaster()) {
            return std::nullopt;
        }
        LineView view{entry.move, entry.event.kind};
        for (const Part& part : entry.event.parts) {
            if (auto shown = partOf(entry, part)) {
                view.parts.push_back(std::move(*shown));
            }
        }
        if (view.parts.empty() && view.kind != EventKind::MoveEnds) {
            return std::nullopt;
        }
        if (audience_.isGameMaster()) {
            // A reason is the GM's own note, and may name anything on the table.
            view.reason = entry.reason;
            view.margin = {entry.index + 1, entry.struck};
            return view;
        }
        // An arrival is logged only once something has happened, which may have been another side's secret.
        const auto isSeen = [&](const LogEntry& earlier) {
            return earlier.event.kind != EventKind::Arrival && line(earlier);
        };
        if (view.kind == EventKind::Arrival &&
            std::none_of(battle_.log.begin(), battle_.log.begin() + entry.index, isSeen)) {
            return std::nullopt;
        }
        if (view.kind == EventKind::Casualties && !view.parts.front().secrets &&
            view.parts.front().standsRemoved == 0) {
            view.kind = EventKind::Ruling;
        }
        return view;
    }

private:
    /// When a unit was last revealed, which is as far back as another side may know of it (U10, U14).
    struct Revealing {
        int line = 0;
        Efficiency efficiency;
    };

    /// T4: a battle that is dated ahead must not tell of a transfer that comes before it.
    std::string formationOf(const Entrant& entrant) const {
        const Date today = campaign_.today();
        if (audience_.isGameMaster() || battle_.heading.date <= today ||
            campaign_.roster.find(entrant.unit) == nullptr) {
            return entrant.formation;
        }
        const Node& above = campaign_.roster.at(parentOn(campaign_, entrant.unit, today));
        return above.kind == NodeKind::Side ? "" : above.name;
    }

    bool isOwn(const Entrant& entrant) const {
        return isOwnOn(campaign_, audience_, entrant.unit, entrant.side, battle_.heading.date);
    }

    void followRevealing(const LogEntry& entry) {
        for (const Part& part : entry.event.parts) {
            if (!entry.struck && part.before.revealed && !part.after.revealed) {
                revealings_.erase(part.unit);
            } else if (!entry.struck && !part.before.revealed && part.after.revealed) {
                const bool byRuling = entry.event.kind == EventKind::Ruling;
                revealings_[part.unit] = {entry.index, (byRuling ? part.after : part.before).efficiency};
            }
        }
    }

    bool isRevealedAt(const LogEntry& entry, NodeId unit) const {
        const auto found = revealings_.find(unit);
        return found != revealings_.end() && found->second.line <= entry.index;
    }

    /// The UE from which the audience counts the unit's losses.
    int fullEfficiency(const Entrant& entrant, const Condition& condition) const {
        if ((isOwn(entrant) || published_) && audience_.seesQuality()) {
            const int companies =
                static_cast<int>(condition.eliteCompanies) - static_cast<int>(entrant.start.eliteCompanies);
            return entrant.start.efficiency.value + companies * entrant.eliteCompanyBonus.value_or(0);
        }
        const auto found = revealings_.find(entrant.unit);
        return found != revealings_.end() ? found->second.efficiency.value : 0;
    }

    UnitView::Secrets secretsOf(const Entrant& entrant, const Condition& condition) const {
        UnitView::Secrets secrets{.unit = entrant.unit,
                                  .formation = entrant.formation,
                                  .type = entrant.type,
                                  .strength = condition.strength,
                                  .casualties = condition.casualties,
                                  .eliteCompanies = entrant.eliteCompanyBonus
                                                        ? std::optional(condition.eliteCompanies)
                                                        : std::nullopt,
                                  .owesRally = battle_.heading.open && condition.owesRally(battle_.move()),
                                  .positions = situationNames(battle_.heading.rules, condition.held),
                                  .engaged = condition.wasEngaged(),
                                  .reserve = condition.reserve,
                                  .comesInMove = condition.comesInMove,
                                  .menPerStand = menPerStandOf(campaign_, entrant.unit)};
        if (!audience_.seesQuality()) {
            return secrets;
        }
        secrets.quality = entrant.quality;
        secrets.startingEfficiency = entrant.start.efficiency;
        if (!battle_.heading.open && campaign_.uses(Feature::Quality)) {
            for (const Score& score : campaign_.records<Score>().of(entrant.unit)) {
                secrets.score = score.battle == battle_.heading.id ? score.points : secrets.score;
            }
        }
        return secrets;
    }

    /// Only a struck line can name a unit that is not in the line-up.
    PartView named(NodeId unit) const {
        if (const Entrant* entrant = battle_.lineUp.find(unit)) {
            return {presentNumber(campaign_, *entrant), presentName(campaign_, unit, entrant->name),
                    presentName(campaign_, entrant->side, entrant->sideName)};
        }
        const Roster& roster = campaign_.roster;
        return roster.find(unit) != nullptr
                   ? PartView{roster.numberOf(unit), roster.at(unit).name, roster.sideOf(unit).name}
                   : PartView{.name = Text::tr("A deleted unit").toStdString()};
    }

    const OwnColumn* counterIn(const Outlay& outlay) const {
        return outlay.counter ? campaign_.records<OwnColumn>().find(*outlay.counter) : nullptr;
    }

    bool mayKnowOf(const Outlay& outlay) const {
        const OwnColumn* counter = counterIn(outlay);
        return audience_.mayKnow(counter != nullptr ? counter->whoMayKnow() : Secrecy::GameMaster);
    }

    bool mayKnowOf(const Fall& fall) const {
        return !audience_.player() || std::ranges::any_of(fall.posts, [&](NodeId post) {
            return campaign_.roster.find(post) != nullptr &&
                   isOwnOn(campaign_, audience_, post, campaign_.roster.sideOf(post).id,
                           battle_.heading.date);
        });
    }

    std::optional<PartView> partOf(const LogEntry& entry, const Part& part) const {
        const EventKind kind = entry.event.kind;
        // The unit of a struck line may be in no line-up.
        const Entrant* entrant = battle_.lineUp.find(part.unit);
        // A fall's unit says only whose side the officer was on.
        const bool own =
            audience_.isGameMaster() ||
            (entrant != nullptr && (part.fall ? audience_.side() == entrant->side : isOwn(*entrant)));
        const bool open = own || published_;
        const bool revealed = isRevealedAt(entry, part.unit);
        const int standsRemoved = standsRemovedIn(campaign_, part);
        const bool visiblyChanged = standsRemoved > 0 || part.before.state != part.after.state ||
                                    part.before.efficiency != part.after.efficiency;
        // What a ruling did as it revealed a unit was done to a hidden one.
        const bool seenByAll = revealed && (part.before.revealed || kind != EventKind::Ruling);
        const bool shown =
            isRolled(kind) || visiblyChanged ||
            (open && (kind != EventKind::MoveEnds || part.before.reserve != part.after.reserve));
        const bool isKeptFromHim = (part.outlay && !(own && mayKnowOf(*part.outlay))) ||
                                   (part.fall && !(own && mayKnowOf(*part.fall)));
        if (!shown || !(open || seenByAll) || isKeptFromHim) {
            return std::nullopt;
        }
        PartView view = named(part.unit);
        view.party = part.party;
        view.verdict = part.verdict;
        view.stateBefore = part.before.state;
        view.state = part.after.state;
        view.standsRemoved = standsRemoved;
        if (audience_.seesQuality() || seenByAll) {
            view.roll = part.roll;
            view.efficiencyBefore = part.before.efficiency;
            view.efficiency = part.after.efficiency;
        }
        if (open) {
            view.secrets = secretsOf(kind, part);
        }
        if (own && part.orders) {
            view.secrets->kinds = inOrderOfRules(campaign_.rules, part.orders->kinds);
        }
        return view;
    }

    PartView::Secrets secretsOf(EventKind kind, const Part& part) const {
        PartView::Secrets secrets{.casualties = part.after.casualties - part.before.casualties,
                                  .strength = part.after.strength,
                                  .comesInMove = part.after.comesInMove,
                                  .fall = part.fall};
        if (part.after.reserve != part.before.reserve || part.after.comesInMove != part.before.comesInMove) {
            secrets.reserve = part.after.reserve;
        }
        if (part.after.eliteCompanies != part.before.eliteCompanies) {
            secrets.eliteCompanies = part.after.eliteCompanies;
        }
        if (kind == EventKind::Ruling && part.after.revealed != part.before.revealed) {
            secrets.revealed = part.after.revealed;
        }
        if (kind == EventKind::Position) {
            secrets.positionsLeft = situationNames(battle_.heading.rules, part.before.held, part.after.held);
        }
        if (const auto& outlay = part.outlay) {
            const OwnColumn* counter = counterIn(*outlay);
            secrets.spent = {counter != nullptr ? counter->name : outlay->name, outlay->amount};
        }
        return secrets;
    }

    const Campaign& campaign_;
    const Battle& battle_;
    Audience audience_;
    bool published_;
    std::unordered_map<NodeId, Revealing> revealings_;
};

} // namespace

void SideTotals::add(const UnitView& unit) {
    ++units;
    inAction += isOutOfBattle(unit.state) ? 0 : 1;
    if (unit.turnout) {
        brought = unit.turnout->brought ? brought.value_or(0) + *unit.turnout->brought : brought;
        lost += unit.turnout->lost;
        left += unit.turnout->brought ? *unit.turnout->brought - unit.turnout->lost : 0;
    }
}

SideTotals totalsOf(const BattleView& view, const std::string& side) {
    SideTotals totals;
    for (const UnitView& unit : view.units) {
        if (unit.side == side) {
            totals.add(unit);
        }
    }
    return totals;
}

std::optional<UnitView> viewUnit(const Campaign& campaign, const Battle& battle, NodeId unit,
                                 Audience audience) {
    const Entrant* entrant = battle.lineUp.find(unit);
    return entrant == nullptr
               ? std::nullopt
               : BattleViewer(campaign, battle, audience).unit(*entrant, battle.conditionOf(unit));
}

std::optional<LineView> viewLine(const Campaign& campaign, const Battle& battle, const LogEntry& entry,
                                 Audience audience) {
    return BattleViewer(campaign, battle, audience).line(entry);
}

BattleView viewBattle(const Campaign& campaign, const Battle& battle, Audience audience) {
    const BattleHeading& heading = battle.heading;
    BattleView view{.name = heading.name,
                    .date = campaign.uses(Feature::Calendar) ? std::optional(heading.date) : std::nullopt,
                    .open = heading.open,
                    .move = battle.move(),
                    .draw = heading.ending.draw,
                    .published = heading.ending.published,
                    .rules = heading.rules};
    for (const NodeId side : campaign.roster.sides()) {
        view.sides.push_back({campaign.roster.at(side).name, campaign.roster.at(side).colour});
    }
    const BattleViewer viewer(campaign, battle, audience);
    const auto conditions = battle.conditions();
    for (const Entrant* entrant : battle.entrants()) {
        if (entrant->side == heading.ending.winner) {
            view.winner = presentName(campaign, entrant->side, entrant->sideName);
        }
        if (auto unit = viewer.unit(*entrant, *conditions.at(entrant->unit))) {
            if (std::ranges::count(view.sides, unit->side, &SideView::name) == 0) {
                view.sides.push_back({unit->side});
            }
            view.units.push_back(std::move(*unit));
        }
    }
    for (const LogEntry& entry : battle.log) {
        if (auto line = viewer.line(entry)) {
            view.log.push_back(std::move(*line));
            view.hiddenChecks.clear();
        } else if (isCheck(entry.event.kind) && !entry.struck && !audience.side()) {
            // The table sees the die fall. A side's own papers leave a hidden unit out altogether.
            view.hiddenChecks.push_back(entry.event.parts.front().verdict);
        }
    }
    return view;
}

} // namespace muster
