#include "core/views/command_view.h"

#include "core/campaign/columns/column_entries.h"
#include "core/campaign/columns/column_values.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/officers/careers.h"
#include "core/campaign/players/players.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/scores/standings.h"
#include "core/campaign/strength/reconciliation.h"
#include "core/campaign/strength/returns.h"
#include "core/campaign/strength/strength.h"
#include "core/text/text.h"

#include <algorithm>

namespace muster {

namespace {

/// The days for which a node is under the player's commands.
struct Spell {
    Date from;
    std::optional<Date> until; ///< the first on which it no longer is

    bool holds(Date day) const { return from <= day && (!until || day < *until); }
};

std::map<NodeId, Spell> latestSpells(const Campaign& side, const Player& player) {
    std::set<Date> days{side.settings.start};
    for (const FieldChange& change : side.records<FieldChange>().all()) {
        if (change.as<Placement>() != nullptr) {
            days.insert(std::max(change.date, side.settings.start));
        }
    }
    std::map<NodeId, Spell> spells;
    for (const NodeId id : side.roster.subtree()) {
        const NodeId unit = side.roster.unitOf(id).id;
        std::optional<Spell> spell;
        for (const Date day : days) {
            if (day > side.lastDay(unit).value_or(day)) {
                break;
            }
            const bool isUnder = isUnderCommandOf(side, player, unit, day);
            if (isUnder && (!spell || spell->until)) {
                spell = {day};
            } else if (!isUnder && spell && !spell->until) {
                spell->until = day;
            }
        }
        if (spell && spell->from <= side.lastDay(id).value_or(spell->from) &&
            (!spell->until || *spell->until > side.firstDay(id))) {
            spells[id] = *spell;
        }
    }
    // A formation that has left him may since have been put above one of his commands.
    for (const NodeId command : player.commands) {
        for (const NodeId above :
             side.roster.find(command) != nullptr ? side.roster.path(command) : std::vector<NodeId>()) {
            if (spells.contains(above) && spells.at(above).until) {
                spells.erase(above);
            }
        }
    }
    return spells;
}

class CommandViewer {
public:
    CommandViewer(const Campaign& side, const Player& player)
        : side_(side), player_(player), spells_(latestSpells(side, player)), known_{.settings = side.settings,
                                                                                    .rules = side.rules,
                                                                                    .shownDay = side.shownDay,
                                                                                    .leftOut = side.leftOut} {
        known_.records<OwnColumn>() = side.records<OwnColumn>();
        known_.records<JournalEntry>() = side.records<JournalEntry>();
        known_.records<Player>().edit(player.id) = player;
    }

    Campaign build() && {
        for (const auto& [id, spell] : spells_) {
            addNode(id, spell);
            addFieldChanges(id, spell);
            addEntries(id, spell);
            addColumnEntries(id, spell);
        }
        addNamesAbove(side_.roster.sides().front());
        for (const auto& [id, spell] : spells_) {
            addNamesAbove(known_.roster.at(id).parent);
        }
        for (const FieldChange& change : known_.records<FieldChange>().all()) {
            addNamesAbove(change.as<Placement>() != nullptr ? change.as<Placement>()->parent : rosterRoot);
        }
        for (const auto& [id, spell] : spells_) {
            if (side_.roster.at(id).isTroops() && spell.from > side_.firstDay(id)) {
                bringForward(id, spell.from);
            }
        }
        addOwnCorrections();
        addMergers();
        addMenOwed();
        side_.records<Officer>().forEach([&](const Officer& officer) { addOfficer(officer); });
        return std::move(known_);
    }

private:
    bool isHisOn(NodeId id, Date day) const { return spells_.contains(id) && spells_.at(id).holds(day); }

    void addNode(NodeId id, Spell spell) {
        Node node = side_.roster.at(id);
        if (spell.until) {
            const Placement place = placeOn(side_, id, *spell.until - 1);
            node.parent = place.parent;
            node.position = place.position;
            node.commander = commanderOn(side_, id, *spell.until - 1);
        }
        if (spell.until && (node.kind == NodeKind::Unit || node.leaves >= spell.until)) {
            node.leaves = node.kind == NodeKind::Unit ? spell.until : std::nullopt;
            node.leavingReason.clear();
            known_.leftOut.handedOver.insert(id);
        }
        known_.roster.put(std::move(node));
    }

    void addNamesAbove(NodeId id) {
        for (; id != rosterRoot && known_.roster.find(id) == nullptr; id = side_.roster.at(id).parent) {
            const Node& node = side_.roster.at(id);
            known_.roster.put({.id = id,
                               .kind = node.kind,
                               .parent = node.parent,
                               .position = node.position,
                               .name = node.name,
                               .prefix = node.prefix,
                               .colour = node.colour});
        }
    }

    /// Vacancies are written out, since the falls and reliefs that they follow from may be no business of
    /// his.
    void addFieldChanges(NodeId id, Spell spell) {
        if (side_.records<FieldChange>().of(id).empty()) {
            return;
        }
        Ledger<FieldChange>& ledger = known_.records<FieldChange>();
        ledger.put({id, fromTheStart, placeOn(side_, id, spell.from)});
        ledger.put({id, fromTheStart, Commander{commanderOn(side_, id, spell.from - 1)}});
        if (const OfficerId holder = holderOn(side_, id, spell.from - 1); holder != noOfficer) {
            ledger.put({id, spell.from, Commander{.officer = holder}});
        }
        std::vector<FieldChange> changes = successionOf(side_, id);
        std::ranges::copy_if(side_.records<FieldChange>().of(id), std::back_inserter(changes),
                             [](const FieldChange& change) { return change.as<Placement>() != nullptr; });
        for (const FieldChange& change : changes) {
            if (spell.holds(change.date)) {
                ledger.put(change);
            }
        }
    }

    /// A figure that a merger brings is written out, since the other unit may be no business of his.
    void addColumnEntries(NodeId id, Spell spell) {
        Node node = known_.roster.at(id);
        node.own = entriesOn(side_, id, spell.from - 1);
        known_.roster.put(std::move(node));
        for (const FieldChange& change : side_.records<FieldChange>().of(id)) {
            if (change.as<ColumnEntry>() != nullptr) {
                addEntry(change, spell);
            }
        }
        for (const Merger& merger : side_.records<Merger>().of(id)) {
            if (spell.holds(merger.date)) {
                writeOutFiguresOf(known_, side_, merger);
            }
        }
    }

    void addEntries(NodeId id, Spell spell) {
        forEachLedgerKind([&]<class Entry>() {
            if constexpr (!isOneOf<Entry, FieldChange, Merger>) {
                for (const Entry& entry : side_.records<Entry>().of(id)) {
                    addEntry(entry, spell);
                }
            }
        });
    }

    template <class Entry>
    void addEntry(const Entry& entry, Spell spell) {
        if (spell.holds(entry.date)) {
            known_.records<Entry>().put(entry);
        }
    }

    void addEntry(Score score, Spell spell) {
        if (const Date day = dayOf(side_, score); spell.holds(day)) {
            if (score.date < spell.from) {
                score.date = day;
                score.time.reset();
            }
            known_.records<Score>().add(std::move(score));
        }
    }

    void addEntry(const Correction& correction, Spell spell) {
        if (spell.holds(correction.day) && spell.holds(correction.date)) {
            known_.records<Correction>().put(correction);
        }
    }

    /// T5: it counts in a report whose figure for "before" has the unit, and to him it is of no day before it
    /// came.
    void addEntry(StrengthCorrection correction, Spell spell) {
        if (correction.player == noPlayer && spell.holds(correction.date - 1)) {
            correction.day = std::max(correction.day, spell.from);
            addCorrection(known_, correction);
        }
    }

    void addOwnCorrections() {
        for (StrengthCorrection correction : side_.records<StrengthCorrection>().all()) {
            if (std::exchange(correction.player, noPlayer) == player_.id) {
                correction.node = spells_.contains(correction.node) ? correction.node : player_.side;
                addCorrection(known_, correction);
            }
        }
    }

    /// Gives troops that came from another player, on the day that they came, what they had the night before.
    void bringForward(NodeId id, Date day) {
        const Standing then = standingOf(side_, id, day - 1);
        Node node = known_.roster.at(id);
        node.strength = then.strength;
        node.joins.reset();
        if (node.kind == NodeKind::Unit) {
            node.joins = day;
            node.pointsSoFar = then.experience.points;
            node.engagedSoFar = then.experience.engaged || then.experience.quality > Quality();
            bringCountersForward(id, day);
        }
        known_.roster.put(node);
        if (standingOf(known_, id, day - 1).restedEfficiency != then.restedEfficiency) {
            node.efficiency = then.restedEfficiency;
            known_.roster.put(node);
        }
        if (const int lost = then.restedEfficiency.value - then.efficiency.value; lost > 0) {
            known_.records<EfficiencyChange>().put({.node = id, .date = day, .repeat = -1, .lost = lost});
        }
        for (const NodeId member : side_.roster.subtree(id)) {
            if (member == id || !spells_.contains(member)) {
                for (const auto& [kind, men] :
                     byKind(side_.records<StrengthChange>().between(member, fromTheStart, day - 1))) {
                    known_.leftOut.earlierLosses[id][kind] += men;
                }
            }
        }
    }

    void bringCountersForward(NodeId unit, Date day) {
        for (const OwnColumn* counter : countersOf(side_)) {
            if (const auto state = counterOf(side_, unit, *counter, day - 1);
                state && state->left < state->full && !isRefilledOn(side_, unit, counter->id, day)) {
                known_.records<Spending>().put({.node = unit,
                                                .date = day,
                                                .column = counter->id,
                                                .spent = state->full - state->left,
                                                .action = Text::tr("before it came").toStdString()});
            }
        }
    }

    void addMergers() {
        for (const Merger& merger : side_.records<Merger>().all()) {
            const bool gains = isHisOn(merger.node, merger.date);
            const bool loses = isHisOn(merger.absorbed, merger.date);
            const Men men = menBroughtBy(side_, merger).value_or(0);
            if (gains && loses) {
                known_.records<Merger>().put({merger.node, merger.date, merger.absorbed});
            } else if (loses) {
                known_.leftOut.handedOver.insert(merger.absorbed);
            } else if (gains && men > 0) {
                known_.records<StrengthChange>().add(
                    {.node = merger.node,
                     .date = merger.date,
                     .men = men,
                     .note = Text::tr("from another command").toStdString()});
            }
        }
    }

    /// Those who come back to his units from losses that he does not know of.
    void addMenOwed() {
        std::vector<NodeId> units = known_.roster.units();
        std::ranges::sort(units, {},
                          [&](NodeId id) { return std::pair(!known_.lastDay(id), known_.lastDay(id)); });
        const auto substance = [](const Return& men) { return std::tie(men.day, men.men, men.kind); };
        for (const NodeId unit : units) {
            std::vector<Return> explained = returnsOf(known_, unit);
            for (Return owed : returnsOf(side_, unit)) {
                if (const auto own = std::ranges::find(explained, substance(owed), substance);
                    own != explained.end()) {
                    explained.erase(own);
                } else if (isHisOn(unit, owed.day)) {
                    owed.lost.reset();
                    owed.owedSince = std::max(owed.owedSince, spells_.at(unit).from);
                    known_.leftOut.earlierOwed[unit].push_back(std::move(owed));
                }
            }
        }
    }

    /// He hears of an officer who holds one of his posts that day, or whose last post was one.
    bool hearsOf(std::span<const Tenure> tenures, Date day) const {
        bool lastWasHis = false;
        for (const Tenure& tenure : tenures) {
            const Date last = std::min(tenure.until.value_or(day), day);
            if (tenure.from <= day && last == day && isHisOn(tenure.post, day)) {
                return true;
            }
            lastWasHis = tenure.from <= day ? last < day && isHisOn(tenure.post, last) : lastWasHis;
        }
        return lastWasHis;
    }

    void addOfficer(Officer officer) {
        const std::vector<FieldChange> appointments = appointmentsOf(known_, officer.id);
        if (appointments.empty()) {
            return;
        }
        officer.rated = std::max(officer.rated, std::ranges::min(appointments, {}, &FieldChange::date).date);
        officer.ratings = officerOn(side_, officer.id, officer.rated - 1).unwounded;
        known_.records<Officer>().edit(officer.id) = officer;
        const std::vector<Tenure> tenures = tenuresOf(side_, officer.id);
        const auto addHeardOf = [&]<class Entry>(const Ledger<Entry>& ledger) {
            for (const Entry& entry : ledger.of(officer.id)) {
                if (entry.date >= officer.rated && hearsOf(tenures, entry.date)) {
                    known_.records<Entry>().put(entry);
                }
            }
        };
        addHeardOf(side_.records<FateEntry>());
        addHeardOf(side_.records<OfficerRoll>());
    }

    const Campaign& side_;
    const Player& player_;
    std::map<NodeId, Spell> spells_;
    Campaign known_;
};

} // namespace

Campaign knownToPlayer(const Campaign& side, const Player& player) {
    return CommandViewer(side, player).build();
}

} // namespace muster
