#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/columns/column_values.h"
#include "core/campaign/consistency.h"
#include "core/campaign/evening.h"
#include "core/campaign/journal/journal.h"
#include "core/parsing/officer_text.h"
#include "core/samples/samples.h"
#include "tests/support/campaigns.h"
#include "tests/support/program.h"

#include <set>

namespace muster::test {
namespace {

using testing::ElementsAre;

class Kernstown : public testing::Test {
protected:
    Campaign campaign = must(sampleCampaign("kernstown-1862"));
    Evening past = eveningOf(campaign, campaign.settings.start, campaign.today() - 1);
};

TEST_F(Kernstown, IsASoundCampaignPlayedFromTheFourteenthOfJanuaryToTheTwentyThirdOfMarch) {
    EXPECT_EQ(campaign.settings.start, january(14));
    EXPECT_EQ(campaign.today(), date("23 March 1862"));
    EXPECT_EQ(messageOf(checkConsistency(campaign)), "succeeded");
}

TEST_F(Kernstown, IsTheSameEachTimeAndAfterItIsStored) {
    const Folder folder;
    const auto stored = must(Document::open(folder.create(campaign)->path()));
    EXPECT_TRUE(difference(stored->campaign(), must(sampleCampaign("kernstown-1862"))).isEmpty());
}

TEST_F(Kernstown, FifteenUnitsHaveFoughtTenOfficersHaveRolledAndMenHaveComeBack) {
    std::set<NodeId> engaged;
    for (const Upgrade& upgrade : past.upgrades) {
        engaged.insert(upgrade.unit);
    }
    std::set<OfficerId> rolled;
    for (const OfficerEvening& evening : past.officers) {
        rolled.insert(evening.officer);
    }
    EXPECT_GE(engaged.size(), 15U);
    EXPECT_GE(rolled.size(), 10U);
    EXPECT_GE(past.promotions().size(), 10U);
    EXPECT_GE(past.returns.size(), 10U);
    EXPECT_GT(totalsOf(campaign, rosterRoot).dueBack, 0);
}

TEST_F(Kernstown, TheSeventeenthOfJanuaryIsTheAuthorsExample) {
    const Standing ashby = standingOf(campaign, idOf(campaign, "Ashby's Cavalry"), january(17));
    EXPECT_EQ(ashby.experience.points, points("16.3"));
    EXPECT_EQ(ashby.toNext, points("8.7"));
    const Standing company = standingOf(campaign, idOf(campaign, "Company B"), january(17));
    EXPECT_EQ(company.experience.points, points("0"));
    EXPECT_EQ(company.experience.quality, Quality{1});

    const auto ratingsOf = [&](const QString& post) {
        return officerOn(campaign, must(findOfficer(campaign, post, january(17))), january(17)).ratings;
    };
    EXPECT_THAT(ratingsOf("Shearer's Detachment"), ElementsAre(5, 6, 4, 2, 2));
    EXPECT_THAT(ratingsOf("Winfield's Detachment"), ElementsAre(5, 6, 6, 1, 2));
    EXPECT_EQ(officerEvenings(campaign, january(17), january(17)).size(), 2U);
}

TEST_F(Kernstown, EveryUnitHasAWeaponAndAmmunitionHasBeenSpent) {
    const auto columns = ownColumnsOf(campaign);
    ASSERT_EQ(columns.size(), 2U);
    for (const NodeId id : campaign.roster.troops()) {
        const Node& troops = campaign.roster.at(id);
        EXPECT_TRUE(troops.kind == NodeKind::Detachment || troops.own.contains(columns[0]->id))
            << troops.name;
    }
    EXPECT_EQ(counterOf(campaign, idOf(campaign, "27th Virginia"), *columns[1]), (CounterState{0, 6}));
}

TEST_F(Kernstown, ItsJournalFirstTellsEveryoneThatTheHistoryIsInvented) {
    const auto journal = journalOf(campaign);
    ASSERT_GE(journal.size(), 20U);
    EXPECT_THAT(journal.front()->text, testing::HasSubstr("invented"));
    EXPECT_EQ(journal.front()->readers, Readers::all());
}

TEST_F(Kernstown, CedarCreekIsFinishedAndPublished) {
    ASSERT_EQ(campaign.allBattles().size(), 1U);
    const Battle& battle = *campaign.allBattles().front();
    EXPECT_FALSE(battle.heading.open);
    EXPECT_EQ(battle.heading.ending, (Ending{.winner = idOf(campaign, "Union"), .published = true}));
    EXPECT_GE(battle.log.size(), 20U);
}

TEST_F(Kernstown, TheEveningIsReadyToRun) {
    const Evening tonight = must(runEvening(campaign));
    std::vector<std::string> rising;
    for (const Upgrade& upgrade : tonight.promotions()) {
        rising.push_back(campaign.roster.at(upgrade.unit).name);
    }
    EXPECT_THAT(rising, ElementsAre("4th Virginia", "27th Virginia", "84th Pennsylvania", "7th Ohio",
                                    "110th Pennsylvania"));
    EXPECT_FALSE(tonight.officers.empty());
    EXPECT_FALSE(tonight.returns.empty());
    EXPECT_FALSE(tonight.refills.empty());
}

TEST(PlancenoitGame, IsASingleGameWhoseBattleIsOpenWithCavalryOnBothSides) {
    const Campaign game = must(sampleCampaign("plancenoit-game"));
    EXPECT_FALSE(game.uses(Feature::Calendar));
    EXPECT_EQ(messageOf(checkConsistency(game)), "succeeded");
    const Battle& battle = *game.battles.find(must(soleOpenBattle(game)));
    EXPECT_TRUE(battle.log.empty());
    EXPECT_EQ(battle.entrants().size(), game.roster.troops().size());
    std::map<std::string, int> cavalry;
    for (const Entrant* entrant : battle.entrants()) {
        cavalry[entrant->sideName] += entrant->arm == Arm::Cavalry ? 1 : 0;
    }
    EXPECT_THAT(cavalry, ElementsAre(testing::Pair("French", 5), testing::Pair("Prussian", 4)));
    EXPECT_NE(battle.heading.seed,
              must(sampleCampaign("plancenoit-game")).allBattles().front()->heading.seed);
}

TEST(PlancenoitGame, RollsAsSoonAsItIsMade) {
    const Folder folder;
    const QString file = folder.path("game.muster");
    EXPECT_TRUE(cliJson({"sample", "plancenoit-game", file})["start"].isNull());
    EXPECT_TRUE(cliJson({"battle", "roll", file, "charge 1er lanciers p2 5"})["crushed"].toBool());
}

} // namespace
} // namespace muster::test
