#include "core/campaign/battles/battle_correction.h"
#include "core/campaign/battles/battle_requests.h"
#include "core/campaign/checks.h"
#include "core/campaign/consistency.h"
#include "core/rules/refusal.h"
#include "core/store/older/format1_log.h"
#include "core/views/battle_view.h"
#include "core/wording/log_lines.h"
#include "tests/core/campaign/campaign_fixture.h"

#include <random>

namespace muster::test {
namespace {

using testing::ElementsAre;

/// As a format 1 file holds it: outcomes alone.
void forgetRequests(Campaign& campaign, BattleId id) {
    for (LogEntry& line : campaign.battles.edit(id).log) {
        for (Part& part : line.event.parts) {
            part.orders.reset();
            part.ruling.reset();
            part.party = line.event.kind == EventKind::Square ? Party::First : part.party;
        }
    }
}

class Correcting : public CampaignFixture {
protected:
    Correcting() {
        campaign = emptyCampaign("napoleonic");
        line = addUnit(campaign, "Blue", "Line");
        guard = addUnit(campaign, "Blue", "Guard", {.type = "guard infantry"});
        landwehr = addUnit(campaign, "Grey", "Landwehr", {.type = "landwehr"});
        horse = addUnit(campaign, "Grey", "Horse", {.type = "cuirassiers"});
    }

    RollRequest requestAt(int index) const { return requestOf(linesMadeWith(battle(), index).back()); }
    Mending redice(int index, int first, int second) {
        RollRequest request = requestAt(index);
        request.first.front().die = first;
        request.second.front().die = second;
        return must(correctLine(campaign, battleId, index, request));
    }
    QStringList logFor(Audience audience) const {
        QStringList lines;
        for (const LineView& view : viewBattle(campaign, battle(), audience).log) {
            lines << describeLine(view);
        }
        return lines;
    }

    NodeId line{};
    NodeId guard{};
    NodeId landwehr{};
    NodeId horse{};
};

TEST_F(Correcting, Example17aTheLineRetreatsAndTheLandwehrsRallyIsStruck) {
    start();
    fight(line, 5, landwehr, 2);
    check(landwehr, 1, EventKind::Rally);
    const Mending mending = redice(0, 1, 6);
    EXPECT_EQ(condition(line).state, UnitState::Retreating);
    EXPECT_EQ(condition(line).efficiency, Efficiency{2});
    EXPECT_EQ(condition(landwehr).state, UnitState::Steady);
    EXPECT_EQ(condition(landwehr).efficiency, Efficiency{2});
    ASSERT_EQ(mending.changed.size(), 1U);
    EXPECT_EQ(mending.changed[0].index, 1);
    EXPECT_TRUE(battle().log[1].struck);
    EXPECT_EQ(proposeReturns(battle()).at(1).rallies, 0);
}

TEST_F(Correcting, U15ALaterLineKeepsItsDrawnDieAndOneThatNowNeedsADieGetsANewOne) {
    start();
    fight(guard, 6, landwehr, 1);
    must(roll(campaign, battleId, {EventKind::Check, {{guard}}}));
    must(roll(campaign, battleId, {EventKind::Check, {{line}}}));
    const Roll drawn = *battle().log[2].event.parts[0].roll;
    const int next = battle().dice().draw();
    redice(0, 1, 6);
    EXPECT_THAT(battle().log[1].event.parts[0].roll->dice, ElementsAre(next));
    EXPECT_EQ(battle().log[2].event.parts[0].roll, drawn);
    EXPECT_EQ(battle().dice().position(), 2);
}

TEST_F(Correcting, U15AUnitPutInAnothersPlaceTakesItsDieAndIsBroughtIn) {
    start("The Ford", {line, landwehr});
    must(roll(campaign, battleId, {EventKind::Firefight, {{line}}, {{landwehr}}}));
    const std::vector<int> dice = battle().log[0].event.parts[1].roll->dice;
    must(correctLine(campaign, battleId, 0, {EventKind::Firefight, {{line}}, {{horse}}}));
    EXPECT_EQ(battle().log.at(0).event.parts[1].unit, horse);
    EXPECT_EQ(battle().log[0].event.parts[1].roll->dice, dice);
    EXPECT_FALSE(condition(landwehr).revealed);
}

TEST_F(Correcting, U15StrikingASquareMakesALaterChargeTryForOne) {
    start();
    check(line, 1, EventKind::Square);
    fight(horse, 1, line, 6, EventKind::Charge);
    const Mending mending = must(strikeLine(campaign, battleId, 0));
    ASSERT_EQ(battle().log.size(), 3U);
    EXPECT_EQ(mending.changed.at(0).was, std::nullopt);
    EXPECT_EQ(linesMadeWith(battle(), 2).size(), 2U);
    must(strikeLine(campaign, battleId, 1));
    EXPECT_TRUE(battle().log[2].struck);
    EXPECT_EQ(condition(line), battle().lineUp.find(line)->start);
}

TEST_F(Correcting, U15StrikingTheEndOfAMoveJoinsTwoMovesAndStrikesASecondTryToRally) {
    start();
    fight(line, 1, horse, 6);
    check(line, 6, EventKind::Rally);
    must(endMove(campaign, battleId));
    check(line, 1, EventKind::Rally);
    must(strikeLine(campaign, battleId, 2));
    EXPECT_EQ(battle().move(), 1);
    EXPECT_EQ(condition(line).state, UnitState::Retreating);
}

TEST_F(Correcting, U15StrikingAnArrivalTakesTheUnitOutWithAllThatItDid) {
    start("The Ford", {line, landwehr});
    check(line, 1);
    must(bringIn(campaign, battleId, {horse}));
    fight(line, 1, horse, 6);
    must(strikeLine(campaign, battleId, 1));
    EXPECT_EQ(campaign.openBattleOf(horse), nullptr);
    EXPECT_EQ(condition(line).state, UnitState::Steady);
    EXPECT_TRUE(isWellFormed(campaign));
    EXPECT_THAT(logFor(Audience::gameMaster()).at(2), says("Horse wins"));
}

TEST_F(Correcting, U15ALaterTieThatMustBeRolledAgainGetsNewDice) {
    amendRules([](Ruleset& rules) { rules.tie = TieRule::Reroll; });
    start();
    must(overrule(campaign, battleId, line, {.efficiency = Efficiency{5}}, {}));
    fight(line, 2, landwehr, 3);
    must(strikeLine(campaign, battleId, 0));
    EXPECT_GT(battle().log[1].event.parts[0].roll->dice.size(), 1U);
    EXPECT_TRUE(winnerOf(battle().log[1].event));
}

TEST_F(Correcting, U15WhatCannotBeMendedIsRefused) {
    start();
    fight(line, 5, landwehr, 2);
    must(endMove(campaign, battleId));
    RollRequest impossible = requestAt(0);
    impossible.first[0].die = 7;
    expectRefusal(Cause::ImpossibleDie, [&] { return correctLine(campaign, battleId, 0, impossible); });
    expectRefusal(Cause::LineEndsAMove, [&] { return correctLine(campaign, battleId, 1, requestAt(0)); });
    expectRefusal(Cause::LineIsARoll, [&] { return restateLine(campaign, battleId, 0, {line}); });
    expectRefusal(Cause::NoSuchLine, [&] { return strikeLine(campaign, battleId, 2); });
    must(strikeLine(campaign, battleId, 1));
    expectRefusal(Cause::LineIsStruck, [&] { return strikeLine(campaign, battleId, 1); });
    end();
    expectRefusal(Cause::BattleEnded, [&] { return strikeLine(campaign, battleId, 0); });
}

TEST_F(Correcting, U15NoOtherAudienceSeesAnySignOfAStruckLine) {
    start();
    Campaign clean = campaign;
    fight(guard, 6, horse, 1);
    check(landwehr, 1);
    fight(line, 5, landwehr, 2);
    check(guard, 1);
    for (const int index : {0, 1, 3}) {
        must(strikeLine(campaign, battleId, index));
    }
    must(roll(clean, battleId, requestAt(2)));
    for (const Audience audience : {Audience::table(), Audience::ofSide(idOf(campaign, "Blue"))}) {
        EXPECT_EQ(viewBattle(campaign, battle(), audience),
                  viewBattle(clean, *clean.battles.find(battleId), audience));
    }
}

TEST_F(Correcting, U14AUnitHiddenAgainLeavesTheOtherSidesListsAndLog) {
    start();
    fight(line, 5, landwehr, 2);
    must(overrule(campaign, battleId, landwehr, {.revealed = false}, {}));
    const Audience blue = Audience::ofSide(idOf(campaign, "Blue"));
    EXPECT_EQ(viewBattle(campaign, battle(), blue).units.size(), 2U);
    EXPECT_THAT(logFor(blue).join(' '), testing::Not(says("Landwehr")));
    EXPECT_THAT(logFor(Audience::gameMaster()).last(), says("Landwehr is hidden again."));
}

TEST_F(Correcting, U14AFreeModifierCountsForOneRoll) {
    start();
    must(roll(campaign, battleId, {EventKind::Check, {{.unit = line, .die = 5, .modifier = 2}}}));
    EXPECT_THAT(logFor(Audience::gameMaster()).last(), says("UE 3 + 2 (free modifier) = 5"));
    EXPECT_EQ(condition(line).efficiency, Efficiency{3});
    expectRefusal(Cause::ModifierOutOfRange, [&] {
        return roll(campaign, battleId, {EventKind::Check, {{.unit = line, .modifier = 101}}});
    });
}

TEST_F(Correcting, U16APublishedBattleShowsMenAndLogButNoQualityScoreOrReason) {
    start();
    check(guard, 1);
    must(overrule(campaign, battleId, line, {.casualties = 40}, "ambushed"));
    const NodeId blue = idOf(campaign, "Blue");
    Campaign unpublished = campaign;
    must(endBattle(unpublished, battleId, {}, {}, {.winner = blue}));
    const BattleView kept = viewBattle(unpublished, *unpublished.battles.find(battleId), Audience::table());
    EXPECT_EQ(kept.winner, "Blue");
    EXPECT_TRUE(kept.units.empty() && kept.log.empty());

    must(endBattle(campaign, battleId, proposeReturns(battle()), {}, {.draw = true, .published = true}));
    const BattleView open = viewBattle(campaign, battle(), Audience::table());
    ASSERT_EQ(open.units.size(), 4U);
    EXPECT_EQ(open.units[0].turnout, (UnitView::Turnout{"", 500, 40}));
    EXPECT_EQ(open.units[0].secrets, std::nullopt);
    EXPECT_EQ(logFor(Audience::table()).last(), "Move 1, ruling. Line takes 40 casualties (460 left).");
    EXPECT_EQ(open.log[0].margin, std::nullopt);
}

TEST_F(Correcting, U16TheWinnerMustHaveFought) {
    start("The Ford", {line});
    expectRefusal(Cause::WinnerDidNotFight,
                  [&] { return endBattle(campaign, battleId, {}, {}, {.winner = idOf(campaign, "Grey")}); });
}

TEST_F(Correcting, PlayAgainFieldsTheWholeGameUnlessALineUpWasChosen) {
    const auto fielded = [&](Rematch rematch) {
        Campaign copy = campaign;
        return copy.battles.find(must(playAgain(copy, battleId, "Again", rematch)))->entrants().size();
    };
    battleId = must(battleFor(campaign, {}, {line}, "Just rolling"));
    EXPECT_EQ(fielded(Rematch::WholeGame), 4U);
    EXPECT_EQ(fielded(Rematch::SameLineUp), 1U);
    must(discardBattle(campaign, battleId));
    start("Chosen", {line, horse});
    EXPECT_EQ(fielded(Rematch::WholeGame), 2U);
}

/// Random games in which every die is typed, so that "the same dice" needs no help from the code under test.
class RandomGames : public Correcting {
protected:
    struct Deed {
        RollRequest request;
        std::optional<Ruling> ruling;
    };

    int below(std::size_t count) { return static_cast<int>(random() % count); }

    Orders randomOrders(NodeId id, EventKind kind) {
        Orders orders{
            .unit = id, .die = 1 + below(6), .squareDie = 1 + below(6), .modifier = below(6) == 0 ? 1 : 0};
        if (below(3) == 0 || kind == EventKind::Position) {
            orders.situations = {below(2) == 0 ? "wall" : "flank"};
        }
        orders.casualties =
            kind == EventKind::Casualties || (isFight(kind) && below(3) == 0) ? 1 + below(200) : 0;
        return orders;
    }

    Deed randomDeed() {
        constexpr std::array kinds{EventKind::Check,  EventKind::Square,    EventKind::Rally,
                                   EventKind::Rally,  EventKind::Firefight, EventKind::Melee,
                                   EventKind::Charge, EventKind::Charge,    EventKind::Casualties,
                                   EventKind::Ruling, EventKind::Position,  EventKind::MoveEnds};
        Deed deed{{kinds[below(kinds.size())]}};
        const EventKind kind = deed.request.kind;
        std::ranges::shuffle(troops, random);
        deed.request.first = {randomOrders(troops[0], kind)};
        for (int i = 0; isFight(kind) && i < 1 + below(4) / 3; ++i) {
            deed.request.second.push_back(randomOrders(troops[1 + i], kind));
        }
        if (kind == EventKind::Ruling) {
            deed.ruling = below(2) == 0 ? Ruling{.state = UnitState::Steady}
                                        : Ruling{.efficiency = Efficiency{2 + below(4)}};
        }
        return deed;
    }

    /// Gives whether it left a line in the log.
    bool act(Campaign& game, const Deed& deed) const {
        const std::size_t logged = game.battles.find(battleId)->log.size();
        const Status done = atomically(game, [&](Campaign& draft) -> Status {
            if (deed.request.kind == EventKind::MoveEnds) {
                return endMove(draft, battleId);
            }
            if (deed.request.kind == EventKind::Arrival) {
                return bringIn(draft, battleId, deed.request.units());
            }

            MUSTER_TRY(drawIn(draft, battleId, deed.request.units()));
            const std::size_t arrived = draft.battles.find(battleId)->log.size();
            MUSTER_TRY(deed.ruling ? overrule(draft, battleId, deed.request.first[0].unit, *deed.ruling, {})
                                   : play(draft, battleId, deed.request));
            return draft.battles.find(battleId)->log.size() > arrived ? Status() : refuse(Cause::NotInBattle);
        });
        return done && game.battles.find(battleId)->log.size() > logged;
    }

    /// Plays a game, and keeps each deed that was allowed, with its last line. Late comers are detachments,
    /// and units
    /// outside the line-up: some are called in, and others just rolled for.
    void playGame(unsigned seed, bool withLateComers = false) {
        random.seed(seed);
        campaign = emptyCampaign("napoleonic");
        troops.clear();
        deeds.clear();
        amendRules([&](Ruleset& rules) {
            rules.tie = seed % 2 == 0 ? TieRule::BothStand : TieRule::BothRetreat;
            rules.situations[1].lasting = seed % 3 == 0;
        });
        for (const char* side : {"Blue", "Grey"}) {
            for (const char* type : {"line infantry", "guard infantry", "grenadiers", "cuirassiers"}) {
                troops.push_back(addUnit(campaign, side, type, {.type = type}));
            }
        }
        start("The Ford", withLateComers ? std::vector{troops[0], troops[1], troops[4], troops[5]} : troops);
        for (const int unit : withLateComers ? std::vector{0, 2, 4} : std::vector<int>()) {
            Node party = blankNode(campaign, NodeKind::Detachment, troops[unit], "Picket");
            party.strength = 300;
            troops.push_back(must(addNode(campaign, party)));
        }
        fresh = campaign;
        for (int tries = 0; tries < 70; ++tries) {
            Deed deed = randomDeed();
            if (battle().hasBegun() && battle().lineUp.find(troops[0]) == nullptr && below(4) == 0) {
                deed = {{EventKind::Arrival, {{troops[0]}}}};
            }
            if (act(campaign, deed)) {
                deeds.emplace_back(deed, battle().log.back().index);
            }
        }
    }

    std::vector<std::pair<int, Event>> liveLines(const Campaign& game) const {
        std::vector<std::pair<int, Event>> lines;
        for (const LogEntry& entry : game.battles.find(battleId)->log) {
            if (!entry.struck) {
                lines.emplace_back(entry.move, entry.event);
            }
        }
        return lines;
    }

    std::mt19937 random;
    std::vector<NodeId> troops;
    std::vector<std::pair<Deed, int>> deeds;
    Campaign fresh;
};

TEST_F(RandomGames, U15ACorrectedBattleEqualsTheOnePlayedRightlyFromTheStartWithTheSameDice) {
    int consequences = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        playGame(seed, seed >= 150);
        int wrong = below(deeds.size() / 2);
        // A struck arrival takes all that the unit did with it, which no other game would.
        while (deeds[wrong].first.request.kind == EventKind::Arrival) {
            ++wrong;
        }
        const int index = deeds[wrong].second;
        Campaign right = fresh;
        for (int i = 0; i < wrong; ++i) {
            act(right, deeds[i].first);
        }
        if (seed % 4 == 0 || !isRequested(deeds[wrong].first.request.kind)) {
            consequences += std::ssize(must(strikeLine(campaign, battleId, index)).changed) > 0 ? 1 : 0;
        } else {
            Deed meant = randomDeed();
            while (!isRequested(meant.request.kind) || !act(right, meant)) {
                meant = randomDeed();
            }
            consequences +=
                std::ssize(must(correctLine(campaign, battleId, index, meant.request)).changed) > 0 ? 1 : 0;
        }
        for (const auto& [deed, last] : std::span(deeds).subspan(wrong + 1)) {
            act(right, deed);
        }
        ASSERT_TRUE(liveLines(campaign) == liveLines(right)) << "seed " << seed;
        ASSERT_EQ(viewBattle(campaign, battle(), Audience::table()),
                  viewBattle(right, *right.battles.find(battleId), Audience::table()));
        ASSERT_TRUE(isWellFormed(campaign));
    }
    EXPECT_GT(consequences, 150);
}

TEST_F(RandomGames, U15AFormatOneLogResolvedAgainComesOutAsItWas) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        playGame(seed);
        campaign = fresh;
        check(troops[0], 1);
        for (auto& [deed, last] : deeds) {
            // Format 1 had no free modifier. Half of the dice are left to Muster.
            for (const NodeId id : deed.request.units()) {
                Orders& orders = *deed.request.ordersFor(id);
                orders.modifier = 0;
                orders.die = seed % 2 == 0 ? orders.die : std::nullopt;
                orders.squareDie = seed % 2 == 0 ? orders.squareDie : std::nullopt;
            }
            act(campaign, deed);
        }
        const QStringList log = logFor(Audience::gameMaster());
        const std::int64_t drawn = battle().dice().position();
        forgetRequests(campaign, battleId);
        inferWhatWasAsked(campaign.battles.edit(battleId));
        EXPECT_TRUE(must(strikeLine(campaign, battleId, 0)).changed.empty()) << "seed " << seed;
        EXPECT_EQ(logFor(Audience::gameMaster()), log) << "seed " << seed;
        EXPECT_EQ(battle().dice().position(), drawn);
    }
}

} // namespace
} // namespace muster::test
