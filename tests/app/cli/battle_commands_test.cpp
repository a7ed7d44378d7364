#include "tests/app/cli/sample_test.h"

namespace muster::test {
namespace {

class BattleCommands : public SampleTest {
protected:
    void SetUp() override {
        makeSample("plancenoit-1815");
        json("battle start FILE Plancenoit --seed 7");
    }

    QJsonObject unit(const QString& name) const { return named(json("battle show FILE")["units"], name); }
};

TEST_F(BattleCommands, ACheckGivesItsTargetItsDieAndItsResult) {
    const QJsonObject guard = json("battle check FILE F12 --roll 6");
    EXPECT_EQ(guard["passed"], true);
    EXPECT_TRUE(guard["roll"].isNull());
    const QJsonObject flanked = json("battle check FILE F12 --with flank --roll 6");
    EXPECT_EQ(flanked["passed"], false);
    EXPECT_EQ(flanked["effective_ue"], 5);
    EXPECT_EQ(flanked["roll"], 6);
    EXPECT_EQ(json("battle check FILE --with wall --with FLANK F6")["effective_ue"], 3);
}

TEST_F(BattleCommands, ALoserThatDoesNotRallyInTwoMovesLosesAnotherPoint) {
    const QJsonObject fight = json("battle firefight FILE F1 P1 --second-with wall --rolls 2,5");
    EXPECT_EQ(fight["winner"], "second");
    EXPECT_EQ(fight["totals"], QJsonArray({8, 20}));
    for (const int die : {4, 5}) {
        EXPECT_EQ(json(formatted("battle rally FILE F1 --roll %1", die))["passed"], false);
        json("battle next-move FILE");
    }
    EXPECT_EQ(unit("5e Ligne")["ue"], 2);
    EXPECT_EQ(unit("5e Ligne")["state"], "retreating");
    EXPECT_EQ(json("battle show FILE")["move"], 3);
    EXPECT_THAT(run("battle log FILE").out, says("UE 3 + 1 (Stone wall) = 4, rolled 5 by hand, 4 × 5 = 20"));
}

TEST_F(BattleCommands, AChargeSaysWhetherASquareFormedAndWhetherItCrushed) {
    const QJsonObject held = json("battle charge FILE P13 F6 --rolls 3,2,2");
    EXPECT_EQ(held["square"], true);
    EXPECT_EQ(held["crushed"], false);
    EXPECT_EQ(held["totals"], QJsonArray({6, 10}));
    const QJsonObject caught = json("battle charge FILE P14 F7 --roll 4");
    EXPECT_EQ(caught["square"], false);
    EXPECT_EQ(caught["crushed"], true);
    EXPECT_EQ(caught["winner"], "first");
    EXPECT_TRUE(json("battle charge FILE F1 P13")["square"].isNull());
    EXPECT_EQ(unit("6th Hussars")["state"], "crushed");
}

TEST_F(BattleCommands, EndingPostsCasualtiesAndScoresAndDiscardingPostsNothing) {
    json("battle melee FILE F1 P1 --first-also F2 --rolls 1,6,1");
    json("battle casualties FILE P1 50");
    json("battle set FILE F3 --elite-companies no");
    EXPECT_EQ(unit("27e Ligne")["ue"], 3);
    json("battle discard FILE");
    EXPECT_EQ(named(json("standings FILE")["units"], "10th Infantry")["strength"], 750);
    json("undo FILE");
    EXPECT_EQ(json("battle end FILE")["scores"].toArray().size(), 3);
    const QJsonValue units = json("standings FILE")["units"];
    EXPECT_EQ(named(units, "10th Infantry")["strength"], 700);
    EXPECT_EQ(named(units, "10th Infantry")["ue"], 2);
    EXPECT_EQ(named(units, "5e Ligne")["pending"], 2);
    EXPECT_EQ(json("battle show FILE")["open"], false);
}

TEST_F(BattleCommands, WhatTheRulesForbidIsRefusedAndChangesNothing) {
    json("battle set FILE F7 --state broken --reason panic");
    expectRefused("battle check FILE F1 --roll 7", "impossible");
    expectRefused("battle check FILE F1 --with fog", "no situation “fog”");
    expectRefused("battle casualties FILE F1 501", "its strength is 500");
    expectRefused("battle firefight FILE F1 F1", "cannot fight itself");
    expectRefused("battle firefight FILE F1 F2", "same side");
    expectRefused("battle firefight FILE F1 P1 --rolls 3", "one die for each");
    expectRefused("battle check FILE F7", "out of the battle");
    expectRefused("battle rally FILE F1", "retreating");
    expectRefused("battle start FILE Second --unit F1", "Plancenoit");
    expectRefused("battle show FILE --side British", "The sides are: French, Prussian");
}

TEST_F(BattleCommands, WhereSeveralAreOpenOneIsNamedOrFollowsFromTheUnit) {
    json("battle discard FILE");
    json("battle start FILE North --unit \"Young Guard\"");
    json("battle start FILE South --unit \"Old Guard\"");
    expectRefused("battle next-move FILE", "North, South");
    EXPECT_EQ(json("battle check FILE F12")["battle"], "South");
    json("battle check FILE P1 --battle north");
    EXPECT_EQ(json("battle show FILE --battle North")["units"].toArray().size(), 5);
}

TEST_F(BattleCommands, WhatASideOrTheTableSeesDoesNotDependOnTheOtherSidesSecrets) {
    json("battle firefight FILE F1 P1 --rolls 2,5");
    const auto seen = [&] {
        QString all;
        for (const char* command : {"show", "log"}) {
            for (const char* audience :
                 {"--side French", "--public", "--side French --json", "--public --json"}) {
                all += run(formatted("battle %1 FILE %2", QString(command), QString(audience))).out;
            }
        }
        return all;
    };
    const QString before = seen();
    EXPECT_THAT(before, says("10th Infantry"));
    EXPECT_FALSE(
        named(json("battle show FILE --side French")["units"], "10th Infantry").contains("strength"));

    cliJson({"import", "roster", file(),
             folder().write("more.csv", "Side,Unit,Type,Quality\nPrussian,Ambush,riflemen,Good\n")});
    json("battle check FILE Ambush");
    json("battle casualties FILE P1 75");
    json("battle set FILE P2 --ue 5 --reason \"a secret\"");
    EXPECT_EQ(seen(), before);
}

TEST(OddsCommands, TheyGiveReducedFractions) {
    EXPECT_EQ(cliJson({"odds", "check", "3"})["pass"], "1/2");
    EXPECT_EQ(cliJson({"odds", "check", "6"})["pass"], "1");
    EXPECT_EQ(cliJson({"odds", "check", "0"})["pass"], "0");
    EXPECT_EQ(cliJson({"odds", "check", "6", "--die", "8"})["pass"], "3/4");
    EXPECT_TRUE(cliJson({"odds", "firefight", "2", "5"}) ==
                QJsonObject({{"win", "5/36"}, {"tie", "1/36"}, {"lose", "5/6"}}));
    EXPECT_EQ(runCli({"odds", "check", "3", "--die", "1"}).exitCode, 1);
}

} // namespace
} // namespace muster::test
