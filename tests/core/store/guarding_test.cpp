#include "core/store/backups.h"
#include "core/store/campaign_file.h"
#include "core/store/database.h"
#include "tests/core/store/files.h"

namespace muster::test {
namespace {

class BadStep : public CampaignFileTest, public testing::WithParamInterface<const char*> {};

INSTANTIATE_TEST_SUITE_P(
    EachKind, BadStep,
    testing::Values("UPDATE step SET change = substr(change, 1, length(change) - 3) WHERE id = 2",
                    "UPDATE step SET change = x'' WHERE id = 2",
                    "UPDATE step SET change = (SELECT change FROM step WHERE id = 3) WHERE id = 2"));

TEST_P(BadStep, CostsTheHistoryBehindItAloneAndPassesIntoNoCopyOrBackup) {
    for (const int day : {15, 16, 17}) {
        must(scoreOn(*document, day));
    }
    runSql(path, {GetParam()});
    EXPECT_THAT(messageOf(document->verify()), says("The campaign itself is whole"));
    must(document->saveCopy(folder.path("copy.muster")));
    must(closeThrough(14));
    for (const QString& file : {folder.path("copy.muster"), backupsOf(path).at(0).path}) {
        const auto copy = must(Document::open(file));
        must(copy->verify());
        EXPECT_EQ(standing(copy->campaign(), "Ashby").pending, points("3"));
        must(copy->undo());
        EXPECT_EQ(copy->undoName(), "");
    }
    must(document->undo());
    must(document->undo());
    EXPECT_THAT(messageOf(document->undo()), says("undo history is damaged"));
    must(scoreOn(*document, 18));
    EXPECT_EQ(standing(onDisk(), "Ashby").pending, points("3"));
}

class Guarding : public CampaignFileTest {
protected:
    Guarding() {
        QObject::connect(document.get(), &Document::replaced,
                         [this](const Campaign& was) { lost.push_back(was); });
    }

    std::vector<Campaign> lost;
};

TEST_F(Guarding, NothingIsStoredIntoAFileWhoseRowsWereAlteredWhileItWasOpen) {
    must(scoreOn(*document, 15));
    runSql(path, {"UPDATE node SET commander = 'Munford'"});
    const QByteArray damaged = bytesOf(path);
    EXPECT_EQ(scoreOn(*document, 16).error().fileFault, FileFault::Damaged);
    EXPECT_EQ(document->refresh().error().fileFault, FileFault::Damaged);
    EXPECT_EQ(bytesOf(path), damaged);
}

TEST_F(Guarding, AnotherProgramsEditsAndUndosReplaceNothing) {
    must(scoreOn(*document, 15));
    const auto other = must(Document::open(path));
    must(scoreOn(*other, 16));
    must(scoreOn(*other, 17));
    must(document->refresh());
    must(other->undo());
    must(other->undo());
    must(document->refresh());
    must(other->undo());
    must(scoreOn(*other, 18));
    must(document->refresh());
    EXPECT_TRUE(lost.empty());
}

TEST_F(Guarding, AnOlderFileOrAnotherComputersIsKnownForAReplacement) {
    const QByteArray older = bytesOf(path);
    const auto laptop = must(Document::open(folder.write("laptop.muster", older)));
    for (const int day : {20, 21, 22}) {
        must(scoreOn(*laptop, day));
    }
    for (const QByteArray& bytes : {older, bytesOf(laptop->path())}) {
        must(scoreOn(*document, 15));
        const Campaign had = document->campaign();
        folder.write("campaign.muster", bytes);
        must(document->refresh());
        EXPECT_EQ(std::exchange(lost, {}), std::vector{had});
    }
}

TEST_F(Guarding, ABackupThatWasAskedForIsTakenOnceAndBeforeAnUndoToo) {
    must(scoreOn(*document, 15));
    const Campaign before = document->campaign();
    document->backUpAtNextEdit();
    EXPECT_FALSE(scoreOn(*document, 1));
    must(document->undo());
    must(scoreOn(*document, 16));
    ASSERT_EQ(backupsOf(path).size(), 1);
    EXPECT_EQ(must(readCampaignFile(backupsOf(path).front().path)), before);
}

TEST_F(Guarding, AnEntryIsStoredEvenIfThatBackupFails) {
    folder.write("campaign.muster-backups", "in the way");
    QString warning;
    QObject::connect(document.get(), &Document::backupFailed,
                     [&](const Failure& why) { warning = why.message; });
    document->backUpAtNextEdit();
    must(scoreOn(*document, 15));
    EXPECT_THAT(warning, says("cannot be made"));
}

TEST_F(Guarding, BesideTheLatestBackupsTheLastOfEachEarlierWeekIsKept) {
    // A Monday, Wednesday and Sunday of one week, and two days of the next.
    int day = 14;
    for (const int dayOfMay : {5, 7, 11, 12, 13}) {
        must(closeThrough(day++));
        QFile backup(backupsOf(path).front().path);
        ASSERT_TRUE(backup.open(QIODevice::Append));
        backup.setFileTime(QDateTime({2025, 5, dayOfMay}, {12, 0}), QFile::FileModificationTime);
    }
    for (int more = 0; more < mostBackups; ++more) {
        must(closeThrough(day++));
    }
    const auto backups = backupsOf(path);
    ASSERT_EQ(backups.size(), mostBackups + 2);
    EXPECT_EQ(backups[mostBackups].number, 5);
    EXPECT_EQ(backups.back().number, 3);
}

TEST_F(Guarding, AFileThatIsOnlyHeldIsNotToBeRestored) {
    must(closeThrough(14));
    const auto holder = must(Database::open(path));
    must(holder->run("BEGIN EXCLUSIVE"));
    EXPECT_THAT(messageOf(Document::open(path)),
                testing::AllOf(says("holding the file"), testing::Not(says("restore"))));
}

} // namespace
} // namespace muster::test
