#include "tests/app/cli/sample_test.h"

#include <QFile>

namespace muster::test {
namespace {

/// Tables that come back to the campaign after it has gone on.
class SecondTime : public SampleTest {
protected:
    void SetUp() override {
        json("new FILE --start 1862-05-01");
        json(importOf("roster", "Side,Brigade,Unit,Men,ID\nBlue,Left,Foot,500,A1\nBlue,Left,Guards,400,A2\n"
                                "Blue,Right,Horse,300,\nGrey,,Battery,80,G1\n"));
    }

    QString importOf(const QString& kind, const QByteArray& table) const {
        return formatted(R"(import %1 FILE "%2" )", kind, folder().write("table.csv", table));
    }
    QByteArray exported(const QString& what) const {
        json(formatted(R"(export %1 -o "FILE.csv")", what));
        return bytesOf(file() + ".csv");
    }
    QJsonObject unit(const QString& name) const { return named(json("standings FILE")["units"], name); }

    void expectNoChange(const QString& command) const {
        const auto all = [&] {
            return QJsonArray{json("standings FILE"), json("journal list FILE"), json("officers FILE")};
        };
        const QJsonArray before = all();
        json(command);
        EXPECT_EQ(all(), before) << command.toStdString();
    }
};

TEST_F(SecondTime, EarlierStandingsLeaveACountersFullFigure) {
    json("column add FILE Ammo --kind counter --full 60");
    json("spend FILE Foot Ammo 10");
    const QByteArray standings = exported("standings FILE");
    json("spend FILE Foot Ammo 5");
    expectNoChange(importOf("roster", standings));
    json(importOf("roster", "Side,Unit,Ammo\nBlue,Foot,80\n"));
    EXPECT_EQ(unit("Foot")["columns"].toObject()["Ammo"], 65);
}

TEST_F(SecondTime, AGamesFileGivesNoMenToAUnitThatHasLeft) {
    json("set FILE Guards leaves=1862-05-01");
    json("upgrade FILE");
    expectNoChange(importOf("roster", "Side,Unit,Men,ID\nBlue,Guards,0,A2\n"));
    json(importOf("results", "ID,Head Count\nA1,450\nA2,0\n") + "--name Mill");
    EXPECT_EQ(unit("Foot")["strength"], 450);
}

TEST_F(SecondTime, APrizeMayHaveItsUnitsIdInTheGame) {
    json("capture FILE Battery Left");
    json("upgrade FILE");
    json("set FILE B4 reference=G1 name=Prize");
    json(importOf("results", "ID,Killed\nG1,3\n") + "--name Mill");
    const QString game = folder().write("game.csv", "id,men\nG1,80\n");
    json(formatted(R"(export game-file FILE --from "%1" -o "%1" --key id --set men=strength)", game));
    EXPECT_EQ(bytesOf(game), "id,men\nG1,77\n");
}

TEST_F(SecondTime, AFormationThatWasRenamedIsKnownByItsUnitsNumbers) {
    json("set FILE Foot reference=");
    json("set FILE Guards reference=");
    const QByteArray roster = exported("roster FILE");
    json(importOf("roster", QByteArray(roster).replace("Left", "Van")));
    EXPECT_EQ(json("standings FILE")["units"].toArray().size(), 4);
    EXPECT_EQ(unit("Foot")["path"], QJsonArray({"Blue", "Van", "Foot"}));
    EXPECT_FALSE(exported("roster FILE").contains("Left"));
    EXPECT_THAT(run(importOf("roster", QByteArray(roster).replace("Horse", "Lancers"))).err,
                says("the row's number is that of a unit"));
}

TEST_F(SecondTime, ADetachmentOfMenWhoCameLaterReachesANewCampaign) {
    json("reinforce FILE Guards 400 --note Recruits");
    json("loss FILE Guards 30 --kind wounded");
    json("merge FILE Guards Foot");
    json("add FILE Picket --under Foot strength=1100 joins=1862-05-02");
    const QJsonValue units = json("standings FILE")["units"];
    const QByteArray roster = exported("roster FILE");
    const QByteArray scores = exported("scores FILE");
    expectNoChange(importOf("roster", roster));
    QFile::remove(file());
    json("new FILE --start 1862-05-01");
    json(importOf("roster", roster));
    json(importOf("scores", scores));
    EXPECT_EQ(json("standings FILE")["units"], units);

    expectRefused(
        importOf("roster", "Side,Unit,Detachment,Men,Dated changes\nGrey,Levy,,50,\nGrey,Levy,Half,60,\n"),
        "would have 60 men");
}

TEST_F(SecondTime, AnEarlierTableOfOfficersTakesBackNoPostFateOrGain) {
    json("officer add FILE Able --post Foot --ratings 1,1,1,1,1 --style Bold");
    json("officer add FILE Baker --post Guards --ratings 2,2,2,2,2 --style Bold");
    json(R"(officer fall FILE Baker --fate "lightly wounded")");
    const QByteArray officers = exported("officers FILE");
    json("officer roll FILE Able --rolls 6,1,1,1,1");
    json("upgrade FILE");
    json("officer return FILE Baker");
    json("officer appoint FILE Baker Foot --only");
    json("upgrade FILE");
    expectNoChange(importOf("officers", officers));
    json(importOf("officers", "Officer,Post,Date\nAble,Foot,1862-05-03\n"));
    EXPECT_EQ(unit("Foot")["commander"], "Able");
}

TEST_F(SecondTime, AnActionsNameMayBeInOtherCapitals) {
    json(importOf("results", "Unit,Killed\nFoot,50\n") + "--name Ridge");
    expectNoChange(importOf("results", "Unit,Killed\nFoot,50\n") + "--name ridge");
}

TEST_F(SecondTime, AShortenedHeadingForLossesIsReadOrAskedAbout) {
    for (const QByteArray heading : {"Tot.", "Absent", "AWOL", "Unaccounted for"}) {
        json(importOf("results", "Unit,Killed," + heading + "\nFoot,10,65\n") + "--name Mill");
        EXPECT_EQ(unit("Foot")["strength"], heading == "Tot." ? 435 : 425) << heading.toStdString();
    }
    for (const QByteArray heading : {"Capt.", "Total K+W+M"}) {
        expectRefused(importOf("results", "Unit,Killed," + heading + "\nFoot,10,65\n") + "--name Mill",
                      "men who were lost");
    }
    expectRefused(importOf("scores", "Date,Unit,Score,Killed,Total\n1862-05-01,Horse,1,5,20\n"),
                  "men who were lost");
}

TEST_F(SecondTime, NumbersOfThreeLengthsThatAreLinedUpAreNoIndent) {
    json(importOf("roster", "Blue\n  Van\n   110th Ohio\n    10th Ohio\n     9th Ohio\n"));
    EXPECT_EQ(unit("9th Ohio")["path"], QJsonArray({"Blue", "Van", "9th Ohio"}));
}

TEST_F(SecondTime, AColumnWithDatedEntriesCannotBecomeACounter) {
    json("column add FILE Guns --kind number");
    json("set FILE Battery Guns=3 --date 1862-05-09");
    expectRefused("column change FILE Guns --kind counter --full 6", "Battery on 9 May 1862");
}

TEST_F(SecondTime, AColumnThatWasRenamedAndHiddenDoesNotComeBackInSight) {
    json("column add FILE Mood --kind text");
    json("set FILE Foot Mood=Sullen");
    const QByteArray roster = exported("roster FILE");

    json("column change FILE Mood --name Temper --gm-only");
    json(importOf("roster", roster));
    EXPECT_FALSE(exported("roster FILE --side Blue").contains("Sullen"));
}

TEST_F(SecondTime, AnEarlierRosterLeavesALaterEntryOfTheSameDay) {
    json("column add FILE Fatigue --kind number");
    json("upgrade FILE");
    json("set FILE Foot Fatigue+=1 --date 1862-05-02");
    const QByteArray roster = exported("roster FILE");
    json("set FILE Foot Fatigue+=2 --date 1862-05-02");
    expectNoChange(importOf("roster", roster));
}

TEST_F(SecondTime, ACaptureStaysOneRecordWhicheverHalfATableMoves) {
    json("upgrade FILE");
    json("capture FILE Battery Left");
    json("set FILE B4 name=Prize");
    expectNoChange(importOf("results", "ID,Head Count\nG1,0\nA1,500\n") + "--name Mill");
    const QByteArray losers = exported("roster FILE --side Grey");
    json(importOf("roster", "Side,Unit,Joins,Leaves\nBlue,Prize,1862-05-03,\nGrey,Battery,,1862-05-02\n"));
    EXPECT_EQ(unit("Battery")["presence"], "present");
    json(importOf("roster", losers));
    EXPECT_EQ(unit("Prize")["strength"], 80);
    json("player add FILE Ann --command Prize");
    expectRefused("set FILE Battery leaves=", "Prize");
}

TEST_F(SecondTime, AnOfficerWhoLosesHisPostToARowIsNamed) {
    json("officer add FILE Able --post Foot");
    EXPECT_THAT(run(importOf("officers", "Officer,Post,Style\nBaker,Foot,Bold\n")).err, says("Able (Foot)"));
}

TEST_F(SecondTime, ACellMayAddADatedChangeButNotAlterOne) {
    json("set FILE Foot commander=Baker --date 1862-05-03");
    const auto withCommanders = [&](const QByteArray& first) {
        return importOf("roster", "Side,Unit,Dated changes\nBlue,Foot,\"from 1862-05-03: commander " + first +
                                      "\nfrom 1862-05-05: commander Carl\"\n");
    };
    EXPECT_THAT(run(withCommanders("Zed")).err, says("other dated changes, which stand"));
    EXPECT_FALSE(exported("roster FILE").contains("Zed"));
    json(withCommanders("Baker"));
    EXPECT_TRUE(exported("roster FILE").contains("Carl"));
}

TEST_F(SecondTime, ARefillOutlastsEarlierScoresAndAnIdleOneIsInNobodysWay) {
    json("column add FILE Ammo --kind counter --full 9");
    json("spend FILE Foot Ammo 3");
    json("refill FILE Blue Ammo --date 1862-05-03");
    const QByteArray scores = exported("scores FILE");
    json("spend FILE Foot Ammo 2 --date 1862-05-02");
    json("upgrade FILE --through 1862-05-03");
    expectNoChange(importOf("scores", scores));

    json("column add FILE Shell --kind counter --full 4");
    json("capture FILE Battery Left");
    json("refill FILE Blue Shell");
    json("set FILE G1 leaves=");
    json("column change FILE Shell --kind number");
    json("verify FILE");
}

} // namespace
} // namespace muster::test
