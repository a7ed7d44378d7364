#include "tests/app/cli/sample_test.h"

#include <QFile>

namespace muster::test {
namespace {

class WholeLife : public SampleTest {
protected:
    void SetUp() override {
        json("new FILE --start 1862-01-17 --side Blue --side Grey");
        json("add FILE Left --under Blue --kind formation");
        json("add FILE Rifles --under Left strength=650 notes=Mutinous");
        json("add FILE Guards --under Left strength=250");
        json("add FILE Enemy --under Grey strength=100");
        json("column add FILE Guns --kind number");
    }

    QJsonObject unit(const QString& name, const QString& options = {}) const {
        return named(json("standings FILE " + options)["units"], name);
    }

    QString report(const QString& options) const {
        json("report FILE -o \"FILE.txt\" " + options);
        return QString::fromUtf8(bytesOf(file() + ".txt")).simplified();
    }

    QString importMill(const QString& options) const {
        return formatted("import results FILE \"%1\" --name Mill %2",
                         folder().write("mill.csv", "Unit,Score,Losses\nRifles,4,30\nEnemy,-1,45\n"),
                         options);
    }
};

TEST_F(WholeLife, AFormationLosesAShareInOneStep) {
    EXPECT_EQ(json("loss FILE Left 3% --kind sick")["men"], 28);
    EXPECT_THAT(run("loss FILE Rifles 25 --kind sick").out, says("replaces an earlier loss of 20"));
    json("undo FILE");
    json("undo FILE");
    EXPECT_EQ(unit("Guards")["strength"], 250);
    expectRefused("loss FILE Left 101%", "Left: A loss of 101% is more than all the men.");
    expectRefused("loss FILE Left lots%", "not a percentage");
    expectRefused("loss FILE Left 3% --date 1862-01-01", "1862");
}

TEST_F(WholeLife, ABattlesPercentageIsOfTheMenBrought) {
    json("battle start FILE Ford");
    json("battle casualties FILE Rifles 10%");
    json("battle casualties FILE Rifles 10%");
    EXPECT_EQ(named(json("battle show FILE")["units"], "Rifles")["casualties"], 130);
}

TEST_F(WholeLife, ABattlesPercentageLeavesOutADetachmentThatCameLater) {
    json("add FILE Picket --under Rifles strength=150");
    json("battle start FILE Ford");
    json("battle casualties FILE Enemy 5");
    json("battle check FILE Picket");
    json("battle casualties FILE Rifles 50%");
    EXPECT_EQ(named(json("battle show FILE")["units"], "Rifles")["casualties"], 250);
}

TEST_F(WholeLife, ASideIsToldARevealedEnemysStandsButNoTransferThatIsAhead) {
    json("set FILE Enemy men_per_stand=20");
    json("add FILE Ambush --under Blue --kind formation");
    json("transfer FILE Rifles Ambush --date 1862-01-19");
    json("battle start FILE Ford --date 1862-01-20");
    json("battle firefight FILE Rifles Enemy");
    EXPECT_THAT(run("battle show FILE --side Blue").out, says("5 stands"));
    EXPECT_THAT(report("--battle Ford --side Blue"), testing::Not(says("Ambush")));
}

TEST_F(WholeLife, ASequelNamesAPlayerWhoHasNoUnitLeft) {
    json("player add FILE Tom --command Guards");
    json("merge FILE Guards Rifles");
    json("upgrade FILE");
    EXPECT_THAT(run(R"(sequel FILE "FILE.next" --start 1862-04-01)").err, says("Tom has no unit left"));
}

TEST_F(WholeLife, EachUnitIsSetAndRefilled) {
    json("column add FILE Shot --kind counter --full 6");
    json("set FILE Left Guns=4 men_per_stand=50 --units");
    json("set FILE Left Guns+=-1 --units --date 1862-01-19");
    json("spend FILE Guards Shot 5");
    json("upgrade FILE --through 1862-01-19");
    EXPECT_EQ(named(json("refill FILE Blue Shot")["units"], "Guards")["restored"], 5);
    EXPECT_EQ(unit("Guards", "--date 1862-01-18")["columns"].toObject(),
              (QJsonObject{{"Guns", 4}, {"Shot", 1}}));
    EXPECT_EQ(unit("Guards")["columns"].toObject(), (QJsonObject{{"Guns", 3}, {"Shot", 6}}));
    EXPECT_THAT(report("--side Blue"), says("Guns −1"));
    EXPECT_EQ(json("set FILE Left men_per_stand=50 --units")["changed"], false);
    EXPECT_EQ(json("column change FILE Guns --no-total")["no_total"], true);
    expectRefused("refill FILE Left Guns", "not a counter");
    expectRefused("set FILE Left Guns=many --units", "Rifles, Guns");
    expectRefused("set FILE Rifles strength+=5", "Rifles, strength");
    expectRefused("column change FILE Shot --no-total", "not a column of numbers");
}

TEST_F(WholeLife, AnActionsVerdictIsPublicAndItsLossesOnlyOncePublished) {
    json(importMill("--winner Blue"));
    EXPECT_THAT(report("--public"), testing::AllOf(says("Blue victory"), testing::Not(says("45"))));
    EXPECT_THAT(report("--side Blue --battle Mill"), testing::Not(says("Enemy")));
    EXPECT_THAT(report("--public --battle Mill --publish"), says("Enemy"));
    EXPECT_EQ(json(importMill("--publish"))["winner"], "Blue");
    EXPECT_THAT(report("--side Blue"), says("Blue victory. Blue lost 30 men. Grey lost 45 men."));
    EXPECT_THAT(report("--public"), says("Enemy"));
    expectRefused(importMill("--winner Green"), "Green");
}

TEST_F(WholeLife, TheHistoryHasEverySideAndNoSecretOfTheGameMaster) {
    json(importMill("--draw"));
    json("column add FILE Plot --kind text --gm-only");
    json("set FILE Rifles Plot=Treason --date 1862-01-17");
    json("set FILE Guards leaves=1862-01-18 leaving_reason=Bribed");
    json("add FILE Ghost --under Grey joins=1862-02-01 surprise=yes");
    json("journal add FILE Whispered --side Blue");
    json("journal add FILE Proclaimed --public");
    json("upgrade FILE --through 1862-01-18");
    const QString history = report("--history");
    for (const char* told : {"17 January 1862 to 18 January 1862", "Proclaimed", "A draw", "Enemy",
                             "Gone before the end", "Most points won"}) {
        EXPECT_THAT(history, says(told));
    }
    for (const char* secret : {"Mutinous", "Treason", "Plot", "Bribed", "Ghost", "Whispered"}) {
        EXPECT_THAT(history, testing::Not(says(secret)));
    }
    for (const QString ending : {"html", "md", "bbcode", "discord", "pdf"}) {
        json("report FILE --history -o \"FILE." + ending + '"');
        EXPECT_TRUE(bytesOf(file() + '.' + ending).contains(ending == "pdf" ? "%PDF" : "Roll of honour"));
    }
    expectRefused("report FILE --history --side Blue -o \"FILE.txt\"", "same for every reader");
}

TEST_F(WholeLife, ASequelIsANewFileAndNeverOverwrites) {
    const QString sequel = "sequel FILE \"FILE.next\" --name Summer --start ";
    json("loss FILE Rifles 100 --kind wounded");
    json("upgrade FILE --through 1862-01-18");
    expectRefused(sequel + "1862-01-17", "ran through 18 January 1862");
    json("battle start FILE Ford");
    expectRefused(sequel + "1862-06-01", "Ford is still open");
    EXPECT_FALSE(QFile::exists(file() + ".next"));
    json("undo FILE");
    json(sequel + "1862-06-01");
    json("verify \"FILE.next\"");
    EXPECT_EQ(named(json("standings \"FILE.next\"")["units"], "Rifles")["strength"], 600);
    const QByteArray made = bytesOf(file() + ".next");
    expectRefused(sequel + "1862-07-01", "already");
    EXPECT_EQ(bytesOf(file() + ".next"), made);
}

} // namespace

} // namespace muster::test
