#include "core/views/view.h"

#include "core/campaign/checks.h"
#include "core/campaign/past.h"
#include "core/campaign/roster/colour_codes.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/scores/results.h"
#include "core/fields/roster_fields.h"
#include "core/views/command_view.h"
#include "core/views/readers.h"

#include <set>

namespace muster {
namespace {

Settings knownSettings(const Settings& settings) {
    return {.name = settings.name,
            .start = settings.start,
            .closedThrough = settings.closedThrough,
            .singleGame = settings.singleGame,
            .qualityOff = settings.qualityOff,
            .tabletopOff = settings.tabletopOff,
            .menPerCircle = settings.menPerCircle};
}

Node knownNode(const Node& node, Audience audience) {
    Node known{.id = node.id,
               .kind = node.kind,
               .parent = node.parent,
               .position = node.position,
               .name = node.name,

               .prefix = node.prefix,
               .colour = node.colour,
               .number = node.number};
    for (const NodeField& field : nodeFields()) {
        if (audience.mayKnow(field.secrecy)) {
            field.copy(node, known);
        }
    }

    return known;
}

/// K1: takes over each column that the audience may know, with what its own nodes have in it.
void addKnownColumns(Campaign& known, const Campaign& campaign, Audience audience) {
    for (const OwnColumn* column : ownColumnsOf(campaign)) {
        if (!audience.mayKnow(column->whoMayKnow())) {
            continue;
        }
        known.records<OwnColumn>().edit(column->id) = *column;
        const RosterField field(*column);
        for (const NodeId id : known.roster.subtree()) {
            if (field.differs(campaign.roster.at(id), known.roster.at(id))) {
                Node node = known.roster.at(id);
                field.copy(campaign.roster.at(id), node);
                known.roster.put(std::move(node));
            }
            for (const Spending& entry : campaign.records<Spending>().of(id)) {
                if (entry.column == column->id) {
                    known.records<Spending>().put(entry);
                }
            }
        }
    }
    if (ownColumnsOf(known).size() < ownColumnsOf(campaign).size()) {
        known.records<FieldChange>().eraseIf([&](const FieldChange& change) {
            return change.as<ColumnEntry>() != nullptr &&
                   known.records<OwnColumn>().find(change.ownColumn()) == nullptr;
        });
    }
}

/// R3: each side knows its own half of a capture.
void divideCaptures(Campaign& known, const Campaign& campaign) {
    for (const Capture& capture : campaign.records<Capture>().all()) {
        if (known.roster.find(capture.node) != nullptr) {
            known.records<Capture>().put({capture.node, capture.date});
        } else if (capture.prize && known.roster.find(*capture.prize) != nullptr) {
            standAlone(known, campaign, *capture.prize);
        }
    }
}

/// A kind that does not say who may know it is the GM's alone.
template <class Record>
constexpr Secrecy secrecyOf() {
    if constexpr (requires { Record::secrecy; }) {
        return Record::secrecy;
    } else {
        return Secrecy::GameMaster;
    }
}

/// Gives `known` the audience's own side, from a campaign that has nothing of the future but arrivals.
void addOwnSide(Campaign& known, const Campaign& present, NodeId side, Audience audience) {
    for (const NodeId id : present.roster.subtree(side)) {
        known.roster.put(knownNode(present.roster.at(id), audience));
        forEachLedgerKind([&]<class Entry>() {
            if (audience.mayKnow(secrecyOf<Entry>())) {
                known.records<Entry>().share(id, present.records<Entry>());
            }
        });
    }
    // Its usual colour goes by its place among sides that the view lacks.
    Node coloured = known.roster.at(side);
    coloured.colour = sideColourCode(coloured.colour, std::ranges::find(present.roster.sides(), side) -
                                                          present.roster.sides().begin());
    known.roster.put(std::move(coloured));
    addKnownColumns(known, present, audience);
    divideCaptures(known, present);
    addKnownOfficers(known, present, audience);
}

} // namespace

View::View(const Campaign& campaign, Audience audience)
    : audience_(audience), campaign_{.settings = knownSettings(campaign.settings),
                                     .rules = campaign.rules,
                                     .shownDay = campaign.shownDay} {
    if (audience.isGameMaster()) {
        campaign_.roster = campaign.roster;
        campaign_.holders = campaign.holders;
        addBattles(campaign);
        return;
    }
    Campaign present = withoutTheFuture(campaign, audience);
    campaign_.shownDay = present.shownDay;
    campaign_.leftOut = {.dice = true, .ratings = !showsRatings()};
    addBattles(present);
    present.records<JournalEntry>().forEach([&](const JournalEntry& entry) {
        if (audience.isAmong(entry.readers)) {
            campaign_.records<JournalEntry>().edit(entry.id) = entry;
        }
    });
    if (!audience.side() || !isReaderOf(campaign, audience)) {
        return;
    }
    const Campaign withSecrets = present;
    leaveOut(present, [&](const Node& troops) { return isStillSecret(withSecrets, troops); });
    addOwnSide(campaign_, present, *audience.side(), audience);
    if (audience.player()) {
        campaign_ = knownToPlayer(campaign_, *campaign.records<Player>().find(*audience.player()));
    }
}

bool View::holdsAllOf(const Change& change) const {
    const auto isShown = [&](NodeId id, Date day) {
        return day <= campaign_.today() && checkInService(campaign_, id, day);
    };
    bool holds = true;
    RecordKinds::forEach([&]<class Record>() {
        if constexpr (isOneOf<Record, Score, StrengthChange, Spending>) {
            for (const Record& entry : change.before.of<Record>()) {
                holds = holds && campaign_.records<Record>().find(entry) != nullptr;
            }
            for (const Record& entry : change.after.of<Record>()) {
                holds = holds && isShown(entry.node, entry.date);
            }
        } else if constexpr (!std::is_same_v<Record, Correction>) {
            holds = holds && !change.touches<Record>();
        }
    });
    return holds;
}

View View::ofTheWholeWar(const Campaign& campaign) {
    Campaign published = campaign;
    for (const Battle* battle : campaign.allBattles()) {
        published.battles.edit(battle->heading.id).heading.ending.published = !battle->heading.open;
    }
    View view(published, Audience::table());
    Campaign& known = view.campaign_;
    campaign.roster.table().forEach([&](const Node& node) {
        Node told = knownNode(node, Audience::table());
        told.leavingReason.clear();
        known.roster.put(std::move(told));
    });
    KindList<Score, StrengthChange, FieldChange, Merger, Capture>::forEach(
        [&]<class Entry>() { known.records<Entry>() = campaign.records<Entry>(); });
    known.records<FieldChange>().eraseIf(
        [](const FieldChange& change) { return change.as<ColumnEntry>() != nullptr; });
    Campaign unrated = campaign;
    unrated.rules.officers.known = RatingsKnown::GameMaster;
    for (const NodeId side : campaign.roster.sides()) {
        addKnownOfficers(known, unrated, Audience::ofSide(side));
    }
    return view;
}

void View::addBattles(const Campaign& campaign) {
    for (const auto& [action, ending] : actionEndings(campaign)) {
        if (audience_.isGameMaster() || action.date <= campaign.today()) {
            const auto winner =
                ending.winner ? std::optional(campaign.roster.at(*ending.winner).name) : std::nullopt;
            verdicts_[action] = {
                .name = action.name, .date = action.date, .winner = winner, .draw = ending.draw};
        }
    }
    for (const Battle* battle : campaign.allBattles()) {
        BattleView view = viewBattle(campaign, *battle, audience_);
        if (!view.open || !view.units.empty()) {
            headlines_.push_back(
                {battle->heading.id, view.name, view.date, view.open, view.winner, view.draw});
        }
        if (!view.units.empty()) {
            battles_.emplace(battle->heading.id, std::move(view));
        }
    }
}

} // namespace muster
