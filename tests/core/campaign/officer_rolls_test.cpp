#include "core/rules/refusal.h"
#include "tests/core/campaign/officer_fixture.h"

namespace muster::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

using OfficerRolls = OfficerFixture;

TEST_F(OfficerRolls, Examples18To20OnlyAHigherDieRaisesAndADetachmentEngagesOnlyItsCaptain) {
    score(campaign, "Winfield's Detachment", january(17), "1.3");
    score(campaign, "Shearer's Detachment", january(17), "-1.3");
    must(addRoll(campaign, shearer, january(17), OfficerFigures{2, 6, 2, 4, 2}));
    must(addRoll(campaign, winfield, january(17), OfficerFigures{1, 6, 6, 1, 2}));
    EXPECT_THAT(ratingsOf(shearer), ElementsAre(5, 6, 4, 1, 2));
    close(17);
    EXPECT_THAT(ratingsOf(shearer), ElementsAre(5, 6, 4, 2, 2));
    EXPECT_THAT(ratingsOf(winfield), ElementsAre(5, 6, 6, 1, 2));
    EXPECT_THAT(whoRolls(17), ElementsAre(shearer, winfield));
    EXPECT_THAT(officerOn(campaign, shearer, january(16)).ratings, ElementsAre(5, 6, 4, 1, 2));
}

TEST_F(OfficerRolls, AUnitsOwnScoreEngagesTheFormationDirectlyAboveAndEachManOnce) {
    const OfficerId brigadier = rate("Gen. Robertson", brigade);
    rate("Gen. Jackson", district);
    rate("Gen. Lander", idOf(campaign, "Blue"));
    must(appoint(campaign, brigadier, addUnit(campaign, "Cavalry Brigade", "Escort"), january(14)));
    for (const char* name : {"Ashby's Cavalry", "Escort", "3rd Maryland"}) {
        score(campaign, name, january(14), "0");
    }
    score(campaign, "Ashby's Cavalry", january(14), "2", "Second action");
    EXPECT_THAT(whoRolls(14), ElementsAre(brigadier, ashby));
}

TEST_F(OfficerRolls, TheFormationAboveIsThatOfTheScoresDay) {
    const OfficerId brigadier = rate("Gen. Robertson", brigade);
    const OfficerId jackson = rate("Gen. Jackson", district);
    must(transferNodes(campaign, {cavalry}, district, january(16)));
    score(campaign, "Ashby's Cavalry", january(15), "1");
    score(campaign, "Ashby's Cavalry", january(16), "1");
    close(17);
    EXPECT_THAT(whoRolls(15), ElementsAre(brigadier, ashby));
    EXPECT_THAT(whoRolls(16), ElementsAre(jackson, ashby));
}

TEST_F(OfficerRolls, AScoreAfterTheUpgradeTimeEngagesHimTheNextDay) {
    must(recordScore(campaign, {.node = party, .date = january(14), .time = TimeOfDay::at(19, 30)}));
    EXPECT_THAT(whoRolls(14), IsEmpty());
    EXPECT_THAT(whoRolls(15), ElementsAre(winfield));
}

TEST_F(OfficerRolls, HeWhoHeldThePostAsTheDayBeganRollsOrElseTheFirstToHoldIt) {
    score(campaign, "Winfield's Detachment", january(15), "1");
    score(campaign, "3rd Maryland", january(15), "1");
    rate("Lt. Second", party, {}, 15);
    const OfficerId first = rate("Col. First", maryland, {}, 15);
    rate("Col. Later", maryland, {}, 15);
    EXPECT_THAT(whoRolls(15), ElementsAre(first, winfield));
}

TEST_F(OfficerRolls, TheKilledAndTheCapturedDoNotRollButTheWoundedDo) {
    close(14);
    for (const char* name : {"Ashby's Cavalry", "Winfield's Detachment", "Shearer's Detachment"}) {
        score(campaign, name, january(15), "1");
    }
    must(addRoll(campaign, ashby, january(15), OfficerFigures{6, 6, 6, 6, 6}));
    fall(ashby, "killed", 15);
    fall(winfield, "captured", 15);
    fall(shearer, "severely wounded", 15);
    rate("Maj. Funsten", cavalry, {}, 15);
    close(15);
    EXPECT_THAT(whoRolls(15), ElementsAre(shearer));
    EXPECT_THAT(ratingsOf(ashby), ElementsAre(3, 3, 3, 3, 3));
    expectRefusal(Cause::OfficerDead, [&] { return addRoll(campaign, ashby, january(16)); });
    expectRefusal(Cause::OfficerAbsent, [&] { return addRoll(campaign, winfield, january(16)); });
}

TEST_F(OfficerRolls, HeRollsOnNoEveningBeforeHeWasRated) {
    const OfficerId late = rate("Col. Late", maryland, {}, 16);
    must(appoint(campaign, late, maryland, january(14)));
    score(campaign, "3rd Maryland", january(15), "1");
    EXPECT_THAT(whoRolls(15), IsEmpty());
    expectRefusal(Cause::BeforeRated, [&] { return addRoll(campaign, late, january(15)); });
}

TEST_F(OfficerRolls, TheGameMasterMayAddOrStrikeAnyone) {
    score(campaign, "Winfield's Detachment", january(14), "1");
    const Evening evening = must(runEvening(
        campaign, {.officers = {{{january(14), winfield}, {.rolls = false}}, {{january(14), ashby}, {}}}}));
    ASSERT_EQ(evening.officers.size(), 1U);
    EXPECT_EQ(evening.officers[0].officer, ashby);
    EXPECT_EQ(evening.officers[0].dice.size(), 5U);
}

TEST_F(OfficerRolls, DiceDependOnlyOnTheSeedTheManAndTheDate) {
    const auto diceOf = [&](Campaign copy, OfficerId id, int day) {
        must(addRoll(copy, id, january(day)));
        must(runEvening(copy, {january(day)}));
        return eveningsOf(copy, id, january(day), january(day)).at(0).dice;
    };
    const OfficerFigures dice = diceOf(campaign, winfield, 15);
    score(campaign, "Shearer's Detachment", january(15), "1");
    score(campaign, "Winfield's Detachment", january(14), "1");
    EXPECT_EQ(diceOf(campaign, winfield, 15), dice);
    EXPECT_NE(diceOf(campaign, winfield, 16), dice);
    EXPECT_NE(diceOf(campaign, ashby, 15), dice);
    campaign.settings.seed = Seed{99};
    EXPECT_NE(diceOf(campaign, winfield, 15), dice);
}

TEST_F(OfficerRolls, DrawnDiceAreEven) {
    std::array<int, 6> counts{};
    for (int day = 0; day < 1200; ++day) {
        must(addRoll(campaign, ashby, january(14) + day));
    }
    for (const OfficerEvening& evening : must(runEvening(campaign, {january(14) + 1199})).officers) {
        for (const int die : evening.dice) {
            ++counts.at(die - 1);
        }
    }
    EXPECT_THAT(counts, testing::Each(testing::AllOf(testing::Gt(880), testing::Lt(1120))));
    EXPECT_THAT(ratingsOf(ashby), ElementsAre(6, 6, 6, 6, 6));
}

TEST_F(OfficerRolls, RealDiceForAClosedDayReplaceTheDrawnAndLaterEveningsFollow) {
    must(addRoll(campaign, ashby, january(15), OfficerFigures{4, 4, 1, 1, 1}));
    score(campaign, "Ashby's Cavalry", january(14), "1");
    close(15);
    must(addRoll(campaign, ashby, january(14), OfficerFigures{4, 1, 1, 1, 1}));
    EXPECT_THAT(ratingsOf(ashby), ElementsAre(4, 4, 3, 3, 3));
    expectRefusal(Cause::WrongNumberOfDice, [&] {
        return addRoll(campaign, ashby, january(14), OfficerFigures{1, 2});
    });
    expectRefusal(Cause::ImpossibleOfficerDie, [&] {
        return addRoll(campaign, ashby, january(14), OfficerFigures{1, 2, 3, 4, 7});
    });
    expectRefusal(Cause::ImpossibleOfficerDie, [&] {
        return addRoll(campaign, ashby, january(14), OfficerFigures{0, 2, 3, 4, 5});
    });
}

TEST_F(OfficerRolls, ACorrectionNamesTheOfficersAndNeitherRollsNorStrikes) {
    score(campaign, "Winfield's Detachment", january(14), "1");
    close(15);
    const Campaign before = campaign;
    must(removeScore(campaign, {.node = party, .date = january(14)}));
    score(campaign, "Shearer's Detachment", january(15), "1");
    const auto named = rollsPutInQuestion(before, campaign, difference(before, campaign));
    EXPECT_THAT(named, ElementsAre(RollInQuestion{{january(14), winfield}, false},
                                   RollInQuestion{{january(15), shearer}, true}));
    EXPECT_THAT(whoRolls(14), ElementsAre(winfield));
    EXPECT_THAT(whoRolls(15), IsEmpty());
    settleRolls(campaign, named);
    EXPECT_THAT(whoRolls(14), IsEmpty());
    EXPECT_THAT(whoRolls(15), ElementsAre(shearer));
}

TEST_F(OfficerRolls, ADeathEnteredLateNamesHisLaterDice) {
    score(campaign, "Winfield's Detachment", january(15), "1");
    close(16);
    const Campaign before = campaign;
    fall(winfield, "killed", 15);
    EXPECT_THAT(rollsPutInQuestion(before, campaign, difference(before, campaign)),
                ElementsAre(RollInQuestion{{january(15), winfield}, false}));
}

TEST_F(OfficerRolls, RatingsChangeNoEfficiencyAndNoScore) {
    score(campaign, "Ashby's Cavalry", january(14), "4");
    Campaign other = campaign;
    must(setFirstRatings(other, ashby, {0, 0, 0, 0, 0}));
    must(runEvening(other));
    close(14);
    EXPECT_TRUE(standingOf(other, cavalry) == of(cavalry));
}

} // namespace
} // namespace muster::test
