#include "core/campaign/consistency.h"
#include "core/campaign/past.h"
#include "core/rules/refusal.h"
#include "core/views/view.h"
#include "tests/core/campaign/officer_fixture.h"

namespace muster::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class OfficerCareers : public OfficerFixture {
protected:
    void TearDown() override { EXPECT_TRUE(isWellFormed(campaign) && checkConsistency(campaign)); }

    std::string commander(NodeId post, int day) const { return commanderOn(campaign, post, january(day)); }
};

TEST_F(OfficerCareers, Example21ASevereWoundTakesThreeAndHisPostUntilHeReturns) {
    must(addRoll(campaign, shearer, january(17), OfficerFigures{2, 6, 2, 4, 2}));
    close(17);
    const FallOutcome outcome = must(recordFall(campaign, {shearer, january(18), 7}));
    EXPECT_EQ(outcome.entry.fate, "severely wounded");
    EXPECT_THAT(outcome.vacated, ElementsAre(picket));
    EXPECT_THAT(ratingsOf(shearer), ElementsAre(2, 3, 1, 0, 0));
    EXPECT_THAT(postsOf(shearer), IsEmpty());
    EXPECT_EQ(campaign.roster.at(picket).commander, "");
    EXPECT_EQ(commander(picket, 17), "Capt. Shearer");
    must(recordReturn(campaign, shearer, january(18)));
    EXPECT_THAT(ratingsOf(shearer), ElementsAre(5, 6, 4, 2, 2));
    EXPECT_THAT(postsOf(shearer), IsEmpty());
    must(appoint(campaign, shearer, picket, january(18)));
    EXPECT_THAT(postsOf(shearer), ElementsAre(picket));
}

TEST_F(OfficerCareers, EachFaceOfTheFateDieIsTheAuthors) {
    std::vector<std::string> fates;
    for (int die = 1; die <= 12; ++die) {
        Campaign copy = campaign;
        fates.push_back(must(recordFall(copy, {ashby, january(14), die})).entry.fate);
        EXPECT_EQ(officerOn(copy, ashby, january(14)).ratings[0], die >= 6 && die <= 10 ? 0
                                                                  : die == 11           ? 2
                                                                                        : 3);
        EXPECT_EQ(holderOn(copy, cavalry, january(14)), noOfficer);
    }
    EXPECT_THAT(fates,
                ElementsAre("killed", "killed", "killed", "killed", "killed", "severely wounded",
                            "severely wounded", "severely wounded", "severely wounded and captured",
                            "severely wounded and captured", "lightly wounded and captured", "captured"));
    expectRefusal(Cause::ImpossibleOfficerDie, [&] {
        return recordFall(campaign, {ashby, january(14), 13});
    });
}

TEST_F(OfficerCareers, OnlyTheLatestWoundCountsAndTheDieBeatsTheUnwoundedFigure) {
    fall(ashby, "wounded", 14);
    EXPECT_THAT(ratingsOf(ashby), ElementsAre(1, 1, 1, 1, 1));
    EXPECT_THAT(postsOf(ashby), ElementsAre(cavalry));
    must(addRoll(campaign, ashby, january(14), OfficerFigures{2, 3, 4, 1, 1}));
    close(14);
    fall(ashby, "lightly wounded", 15);
    fall(ashby, "captured", 15);
    EXPECT_THAT(ratingsOf(ashby), ElementsAre(2, 2, 3, 2, 2));
}

TEST_F(OfficerCareers, WhatIsNotGivenIsDrawnWithinTheDie) {
    const OfficerId id = must(addOfficer(campaign, {"Col. Drawn", maryland, {}, {0, {}, {}, {}, 6}}));
    const auto drawn = testing::AllOf(testing::Ge(1), testing::Le(6));
    EXPECT_THAT(ratingsOf(id), ElementsAre(0, drawn, drawn, drawn, 6));
    EXPECT_EQ(campaign.roster.at(maryland).commander, "Col. Drawn");
}

TEST_F(OfficerCareers, WhatCannotBeIsRefusedWithItsCause) {
    expectRefusal(Cause::RatingOutsideDie, [&] {
        return addOfficer(campaign, {"X", maryland, {}, {1, 2, 3, 4, 7}});
    });
    expectRefusal(Cause::RatingOutsideDie, [&] {
        return addOfficer(campaign, {"X", maryland, {}, {-1, 2, 3, 4, 5}});
    });
    expectRefusal(Cause::WrongNumberOfRatings, [&] {
        return addOfficer(campaign, {"X", maryland, {}, {1, 2}});
    });
    expectRefusal(Cause::UnknownStyle, [&] { return addOfficer(campaign, {"X", maryland, {}, {}, 5}); });
    expectRefusal(Cause::EmptyName, [&] { return addOfficer(campaign, {" ", maryland}); });
    expectRefusal(Cause::PostOnAnotherSide, [&] { return appoint(campaign, ashby, maryland, january(14)); });
    expectRefusal(Cause::HasNotFallen, [&] { return recordReturn(campaign, ashby, january(14)); });
    must(appoint(campaign, ashby, brigade, january(20)));
    expectRefusal(Cause::RecordAfterDeath, [&] { return recordFall(campaign, {ashby, january(15), 1}); });
    fall(winfield, "killed", 15);
    expectRefusal(Cause::OfficerDead, [&] { return appoint(campaign, winfield, brigade, january(15)); });
    expectRefusal(Cause::OfficerDead, [&] { return recordReturn(campaign, winfield, january(16)); });
    expectRefusal(Cause::OfficerDead, [&] { return recordFall(campaign, {winfield, january(16)}); });
    fall(shearer, "captured", 15);
    expectRefusal(Cause::OfficerAbsent, [&] { return appoint(campaign, shearer, maryland, january(16)); });
}

TEST_F(OfficerCareers, APostHasOneCommanderOnEachDayWhateverTheOrderOfEntry) {
    close(20);
    must(changeCommander(campaign, brigade, "Gen. Name", january(18)));
    must(appoint(campaign, ashby, brigade, january(16)));
    must(changeCommander(campaign, cavalry, "Maj. Name", january(16)));
    must(appoint(campaign, winfield, brigade, january(22)));
    for (const auto& [day, name, holder] :
         {std::tuple(15, "", noOfficer), std::tuple(17, "Lt. Col. Ashby", ashby),
          std::tuple(18, "Gen. Name", noOfficer), std::tuple(22, "Capt. Winfield", winfield)}) {
        EXPECT_EQ(commander(brigade, day), name);
        EXPECT_EQ(holderOn(campaign, brigade, january(day)), holder);
    }
    EXPECT_THAT(postsOn(campaign, ashby, january(15)), ElementsAre(cavalry));
    EXPECT_THAT(postsOf(ashby), IsEmpty());
    close(21);
    EXPECT_EQ(campaign.roster.at(brigade).commander, "Capt. Winfield");
}

TEST_F(OfficerCareers, ANameDatedBeforeARatingLeavesTheRatedManHisName) {
    alter(maryland, [](Node& unit) { unit.commander = "Col. Downey"; });
    close(17);
    must(rateCommanders(campaign, maryland));
    must(changeCommander(campaign, maryland, "Col. Interim", january(15)));
    EXPECT_EQ(commander(maryland, 17), "Col. Interim");
    EXPECT_EQ(commander(maryland, 18), "Col. Downey");
}

TEST_F(OfficerCareers, AnAppointmentEnteredLateEndsAtHisDeath) {
    fall(winfield, "killed", 18);
    must(appoint(campaign, winfield, brigade, january(16)));
    EXPECT_EQ(commander(brigade, 17), "Capt. Winfield");
    EXPECT_EQ(commander(brigade, 18), "");
}

TEST_F(OfficerCareers, APromotedSubordinateKeepsHisRatingsAndLeavesHisPostVacant) {
    close(14);
    fall(ashby, "killed", 15);
    EXPECT_THAT(subordinatePosts(campaign, cavalry, january(15)), ElementsAre(party));
    EXPECT_EQ(must(promote(campaign, party, cavalry, january(15))), winfield);
    EXPECT_THAT(postsOf(winfield), ElementsAre(cavalry));
    EXPECT_THAT(ratingsOf(winfield), ElementsAre(5, 5, 6, 1, 2));
    EXPECT_EQ(commander(party, 15), "");
    EXPECT_EQ(commander(party, 14), "Capt. Winfield");
}

TEST_F(OfficerCareers, AFallThatIsTakenBackRestoresHisVacantPosts) {
    close(14);
    fall(ashby, "killed", 15);
    must(strikeFateEntry(campaign, ashby, january(15)));
    EXPECT_THAT(postsOf(ashby), ElementsAre(cavalry));
    EXPECT_EQ(tenuresOf(campaign, ashby).size(), 1U);
    EXPECT_EQ(commander(cavalry, 15), "Lt. Col. Ashby");
}

TEST_F(OfficerCareers, RatingAFormationRatesEachNamedCommanderOnce) {
    const NodeId other = addUnit(campaign, "Grey", "Outsiders");
    for (const NodeId post : {district, brigade, other}) {
        alter(post, [](Node& node) { node.commander = "Gen. Jackson"; });
    }
    const auto rated = must(rateCommanders(campaign, district));
    ASSERT_EQ(rated.size(), 1U);
    EXPECT_THAT(postsOf(rated[0]), ElementsAre(district, brigade));
    EXPECT_EQ(holderOn(campaign, other, january(14)), noOfficer);
    EXPECT_THAT(must(rateCommanders(campaign, district)), IsEmpty());
}

TEST_F(OfficerCareers, TypingOverARatedCommanderRenamesRelievesOrReplacesHim) {
    close(14);
    alter(cavalry, [](Node& unit) { unit.commander = "Col. Ashby"; });
    EXPECT_EQ(officerOf(campaign, ashby).name, "Col. Ashby");
    alter(cavalry, [](Node& unit) { unit.commander = "capt. winfield"; });
    EXPECT_THAT(postsOf(winfield), ElementsAre(cavalry, party));
    EXPECT_EQ(commander(cavalry, 14), "Col. Ashby");
    alter(party, [](Node& unit) { unit.commander.clear(); });
    EXPECT_THAT(postsOf(winfield), ElementsAre(cavalry));
}

TEST_F(OfficerCareers, ATypedRatingIsWhatShowsOrIsRefused) {
    must(addRoll(campaign, ashby, january(14), OfficerFigures{4, 1, 1, 1, 1}));
    close(14);
    for (const int rating : {2, 6, 4, 1}) {
        must(setPresentRating(campaign, ashby, 0, rating));
        EXPECT_EQ(ratingsOf(ashby)[0], rating);
    }
    expectRefusal(Cause::RatingOutOfReach, [&] { return setPresentRating(campaign, ashby, 0, 0); });
}

TEST_F(OfficerCareers, OfficersFollowTheirPostsToAnotherSideAndGoWithADeletedSide) {
    must(appoint(campaign, ashby, brigade, january(14)));
    must(moveNodes(campaign, {cavalry}, idOf(campaign, "Blue")));
    EXPECT_EQ(officerOf(campaign, winfield).side, idOf(campaign, "Blue"));
    EXPECT_THAT(postsOf(ashby), ElementsAre(brigade));
    EXPECT_EQ(holderOn(campaign, cavalry, january(14)), noOfficer);
    must(deleteNodes(campaign, {idOf(campaign, "Blue")}));
    EXPECT_EQ(officersOn(campaign, january(14)).size(), 1U);
}

TEST_F(OfficerCareers, RatingsAndDiceFollowTheirAttributesIntoNewRules) {
    must(addRoll(campaign, shearer, january(14), OfficerFigures{2, 6, 2, 4, 2}));
    close(14);
    Ruleset both = campaign.rules;
    both.officers.attributes = {"Ability", "Dash", "Initiative"};
    expectRefusal(Cause::RenamedAndMoved, [&] { return changeRuleset(campaign, both); });
    amendRules([](Ruleset& rules) { rules.officers.attributes[1] = "Dash"; });
    amendRules([&](Ruleset& rules) { rules.officers.attributes = both.officers.attributes; });
    amendRules([](Ruleset& rules) { rules.officers.attributes.emplace_back("Luck"); });
    EXPECT_THAT(ratingsOf(shearer), ElementsAre(2, 6, 5, testing::Ge(1)));
    Ruleset smaller = campaign.rules;
    smaller.officers.faces = 4;
    expectRefusal(Cause::OfficerOutsideDie, [&] { return changeRuleset(campaign, smaller); });
}

TEST_F(OfficerCareers, ThoseRatedAtTheStartMoveWithIt) {
    must(moveStart(campaign, january(16)));
    EXPECT_EQ(officerOf(campaign, ashby).rated, january(16));
    EXPECT_THAT(postsOf(ashby), ElementsAre(cavalry));
}

TEST_F(OfficerCareers, AnEarlierDayKnowsNoLaterOfficer) {
    close(15);
    rate("Col. Later", cavalry, {}, 16);
    EXPECT_EQ(officersOn(asItStood(campaign, january(15)), january(15)).size(), 3U);
}

TEST_F(OfficerCareers, ASidesViewIsTheSameWhateverTheRatingsAndDice) {
    const auto known = [&](const OfficerFigures& ratings, const OfficerFigures& dice, int fateDie) {
        Campaign copy = campaign;
        for (const OfficerId id : {ashby, shearer}) {
            must(setFirstRatings(copy, id, ratings));
            must(addRoll(copy, id, january(14), dice));
            must(recordFall(copy, {id, january(14), fateDie}));
        }
        must(runEvening(copy));
        return View(copy, Audience::ofSide(idOf(copy, "Grey"))).campaign();
    };
    EXPECT_TRUE(known({1, 1, 1, 1, 1}, {6, 6, 6, 6, 6}, 6) == known({6, 5, 4, 3, 2}, {1, 1, 1, 1, 1}, 8));
    amendRules([](Ruleset& rules) { rules.officers.known = RatingsKnown::Side; });
    const Campaign told = known({4, 4, 4, 4, 4}, {5, 1, 1, 1, 1}, 6);
    EXPECT_TRUE(told == known({4, 4, 4, 4, 4}, {6, 2, 3, 4, 4}, 8));
    EXPECT_THAT(officerOn(told, ashby, january(15)).ratings, ElementsAre(2, 1, 1, 1, 1));
    EXPECT_EQ(told.records<Officer>().find(shearer), nullptr);
}

TEST_F(OfficerCareers, TheCommanderOfASurpriseIsOneToo) {
    const NodeId reserve = addUnit(campaign, "Grey", "Reserve");
    alter(reserve, [](Node& unit) {
        unit.joins = january(20);
        unit.surprise = true;
        unit.commander = "Col. Hidden";
    });
    const OfficerId hidden = must(rateCommanders(campaign, reserve)).at(0);
    EXPECT_EQ(
        View(campaign, Audience::ofSide(idOf(campaign, "Grey"))).campaign().records<Officer>().find(hidden),
        nullptr);
}

} // namespace
} // namespace muster::test
