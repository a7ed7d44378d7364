#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/battles/battle_end.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/campaign_edits.h"
#include "tests/ui/battle/tabletop.h"
#include "ui/battle/battle_screen.h"
#include "ui/battle/table_roster.h"
#include "ui/battle/table_screen.h"
#include "ui/battle/table_stage.h"
#include "ui/common/progress_dialog.h"
#include "ui/shell/campaign_page.h"
#include "ui/shell/curtain.h"

#include <QAction>
#include <QStatusBar>
#include <QWindow>

namespace muster::test {
namespace {

/// A battle in which everything that the table may not know depends on `variant`.
Campaign secretBattle(int variant) {
    Campaign campaign = emptyCampaign("napoleonic");
    const NodeId blue =
        addUnit(campaign, "Blue", "Seen Foot", {.quality = variant, .strength = 500 + variant});
    const NodeId grey = addUnit(campaign, "Grey", "Seen Horse", {.quality = variant, .type = "cuirassiers"});
    NodeId hidden{};
    for (int i = 0; i <= variant * 3; ++i) {
        hidden = addUnit(campaign, "Grey", formatted("Ambush %1-%2", variant, i),
                         {.type = variant == 0 ? "militia" : "riflemen"});
    }
    const BattleId battle = must(startBattle(campaign, {"Ridge"}));
    must(roll(campaign, battle,
              {EventKind::Firefight,
               {{.unit = blue, .die = 6, .casualties = 10 + variant}},
               {{.unit = grey, .die = 1}}}));
    must(overrule(campaign, battle, hidden, {.efficiency = Efficiency{3 + variant}},
                  "secret " + std::to_string(variant)));
    return campaign;
}

TEST_F(Tabletop, TheTableScreenIsTheSameWhateverTheSecrets) {
    setDiceTumble(false);
    std::vector<QImage> afterFight;
    std::vector<QImage> afterCheck;
    for (const int variant : {0, 1}) {
        ASSERT_TRUE(window().openFile(
            folder().create(secretBattle(variant), formatted("%1.muster", variant))->path()));
        press("F9");
        // Small enough for every letter to come from the glyph cache: larger ones vary by a shade.
        shown<TableScreen>()->resize(640, 400);
        afterFight.push_back(shown<TableScreen>()->grab().toImage());
        EXPECT_THAT(shown<TableScreen>()->accessibleDescription(), says("Seen Horse retreats"));
        activate(&window());
        press("Ctrl+R");
        type(formatted("g2 %1\n", 1 + variant));
        EXPECT_EQ(shown<TableScreen>()->accessibleDescription(), "Passed");
        afterCheck.push_back(shown<TableScreen>()->grab().toImage());
        press("Escape");
    }

    EXPECT_TRUE(afterFight[0] == afterFight[1]);
    EXPECT_TRUE(afterCheck[0] == afterCheck[1]);
    EXPECT_FALSE(afterFight[0] == afterCheck[0]);
}

TEST_F(Tabletop, WithOneSideChosenTheBattleScreenIsTheSameWhateverTheOthersSecrets) {
    QStringList seen;
    for (const int variant : {0, 1}) {
        ASSERT_TRUE(window().openFile(
            folder().create(secretBattle(variant), formatted("%1.muster", variant))->path()));
        press("Ctrl+3");
        const QWidget* screen = child<BattleScreen>(&window());
        EXPECT_THAT(cellsIn(screen), says("Ambush"));
        showTo("Blue");
        screen = child<BattleScreen>(&window());
        seen << cellsIn(screen) + visibleText(screen);
        press("Ctrl+Shift+B");
        EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
        press("Ctrl+R");
        seen.last() += activeText();
        press("Escape");
    }
    // Blue's own men differ between the two, and so are left out.
    seen.replaceInStrings(QRegularExpression(R"(\b(1[01]|490|50[01])\b)"), "");
    EXPECT_EQ(seen[0], seen[1]);
    EXPECT_THAT(seen[0], testing::AllOf(says("Seen Horse retreats"), testing::Not(says("Ambush"))));
}

TEST_F(Tabletop, ASidesWindowNeitherNamesNorUndoesAnothersStep) {
    open(secretBattle(0));
    press("Ctrl+3");
    showTo("Blue");
    must(window().document()->apply("check for Ambush",
                                    [](Campaign& draft) { return renameCampaign(draft, "Renamed"); }));
    QString shownText = window().statusBar()->currentMessage();
    press("Ctrl+Z");
    for (const QAction* action : window().findChildren<QAction*>()) {
        shownText += action->text();
    }
    EXPECT_THAT(shownText + text(), testing::Not(says("Ambush")));
    EXPECT_EQ(campaign().settings.name, "Renamed");
}

TEST_F(Tabletop, EachRollTumblesUnlessThatIsTurnedOffAndTwoHiddenPassesLookDifferent) {
    setDiceTumble(true);
    openSample("plancenoit-1815");
    press("F9");
    auto* table = shown<TableScreen>();
    const auto check = [&] {
        must(window().document()->apply("edit", [](Campaign& game) {
            const NodeId unit = idOf(game, "F1");
            return play(game, must(battleFor(game, {}, {unit}, "Game")),
                        {EventKind::Check, {{.unit = unit, .die = 1}}});
        }));
    };
    check();
    EXPECT_TRUE(table->isTumbling());
    setDiceTumble(false);
    check();
    EXPECT_FALSE(table->isTumbling());
    const QImage second = table->grab().toImage();
    check();
    EXPECT_FALSE(table->grab().toImage() == second);
    must(window().document()->apply("edit", [](Campaign& game) {
        return endBattle(game, game.settings.lastBattle, {}, {}, {.winner = idOf(game, "French")});
    }));
    EXPECT_EQ(table->accessibleDescription(), "French victory");
}

TEST(TablePages, FourteenUnitsASideNeedNoSecondPage) {
    BattleView view{.sides = {{"A"}, {"B"}}};
    for (int i = 0; i < 28; ++i) {
        view.units.push_back({.number = std::to_string(i), .side = view.sides[i % 2].name});
    }
    // What the stage leaves of 1280 by 720.
    EXPECT_EQ(pagesOfRoster(view, {1200, 322}).size(), 1U);
}

TEST(TablePages, EveryRevealedUnitAndEveryRallyIsOnSomePage) {
    BattleView view{.sides = {{"A"}, {"B"}, {"C"}, {"D"}}};
    for (int i = 0; i < 61; ++i) {
        view.units.push_back({.number = std::to_string(i), .side = view.sides[i < 40 ? 0 : i % 4].name});
    }
    std::set<std::string> listed;
    for (const TablePage& page : pagesOfRoster(view, {1200, 294})) {
        EXPECT_LE(page.size(), 3U);
        for (const TableColumn& column : page) {
            EXPECT_LE(column.units.size(), 14U);
            std::ranges::transform(column.units, std::inserter(listed, listed.end()), &UnitView::number);
        }
    }
    EXPECT_EQ(listed.size(), 61U);
    view.log.assign(11, {.kind = EventKind::Rally, .parts = {PartView()}});
    view.log.push_back({.kind = EventKind::MoveEnds});
    EXPECT_EQ(stagePages(view), 2);
}

TEST_F(Tabletop, TheTableScreenFillsItsMonitorWithoutTakingTheKeyboard) {
    openSample("plancenoit-1815");
    press("F9");
    activate(&window());
    press("F11");
    EXPECT_TRUE(shown<TableScreen>()->isFullScreen());
}

TEST_F(Tabletop, OneKeyBlanksEveryWindowOfTheGameMastersEvenUnderADialog) {
    std::vector<QImage> windows;
    std::vector<QImage> dialogs;
    for (const int variant : {0, 1}) {
        ASSERT_TRUE(window().openFile(
            folder().create(secretBattle(variant), formatted("%1.muster", variant))->path()));
        pressEach({"Ctrl+3", "O", "F12"});
        windows.push_back(window().grab().toImage());
        dialogs.push_back(QApplication::activeModalWidget()->grab().toImage());
        type("\t\t5\n");
        EXPECT_EQ(conditionOf("Seen Foot").casualties, 10 + variant);
        press("F12");
        EXPECT_FALSE(window().grab().toImage() == windows.back());
        press("Escape");
    }
    EXPECT_TRUE(windows[0] == windows[1]);
    EXPECT_TRUE(dialogs[0] == dialogs[1]);
}

TEST_F(Tabletop, TheCurtainsKeyAloneIsHeardWhileALongJobIsStarting) {
    openSample("plancenoit-1815");
    for (const Qt::Key key : {Qt::Key_F9, Qt::Key_F12}) {
        QCoreApplication::postEvent(window().windowHandle(),
                                    new QKeyEvent(QEvent::KeyPress, key, Qt::NoModifier));
    }
    ProgressDialog job("Working", &window());
    while (!job.isVisible()) {
        must(Progress::step(job.progress(), 0, 1));
    }
    EXPECT_TRUE(child<Curtain>(&window())->isDrawn());
    EXPECT_EQ(shown<TableScreen>(), nullptr);
}

} // namespace
} // namespace muster::test
