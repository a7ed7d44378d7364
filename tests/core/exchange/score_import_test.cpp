#include "core/campaign/change.h"
#include "core/campaign/evening.h"
#include "core/campaign/scores/score_edits.h"
#include "tests/core/exchange/importing.h"

namespace muster::test {
namespace {

/// "1862-01-17 2, 1862-01-18 3"
QString scoresOf(const Campaign& campaign, const QString& name) {
    QStringList entries;
    for (const Score& entry : campaign.records<Score>().of(idOf(campaign, name))) {
        entries << isoDate(entry.date) + (entry.time ? ' ' + isoTime(*entry.time) : QString()) + ' ' +
                       plainPoints(entry.points);
    }
    return entries.join(", ");
}

/// What the 8th Ohio is given, or why not.
QString ohioAfter(const QByteArray& table, const ImportOptions& options = {}) {
    Campaign campaign = valley();
    const auto plan = importScoresInto(campaign, table, options);
    return plan ? scoresOf(campaign, "8th Ohio") : plan.error().message;
}

TEST(ScoreImport, EveryWayOfWritingTheScoresGivesTheSameStandings) {
    const std::vector<std::tuple<QString, QString, int>> expected{
        {"Ashby's Cavalry", "16.3", 3}, {"3rd Maryland Potomac Home Brigade", "0", 1},
        {"4th Virginia", "50", 5},      {"67th Ohio", "0", 1},
        {"8th Ohio", "25", 4},          {"29th Ohio", "0", 0}};
    for (const char* name :
         {"scores.csv", "scores-grid.csv", "scores-us-dates.csv", "scores-decimal-commas.csv"}) {
        SCOPED_TRACE(name);
        Campaign campaign = valley();
        EXPECT_EQ(guessKind(must(readSource(fixture(name))).sheets[0]), TableKind::Scores);
        EXPECT_EQ(must(importScoresInto(campaign, fixture(name))).added(), 7);
        must(runEvening(campaign, {january(20)}));
        for (const auto& [unit, total, level] : expected) {
            EXPECT_EQ(standing(campaign, unit).experience.points, points(total));
            EXPECT_EQ(standing(campaign, unit).experience.quality, Quality{level});
        }
        Campaign again = campaign;
        must(importScoresInto(again, fixture(name)));
        must(importScoresInto(again, fixture("scores-grid.csv")));
        EXPECT_TRUE(again == campaign);
    }
}

TEST(ScoreImport, ARefusalListsEveryBadRowByLineAndColumn) {
    EXPECT_THAT(
        ohioAfter(fixture("refuse-scores.csv")),
        testing::AllOf(says("line 3, column Unit: There is no unit “4th Virgina”. The nearest: 4th Virginia"),
                       says("line 4, column Date"), says("line 5, column Score"),
                       says("line 6, column Unit: Garnett's Brigade is a formation")));
    EXPECT_THAT(ohioAfter("Date,Unit,Score\n,8th Ohio,1\n1861-01-01,8th Ohio,1"),
                testing::AllOf(says("line 2, column Date: There is no date"),
                               says("line 3, column Date: 1 January 1861 is before")));
    EXPECT_THAT(ohioAfter("Unit,Feb 28,Feb 30\n8th Ohio,1,2"),
                says("line 1, column Feb 30: There is no such date"));
}

TEST(ScoreImport, LikeRowsOfOneFileAllCountAndALaterFileReplacesThem) {
    Campaign campaign = valley();
    must(importScoresInto(campaign, "Date,Unit,Score\n17 Jan,8th Ohio,2\n18 Jan,U1,1\n17 Jan,8th Ohio,2"));
    EXPECT_EQ(scoresOf(campaign, "U1"), "1862-01-17 2, 1862-01-17 2, 1862-01-18 1");
    EXPECT_EQ(must(importScoresInto(campaign, "Date,Unit,Score\n17 Jan,U1,3\n18 Jan,U1,")).changes[0].detail,
              "2, 2 → 3");
    EXPECT_EQ(scoresOf(campaign, "U1"), "1862-01-17 3, 1862-01-18 1");
}

TEST(ScoreImport, ItemisedScoresAreNeverSilentlyOverwrittenOrDoubled) {
    Campaign campaign = valley();
    must(importScoresInto(campaign, fixture("scores.csv")));
    EXPECT_THAT(messageOf(importScoresInto(campaign, "Unit,Jan 17\nAshby's Cavalry,2")),
                says("already has itemised scores"));
    EXPECT_THAT(warningsOf(importScoresInto(campaign, fixture("scores-us-dates.csv"))),
                says("already has a score"));

    campaign = valley();
    must(importScoresInto(campaign, "Unit,Jan 17\nAshby's Cavalry,2\nWinfield's Detachment,2"));
    EXPECT_EQ(standing(campaign, "Ashby's Cavalry").pending, points("2"));
}

TEST(ScoreImport, TheOrderOfDayAndMonthIsAskedForOnlyIfTheWholeFileCanBeReadBothWays) {
    const QByteArray both = "Date,Unit,Score\n3/4/62,8th Ohio,1\n";
    EXPECT_THAT(ohioAfter(both), testing::AllOf(says("3 April 1862 or 4 March 1862"), says("--date-order")));
    EXPECT_EQ(ohioAfter(both, {.dateOrder = DateOrder::DayFirst}), "1862-04-03 1");
    EXPECT_EQ(ohioAfter(both + "3/14/62,8th Ohio,2"), "1862-03-04 1, 1862-03-14 2");
    EXPECT_EQ(ohioAfter(both + "1/2/62,8th Ohio,2"), "1862-02-01 2, 1862-04-03 1");
    EXPECT_THAT(ohioAfter("Date,Unit,Score\n14/3/62,8th Ohio,1\n3/14/62,8th Ohio,1"), says("no such date"));
}

TEST(ScoreImport, DatesWithNoYearRunOnButDoNotLeapForAListThatGoesBack) {
    EXPECT_EQ(ohioAfter(",Nov 1,Jan 2,Feb 1\n8th Ohio,1,2,3"), "1862-11-01 1, 1863-01-02 2, 1863-02-01 3");
    EXPECT_EQ(ohioAfter("Unit,Jan 20,Jan 19\n8th Ohio,1,2"), "1862-01-19 2, 1862-01-20 1");
    EXPECT_EQ(ohioAfter("Date,Unit,Score\n1 Dec,7th Ohio,1\n20 Jan,8th Ohio,2"), "1862-01-20 2");
    EXPECT_EQ(ohioAfter("Unit,Day 1,Day 3\n8th Ohio,1,2"), "1862-01-14 1, 1862-01-16 2");
}

TEST(ScoreImport, ATimeMayShareTheDatesCell) {
    EXPECT_EQ(ohioAfter("Date,Unit,Score\n1862-01-17T00:00:00,U1,1\n1/18/62 7:30 PM,U1,2"),
              "1862-01-17 1, 1862-01-18 19:30 2");
}

TEST(ScoreImport, AColumnsOtherCellsSettleItsDecimalMark) {
    const QByteArray start = "Date;Unit;Score\n17 Jan;U1;1,250\n";
    EXPECT_THAT(ohioAfter(start), says("two ways"));
    EXPECT_EQ(ohioAfter(start + "18 Jan;U1;0,5"), "1862-01-17 1.25, 1862-01-18 0.5");
}

TEST(ScoreImport, AZeroEngagesWithAWarningUnlessZerosAreBlank) {
    Campaign campaign = valley();
    must(importScoresInto(campaign, fixture("scores.csv"), {.zeros = ZeroScore::Blank}));
    EXPECT_EQ(scoresOf(campaign, "67th Ohio"), "");
    EXPECT_THAT(warningsOf(importScoresInto(campaign, fixture("scores.csv"))), says("promoted: 67th Ohio."));
}

TEST(ScoreImport, AZeroThatWouldPromoteIsAskedAboutInAGridWithNoBlank) {
    Campaign campaign = campaignFrom("Side,Unit,Quality\nA,Raw,Green\nA,Old,Good");
    const QByteArray grid = "Unit,Jan 17,Jan 18\nRaw,0,0\nOld,2,0";
    EXPECT_THAT(messageOf(importScoresInto(campaign, grid)),
                testing::AllOf(says("promotes Raw"), says("--zeros")));
    for (const char* settled :
         {"Unit,Jan 17,Jan 18\nRaw,0,0\nOld,2,", "Unit,Jan 17,Jan 18\nRaw,0,1\nOld,2,0"}) {
        Campaign other = campaign;
        EXPECT_TRUE(importScoresInto(other, settled));
    }
    must(importScoresInto(campaign, grid, {.zeros = ZeroScore::Blank}));
    EXPECT_FALSE(standing(campaign, "Raw").hasPending);
    must(importScoresInto(campaign, grid, {.zeros = ZeroScore::Engaged}));
    EXPECT_TRUE(standing(campaign, "Raw").hasPending);
}

TEST(ScoreImport, ASideOrAFormationTellsNamesakesApart) {
    Campaign campaign = campaignFrom("Side,Brigade,Unit\nA,X,Foot\nA,Y,Foot\nB,X,Foot");
    EXPECT_THAT(messageOf(importScoresInto(campaign, "Date,Unit,Score\n17 Jan,Foot,1")), says("matches 3"));
    must(importScoresInto(
        campaign, "Date,Side,Brigade,Unit,Score\n17 Jan,B,,Foot,1\n17 Jan,A,Y,Foot,2\n17 Jan,,X,Foot,3"));
    EXPECT_EQ(standing(campaign, "B1").pending, points("1"));
    EXPECT_EQ(standing(campaign, "A2").pending, points("2"));
    EXPECT_EQ(standing(campaign, "A1").pending, points("3"));
}

TEST(ScoreImport, LossesAreTakenOnceAndCannotExceedTheStrength) {
    Campaign campaign = valley();
    const QByteArray table = "Date,Unit,Score,Losses\n17 Jan,8th Ohio,1,40\n18 Jan,8th Ohio,,60\n";
    must(importScoresInto(campaign, table));
    must(importScoresInto(campaign, table));
    EXPECT_EQ(standingOf(campaign, idOf(campaign, "8th Ohio"), january(18)).strength, 500);
    EXPECT_THAT(messageOf(importScoresInto(campaign, table + "19 Jan,8th Ohio,,501")),
                says("line 4, column Losses"));
}

} // namespace
} // namespace muster::test
