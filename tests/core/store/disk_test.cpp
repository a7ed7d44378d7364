#include "core/files/files.h"
#include "core/store/backups.h"
#include "tests/core/store/files.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace muster::test {
namespace {

using Disk = CampaignFileTest;

TEST_F(Disk, ARemovedFileIsNamedAndTheCampaignCanStillBeSaved) {
    must(scoreOn(*document, 15));
    QFile::remove(path);
    EXPECT_THAT(messageOf(scoreOn(*document, 16)), says("moved or removed"));
    EXPECT_THAT(messageOf(document->undo()), says("moved or removed"));
    EXPECT_FALSE(QFile::exists(path));
    EXPECT_EQ(standing(document->campaign(), "Ashby").pending, points("1"));

    must(document->saveCopy(path));
    must(scoreOn(*document, 16));
    EXPECT_EQ(standing(onDisk(), "Ashby").pending, points("2"));
}

TEST_F(Disk, AFileDamagedWhileOpenIsLeftAloneAndTheCampaignCanStillBeSaved) {
    must(scoreOn(*document, 15));
    QFile::resize(path, QFileInfo(path).size() - 100);
    const QByteArray damaged = bytesOf(path);
    EXPECT_THAT(messageOf(scoreOn(*document, 16)), says("damaged"));
    EXPECT_EQ(bytesOf(path), damaged);
    must(document->saveCopy(folder.path("copy.muster")));
    EXPECT_EQ(must(Document::open(folder.path("copy.muster")))->campaign(), document->campaign());
}

TEST_F(Disk, ACopyHasTheLatestEditsAndTheUndoHistoryAndNeverOverwrites) {
    must(scoreOn(*must(Document::open(path)), 15));
    must(document->saveCopy(folder.path("copy.muster")));
    const auto copy = must(Document::open(folder.path("copy.muster")));
    EXPECT_EQ(copy->campaign(), onDisk());
    EXPECT_EQ(copy->undoName(), "score for Ashby");
    EXPECT_THAT(messageOf(document->saveCopy(copy->path())), says("already exists"));
    EXPECT_THAT(messageOf(document->saveCopy(path)), says("already exists"));
}

#ifdef Q_OS_UNIX

/// Runs checks in a child process, which may give up what the test could not get back.
void inChild(const std::function<void()>& checks) {
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        EXPECT_NO_THROW(checks());
        std::fflush(nullptr);
        _exit(testing::Test::HasFailure() ? 1 : 0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    EXPECT_EQ(status, 0);
}

/// Permissions do not bind root.
void asOrdinaryUser(const std::function<void()>& checks) {
    inChild([&] {
        constexpr int nobody = 65534;
        ASSERT_TRUE(geteuid() != 0 || (setgid(nobody) == 0 && setuid(nobody) == 0));
        qputenv("TMPDIR", "/tmp");
        checks();
    });
}

void limitFilesTo(rlim_t bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = std::min(bytes, limit.rlim_max);
    ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

constexpr auto readOnly = QFile::ReadOwner | QFile::ExeOwner;

TEST_F(Disk, AReadOnlyFileOrFolderCanBeViewedAndCopiedButNotEdited) {
    asOrdinaryUser([] {
        for (const QString locked : {"campaign.muster", "."}) {
            const Folder own;
            const Folder stick;
            const auto early = own.create(withAshby());
            must(scoreOn(*early, 15));
            EXPECT_FALSE(early->isReadOnly());
            QFile::setPermissions(own.path(locked), readOnly);
            const QByteArray before = bytesOf(early->path());

            const auto late = must(Document::open(early->path()));
            for (Document* opened : {early.get(), late.get()}) {
                EXPECT_TRUE(opened->isReadOnly());
                EXPECT_THAT(messageOf(scoreOn(*opened, 16)), says("read-only"));
                EXPECT_THAT(messageOf(opened->undo()), says("read-only"));
                EXPECT_EQ(standing(opened->campaign(), "Ashby").pending, points("1"));
            }
            must(late->verify());
            must(late->saveCopy(stick.path("copy.muster")));
            must(must(Document::open(stick.path("copy.muster")))->undo());
            EXPECT_EQ(bytesOf(early->path()), before);

            QFile::setPermissions(own.path(locked), readOnly | QFile::WriteOwner);
            must(scoreOn(*late, 16));
        }
    });
}

TEST_F(Disk, AFileOrFolderThatIsOutOfBoundsIsNamed) {
    asOrdinaryUser([] {
        const Folder own;
        const auto opened = own.create(withAshby());
        QDir().mkdir(backupFolderOf(opened->path()));
        QFile::setPermissions(backupFolderOf(opened->path()), readOnly);
        const auto imported = opened->apply("edit",
                                            [](Campaign& campaign) {
                                                addUnit(campaign, "Grey", "Late");
                                                return Status();
                                            },
                                            {.backUp = true});
        EXPECT_THAT(messageOf(imported), says("Nothing was changed, since the backup failed"));
        EXPECT_EQ(must(Document::open(opened->path()))->campaign(), withAshby());

        QFile::setPermissions(opened->path(), {});
        EXPECT_THAT(messageOf(Document::open(opened->path())), says("Check its permissions"));
    });
}

TEST_F(Disk, AFullDiskIsNamedAndNothingIsHalfStored) {
    const auto addMany = [](Campaign& campaign) {
        for (int day = 0; day < 2000; ++day) {
            campaign.records<Score>().put({.node = NodeId{3}, .date = january(14) + day});
        }
        return Status();
    };
    // No room for the journal, and then none for the file to grow.
    for (const qint64 room : {qint64{1000}, QFileInfo(path).size()}) {
        inChild([&] {
            limitFilesTo(room);
            EXPECT_THAT(messageOf(document->apply("edit", addMany)), says("disk is full"));
            EXPECT_EQ(document->campaign(), withAshby());
            EXPECT_EQ(document->undoName(), "");
        });
        EXPECT_EQ(onDisk(), withAshby());
    }
    inChild([&] {
        limitFilesTo(20'000);
        EXPECT_THAT(messageOf(closeThrough(15)), says("disk is full"));
        EXPECT_THAT(messageOf(document->saveCopy(folder.path("copy.muster"))),
                    says("copy.muster: The disk is full"));
        limitFilesTo(RLIM_INFINITY);
        must(document->apply("edit", addMany));
    });
    must(document->verify());
    EXPECT_EQ(document->campaign().records<Score>().of(NodeId{3}).size(), 2000);
    EXPECT_EQ(namesIn(folder.path()), (QStringList{"campaign.muster", "campaign.muster-backups"}));
    EXPECT_EQ(namesIn(backupFolderOf(path)), QStringList());
}

TEST_F(Disk, AnExportThatDoesNotFitNamesTheCauseAndLeavesTheOldFile) {
    const QString table = folder.write("roster.csv", "the old one");
    inChild([&] {
        limitFilesTo(1000);
        // One that waits in a buffer until the file is closed, and one that does not.
        for (const qsizetype size : {2000, 200'000}) {
            EXPECT_THAT(messageOf(writeWholeFile(table, QByteArray(size, 'x'))), says("disk is full"));
        }
    });
    EXPECT_EQ(bytesOf(table), "the old one");
}

#endif

} // namespace
} // namespace muster::test
