#include "core/campaign/battles/line_up.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/roster/transfers.h"
#include "core/campaign/scores/score_edits.h"
#include "core/campaign/strength/loss_edits.h"
#include "tests/support/window_test.h"
#include "ui/common/date_field.h"
#include "ui/shell/campaign_files.h"
#include "ui/shell/campaign_page.h"
#include "ui/theme/side_colours.h"
#include "ui/unit/record_dialog.h"
#include "ui/unit/scores_dialog.h"
#include "ui/unit/unit_panel.h"

#include <QCheckBox>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QTest>

namespace muster::test {
namespace {

class SmallWar : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        Campaign game = emptyCampaign();
        addFormation(game, "Blue", "Army");
        addFormation(game, "Army", "Left Wing");
        addUnit(game, "Left Wing", "1st Foot");
        addUnit(game, "Left Wing", "Hussars", {2, 200, "cavalry"});
        addUnit(game, "Army", "Guns", {3, std::nullopt, "artillery"});
        score(game, "1st Foot", january(14), "12");
        open(game);
    }

    Workspace& workspace() const { return child<CampaignPage>(&window())->workspace(); }

    void change(const std::function<void(Campaign&)>& edit) const {
        must(window().document()->apply("edit", [&](Campaign& game) {
            edit(game);
            return Outcome<>();
        }));
        settle();
    }

    QString panelOf(const QString& name) const {
        workspace().select(idOf(campaign(), name));
        settle();
        return visibleText(child<UnitPanel>(&window())).replace('\n', '|');
    }

    template <class Dialog>
    void openEntriesOf(const QString& name) {
        activate(launch(new Dialog(workspace(), idOf(campaign(), name), january(14), &window())));
    }
};

TEST_F(SmallWar, AUnitsPanelGivesItsFiguresAndTonightsSum) {
    const QString panel = panelOf("1st Foot");
    EXPECT_THAT(panel, says("Regular 3|quality|500|men|3|UE"));
    EXPECT_THAT(panel, says("Tonight: 15 + 12 = 27, reaching Good at 25"));
}

TEST_F(SmallWar, ASidesPanelAddsUpItsArmsAndCommandsAndNamesWhoWillRise) {
    const QString panel = panelOf("Blue");
    EXPECT_THAT(panel, says("3|units|700|men"));
    EXPECT_THAT(panel, says("The strength of 1 unit is unknown."));
    EXPECT_THAT(panel, says("1st Foot: Regular → Good"));
    EXPECT_THAT(panel, says("Left Wing|700|Guns|–"));
}

TEST_F(SmallWar, ADetachmentOfUnknownStrengthThatRejoinsTodayHasAPanel) {
    change([](Campaign& game) {
        must(alterNode(game, addDetachment(game, "1st Foot", "Picket", std::nullopt),
                       [&](Node& picket) { picket.leaves = game.today(); }));
    });
    EXPECT_THAT(panelOf("Picket"), says("|0|men"));
    EXPECT_THAT(panelOf("Picket"), says("Rejoined on 14 January 1862"));
}

TEST_F(SmallWar, ASidesColourIsChosenByKeysStoredAndUndone) {
    const NodeId blue = idOf(campaign(), "Blue");
    const QColor before = sideColour(campaign().roster, blue);
    panelOf("Blue");
    pressEach({"F8", "Tab", "Right", "Right", "Space"});
    EXPECT_EQ(sideColour(stored().roster, blue), offeredSideColours()[2].colour);
    press("Ctrl+Z");
    EXPECT_EQ(sideColour(stored().roster, blue), before);
}

TEST_F(SmallWar, ASideThatTakesAnothersColourGivesItsOwnInReturn) {
    panelOf("Blue");
    const auto colourOf = [this](const QString& side) {
        return sideColour(stored().roster, idOf(campaign(), side));
    };
    const QColor blue = colourOf("Blue");
    const QColor grey = colourOf("Grey");
    press("F8");
    press("Tab");
    const auto& colours = defaultSideColours();
    pressEach(QStringList(std::ranges::find(colours, grey) - colours.begin(), "Right") << "Space");
    EXPECT_EQ(colourOf("Blue"), grey);
    EXPECT_EQ(colourOf("Grey"), blue);
}

TEST_F(SmallWar, ThePanelGivesWayInANarrowWindowUntilItIsAskedFor) {
    const auto isOnShow = [this] { return !child<UnitPanel>(&window())->visibleRegion().isEmpty(); };
    window().resize(720, 500);
    settle();
    EXPECT_EQ(window().width(), 720);
    EXPECT_FALSE(isOnShow());
    press("F8");
    EXPECT_TRUE(isOnShow());
    press("F8");
    EXPECT_FALSE(isOnShow());
    window().resize(1366, 700);
    settle();
    EXPECT_TRUE(isOnShow());
}

TEST_F(SmallWar, ANoteWithNoMenIsRefusedAndKept) {
    openEntriesOf<RecordDialog>("Hussars");
    type("\tFever\n");
    EXPECT_THAT(activeText(), says("This line has no figure."));
    type("15\n");
    EXPECT_EQ(standingOf("Hussars").strength, 185);
    EXPECT_EQ(stored().records<StrengthChange>().of(idOf(campaign(), "Hussars")).front().note, "Fever");
}

TEST_F(SmallWar, ARecordsLinesAreChangedInPlaceOrRemovedInOneStep) {
    const NodeId hussars = idOf(campaign(), "Hussars");
    const NodeId home = campaign().roster.at(hussars).parent;
    change([&](Campaign& game) {
        must(transferNodes(game, {hussars}, addFormation(game, "Blue", "Reserve"), january(15)));
        must(recordLoss(game, {.node = hussars, .date = january(16)}, 40));
        score(game, "Hussars", january(17), "2");
    });
    goTo("Hussars");
    press("Ctrl+L");
    auto* dialog = shown<RecordDialog>();
    dialog->findChildren<DateField*>().at(0)->setText("18 Jan");
    QTest::mouseClick(dialog->findChildren<QCheckBox*>().at(1), Qt::LeftButton, {}, {6, 10});
    press("Ctrl+Return");
    EXPECT_EQ(parentOn(stored(), hussars, january(17)), home);
    EXPECT_EQ(parentOn(stored(), hussars, january(18)), idOf(campaign(), "Reserve"));
    EXPECT_TRUE(stored().records<StrengthChange>().of(hussars).empty());
    EXPECT_EQ(stored().records<Score>().of(hussars).size(), 1U);
    EXPECT_EQ(window().document()->undoName(), "change to the record of Hussars");
}

TEST_F(SmallWar, EnterMovesDownAmongEntriesAndRecordsThemFromTheEmptyLine) {
    openEntriesOf<ScoresDialog>("Hussars");
    type("Ford\t\t2\nBridge\t\t1.5\n");
    EXPECT_EQ(standingOf("Hussars").pending, Points());
    pressEach({"Up", "Up"});
    type("Upper ford\n\n\n");
    EXPECT_EQ(shown<ScoresDialog>(), nullptr);
    const auto scores = scoresOn(stored(), idOf(campaign(), "Hussars"), january(14));
    ASSERT_EQ(scores.size(), 2U);
    EXPECT_EQ(scores[1].action, "Upper ford");
    EXPECT_EQ(scores[1].points, points("2"));
}

TEST_F(SmallWar, EntriesNeverGoToAUnitThatHasTakenAnothersId) {
    change([](Campaign& game) { addUnit(game, "Grey", "Rangers"); });
    const NodeId id = idOf(campaign(), "Rangers");
    openEntriesOf<RecordDialog>("Rangers");
    must(window().document()->undo());
    change([](Campaign& game) { addUnit(game, "Grey", "Militia"); });
    ASSERT_EQ(idOf(campaign(), "Militia"), id);
    type("\t\t40\n\n");
    EXPECT_THAT(activeText(), says("Rangers has been removed or renamed in the meantime"));
    EXPECT_EQ(standingOf("Militia").strength, 500);
}

TEST_F(SmallWar, TheEveningNeverDiscardsABattleThatHasTakenAnothersId) {
    change([](Campaign& game) { must(startBattle(game, {.name = "Ford"})); });
    pressEach({"F6", "Tab"});
    type("discard");
    must(window().document()->undo());
    change([](Campaign& game) { must(startBattle(game, {.name = "Bridge"})); });
    EXPECT_THAT(activeText(), says("Bridge is still open."));
    EXPECT_FALSE(activeText().contains("Ford"));
    press("Return");
    EXPECT_EQ(stored().today(), january(15));
    EXPECT_EQ(stored().openBattles().size(), 1U);
}

using NewFromSpreadsheet = WindowTest;

TEST_F(NewFromSpreadsheet, CancellingTheImportLeavesNoCampaignBehindButKeepsWhatWasTyped) {
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(folder().write("Border war.csv", "Side,Unit\nNorth,1st Foot\n"))});
    QDragEnterEvent enter(QPoint(50, 50), Qt::CopyAction, &file, Qt::LeftButton, {});
    QDropEvent drop({50, 50}, Qt::CopyAction, &file, Qt::LeftButton, {});
    QApplication::sendEvent(&window(), &enter);
    QApplication::sendEvent(&window(), &drop);
    settle();
    type("\t1 May 1631\n");
    ASSERT_NE(window().document(), nullptr);
    press("Escape");
    EXPECT_EQ(window().document(), nullptr);
    EXPECT_EQ(QDir(campaignFolder()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).join(' '), "");
    EXPECT_TRUE(recentFiles().isEmpty());

    // The form comes back with what was typed.
    press("Return");
    ASSERT_NE(window().document(), nullptr);
    EXPECT_EQ(campaign().settings.name, "Border war");
}

} // namespace
} // namespace muster::test
