#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/roster/roster_edits.h"
#include "tests/ui/battle/tabletop.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QTest>

namespace muster::test {
namespace {

using testing::AllOf;
using testing::Not;

/// Blue's eyes are on the Roll dialog. Grey's Militia has been in a fight, and its Lurkers have not.
class RollingForOneSide : public Tabletop {
protected:
    void openWith(int variant) {
        Campaign game = emptyCampaign("napoleonic");
        addUnit(game, "Blue", "Foot");
        addUnit(game, "Blue", "Guard");
        const NodeId militia = addUnit(game, "Grey", "Militia");
        const NodeId lurkers = addUnit(game, "Grey", "Lurkers");
        must(alterNode(game, militia, [&](Node& unit) {
            unit.commander = "Col. Secret";
            unit.strength = 500 + variant;
        }));
        const BattleId id = must(startBattle(game, {.name = "Ford"}));
        must(play(
            game, id,
            {EventKind::Firefight, {{.unit = idOf(game, "Foot"), .die = 6}}, {{.unit = militia, .die = 1}}}));
        must(recordCasualties(game, id, militia, 10 + variant));
        for (int check = 0; check <= variant; ++check) {
            must(play(game, id, {EventKind::Check, {{.unit = lurkers, .die = 1 + 5 * variant}}}));
        }
        if (window().document() == nullptr) {
            open(emptyCampaign("napoleonic"));
        }
        must(window().document()->apply("edit", [&](Campaign& draft) {
            draft = game;
            return Status();
        }));
    }

    void rollForBlue(int variant = 0) {
        openWith(variant);
        showTo("Blue");
        press("Ctrl+R");
    }
};

TEST_F(RollingForOneSide, TheDialogLooksTheSameWhateverTheOtherSidesSecretsAre) {
    std::array<QStringList, 2> seen;
    for (const int variant : {0, 1}) {
        rollForBlue(variant);
        seen.at(variant) << activeText();
        for (const char* line :
             {"charge guard militia", "lur", "g2\n", "secret\n", "g1 lost 495\n", "rally g1"}) {
            type(line);
            seen.at(variant) << activeText();
            press("Escape");
        }
        press("Escape");
    }
    EXPECT_EQ(seen[0], seen[1]);
    EXPECT_THAT(seen[0].join('\n'), AllOf(says("Militia retreats"), says("The target is crushed"),
                                          Not(says("Lurkers")), Not(says("490"))));
}

TEST_F(RollingForOneSide, OnceTheMouseHasChosenASideNoArrowOrWheelShowsTheOther) {
    openWith(0);
    QComboBox* list = readerList();
    const QPoint middle = list->rect().center();
    QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, list->mapTo(&window(), middle));
    settle();
    ASSERT_TRUE(list->view()->isVisible());
    QTest::keyClick(list->view(), Qt::Key_Down);
    QTest::keyClick(list->view(), Qt::Key_Return);
    settle();
    list = readerList();
    ASSERT_EQ(list->currentText(), "Blue");
    list->setFocus();
    pressEach({"Down", "End", "G"});
    QWheelEvent notch(middle, list->mapToGlobal(middle), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(list, &notch);
    EXPECT_EQ(list->currentText(), "Blue");
}

TEST_F(RollingForOneSide, AHiddenUnitCannotBeNamedCompletedOrChosenWithTheMouse) {
    rollForBlue();
    const Campaign before = stored();
    type("lurk\t");
    EXPECT_EQ(rollLine()->text(), "lurk");
    rollLine()->setFocus();
    expectAfter("ers\n", "“lurkers” names no unit");
    EXPECT_TRUE(stored() == before);
    rollLine()->setText("check");
    click(shown<RollDialog>(), "Choose a unit");
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    const auto offered = child<QListWidget>(menu)->findItems("G", Qt::MatchStartsWith);
    ASSERT_EQ(offered.size(), 1);
    EXPECT_EQ(offered.first()->text(), "G1 Militia");
    menu->close();
}

TEST_F(RollingForOneSide, UndoPutsBackARollThatTheSideMayKnowOf) {
    rollForBlue();
    type("guard 2\n");
    press("Ctrl+Z");

    EXPECT_EQ(rollLine()->text(), "guard 2");
}

TEST_F(RollingForOneSide, UndoOfAHiddenUnitsRollShowsNothingOfIt) {
    openWith(0);
    press("Ctrl+R");
    type("lurkers 3\n");
    press("Escape");
    showTo("Blue");
    pressEach({"Ctrl+R", "Ctrl+Z"});
    EXPECT_EQ(rollLine()->text(), "");
    EXPECT_THAT(activeText(), Not(says("Lurkers")));
    EXPECT_THAT(text(), Not(says("check for Lurkers")));
}

} // namespace
} // namespace muster::test
