#include "core/campaign/campaign_edits.h"
#include "core/campaign/evening.h"
#include "core/campaign/scores/score_edits.h"
#include "core/store/backups.h"
#include "core/wording/explanations.h"
#include "tests/support/campaigns.h"
#include "tests/support/widgets.h"
#include "ui/recovery/backup_list.h"
#include "ui/recovery/file_watcher.h"
#include "ui/recovery/recovery_dialog.h"
#include "ui/recovery/restore_dialog.h"

#include <QLineEdit>
#include <QSignalSpy>

namespace muster::test {
namespace {

constexpr int patience = 60'000;

class Recovering : public testing::Test {
protected:
    void closeThrough(int day) {
        must(document->apply(nameOfEvening(document->campaign(), january(day)),
                             [&](Campaign& campaign) { return runEvening(campaign, {january(day)}); }));
    }

    /// Cuts the file short, and gives what opening it then says.
    Failure damage() {
        QFile::resize(path, 5000);
        return Document::open(path).error();
    }

    RecoveryDialog& recover(const Failure& why) {
        recovery.reset(RecoveryDialog::forFailure(path, why, nullptr));
        return *recovery;
    }

    std::unique_ptr<RecoveryDialog> recovery;
    Folder folder;
    std::unique_ptr<Document> document = folder.create(emptyCampaign());
    QString path = document->path();
};

TEST_F(Recovering, TheWatcherShowsAnotherProgramsEdit) {
    const FileWatcher watcher(*document, nullptr);
    QSignalSpy changed(document.get(), &Document::changed);
    must(must(Document::open(path))->apply("edit", [](Campaign& campaign) {
        return renameCampaign(campaign, "Other");
    }));
    ASSERT_TRUE(changed.wait(patience));
    EXPECT_EQ(document->campaign().settings.name, "Other");
}

TEST_F(Recovering, RestoreListsByCampaignDateAndWorksByKeyboard) {
    closeThrough(15);
    closeThrough(20);
    RestoreDialog dialog(*document, nullptr);
    testModels(&dialog);
    activate(&dialog);
    const auto* list = child<BackupList>(&dialog)->model();
    ASSERT_EQ(list->rowCount(), 2);
    EXPECT_EQ(list->index(0, 1).data().toString(), "16 January 1862");
    EXPECT_EQ(list->index(1, 1).data().toString(), "14 January 1862");

    const QSignalSpy restored(&dialog, &RestoreDialog::restored);
    press("Down");
    press("Return");
    EXPECT_FALSE(dialog.isVisible());
    ASSERT_EQ(restored.size(), 1);
    EXPECT_THAT(restored.front().front().toString(),
                says("taken before “6:00 p.m. upgrades through 15 Jan”"));
    EXPECT_EQ(document->campaign().today(), january(14));
    EXPECT_EQ(backupsOf(path).front().day, january(21));
}

TEST_F(Recovering, RestoreStaysOpenOnADamagedBackup) {
    closeThrough(15);
    QFile::resize(backupsOf(path).front().path, 5000);
    RestoreDialog dialog(*document, nullptr);
    activate(&dialog);
    click(&dialog, "Restore");
    EXPECT_TRUE(dialog.isVisible());
    EXPECT_THAT(visibleText(&dialog), says("damaged"));
    EXPECT_EQ(document->campaign().today(), january(16));
}

TEST_F(Recovering, RestoreSaysWhenThereAreNoBackups) {
    RestoreDialog dialog(*document, nullptr);
    activate(&dialog);
    EXPECT_THAT(visibleText(&dialog), says("no backups yet"));
    EXPECT_EQ(RecoveryDialog::forFailure(path, damage(), nullptr), nullptr);
}

TEST_F(Recovering, ASingleGamesBackupsShowNoDates) {
    Campaign game = emptyCampaign();
    game.settings.singleGame = true;
    const auto single = folder.create(game, "game.muster");
    must(single->apply("edit", [](Campaign& campaign) { return renameCampaign(campaign, "New"); },
                       {.backUp = true}));
    RestoreDialog dialog(*single, nullptr);
    activate(&dialog);
    EXPECT_TRUE(child<BackupList>(&dialog)->isColumnHidden(1));
    EXPECT_THAT(visibleText(&dialog), testing::Not(says("evening")));
}

TEST_F(Recovering, RecoveryMakesANewFileAndLeavesTheDamagedOne) {
    closeThrough(15);
    closeThrough(20);
    const Failure why = damage();
    const QByteArray damaged = bytesOf(path);
    RecoveryDialog& dialog = recover(why);
    testModels(&dialog);
    const QSignalSpy recovered(&dialog, &RecoveryDialog::recovered);
    activate(&dialog);
    EXPECT_THAT(visibleText(&dialog), says("damaged or cut short"));

    press("Return");
    ASSERT_EQ(recovered.size(), 1);
    EXPECT_THAT(recovered.front().back().toString(), says("upgrades through 20 Jan"));
    EXPECT_EQ(recovered.front().front().toString(), folder.path("campaign (recovered).muster"));
    EXPECT_EQ(must(Document::open(folder.path("campaign (recovered).muster")))->campaign().today(),
              january(16));
    EXPECT_EQ(bytesOf(path), damaged);
}

TEST_F(Recovering, RecoveryNeverOverwritesTheDamagedFile) {
    closeThrough(15);
    RecoveryDialog& dialog = recover(damage());
    const QByteArray damaged = bytesOf(path);
    activate(&dialog);
    press("Tab");
    type("campaign\n");
    EXPECT_TRUE(dialog.isVisible());
    EXPECT_THAT(visibleText(&dialog), says("already exists"));
    EXPECT_EQ(child<QLineEdit>(&dialog)->text(), "campaign");
    EXPECT_EQ(bytesOf(path), damaged);
}

} // namespace
} // namespace muster::test
