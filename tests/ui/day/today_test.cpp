#include "core/campaign/battles/line_up.h"
#include "core/campaign/campaign_edits.h"
#include "core/campaign/evening.h"
#include "core/campaign/journal/journal.h"
#include "core/campaign/officers/fates.h"
#include "core/campaign/officers/officer_edits.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/strength/loss_edits.h"
#include "tests/support/window_test.h"
#include "ui/journal/entry_dialog.h"
#include "ui/journal/journal_screen.h"
#include "ui/shell/campaign_page.h"
#include "ui/shell/screen_stack.h"
#include "ui/today/side_card.h"
#include "ui/today/today_screen.h"
#include "ui/upgrade/upgrade_dialog.h"

#include <QRegularExpression>

namespace muster::test {
namespace {

class Story : public WindowTest {
protected:
    /// On 17 January, after Blue's Foot has risen and then lost men.
    static Campaign thirdDay() {
        Campaign game = emptyCampaign();
        addUnit(game, "Blue", "Foot");
        addUnit(game, "Blue", "Guns", {2, 80, "artillery"});
        addUnit(game, "Grey", "Rangers", {0, 300});
        score(game, "Foot", january(14), "20");
        must(recordLoss(game, {.node = idOf(game, "Foot"), .date = january(16), .kind = "missing"}, 40));
        must(runEvening(game, {january(16)}));
        score(game, "Rangers", january(17), "1");
        must(recordLoss(game, {.node = idOf(game, "Guns"), .date = january(17)}, 5));
        return game;
    }
    static void write(Campaign& game, const std::string& words, Readers readers) {
        must(addJournalEntry(game, {.date = january(16), .readers = readers, .text = words}));
    }

    Workspace& workspace() const { return child<CampaignPage>(&window())->workspace(); }
    Tab tab() const { return static_cast<Tab>(child<ScreenStack>(&window())->currentIndex()); }

    QString linesOf(const QString& list) const {
        const QAbstractItemModel* model = child<QListView>(&window(), list)->model();
        QStringList lines;
        for (int row = 0; row < model->rowCount(); ++row) {
            lines << model->index(row, 0).data().toString();
        }
        return lines.join('|');
    }
    /// Goes down the list that has the keyboard to the line with these words, and presses Enter.
    static void follow(const QString& words) {
        const auto* list = qobject_cast<QListView*>(QApplication::focusWidget());
        ASSERT_NE(list, nullptr);
        press("Home");
        for (int tries = 0; !list->currentIndex().data().toString().contains(words); ++tries) {
            ASSERT_LT(tries, list->model()->rowCount()) << qPrintable(words);
            press("Down");
        }
        press("Return");
    }
};

TEST_F(Story, ACampaignWithAHistoryOpensOnTodayAndANewOneOnTheRoster) {
    ASSERT_TRUE(window().openFile(folder().create(emptyCampaign(), "new.muster")->path()));
    EXPECT_EQ(tab(), Tab::Roster);
    ASSERT_TRUE(window().openFile(folder().create(thirdDay())->path()));
    EXPECT_EQ(tab(), Tab::Today);
}

TEST_F(Story, TodaySaysWhatTonightBringsAndHowTheSidesStand) {
    open(thirdDay());
    press("Ctrl+0");
    EXPECT_THAT(text(), says("1 unit scored today."));
    EXPECT_THAT(linesOf("tonight"),
                says("Engaged, with no score yet|Guns · enter it|Will rise|Rangers · Green → Trained|"
                     "Coming back|Foot · 20 missing"));
    EXPECT_EQ(linesOf("leaders"), "Foot · 20.0");
    EXPECT_EQ(linesOf("news"), "Foot rises to Good · 14 Jan");
    EXPECT_THAT(child<SideCard>(&window())->accessibleName(),
                says("Blue: 535 men in 2 units; 45 lost, 20 due"));
}

TEST_F(Story, AUnitWithNoScoreLeadsToItsCellEvenIfTheGridLastShowedLosses) {
    open(thirdDay());
    pressEach({"Ctrl+2", "Ctrl+L", "Ctrl+0"});
    follow("Guns");
    type("2.5\n");
    EXPECT_EQ(standingOf("Guns").pending, points("2.5"));
    EXPECT_EQ(standingOf("Guns").strength, 75);
    press("Ctrl+0");
    EXPECT_FALSE(linesOf("tonight").contains("no score"));
}

TEST_F(Story, EachLineOfTodayLeadsToThePlaceToDoIt) {
    Campaign game = thirdDay();
    const OfficerId colonel = must(addOfficer(game, {"Col. Foot", idOf(game, "Foot")}));
    must(addOfficer(game, {"Col. Ranger", idOf(game, "Rangers")}));
    must(recordFall(game, {.officer = colonel, .date = january(17), .roll = 7}));
    const BattleId ford = must(startBattle(game, {.name = "Ford", .units = {idOf(game, "Foot")}}));
    must(startBattle(game, {.name = "Mill", .units = {idOf(game, "Guns")}}));
    open(game);
    press("Ctrl+0");
    EXPECT_FALSE(linesOf("tonight").contains("no score"));
    follow("Ford");
    EXPECT_EQ(tab(), Tab::Battle);
    EXPECT_EQ(workspace().battle()->heading.id, ford);
    press("Ctrl+0");
    follow("appoint");
    EXPECT_EQ(tab(), Tab::Officers);
    EXPECT_EQ(workspace().selected(), node("Foot").id);
    press("Ctrl+0");
    child<QListView>(&window(), "news")->setFocus();
    follow("severely wounded");
    EXPECT_EQ(workspace().selectedOfficer(), colonel);
    press("Ctrl+0");
    follow("1 officer was engaged");
    EXPECT_NE(shown<UpgradeDialog>(), nullptr);
}

TEST_F(Story, TodayFollowsAnEditWhileOnShowAndDoesNoWorkWhileHidden) {
    open(thirdDay());
    press("Ctrl+0");
    pressEach({"F6", "Return"});
    EXPECT_THAT(linesOf("news"), says("Rangers rises to Trained"));
    if (auto* dialog = shown<UpgradeDialog>()) {
        dialog->reject();
    }
    activate(&window());
    pressEach({"Ctrl+1", "Ctrl+Z"});
    EXPECT_THAT(linesOf("news"), says("Rangers rises to Trained"));
    press("Ctrl+0");
    EXPECT_EQ(linesOf("news"), "Foot rises to Good · 14 Jan");
}

TEST_F(Story, WithASideChosenNeitherScreenDiffersByAPixelForWhatItMayNotKnow) {
    Campaign plain = thirdDay();
    write(plain, "Rain", Readers::all());
    write(plain, "Hold the ford", Readers::ofSide(idOf(plain, "Grey")));
    Campaign secret = plain;
    write(secret, "A trap", Readers::gameMaster());
    write(secret, "March at dawn", Readers::ofSide(idOf(secret, "Blue")));
    score(secret, "Guns", january(15), "50");
    addUnit(secret, "Blue", "Host", {.strength = 90'000});
    must(startBattle(secret, {.name = "Drill", .units = {idOf(secret, "Host")}}));
    must(alterNode(secret, addUnit(secret, "Grey", "Relief"), [](Node& relief) {
        relief.joins = january(18);
        relief.surprise = true;
    }));
    const auto picturesOf = [&](const Campaign& game, const QString& name) {
        EXPECT_TRUE(window().openFile(folder().create(game, name)->path()));
        pressEach({"Ctrl+5", "Ctrl+0"});
        showTo("Grey");
        QList<QImage> pictures{child<TodayScreen>(&window())->grab().toImage()};
        press("Ctrl+5");
        press("Home");
        return pictures << child<JournalScreen>(&window())->grab().toImage();
    };
    EXPECT_TRUE(picturesOf(plain, "plain.muster") == picturesOf(secret, "secret.muster"));
    EXPECT_EQ(linesOf("journal"), "Rain|Hold the ford");
    EXPECT_EQ(linesOf("news"), "Rain · 16 Jan|Hold the ford · 16 Jan");
}

TEST_F(Story, WithASideChosenNoMessageNamesAnotherSidesUnit) {
    open(thirdDay());
    press("Ctrl+0");
    showTo("Blue");
    must(window().document()->apply(
        "edit", [](Campaign& draft) { return runEvening(draft).map([](const Evening&) {}); }));
    settle();
    EXPECT_EQ(standingOf("Rangers").experience.quality, Quality{1});
    EXPECT_FALSE(text().contains("Rangers"));
}

TEST_F(Story, TabGoesThroughTheCardsAndEnterOnASideLeadsToItsRoster) {
    open(thirdDay());
    pressEach({"Ctrl+0", "Tab", "Tab", "Return"});
    EXPECT_EQ(tab(), Tab::Roster);
    EXPECT_EQ(workspace().selected(), node("Grey").id);
    pressEach({"Ctrl+0", "Tab", "Tab", "Tab", "Return"});
    EXPECT_EQ(workspace().selected(), node("Foot").id);
}

TEST_F(Story, WithoutQualityTodayHasNoTraceOfIt) {
    Campaign game = thirdDay();
    must(setFeature(game, Feature::Quality, false));
    open(game);
    press("Ctrl+0");
    const QString all = text() + linesOf("tonight") + linesOf("news");
    EXPECT_FALSE(all.contains(QRegularExpression("score|rise|point|Good"))) << qPrintable(all);
    EXPECT_EQ(linesOf("leaders"), "Foot · 40|Guns · 5");
}

TEST_F(Story, AnEntryIsWrittenChangedAndDeletedByKeysAlone) {
    open(thirdDay());
    press("Ctrl+J");
    type("<b>Rain</b> & mud\nall day\tGrey\t15 Jan\n");
    ASSERT_EQ(journalOf(campaign()).size(), 1);
    const Campaign inFile = stored();
    EXPECT_EQ(*journalOf(inFile).front(),
              (JournalEntry{JournalId{1}, january(15), Readers::ofSide(node("Grey").id),
                            "<b>Rain</b> & mud\nall day"}));
    pressEach({"Ctrl+5", "Return"});
    type(" long");
    press("Ctrl+Return");
    EXPECT_EQ(linesOf("journal"), "<b>Rain</b> & mud\nall day long|Foot rises to Good");
    EXPECT_EQ(journalOf(campaign()).front()->readers.side, node("Grey").id);
    press("Delete");
    EXPECT_EQ(linesOf("journal"), "Foot rises to Good");
    pressEach({"Delete", "Ctrl+Z"});
    EXPECT_EQ(journalOf(campaign()).size(), 1);
}

TEST_F(Story, WhatIsTypedSurvivesOneEscapeAndABadDay) {
    open(thirdDay());
    press("Ctrl+J");
    type("A long letter\t\t31 Feb\n");
    EXPECT_THAT(activeText(), says("Day: "));
    press("Escape");
    EXPECT_THAT(activeText(), says("not stored"));
    press("Escape");
    EXPECT_EQ(shown<JournalEntryDialog>(), nullptr);
    EXPECT_TRUE(journalOf(campaign()).empty());
}

TEST_F(Story, AChangeNeverOverwritesAnEntryThatAnotherProgramHasReplaced) {
    Campaign game = thirdDay();
    write(game, "Rain", Readers::all());
    open(game);
    pressEach({"Ctrl+5", "F2"});
    type(" and mud");
    must(must(Document::open(window().document()->path()))->apply("edit", [](Campaign& draft) {
        return updateJournalEntry(draft, {.id = JournalId{1}, .date = january(16), .text = "Snow"});
    }));
    press("Ctrl+Return");
    EXPECT_THAT(activeText(), says("in the meantime"));
    press("Ctrl+Return");
    EXPECT_THAT(linesOf("journal"), says("Snow|Rain and mud"));
}

TEST_F(Story, TheJournalIsSearchedAndFilteredAndAnEventLeadsToItsUnit) {
    Campaign game = thirdDay();
    write(game, "The Foot are tired", Readers::gameMaster());
    write(game, "Rain", Readers::all());
    open(game);
    pressEach({"Ctrl+5", "Ctrl+F"});
    type("foot\n");
    EXPECT_EQ(linesOf("journal"), "The Foot are tired|Foot rises to Good");
    press("Alt+W");
    type("prom\t");
    EXPECT_EQ(linesOf("journal"), "Foot rises to Good");
    pressEach({"Ctrl+5", "Return"});
    EXPECT_EQ(tab(), Tab::Roster);
    EXPECT_EQ(workspace().selected(), node("Foot").id);
}

} // namespace
} // namespace muster::test
