#include "tests/app/cli/sample_test.h"

#include <QJsonDocument>

namespace muster::test {
namespace {

class ResultsCommands : public SampleTest {
protected:
    void SetUp() override {
        json("new FILE --start 1862-01-17 --side Blue --side Grey");
        importing("roster",
                  "Side,Formation,Unit,Strength,Reference,Commander\nBlue,Left,,,OOB_Left,\n"
                  "Blue,Left,Rifles,300,OOB_1,Adams\nBlue,Left,Guards,200,OOB_2,\nBlue,Left,Scouts,50,,\n"
                  "Blue,Right,Horse,150,,\nGrey,,Enemy,100,OOB_9,\n");
        json("column add FILE Ammunition --kind counter --full 6");
    }
    QString command(const QString& what, const QByteArray& table, const QString& options = {}) const {
        return formatted("import %1 FILE \"%2\" %3", what, folder().write("table.csv", table), options);
    }
    QJsonObject importing(const QString& what, const QByteArray& table, const QString& options = {}) const {
        return json(command(what, table, options));
    }
    QJsonObject unit(const QString& name) const { return named(json("standings FILE")["units"], name); }
};

TEST_F(ResultsCommands, AGamesFileIsMatchedByReferenceAndImportingItAgainReplacesIt) {
    const QByteArray game =
        "Name,ID,Side,Headcount,Grade,Wounded,Ammunition spent\nGen. Left,OOB_Left,1,1,9,,\n"
        "1st Rifle Regt,OOB_1,1,251,2.5,30,4\nThe Guards,OOB_2,1,190,1,,\n";
    EXPECT_EQ(importing("results", game, "--name Ford")["added"], 2);
    importing("results", "Unit,Strength\nB1,200\n", "--name Mill");
    EXPECT_EQ(importing("results", game, "--name Ford")["changed"], false);
    EXPECT_EQ(unit("Rifles")["strength"], 200);
    EXPECT_EQ(unit("Rifles")["due_back"], 15);
    EXPECT_EQ(unit("Rifles")["pending"], 2.5);
    EXPECT_EQ(unit("Rifles")["columns"].toObject()["Ammunition"], 2);
    EXPECT_THAT(run(command("results", "Unit,Killed\nRifles,9\n", "--name Ford")).err,
                says("leaves them out: Guards"));
    EXPECT_EQ(unit("Rifles")["strength"], 240);
    EXPECT_EQ(unit("Rifles")["columns"].toObject()["Ammunition"], 6);
    EXPECT_EQ(unit("Guards")["strength"], 200);
}

TEST_F(ResultsCommands, FiguresThatDisagreeOrCannotBeAreRefusedByUnit) {
    const auto refused = [&](const QByteArray& table, const QString& cause) {
        expectRefused(command("results", table, "--name Ford"), cause);
    };
    refused("Unit,Losses,Strength\nGuards,1,199\nRifles,40,251\n",
            "line 3: Rifles: It had 300 men and has 251 left");
    refused("Unit,Losses,Killed\nRifles,4,5\n", "Rifles: Its loss is 4");
    refused("Unit,Losses\nRifles,301\n", "Rifles would lose 301 men");
    refused("Unit,Ammunition spent\nRifles,7\n", "Rifles");
    refused("Unit,Score\nRifles,1\nB1,2\n", "Rifles is on line 2 too");
    refused("Number,Unit,Score\nB2,Rifles,1\n", "The number is that of B2 Guards");
}

TEST_F(ResultsCommands, ACountersBareNameIsAskedAboutAndWhatIsLeftGivesWhatWasSpent) {
    const auto left = [&] { return unit("Rifles")["columns"].toObject()["Ammunition"].toInt(); };
    const QByteArray dump = "id,ammunition,killed\nOOB_1,4,1\n";
    expectRefused(command("results", dump, "--name Ford"), "“Ammunition spent” or “Ammunition left”");
    expectRefused(command("results", dump, "--name Ford --column Ammunition=B"), "“Ammunition left”");
    importing("results", dump, R"(--name Ford --column "Ammunition spent=B")");
    EXPECT_EQ(left(), 2);
    importing("results", dump, R"(--name Ford --column "Ammunition left=B")");
    EXPECT_EQ(left(), 4);
    importing("results", "id,Ammunition left\nOOB_1,1\n", "--name Mill");
    EXPECT_EQ(left(), 1);
    expectRefused(command("results", "id,Ammunition left\nOOB_2,7\n", "--name Hill"), "Guards had 6 of 6");
}

TEST_F(ResultsCommands, AColumnOfLostMenIsReadOrAskedAboutAndNeverJustUnused) {
    const auto lost = [&](const QByteArray& table, const QString& options = {}) {
        importing("results", table, "--name Ford " + options);
        return 300 - unit("Rifles")["strength"].toInt();
    };
    EXPECT_EQ(lost("Unit,Killed,Wounded,Captured or missing,Total\nRifles,10,30,25,65\n"), 65);
    EXPECT_EQ(lost("Unit,Killed,Aggregate\nRifles,10,64\n"), 64);
    EXPECT_EQ(lost("Unit,deserted,Stragglers,killed\nRifles,10,3,5\n"), 18);
    for (const QByteArray heading : {"Officers killed", "Killed and wounded", "gunsLost", "Total"}) {
        const QByteArray table = "Unit,Score,Killed," + heading + "\nRifles,1,10,12\n";
        expectRefused(command("results", table, "--name Ford"), "may count men who were lost");
        EXPECT_EQ(lost(table, "--ignore D"), 10);
        EXPECT_EQ(lost(table, "--column killed=C+D"), 22);
    }
    const QByteArray engaged = "Unit,Strength,Killed,Wounded,Total\nRifles,220,10,30,40\n";
    expectRefused(command("results", engaged, "--name Ford"), "--column strength=");
    EXPECT_EQ(lost(engaged, "--column strength="), 40);
}

TEST_F(ResultsCommands, WithNoScoresLossesEngageAndARowThatIsRepeatedCountsOnce) {
    json("set FILE Rifles quality=Green");
    json("set FILE Guards quality=Green");
    importing("results", "id,killed,wounded,killerName\nOOB_1,10,30,a\nOOB_1,10,30,b\nOOB_2,0,0,\n",
              "--name Ford");
    importing("results", "id,killed\nOOB_2,1\n", "--name Fever --zeros blank");
    json("upgrade FILE");
    EXPECT_EQ(unit("Rifles")["strength"], 260);
    EXPECT_EQ(unit("Rifles")["quality_name"], "Trained");
    EXPECT_EQ(unit("Guards")["quality_name"], "Green");
}

TEST_F(ResultsCommands, AListOfScoresGivesItsKindsOfLossUnlessTheyAreLeftUnread) {
    const QByteArray list = "Date,Unit,Score,Wounded\n1862-01-17,Rifles,1,40\n";
    importing("scores", list, "--column wounded=");
    EXPECT_EQ(unit("Rifles")["strength"], 300);
    importing("scores", list);
    EXPECT_EQ(unit("Rifles")["due_back"], 20);
    importing("scores", "Date,Unit,Losses,Missing\n1862-01-17,Guards,50,10\n");
    EXPECT_EQ(unit("Guards")["strength"], 150);
    EXPECT_EQ(unit("Guards")["due_back"], 5);
}

TEST_F(ResultsCommands, AnExportImportedIntoANewCampaignGivesTheSameStandingsOnEveryDay) {
    importing("results", "Unit,Score,Losses,Wounded,Missing,Ammunition spent\nGuards,3,60,40,9,2\n",
              "--name Ford");
    for (const char* line :
         {"upgrade FILE", "add FILE Reserve --under Blue --kind formation", "transfer FILE Rifles Reserve",
          "set FILE Rifles commander=Brown --date 1862-01-18", "upgrade FILE", "merge FILE Guards Rifles",
          "transfer FILE Right Left", "capture FILE Enemy Left --men 30", "upgrade FILE",
          "transfer FILE Scouts Right --date 1862-01-22", "set FILE Left commander=Late --date 1862-01-23",
          "add FILE Late --under Left joins=1862-01-21 surprise=yes", "loss FILE Rifles 420"}) {
        json(line);
    }
    for (const QString ending : {"csv", "xlsx"}) {
        const QString copy = folder().path(ending + ".muster");
        cliJson({"new", copy, "--start", "1862-01-17", "--name", json("standings FILE")["name"].toString()});
        cliJson({"column", "add", copy, "Ammunition", "--kind", "counter", "--full", "6"});
        for (const QString table : {"roster", "scores"}) {
            const QString path = folder().path(table + '.' + ending);
            cliJson({"export", table, file(), "-o", path});
            cliJson({"import", table, copy, path});
            EXPECT_EQ(cliJson({"import", table, file(), path})["changed"], false) << table.toStdString();
        }
        cliJson({"upgrade", copy, "--through", "1862-01-25"});
        json("upgrade FILE --through 1862-01-25");
        for (int day = 17; day <= 25; ++day) {
            const QString date = "1862-01-" + toQt(day);
            EXPECT_EQ(QJsonDocument(cliJson({"standings", copy, "--date", date})).toJson().toStdString(),
                      QJsonDocument(json("standings FILE --date " + date)).toJson().toStdString());
        }
    }
}

} // namespace
} // namespace muster::test
