#include "core/fields/column_edits.h"
#include "tests/support/grids_test.h"
#include "ui/roster/column_widths.h"

#include <QScreen>
#include <QScrollBar>

namespace muster::test {
namespace {

class WideRoster : public RosterTest {
protected:
    void openWithColumns(int count) {
        openSample("valley-1862");
        window().resize(1366, 740);
        must(window().document()->apply("edit", [count](Campaign& draft) -> Outcome<> {
            for (int number = 1; number <= count; ++number) {
                MUSTER_TRY(addOwnColumn(draft, {.name = "Remark " + std::to_string(number)}));
            }
            return {};
        }));
        goTo("4th Virginia");
    }

    QRect placeOf(const QString& name, const QString& column) const {
        return tree().visualRect(tree().roster().indexOf(node(name).id, column));
    }

    void clickAt(const QPoint& point, Qt::KeyboardModifiers keys = {}) const {
        QTest::mouseClick(tree().viewport(), Qt::LeftButton, keys, point);
        settle();
    }
};

TEST_F(WideRoster, TheNamesStayInSightAndCanBeClickedFoldedAndTypedInWhileTheRestScrolls) {
    openWithColumns(8);
    const auto names = [&] {
        return tree()
            .viewport()
            ->grab({0, 0, tree().columns().frozenWidth() - 1, 3 * placeOf("2nd Virginia", "name").height()})
            .toImage();
    };
    const QImage unscrolled = names();
    const QRect name = placeOf("5th Virginia", "name");
    press("Ctrl+Right");
    ASSERT_GT(tree().horizontalScrollBar()->value(), 0);
    EXPECT_TRUE(names() == unscrolled);
    clickAt(name.center(), Qt::ShiftModifier);
    EXPECT_EQ(tree().selectedCells().size(), 2 * (tree().columns().shownSections().size() - 1));
    clickAt(name.center());
    EXPECT_EQ(cursor(), "5th Virginia: name");
    type("Fifth");
    EXPECT_EQ(QApplication::focusWidget()->geometry().topLeft(), name.topLeft());
    press("Tab");
    EXPECT_EQ(cursor(), "Fifth: type");
    EXPECT_EQ(placeOf("Fifth", "type").left(), tree().columns().frozenWidth());

    press("Ctrl+Right");
    const QRect brigade = placeOf("Garnett's Brigade", "name");
    clickAt({brigade.left() - rosterIndent / 2, brigade.center().y()});
    EXPECT_FALSE(tree().isExpanded(tree().roster().indexAt(node("Garnett's Brigade").id)));
}

TEST_F(WideRoster, AFrozenHeadingSortsByItsOwnColumn) {
    openWithColumns(8);
    press("Ctrl+Right");
    QTest::mouseClick(tree().columns().viewport(), Qt::LeftButton, {},
                      {tree().columns().frozenWidth() - 30, 8});
    EXPECT_EQ(tree().columns().sortIndicatorSection(), tree().roster().sectionOf("name"));
}

TEST_F(WideRoster, DetailsFitsTheScreenAndScrollsToTheFieldThatHasTheKeyboard) {
    openWithColumns(50);
    click(&window(), "Details…");
    const QWidget* dialog = QApplication::activeModalWidget();
    ASSERT_NE(dialog, nullptr);
    EXPECT_LE(dialog->height(), dialog->screen()->availableGeometry().height());
    for (int tabs = 0; tabs < 99 && QApplication::focusWidget()->accessibleName() != "Remark 50"; ++tabs) {
        press("Tab");
    }
    EXPECT_FALSE(QApplication::focusWidget()->visibleRegion().isEmpty());
    type("Last\n");
    EXPECT_EQ(node("4th Virginia").own.size(), 1U);
}

TEST_F(WideRoster, TheSamplesFitAScreenOf1280PointsWithEveryHeadingWhole) {
    for (const char* sample : {"valley-1862", "plancenoit-1815"}) {
        openSample(sample);
        window().resize(1280, 690);
        settle();
        EXPECT_EQ(tree().horizontalScrollBar()->maximum(), 0) << sample;
        for (const int section : tree().columns().shownSections()) {
            for (const QString& line : inTwoLines(tree().roster().columns()[section].heading)) {
                EXPECT_LE(tableFaces().smallBold.widthOf(line), tree().columnWidth(section) - 2 * cellMargin)
                    << line.toStdString();
            }
        }
    }
}

TEST_F(WideRoster, AChoiceInDetailsTakesWhatAnImportTakesAndStartsAfreshOnceRefused) {
    openWithColumns(0);
    click(&window(), "Details…");
    press("Alt+T");
    type("zouaves\n");
    EXPECT_THAT(activeText(), says("zouaves"));
    type("cav.\n");
    EXPECT_EQ(cell("4th Virginia", "type"), "Cavalry");
}

TEST_F(WideRoster, WhatIsTypedAfterARefusedChoiceTakesItsPlace) {
    openWithColumns(0);
    clickCell("4th Virginia", "type");
    type("zouaves\ncav.\n");
    EXPECT_EQ(cell("4th Virginia", "type"), "Cavalry");
}

} // namespace
} // namespace muster::test
