#include "core/campaign/campaign_edits.h"
#include "core/store/backups.h"
#include "core/store/campaign_file.h"
#include "core/store/database.h"
#include "tests/core/store/files.h"
#include "tests/support/program.h"

#include <QThread>

namespace muster::test {
namespace {

using Backups = CampaignFileTest;

TEST_F(Backups, AnUpgradeTakesOneHoweverManyDaysItClosesAndAScoreTakesNone) {
    must(scoreOn(*document, 15));
    const Campaign before = document->campaign();
    must(closeThrough(20));
    must(closeThrough(20));
    const auto backups = backupsOf(path);
    ASSERT_EQ(backups.size(), 1);
    EXPECT_EQ(backups.front().day, january(14));
    EXPECT_EQ(backups.front().before, "6.00 p.m. upgrades through 20 Jan");
    EXPECT_EQ(must(readCampaignFile(backups.front().path)), before);
}

TEST_F(Backups, AnImportTakesOne) {
    cliJson({"import", "scores", path, folder.write("scores.csv", "date,unit,score\n1862-01-15,Ashby,2\n")});
    ASSERT_EQ(backupsOf(path).size(), 1);
    EXPECT_EQ(must(readCampaignFile(backupsOf(path).front().path)), withAshby());
}

TEST_F(Backups, AnyEditAndAnyDateMakeAUsableName) {
    Campaign ancient = emptyCampaign();
    ancient.settings.start = date("2 August 216 BC");
    const auto cannae = folder.create(ancient, "cannae.muster");
    must(cannae->apply("import of ../a:\\b\n*" + QString("\U0001F40E").repeated(200),
                       [](Campaign& campaign) { return renameCampaign(campaign, "Cannae"); },
                       {.backUp = true}));
    const auto backups = backupsOf(cannae->path());
    ASSERT_EQ(backups.size(), 1);
    EXPECT_EQ(backups.front().day, ancient.settings.start);
    EXPECT_THAT(backups.front().before, says("import of .. a. b"));
}

TEST_F(Backups, OnlyTheLatestAreKeptAndOtherFilesAreLeftAlone) {
    must(closeThrough(14));
    const QString notes = folder.write("campaign.muster-backups/notes.muster", "mine");
    for (int day = 15; day < 14 + mostBackups + 3; ++day) {
        must(closeThrough(day));
    }
    const auto backups = backupsOf(path);
    ASSERT_EQ(backups.size(), mostBackups);
    EXPECT_EQ(backups.front().number, mostBackups + 3);
    EXPECT_EQ(backups.back().day, january(17));
    EXPECT_TRUE(QFile::exists(notes));
}

TEST_F(Backups, AFileThatHasDecayedIsNotBackedUpNorUpgraded) {
    must(scoreOn(*document, 15));
    runSql(path, {"UPDATE score SET points = 900"});
    EXPECT_THAT(messageOf(closeThrough(15)), says("damaged"));
    EXPECT_EQ(namesIn(backupFolderOf(path)), QStringList());
}

TEST_F(Backups, RestoreBacksUpThePresentFirstAndCanBeUndone) {
    must(closeThrough(15));
    must(scoreOn(*document, 16));
    const Campaign present = document->campaign();
    must(document->restore(backupsOf(path).front().path));
    EXPECT_EQ(onDisk(), withAshby());
    EXPECT_EQ(must(readCampaignFile(backupsOf(path).front().path)), present);
    must(document->undo());
    EXPECT_EQ(onDisk(), present);
}

TEST_F(Backups, TheCommandLineListsThemByCampaignDateAndRestoresByNumber) {
    must(closeThrough(15));
    must(closeThrough(20));
    cliJson({"restore", path, "1"});
    EXPECT_EQ(onDisk().today(), january(14));
    must(closeThrough(14));
    QStringList listed;
    for (const QJsonValue backup : cliJson({"backups", path})["backups"].toArray()) {
        listed << formatted("%1 %2", backup["date"].toString(), backup["number"].toInt());
    }
    EXPECT_EQ(listed, (QStringList{"1862-01-21 3", "1862-01-16 2", "1862-01-14 4", "1862-01-14 1"}));

    const QByteArray before = bytesOf(path);
    EXPECT_THAT(runCli({"restore", path, "9"}).err, says("no backup number 9"));
    EXPECT_THAT(runCli({"restore", path, folder.write("text", "text")}).err, says("not a Muster campaign"));
    EXPECT_THAT(runCli({"backups", folder.path("other.muster")}).err, says("no such file"));
    cliJson({"restore", path, "3", "-o", folder.path("third.muster")});
    EXPECT_EQ(must(readCampaignFile(folder.path("third.muster"))).today(), january(21));
    EXPECT_EQ(bytesOf(path), before);
}

TEST_F(Backups, TheCommandLineOffersThemForADamagedFileAndRecoversBesideIt) {
    must(closeThrough(15));
    QFile::resize(path, 9000);
    const QByteArray damaged = bytesOf(path);
    const Finished refused = runCli({"standings", path});
    EXPECT_EQ(refused.exitCode, 1);
    EXPECT_EQ(refused.out, "");
    EXPECT_THAT(refused.err, testing::AllOf(says("damaged"), says("1 backup to restore from")));

    for (const QString name : {"campaign (recovered).muster", "campaign (recovered 2).muster"}) {
        EXPECT_EQ(cliJson({"restore", path, "1"})["file"].toString(), folder.path(name));
        EXPECT_EQ(must(readCampaignFile(folder.path(name))), withAshby());
    }
    EXPECT_EQ(bytesOf(path), damaged);
}

TEST_F(Backups, AFileThatIsGoneIsRecoveredUnderItsOwnName) {
    must(closeThrough(15));
    QFile::remove(path);
    cliJson({"restore", path, "1"});
    EXPECT_EQ(onDisk(), withAshby());
}

TEST_F(Backups, TheyFollowAFileThatIsRenamedButNotACopyOrAnotherCampaign) {
    must(closeThrough(14));
    const QString copy = folder.path("copy.muster");
    must(document->saveCopy(copy));
    must(Document::open(copy));
    EXPECT_TRUE(backupsOf(copy).empty());

    const QString renamed = folder.path("renamed.muster");
    ASSERT_TRUE(QFile::rename(path, renamed));
    Campaign other = withAshby();
    other.settings.seed = Seed{77};
    EXPECT_TRUE(backupsOf(folder.create(other, "other.muster")->path()).empty());
    EXPECT_EQ(cliJson({"backups", renamed})["backups"].toArray().size(), 1);
    EXPECT_FALSE(QFile::exists(backupFolderOf(path)));
}

TEST_F(Backups, ANewCampaignDoesNotTakeThoseOfOneThatHadItsName) {
    must(closeThrough(14));
    const QString renamed = folder.path("renamed.muster");
    ASSERT_TRUE(QFile::rename(path, renamed));
    Campaign other = withAshby();
    other.settings.seed = Seed{77};
    must(Document::create(path, other));
    EXPECT_TRUE(backupsOf(path).empty());
    EXPECT_EQ(cliJson({"backups", renamed})["backups"].toArray().size(), 1);
}

TEST_F(Backups, TwoWindowsThatKeepWhatTheyShowAtOnceEachGetOne) {
    const auto keep = [&] { return messageOf(backUpFromMemory(path, withAshby(), beforeFileFailed())); };
    QString others;
    const std::unique_ptr<QThread> other(QThread::create([&] { others = keep(); }));
    other->start();
    EXPECT_EQ(keep(), "succeeded");
    other->wait();
    EXPECT_EQ(others, "succeeded");
    EXPECT_EQ(backupsOf(path).size(), 2U);
}

TEST_F(Backups, OneIsTakenInAFolderTooDeepForAPlainWindowsPath) {
    const QString deep = QString(230 - folder.path().size(), 'd');
    ASSERT_TRUE(QDir(folder.path()).mkdir(deep));
    document = folder.create(withAshby(), deep + "/campaign.muster");
    must(closeThrough(14));
    EXPECT_EQ(backupsOf(document->path()).size(), 1U);

    const QString name(250, 'n');
    EXPECT_EQ(pathForWindows("C:/Games/valley.muster"), "C:/Games/valley.muster");
    EXPECT_EQ(pathForWindows("C:/Games/" + name), R"(\\?\C:\Games\)" + name);
    EXPECT_EQ(pathForWindows("//club/games/" + name), R"(\\?\UNC\club\games\)" + name);
}

#ifdef Q_OS_LINUX
TEST_F(Backups, AFolderTooDeepForOneIsNamedAsTheCause) {
    const QString deep = QString(200, 'd') + '/' + QString(245 - folder.path().size(), 'd');
    ASSERT_TRUE(QDir(folder.path()).mkpath(deep));
    document = folder.create(withAshby(), deep + "/campaign.muster");
    EXPECT_THAT(messageOf(closeThrough(14)), says("path is too long"));
}
#endif

TEST_F(Backups, TheCommandLineCopiesButNeverOverwrites) {
    cliJson({"copy", path, folder.path("copy.muster")});
    EXPECT_EQ(must(readCampaignFile(folder.path("copy.muster"))), withAshby());
    EXPECT_EQ(runCli({"copy", path, folder.path("copy.muster")}).exitCode, 1);
}

} // namespace
} // namespace muster::test
