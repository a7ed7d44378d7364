#include "tests/app/cli/sample_test.h"

#include <QDir>

namespace muster::test {
namespace {

class GameCommands : public SampleTest {
protected:
    void SetUp() override {
        json("new FILE --start 1862-01-17");
        json(formatted(R"(import roster FILE "%1" --quality-scale 0-9 --cap-quality)", units_));
        json("column add FILE Ammo --kind counter --full 60");
        json(formatted(R"(export game-file FILE --from "%1" -o "%1" --key ID --set Experience=quality )"
                       R"(--set "Head Count=strength" --quality-scale 0-9 --remember)",
                       units_));
        json(formatted(
            R"(export game-file FILE --from "%1" -o "%2" --key id --set headCount=strength --remember)",
            scenario_, tonight_));
    }
    QString results(const QByteArray& rows, const QString& options) const {
        return formatted(R"(import results FILE "%1" %2)",
                         folder().write("dump.csv", "id,ammo,deserted,killed,killerName,casualties\n" + rows),
                         options);
    }
    void firstBattle() const {
        json(results(
            "A2,50,5,15,L\xE9ger,3\nA2,50,5,15,Guard,9\n",
            R"(--name Ford --column "Ammo left=ammo" --ignore casualties --encoding windows-1252 --remember)"));
    }

    const QString units_ = folder().write(
        "units.csv", "ID,Side,Name,Head Count,Experience\nA1,Blue,Guards,600,8\nA2,Blue,Levy,500,0\n");
    const QString scenario_ = folder().write("scenario.csv", "id,headCount\nMASTER\nA2,\n");
    const QString tonight_ = folder().path("tonight.csv");
};

TEST_F(GameCommands, AfterTheFirstTimeAnEveningNeedsNoOption) {
    firstBattle();
    json("upgrade FILE");
    EXPECT_EQ(run(results("A2,10,0,80,L\xE9ger,70\n", "--name Mill")).err, "");
    json("upgrade FILE");
    EXPECT_EQ(json("game update FILE")["missing"].toArray().size(), 0);
    EXPECT_EQ(bytesOf(units_),
              "ID,Side,Name,Head Count,Experience\nA1,Blue,Guards,600,8\nA2,Blue,Levy,400,2\n");
    EXPECT_EQ(bytesOf(tonight_), "id,headCount\nMASTER\nA2,400\n");
    EXPECT_EQ(named(json("standings FILE")["units"], "Levy")["columns"].toObject()["Ammo"], 10);
}

TEST_F(GameCommands, NoFileIsWrittenUnlessAllAreSound) {
    firstBattle();
    const QByteArray before = bytesOf(units_);
    json("game update FILE --dry-run");
    folder().write("tonight.csv", "My diary\n");
    expectRefused("game update FILE", "is not the game's file");
    QFile::remove(scenario_);
    expectRefused("game update FILE", "scenario.csv: There is no such file");
    EXPECT_EQ(bytesOf(units_), before);
    json(formatted(R"(game forget FILE "%1")", tonight_));
    EXPECT_EQ(json("game update FILE")["files"].toArray().size(), 1);
}

TEST_F(GameCommands, FilesBesideTheCampaignMoveWithIt) {
    const Folder other;
    QFile::copy(file(), other.path("moved.muster"));
    const QJsonArray files = cliJson({"game", "list", other.path("moved.muster")})["files"].toArray();
    EXPECT_EQ(files[0].toObject()["file"], other.path("units.csv"));
}

TEST_F(GameCommands, AMeaningThatIsGoneOrForgottenIsAskedAgain) {
    firstBattle();
    json("column remove FILE Ammo");
    expectRefused(results("A2,1,0,1,x,1\n", "--name Mill"), "was read as “Ammo left”");
    json("undo FILE");
    json("game forget FILE --after-battle");
    expectRefused(results("A2,1,0,1,x,1\n", "--name Mill"), "“Ammo spent” or “Ammo left”");
}

TEST_F(GameCommands, WhatIsRememberedOfAColumnFollowsItsNewName) {
    firstBattle();
    const QString supply = folder().write("supply.csv", "id,ammo\nA2,60\n");
    json(formatted(R"(export game-file FILE --from "%1" -o "%1" --key id --set ammo=Ammo --remember)",
                   supply));
    json("column change FILE Ammo --name Rounds");
    json(results("A2,10,0,0,Guard,0\n", "--name Mill"));
    json("game update FILE");
    EXPECT_EQ(bytesOf(supply), "id,ammo\nA2,10\n");
}

} // namespace
} // namespace muster::test
