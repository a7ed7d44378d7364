#include "tests/support/program.h"
#include "tests/support/window_test.h"
#include "ui/exchange/background_job.h"
#include "ui/exchange/import_dialog.h"
#include "ui/help/manual_window.h"
#include "ui/shell/campaign_files.h"
#include "ui/shell/new_campaign_dialog.h"
#include "ui/upgrade/upgrade_dialog.h"

#include <QClipboard>
#include <QDropEvent>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QTest>
#include <QTextBrowser>
#include <QTreeWidget>

namespace muster::test {
namespace {

using Day = WindowTest;

void acceptImport() {
    ASSERT_NE(shown<ImportDialog>(), nullptr);
    const BackgroundJob* reading = child<BackgroundJob>(shown<ImportDialog>());
    ASSERT_TRUE(QTest::qWaitFor([&] { return reading->isHidden(); }, 120'000));
    click(shown<ImportDialog>(), "Import");
}

QString rowsOf(const QTreeWidget* tree) {
    QStringList cells;
    for (QTreeWidgetItemIterator item(tree->topLevelItem(0)); *item != nullptr; ++item) {
        for (int column = 0; column < tree->columnCount(); ++column) {
            cells << (*item)->text(column);
        }
    }
    return cells.join('|');
}

TEST_F(Day, TheActionOf17JanuaryTypedInGivesTheAuthorsResultsOnScreenAndOnPaper) {
    const QString path = folder().path("valley.muster");
    QFile roster(":/samples/valley-1862-roster.csv");
    ASSERT_TRUE(roster.open(QIODevice::ReadOnly));
    cliJson({"new", path, "--start", "1862-01-14"});
    cliJson({"import", "roster", path, folder().write("roster.csv", roster.readAll())});
    ASSERT_TRUE(window().openFile(path));
    testModels(&window());

    press("F6");
    type("16 Jan\n");
    press("Ctrl+2");
    goTo("winfield");
    type("1.3\n");
    goTo("shearer");
    type("-1.3\n");
    EXPECT_EQ(standingOf("Ashby's Cavalry").pending, points("1.3"));

    press("F6");
    EXPECT_THAT(rowsOf(child<QTreeWidget>(shown<UpgradeDialog>())),
                says("3rd Maryland Potomac Home Brigade|Green → Trained|0 + 0 (−1.3 counts as nothing) = 0, "
                     "engaged, so Trained"));
    press("Return");
    EXPECT_THAT(text(), says("Saturday 18 January 1862 · day 5"));
    EXPECT_THAT(text(), says("3rd Maryland Potomac Home Brigade: Green → Trained"));
    goTo("Ashby's Cavalry");
    EXPECT_THAT(text(), says("15 + 1.3 = 16.3, 8.7 short of Good"));
    for (const char* name : {"Shearer's Detachment", "Company A", "Company B"}) {
        EXPECT_EQ(standingOf(name).experience.quality, Quality{1});
    }

    cliJson({"print", path, "-o", folder().path("roster.pdf")});
    const QString sheet = runProgram("pdftotext", {"-layout", folder().path("roster.pdf"), "-"}).out;
    EXPECT_TRUE(sheet.contains(QRegularExpression(R"(Ashby's Cavalry.*16\.3.*\n+.*8\.7 to go)")))
        << sheet.toStdString();
    EXPECT_TRUE(sheet.contains(QRegularExpression("3rd Maryland.*Trained")));
}

TEST_F(Day, AFirefightRolledFromTheDialogIsStillThereAfterARestart) {
    openSample("valley-1862");
    pressEach({"Ctrl+R", "Ctrl+4"});
    type("4th vir 8th oh 2 5\n");
    EXPECT_THAT(activeText(), says("4th Virginia retreats and falls to UE 3"));

    restart();
    press("Ctrl+3");
    EXPECT_THAT(child<QAbstractItemView>(&window(), "log")
                    ->model()
                    ->index(0, 0)
                    .data(Qt::AccessibleDescriptionRole)
                    .toString(),
                says("rolled 2 by hand, 4 × 2 = 8"));
    press("Ctrl+Z");
    EXPECT_TRUE(stored().allBattles().empty());
}

TEST_F(Day, TheValleySamplesFirstEveningPromotesSomeone) {
    click(&window(), "Valley 1862");
    EXPECT_THAT(text(), says("Friday 17 January 1862 · day 4"));
    click(&window(), "Run 6:00 p.m. upgrades…");
    EXPECT_THAT(activeText(), says("1 unit rises."));
}

TEST_F(Day, ASampleIsTheUsersOwnCopyAndKeepsTheirWork) {
    openSample("valley-1862");
    pressEach({"F6", "Return", "Ctrl+W"});
    EXPECT_THAT(child<QListWidget>(&window())->count(), 1);
    openSample("valley-1862");
    press("Return");
    EXPECT_EQ(campaign().today(), january(18));
}

TEST_F(Day, QuietDaysAreClosedAsOneStep) {
    openSample("valley-1862");
    pressEach({"F6", "Up", "Up", "Return"});
    EXPECT_EQ(stored().today(), january(20));
    press("Ctrl+Z");
    EXPECT_EQ(stored().today(), january(17));
}

TEST_F(Day, TheUpgradeOffersToEndABattleThatIsStillOpen) {
    openSample("valley-1862");
    pressEach({"Ctrl+R", "Ctrl+4"});
    type("4th vir 67th 6 1\n");
    pressEach({"Escape", "F6"});
    EXPECT_THAT(activeText(), says("Battle of 17 January 1862 is still open."));
    pressEach({"Tab", "Down"});
    EXPECT_THAT(activeText(), says("2 units rise."));
    press("Return");
    EXPECT_TRUE(stored().openBattles().empty());
    EXPECT_EQ(standingOf("4th Virginia").experience.points, points("27"));
}

TEST_F(Day, NewAsksForFourThingsAndKeepsWhatWasTypedIfOneIsWrong) {
    press("Ctrl+N");
    type("Cannae: <b>1</b>\t31 June 216 BC\tRome, Carthage\n");
    ASSERT_NE(shown<NewCampaignDialog>(), nullptr);
    EXPECT_THAT(activeText(), says("Start date: There is no such date as “31 June 216 BC”."));
    EXPECT_EQ(QApplication::focusWidget()->property("text").toString(), "31 June 216 BC");
    EXPECT_FALSE(QFileInfo::exists(campaignFolder()));

    type("2 August 216 BC\n");
    ASSERT_NE(window().document(), nullptr);
    EXPECT_EQ(stored().settings.name, "Cannae: <b>1</b>");
    EXPECT_EQ(stored().roster.sides().size(), 2U);
    EXPECT_THAT(text(), says("2 August 216 BC · day 1"));
    EXPECT_THAT(text(), says("The roster has no units yet"));
}

TEST_F(Day, ASpreadsheetDroppedOnTheFirstScreenStartsACampaign) {
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(
        folder().write("Border war.csv", "Side;Regiment;Men\nNorth;1st Foot;500\nSouth;Rangers;80\n"))});
    QDragEnterEvent enter(QPoint(50, 50), Qt::CopyAction, &file, Qt::LeftButton, {});
    QDropEvent drop({50, 50}, Qt::CopyAction, &file, Qt::LeftButton, {});
    QApplication::sendEvent(&window(), &enter);
    QApplication::sendEvent(&window(), &drop);
    settle();
    type("\t1 May 1631\n");
    acceptImport();
    EXPECT_EQ(stored().settings.name, "Border war");
    EXPECT_EQ(standingOf("South > Rangers").strength, 80);
    EXPECT_THAT(text(), says("2 units"));
}

TEST_F(Day, OneClickOpensARecentCampaign) {
    openSample("valley-1862");
    press("Ctrl+W");
    ASSERT_EQ(window().document(), nullptr);
    const auto* recent = child<QListWidget>(&window());
    QTest::mouseClick(recent->viewport(), Qt::LeftButton, {},
                      recent->visualItemRect(recent->item(0)).center());
    settle();
    ASSERT_NE(window().document(), nullptr);
    EXPECT_EQ(campaign().settings.name, "Valley 1862");
}

TEST_F(Day, CellsPastedOnTheRosterAreImportedAsOneStep) {
    open(emptyCampaign());
    QApplication::clipboard()->setText("Side\tUnit\nBlue\t1st Foot\nBlue\t2nd Foot\n");
    press("Ctrl+V");
    acceptImport();
    EXPECT_EQ(stored().roster.troops().size(), 2U);
    press("Ctrl+Z");
    EXPECT_TRUE(stored().roster.troops().empty());
}

TEST_F(Day, AFileThatIsNoCampaignIsNamedAsSuchAndLeftAlone) {
    openSample("valley-1862");
    const QString path = folder().write("letter.muster", "Dear Sir, the enemy is upon us.");
    EXPECT_FALSE(window().openFile(path));
    EXPECT_THAT(text(), says("letter.muster"));
    EXPECT_THAT(text(), says("not a Muster campaign"));
    EXPECT_EQ(bytesOf(path), "Dear Sir, the enemy is upon us.");
    EXPECT_EQ(campaign().settings.name, "Valley 1862");
}

TEST_F(Day, TheWindowShowsAndUndoesWhatTheCommandLineDid) {
    openSample("valley-1862");
    cliJson({"upgrade", window().document()->path()});
    EXPECT_TRUE(QTest::qWaitFor([&] { return text().contains("18 January 1862"); }, 60'000));
    press("Ctrl+Z");
    EXPECT_EQ(stored().today(), january(17));
}

TEST_F(Day, ANameIsTextInEveryLabelAndMenu) {
    Campaign odd = emptyCampaign();
    addUnit(odd, "Blue", "A & <b>B</b> %1");
    open(odd);
    press("Ctrl+2");
    type("3\n");
    for (const auto* label : window().findChildren<QLabel*>()) {
        EXPECT_TRUE(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);
    }
    EXPECT_THAT(text(), says("A & <b>B</b> %1"));
    EXPECT_EQ(window().menuBar()->actions()[1]->menu()->actions().first()->text(),
              "&Undo score for A && <b>B</b> %1");
}

TEST_F(Day, HelpOpensTheManualAndListsTheKeys) {
    openSample("valley-1862");
    press("F1");
    EXPECT_THAT(child<QTextBrowser>(shown<ManualWindow>())->toPlainText(), says("The roster"));
    pressEach({"Escape", "Ctrl+/"});
    EXPECT_THAT(rowsOf(child<QTreeWidget>(QApplication::activeWindow())), says("Roll|Ctrl+R"));
}

} // namespace
} // namespace muster::test
