#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/battles/battle_end.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/evening.h"
#include "core/campaign/journal/journal.h"
#include "core/campaign/officers/officer_edits.h"
#include "core/campaign/officers/officer_rolls.h"
#include "core/campaign/players/players.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/strength/loss_edits.h"
#include "tests/support/own_columns.h"
#include "tests/support/window_test.h"
#include "tests/ui/shell/tour.h"
#include "ui/shell/curtain.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCursor>
#include <QMenu>
#include <QStatusBar>

namespace muster::test {

namespace {

/// Alice commands Blue's Left, and Bob its Right. On the third day they are in a battle with Grey.
Campaign whatAllMayKnow() {
    Campaign game = emptyCampaign();
    must(addOwnColumn(game, ammunition()));
    must(setPlayer(game, "Alice", {addFormation(game, "Blue", "Left")}));
    must(setPlayer(game, "Bob", {addFormation(game, "Blue", "Right")}));
    const OfficerId colonel = must(addOfficer(game, {"Col. Ash", addUnit(game, "Left", "Ash")}));
    must(setFirstRatings(game, colonel, {1, 1, 1, 1, 1}));
    addUnit(game, "Right", "Oak");
    addUnit(game, "Grey", "Cod");
    addUnit(game, "Grey", "Dab");
    score(game, "Ash", january(14), "2");
    must(runEvening(game, {january(15)}));
    const BattleId ford = must(startBattle(game, {.name = "Ford"}));
    must(play(game, ford,
              {EventKind::Firefight,
               {{.unit = idOf(game, "Ash"), .die = 6}},
               {{.unit = idOf(game, "Cod"), .die = 1}}}));
    return game;
}

Campaign withSecretsFromBlue(Campaign game) {
    const NodeId ash = idOf(game, "Ash");
    must(addOwnColumn(game, {.name = "Mood", .gmOnly = true}));
    must(enter(game, "Ash", {"Mood=will desert", "notes=a secret"}));
    must(setFirstRatings(game, OfficerId{1}, {6, 5, 4, 3, 2}));
    must(setStyle(game, OfficerId{1}, (game.records<Officer>().find(OfficerId{1})->style + 1) % 5));
    must(addRoll(game, OfficerId{1}, january(15), OfficerFigures(5, 6)));
    must(alterNode(game, addUnit(game, "Left", "Relief"), [](Node& unit) {
        unit.joins = january(18);
        unit.surprise = true;
    }));
    must(recordLoss(game, {.node = ash, .date = january(19)}, 450));
    must(captureUnit(game, ash, idOf(game, "Grey"), january(20)));
    must(addJournalEntry(game,
                         {.date = january(21), .readers = Readers::all(), .text = "Ambush at the ford"}));
    must(addJournalEntry(game, {.date = january(15), .text = "For my own eyes"}));
    addFormation(game, "Grey", "Hidden Corps");
    must(addOfficer(game, {"Gen. Hidden", addUnit(game, "Hidden Corps", "Host")}));
    score(game, "Dab", january(15), "40");
    must(play(game, must(soleOpenBattle(game)), {EventKind::Check, {{.unit = idOf(game, "Dab"), .die = 2}}}));
    must(startBattle(game, {.name = "Drill", .units = {idOf(game, "Host")}}));
    return game;
}

Campaign withSecretsFromAlice(Campaign game) {
    score(game, "Oak", january(15), "40", "Bob's raid");
    must(addOfficer(game, {"Col. Oak", idOf(game, "Oak")}));
    must(recordLoss(game, {.node = idOf(game, "Oak"), .date = january(16)}, 99));
    must(addJournalEntry(game, {.date = january(15),
                                .readers = Readers::ofPlayer(playerNamed(game, "Bob")->id),
                                .text = "For Bob"}));
    return withSecretsFromBlue(game);
}

class OneReader : public WindowTest {
protected:
    struct Seen {
        QStringList words;
        QList<QImage> pictures;
    };

    /// In one file, since the window shows its name.
    Seen allSeenBy(const QString& reader, const Campaign& game) {
        if (window().document() == nullptr) {
            open(emptyCampaign());
        }
        showTo("Game master");
        must(window().document()->apply("the last change of all", [&](Campaign& draft) {
            draft = game;
            return Status();
        }));
        press("Ctrl+1");
        showTo(reader);
        goTo("Ash");
        Seen seen;
        tour(window(), [&](QWidget* shownWindow) {
            seen.words << wordsIn(shownWindow);
            for (const QMenu* menu : menusOf(window())) {
                for (const QAction* action : menu->actions()) {
                    seen.words << formatted("%1 %2 %3", action->text(), int{action->isEnabled()},
                                            int{action->isVisible()});
                }
            }
            seen.pictures << shownWindow->grab().toImage();
        });
        return seen;
    }

    void expectTheSameFor(const QString& reader, const Campaign& one, const Campaign& other) {
        QApplication::setCursorFlashTime(0);
        // The dialogs remember their last choices, so the first round only settles those.
        allSeenBy(reader, one);
        const Seen first = allSeenBy(reader, one);
        const Seen second = allSeenBy(reader, other);
        ASSERT_EQ(first.words.join('\n').toStdString(), second.words.join('\n').toStdString());
        ASSERT_GT(first.pictures.size(), 12);
        for (qsizetype i = 0; i < first.pictures.size(); ++i) {
            EXPECT_TRUE(first.pictures[i] == second.pictures.at(i)) << "picture " << i;
        }
    }
};

TEST_F(OneReader, ASideSeesTheSameWordsAndPixelsWhateverTheSecrets) {
    expectTheSameFor("Blue", whatAllMayKnow(), withSecretsFromBlue(whatAllMayKnow()));
}

TEST_F(OneReader, SoDoesAPlayerWhateverHisComradeKnows) {
    expectTheSameFor("Alice (Blue)", whatAllMayKnow(), withSecretsFromAlice(whatAllMayKnow()));
}

TEST_F(OneReader, ScoresAndLossesAreEnteredForWhatIsShownAndOnlyTheyCanBeUndone) {
    open(withSecretsFromBlue(whatAllMayKnow()));
    must(window().document()->apply("renaming", [](Campaign& game) {
        return alterNode(game, idOf(game, "Dab"), [](Node& unit) { unit.name = "Eel"; });
    }));
    showTo("Alice (Blue)");
    EXPECT_THAT(text(), says("Shown to Alice (Blue) alone."));
    press("Ctrl+2");
    goTo("Ash");
    type("3\n");
    EXPECT_EQ(standingOf("B1").pending, points("3"));
    pressEach({"Ctrl+Z", "Ctrl+Z"});
    EXPECT_EQ(standingOf("B1").pending, Points());
    EXPECT_EQ(window().document()->undoName(), "renaming");

    press("Ctrl+L");
    goTo("Ash");
    type("100\n");
    EXPECT_THAT(text(),
                testing::AllOf(says("needs more than Alice (Blue) may know"), testing::Not(says("450"))));
    press("Ctrl+A");
    type("40\n");
    EXPECT_EQ(standingOf("B1").strength, 460);
}

TEST_F(OneReader, RatingsThatHeMayNotKnowAreNotShownAsZero) {
    open(whatAllMayKnow());
    showTo("Blue");
    goTo("Ash");
    ASSERT_THAT(text(), says("Col. Ash"));
    for (const QWidget* widget : window().findChildren<QWidget*>()) {
        EXPECT_FALSE(widget->isVisible() && widget->accessibleName().contains("Initiative"));
    }
}

TEST_F(OneReader, ACommandThatNeedsMoreIsDisabledAndSaysWhy) {
    open(whatAllMayKnow());
    showTo("Blue");
    const auto actions = window().findChildren<QAction*>();
    for (const char* name : {"&Import…", "&Captured by…", "An officer &falls…", "En&d the battle…"}) {
        const QAction* action = *std::ranges::find(actions, QString(name), &QAction::text);
        EXPECT_FALSE(action->isEnabled()) << name;
        EXPECT_THAT(action->statusTip(), says("needs more than Blue may know")) << name;
    }
}

TEST_F(OneReader, ARemovedReadersWindowNeverBecomesTheGameMasters) {
    open(whatAllMayKnow());
    showTo("Bob (Blue)");
    must(window().document()->apply(
        "removal", [](Campaign& game) { return removePlayer(game, playerNamed(game, "Bob")->id); }));
    settle();
    EXPECT_EQ(readerList()->currentText(), "The public");
}

TEST_F(OneReader, ACampaignThatIsOpenedAgainStaysWithItsReader) {
    open(whatAllMayKnow());
    showTo("Bob (Blue)");
    ASSERT_TRUE(window().openFile(QString(window().document()->path())));
    EXPECT_EQ(readerList()->currentText(), "Bob (Blue)");
}

TEST_F(OneReader, APlayerIsNamedOnTheRosterWhichHasNoTraceOfPlayersUntilThen) {
    Campaign game = whatAllMayKnow();
    game.records<Player>() = {};
    open(game);
    EXPECT_FALSE(wordsIn(&window()).contains("Player"));
    goTo("Left");
    const auto actions = window().findChildren<QAction*>();
    (*std::ranges::find(actions, QString("&Player…"), &QAction::text))->trigger();
    settle();
    type("Carol\n");
    EXPECT_EQ(playerNamed(campaign(), "Carol")->commands, std::set{idOf(game, "Left")});
    EXPECT_TRUE(wordsIn(&window()).contains("Player"));
    EXPECT_GE(readerList()->findText("Carol (Blue)"), 0);
}

TEST_F(OneReader, TheBlankedWindowComesBackAtAClick) {
    open(whatAllMayKnow());
    press("F12");
    ASSERT_TRUE(child<Curtain>(&window())->isDrawn());
    click(&window(), "Show the window again");
    settle();
    EXPECT_FALSE(child<Curtain>(&window())->isDrawn());
}

} // namespace

} // namespace muster::test
