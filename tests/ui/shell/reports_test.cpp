#include "core/campaign/players/players.h"
#include "tests/support/window_test.h"
#include "tests/ui/reports/reported.h"
#include "tests/ui/shell/tour.h"
#include "ui/reports/report_dialog.h"
#include "ui/results/results_dialog.h"
#include "ui/shell/campaign_files.h"
#include "ui/shell/campaign_page.h"
#include "ui/shell/sequel_dialog.h"

#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTextEdit>

namespace muster::test {
namespace {

class Reporting : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        Campaign game = skirmish();
        fightAtRomney(game);
        fightAtBath(game, Ending{.draw = true});
        must(recordResults(game, {january(17), "Night march"}, {{idOf(game, "8th Ohio"), {points("1")}}}));
        open(game);
    }

    static ReportDialog* dialog() { return shown<ReportDialog>(); }
    static QString previewed() {
        settle();
        return child<QTextEdit>(dialog())->toPlainText() + child<QPlainTextEdit>(dialog())->toPlainText();
    }
    static QString copied() { return QGuiApplication::clipboard()->text(); }
    void runEveningAndReport() const {
        pressEach({"F6", "Return"});
        click(&window(), "Morning report…");
        settle();
    }
};

TEST_F(Reporting, TheHistoryWarnsThatItTellsEverythingAndIsForTheGameMasterToWrite) {
    press("F5");
    dialog()->select(reports::History());
    expectAll(previewed(), {"The history of the campaign", "8th Ohio", "Chew's Battery"});
    EXPECT_THAT(activeText(), says("tells everyone everything"));
    press("Escape");
    showTo("Blue");
    press("F5");
    dialog()->select(reports::History());
    expectNone(previewed(), {"history", "Chew's Battery"});
}

TEST_F(Reporting, TheResultsFormKeepsAVerdict) {
    auto* form = launch(new ResultsDialog(child<CampaignPage>(&window())->workspace(), &window()));
    activate(form);
    type("Romney\t");
    press("Alt+W");
    type("Grey");
    child<QCheckBox>(form)->click();
    click(form, "Record");
    EXPECT_EQ(endingOf(stored(), {january(17), "Romney"}), (Ending{idOf(campaign(), "Grey"), false, true}));
}

TEST_F(Reporting, ASequelIsOneCommandAndOpens) {
    setCampaignFolder(folder().path());
    pressEach({"F6", "Return", "Alt+F", "L"});
    ASSERT_NE(shown<SequelDialog>(), nullptr);
    type("Summer\t1 January 1862\n");
    EXPECT_THAT(activeText(), says("cannot start on 1 January 1862"));
    press("Ctrl+A");
    type("1 June 1862\n");
    settle();
    EXPECT_EQ(campaign().settings.name, "Summer");
    EXPECT_EQ(campaign().today(), date("1862-06-01"));
}

TEST_F(Reporting, TheUpgradeLeadsToItsReportWhichIsCopiedForEachReader) {
    runEveningAndReport();
    expectAll(previewed(), {"Friday 17 January 1862", "Blue · Keep from the opponent", "8th Ohio"});
    press("Alt+E");
    expectAll(QGuiApplication::clipboard()->mimeData()->html(), {"<table", "8th Ohio", "data:image/png"});
    expectAll(copied(), {"8th Ohio"});
    EXPECT_THAT(activeText(), says("Copied the report for Blue"));
    press("Alt+F");
    expectAll(copied(), {"[b]Bath[/b]\nA draw."});
    expectNone(copied(), {"Ohio"});
}

TEST_F(Reporting, SaveAllWritesEverySidesFileAndThePublicOneAndTheChoicesAreRemembered) {
    runEveningAndReport();
    pressEach({"Alt+L", "Alt+I", "Down", "Alt+M", "Down", "Alt+G"});
    dialog()->saveAllIn(folder().path("post"));
    EXPECT_EQ(
        QDir(folder().path("post")).entryList(QDir::Files),
        (QStringList{"Test 1862-01-17 Blue.md", "Test 1862-01-17 Grey.md", "Test 1862-01-17 public.md"}));
    expectNone(bytesOf(folder().path("post/Test 1862-01-17 Grey.md")), {"Ohio", "Regular"});
    press("Escape");
    restart();
    press("F5");
    expectAll(previewed(), {"# Morning report", "Game master's copy"});
    pressEach({"Alt+O", "Left", "Left", "Alt+E"});
    expectAll(copied(), {"Chew's Battery"});
    expectNone(copied(), {"Regular"});
    press("Alt+A");
    EXPECT_EQ(child<QFileDialog>(dialog())->directory(), QDir(folder().path("post")));
}

TEST_F(Reporting, SaveAllWritesALetterForEachPlayerAndForASideThatHasNone) {
    must(window().document()->apply("players", [](Campaign& game) {
        must(setPlayer(game, "Alice", {idOf(game, "8th Ohio")}));
        return setPlayer(game, "Bob", {idOf(game, "3rd Maryland")});
    }));
    runEveningAndReport();
    dialog()->saveAllIn(folder().path("post"));
    EXPECT_EQ(QDir(folder().path("post")).entryList(QDir::Files),
              (QStringList{"Test 1862-01-17 Blue Alice.html", "Test 1862-01-17 Blue Bob.html",
                           "Test 1862-01-17 Grey.html", "Test 1862-01-17 public.html"}));
    const QString letter = bytesOf(folder().path("post/Test 1862-01-17 Blue Alice.html"));
    expectAll(letter, {"Alice (Blue)", "8th Ohio"});
    expectNone(letter, {"Maryland", "Bob"});
}

TEST_F(Reporting, SaveAllAsksOnceBeforeItReplacesFiles) {
    runEveningAndReport();
    dialog()->saveAllIn(folder().path("post"));
    const QString blue = folder().path("post/Test 1862-01-17 Blue.html");
    QFile::remove(blue);
    for (const QString answer : {"Cancel", "Replace"}) {
        dialog()->saveAllIn(folder().path("post"));
        settle();
        EXPECT_THAT(shown<QMessageBox>()->text(), says("already has 2 of these"));
        click(shown<QMessageBox>(), answer);
        EXPECT_EQ(QFile::exists(blue), answer == "Replace");
    }
}

TEST_F(Reporting, DiscordIsGivenOnePartAtEachPress) {
    must(window().document()->apply("entry", [](Campaign& game) -> Outcome<> {
        writeInJournal(game, Readers::all(), QString("Rain. ").repeated(400).trimmed().toStdString());
        return {};
    }));
    runEveningAndReport();
    pressEach({"Alt+M", "Down", "Down", "Alt+F"});
    expectAll(copied(), {"# Morning report", "*Part 1 of"});
    press("Alt+F");
    expectAll(copied(), {"*Part 2 of"});
}

TEST_F(Reporting, WhatIsCopiedIsTheDayJustTypedAndABadDayCopiesNothing) {
    pressEach({"F5", "Alt+D"});
    type("15 Jan");
    press("Alt+F");
    expectAll(copied(), {"Wednesday 15 January 1862"});
    press("Ctrl+A");
    type("31 Feb");
    QGuiApplication::clipboard()->setText("before");
    press("Alt+F");
    EXPECT_EQ(copied(), "before");
    EXPECT_THAT(activeText(), says("Day: "));
    EXPECT_EQ(previewed(), "");
}

TEST_F(Reporting, ShownToOneSideItShowsNothingOfAnother) {
    pressEach({"F5", "Alt+G", "Escape"});
    showTo("Grey");
    pressEach({"F5", "Alt+D"});
    type("17 Jan\t");
    auto* tabs = child<QTabBar>(dialog());
    ASSERT_EQ(tabs->count(), 2);
    for (const int tab : {1, 0}) {
        tabs->setCurrentIndex(tab);
        expectNone(previewed() + wordsIn(dialog()).join('\n'), {"Ohio", "Maryland", "Night march"});
    }
    expectAll(previewed(), {"Chew's Battery"});
}

TEST_F(Reporting, AFinishedBattleLeadsToItsReport) {
    press("Ctrl+3");
    click(&window(), "Write a report…");
    expectAll(previewed(), {"Battle report, Friday 17 January 1862", "A draw."});
}

} // namespace
} // namespace muster::test
