#include "tests/app/cli/sample_test.h"

namespace muster::test {
namespace {

class CampaignCommands : public SampleTest {
protected:
    void SetUp() override { makeSample("valley-1862"); }

    QJsonObject unit(const QString& name, const QString& options = {}) const {
        return named(json("standings FILE " + options)["units"], name);
    }
};

TEST_F(CampaignCommands, StandingsHoldEveryFieldOfTheContractWithExactDigits) {
    EXPECT_EQ(unit("Ashby's Cavalry")["pending"], 1.3);
    const QJsonObject promotion =
        named(json("upgrade FILE")["promotions"], "3rd Maryland Potomac Home Brigade");
    EXPECT_EQ(promotion["date"], "1862-01-17");
    EXPECT_EQ(promotion["from"], 0);
    EXPECT_EQ(promotion["to"], 1);

    const QJsonObject expected{{"number", "C14"},
                               {"kind", "unit"},
                               {"side", "Confederate"},
                               {"type", "cavalry"},
                               {"path", QJsonArray{"Confederate", "Valley District", "Ashby's Cavalry"}},
                               {"strength", 290},
                               {"quality", 3},
                               {"quality_name", "Regular"},
                               {"formation", 3},
                               {"loading", 3},
                               {"melee", 3},
                               {"points", 16.3},
                               {"pending", 0},
                               {"to_next", 8.7},
                               {"engaged", true},
                               {"ue", 3}};
    const QJsonObject ashby = unit("Ashby's Cavalry");
    for (const QString& key : expected.keys()) {
        EXPECT_EQ(ashby[key], expected[key]) << key.toStdString();
    }
    EXPECT_THAT(run("standings FILE --json").out, says("\"to_next\":8.7,"));
    EXPECT_EQ(unit("Winfield's Detachment")["points"], 16.3);
    EXPECT_TRUE(unit("29th Ohio")["to_next"].isNull());
    EXPECT_EQ(unit("Ashby's Cavalry", "--date 1862-01-16")["points"], 15);
}

TEST_F(CampaignCommands, AScoreReplacesItsLikeAndMayBeNegativeOrRemoved) {
    json("score FILE c2 5 --date 1862-01-17 --action [a,b]");
    json("score FILE \"4TH  virginia\" 6 --date 1/17/62 --action [a,b]");
    json("score FILE \"Garnett’s Brigade > 4th Virginia\" -.5 --date 1862-01-17");
    EXPECT_EQ(unit("4th Virginia")["pending"], 5.5);
    EXPECT_THAT(run("history FILE C2").out, says("6 ([a,b])"));
    json("score FILE C2 --remove --date 1862-01-17");
    EXPECT_EQ(unit("4th Virginia")["pending"], 6);
    EXPECT_THAT(run("score FILE --date 1862-01-17 -- C4 -2").out, says("27th Virginia: −2"));
    EXPECT_THAT(run("score FILE C3 1.005 --date 1862-01-17").err, says("rounded to 1.01"));
}

TEST_F(CampaignCommands, NothingIsPendingOnAnEarlierDay) {
    json("score FILE C2 2 --date 1862-01-16");
    json("score FILE C2 5 --date 1862-01-17");
    EXPECT_EQ(unit("4th Virginia", "--date 1862-01-15")["points"], 25);
    EXPECT_EQ(unit("4th Virginia", "--date 1862-01-15")["pending"], 0);
}

TEST_F(CampaignCommands, AnExportedRosterAlwaysHasTheSameColumns) {
    const auto exported = [&] {
        cliJson({"export", "roster", file(), "-o", folder().path("roster.csv")});
        return QString::fromUtf8(bytesOf(folder().path("roster.csv")));
    };
    EXPECT_THAT(exported(),
                says("Side,Formation,Unit,Detachment,Number,Type,Quality,Strength,Commander,Reference,"
                     "UE,Elite companies,Points so far,Engaged,Joins,Surprise,Leaves,Leaving reason,Notes"));
}

TEST_F(CampaignCommands, CorrectingAClosedDayNamesWhoseQualityChanged) {
    EXPECT_THAT(run("score FILE C2 25 --date 1862-01-15").out, says("4th Virginia: Good → Veteran"));
    EXPECT_EQ(named(json("undo FILE")["quality_changes"], "4th Virginia")["to"], 4);
    json("redo FILE");
    EXPECT_EQ(unit("4th Virginia")["quality"], 5);
}

TEST_F(CampaignCommands, ADryRunAndAClosedDayChangeNothing) {
    const QByteArray before = bytesOf(file());
    EXPECT_EQ(json("upgrade FILE --dry-run")["promotions"].toArray().size(), 1);
    EXPECT_TRUE(json("upgrade FILE --through 1862-01-15")["promotions"].toArray().isEmpty());
    EXPECT_TRUE(bytesOf(file()) == before);
}

TEST_F(CampaignCommands, BadInputIsRefusedWithItsCauseAndChangesNothing) {
    expectRefused("score FILE \"4th Virgina\" 1 --date 1862-01-17", "The nearest: 4th Virginia");
    expectRefused("score FILE C2 lots --date 1862-01-17", "“lots” is not a number");
    expectRefused("score FILE C2 1 --date 1862-01-13", "before the campaign");
    expectRefused("score FILE C2 1 --date 1862-02-30", "no such date");
    expectRefused("score FILE C2 1 --date 1862-01-17 --time 25:00", "not a time");
    expectRefused("score FILE \"Garnett's Brigade\" 1 --date 1862-01-17", "formation");
    expectRefused("score FILE C2 --remove --date 1862-01-17", "has no score");
    expectRefused("standings FILE --date 1862-01-17", "still open");
    expectRefused("undo FILE", "nothing to undo");
    expectRefused("new FILE --start 1862-01-14", "already exists");
    EXPECT_THAT(runCli({"standings", folder().write("a.muster", "no campaign")}).err,
                says("not a Muster campaign"));
    EXPECT_EQ(runCli({"standings", folder().path("absent.muster")}).exitCode, 1);
    EXPECT_FALSE(QFile::exists(folder().path("absent.muster")));
}

TEST_F(CampaignCommands, WrongUsageExitsWithTwoAndHelpWithZero) {
    for (const char* line : {"", "frobnicate", "standings", "standings FILE --bogus", "score FILE C2 1",
                             "score FILE C2 --date 1862-01-17", "score FILE C2 1 --remove --date 1862-01-17",
                             "new other.muster", "battle", "battle show FILE --side Union --public"}) {
        EXPECT_EQ(run(line).exitCode, 2) << line;
    }
    EXPECT_THAT(run("battle firefight --help").out, says("Example:"));
    EXPECT_EQ(run("--version").out, "muster-cli " MUSTER_VERSION "\n");
}

TEST(Tutorial, ItsCommandsRunAndPrintWhatItSays) {
    const Folder folder;
    QString output;
    int commands = 0;
    bool inBlock = false;
    for (const QString& line : QString::fromUtf8(bytesOf(DOCS "/reference/command-line.md")).split('\n')) {
        if (line.startsWith("```")) {
            inBlock = line == "```console";
        } else if (inBlock && line.startsWith("$ muster-cli ")) {
            const Finished finished =
                runProgram(cliPath(), QProcess::splitCommand(line).sliced(2), folder.path());
            ASSERT_EQ(finished.exitCode, 0) << line.toStdString() << finished.err.toStdString();
            output = finished.out;
            ++commands;
        } else if (inBlock) {
            EXPECT_THAT(output, says(line));
        }
    }
    EXPECT_GE(commands, 5);
}

} // namespace
} // namespace muster::test
