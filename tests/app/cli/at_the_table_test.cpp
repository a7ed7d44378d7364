#include "tests/app/cli/sample_test.h"

namespace muster::test {
namespace {

/// The rules of the table, U17 to U21, in the Plancenoit campaign.
class AtTheTable : public SampleTest {
protected:
    void SetUp() override { makeSample("plancenoit-1815"); }

    void start(const QString& units = {}) const { json("battle start FILE Game --seed 7 " + units); }
    QJsonObject unit(const QString& name, const QString& reader = {}) const {
        return named(json("battle show FILE " + reader)["units"], name);
    }
    QJsonObject side(const QString& name) const { return named(json("battle show FILE")["sides"], name); }
};

TEST_F(AtTheTable, AStandIsRemovedWhenCasualtiesEmptyIt) {
    json("set FILE F1 strength=22 men_per_stand=6");
    start();
    EXPECT_THAT(run("battle casualties FILE F1 3").out, testing::Not(says("stand")));
    EXPECT_EQ(unit("5e Ligne")["stands"], 4);
    EXPECT_THAT(run("battle casualties FILE F1 1").out.toLower(), says("remove 1 stand"));
    EXPECT_EQ(unit("5e Ligne")["stands"], 3);
    expectRefused("set FILE F1 men_per_stand=0", "stand");
}

TEST_F(AtTheTable, TheEnemySeesARevealedUnitsStandsAndNotItsMen) {
    json("set FILE F1 strength=22 men_per_stand=6");
    start();
    json("battle firefight FILE F1 P1 --rolls 6,1");
    const QJsonObject seen = unit("5e Ligne", "--side Prussian");
    EXPECT_EQ(seen["stands"], 4);
    EXPECT_FALSE(seen["strength"].isDouble());
}

TEST_F(AtTheTable, ATargetOfShootingHoldsOrRetreatsAndTheFirerStaysHidden) {
    start();
    EXPECT_EQ(json("battle shoot FILE F13 P1 --with wall --roll 4")["passed"], true);
    EXPECT_EQ(unit("10th Infantry")["state"], "steady");
    EXPECT_EQ(json("battle shoot FILE F13 P1 --with wall --roll 5 --lost 2")["passed"], false);
    EXPECT_EQ(unit("10th Infantry")["state"], "retreating");
    EXPECT_EQ(unit("10th Infantry")["ue"], 2);

    json("battle shoot FILE F13 P1 --lost 8");
    EXPECT_EQ(unit("10th Infantry")["ue"], 2) << "a unit in retreat makes no check";
    EXPECT_THAT(run("battle log FILE --side Prussian").out, testing::Not(says("F13")));
    expectRefused("battle shoot FILE F13 F1", "same side");

    EXPECT_EQ(json("battle end FILE")["scores"].toArray().size(), 2);
    const QJsonObject target = named(json("standings FILE")["units"], "10th Infantry");
    EXPECT_EQ(target["strength"], 740);
    EXPECT_EQ(target["pending"], 0);
}

TEST_F(AtTheTable, AReserveComesOnWhenItsMoveBeginsAndNoOtherSideKnowsOfIt) {
    start();
    json("battle reserve FILE F1 --move 3");
    json("battle reserve FILE F2");
    json("battle next-move FILE");
    EXPECT_EQ(unit("5e Ligne")["reserve"], true);
    EXPECT_THAT(run("battle log FILE --side Prussian").out, testing::Not(says("Ligne")));
    expectRefused("battle reserve FILE F3 --move 1", "move");

    EXPECT_THAT(run("battle next-move FILE").out, says("5e Ligne"));
    EXPECT_EQ(unit("5e Ligne")["reserve"], false);
    EXPECT_EQ(unit("11e Ligne")["reserve"], true);
    EXPECT_THAT(run("battle log FILE --side Prussian").out, testing::Not(says("Ligne")));
    json("battle add FILE F2");
    EXPECT_EQ(unit("11e Ligne")["reserve"], false);
}

TEST_F(AtTheTable, ASideIsAtItsBreakPointWithHalfItsEfficiency) {
    start("--unit F1 --unit F6 --unit F7 --unit P1");
    EXPECT_EQ(side("French")["starting_ue"], 4 + 3 + 3);
    json("battle set FILE F1 --state crushed");
    EXPECT_EQ(side("French")["at_break_point"], false);
    json("battle set FILE F6 --ue 2");
    EXPECT_EQ(side("French")["ue"], 5);
    EXPECT_EQ(side("French")["at_break_point"], true);
    EXPECT_EQ(side("Prussian")["at_break_point"], false);
    EXPECT_FALSE(json("battle show FILE --side French").contains("sides"));
}

TEST_F(AtTheTable, TheBalanceIsTheMeanOfEveryPairsOdds) {
    start("--unit F1 --unit F2 --unit P1 --unit P2");
    for (const auto& [number, efficiency] :
         {std::pair<QString, int>{"F1", 3}, {"F2", 2}, {"P1", 3}, {"P2", 5}}) {
        json(formatted("battle set FILE %1 --ue %2", number, efficiency));
    }
    int wins = 0;
    for (const auto& [ours, theirs] : {std::pair{3, 3}, {3, 5}, {2, 3}, {2, 5}}) {
        for (int throwOfTwo = 0; throwOfTwo < 36; ++throwOfTwo) {
            wins += ours * (throwOfTwo / 6 + 1) > theirs * (throwOfTwo % 6 + 1) ? 1 : 0;
        }
    }
    EXPECT_EQ(wins, 39);
    EXPECT_EQ(json("battle show FILE").value("balance")["win"], "13/48") << "39 of 144";
}

TEST_F(AtTheTable, AChargerLeavesItsWall) {
    start();
    json("battle check FILE F1 --with wall --roll 1");
    EXPECT_EQ(json("battle charge FILE F1 P1 --rolls 2,1")["totals"].toArray().first(), 4 * 2);
}

TEST_F(AtTheTable, AFinishedBattlesVerdictCanBeChanged) {
    start();
    json("battle check FILE F1");
    json("battle end FILE --winner French");
    json("battle verdict FILE --winner Prussian");
    EXPECT_EQ(json("battle show FILE")["winner"], "Prussian");
}

class WhereFeaturesCross : public SampleTest {};

TEST_F(WhereFeaturesCross, AnEarlierFallIsNotStruckFromUnderALaterOne) {
    makeSample("plancenoit-game");
    json("officer add FILE Smith --post F6");
    json("officer fall FILE Smith --fate wounded");
    json("officer fall FILE Smith --fate killed");
    json("player add FILE Bo --command F6");
    EXPECT_THAT(run("battle log FILE --player Bo").out, says("Smith"));
    expectRefused("battle strike FILE 1", "fell again later");
}

TEST_F(WhereFeaturesCross, AFallBelongsToTheOpenGameInWhichHisUnitFights) {
    json("new FILE --single-game --side Blue");
    json("add FILE Ash --under Blue");
    json("add FILE Oak --under Blue");
    json("officer add FILE Able --post Ash");
    json("battle start FILE One --unit Ash");
    json("battle start FILE Two --unit Oak");
    EXPECT_THAT(run("officer fall FILE Able --fate killed").out, testing::Not(says("Jan")));
    EXPECT_THAT(run("battle log FILE --battle One").out, says("Able is killed"));
    json("battle again FILE --battle One");
    EXPECT_EQ(named(json("standings FILE")["units"], "Ash")["commander"], "Able");
}

TEST_F(WhereFeaturesCross, APlayerLosesSightOfAnOfficerWithHisUnit) {
    json("new FILE --start 1862-01-17 --side Blue");
    json("add FILE Left --under Blue --kind formation");
    json("add FILE Ash --under Left");
    json("officer add FILE Able --post Ash");
    json("player add FILE Pam --command Left");
    json("upgrade FILE");
    json("transfer FILE Ash Blue");
    json("upgrade FILE");
    EXPECT_THAT(run("officers FILE --player Pam").out, testing::Not(says("Able")));
    EXPECT_THAT(run("officers FILE --player Pam --date 1862-01-17").out, says("Able"));
}

TEST_F(WhereFeaturesCross, ARemovedActionIsNotPublishedAgainByItsName) {
    makeSample("valley-1862");
    const QString table = folder().write("ford.csv", "Unit,Losses\n8th Ohio,5\n");
    json("import results FILE \"" + table + "\" --name Ford --zeros blank --publish --winner Union");
    json("loss FILE \"8th Ohio\" 0 --note Ford");
    json("loss FILE \"8th Ohio\" 33 --note Ford");
    EXPECT_EQ(json("import results FILE \"" + table + "\" --name Ford")["published"], false);
}

TEST_F(WhereFeaturesCross, APrizeKeepsWhatItsDetachmentsHeld) {
    makeSample("valley-1862");
    json("column add FILE Guns --kind number");
    json("set FILE \"Winfield's Detachment\" Guns=4");
    json("capture FILE \"Ashby's Cavalry\" Union --keep Guns");
    const QJsonArray units = json("standings FILE")["units"].toArray();
    EXPECT_TRUE(std::ranges::any_of(units, [](const QJsonValue& unit) {
        return unit["side"] == "Union" && unit["columns"]["Guns"] == 4;
    }));
}

} // namespace
} // namespace muster::test
