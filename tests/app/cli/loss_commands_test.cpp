#include "tests/app/cli/sample_test.h"

namespace muster::test {
namespace {

class LossCommands : public SampleTest {
protected:
    void SetUp() override {
        json("new FILE --start 1862-01-17 --side Blue --side Grey");
        json("add FILE Left --under Blue --kind formation");
        json("add FILE Rifles --under Left strength=300 commander=Adams");
        json("add FILE Guards --under Left strength=200");
        json("add FILE Enemy --under Grey strength=100");
    }
    QJsonObject unit(const QString& name, const QString& options = {}) const {
        return named(json("standings FILE " + options)["units"], name);
    }
};

TEST_F(LossCommands, ALossIsReplacedByItsLikeAndItsMenComeBack) {
    for (const char* loss :
         {"10 --kind killed", "99 --kind wounded", "30 --kind Wounded", "9 --kind m", "5", "0"}) {
        json(QString("loss FILE Rifles ") + loss);
    }
    EXPECT_EQ(
        unit("Rifles")["losses"].toObject(),
        (QJsonObject{
            {"killed", 10}, {"wounded", 30}, {"missing", 9}, {"captured", 0}, {"sick", 0}, {"other", 0}}));
    EXPECT_EQ(named(json("upgrade FILE --through 1862-01-18")["returns"], "Rifles")["men"], 4);
    EXPECT_EQ(json("reinforce FILE Rifles 45")["strength"], 300);
    EXPECT_EQ(unit("Rifles", "--date 1862-01-17")["strength"], 251);
    EXPECT_EQ(unit("Rifles", "--date 1862-01-17")["due_back"], 19);
    EXPECT_EQ(unit("Rifles")["due_back"], 15);
}

TEST_F(LossCommands, ABattlePostsItsCasualtiesByKind) {
    json("battle start FILE Ford");
    json("battle casualties FILE Rifles 40 --kind wounded");
    EXPECT_THAT(run("battle log FILE").out, says("40 casualties: 40 wounded"));
    json("battle end FILE --publish");
    EXPECT_THAT(run("battle log FILE --side Grey").out, testing::Not(says("wounded")));
    EXPECT_EQ(unit("Rifles")["due_back"], 20);
}

TEST_F(LossCommands, ACaptorGetsOnlyTheColumnsThatAreNamed) {
    json("column add FILE Guns --kind number");
    json("column add FILE Orders --kind text");
    json("set FILE Enemy Guns=4 Orders=Retire");
    EXPECT_THAT(run("capture FILE Enemy Left --keep Gnus").err, says("Gnus"));
    json("capture FILE Enemy Left --keep guns");
    const QJsonObject columns = unit("Enemy")["columns"].toObject();
    EXPECT_EQ(columns["Guns"], 4);
    EXPECT_EQ(columns["Orders"].toString(), "");
}

TEST_F(LossCommands, ReorganisingLeavesAnEarlierDaysStandingsAndEachIsOneUndoStep) {
    json("upgrade FILE");
    const QJsonObject earlier = json("standings FILE --date 1862-01-17");
    const QJsonObject now = json("standings FILE");
    const QStringList commands{"transfer FILE Rifles Blue",
                               "set FILE Rifles commander=Brown --date 1862-01-18",
                               "merge FILE Guards Rifles", "capture FILE Enemy Left --men 30",
                               "add FILE Late --under Left joins=1862-01-20 surprise=yes"};
    for (const QString& command : commands) {
        json(command);
        EXPECT_EQ(json("standings FILE --date 1862-01-17"), earlier) << command.toStdString();
    }
    EXPECT_EQ(unit("Rifles")["path"].toArray(), (QJsonArray{"Blue", "Rifles"}));
    EXPECT_EQ(unit("Rifles")["commander"], "Brown");
    EXPECT_EQ(unit("Rifles")["strength"], 500);
    EXPECT_THAT(run("history FILE Rifles").out, says("transferred (from Left to Blue); new commander (Brown, "
                                                     "after Adams); took in (Guards, 200 men)"));
    for (qsizetype step = 0; step < commands.size(); ++step) {
        json("undo FILE");
    }
    EXPECT_EQ(json("standings FILE"), now);
    json("score FILE Rifles 4 --date 1862-01-18");
    json("upgrade FILE");
    EXPECT_EQ(json("standings FILE --date 1862-01-17"), earlier);
}

TEST_F(LossCommands, BadInputNamesTheUnitAndTheCause) {
    json("set FILE Guards joins=1862-01-20");
    expectRefused("loss FILE Rifles 301", "Rifles would lose 301 men, but it has only 300");
    expectRefused("loss FILE Rifles 3 --kind drunk", "Rifles: There is no kind of loss “drunk”");
    expectRefused("loss FILE Guards 3", "before Guards joins");
    expectRefused("merge FILE Rifles Rifles", "Rifles cannot be merged into itself");
    expectRefused("merge FILE Rifles Enemy", "Rifles cannot be merged into Enemy, which is of another side");
    expectRefused("transfer FILE Rifles Grey", "Rifles cannot be transferred to Grey");
    expectRefused("capture FILE Rifles Blue", "Rifles cannot be captured by Blue");
    expectRefused("set FILE Rifles strength=5 --date 1862-01-17", "Rifles: only a new commander has a date");
}

} // namespace
} // namespace muster::test
