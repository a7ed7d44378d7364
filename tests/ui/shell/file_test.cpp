#include "core/store/backups.h"
#include "core/store/campaign_file.h"
#include "tests/support/program.h"
#include "tests/support/window_test.h"
#include "ui/recovery/recovery_dialog.h"

#include <QMessageBox>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QTimer>

namespace muster::test {
namespace {

class TheFile : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        Campaign campaign = emptyCampaign();
        addUnit(campaign, "Grey", "Ashby");
        open(campaign);
        path = window().document()->path();
        press("Ctrl+2");
    }

    void enterScore(const QString& figure) const {
        goTo("Ashby");
        type(figure + '\n');
    }

    void alterARow() const {
        must(must(Database::open(path))->run("UPDATE node SET commander = 'Munford' WHERE name = 'Ashby'"));
    }

    bool comesToSay(const QString& words) const {
        return QTest::qWaitFor([&] { return text().contains(words); }, 60'000);
    }

    Points pendingInLatestBackup() const {
        return standing(must(readCampaignFile(backupsOf(path).at(0).path)), "Ashby").pending;
    }

    /// Closes the window, and gives that answer to its question.
    bool closesAnswering(const QString& button) const {
        QTimer answer;
        QObject::connect(&answer, &QTimer::timeout, [&] { click(shown<QMessageBox>(), button); });
        answer.start(0);
        const bool closed = window().close();
        answer.stop();
        settle();
        return closed;
    }

    QString path;
};

TEST_F(TheFile, TheFirstEditAfterOpeningTakesABackupAndLookingTakesNone) {
    EXPECT_TRUE(backupsOf(path).empty());
    enterScore("1");
    enterScore("2");
    ASSERT_EQ(backupsOf(path).size(), 1);
    restart();
    enterScore("3");
    ASSERT_EQ(backupsOf(path).size(), 2);
    EXPECT_EQ(pendingInLatestBackup(), points("2"));
}

TEST_F(TheFile, DamageWhileItIsOpenIsSaidAndTheGameMasterCarriesOnInANewFile) {
    enterScore("2");
    alterARow();
    ASSERT_TRUE(comesToSay("kept as backup 2"));
    EXPECT_THAT(text(), says("damaged"));
    EXPECT_EQ(pendingInLatestBackup(), points("2"));
    click(&window(), "Carry on in a new file");
    EXPECT_EQ(window().document()->path(), folder().path("campaign (recovered).muster"));
    EXPECT_EQ(standingOf("Ashby").pending, points("2"));
    EXPECT_EQ(backupsOf(path).size(), 2);
}

TEST_F(TheFile, QuitAsksOnceTheFileNoLongerHoldsTheCampaign) {
    enterScore("2");
    alterARow();
    EXPECT_FALSE(closesAnswering("Cancel"));
    EXPECT_EQ(pendingInLatestBackup(), points("2"));
    EXPECT_TRUE(closesAnswering("Close anyway"));
}

TEST_F(TheFile, TheQuestionAtQuitCanSaveIt) {
    enterScore("2");
    QFile::resize(path, 5000);
    EXPECT_FALSE(closesAnswering("Save as a new file"));
    EXPECT_THAT(text(), says("You are now working in"));
    EXPECT_EQ(standingOf("Ashby").pending, points("2"));
    EXPECT_TRUE(window().close());
}

TEST_F(TheFile, TheWarningGoesWhenAFileThatWasMovedIsBack) {
    QFile::rename(path, folder().path("elsewhere"));
    ASSERT_TRUE(comesToSay("moved or removed"));
    QFile::rename(folder().path("elsewhere"), path);
    EXPECT_TRUE(QTest::qWaitFor([&] { return !text().contains("moved or removed"); }, 60'000));
}

TEST_F(TheFile, WhenAnOlderOneIsPutBackTheEntriesAreKeptAsABackup) {
    const QByteArray older = bytesOf(path);
    enterScore("2");
    folder().write("campaign.muster", older);
    ASSERT_TRUE(comesToSay("lacks your latest entries"));
    EXPECT_THAT(text(), says("kept as backup 2"));
    EXPECT_EQ(standing(campaign(), "Ashby").pending, Points());
    EXPECT_EQ(pendingInLatestBackup(), points("2"));
}

TEST_F(TheFile, SalvageIsOfferedBesideTheBackupsAndKeepsWhatTheyLack) {
    enterScore("2");
    press("Ctrl+W");
    alterARow();
    EXPECT_FALSE(window().openFile(path));
    auto* dialog = shown<RecoveryDialog>();
    ASSERT_NE(dialog, nullptr);
    EXPECT_THAT(child<QPlainTextEdit>(dialog)->toPlainText(),
                testing::AllOf(says("1 score"), says("Ashby: ")));
    click(dialog, "Recover and open");
    EXPECT_THAT(text(), says("what could be salvaged"));
    EXPECT_EQ(standingOf("Ashby").pending, points("2"));
}

TEST_F(TheFile, ABackupThatTheWindowPutByIsPreferredToSalvage) {
    enterScore("2");
    alterARow();
    ASSERT_TRUE(closesAnswering("Close anyway"));
    activate(&window());
    EXPECT_FALSE(window().openFile(path));
    auto* dialog = shown<RecoveryDialog>();
    EXPECT_THAT(dialog->findChildren<QRadioButton*>(),
                testing::Contains(testing::Truly([](const QRadioButton* choice) {
                    return choice->isChecked() && choice->text().contains("all that the window held");
                })));
}

TEST_F(TheFile, AWholeDayIsPlayedFromAFormat1File) {
    const QByteArray older = bytesOf(KEPT_FILES "/format-1.muster");
    path = folder().write("older.muster", older);
    ASSERT_TRUE(window().openFile(path));
    testModels(&window());
    press("Ctrl+2");
    EXPECT_TRUE(bytesOf(path) == older);

    const Points before = standingOf("5e Ligne").pending;
    goTo("5e Ligne");
    press("Right");
    type("2\n");
    EXPECT_EQ(standingOf("5e Ligne").pending, before + points("2"));
    ASSERT_EQ(backupsOf(path).size(), 1);
    EXPECT_EQ(backupsOf(path).front().before, "change to format 3");

    const std::size_t lines = stored().openBattles().at(0)->log.size();
    press("Ctrl+R");
    type(toQt(stored().openBattles().at(0)->entrants().front()->number) + '\n');
    press("Escape");
    EXPECT_EQ(stored().openBattles().at(0)->log.size(), lines + 1);

    cliJson({"battle", "end", path});
    must(window().document()->refresh());
    pressEach({"F6", "Return"});
    EXPECT_EQ(stored().today(), january(17));
    cliJson({"print", path, "-o", folder().path("roster.pdf")});
    EXPECT_GT(bytesOf(folder().path("roster.pdf")).size(), 1000);
    cliJson({"verify", path});
}

} // namespace
} // namespace muster::test
