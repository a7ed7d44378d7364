#include "core/rules/refusal.h"
#include "tests/core/rules/engagements.h"

namespace muster::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Tabletop : public testing::Test {
protected:
    Result<std::vector<Event>> attempt(EventKind kind, std::vector<Combatant> first,
                                       std::vector<Combatant> second = {}) {
        DiceStream dice(rules.dice, seed, drawn);
        auto events = resolve(rules, {kind, move, std::move(first), std::move(second)}, dice);
        drawn = dice.position();
        return events;
    }
    Part check(Combatant unit, EventKind kind = EventKind::Check) {
        return must(attempt(kind, {std::move(unit)})).back().parts.front();
    }
    Event fight(Combatant first, Combatant second, EventKind kind = EventKind::Firefight) {
        return must(attempt(kind, {std::move(first)}, {std::move(second)})).back();
    }
    Condition defeated(int ue) const {
        Condition condition = troops(1, ue + 1).condition;
        condition.suffersDefeat(rules);
        return condition;
    }

    Ruleset rules = must(loadRuleset("napoleonic"));
    Seed seed{1815};
    int move = 1;
    std::int64_t drawn = 0;
};

TEST_F(Tabletop, Example10LineFormsSquareOnThreeAndIsCrushedOnFour) {
    EXPECT_EQ(check(troops(1, 3, 3), EventKind::Square).after.state, UnitState::Square);
    EXPECT_EQ(check(troops(1, 3, 4), EventKind::Square).after.state, UnitState::Crushed);
}

TEST_F(Tabletop, Example11TheGuardPassesWithNoRollUnlessFlanked) {
    const Part front = check(troops(1, 6));
    EXPECT_EQ(front.verdict, Verdict::Passed);
    EXPECT_THAT(front.roll->dice, IsEmpty());
    EXPECT_EQ(drawn, 0);
    EXPECT_EQ(check(troops(1, 6, 6, {"flank"})).verdict, Verdict::Failed);
}

TEST_F(Tabletop, Example12LandwehrInSquareBeatCuirassiers) {
    const Event event = fight(inState(UnitState::Square, troops(1, 2, 4)), horse(2, 5, 3));
    EXPECT_EQ(bestTotal(event, Party::First), 16);
    EXPECT_EQ(bestTotal(event, Party::Second), 15);
    EXPECT_EQ(event.parts[0].after.state, UnitState::Square);
    EXPECT_EQ(event.parts[1].after.state, UnitState::Retreating);
    EXPECT_EQ(event.parts[1].after.efficiency, Efficiency{4});
}

TEST_F(Tabletop, Examples13And14LineLosesToAWallAndFailsToRallyTwice) {
    const Event event = fight(troops(1, 4, 2), troops(2, 3, 5, {"wall"}));
    EXPECT_EQ(bestTotal(event, Party::First), 8);
    EXPECT_EQ(bestTotal(event, Party::Second), 20);
    Condition line = event.parts[0].after;
    EXPECT_EQ(line.state, UnitState::Retreating);
    EXPECT_EQ(line.efficiency, Efficiency{3});
    for (const int die : {4, 5}) {
        EXPECT_EQ(line.efficiency, Efficiency{3});
        line = check(inCondition(line, troops(1, 0, die)), EventKind::Rally).after;
        line.endMove(rules, 1);
        ++move;
    }
    EXPECT_EQ(line.efficiency, Efficiency{2});
    EXPECT_EQ(line.state, UnitState::Retreating);
}

TEST_F(Tabletop, Example17SixMustRollOnAnEightSidedDie) {
    rules.dice = {8};
    EXPECT_EQ(check(troops(1, 6)).roll->dice.size(), 1U);
    EXPECT_EQ(checkOdds(rules.dice, {6}), (Fraction{3, 4}));
}

TEST_F(Tabletop, U1ACheckPassesOnItsEffectiveUeOrLessAndChangesNothing) {
    for (int die = 1; die <= 6; ++die) {
        const Part part = check(troops(1, 4, die));
        EXPECT_EQ(part.verdict, die <= 4 ? Verdict::Passed : Verdict::Failed);
        EXPECT_TRUE(part.roll->byHand);
        EXPECT_EQ(part.after, part.before);
    }
}

TEST_F(Tabletop, U1ATypedDieThatWasNotNeededIsIgnored) {
    const Part hopeless = check(troops(1, 1, 1, {"flank"}));
    EXPECT_EQ(hopeless.verdict, Verdict::Failed);
    EXPECT_THAT(hopeless.roll->dice, IsEmpty());
    EXPECT_THAT(check(troops(1, 7, 6)).roll->dice, IsEmpty());
}

TEST_F(Tabletop, U2ASquareCountsOnlyWhenEveryOpponentIsCavalry) {
    const Combatant square = inState(UnitState::Square, troops(1, 3, 1));
    const auto effectiveAgainst = [&](std::vector<Combatant> opponents) {
        return must(attempt(EventKind::Melee, {square}, std::move(opponents)))
            .back()
            .parts[0]
            .roll->effective;
    };
    EXPECT_EQ(effectiveAgainst({horse(2, 3), horse(4, 3)}), Efficiency{5});
    EXPECT_EQ(effectiveAgainst({horse(2, 3), troops(4, 3)}), Efficiency{3});
    EXPECT_EQ(check(square).roll->effective, Efficiency{3});
}

TEST_F(Tabletop, U2NamingTheSquareNeitherDoublesItNorHelpsToFormIt) {
    const Combatant named = troops(1, 3, 4, {"square"});
    EXPECT_EQ(fight(inState(UnitState::Square, named), horse(2, 3, 1)).parts[0].roll->effective,
              Efficiency{5});
    EXPECT_EQ(fight(named, troops(2, 3, 1)).parts[0].roll->effective, Efficiency{3});
    EXPECT_EQ(check(named, EventKind::Square).verdict, Verdict::Failed);
}

TEST_F(Tabletop, U2ASquareThatLosesRetreatsOutOfIt) {
    EXPECT_EQ(fight(inState(UnitState::Square, troops(1, 3, 1)), horse(2, 3, 6)).parts[0].after.state,
              UnitState::Retreating);
}

TEST_F(Tabletop, U3BothAlwaysRollAndUeAboveSixCountsInFull) {
    const Event event = fight(troops(1, 6, 5, {"wall"}), troops(2, 1, 6, {"flank"}));
    EXPECT_EQ(bestTotal(event, Party::First), 35);
    EXPECT_THAT(event.parts[1].roll->dice, ElementsAre(6));
    EXPECT_EQ(event.parts[0].after.efficiency, Efficiency{6});
}

TEST_F(Tabletop, U3WhatIsWonAndLostComesFromTheRuleset) {
    rules.winnerGains = 1;
    rules.loserLoses = 2;
    const Event event = fight(troops(1, 3, 6), troops(2, 3, 1));
    EXPECT_EQ(event.parts[0].after.efficiency, Efficiency{4});
    EXPECT_EQ(event.parts[1].after.efficiency, Efficiency{1});
}

TEST_F(Tabletop, U3AfterATieBothStandOrBothRetreat) {
    for (const Part& part : fight(troops(1, 2, 3), troops(2, 3, 2)).parts) {
        EXPECT_EQ(part.verdict, Verdict::Tied);
        EXPECT_EQ(part.after.state, UnitState::Steady);
        EXPECT_EQ(part.after.efficiency, part.before.efficiency);
    }
    rules.tie = TieRule::BothRetreat;
    for (const Part& part : fight(troops(1, 2, 3), troops(2, 3, 2)).parts) {
        EXPECT_EQ(part.after.state, UnitState::Retreating);
        EXPECT_EQ(part.after.efficiency, part.before.efficiency.adjusted(-1));
    }
}

TEST_F(Tabletop, U3UnderRerollATieIsThrownAgain) {
    rules.tie = TieRule::Reroll;
    int rethrown = 0;
    for (int round = 0; round < 60; ++round) {
        const Event event = fight(troops(1, 3), troops(2, 3));
        EXPECT_TRUE(winnerOf(event));
        rethrown += event.parts[0].roll->dice.size() > 1 ? 1 : 0;
    }
    EXPECT_GT(rethrown, 0);
}

TEST_F(Tabletop, U3UnderRerollATypedTieAsksForNewDiceUnlessNoRollCouldBreakIt) {
    rules.tie = TieRule::Reroll;
    EXPECT_EQ(causeOf(attempt(EventKind::Firefight, {troops(1, 3, 2)}, {troops(2, 3, 2)})),
              Cause::TieNeedsNewDice);
    EXPECT_EQ(fight(troops(1, 1, 2, {"flank"}), troops(2, 1, 5, {"flank"})).parts[0].verdict, Verdict::Tied);
}

TEST_F(Tabletop, U4ARallyIsAgainstTheNewUeAndThePointStaysLost) {
    const Condition rallied = check(inCondition(defeated(3), troops(1, 0, 3)), EventKind::Rally).after;
    EXPECT_EQ(rallied.state, UnitState::Steady);
    EXPECT_EQ(rallied.efficiency, Efficiency{3});
}

TEST_F(Tabletop, U4OneTryAMoveButAFreshDefeatGivesAFreshTry) {
    const Condition failed = check(inCondition(defeated(3), troops(1, 0, 4)), EventKind::Rally).after;
    EXPECT_EQ(causeOf(attempt(EventKind::Rally, {inCondition(failed, troops(1, 0))})),
              Cause::RallyAlreadyTried);
    ++move;
    const Condition rallied = check(inCondition(failed, troops(1, 0, 1)), EventKind::Rally).after;
    EXPECT_TRUE(fight(inCondition(rallied, troops(1, 0, 1)), troops(2, 3, 6)).parts[0].after.owesRally(move));
}

TEST_F(Tabletop, U4ARetreatingUnitCannotFormSquareOrFight) {
    const Combatant running = inCondition(defeated(3), troops(1, 0));
    EXPECT_EQ(causeOf(attempt(EventKind::Square, {running})), Cause::RetreatingCannotSquare);
    EXPECT_EQ(causeOf(attempt(EventKind::Firefight, {troops(2, 3)}, {running})),
              Cause::RetreatingCannotFight);
    EXPECT_EQ(causeOf(attempt(EventKind::Charge, {running}, {troops(2, 3)})), Cause::RetreatingCannotFight);
}

TEST_F(Tabletop, U5TheLossFallsAtEverySecondEndOfAMove) {
    Condition running = defeated(4);
    std::vector<int> figures;
    for (int ends = 0; ends < 5; ++ends) {
        running.endMove(rules, 1);
        figures.push_back(running.efficiency.value);
    }
    EXPECT_THAT(figures, ElementsAre(4, 3, 3, 2, 2));
}

TEST_F(Tabletop, U5ARallyResetsTheCount) {
    Condition unit = defeated(4);
    unit.endMove(rules, 1);
    unit = check(inCondition(unit, troops(1, 0, 1)), EventKind::Rally).after;
    unit.suffersDefeat(rules);
    unit.endMove(rules, 1);
    EXPECT_EQ(unit.efficiency, Efficiency{3});
}

TEST_F(Tabletop, U6NoUeBreaksAUnitAndNoMenDestroyIt) {
    EXPECT_EQ(fight(troops(1, 1, 1), troops(2, 3, 1)).parts[0].after.state, UnitState::Broken);
    Condition running = defeated(1);
    running.endMove(rules, 1);
    running.endMove(rules, 1);
    EXPECT_EQ(running.state, UnitState::Broken);
    Condition shot = troops(1, 3).condition;
    must(shot.takeCasualties("It", 500));
    EXPECT_EQ(shot.state, UnitState::Destroyed);
}

TEST_F(Tabletop, U7SituationsAddUpForOneRoll) {
    const Part part = check(troops(1, 3, 1, {"flank", "wall", "wall"}));
    EXPECT_THAT(part.roll->modifiers, ElementsAre(Modifier{"Stone wall", 1}, Modifier{"Flanked", -1}));
    EXPECT_EQ(part.roll->effective, Efficiency{3});
    EXPECT_THAT(check(inCondition(part.after, troops(1, 0, 1))).roll->modifiers, IsEmpty());
}

TEST_F(Tabletop, U7ALastingSituationChangesCurrentUeOnceAMove) {
    std::ranges::find(rules.situations, "flank", &Situation::key)->lasting = true;
    Condition unit = troops(1, 4).condition;
    std::vector<int> effective;
    for (const int inMove : {1, 1, 2}) {
        move = inMove;
        const Part part = check(inCondition(unit, troops(1, 0, 1, {"flank"})));
        unit = part.after;
        effective.push_back(part.roll->effective.value);
    }
    EXPECT_THAT(effective, ElementsAre(3, 3, 2));
    EXPECT_EQ(unit.efficiency, Efficiency{2});
}

TEST_F(Tabletop, U7AWallIsHeldUntilTheUnitRetreats) {
    EXPECT_THAT(fight(troops(1, 3, 6, {"wall"}), troops(2, 3, 1)).parts[0].after.held, ElementsAre("wall"));
    EXPECT_THAT(fight(troops(1, 3, 1, {"wall"}), troops(2, 3, 6)).parts[0].after.held, IsEmpty());
}

TEST_F(Tabletop, U8EliteCompaniesComeAndGoAndLostPointsStayLost) {
    Condition line = defeated(3);
    line.eliteCompanies = true;
    line = must(overruled(line, {.eliteCompanies = false}, "Line", 1));
    EXPECT_EQ(line.efficiency, Efficiency{2});
    EXPECT_EQ(must(overruled(line, {.eliteCompanies = false}, "Line", 1)), line);
    EXPECT_EQ(must(overruled(line, {.eliteCompanies = true}, "Line", 1)).efficiency, Efficiency{3});
    EXPECT_EQ(causeOf(overruled(line, {.eliteCompanies = true}, "Guard", std::nullopt)),
              Cause::NoEliteCompanies);
}

TEST_F(Tabletop, U9CasualtiesNeverChangeUe) {
    Combatant winner = troops(1, 3, 6);
    winner.orders.casualties = 499;
    const Condition after = fight(winner, troops(2, 3, 1)).parts[0].after;
    EXPECT_EQ(after.strength, 1);
    EXPECT_EQ(after.casualties, 499);
    EXPECT_EQ(after.efficiency, Efficiency{3});
}

TEST_F(Tabletop, U10CombatAndSquaresRevealButChecksAndRalliesDoNot) {
    for (const EventKind kind : {EventKind::Firefight, EventKind::Melee, EventKind::Charge}) {
        for (const Part& part : fight(troops(1, 3), troops(2, 3), kind).parts) {
            EXPECT_TRUE(part.after.revealed);
        }
    }
    EXPECT_TRUE(check(troops(1, 3, 6), EventKind::Square).after.revealed);
    EXPECT_FALSE(check(troops(1, 3)).after.revealed);
    EXPECT_FALSE(check(inCondition(defeated(3), troops(1, 0)), EventKind::Rally).after.revealed);
}

TEST_F(Tabletop, U11ATypedDieLeavesTheDeckAlone) {
    rules.dice = {6, 2};
    fight(troops(1, 3, 4), troops(2, 3));
    EXPECT_EQ(drawn, 1);
}

TEST_F(Tabletop, U11AnImpossibleDieIsRefusedEvenWhenNoRollIsNeeded) {
    for (const int die : {-1, 0, 7}) {
        EXPECT_EQ(causeOf(attempt(EventKind::Check, {troops(1, 6, die)})), Cause::ImpossibleDie);
    }
    rules.dice = {8};
    EXPECT_EQ(check(troops(1, 6, 7)).verdict, Verdict::Failed);
}

TEST_F(Tabletop, U12ChargedInfantryFormsSquareAndThenFights) {
    Combatant line = troops(2, 3, 4);
    line.orders.squareDie = 3;
    const auto events = must(attempt(EventKind::Charge, {horse(1, 5, 3)}, {line}));
    ASSERT_EQ(events.size(), 2U);
    EXPECT_EQ(events[0].kind, EventKind::Square);
    EXPECT_EQ(bestTotal(events[1], Party::Second), 20);
    EXPECT_EQ(winnerOf(events[1]), Party::Second);
}

TEST_F(Tabletop, U12InfantryThatFailsToFormSquareIsCrushedAndThatIsAFightWon) {
    Combatant line = troops(2, 3);
    line.orders.squareDie = 4;
    const Event charge = fight(horse(1, 5), line, EventKind::Charge);
    EXPECT_EQ(charge.parts[0].verdict, Verdict::Won);
    EXPECT_EQ(charge.parts[1].verdict, Verdict::Lost);
    EXPECT_EQ(charge.parts[1].after.state, UnitState::Crushed);
    EXPECT_EQ(drawn, 0);
}

TEST_F(Tabletop, U12ARetreatingTargetIsCrushedWithNoRoll) {
    const Event charge = fight(troops(2, 2), inCondition(defeated(5), horse(1, 0)), EventKind::Charge);
    EXPECT_EQ(winnerOf(charge), Party::First);
    EXPECT_EQ(charge.parts[1].after.state, UnitState::Crushed);
    EXPECT_EQ(drawn, 0);
}

TEST_F(Tabletop, U12OnlySteadyInfantryChargedByCavalryTriesForSquare) {
    const auto events = [&](Combatant charger, Combatant target) {
        return must(attempt(EventKind::Charge, {std::move(charger)}, {std::move(target)})).size();
    };
    EXPECT_EQ(events(troops(1, 3), troops(2, 3)), 1U);
    EXPECT_EQ(events(horse(1, 3), horse(2, 3)), 1U);
    EXPECT_EQ(events(horse(1, 3), troops(2, 3, {}, {}, Arm::Artillery)), 1U);
    EXPECT_EQ(events(horse(1, 3), inState(UnitState::Square, troops(2, 3))), 1U);
}

TEST_F(Tabletop, U13TheBestTotalCountsAndEveryLoserRetreats) {
    const Event event = must(attempt(EventKind::Melee, {troops(1, 2, 1), troops(3, 4, 4)},
                                     {troops(2, 3, 5), troops(4, 5, 3)}))
                            .back();
    EXPECT_EQ(winnerOf(event), Party::First);
    for (const Part& part : event.parts) {
        const bool lost = part.party == Party::Second;
        EXPECT_EQ(part.after.state, lost ? UnitState::Retreating : UnitState::Steady);
        EXPECT_EQ(part.after.efficiency, part.before.efficiency.adjusted(lost ? -1 : 0));
    }
}

TEST_F(Tabletop, U14TheGameMasterMaySetAnyState) {
    const Condition crushed = inState(UnitState::Crushed, troops(1, 3)).condition;
    for (const UnitState state : {UnitState::Steady, UnitState::Square, UnitState::Retreating,
                                  UnitState::Broken, UnitState::Destroyed}) {
        EXPECT_EQ(must(overruled(crushed, {.state = state}, "It", {})).state, state);
    }
}

TEST_F(Tabletop, U14RulingOnUeOrCasualtiesPutsAUnitOutOrBringsItBack) {
    const Condition steady = troops(1, 3).condition;
    const Condition broken = must(overruled(steady, {.efficiency = Efficiency{0}}, "It", {}));
    EXPECT_EQ(broken.state, UnitState::Broken);
    EXPECT_EQ(must(overruled(broken, {.efficiency = Efficiency{3}}, "It", {})), steady);
    const Condition destroyed = must(overruled(steady, {.casualties = 500}, "It", {}));
    EXPECT_EQ(destroyed.state, UnitState::Destroyed);
    EXPECT_EQ(must(overruled(destroyed, {.casualties = 0}, "It", {})), steady);
}

} // namespace
} // namespace muster::test
