#include "core/campaign/campaign_edits.h"
#include "core/campaign/evening.h"
#include "core/campaign/roster/roster_edits.h"
#include "tests/support/grids_test.h"
#include "ui/roster/line_painter.h"

#include <QMenu>
#include <QScrollBar>
#include <QTreeWidget>

namespace muster::test {
namespace {

class RosterTyping : public RosterTest {
protected:
    void openNapoleonic() {
        Campaign army = emptyCampaign("napoleonic");
        for (const char* name : {"First", "Second", "Third"}) {
            addUnit(army, "Blue", name);
        }
        open(army);
    }

    QString headings() const {
        QStringList shown;
        for (const int section : tree().columns().shownSections()) {
            shown << tree().roster().columns()[section].heading;
        }
        return shown.join('|');
    }

    void chooseForColumns(const QString& command) const {
        click(&window(), "Columns…");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_NE(menu, nullptr);
        for (QAction* action : menu->findChildren<QAction*>()) {
            if (action->text().remove('&') == command) {
                action->trigger();
            }
        }
        menu->close();
        settle();
    }

    template <class Edit>
    void editElsewhere(Edit edit) const {
        must(must(Document::open(window().document()->path()))->apply("edit", edit));
        must(window().document()->refresh());
        settle();
    }
};

TEST_F(RosterTyping, TypingOnACellThatIsWorkedOutSaysWhyAndMovesNothing) {
    openSample("valley-1862");
    must(window().document()->apply("edit", [](Campaign& edited) { return runEvening(edited); }));
    const Campaign before = stored();
    clickCell("Ashby's Cavalry", "points");
    type("1.4\n");
    EXPECT_THAT(text(), says("Ashby's Cavalry has scores, so its points and quality are worked out"));
    EXPECT_EQ(cursor(), "Ashby's Cavalry: points");
    for (const char* column : {"number", "pending", "to_next", "strength"}) {
        clickCell("Burks's Brigade", column);
        type("21\n");
        EXPECT_EQ(cursor(), QString("Burks's Brigade: ") + column);
    }
    EXPECT_THAT(text(), says("Burks's Brigade is a formation, so “Men” is entered for each of its units."));
    EXPECT_TRUE(stored() == before);
}

TEST_F(RosterTyping, ACommandActsOnTheLineThatTheCursorAndThePanelShow) {
    openSample("valley-1862");
    clickCell("2nd Virginia", "name");
    pressEach({"Ctrl+End", "Delete"});
    EXPECT_THAT(text(), says("Deleted Company B."));
    EXPECT_EQ(cursor(), "Company A: name");
    EXPECT_EQ(tree().selectedNodes(), std::vector{node("Company A").id});

    clickCell("2nd Virginia", "name");
    clickCell("4th Virginia", "name", Qt::ControlModifier);
    clickCell("4th Virginia", "name", Qt::ControlModifier);
    EXPECT_EQ(cursor(), "2nd Virginia: name");
    tree().collapse(tree().roster().indexAt(node("Garnett's Brigade").id));
    EXPECT_EQ(tree().selectedNodes(), std::vector{node("Garnett's Brigade").id});
}

TEST_F(RosterTyping, AChoiceTakesWhateverAnImportTakes) {
    openNapoleonic();
    clickCell("First", "type");
    type("guard infantry\tCol. Grey\t600\t0\n");
    type("light cavalry\t\t\tGOOD (4)\n");
    type("Cuirassier\t\t\tfa\n");
    EXPECT_EQ(cell("First", "type"), "Guard infantry");
    EXPECT_EQ(cell("First", "strength"), "600");
    EXPECT_EQ(cell("First", "quality"), "Green 0");
    EXPECT_EQ(cell("Second", "type"), "Light cavalry");
    EXPECT_EQ(cell("Second", "quality"), "Good 4");
    EXPECT_EQ(cell("Third", "type"), "Cuirassiers");
    EXPECT_EQ(cell("Third", "quality"), "Fair 2");
}

TEST_F(RosterTyping, AUnitAddedInMidCampaignJoinsToday) {
    openSample("kernstown-1862");
    clickCell("5th Virginia", "name");
    press("Ctrl+U");
    type("52nd Virginia\tinf\tCol. Grey\t480\nRockbridge Horse\n");
    EXPECT_EQ(cell("52nd Virginia", "strength"), "480");
    EXPECT_EQ(node("52nd Virginia").joins, campaign().today());
    EXPECT_EQ(node("Rockbridge Horse").joins, campaign().today());
}

TEST_F(RosterTyping, ATypeMayBeACommonWordForItsArm) {
    openNapoleonic();
    clickCell("First", "type");
    type("guns\tCapt. Grey\t90\n");
    EXPECT_EQ(cell("First", "type"), "Artillery");
    EXPECT_EQ(cell("First", "strength"), "90");
}

TEST_F(RosterTyping, AChoiceListsWhatItCouldBecomeAndRefusesWhatItCannotMatch) {
    openNapoleonic();
    const Campaign before = stored();
    clickCell("First", "type");
    type("guard");
    const auto* list = child<QTreeWidget>(&window(), "choices");
    QStringList offered;
    for (int at = 0; at < list->topLevelItemCount(); ++at) {
        if (const QTreeWidgetItem* item = list->topLevelItem(at); !item->isHidden()) {
            offered << item->text(0) + ' ' + item->text(1);
        }
    }
    EXPECT_TRUE(list->isVisible());
    EXPECT_EQ(offered.join(", "), "Guard jägers UE 5, Guard infantry UE 6, Guard cavalry UE 6");
    press("Return");
    EXPECT_THAT(text(), says("Type: “guard” could be more than one choice"));
    type("xx\t");
    EXPECT_THAT(text(), says("“xx” is an unknown troop type"));
    EXPECT_TRUE(stored() == before);
    pressEach({"Escape", "Space", "Down", "Return"});
    EXPECT_EQ(cell("First", "type"), "Fusiliers");
    EXPECT_EQ(cursor(), "Second: type");
}

TEST_F(RosterTyping, ABrigadeIsTypedLineAfterLineAndTheBlankLineLeavesNothing) {
    open(emptyCampaign());
    press("Ctrl+G");
    type("First Brigade\tGen. Grey\n1st Foot\tinf\t\t400\n2nd Foot\n1st Horse\tcav\t\t=2*120\n");
    press("Ctrl+G");
    type("Second Brigade\n3rd Foot\n\n");
    EXPECT_EQ(shownUnder("Second Brigade"), "3rd Foot, ");
    press("Delete");
    press("Down");
    EXPECT_EQ(cursor(), "Grey: name");
    EXPECT_EQ(shownUnder("First Brigade"), "1st Foot, 2nd Foot, 1st Horse");
    EXPECT_EQ(shownUnder("Second Brigade"), "3rd Foot");
    EXPECT_EQ(standingOf("1st Horse").strength, 240);
    EXPECT_EQ(stored().roster.troops().size(), 4);
}

TEST_F(RosterTyping, WhatIsBeingTypedNeverGoesToAnotherUnitWhenItsOwnGoes) {
    openNapoleonic();
    const NodeId first = node("First").id;
    clickCell("First", "strength");
    type("4");
    editElsewhere([&](Campaign& edited) { return deleteNodes(edited, {first}); });
    type("50\n");
    EXPECT_THAT(text(), says("What you were typing for First was not stored"));
    EXPECT_EQ(standingOf("Second").strength, 500);

    const NodeId second = node("Second").id;
    type("4");
    editElsewhere([&](Campaign& edited) { return addBeside(edited, NodeKind::Unit, second); });
    type("50\n");
    EXPECT_EQ(standingOf("Second").strength, 450);
}

TEST_F(RosterTyping, DetailsRefusesAUnitWhoseIdHasGoneToAnother) {
    openNapoleonic();
    const NodeId first = node("First").id;
    clickCell("First", "name");
    press("Ctrl+E");
    editElsewhere(
        [&](Campaign& edited) { return alterNode(edited, first, [](Node& unit) { unit.name = "Other"; }); });
    type("\t\t90\n");
    EXPECT_THAT(activeText(), says("First has been removed or renamed"));
    EXPECT_EQ(standingOf("Other").strength, 500);
}

TEST_F(RosterTyping, FindGoesToTheLikeliestLineAndLooksInNotes) {
    Campaign army = emptyCampaign();
    addUnit(army, "Blue", "11th Foot");
    addUnit(army, "Blue", "1st Foot");
    const NodeId lancers = addUnit(army, "Grey", "Pułk Großherzog");
    must(alterNode(army, lancers, [](Node& unit) { unit.notes = "Wintered at Næstved and Helsingør"; }));
    open(army);
    for (const char* typed : {"pulk", "grossherzog", "naestved", "helsingor", "HELSINGØR"}) {
        goTo("1st Foot");
        EXPECT_EQ(cursor(), "1st Foot: name");
        goTo(typed);
        EXPECT_EQ(tree().currentNode(), lancers) << typed;
    }
}

TEST_F(RosterTyping, AChangeElsewhereLeavesTheFoldsTheSelectionAndTheScrollingAsTheyWere) {
    openSample("valley-1862");
    clickCell("Burks's Brigade", "name");
    press("Left");
    clickCell("7th Ohio", "commander");
    press("Shift+Down");
    const auto selected = tree().selectedNodes();
    const QRect place = tree().visualRect(tree().currentIndex());
    ASSERT_GT(tree().verticalScrollBar()->value(), 0);
    editElsewhere([](Campaign& edited) {
        return addBeside(edited, NodeKind::Formation, idOf(edited, "2nd Virginia"));
    });
    EXPECT_EQ(tree().selectedNodes(), selected);
    EXPECT_EQ(tree().visualRect(tree().currentIndex()).top(), place.top());
    goTo("7th Ohio");
    EXPECT_FALSE(tree().isExpanded(tree().roster().indexAt(node("Burks's Brigade").id)));
}

TEST_F(RosterTyping, ColumnsStayAsTheyWereShownMovedAndSized) {
    openNapoleonic();
    EXPECT_EQ(headings(), "No.|Unit|Type|Commander|Men|Quality|Points|Pending|To next|UE|Elite companies");
    chooseForColumns("Pending");
    chooseForColumns("Notes");
    clickCell("First", "strength");
    chooseForColumns("Move left");
    tree().columns().resizeSection(tree().roster().sectionOf("type"), 177);
    restart();
    EXPECT_EQ(headings(), "No.|Unit|Type|Men|Commander|Quality|Points|To next|UE|Elite companies|Notes");
    EXPECT_EQ(tree().columnWidth(tree().roster().sectionOf("type")), 177);
    clickCell("First", "name");
    type("\t\t320\tCol. Grey\t\t\t\ty\tLate\n");
    EXPECT_EQ(standingOf("First").strength, 320);
    EXPECT_TRUE(node("First").eliteCompanies);
    EXPECT_EQ(node("First").notes, "Late");
    chooseForColumns("Reset the columns");
    EXPECT_EQ(headings(), "No.|Unit|Type|Commander|Men|Quality|Points|Pending|To next|UE|Elite companies");
}

TEST_F(RosterTyping, AFeatureThatIsOffHasNoColumn) {
    openNapoleonic();
    clickCell("First", "ue");
    editElsewhere([](Campaign& edited) { return setFeature(edited, Feature::Tabletop, false); });
    EXPECT_EQ(headings(), "No.|Unit|Type|Commander|Men|Quality|Points|Pending|To next");
    EXPECT_EQ(cursor(), "First: name");
    editElsewhere([](Campaign& edited) { return setFeature(edited, Feature::Quality, false); });
    EXPECT_EQ(headings(), "No.|Unit|Type|Commander|Men");
    for (const QString& note :
         tree().roster().indexOf(node("First").id, "type").data(choicesRole).value<CellChoices>().notes) {
        EXPECT_EQ(note, "");
    }
}

TEST_F(RosterTyping, EachSampleFitsASmallScreenWithItsNamesAndCommandersWhole) {
    for (const char* sample : {"valley-1862", "plancenoit-1815"}) {
        openSample(sample);
        EXPECT_EQ(tree().horizontalScrollBar()->maximum(), 0) << sample;
        for (const NodeId id : campaign().roster.troops()) {
            const Node& troops = campaign().roster.at(id);
            const auto roomIn = [&](const char* column) {
                return tree().visualRect(tree().roster().indexOf(id, column)).width();
            };
            EXPECT_GE(roomIn("name"),
                      tableFaces().plain.widthOf(toQt(troops.name)) + symbolRoom() + cellMargin * 3 / 2)
                << troops.name;
            EXPECT_GE(roomIn("commander"),
                      tableFaces().plain.widthOf(toQt(troops.commander)) + 2 * cellMargin)
                << troops.name;
        }
    }
}

} // namespace
} // namespace muster::test
