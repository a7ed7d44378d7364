#include "core/campaign/columns/column_entries.h"
#include "core/campaign/past.h"
#include "core/campaign/players/players.h"
#include "core/campaign/roster/formation_edits.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/transfers.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/unit_record.h"
#include "core/parsing/loss_text.h"
#include "core/parsing/roll_line.h"
#include "core/rules/refusal.h"
#include "core/views/survey.h"
#include "core/wording/chronicle.h"
#include "tests/core/campaign/campaign_fixture.h"
#include "tests/support/own_columns.h"

namespace muster::test {
namespace {

class WholeBrigade : public CampaignFixture {
protected:
    void SetUp() override {
        brigade = addFormation(campaign, "Blue", "Brigade");
        ash = addUnit(campaign, "Brigade", "Ash", {.strength = 650});
        oak = addUnit(campaign, "Brigade", "Oak", {.strength = 250});
        elm = addUnit(campaign, "Brigade", "Elm", {.strength = 10});
        must(addOwnColumn(campaign, {.name = "Guns", .kind = ColumnKind::Number}));
        must(addOwnColumn(campaign, {.name = "Fatigue", .kind = ColumnKind::Number, .hasTotal = false}));
        must(addOwnColumn(campaign, {.name = "Location"}));
        must(addOwnColumn(campaign, ammunition()));
    }

    std::vector<NodeId> units() const { return must(unitsUnderOn(campaign, brigade, campaign.today())); }

    Result<std::vector<SharedLoss>> lose(const QString& share, const std::string& kind = "sick") {
        return recordShareLost(campaign, units(), {.date = campaign.today(), .kind = kind},
                               must(parseLossShare(share)));
    }

    Outcome<> enterOn(int day, NodeId id, const QStringList& assignments) {
        QStringList warnings;
        return setFieldsFrom(campaign, id, must(parseAssignments(assignments)), january(day), warnings);
    }

    QString on(int day, const QString& node, const QString& column) const {
        return shownUnder(asItStood(campaign, january(day)), node, column);
    }

    QStringList journal(Audience reader = Audience::gameMaster()) const {
        QStringList lines;
        std::ranges::transform(chronicleOf(View(campaign, reader)), std::back_inserter(lines),
                               &Happening::text);
        return lines;
    }

    NodeId brigade{};
    NodeId ash{};
    NodeId oak{};
    NodeId elm{};
};

TEST_F(WholeBrigade, EachUnitLosesItsShareAndTheSickComeBack) {
    must(lose("3%"));
    EXPECT_EQ(of(ash).strength, 650 - 20);
    EXPECT_EQ(of(oak).strength, 250 - 8);
    EXPECT_EQ(of(elm).strength, 10);
    EXPECT_EQ(totalsOf(campaign, brigade, january(16)).men, 882);
    EXPECT_EQ(totalsOf(campaign, brigade, january(17)).men, 882 + 14);
    EXPECT_EQ(totalsOf(campaign, brigade, january(28)).men, 882 + 25);
}

TEST_F(WholeBrigade, AShareEnteredAgainReplacesItselfAndSkipsTheAbsentAndTheUncounted) {
    alter(elm, [](Node& unit) { unit.joins = january(20); });
    alter(oak, [](Node& unit) { unit.strength.reset(); });
    must(lose("50%"));
    const std::vector<SharedLoss> losses = must(lose("2.5%"));
    ASSERT_EQ(losses.size(), 2);
    EXPECT_EQ(losses[0].men, 16);
    EXPECT_EQ(losses[0].replaced, 325);
    EXPECT_EQ(losses[1].men, std::nullopt);
    expectRefusal(Cause::ShareOfUnknownStrength,
                  [&] { return recordShareLost(campaign, {oak}, {.date = january(14)}, {300}); });
}

TEST_F(WholeBrigade, AShareThatOneUnitCannotBearLaterChangesNone) {
    must(recordLoss(campaign, {.node = oak, .date = january(15)}, 200));
    expectRefusal(Cause::LossesExceedStrength, [&] { return lose("50%", "killed"); });
}

TEST_F(WholeBrigade, NeitherAShareNorSicknessSuggestsAnEngagement) {
    must(lose("3%", "killed"));
    must(recordLoss(campaign, {.node = elm, .date = january(14), .kind = "sick"}, 2));
    EXPECT_THAT(surveyOf(View(campaign, Audience::gameMaster()), 1).unscored, testing::IsEmpty());
    must(recordLoss(campaign, {.node = elm, .date = january(14), .kind = "wounded"}, 2));
    EXPECT_THAT(surveyOf(View(campaign, Audience::gameMaster()), 1).unscored, testing::ElementsAre(elm));
}

TEST_F(WholeBrigade, APercentageStandsForAnyFigureOfALoss) {
    EXPECT_EQ(must(parseLossesOf(campaign.rules, "1%k, 3 % sick 2w", 650)),
              (LossesByKind{{"killed", 7}, {"sick", 20}, {"wounded", 2}}));
    EXPECT_THAT(messageOf(parseLossesOf(campaign.rules, "100.01%", 650)), says("more than all the men"));
    EXPECT_THAT(messageOf(parseLossesOf(campaign.rules, "3%", std::nullopt)), says("unknown"));
    EXPECT_THAT(messageOf(parseLossShare("-3%")), says("not a percentage"));
    const RollLine line = RollLineReader(campaign).read("ash lost 10% wounded");
    ASSERT_FALSE(line.fault);
    EXPECT_EQ(line.first.front().kinds, (LossesByKind{{"wounded", 65}}));
}

TEST_F(WholeBrigade, AnEntryHoldsFromItsDay) {
    must(enterOn(19, ash, {"Guns=3"}));
    must(enterOn(17, ash, {"Guns=4"}));
    EXPECT_EQ(shownUnder(campaign, "Ash", "Guns"), "");
    close(19);
    EXPECT_EQ(on(18, "Ash", "Guns"), "4");
    EXPECT_EQ(on(19, "Brigade", "Guns"), "3");
}

TEST_F(WholeBrigade, ACorrectionReachesBackToTheLastDatedChange) {
    must(enter(campaign, "Ash", {"Guns=4"}));
    must(enterOn(16, ash, {"Guns+=-1"}));
    close(17);
    must(enter(campaign, "Ash", {"Guns=2"}));
    EXPECT_EQ(on(15, "Ash", "Guns"), "4");
    EXPECT_EQ(on(16, "Ash", "Guns"), "2");
}

TEST_F(WholeBrigade, WhatIsAddedFollowsAnEarlierEntryThatIsTypedLater) {
    must(enterOn(16, ash, {"Fatigue+=1"}));
    must(enterOn(15, ash, {"Fatigue=2"}));
    EXPECT_EQ(on(16, "Ash", "Fatigue"), "3");
    EXPECT_EQ(on(16, "Brigade", "Fatigue"), "");
    EXPECT_THAT(messageOf(enterOn(16, ash, {"Location+=1"})),
                says("Ash, Location: “Location” is not a column of numbers"));
    EXPECT_THAT(messageOf(enterOn(16, ash, {"Ammunition=4"})), says("has no date"));
}

TEST_F(WholeBrigade, AMergerAddsTheNumbersThatAddUpFromItsDay) {
    must(enter(campaign, "Ash", {"Guns=4", "Fatigue=1"}));
    must(mergeUnit(campaign, oak, ash, january(16)));
    must(enter(campaign, "Oak", {"Guns=2", "Fatigue=3"}));
    EXPECT_EQ(on(15, "Ash", "Guns"), "4");
    EXPECT_EQ(on(16, "Ash", "Guns"), "6");
    EXPECT_EQ(on(16, "Brigade", "Guns"), "6");
    EXPECT_EQ(on(16, "Ash", "Fatigue"), "1");

    Campaign older = campaign;
    older.records<Merger>().put({ash, january(16), oak});
    EXPECT_EQ(shownUnder(older, "Ash", "Guns", january(16)), "4");
    Campaign deleted = campaign;
    must(deleteNodes(deleted, {oak}));
    EXPECT_EQ(shownUnder(deleted, "Ash", "Guns", january(16)), "6");

    must(enterOn(16, ash, {"Guns=5"}));
    EXPECT_EQ(on(16, "Ash", "Guns"), "5");
}

TEST_F(WholeBrigade, APrizeKeepsWhatTheUnitHadOnTheDayOfItsCapture) {
    const NodeId grey = idOf(campaign, "Grey");
    const OwnColumn guns = columnNamed(campaign, "Guns");
    const NodeId prize = must(captureUnit(campaign, ash, grey, january(16), {.kept = {guns.id}}));
    must(enterOn(15, ash, {"Guns=3", "Location=Mill"}));
    close(16);
    EXPECT_EQ(entriesOn(View(campaign, Audience::ofSide(grey)).campaign(), prize, january(16)),
              (OwnValues{{guns.id, OwnNumber::whole(3)}}));
}

TEST_F(WholeBrigade, AnEntryIsALineOfTheRecordThatCanBeMovedOrRemoved) {
    must(enterOn(15, ash, {"Location=Mill"}));
    const FieldChange was = std::get<FieldChange>(recordOf(campaign, ash).front());
    FieldChange is = was;
    is.date = january(17);
    must(amendRecord(campaign, ash, {{was, is}}));
    EXPECT_EQ(on(16, "Ash", "Location"), "");
    EXPECT_EQ(on(17, "Ash", "Location"), "Mill");
    must(amendRecord(campaign, ash, {{.was = is}}));
    EXPECT_EQ(on(17, "Ash", "Location"), "");
}

TEST_F(WholeBrigade, DatedEntriesFollowTheirColumnWhenItChangesOrGoes) {
    must(enterOn(15, ash, {"Guns=4"}));
    must(enterOn(16, ash, {"Guns+=1"}));
    OwnColumn guns = columnNamed(campaign, "Guns");
    guns.kind = ColumnKind::Text;
    must(changeOwnColumn(campaign, guns));
    EXPECT_EQ(on(16, "Ash", "Guns"), "5");
    must(enterOn(17, ash, {"Guns=none"}));
    guns.kind = ColumnKind::Number;
    EXPECT_THAT(messageOf(changeOwnColumn(campaign, guns)), says("Ash"));
    must(removeOwnColumn(campaign, guns.id));
    EXPECT_THAT(recordOf(campaign, ash), testing::IsEmpty());
}

TEST_F(WholeBrigade, OneEntryIsOneLineOfTheJournalWithoutTheGameMastersColumns) {
    must(spendOf(campaign, "Oak", "Ammunition", 4));
    must(lose("3%"));
    for (const NodeId id : units()) {
        must(enterOn(14, id, {"Fatigue+=1", "Location=Woodstock"}));
    }
    must(enterOn(14, brigade, {"Location=Woodstock"}));
    must(refillCounters(campaign, units(), columnNamed(campaign, "Ammunition"), january(14)));
    EXPECT_EQ(shownUnder(campaign, "Oak", "Ammunition"), "6 / 6");
    EXPECT_THAT(journal(), testing::ElementsAre(
                               "Brigade: 28 sick; Fatigue +1; Location: Woodstock; Ammunition refilled"));

    OwnColumn secret = columnNamed(campaign, "Location");
    secret.gmOnly = true;
    must(changeOwnColumn(campaign, secret));
    const Audience blue = Audience::ofSide(idOf(campaign, "Blue"));
    EXPECT_THAT(journal(blue), testing::ElementsAre("Brigade: 28 sick; Fatigue +1; Ammunition refilled"));
    EXPECT_THAT(datedEntriesOf(View(campaign, blue).campaign(), ash, secret.id), testing::IsEmpty());
    EXPECT_THAT(journal(Audience::ofSide(idOf(campaign, "Grey"))), testing::IsEmpty());
}

TEST_F(WholeBrigade, APlayerKnowsWhereAUnitWasOnlySinceItCameToHim) {
    const NodeId reserve = addFormation(campaign, "Blue", "Reserve");
    must(setPlayer(campaign, "Ann", {reserve}));
    must(enter(campaign, "Ash", {"Location=Mill"}));
    must(enterOn(15, ash, {"Location=Ford"}));
    must(transferNodes(campaign, {ash}, reserve, january(17)));
    close(17);
    const View view(campaign, Audience::ofPlayer(*playersOf(campaign).front()));
    EXPECT_EQ(shownUnder(view.campaign(), "Ash", "Location", january(14)), "Ford");
}

} // namespace

} // namespace muster::test
