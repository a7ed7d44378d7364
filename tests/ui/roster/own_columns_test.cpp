#include "core/campaign/battles/line_up.h"
#include "tests/support/grids_test.h"
#include "tests/support/own_columns.h"
#include "ui/columns/column_dialog.h"
#include "ui/columns/formation_day_dialog.h"
#include "ui/columns/spend_dialog.h"
#include "ui/exchange/background_job.h"
#include "ui/exchange/import_dialog.h"
#include "ui/print/print_dialog.h"
#include "ui/upgrade/upgrade_dialog.h"
#include "ui/upgrade/upgrade_list.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTreeWidget>

namespace muster::test {
namespace {

class ColumnsInTheWindow : public RosterTest {
protected:
    static Campaign brigade() {
        Campaign campaign = emptyCampaign();
        addFormation(campaign, "Blue", "Brigade");
        addUnit(campaign, "Brigade", "Foot", {.type = "infantry"});
        addUnit(campaign, "Brigade", "Horse", {.type = "cavalry"});
        addUnit(campaign, "Brigade", "Battery", {.type = "artillery"});
        must(addOwnColumn(campaign, {.name = "Guns", .kind = ColumnKind::Number}));
        must(addOwnColumn(campaign, ammunition()));
        return campaign;
    }

    QString kept(const QString& node, const QString& column) const {
        return test::shownUnder(stored(), node, column);
    }

    /// Chooses from the menu of a heading.
    void chooseAt(const QString& key, const QString& command) const {
        QMenu menu;
        tree().columns().addColumnCommands(&menu, tree().roster().sectionOf(key));
        const QList<QAction*> actions = menu.actions();
        const auto found = std::ranges::find_if(
            actions, [&](const QAction* action) { return action->text().remove('&').startsWith(command); });
        ASSERT_NE(found, actions.end());
        (*found)->trigger();
        settle();
    }
};

TEST_F(ColumnsInTheWindow, OneIsAddedFromTheHeadingAndTypedInAtOnce) {
    open(brigade());
    clickCell("Foot", "name");
    chooseAt("name", "Add a column");
    type("guns\n");
    EXPECT_THAT(activeText(), says("“guns” is already in use"));
    press("Ctrl+A");
    type("Weapon\tchoice\tMusket, Carbine\n");
    EXPECT_EQ(cursor(), "Foot: own:weapon");
    type("mus\ncarb\n");
    EXPECT_EQ(kept("Foot", "Weapon"), "Musket");
    EXPECT_EQ(kept("Horse", "Weapon"), "Carbine");
    type("pike\n");
    EXPECT_THAT(text(), says("“pike”"));
    EXPECT_EQ(kept("Battery", "Weapon"), "");
}

TEST_F(ColumnsInTheWindow, OneFormSaysWhatHappenedToABrigadeAndIsOneStep) {
    Campaign game = brigade();
    must(addOwnColumn(game, {.name = "Location"}));
    must(spendOf(game, "Horse", "Ammunition", 4));
    open(game);
    clickCell("Brigade", "name");
    press("Ctrl+H");
    type("103\n");
    EXPECT_THAT(activeText(), says("Brigade: A loss of 103% is more than all the men."));
    press("Ctrl+A");
    type("3\t\t\t+1\t\tWoodstock");
    child<QCheckBox>(shown<FormationDayDialog>())->click();
    const QTreeWidgetItem* horse = child<QTreeWidget>(shown<FormationDayDialog>())->topLevelItem(1);
    EXPECT_EQ(horse->text(1).trimmed(), "500 → 485");
    EXPECT_EQ(horse->text(3).trimmed(), "2 → 6");
    EXPECT_TRUE(stored() == game);
    press("Return");
    EXPECT_EQ(standingOf("Foot").dueBack, 13);
    EXPECT_EQ(cell("Blue", "own:guns"), "3");
    EXPECT_EQ(kept("Brigade", "Location"), "Woodstock");
    EXPECT_EQ(kept("Horse", "Ammunition"), "6 / 6");
    press("Ctrl+Z");
    EXPECT_TRUE(stored() == game);
}

TEST_F(ColumnsInTheWindow, WhatIsTypedHoldsFromTodayUnlessItWasAlwaysSo) {
    Campaign game = brigade();
    must(enter(game, "Battery", {"Guns=4"}));
    must(runEvening(game));
    open(game);
    clickCell("Battery", "own:guns");
    type("3\n");
    EXPECT_EQ(cell("Brigade", "own:guns"), "3");
    EXPECT_EQ(test::shownUnder(stored(), "Battery", "Guns", january(14)), "4");
    click(&window(), "It was always so");
    EXPECT_EQ(test::shownUnder(stored(), "Battery", "Guns", january(14)), "3");
    clickCell("Foot", "strength");
    type("3%\n");
    EXPECT_EQ(standingOf("Foot").strength, 485);
}

TEST_F(ColumnsInTheWindow, WordsAreFilledDownOverFormationsToo) {
    Campaign game = brigade();
    must(addOwnColumn(game, {.name = "Location"}));
    must(enter(game, "Blue", {"Location=Woodstock"}));
    open(game);
    clickCell("Blue", "own:location");
    clickCell("Horse", "own:location", Qt::ShiftModifier);
    press("Ctrl+D");
    EXPECT_EQ(kept("Brigade", "Location"), "Woodstock");
    EXPECT_EQ(kept("Horse", "Location"), "Woodstock");
}

TEST_F(ColumnsInTheWindow, TheyArePastedTotalledSortedAndFound) {
    open(brigade());
    clickCell("Foot", "own:guns");
    pasteText("10\n2.5\n6\n");
    EXPECT_EQ(cell("Blue", "own:guns"), "18.5");
    tree().sortByColumn(tree().roster().sectionOf("own:guns"), Qt::AscendingOrder);
    EXPECT_EQ(shownUnder("Brigade"), "Horse, Battery, Foot");
    press("Ctrl+F");
    type("2.5\n");
    EXPECT_EQ(shownUnder("Brigade"), "Horse");
}

TEST_F(ColumnsInTheWindow, ACountersCellSpendsRestoresAndSetsTheFullFigure) {
    open(brigade());
    clickCell("Foot", "own:ammunition");
    type("-2\n1\n/40\n");
    EXPECT_EQ(cell("Brigade", "own:ammunition"), "45 / 52");
    clickCell("Foot", "own:ammunition");
    type("+1\n8\n");
    EXPECT_EQ(kept("Foot", "Ammunition"), "5 / 6");
    EXPECT_THAT(text(), says("Horse is full at 6. To make it full at 8, type /8."));
    EXPECT_EQ(kept("Horse", "Ammunition"), "1 / 6");
}

TEST_F(ColumnsInTheWindow, OneIsChangedAndRemovedAndUndoBringsItBack) {
    open(brigade());
    clickCell("Battery", "own:guns");
    type("6\n");
    chooseAt("own:guns", "Change");
    type("Shells\tcounter\n");
    EXPECT_EQ(cell("Battery", "own:shells"), "6 / 6");
    chooseAt("own:shells", "Remove");
    EXPECT_EQ(cursor(), "Grey: name");
    EXPECT_EQ(tree().roster().sectionOf("own:shells"), -1);
    pressEach({"Ctrl+Z", "Ctrl+Z"});
    EXPECT_EQ(cell("Battery", "own:guns"), "6");
    EXPECT_FALSE(tree().isColumnHidden(tree().roster().sectionOf("own:guns")));
}

TEST_F(ColumnsInTheWindow, TheGridSpendsAndTheEveningsPreviewListsWhatRefills) {
    open(brigade());
    goTo("Foot");
    pressEach({"Ctrl+2", "Ctrl+L", "Ctrl+L"});
    type("4\n2\n7\n");
    EXPECT_THAT(text(), says("Battery would spend 1 more of “Ammunition” than it has"));
    pressEach({"Escape", "F6"});
    const auto* list = child<UpgradeList>(shown<UpgradeDialog>());
    ASSERT_EQ(list->topLevelItemCount(), 1);
    EXPECT_EQ(list->topLevelItem(0)->text(3), "Ammunition refills by 4, to 6");
    press("Return");
    EXPECT_EQ(kept("Foot", "Ammunition"), "6 / 6");
    EXPECT_EQ(kept("Horse", "Ammunition"), "4 / 6");
}

TEST_F(ColumnsInTheWindow, ACounterIsSpentInABattle) {
    Campaign campaign = brigade();
    must(startBattle(campaign, {.name = "The Ford"}));
    open(campaign);
    pressEach({"Ctrl+3", "X"});
    ASSERT_NE(shown<SpendDialog>(), nullptr);
    type("2\n");
    pressEach({"X", "Return"});
    EXPECT_EQ(kept("Foot", "Ammunition"), "3 / 6");
    EXPECT_THAT(text(), says("Ammunition left: 3 / 6."));
}

TEST_F(ColumnsInTheWindow, TheImportKeepsUnusedColumnsUnlessItIsToldNotTo) {
    open(brigade());
    ImportDialog dialog(*window().document(), nullptr);
    activate(&dialog);
    const auto said = [&] {
        EXPECT_TRUE(QTest::qWaitFor([&] { return child<BackgroundJob>(&dialog)->isHidden(); }, 120'000));
        return visibleText(&dialog);
    };
    dialog.loadText("Side\tUnit\tGuns\tWeapon\tDepot\nBlue\tFoot\t2\tEnfield\tYork\n");
    EXPECT_THAT(said(), says("Own columns added: Weapon and Depot."));
    click(&dialog, "Keep the other columns, as columns of my own");
    EXPECT_THAT(said(), testing::Not(says("Own columns added")));
    child<QComboBox>(&dialog, "columnD")->setCurrentText("Own column");
    EXPECT_THAT(said(), says("Own columns added: Weapon."));
    dialog.accept();
    EXPECT_EQ(kept("Foot", "Weapon") + kept("Foot", "Guns"), "Enfield2");
}

TEST_F(ColumnsInTheWindow, ThePrintDialogSetsWhichPrintAndTheMenToACircle) {
    open(brigade());
    press("Ctrl+P");
    auto* dialog = shown<PrintDialog>();
    child<QListWidget>(dialog, "printedColumns")->item(0)->setCheckState(Qt::Unchecked);
    const auto leftOf = [&](const char* name) {
        return child<QWidget>(dialog, name)->mapTo(dialog, QPoint()).x();
    };
    EXPECT_EQ(leftOf("menPerCircle"), leftOf("paper"));
    child<QLineEdit>(dialog, "menPerCircle")->setFocus();
    type("x\n");
    EXPECT_THAT(visibleText(dialog), says("Men to a circle: “x” is not a number."));
    press("Backspace");
    type("33\n");
    EXPECT_EQ(stored().settings.menPerCircle, 33);
    EXPECT_FALSE(columnNamed(stored(), "Guns").prints);
}

TEST_F(ColumnsInTheWindow, AColumnIsAddedToACampaignThatHasTransfersAndNewCommanders) {
    openSample("kernstown-1862");
    chooseAt("name", "Add a column");
    type("Location\n");
    EXPECT_EQ(ownColumnsOf(campaign()).back()->name, "Location");
}

} // namespace
} // namespace muster::test
