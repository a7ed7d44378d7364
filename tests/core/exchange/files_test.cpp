#include "core/campaign/consistency.h"
#include "core/samples/samples.h"
#include "core/store/backups.h"
#include "tests/support/campaigns.h"
#include "tests/support/program.h"

#include <QFile>

namespace muster::test {
namespace {

TEST(Samples, TheValleyStandsOnTheMorningOfTheSeventeenthWithTwoScoresPending) {
    const Campaign campaign = must(sampleCampaign("valley-1862"));
    EXPECT_EQ(campaign.today(), january(17));
    EXPECT_EQ(totalsOf(campaign, rosterRoot), (Totals{29, 10'765}));
    EXPECT_EQ(standing(campaign, "Ashby's Cavalry").pending, points("1.3"));
    EXPECT_EQ(dayScoreOf(campaign, idOf(campaign, "Shearer's Detachment"), january(17))->raw, points("-1.3"));
    EXPECT_TRUE(checkConsistency(campaign));
}

TEST(Samples, PlancenoitFollowsTheNapoleonicRulesAndEachCopyHasItsOwnDice) {
    const Campaign campaign = must(sampleCampaign("plancenoit-1815"));
    EXPECT_EQ(campaign.today(), date("18 June 1815"));
    EXPECT_EQ(campaign.roster.at(idOf(campaign, "IV Corps")).commander, "Bülow");
    EXPECT_EQ(standing(campaign, "5e Ligne").efficiency, Efficiency{4});
    EXPECT_EQ(standing(campaign, "2e Grenadiers").efficiency, Efficiency{6});
    EXPECT_NE(campaign.settings.seed, must(sampleCampaign("plancenoit-1815")).settings.seed);
    EXPECT_THAT(messageOf(sampleCampaign("zama")), says("valley-1862, plancenoit-1815"));
}

class ExchangeCommands : public testing::Test {
protected:
    ExchangeCommands() { cliJson({"sample", "valley-1862", file}); }

    QJsonObject unit(const QString& name) const { return named(cliJson({"standings", file})["units"], name); }

    const Folder folder;
    const QString file = folder.path("valley.muster");
};

TEST_F(ExchangeCommands, AnImportIsOneUndoStepAfterABackup) {
    const QString source = folder.write("new.csv", "no,state,grade\n1st,Maine,9\n2nd,Maine,0\n");
    const QJsonObject report =
        cliJson({"import", "roster", file, source, "--column", "unit=no+state", "--default", "side=Union",
                 "--quality-scale", "0-9", "--cap-quality"});
    EXPECT_EQ(report["added"], 2);
    EXPECT_EQ(unit("1st Maine")["quality"], 4);
    EXPECT_EQ(backupsOf(file).size(), 1U);
    EXPECT_EQ(cliJson({"undo", file})["step"], "Import roster");
    EXPECT_EQ(cliJson({"standings", file})["units"].toArray().size(), 33);
}

TEST_F(ExchangeCommands, NeitherADryRunNorARefusalTouchesTheFile) {
    const QByteArray before = bytesOf(file);
    const QString source = folder.write("scores.csv", "Date,Unit,Score\n3/4/62,8th Ohio,2\n");
    const Finished refused = runCli({"import", "scores", file, source});
    EXPECT_EQ(refused.exitCode, 1);
    EXPECT_THAT(refused.err, says("line 2, column Date"));
    EXPECT_THAT(runCli({"import", "scores", file, source, "--date-order", "mdy", "--dry-run"}).out,
                testing::AllOf(says("8th Ohio  1862-03-04: 2"), says("1 entry added")));
    EXPECT_EQ(runCli({"import", "scores", file, source, "--zeros", "maybe"}).exitCode, 2);
    EXPECT_THAT(runCli({"import", "scores", file, source, "--column", "colour=A"}).err,
                says("no field “colour”"));
    EXPECT_EQ(bytesOf(file), before);
}

TEST_F(ExchangeCommands, ABlankFormationThatCouldMeanEitherNeedsItsOption) {
    const QString source =
        folder.write("new.csv", "Side,Brigade,Unit\nUnion,Reserve,1st Maine\n,,2nd Maine\n");
    EXPECT_EQ(runCli({"import", "roster", file, source}).exitCode, 1);
    cliJson({"import", "roster", file, source, "--blank-formations", "Above"});
    EXPECT_EQ(unit("2nd Maine").value("path")[1], "Reserve");
}

TEST_F(ExchangeCommands, AnExportFollowsItsEndingAndHoldsOneSide) {
    cliJson({"export", "standings", file, "-o", folder.path("out.CSV"), "--side", "union"});
    EXPECT_THAT(QString(bytesOf(folder.path("out.CSV"))),
                testing::AllOf(says("8th Ohio"), testing::Not(says("Virginia"))));
    EXPECT_THAT(runCli({"export", "roster", file, "-o", folder.path("out.doc")}).err,
                says(".csv, .xlsx or .html"));
    EXPECT_THAT(runCli({"export", "roster", file, "-o", folder.path("no/out.csv")}).err,
                says("cannot be written"));
    EXPECT_THAT(runCli({"export", "standings", file, "-o", folder.path("out.html"), "--date", "17 Jan"}).err,
                says("still open"));
    EXPECT_FALSE(QFile::exists(folder.path("out.html")));
}

TEST_F(ExchangeCommands, AGameFileIsUpdatedAndUnitsWithNoRowAreListed) {
    cliJson({"import", "roster", file, folder.write("ids.csv", "Side,Unit,Reference\nUnion,8th Ohio,oh8\n")});
    const QString game = folder.write("units.csv", "ID,Exp\r\noh8,9\r\n");
    const Finished run = runCli(
        {"export", "game-file", file, "--from", game, "-o", game, "--key", "ID", "--set", "Exp=quality"});
    EXPECT_EQ(bytesOf(game), "ID,Exp\r\noh8,3\r\n");
    EXPECT_THAT(run.err, testing::AllOf(says("U2 67th Ohio"), testing::Not(says("U1 8th Ohio"))));
}

TEST_F(ExchangeCommands, NothingWrittenEverReplacesACampaign) {
    const QByteArray before = bytesOf(file);
    const QString game = folder.write("units.csv", "ID,Exp\n");
    EXPECT_THAT(runCli({"export", "game-file", file, "--from", game, "-o", file, "--key", "ID", "--set",
                        "Exp=quality"})
                    .err,
                says("is a campaign file"));
    EXPECT_EQ(runCli({"sample", "plancenoit-1815", file}).exitCode, 1);
    EXPECT_EQ(bytesOf(file), before);
    const QString misnamed = folder.write("campaign.csv", before);
    EXPECT_THAT(runCli({"export", "roster", misnamed, "-o", misnamed}).err, says("is a campaign file"));
}

} // namespace
} // namespace muster::test
