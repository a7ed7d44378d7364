#include "tests/support/window_test.h"

#include <QAbstractItemView>

namespace muster::test {
namespace {

using SteadyRows = WindowTest;

const QAbstractItemView& tableInUse() {
    return dynamic_cast<const QAbstractItemView&>(*QApplication::focusWidget());
}

TEST_F(SteadyRows, ANoticeThatComesOrGoesMovesNoRow) {
    openSample("valley-1862");
    press("Ctrl+End");
    const QRect before = tableInUse().visualRect(tableInUse().currentIndex());
    const QSize room = tableInUse().size();
    press("Ctrl+S");
    EXPECT_THAT(text(), says("no need to save"));
    EXPECT_EQ(tableInUse().size(), room);
    EXPECT_EQ(tableInUse().visualRect(tableInUse().currentIndex()), before);
}

TEST_F(SteadyRows, TheGridsCursorStaysInSightWhenASearchIsGivenUp) {
    openSample("valley-1862");
    press("Ctrl+2");
    goTo(toQt(campaign().roster.at(campaign().roster.troops().back()).name));
    EXPECT_TRUE(tableInUse().viewport()->rect().contains(
        tableInUse().visualRect(tableInUse().currentIndex()).center()));
}

TEST_F(SteadyRows, ANewDayBeginsWithScoresThoughTheLastEndedWithLosses) {
    openSample("valley-1862");
    pressEach({"Ctrl+2", "Ctrl+L", "F6", "Return"});
    goTo("27th Virginia");
    type("7\n");
    EXPECT_EQ(standingOf("27th Virginia").pending, points("7"));
}

} // namespace
} // namespace muster::test
