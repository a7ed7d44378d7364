#include "tests/app/cli/sample_test.h"

#include <QFileInfo>

namespace muster::test {
namespace {

class PlayerCommands : public SampleTest {
protected:
    void SetUp() override {
        Campaign campaign = emptyCampaign();
        addFormation(campaign, "Blue", "Left");
        addUnit(campaign, "Left", "Ash");
        addUnit(campaign, "Blue", "Oak");
        addUnit(campaign, "Grey", "Cod");
        folder().create(campaign, QFileInfo(file()).fileName());
        json("player add FILE Alice --command Left");
    }
};

TEST_F(PlayerCommands, APlayerIsAddedGivenOtherCommandsAndRemoved) {
    json("player add FILE alice --command Oak --command Ash");
    EXPECT_EQ(json("player list FILE")["players"].toArray(),
              (QJsonArray{
                  QJsonObject{{"name", "Alice"}, {"side", "Blue"}, {"commands", QJsonArray{"Ash", "Oak"}}}}));
    EXPECT_THAT(run("player add FILE Bob --command Oak --command Cod").err, says("different sides"));
    EXPECT_THAT(run("player remove FILE Bob").err, says("The players are: Alice."));
    EXPECT_TRUE(json("player remove FILE Alice")["players"].toArray().isEmpty());
}

TEST_F(PlayerCommands, HeIsAReaderWhereverASideIsOne) {
    json("journal add FILE Hold --player Alice");
    EXPECT_EQ(json("journal list FILE --player Alice")["entries"].toArray().size(), 1);
    EXPECT_EQ(json("journal list FILE --side Blue")["entries"].toArray().size(), 0);
    json("battle start FILE Ford");
    EXPECT_EQ(json("battle show FILE --player Alice")["units"].toArray().size(), 1);
    const QString out = folder().path("alice.csv");
    cliJson({"export", "roster", file(), "-o", out, "--player", "Alice"});
    EXPECT_THAT(QString(bytesOf(out)), testing::AllOf(says("Ash"), testing::Not(says("Oak"))));
    EXPECT_EQ(
        cliJson({"report", file(), "-o", folder().path("post"), "--each-player"})["files"].toArray().size(),
        3);
    EXPECT_EQ(
        cliJson({"print", file(), "-o", folder().path("all.pdf"), "--each-player", "--one-sided"})["pages"],
        2);
    EXPECT_EQ(run("journal list FILE --player Alice --side Blue").exitCode, 2);
}

TEST_F(PlayerCommands, AUnitThatIsTransferredOnAClosedDayIsACorrectionInHisNextLetter) {
    json("set FILE Ash strength=600");
    json("set FILE Oak strength=250");
    json("upgrade FILE --through 1862-01-15");
    json("transfer FILE Oak Left --date 1862-01-15");
    json("upgrade FILE");
    const QString out = folder().path("letter.txt");
    const auto figuresFor = [&](const QString& option, const QString& reader) {
        const QJsonValue men =
            cliJson({"report", file(), "-o", out, option, reader})["reconciliation"].toArray().at(0);
        return std::vector{men["before"].toInt(), men["corrections"].toInt(), men["present"].toInt()};
    };
    EXPECT_THAT(figuresFor("--side", "Blue"), testing::ElementsAre(850, 0, 850));
    EXPECT_THAT(figuresFor("--player", "Alice"), testing::ElementsAre(600, 250, 850));
    EXPECT_THAT(QString(bytesOf(out)).simplified(),
                testing::AllOf(says("250 men more"), says("It came to your")));
}

TEST_F(PlayerCommands, HisLetterDoesNotCallADayQuietWhileItsBattleIsOpen) {
    json("battle start FILE Ford");
    const QString out = folder().path("letter.txt");
    cliJson({"report", file(), "-o", out, "--player", "Alice", "--date", "1862-01-14"});
    EXPECT_THAT(QString(bytesOf(out)), says("A battle is still being fought"));
}

} // namespace
} // namespace muster::test
