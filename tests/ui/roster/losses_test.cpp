#include "core/campaign/columns/column_entries.h"
#include "core/campaign/evening.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/roster/timeline.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/strength/strength.h"
#include "core/fields/column_edits.h"
#include "core/parsing/loss_text.h"
#include "tests/support/window_test.h"
#include "ui/common/roster_checklist.h"
#include "ui/results/results_dialog.h"
#include "ui/roster/past_roster_dialog.h"
#include "ui/roster/roster_view.h"
#include "ui/rules/losses_page.h"

#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QTableWidget>
#include <QTreeWidget>

namespace muster::test {
namespace {

class LossesInTheWindow : public WindowTest {
protected:
    /// Fifteen units in Blue's Left, with one day closed.
    void SetUp() override {
        WindowTest::SetUp();
        Campaign made = emptyCampaign();
        addFormation(made, "Blue", "Left");
        addFormation(made, "Blue", "Right");
        for (int number = 1; number <= 15; ++number) {
            Node unit = made.roster.at(addUnit(
                made, "Left", formatted("Foot %1", QString(QChar('A' + number - 1))), {.strength = 300}));
            unit.reference = "OOB_" + std::to_string(number);
            unit.commander = "Adams";
            made.roster.put(unit);
        }
        addUnit(made, "Grey", "Battery", {.strength = 80});
        must(runEvening(made));
        open(made);
    }
    QString lost(const QString& name) const {
        return describeLosses(campaign().rules, lossesSoFar(stored(), node(name).id));
    }
    void choose(const QString& command) const {
        for (QAction* action : window().findChildren<QAction*>()) {
            if (action->text().remove('&') == command) {
                action->trigger();
                settle();
                return;
            }
        }
        FAIL() << command.toStdString();
    }
};

TEST_F(LossesInTheWindow, TheGridTakesKindsInOneCellAndThePanelAndThePreviewSayWhoComesBack) {
    pressEach({"Ctrl+2", "Ctrl+L"});
    goTo("Foot B");
    type("10k 30w 9m\n");
    EXPECT_EQ(lost("Foot B"), "10 killed, 30 wounded, 9 missing");
    press("Up");
    EXPECT_THAT(text(), says("Due back: 4 on 16 Jan, 7 on 22 Jan and 8 on 14 Feb."));
    pressEach({"F6", "Up"});
    EXPECT_THAT(activeText(), says("4 men will be back."));
    EXPECT_EQ(child<QTreeWidget>(QApplication::activeWindow())->topLevelItem(0)->text(3),
              "4 missing on 15 Jan");
    press("Return");
    EXPECT_EQ(standingOf("Foot B").strength, 255);
}

TEST_F(LossesInTheWindow, TheRulesEditorRenamesAKindInUseAndSetsItsReturnsAndTheSplit) {
    auto* view = child<RosterView>(&window());
    view->goTo(node("Foot A").id, "strength");
    type("-10k 40w\n");
    pressEach({"Ctrl+Shift+R", "Alt+K"});
    auto* kinds = child<QTableWidget>(child<LossesPage>(QApplication::activeWindow()));
    kinds->setFocus();
    kinds->setCurrentCell(1, 0);
    type("hurt\t75 2\t100\n");
    press("Alt+A");
    EXPECT_EQ(lost("Foot A"), "10 killed, 40 hurt");
    EXPECT_EQ(standingOf("Foot A").dueBack, 30);
    view->setFocus();
    view->goTo(node("Foot B").id, "strength");
    type("-8\n");
    EXPECT_EQ(lost("Foot B"), "8 hurt");
}

TEST_F(LossesInTheWindow, FifteenUnitsResultsTakeOnlyKeysAndCanBeReopenedAndCorrected) {
    press("F7");
    type("Kernstown\n");
    pressEach({"Down", "Space", "Return"});
    for (int unit = 1; unit <= 15; ++unit) {
        type(formatted("2\t%1k 4w\n", unit));
    }
    press("Ctrl+Return");
    EXPECT_EQ(lost("Left"), "120 killed, 60 wounded");
    EXPECT_EQ(standingOf("Foot O").pending, points("2"));
    press("F7");
    type("Kernstown\n3\t\t400\n");
    EXPECT_THAT(activeText(), says("Foot A would lose 404 men"));
    press("Up");
    type("\t\t7");
    press("Ctrl+Return");
    EXPECT_EQ(lost("Foot A"), "7 killed, 4 wounded");
    EXPECT_EQ(standingOf("Foot A").pending, points("3"));
    pressEach({"Ctrl+Z", "Ctrl+Z"});
    EXPECT_EQ(lost("Left"), "0");
}

TEST_F(LossesInTheWindow, TheFormTakesADroppedGameFileAndPastedCells) {
    press("F7");
    type("Kernstown\n");
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(
        folder().write("after.csv", "ID,Name,Headcount\nOOB_2,Second,251\nOOB_3,Third,300\n"))});
    QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &file, Qt::LeftButton, {});
    QDropEvent drop({5, 5}, Qt::CopyAction, &file, Qt::LeftButton, {});
    QApplication::sendEvent(shown<ResultsDialog>(), &enter);
    QApplication::sendEvent(shown<ResultsDialog>(), &drop);
    QApplication::clipboard()->setText("1.5\n2\n");
    press("Ctrl+V");
    QApplication::clipboard()->setText("Battery\t4\t20\n");
    pressEach({"Ctrl+V", "Escape"});
    EXPECT_THAT(activeText(), says("What you typed is not stored."));
    press("Ctrl+Return");
    EXPECT_EQ(standingOf("Foot B").strength, 251);
    EXPECT_EQ(standingOf("Foot C").pending, points("2"));
    EXPECT_EQ(standingOf("Battery").strength, 60);
}

TEST_F(LossesInTheWindow, ADraggedUnitAndATypedCommanderChangeAsOfTodayUnlessItWasAlwaysSo) {
    auto* view = child<RosterView>(&window());
    RosterModel& roster = view->roster();
    const NodeId unit = node("Foot A").id;
    const std::unique_ptr<QMimeData> dragged(roster.mimeData({roster.indexOf(unit)}));
    roster.dropMimeData(dragged.get(), Qt::MoveAction, -1, -1, roster.indexOf(node("Right").id));
    EXPECT_EQ(node("Foot A").parent, node("Right").id);
    EXPECT_EQ(parentOn(stored(), unit, january(14)), node("Left").id);
    click(&window(), "It was always so");
    EXPECT_EQ(parentOn(stored(), unit, january(14)), node("Right").id);
    view->setFocus();
    view->goTo(unit, "commander");
    type("Brown\n");
    EXPECT_EQ(commanderOn(stored(), unit, january(14)), "Adams");
    click(&window(), "It was always so");
    EXPECT_EQ(commanderOn(stored(), unit, january(14)), "Brown");
}

TEST_F(LossesInTheWindow, AMergerAndACaptureLeaveTheClosedDayAsItStoodAndItCannotBeEdited) {
    goTo("Foot A");
    choose("Merge into…");
    type("Foot C\n");
    EXPECT_EQ(standingOf("Foot C").strength, 600);
    goTo("Battery");
    choose("Captured by…");
    type("Right\t30\n");
    EXPECT_THAT(text(), says("joins Right as a new unit, B16. It then has 30 men."));
    const Campaign before = stored();
    choose("The roster as it stood…");
    auto* past = child<RosterView>(shown<PastRosterDialog>());
    EXPECT_EQ(past->roster().indexOf(node("Foot C").id, "strength").data(), "300");
    EXPECT_TRUE(past->roster().campaign().roster.children(node("Right").id).empty());
    past->setFocus();
    type("x\n");
    EXPECT_THAT(activeText(), says("cannot be changed here"));
    EXPECT_TRUE(stored() == before);
    press("Escape");
}

TEST_F(LossesInTheWindow, TheResultsFormTicksTheUnitsWhoseNamesAreTypedAndNoOthers) {
    press("F7");
    type("Bath\nfoot c battery nobody foot k ");
    EXPECT_THAT(child<RosterChecklist>(shown<ResultsDialog>())->ticked(),
                testing::ElementsAre(node("Foot C").id, node("Foot K").id, node("Battery").id));
}

class OwnColumnsInReorganising : public LossesInTheWindow {
protected:
    void giveGunsAndANote(const QString& unit) {
        must(window().document()->apply("edit", [&](Campaign& draft) {
            guns = must(addOwnColumn(draft, {.name = "Guns", .kind = ColumnKind::Number}));
            const ColumnId orders = must(addOwnColumn(draft, {.name = "Orders"}));
            return alterNode(draft, idOf(draft, unit), [&](Node& node) {
                node.own = {{guns, OwnNumber::whole(4)}, {orders, std::string("Hold the ford")}};
            });
        }));
        goTo(unit);
    }

    ColumnId guns{};
};

TEST_F(OwnColumnsInReorganising, ACapturedUnitKeepsOnlyTheEntriesThatAreTicked) {
    giveGunsAndANote("Battery");
    choose("Captured by…");
    EXPECT_THAT(activeText(), says("It starts as Regular."));
    click(QApplication::activeWindow(), "Guns: 4");
    press("Return");
    EXPECT_EQ(entriesOn(campaign(), node("B16").id, campaign().today()),
              (OwnValues{{guns, OwnNumber::whole(4)}}));
}

TEST_F(OwnColumnsInReorganising, AMergerNamesTheFiguresThatItAdds) {
    giveGunsAndANote("Foot A");
    choose("Merge into…");
    EXPECT_THAT(activeText(), says("Added to its own: Guns 4."));
}

} // namespace
} // namespace muster::test
