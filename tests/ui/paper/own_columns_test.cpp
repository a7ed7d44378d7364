#include "core/campaign/campaign_edits.h"
#include "tests/support/own_columns.h"
#include "tests/ui/paper/printed.h"

namespace muster::test {
namespace {

using testing::AllOf;
using testing::Not;

Campaign skirmishWithColumns() {
    Campaign campaign = skirmish();
    must(addOwnColumn(campaign, {.name = "Weapon"}));
    must(addOwnColumn(campaign, {.name = "Guns", .kind = ColumnKind::Number}));
    must(addOwnColumn(campaign, {.name = "Loyalty of staff", .gmOnly = true}));
    must(addOwnColumn(campaign, {.name = "Depot", .prints = false}));
    must(addOwnColumn(campaign, ammunition()));
    must(enter(campaign, "Chew's Battery",
               {"Weapon=Blakely", "Guns=3", "Loyalty of staff=doubtful", "Depot=Staunton"}));
    must(enter(campaign, "8th Ohio", {"Weapon=Enfield", "Ammunition=200"}));
    must(spendOf(campaign, "Chew's Battery", "Ammunition", 2));
    return campaign;
}

std::ptrdiff_t shapesOn(const Campaign& campaign, paper::ShapeKind kind) {
    const paper::Booklet booklet = bookletOf(campaign, {}, {Audience::ofSide(idOf(campaign, "Grey"))});
    return std::ranges::count(booklet.pages.front().shapes, kind, &paper::Drawing::Shape::kind);
}

TEST(OwnColumnsOnPaper, TheGmsSheetHasEachColumnThatPrintsAndItsTotals) {
    // Poppler drops the spaces between single characters.
    EXPECT_THAT(printed(skirmishWithColumns()).join(' ').simplified().replace(" / ", "/"),
                AllOf(says("Weapon Blakely"), says("Guns 3"), says("Ammunition 4/6"), says("doubtful"),
                      says("Ammunition 10/12"), says("200/200"), Not(says("to a box")),
                      Not(says("Staunton"))));
}

TEST(OwnColumnsOnPaper, NoPageOfASideHasTheGmsColumnsOrTheEnemysEntries) {
    const Campaign campaign = skirmishWithColumns();
    EXPECT_THAT(printed(campaign, {.kind = paper::PageKind::Pack}, {Audience::ofSide(idOf(campaign, "Grey"))})
                    .join(' '),
                AllOf(says("Blakely"), Not(says("Loyalty")), Not(says("doubtful")), Not(says("Enfield"))));
}

TEST(OwnColumnsOnPaper, ACounterIsABoxForEachWithThoseSpentCrossedOut) {
    Campaign campaign = skirmish();
    const auto boxes = shapesOn(campaign, paper::ShapeKind::Box);
    must(addOwnColumn(campaign, ammunition()));
    EXPECT_EQ(shapesOn(campaign, paper::ShapeKind::Box), boxes + 12);
    const auto strokes = shapesOn(campaign, paper::ShapeKind::Line);
    must(spendOf(campaign, "Chew's Battery", "Ammunition", 2));
    EXPECT_EQ(shapesOn(campaign, paper::ShapeKind::Line), strokes + 4);
}

TEST(OwnColumnsOnPaper, TheGmSetsTheMenThatACircleStandsFor) {
    Campaign campaign = skirmish();
    must(setMenPerCircle(campaign, 33));
    // 290, 136 and 40 men.
    EXPECT_EQ(shapesOn(campaign, paper::ShapeKind::Circle), 9 + 5 + 2);
    EXPECT_THAT(printed(campaign).front(), says("33 to a circle"));
}

} // namespace
} // namespace muster::test
