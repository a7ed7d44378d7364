#include "core/campaign/battles/battle_spending.h"
#include "core/campaign/roster/formation_edits.h"
#include "core/rules/refusal.h"
#include "tests/core/campaign/campaign_fixture.h"
#include "tests/support/own_columns.h"

#include <QSet>

#include <random>

namespace muster::test {
namespace {

class OwnColumns : public CampaignFixture {
protected:
    void SetUp() override {
        addFormation(campaign, "Blue", "Brigade");
        foot = addUnit(campaign, "Brigade", "Foot", {.type = "infantry"});
        horse = addUnit(campaign, "Brigade", "Horse", {.type = "cavalry"});
        addUnit(campaign, "Grey", "Enemy");
        must(addOwnColumn(campaign, {.name = "Remark"}));
        must(addOwnColumn(campaign, {.name = "Guns", .kind = ColumnKind::Number}));
        must(addOwnColumn(
            campaign,
            {.name = "Weapon", .kind = ColumnKind::Choice, .choices = {"Musket", "Rifle", "Rifled gun"}}));
        loads = must(addOwnColumn(campaign, ammunition()));
    }

    QString left(const QString& node, std::optional<Date> asOf = {}) const {
        return shownUnder(campaign, node, "Ammunition", asOf);
    }
    Status fire(const QString& node, std::int64_t spent, std::optional<Date> day = {}) {
        return spendOf(campaign, node, "Ammunition", spent, day);
    }
    template <class Alter>
    Outcome<> change(const QString& name, Alter alter) {
        OwnColumn column = columnNamed(campaign, name);
        alter(column);
        return changeOwnColumn(campaign, column);
    }
    template <class Edit>
    void expectFailure(const QString& words, Edit edit) {
        const Campaign before = campaign;
        EXPECT_THAT(messageOf(edit()), says(words));
        EXPECT_TRUE(campaign == before);
    }

    NodeId foot{};
    NodeId horse{};
    ColumnId loads{};
};

TEST_F(OwnColumns, EachKindHoldsItsOwnSortOfValue) {
    must(enter(campaign, "Foot", {"remark=007 = <b>", "GUNS=1,250.577", "Weapon=mus", "Ammunition=8"}));
    EXPECT_EQ(shownUnder(campaign, "Foot", "Remark"), "007 = <b>");
    EXPECT_EQ(shownUnder(campaign, "Foot", "Guns"), "1,250.577");
    EXPECT_EQ(shownUnder(campaign, "Foot", "Weapon"), "Musket");
    EXPECT_EQ(left("Foot"), "8 / 8");
    must(enter(campaign, "Foot", {"Remark=", "Guns=", "Weapon=", "Ammunition="}));
    EXPECT_TRUE(campaign.roster.at(foot).own.empty());
    EXPECT_EQ(left("Foot"), "6 / 6");
}

TEST_F(OwnColumns, AValueThatDoesNotSuitIsRefusedWithTheUnitAndTheColumn) {
    const auto refused = [&](const QString& node, const QString& entry, const QString& words) {
        expectFailure(words, [&] { return enter(campaign, node, {"Remark=kept out", entry}); });
    };
    refused("Foot", "Guns=many", "Foot, Guns: “many” is not a number");
    refused("Foot", "Guns=2000000000", "too large");
    refused("Foot", "Weapon=Ri",
            "Foot, Weapon: “Ri” is not one of the choices of “Weapon”, which are: Musket, Rifle");
    refused("Foot", "Ammunition=2.5", "not a whole number");
    refused("Foot", "Ammunition=-1", "cannot be full at −1");
    refused("Foot", "Wepon=Rifle", "There is no field “Wepon”");
    refused("Foot", "remark=again", "given twice");
    refused("Brigade", "Guns=4", "Brigade is a formation, and shows the total");
}

TEST_F(OwnColumns, ANameInUseIsRefused) {
    for (const char* name :
         {"guns", " Weapon ", "Strength", "elite_companies", "Points so far", "Unit", "Men"}) {
        expectFailure("is already in use", [&] { return addOwnColumn(campaign, {.name = name}); });
    }
    expectFailure("is already in use",
                  [&] { return change("Guns", [](OwnColumn& guns) { guns.name = "Remark"; }); });
    must(change("Guns", [](OwnColumn& guns) { guns.name = "GUNS"; }));
}

TEST_F(OwnColumns, AColumnHasOnlyWhatItsKindNeeds) {
    expectRefusal(Cause::EmptyName, [&] { return addOwnColumn(campaign, {.name = " "}); });
    expectRefusal(Cause::ChoicesMisplaced,
                  [&] { return addOwnColumn(campaign, {.name = "A", .kind = ColumnKind::Choice}); });
    expectRefusal(Cause::ChoicesMisplaced,
                  [&] { return addOwnColumn(campaign, {.name = "A", .choices = {"x"}}); });
    expectRefusal(Cause::NotACounter, [&] { return addOwnColumn(campaign, {.name = "A", .full = 3}); });
    expectFailure("twice", [&] {
        return addOwnColumn(campaign, {.name = "A", .kind = ColumnKind::Choice, .choices = {"x", "X"}});
    });
}

TEST_F(OwnColumns, AFormationShowsTheTotalOfItsPresentUnits) {
    addUnit(campaign, "Brigade", "Late");
    addDetachment(campaign, "Foot", "Section", 20);
    must(enter(campaign, "Late", {"Guns=100", "joins=1862-01-15"}));
    must(enter(campaign, "Foot", {"Guns=0.1"}));
    must(enter(campaign, "Section", {"Guns=0.1"}));
    must(enter(campaign, "Horse", {"Guns=0.2", "Weapon=Rifle"}));
    must(fire("Horse", 4));
    EXPECT_EQ(shownUnder(campaign, "Blue", "Guns"), "0.3");
    EXPECT_EQ(shownUnder(campaign, "Brigade", "Weapon"), "");
    EXPECT_EQ(shownUnder(campaign, "Grey", "Guns"), "");
    EXPECT_EQ(left("Brigade"), "8 / 12");
    close(14);
    EXPECT_EQ(shownUnder(campaign, "Blue", "Guns"), "100.3");
    EXPECT_EQ(shownUnder(campaign, "Blue", "Guns", january(14)), "0.3");
}

TEST_F(OwnColumns, ACounterStaysBetweenNothingAndFull) {
    expectRefusal(Cause::CounterOverfull, [&] { return fire("Horse", -1); });
    must(fire("Horse", 4));
    must(fire("Horse", 2));
    EXPECT_EQ(left("Horse"), "0 / 6");
    expectFailure("On 14 January 1862, Horse would spend 1 more of “Ammunition” than it has",
                  [&] { return fire("Horse", 1); });
    expectRefusal(Cause::CounterOverspent, [&] { return enter(campaign, "Horse", {"Ammunition=5"}); });
    expectRefusal(Cause::CounterOverspent,
                  [&] { return change("Ammunition", [](OwnColumn& column) { column.full = 5; }); });
    must(fire("Horse", -6));
    EXPECT_TRUE(campaign.records<Spending>().of(horse).empty());
}

TEST_F(OwnColumns, AnEarlierEntryCannotLeaveALaterOneShort) {
    close(15);
    must(fire("Horse", 5));
    expectRefusal(Cause::CounterOverspent, [&] { return fire("Horse", 2, january(14)); });
    must(fire("Foot", 5));
    must(fire("Foot", 6, january(14)));
}

TEST_F(OwnColumns, OnlyACounterOfAUnitInServiceIsSpent) {
    must(addOwnColumn(campaign, {.name = "Shells", .kind = ColumnKind::Counter}));
    must(enter(campaign, "Horse", {"joins=1862-01-16"}));
    expectRefusal(Cause::NotACounter, [&] { return spendOf(campaign, "Foot", "Guns", 1); });
    expectRefusal(Cause::NoCounter, [&] { return spendOf(campaign, "Foot", "Shells", 1); });
    expectRefusal(Cause::NotAUnit, [&] { return fire("Brigade", 1); });
    expectRefusal(Cause::BeforeJoining, [&] { return fire("Horse", 1); });
    must(fire("Foot", 1));
    expectRefusal(Cause::RecordOutsideService, [&] { return enter(campaign, "Foot", {"joins=1862-01-16"}); });
}

TEST_F(OwnColumns, InfantryRefillsOvernightAndCavalryDoesNot) {
    must(fire("Foot", 4));
    must(fire("Horse", 4));
    EXPECT_EQ(left("Foot"), "2 / 6");
    EXPECT_THAT(must(runEvening(campaign)).refills,
                testing::ElementsAre(Refill{foot, loads, january(14), 4}));
    EXPECT_EQ(left("Foot"), "6 / 6");
    EXPECT_EQ(left("Foot", january(14)), "6 / 6");
    EXPECT_EQ(left("Horse"), "2 / 6");
    EXPECT_THAT(must(runEvening(campaign)).refills, testing::IsEmpty());
}

TEST_F(OwnColumns, ARefillMakesGoodEarlierDaysWheneverTheyAreTypedAndItsOwnDayUpToThen) {
    const auto refill = [&](int day) {
        return must(refillCounters(campaign, {horse}, columnNamed(campaign, "Ammunition"), january(day)));
    };
    EXPECT_THAT(refill(15), testing::IsEmpty());
    must(fire("Horse", 3, january(14)));
    must(fire("Horse", 2, january(15)));
    EXPECT_EQ(left("Horse", january(14)), "3 / 6");
    EXPECT_EQ(left("Horse", january(15)), "4 / 6");
    EXPECT_EQ(spentOn(campaign, horse, loads, january(15)), -1);

    EXPECT_THAT(refill(15), testing::ElementsAre(Refill{horse, loads, january(15), 2}));
    must(fire("Horse", 1, january(14)));
    must(fire("Horse", 1, january(15)));
    EXPECT_EQ(left("Horse", january(15)), "5 / 6");
}

TEST_F(OwnColumns, ARefillFollowsACorrectionOfWhatItsDayHadSpent) {
    const Spending mill{.node = horse, .date = january(14), .column = loads, .spent = 5, .action = "Mill"};
    const auto correctTo = [&](std::int64_t spent) {
        Spending corrected = mill;
        corrected.spent = spent;
        return replaceSpendings(campaign, {mill}, {corrected});
    };
    must(spend(campaign, mill));
    must(refill(campaign, horse, loads, january(14)));
    must(fire("Horse", 3));
    for (const std::int64_t spent : {1, 6}) {
        must(correctTo(spent));
        EXPECT_EQ(left("Horse"), "3 / 6");
    }
    expectRefusal(Cause::CounterOverspent, [&] { return correctTo(7); });
    must(correctTo(0));
    expectRefusal(Cause::CounterOverspent, [&] { return fire("Horse", 4); });
}

TEST_F(OwnColumns, ARefillDoesNotKeepAUnitFromHavingLeftEarlier) {
    must(fire("Horse", 2));
    must(refill(campaign, horse, loads, january(16)));
    must(enter(campaign, "Horse", {"leaves=1862-01-15"}));
    EXPECT_EQ(left("Horse", january(16)), "4 / 6");
}

TEST_F(OwnColumns, ADetachmentSpendsItsUnitsCounter) {
    const NodeId section = addDetachment(campaign, "Horse", "Section", 20);
    must(fire("Section", 2));
    EXPECT_EQ(left("Section"), "4 / 6");
    must(deleteNodes(campaign, {section}));
    EXPECT_EQ(left("Horse"), "4 / 6");
}

TEST_F(OwnColumns, AnActionsSpendingIsReplacedAsAWhole) {
    const auto atFord = [&](NodeId node, std::int64_t spent) {
        return Spending{.node = node, .date = january(14), .column = loads, .spent = spent, .action = "Ford"};
    };
    must(fire("Foot", 1));
    must(replaceSpendings(campaign, {}, {atFord(foot, 5), atFord(horse, 2)}));
    must(replaceSpendings(campaign, spendingsIn(campaign, january(14), "Ford"), {atFord(foot, 4)}));
    EXPECT_EQ(left("Foot"), "1 / 6");
    EXPECT_EQ(left("Horse"), "6 / 6");
}

TEST_F(OwnColumns, WhatABattleSpentStaysIfItEndsAndComesBackIfItIsDiscarded) {
    must(spendInBattle(campaign, start(), horse, loads, 2));
    end();
    must(spendInBattle(campaign, start("Again"), horse, loads, 3));
    EXPECT_EQ(left("Horse"), "1 / 6");
    must(discardBattle(campaign, battleId));
    EXPECT_EQ(left("Horse"), "4 / 6");
}

TEST_F(OwnColumns, ASingleGameStartsEachBattleFull) {
    campaign.settings.singleGame = true;
    must(spendInBattle(campaign, start(), horse, loads, 2));
    EXPECT_EQ(left("Horse"), "4 / 6");
    end();
    EXPECT_EQ(left("Horse"), "6 / 6");
}

TEST_F(OwnColumns, AChangeOfRulesetLeavesThem) {
    must(enter(campaign, "Horse", {"Guns=2"}));
    must(fire("Horse", 1));
    must(changeRuleset(campaign, emptyCampaign("napoleonic").rules));
    EXPECT_EQ(shownUnder(campaign, "Horse", "Guns"), "2");
    EXPECT_EQ(left("Horse"), "5 / 6");
}

TEST_F(OwnColumns, AChangeOfKindKeepsWhatIsEnteredOrIsRefused) {
    must(enter(campaign, "Foot", {"Guns=4", "Remark=raw", "Weapon=Rifle"}));
    must(change("Guns", [](OwnColumn& guns) { guns.kind = ColumnKind::Counter; }));
    EXPECT_EQ(shownUnder(campaign, "Foot", "Guns"), "4 / 4");
    expectFailure("Foot: “raw” is not a number", [&] {
        return change("Remark", [](OwnColumn& remark) { remark.kind = ColumnKind::Number; });
    });
    expectFailure("Foot: “Rifle” is not one of the choices", [&] {
        return change("Weapon", [](OwnColumn& weapon) { weapon.choices = {"Musket", "Rifled gun"}; });
    });
}

TEST_F(OwnColumns, ARemovedColumnLeavesNothingForTheNext) {
    must(enter(campaign, "Horse", {"Ammunition=9"}));
    must(fire("Horse", 1));
    must(removeOwnColumn(campaign, loads));
    must(addOwnColumn(campaign, ammunition()));
    EXPECT_EQ(left("Horse"), "6 / 6");
}

TEST_F(OwnColumns, NoLaterEntryOrChangeInWhoRefillsAltersAnEarlierDay) {
    std::seed_seq seed{17};
    std::mt19937 random(seed);
    QStringList evenings;
    for (int step = 0; step < 600; ++step) {
        if (const auto dice = random() % 8; dice == 0) {
            const Date day = campaign.today();
            must(runEvening(campaign));
            evenings << left("Foot", day) + left("Horse", day);
        } else if (dice == 1) {
            must(change("Ammunition",
                        [&](OwnColumn& column) { column.refills = {static_cast<Arm>(random() % 3)}; }));
        } else {
            std::ignore = fire(dice % 2 == 0 ? "Foot" : "Horse", static_cast<int>(random() % 7) - 2);
        }
    }
    ASSERT_GT(QSet(evenings.begin(), evenings.end()).size(), 10);
    for (int day = 0; day < evenings.size(); ++day) {
        ASSERT_EQ(left("Foot", january(14) + day) + left("Horse", january(14) + day), evenings[day]) << day;
    }
}

TEST_F(OwnColumns, ACounterChangesItsKindOnlyWhileNothingIsSpentOfIt) {
    const auto makeText = [&] {
        return change("Ammunition",
                      [](OwnColumn& column) { column = {.id = column.id, .name = column.name}; });
    };
    const Campaign unspent = campaign;
    must(fire("Foot", 2));
    expectFailure("“Ammunition” must stay a counter", makeText);
    campaign = unspent;
    must(makeText());
    EXPECT_EQ(columnNamed(campaign, "Ammunition").kind, ColumnKind::Text);
}

} // namespace
} // namespace muster::test
