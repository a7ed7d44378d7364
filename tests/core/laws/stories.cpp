#include "tests/core/laws/stories.h"

#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/battles/battle_end.h"
#include "core/campaign/battles/battle_spending.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/change.h"
#include "core/campaign/checks.h"
#include "core/campaign/columns/column_entries.h"
#include "core/campaign/columns/column_values.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/evening.h"
#include "core/campaign/journal/journal.h"
#include "core/campaign/officers/careers.h"
#include "core/campaign/officers/fates.h"
#include "core/campaign/officers/officer_edits.h"
#include "core/campaign/officers/officer_rolls.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/players/players.h"
#include "core/campaign/roster/formation_edits.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/roster/transfers.h"
#include "core/campaign/scores/results.h"
#include "core/campaign/scores/score_edits.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/strength/reconciliation.h"
#include "core/rules/refusal.h"
#include "tests/support/outcomes.h"
#include "tests/support/own_columns.h"

#include <algorithm>

namespace muster::test {

namespace {

enum Step { Posts, Reinforcements, Losses, MergersAndCaptures, Departures, Others };

Status discarding(const auto& result) {
    return result ? Status() : tl::unexpected(result.error());
}

class Storyteller {
public:
    explicit Storyteller(unsigned seed) : random_(seed) {}

    Fact next(Date day) {
        const NodeId sideId = oneOf(stage_.roster.sides());
        const NodeId id = oneOf(stage_.roster.troops(sideId));
        Fact fact{.day = day, .side = toQt(stage_.roster.at(sideId).name)};
        switch (below(5)) {
        case 4:
            tellOfMarch(fact, id);
            break;
        case 0:
            tellOfMen(fact, id);
            break;
        case 1:
            tellOfRoster(fact, id);
            break;
        case 2:
            tellOfOfficers(fact, id);
            break;
        default:
            tellOfTheRest(fact, id);
        }
        fact.name = formatted("%1 %2: %3", isoDate(day), stage_.roster.at(id).name, fact.name);
        return fact;
    }

private:
    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
    NodeId oneOf(const auto& ids) { return ids[below(ids.size())]; }
    NodeId otherSideThan(NodeId id) const {
        const auto sides = stage_.roster.sides();
        return stage_.roster.areOfOneSide(id, sides[0]) ? sides[1] : sides[0];
    }
    NodeId formationOf(NodeId side) { return oneOf(stage_.roster.children(side)); }

    static void tell(Fact& fact, Step step, const QString& name, std::function<Status(Campaign&)> enter) {
        fact.step = step;
        fact.name = name;
        fact.enter = std::move(enter);
    }

    void tellOfMen(Fact& fact, NodeId id) {
        const Men men = 1 + below(below(4) == 0 ? 400 : 60);
        const std::array kinds{"", "killed", "wounded", "missing"};
        const StrengthChange like{.node = id,
                                  .date = fact.day,
                                  .note = below(2) == 0 ? "Mill" : "",
                                  .kind = kinds[below(kinds.size())]};
        if (below(4) == 0) {
            tell(fact, Reinforcements, formatted("gains %1", men),
                 [=](Campaign& war) { return recordReinforcement(war, like, men); });
        } else {
            tell(fact, Losses, formatted("loses %1 %2 %3", men, like.kind, like.note),
                 [=](Campaign& war) { return recordLoss(war, like, men); });
        }
    }

    /// A percentage depends on when it is typed (T1), so it is of the first strength.
    void tellOfMarch(Fact& fact, NodeId id) {
        const Date day = fact.day;
        const int figure = below(5);
        const auto columns = ownColumnsOf(stage_);
        const std::array entries{ColumnEntry{columns[1]->id, OwnNumber::whole(figure)},
                                 ColumnEntry{columns[1]->id, OwnNumber::whole(figure - 2), true},
                                 ColumnEntry{columns[2]->id, "Camp " + std::to_string(figure)}};
        const auto choice = static_cast<std::size_t>(below(entries.size() + 2));
        if (choice < entries.size()) {
            // An entry and a merger of one day keep the order of typing.
            tell(fact, MergersAndCaptures, formatted("entry %1 of %2", choice, figure),
                 [=](Campaign& war) { return enterFrom(war, id, day, entries.at(choice)); });
        } else if (choice == entries.size()) {
            const StrengthChange like{
                .node = id, .date = day, .note = "March", .kind = "sick", .byShare = true};
            tell(fact, Losses, "has sick men",
                 [=](Campaign& war) { return recordLoss(war, like, LossShare{300}.of(600)); });
        } else {
            const Ending ending{stage_.roster.sideOf(id).id, false, figure % 2 == 0};
            tell(fact, Losses, "wins at the ford", [=](Campaign& war) -> Status {
                MUSTER_TRY(
                    recordResults(war, {day, "Ford"}, {{id, {Points::whole(figure), {{"killed", 5}}}}}));
                return setEnding(war, {day, "Ford"}, ending);
            });
            fact.side.clear();
        }
    }

    void tellOfRoster(Fact& fact, NodeId id) {
        const Date day = fact.day;
        const NodeId side = stage_.roster.sideOf(id).id;
        const NodeId other = oneOf(stage_.roster.troops(side));
        const NodeId formation = formationOf(side);
        const NodeId captor = formationOf(otherSideThan(id));
        const CaptureTerms terms{.kept = {countersOf(stage_).front()->id, ownColumnsOf(stage_)[1]->id}};
        switch (below(7)) {
        case 0:
            tell(fact, MergersAndCaptures, formatted("merges into %1", stage_.roster.at(other).name),
                 [=](Campaign& war) { return mergeUnit(war, id, other, day); });
            break;
        case 1:
            tell(fact, MergersAndCaptures, "is captured",
                 [=](Campaign& war) { return discarding(captureUnit(war, id, captor, day, terms)); });
            fact.takesNumber = true;
            fact.side.clear();
            break;
        case 2:
            tell(fact, Departures, "leaves", [=](Campaign& war) {
                return war.roster.at(id).leaves ? refuse(Cause::UnknownNode)
                                                : alterNode(war, id, [=](Node& node) { node.leaves = day; });
            });
            break;
        default:
            // A prize and a unit that is transferred take their places in a formation in the order of typing.
            tell(fact, MergersAndCaptures, formatted("goes to %1", stage_.roster.at(formation).name),
                 [=](Campaign& war) { return transferNodes(war, {id}, formation, day); });
        }
    }

    void tellOfOfficers(Fact& fact, NodeId id) {
        const Date day = fact.day;
        const bool isBlue = stage_.roster.areOfOneSide(id, stage_.roster.sides().front());
        const OfficerId officer{1 + below(3) + (isBlue ? 0 : 3)};
        const std::string name = officerOf(stage_, officer).name;
        const std::size_t fate = below(stage_.rules.officers.fates.size());
        const std::string mereName = below(3) == 0 ? "" : "Mr. " + std::to_string(below(3));
        switch (below(7)) {
        case 0:
            tell(fact, Posts, formatted("%1 meets fate %2", name, fate), [=](Campaign& war) {
                return discarding(recordFall(war, {officer, day, {}, fate}));
            });
            break;
        case 1:
            tell(fact, Posts, formatted("%1 returns", name),
                 [=](Campaign& war) { return recordReturn(war, officer, day); });
            break;
        case 2:
            tell(fact, Posts, formatted("%1 is relieved", name),
                 [=](Campaign& war) { return relieve(war, officer, day); });
            break;
        case 3:
            tell(fact, Posts, formatted("%1 takes it alone", name),
                 [=](Campaign& war) { return appointAlone(war, officer, id, day); });
            break;
        case 4:
            tell(fact, Posts, formatted("%1 takes it", name),
                 [=](Campaign& war) { return appoint(war, officer, id, day); });
            break;
        default:
            tell(fact, Posts, formatted("passes to “%1”", mereName),
                 [=](Campaign& war) { return changeCommander(war, id, mereName, day); });
        }
    }

    void tellOfTheRest(Fact& fact, NodeId id) {
        const Date day = fact.day;
        const int figure = below(9) - 2;
        const ColumnId counter = countersOf(stage_).front()->id;
        const Score score{
            .node = id, .date = day, .points = Points::whole(figure), .action = below(2) == 0 ? "Mill" : ""};
        const JournalEntry entry{.date = day,
                                 .readers = below(2) == 0 ? Readers::ofSide(stage_.roster.sideOf(id).id)
                                                          : Readers::ofPlayer(PlayerId{1 + below(4)}),
                                 .text = "Ambush at the ford"};
        switch (below(7)) {
        case 3:
            // It keeps the order of typing with what is spent on its day, in a battle too.
            tell(fact, Losses, "is refilled", [=](Campaign& war) {
                return discarding(refillCounters(war, {id}, *countersOf(war).front(), day));
            });
            break;
        case 0:
            tell(fact, Losses, figure < 1 ? "is given 1 back" : "spends 2", [=](Campaign& war) {
                return spend(war, {.node = id, .date = day, .column = counter, .spent = figure < 1 ? -1 : 2});
            });
            break;
        case 1:
            fact.side =
                entry.readers.player
                    ? toQt(stage_.roster.at(stage_.records<Player>().find(*entry.readers.player)->side).name)
                    : fact.side;
            tell(fact, Others, "is written to", [=](Campaign& war) {
                // They have no date, and are the same whenever they are typed.
                const auto any = [](const auto&) { return true; };
                remember(war.records<GameFile>(), {.source = "oob.csv", .target = "oob.csv", .key = "ID"},
                         any);
                remember(war.records<AfterBattleFile>(), {.headings = {"id"}, .meanings = {"reference"}},
                         any);
                return discarding(addJournalEntry(war, entry));
            });
            break;
        case 2:
            tellOfBattle(fact, id, oneOf(stage_.roster.troops(otherSideThan(id))));
            break;
        default:
            tell(fact, Others, formatted("scores %1", figure),
                 [=](Campaign& war) { return recordScore(war, score); });
        }
    }

    /// What a battle took when it began may depend on the order of typing (T1), so nothing posted follows
    /// from it.
    void tellOfBattle(Fact& fact, NodeId id, NodeId enemy) {
        const BattlePlan plan{.name = "Mill", .date = fact.day, .units = {id, enemy}};
        const ColumnId counter = countersOf(stage_).front()->id;
        const Men men = below(50);
        tell(fact, Losses, formatted("fights %1, and loses %2", stage_.roster.at(enemy).name, men),
             [=](Campaign& war) -> Status {
                 MUSTER_LET(battle, startBattle(war, plan));
                 const Efficiency lowered = war.battles.find(battle)->conditionOf(id).efficiency.adjusted(-1);
                 MUSTER_TRY(overrule(war, battle, id, {.efficiency = lowered}, {}));
                 MUSTER_TRY(spendInBattle(war, battle, enemy, counter, 1));
                 MUSTER_TRY(holdInReserve(war, battle, enemy, 2));
                 MUSTER_TRY(endMove(war, battle));
                 MUSTER_TRY(play(war, battle,
                                 {.kind = EventKind::Shooting,
                                  .first = {{.unit = id}},
                                  .second = {{.unit = enemy, .modifier = 9}}}));
                 return endBattle(war, battle,
                                  {{.unit = id, .casualties = men, .score = Points()},
                                   {.unit = enemy, .score = Points::whole(3)}});
             });
        fact.takesNumber = true;
        fact.side.clear();
    }

    Campaign stage_ = stage();
    std::mt19937 random_;
};

Campaign newStage() {
    Campaign campaign = emptyCampaign();
    must(addOwnColumn(campaign,
                      {.name = "Shot", .kind = ColumnKind::Counter, .full = 9, .refills = {Arm::Cavalry}}));
    must(addOwnColumn(campaign, {.name = "Guns", .kind = ColumnKind::Number}));
    must(addOwnColumn(campaign, {.name = "Location"}));
    for (const QString side : {"Blue", "Grey"}) {
        const auto add = [&](const QString& formation, const QString& name, const std::string& arm = {}) {
            return addUnit(campaign, side + formation, side + name, {.strength = 600, .type = arm});
        };
        addFormation(campaign, side, side + " Alpha");
        addFormation(campaign, side, side + " Bravo");
        for (const NodeId post :
             {add(" Alpha", " Ash"), add(" Alpha", " Birch", "cavalry"), add(" Bravo", " Oak")}) {
            must(addOfficer(campaign, {"Col. of " + campaign.roster.at(post).name, post}));
        }
        add(" Alpha", " Elm");
        addDetachment(campaign, side + " Ash", side + " Picket", 100);
        must(alterNode(campaign, add(" Alpha", " Late"), [](Node& unit) { unit.joins = january(16); }));
        must(alterNode(campaign, add(" Bravo", " Ghost"), [](Node& unit) {
            unit.joins = january(18);
            unit.surprise = true;
        }));
        for (const QString formation : {" Alpha", " Bravo"}) {
            must(setPlayer(campaign, (side + formation + "'s player").toStdString(),
                           {idOf(campaign, side + formation)}));
        }
    }
    return campaign;
}

bool mustFollow(const Fact& later, const Fact& earlier) {
    return (later.day == earlier.day && later.step == earlier.step) ||
           (later.takesNumber && earlier.takesNumber);
}

} // namespace

Campaign stage() {
    static const Campaign campaign = newStage();
    return campaign;
}

Status type(Campaign& campaign, const Fact& fact) {
    return atomically(campaign, [&](Campaign& draft) -> Status {
        MUSTER_TRY(fact.enter(draft));
        noteStrengthCorrections(campaign, draft);
        settleRolls(draft, rollsPutInQuestion(campaign, draft, difference(campaign, draft)));
        return {};
    });
}

std::vector<Fact> storyOf(unsigned seed) {
    Storyteller teller(seed);
    Campaign campaign = stage();
    std::vector<Fact> story;
    for (Date day = campaign.today(); day <= lastDayOfAStory(); day = day + 1) {
        std::vector<Fact> facts;
        std::generate_n(std::back_inserter(facts), 9, [&] { return teller.next(day); });
        std::ranges::stable_sort(facts, {}, &Fact::step);
        std::ranges::copy_if(facts, std::back_inserter(story),
                             [&](const Fact& fact) { return type(campaign, fact).has_value(); });
        must(runEvening(campaign));
    }
    return story;
}

Campaign typedInOrder(const std::vector<Fact>& story, Date lastClosed) {
    Campaign campaign = stage();
    for (const Fact& fact : story) {
        while (campaign.today() < std::min(fact.day, lastClosed + 1)) {
            must(runEvening(campaign));
        }
        must(type(campaign, fact));
    }
    while (campaign.today() <= lastClosed) {
        must(runEvening(campaign));
    }
    return campaign;
}

std::optional<Campaign> typedAnyhow(const std::vector<Fact>& story, unsigned seed,
                                    const std::function<void(const Campaign&)>& closed) {
    std::mt19937 random(seed);
    Campaign campaign = stage();
    const auto close = [&] {
        must(runEvening(campaign));
        if (closed) {
            closed(campaign);
        }
    };
    std::vector<Fact> waiting = story;
    for (std::size_t tries = 0; !waiting.empty() && tries < 40 * story.size(); ++tries) {
        const auto fact = waiting.begin() + static_cast<std::ptrdiff_t>(random() % waiting.size());
        if (std::none_of(waiting.begin(), fact,
                         [&](const Fact& earlier) { return mustFollow(*fact, earlier); }) &&
            type(campaign, *fact)) {
            waiting.erase(fact);
            if (random() % 5 == 0 && campaign.today() <= lastDayOfAStory()) {
                close();
            }
        }
    }
    while (campaign.today() <= lastDayOfAStory()) {
        close();
    }
    return waiting.empty() ? std::optional(campaign) : std::nullopt;
}

std::string storyAsText(const std::vector<Fact>& story) {
    QStringList lines;
    std::ranges::transform(story, std::back_inserter(lines), &Fact::name);
    return lines.join('\n').toStdString();
}

} // namespace muster::test
