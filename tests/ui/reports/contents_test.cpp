#include "core/campaign/officers/posts.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/strength/loss_edits.h"
#include "tests/ui/reports/reported.h"

namespace muster::test {
namespace {

using reports::Period;

TEST(MorningReport, ItTellsASidesDayAndThenItsStrengthByFormation) {
    Campaign campaign = skirmish();
    fightAtRomney(campaign);
    appoint(campaign, "Gen. Jackson", "Valley District");
    must(recordFall(campaign, {appoint(campaign, "Capt. Chew", "Chew's Battery"), january(17), 2}));
    writeInJournal(campaign, Readers::ofSide(idOf(campaign, "Grey")), "March at dawn.");
    must(runEvening(campaign));
    const QString report = told(campaign, seventeenth, sideOf(campaign, "Grey"));
    expectAll(report, {"Morning report: Friday 17 January 1862\nTest · Grey · Keep from the opponent",
                       "Grey: Men present 310 · Units 2 · Lost 20 · Promoted 1", "Grey only\n March at dawn.",
                       "Romney\n Grey lost 20 men.", "Chew's Battery Fair → Regular 10 + 6 = 16",
                       "15 + 1.3 = 16.3", "Lost Killed Missing Where\nG3 Chew's Battery 20 12 8 Romney",
                       "Capt. Chew Chew's Battery Killed", "Valley District Gen. Jackson 310 4",
                       "G1 Ashby's Cavalry 290 Regular 16.3 3", "G2 Winfield's Detachment 136",
                       "from 330 men on 14 Jan to 310 on 17 Jan"});
    expectNone(told(campaign, seventeenth, sideOf(campaign, "Grey").withoutQuality()),
               {"Regular", "Fair", "16.3", "UE", "Promot", "engaged"});
}

TEST(MorningReport, APeriodSumsItsLossesAndDatesItsNews) {
    Campaign campaign = skirmish();
    fightAtRomney(campaign);
    must(runEvening(campaign));
    const NodeId ohio = idOf(campaign, "8th Ohio");
    must(setDayLosses(campaign, ohio, january(18), LossesByKind{{"killed", 5}}));
    must(setDayLosses(campaign, idOf(campaign, "Company A"), january(18), LossesByKind{{"killed", 2}}));
    must(transferNodes(campaign, {ohio}, idOf(campaign, "Blue"), january(18)));
    must(recordReinforcement(campaign, {.node = ohio, .date = january(18), .note = "recruits"}, 25));
    must(runEvening(campaign));
    must(mergeUnit(campaign, idOf(campaign, "Chew's Battery"), idOf(campaign, "Ashby's Cavalry"),
                   january(19)));
    must(runEvening(campaign));
    expectAll(told(campaign, Period{january(17), january(19)}),
              {"17 January 1862 to 19 January 1862", "8th Ohio 65 15 50", "3rd Maryland 2 2",
               "In all 67 17 50", "Chew's Battery 18 Jan 4 4 missing on 17 Jan",
               "8th Ohio 18 Jan Transferred from Lander's Division to Blue", "Reinforced 25 men, recruits",
               "19 Jan Took in Chew's Battery, 24 men", "Left merged into"});
}

TEST(MorningReport, NothingThatHappensLaterChangesIt) {
    Campaign campaign = skirmish();
    fightAtRomney(campaign);
    must(runEvening(campaign));
    const QString first = told(campaign, seventeenth);
    writeInJournal(campaign, Readers::all(), "Snow.");
    fightAtBath(campaign, Ending{.draw = true});
    must(changeCommander(campaign, idOf(campaign, "8th Ohio"), "Col. Carroll", january(18)));
    must(captureUnit(campaign, idOf(campaign, "Chew's Battery"), idOf(campaign, "Blue"), january(18)));
    must(runEvening(campaign, {january(30)}));
    EXPECT_EQ(told(campaign, seventeenth), first);
}

TEST(MorningReport, AnOpenDayIsProvisionalAndALaterOneIsRefused) {
    const Campaign campaign = skirmish();
    EXPECT_THAT(told(campaign, seventeenth), says("has not been run, so this report is provisional"));
    EXPECT_EQ(messageOf(reports::reportOf(campaign, Period{january(17), january(18)}, Audience::table())),
              "There is no report for 18 January 1862 yet: the campaign has reached 17 January 1862.");
}

TEST(MorningReport, ThePublicOneHoldsPublicEntriesAndVerdictsAndNothingElse) {
    Campaign campaign = skirmish();
    fightAtRomney(campaign);
    fightAtBath(campaign, Ending{.winner = idOf(campaign, "Blue")});
    writeInJournal(campaign, Readers::all(), "Snow.");
    writeInJournal(campaign, Readers::gameMaster(), "A thaw is coming.");
    must(runEvening(campaign));
    EXPECT_EQ(told(campaign, seventeenth, Audience::table()),
              "Morning report: Friday 17 January 1862\nTest · For all players\n\n"
              "Journal\n=======\n\n- Snow.\n\nBattles\n=======\n\n- Bath\n Blue victory.\n");
}

TEST(MorningReport, ThePublicOneHoldsAPublishedBattleWhole) {
    Campaign campaign = skirmish();
    fightAtBath(campaign, Ending{.published = true});
    must(runEvening(campaign));
    expectAll(told(campaign, seventeenth, Audience::table()),
              {"It ended with no verdict.", "8th Ohio (Blue): 40 men", "Turning points"});
}

TEST(BattleReport, ItGivesTheResultTheTotalsTheHeaviestLossesTheFallenAndTheStory) {
    Campaign campaign = skirmish();
    must(recordFall(campaign, {appoint(campaign, "Gen. Lander", "Lander's Division"), january(17), 7}));
    const BattleId bath = fightAtBath(campaign, Ending{.winner = idOf(campaign, "Blue")});
    addUnit(campaign, "Grey", "Reserve");
    must(recordFall(campaign, {appoint(campaign, "Col. Elsewhere", "Reserve"), january(17), 2}));
    const QString report = told(campaign, reports::ReportedBattle{bath, true});
    expectAll(report, {"Bath: Battle report, Friday 17 January 1862", "Blue victory.",
                       "Blue: Units 2 · Men 1,000 · Lost 51 · Share lost 5%\n 4 killed, 47 other",
                       "1. 8th Ohio (Blue): 40 men\n2. Ashby's Cavalry (Grey): 29 men",
                       "1. Ashby's Cavalry (Grey): 10%, or 29 of 290\n2. 8th Ohio (Blue): 7%, or 40 of 600",
                       "Gen. Lander\n Severely wounded.",
                       "Move 1\n------\n\n- Firefight\n Ashby's Cavalry (Grey) retreats", "Move 2"});
    EXPECT_THAT(report, testing::Not(says("Elsewhere")));
}

TEST(BattleReport, ThePublicOneHoldsOnlyWhatWasRevealedUnlessItIsPublished) {
    for (const bool published : {false, true}) {
        Campaign campaign = skirmish();
        must(recordFall(campaign, {appoint(campaign, "Col. Carroll", "8th Ohio"), january(17), 2}));
        const QString report = told(
            campaign, reports::ReportedBattle{fightAtBath(campaign, Ending{.published = published}), true},
            Audience::table());
        expectAll(report, {"8th Ohio (Blue) wins", "falls to UE 2"});
        (published ? expectAll : expectNone)(report, {"3rd Maryland", "600", "29", "Lander's Division"});
        expectNone(report, {"Carroll", "Score", "killed", "Regular"});
    }
}

TEST(BattleReport, AnActionOfTheResultsFormIsToldAlikeAndIsSecretUnlessPublished) {
    Campaign campaign = skirmish();
    must(recordFall(campaign, {appoint(campaign, "Capt. Chew", "Chew's Battery"), january(17), 2}));
    reports::ReportedAction romney = fightAtRomney(campaign);
    expectAll(told(campaign, romney),
              {"Blue lost 60 men. Grey lost 20 men.", "10 killed, 50 wounded", "1. 8th Ohio (Blue): 60 men",
               "1. Chew's Battery (Grey): 50%, or 20 of 40", "Capt. Chew\n Killed.",
               "Valley District 20 40 6.0"});
    expectNone(told(campaign, romney, sideOf(campaign, "Grey")), {"Ohio", "Blue"});
    expectNone(told(campaign, romney, Audience::table()), {"Ohio", "Chew"});
    romney.published = true;
    const QString published = told(campaign, romney, Audience::table());
    expectAll(published, {"8th Ohio Lander's Division 60 600", "Chew's Battery Valley District 20 40"});
    expectNone(published, {"Capt.", "Score", "killed"});
}

TEST(BattleReport, AUnitAndItsDetachmentBringTheirMenOnce) {
    Campaign campaign = skirmish();
    const ActionName action{january(17), "Blue's Gap"};
    must(recordResults(campaign, action,
                       {{idOf(campaign, "3rd Maryland"), {.losses = {{"killed", 3}}}},
                        {idOf(campaign, "Company A"), {.losses = {{"killed", 5}}}}}));
    EXPECT_THAT(told(campaign, reports::ReportedAction{action}), says("Men 400 · Lost 8 · Share lost 2%"));
}

TEST(BattleReport, AnOpenBattleThatASideIsNotInIsNotNamedToIt) {
    Campaign campaign = skirmish();
    const BattleId battle =
        must(startBattle(campaign, {.name = "Ambush", .units = {idOf(campaign, "Blue")}}));
    const Audience grey = sideOf(campaign, "Grey");
    expectNone(told(campaign, reports::ReportedBattle{battle, true}, grey) +
                   told(campaign, seventeenth, grey) +
                   reports::fileNameOf(campaign, reports::ReportedBattle{battle}, grey),
               {"Ambush"});
}

TEST(BulletinPage, WithTheQualitySystemOffItTellsOfLossesOfMenWhoCameBackAndOfOfficersDice) {
    Campaign campaign = skirmish();
    fightAtRomney(campaign);
    campaign.settings.qualityOff = true;
    must(runEvening(campaign));
    must(setDayLosses(campaign, idOf(campaign, "8th Ohio"), january(18), LossesByKind{{"killed", 5}}));
    must(addRoll(campaign, appoint(campaign, "Col. Carroll", "8th Ohio"), january(18),
                 OfficerFigures{1, 2, 3, 6, 1}));
    must(runEvening(campaign));
    const QString page = wordsOn(bookletOf(campaign, {paper::PageKind::Bulletin}).pages.front()).join(' ');
    expectAll(page,
              {"8th Ohio 5 5", "Chew's Battery 4 4 missing on 17 Jan", "8th Ohio 1 2 3 6 1 Ability 3 → 4"});
    expectNone(page, {"engaged", "Scores", "upgrade"});
}

TEST(Trend, ItsScaleIsRoundAndHoldsEveryPoint) {
    const auto scale = [](Men from, Men to) {
        return reports::Trend{{}, {{january(14), from}, {january(15), to}}}.scale();
    };
    EXPECT_THAT(scale(10'765, 9'981), testing::ElementsAre(9'500, 10'000, 10'500, 11'000));
    EXPECT_THAT(scale(40, 0), testing::ElementsAre(0, 20, 40));
    EXPECT_THAT(scale(0, 1), testing::ElementsAre(0, 1));
}

} // namespace
} // namespace muster::test
