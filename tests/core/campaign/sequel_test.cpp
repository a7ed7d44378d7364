#include "core/campaign/columns/column_entries.h"
#include "core/campaign/consistency.h"
#include "core/campaign/officers/careers.h"
#include "core/campaign/officers/fates.h"
#include "core/campaign/officers/officer_edits.h"
#include "core/campaign/players/players.h"
#include "core/campaign/sequel.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/parsing/officer_text.h"
#include "core/rules/refusal.h"
#include "core/wording/action_words.h"
#include "tests/core/campaign/campaign_fixture.h"
#include "tests/support/own_columns.h"

namespace muster::test {
namespace {

class Sequel : public CampaignFixture {
protected:
    Result<Campaign> from(int day) const { return sequelOf(campaign, {"Summer", january(day)}); }

    OfficerId fell(const std::string& name, NodeId post, const QString& fate) {
        const OfficerId id = must(addOfficer(campaign, {name, post, {}, GivenRatings(5, 6)}));
        must(
            recordFall(campaign, {id, campaign.today(), {}, must(parseFate(campaign.rules.officers, fate))}));
        return id;
    }
};

TEST_F(Sequel, HasTheSurvivorsAsTheyStoodWithThoseDueBackAndFullCounters) {
    const NodeId gone = unit("Gone");
    const NodeId ash = addUnit(campaign, "Blue", "Ash", {.quality = 0, .type = "cavalry"});
    const NodeId late = unit("Late");
    addDetachment(campaign, "Ash", "Picket", 100);
    alter(gone, [](Node& node) { node.leaves = january(15); });
    alter(late, [](Node& node) { node.joins = january(16); });
    must(setPlayer(campaign, "Ann", {ash, gone}));
    must(addOwnColumn(campaign, ammunition()));
    const ColumnId place = must(addOwnColumn(campaign, {.name = "Location"}));
    must(enterFrom(campaign, ash, january(15), {place, "Mill"}));
    must(enterFrom(campaign, ash, january(16), {place, "Ford"}));
    must(spendOf(campaign, "Ash", "Ammunition", 4));
    must(recordLoss(campaign, {.node = ash, .date = january(14), .kind = "wounded"}, 100));
    score(campaign, "Ash", january(14), "2.5");
    close(15);
    score(campaign, "Ash", january(16), "40");

    Campaign sequel = must(from(20));
    EXPECT_EQ(sequel.today(), january(20));
    EXPECT_EQ(sequel.roster.troops().size(), 2);
    EXPECT_EQ(sequel.roster.numberOf(ash), campaign.roster.numberOf(ash));
    EXPECT_EQ(standing(sequel, "Ash").strength, 450);
    EXPECT_EQ(standing(sequel, "Picket").strength, 100);
    EXPECT_EQ(standing(sequel, "Ash").experience, of(ash).experience);
    EXPECT_EQ(shownUnder(sequel, "Ash", "Ammunition"), "6 / 6");
    EXPECT_EQ(shownUnder(sequel, "Ash", "Location"), "Mill");
    EXPECT_EQ(playersOf(sequel).front()->commands, std::set{ash});
    EXPECT_EQ(sequel.roster.numberOf(addUnit(sequel, "Blue", "New")), "B5");
}

TEST_F(Sequel, KeepsTheLivingAndFreeOfficersHealed) {
    const NodeId ash = unit("Ash");
    const OfficerId grazed = fell("Able", ash, "lightly wounded");
    const OfficerId away = fell("Baker", unit("Oak"), "severely wounded");
    const OfficerId dead = fell("Cole", unit("Elm"), "killed");
    const OfficerId captive = fell("Dunn", unit("Fir"), "captured");
    close(14);
    const Campaign sequel = must(from(15));
    EXPECT_EQ(postsOn(sequel, grazed, january(15)), std::vector{ash});
    for (const OfficerId id : {grazed, away}) {
        EXPECT_EQ(officerOn(sequel, id, january(15)).ratings, OfficerFigures(5, 6));
    }
    for (const OfficerId id : {dead, captive}) {
        EXPECT_EQ(sequel.records<Officer>().find(id), nullptr);
    }
    EXPECT_TRUE(isWellFormed(sequel));
}

TEST_F(Sequel, NeedsAClosedDayALaterStartAndNoOpenBattle) {
    unit("Ash");
    unit("Cod", regular, "Grey");
    expectRefusal(Cause::NoClosedDay, [&] { return from(20); });
    close(16);
    expectRefusal(Cause::SequelTooEarly, [&] { return from(16); });
    start();
    expectRefusal(Cause::BattleStillOpen, [&] { return from(20); });
}

using Honours = CampaignFixture;

TEST_F(Honours, AreTheNamedActionsInWhichAUnitScoredAboveZero) {
    const NodeId ash = unit("Ash");
    addDetachment(campaign, "Ash", "Picket", 100);
    score(campaign, "Ash", january(14), "3");
    score(campaign, "Ash", january(14), "0", "Mill");
    score(campaign, "Picket", january(15), "1", "Ford");
    score(campaign, "Ash", january(16), "2", "Hill");
    score(campaign, "Picket", january(16), "-3", "Hill");
    score(campaign, "Ash", january(17), "1", "Wood");
    score(campaign, "Ash", january(25), "1", "Tomorrow");
    close(17);
    EXPECT_EQ(describeHonours(campaign, ash), "Honours: Ford and Wood.");
    EXPECT_EQ(listOfHonours(honoursOf(campaign, ash), 1), "Wood and 1 earlier");
}

} // namespace

} // namespace muster::test
