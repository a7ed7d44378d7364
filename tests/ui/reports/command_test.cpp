#include "tests/ui/reports/reported.h"

#include <QDir>

namespace muster::test {
namespace {

class ReportCommand : public testing::Test {
protected:
    ReportCommand() {
        Campaign campaign = skirmish();
        fightAtRomney(campaign);
        fightAtBath(campaign, Ending{.draw = true});
        must(runEvening(campaign));
        store(campaign);
    }

    void store(const Campaign& campaign) {
        file = folder.path(formatted("%1.muster", ++files_));
        folder.create(campaign, QFileInfo(file).fileName());
    }
    Finished report(const QString& out, const QStringList& options = {}) const {
        return runCli(QStringList{"report", file, "-o", folder.path(out)} + options);
    }
    QString written(const QStringList& options) const {
        EXPECT_EQ(report("out.txt", options).err, "");
        return bytesOf(folder.path("out.txt"));
    }
    QStringList filesIn(const QString& name) const { return QDir(folder.path(name)).entryList(QDir::Files); }

    Folder folder;
    QString file;

private:
    int files_ = 0;
};

TEST_F(ReportCommand, T5ItsJsonReconcilesTheMenOfEachSideThatTheReaderKnows) {
    const auto reconciliation = [&](const QStringList& reader) {
        return cliJson(QStringList{"report", file, "-o", folder.path("out.txt")} + reader)["reconciliation"]
            .toArray();
    };
    const QJsonValue sent = reconciliation({"--side", "Grey"}).at(0)["present"];
    cliJson({"loss", file, "G1", "7", "--kind", "killed", "--note", "Late", "--date", "1862-01-16"});
    cliJson({"upgrade", file});
    const QJsonValue next = reconciliation({"--side", "Grey"}).at(0);
    EXPECT_EQ(next["before"], sent);
    EXPECT_EQ(next["corrections"].toInt(), -7);
    EXPECT_EQ(next["lost"].toInt(), 0);
    EXPECT_EQ(reconciliation({}).size(), 2);
    EXPECT_TRUE(reconciliation({"--public"}).isEmpty());
}

TEST_F(ReportCommand, ByDefaultItIsTheGameMastersForTheLastClosedDayInTheFormatOfTheEnding) {
    const std::map<QString, QString> openings{
        {"html", "<!DOCTYPE html>"},
        {"md", "# Morning report: Friday 17 January 1862"},
        {"TXT", "Morning report: Friday 17 January 1862\nTest · Game master"},
        {"bbcode", "[b]Morning report"},
        {"pdf", "%PDF"}};
    for (const auto& [ending, opening] : openings) {
        EXPECT_EQ(report("out." + ending).exitCode, 0);
        EXPECT_TRUE(bytesOf(folder.path("out." + ending)).startsWith(opening.toUtf8()))
            << ending.toStdString();
    }
    expectAll(readPdf(folder.path("out.pdf")).join(""),
              {"Keep from the players", "Return of strength: Grey"});
}

TEST_F(ReportCommand, ItsOptionsChooseTheDaysTheBattleAndTheReader) {
    expectAll(written({"--date", "16 Jan", "--side", "grey"}), {"Thursday 16 January", "Test · Grey"});
    expectAll(written({"--from", "15 Jan", "--to", "16 Jan"}), {"15 January 1862 to 16 January 1862"});
    expectAll(written({"--from", "15 Jan"}), {"15 January 1862 to 17 January 1862"});
    expectAll(written({"--battle", "bath", "--public"}), {"A draw.", "Units seen"});
    expectAll(written({"--battle", "Romney", "--public", "--publish"}), {"Blue lost 60 men."});
    expectNone(written({"--side", "Grey", "--no-quality"}), {"Regular", "UE"});
}

TEST_F(ReportCommand, OfActionsWithOneNameTheLatestIsMeantUnlessADayIsGiven) {
    Campaign campaign = skirmish();
    fightAtRomney(campaign);
    must(runEvening(campaign));
    fightAtRomney(campaign, 5);
    store(campaign);
    EXPECT_THAT(report("out.txt", {"--battle", "Romney"}).err, says("This is the one of 18 January 1862"));
    expectAll(written({"--battle", "Romney", "--fought", "17 Jan"}), {"Blue lost 60 men."});
}

TEST_F(ReportCommand, EachSideWritesADatedFileForEachSideAndThePublicOne) {
    const QJsonObject json =
        cliJson({"report", file, "--each-side", "-o", folder.path("new/post"), "--format", "md"});
    EXPECT_EQ(json["files"].toArray().size(), 3);
    EXPECT_EQ(filesIn("new/post"), (QStringList{"Test 1862-01-17 Blue.md", "Test 1862-01-17 Grey.md",
                                                "Test 1862-01-17 public.md"}));
    report("grey.md", {"--side", "Grey"});
    EXPECT_EQ(bytesOf(folder.path("new/post/Test 1862-01-17 Grey.md")), bytesOf(folder.path("grey.md")));
    EXPECT_EQ(report("bath", {"--each-side", "--battle", "Bath", "--format", ".txt"}).exitCode, 0);
    EXPECT_EQ(filesIn("bath").last(), "Test 1862-01-17 Bath public.txt");
}

TEST_F(ReportCommand, NoSidesNameLeavesTheFolderOrTakesAnothersFile) {
    Campaign campaign = skirmishClosed();
    campaign.settings.name = "../..";
    for (const char* name : {"Public", "a/b", "A:B", "..", "gm"}) {
        must(addNode(campaign, blankNode(campaign, NodeKind::Side, rosterRoot, name)));
    }
    store(campaign);
    EXPECT_EQ(report("post", {"--each-side"}).err, "");
    QStringList names = filesIn("post");
    EXPECT_THAT(names.replaceInStrings("1862-01-17 ", ""),
                testing::UnorderedElementsAre("Blue.html", "Grey.html", "Public 2.html", "a b.html",
                                              "A B 2.html", "side.html", "gm 2.html", "public.html"));
}

TEST_F(ReportCommand, ASingleGamesIsOfItsLatestBattle) {
    Campaign game = emptyCampaign("napoleonic");
    game.settings.singleGame = true;
    const NodeId unit = addUnit(game, "Blue", "Ligne");
    store(game);
    EXPECT_THAT(report("out.txt").err, says("the game has not begun"));
    must(recordCasualties(game, must(startBattle(game, {.name = "Game 1"})), unit, 50));
    store(game);
    expectAll(written({}), {"Game 1: Battle report\n", "Still being fought.", "10%, or 50 of 500"});
    EXPECT_THAT(report("out.txt", {"--date", "1862-01-14"}).err, says("A single game has no days"));
}

TEST_F(ReportCommand, WhatCannotBeDoneIsExplainedAndWritesNothing) {
    const std::vector<std::pair<QStringList, QString>> faults{
        {{"--date", "1861-01-01"}, "14 January 1862"},
        {{"--date", "soon"}, "--date"},
        {{"--from", "17 Jan", "--to", "15 Jan"}, "is before the first"},
        {{"--battle", "Romny"}, "The nearest: Romney"},
        {{"--battle", "Bath", "--publish"}, "published as it ends"},
        {{"--side", "Green"}, "--side"},
        {{"--format", "pdf"}, "--format is for --each-side"},
        {{"--no-quality"}, "give --side"},
        {{"--each-side", "--date", "1870-01-01"}, "has reached 18 January 1862"}};
    for (const auto& [options, message] : faults) {
        const Finished run = report("out.md", options);
        EXPECT_EQ(run.exitCode, 1);
        EXPECT_THAT(run.err, says(message));
    }
    EXPECT_EQ(report("out.md", {"--side", "Grey", "--public"}).exitCode, 2);
    EXPECT_EQ(report("out.md", {"--date", "17 Jan", "--battle", "Bath"}).exitCode, 2);
    EXPECT_FALSE(QFileInfo::exists(folder.path("out.md")));
    EXPECT_THAT(report("out.docx").err, says(".html, .md, .txt, .bbcode, .discord or .pdf"));
    folder.write("copy.html", bytesOf(file));
    EXPECT_THAT(report("copy.html").err, says("it is a campaign file"));
    EXPECT_THAT(report("copy.html", {"--each-side"}).err, says("not a folder"));
}

} // namespace
} // namespace muster::test
