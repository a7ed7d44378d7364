#include "core/campaign/campaign_edits.h"
#include "core/campaign/evening.h"
#include "core/campaign/scores/score_edits.h"
#include "core/fields/node_fields.h"
#include "core/rules/refusal.h"
#include "core/text/terms.h"
#include "core/views/view.h"
#include "tests/support/campaigns.h"

namespace muster::test {
namespace {

class Seams : public testing::Test {
protected:
    /// A unit with something entered in every field.
    Node filledIn() const {
        Node node = campaign.roster.at(ashby);
        for (const NodeField& field : nodeFields()) {
            const QStringList choices = field.choices(campaign.rules);
            const QString typed = !choices.isEmpty()                   ? choices.last()
                                  : field.holds<std::optional<Date>>() ? "20 Jan 1862"
                                                                       : "7";
            QStringList warnings;
            must(field.parse(node, typed, FieldContext::of(campaign), warnings));
            EXPECT_TRUE(field.differs(node, campaign.roster.at(ashby))) << field.keyword;
        }
        return node;
    }

    Campaign campaign = emptyCampaign();
    NodeId ashby = addUnit(campaign, "Grey", "Ashby", {.quality = 0});
};

TEST_F(Seams, EveryFieldReadsBackWhatItShowsAndIsStored) {
    const Node full = filledIn();
    Node typed = campaign.roster.at(ashby);
    QStringList warnings;
    for (const NodeField& field : nodeFields()) {
        must(field.parse(typed, field.text(full, campaign.rules), FieldContext::of(campaign), warnings));
    }
    EXPECT_TRUE(typed == full);
    campaign.roster.put(full);
    EXPECT_EQ(Folder().create(campaign)->campaign(), campaign);
}

TEST_F(Seams, AViewHoldsOnlyTheFieldsThatItsAudienceMayKnow) {
    Node full = filledIn();
    full.joins = full.leaves = january(14);
    campaign.roster.put(full);
    const Audience players = Audience::ofSide(idOf(campaign, "Grey")).withoutQuality();
    const View view(campaign, players);
    for (const NodeField& field : nodeFields()) {
        EXPECT_FALSE(
            field.differs(view.campaign().roster.at(ashby), players.mayKnow(field.secrecy) ? full : Node()))
            << field.keyword;
    }
    EXPECT_EQ(View(campaign, Audience::ofSide(idOf(campaign, "Blue"))).campaign().roster.find(ashby),
              nullptr);
}

TEST_F(Seams, TheEveningGivesWhatItBroughtAndAClosedDayBringsNothing) {
    score(campaign, "Ashby", january(15), "1");
    const Evening evening = must(runEvening(campaign, {january(16)}));
    EXPECT_EQ(evening.days(), 3);
    ASSERT_EQ(evening.promotions().size(), 1);
    EXPECT_EQ(eveningOf(campaign, january(15), january(15)).promotions().size(), 1);
    EXPECT_EQ(must(runEvening(campaign, {january(16)})).days(), 0);
}

TEST_F(Seams, WithQualityTurnedOffDaysCloseButNobodyScoresOrRises) {
    score(campaign, "Ashby", january(14), "1");
    must(setFeature(campaign, Feature::Quality, false));
    EXPECT_EQ(causeOf(setDayScore(campaign, ashby, january(15), points("1"))), Cause::QualityOff);
    EXPECT_TRUE(must(runEvening(campaign)).upgrades.empty());
    must(setFeature(campaign, Feature::Quality, true));
    EXPECT_EQ(standing(campaign, "Ashby").experience.points, points("1"));
}

TEST_F(Seams, TheLastDayOfTheCalendarTakesEntriesButCannotBeClosed) {
    must(moveStart(campaign, date("9999-12-31")));
    must(setDayScore(campaign, ashby, date("9999-12-31"), points("1")));
    EXPECT_EQ(causeOf(runEvening(campaign)), Cause::LastDayOfCalendar);
    EXPECT_EQ(standing(Folder().create(campaign)->campaign(), "Ashby").pending, points("1"));
}

TEST(Plurals, OneIsSingularAndEveryOtherNumberIsPlural) {
    EXPECT_EQ(Text::tr("%n backup|%n backups", nullptr, 1), "1 backup");
    EXPECT_EQ(Text::tr("%n backup|%n backups", nullptr, 0), "0 backups");
    EXPECT_EQ(countOfMen(1200), "1,200 men");
}

} // namespace
} // namespace muster::test
