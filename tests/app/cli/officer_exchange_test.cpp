#include "tests/app/cli/sample_test.h"

namespace muster::test {
namespace {

class OfficerExchange : public SampleTest {
protected:
    void SetUp() override { makeSample("valley-1862"); }

    QJsonObject officer(const QString& name) const { return named(json("officers FILE")["officers"], name); }
    QString table(const QByteArray& text) const { return '"' + folder().write("table.csv", text) + '"'; }
    QString exported(const QString& command, const QString& name) const {
        json(formatted(R"(%1 -o "%2")", command, folder().path(name)));
        return QString::fromUtf8(bytesOf(folder().path(name)));
    }
};

TEST_F(OfficerExchange, AnExportMakesTheSameOfficersInAnotherCampaignAndChangesNothingInItsOwn) {
    json("officer rate FILE");
    json(R"(officer appoint FILE "Col. Echols" "Garnett's Brigade")");
    json(R"(officer add FILE "Col. Echols" --post C6)");
    json("upgrade FILE");
    json("officer fall FILE C1 --roll 7");
    json("officer fall FILE C2 --fate killed");
    json("officer fall FILE C3 --fate wounded");
    const auto withoutEvenings = [](const QJsonObject& listed) {
        QJsonArray officers;
        for (const auto& one : listed["officers"].toArray()) {
            QJsonObject kept = one.toObject();
            kept.remove("evenings");
            officers << kept;
        }
        return officers;
    };
    for (const QString name : {"officers.csv", "officers.xlsx"}) {
        exported("export officers FILE", name);
        EXPECT_EQ(cliJson({"import", "officers", file(), folder().path(name)})["changed"], false);
        const QString other = folder().path(name + ".muster");
        cliJson({"sample", "valley-1862", other});
        cliJson({"import", "officers", other, folder().path(name)});
        EXPECT_EQ(withoutEvenings(cliJson({"officers", other})), withoutEvenings(json("officers FILE")));
    }
}

TEST_F(OfficerExchange, AttributesGoByTheirHeadingsAndWhatIsBlankIsDrawnOrKept) {
    const QString first = table("Name,Unit,Ability,Init,Leadership,Loyalty,Quality,Style\nCapt. "
                                "Shearer,Shearer's Detachment,1,5,6,4,2,daring\n"
                                "Col. Carroll,8th Ohio,6,,,,,\n");
    EXPECT_EQ(json("import officers FILE " + first)["added"], 2);
    EXPECT_EQ(officer("Capt. Shearer")["ratings"].toArray(), (QJsonArray{5, 6, 4, 1, 2}));
    EXPECT_EQ(officer("Col. Carroll")["ratings"][3], 6);
    EXPECT_EQ(json("import officers FILE " +
                   table("Officer,Ratings\nCapt. Shearer,1 2 3 4 5\nCol. Carroll,\n"))["updated"],
              1);
    EXPECT_EQ(officer("Capt. Shearer")["ratings"].toArray(), (QJsonArray{1, 2, 3, 4, 5}));
    EXPECT_EQ(officer("Capt. Shearer")["style"], "Daring");
}

TEST_F(OfficerExchange, ABadRowIsNamedAndNothingIsImported) {
    expectRefused("import officers FILE " + table("Officer,Post,Loyalty\nA,C1,3\nB,C2,7\n"),
                  "line 3, column Loyalty: A rating of 7");
    expectRefused("import officers FILE " + table("Side,Officer,Post\nUnion,A,C1\n"), "on another side");
    expectRefused("import officers FILE " + table("Officer,Post\nA,C1\nB,C1\n"),
                  "already has its commander on line 2");
    expectRefused("import officers FILE " + table("Officer,Style\nA,Bold\n"), "needs a post or a side");
    expectRefused("import officers FILE " + table("Post,Style\nC1,Bold\n"), "No column gives the officer");
}

TEST_F(OfficerExchange, ImportingAnOldRosterAgainLeavesRatedOfficersTheirPostsAndNames) {
    exported("export roster FILE", "roster.csv");
    json("officer rate FILE Confederate");
    json("upgrade FILE");
    json("officer fall FILE C4 --fate killed");
    json(R"(officer add FILE "Lt. Col. Grigsby" --post C4)");
    const QJsonValue before = json("officers FILE")["officers"];
    EXPECT_EQ(cliJson({"import", "roster", file(), folder().path("roster.csv")})["changed"], false);
    EXPECT_THAT(
        run("import roster FILE " + table("Side,Unit,Commander\nConfederate,27th Virginia,Maj. Paxton\n"))
            .err,
        says("27th Virginia"));
    EXPECT_EQ(json("officers FILE")["officers"], before);
}

TEST_F(OfficerExchange, ASidesEveryOutputIsTheSameWhateverTheSecrets) {
    const auto outputs = [&](const QString& ratings, const QString& style, const QString& dice,
                             const QString& fateDie) {
        QFile::remove(file());
        makeSample("valley-1862");
        for (const QString post : {"Winfield's Detachment", "Shearer's Detachment", "C1"}) {
            json(formatted(R"(officer add FILE "Captain of %1" --post "%1" --ratings %2 --style %3)", post,
                           ratings, style));
            json(formatted(R"(officer roll FILE "%1" --rolls %2)", post, dice));
        }
        json("officer fall FILE C1 --roll " + fateDie);
        json("upgrade FILE");
        QStringList all{run("officers FILE --side Confederate").out,
                        run("officers FILE --side Confederate --json").out};
        for (const QString what : {"officers", "roster", "scores", "standings"}) {
            all << exported(formatted("export %1 FILE --side Confederate", what), "side.csv")
                << exported(formatted("export %1 FILE --side Confederate", what), "side.html");
        }
        return all;
    };
    const QStringList one = outputs("1,1,1,1,1", "0", "6,6,6,6,6", "6");
    EXPECT_EQ(one, outputs("6,5,4,3,2", "4", "1,2,1,2,1", "8"));
    EXPECT_THAT(one.join(""), testing::AllOf(says("severely wounded"), testing::Not(says("Shearer"))));
    EXPECT_THAT(exported("export standings FILE", "gm.html"), says("1 2 1 2 1"));
}

TEST_F(OfficerExchange, AGameFileTakesTheCommandersAttributesOnUnitsAndFormations) {
    json("set FILE C1 reference=va2");
    json("set FILE C2 reference=va4");
    json(R"(set FILE "Garnett's Brigade" reference=garnett)");
    json(R"(officer add FILE Allen --post C1 --ratings 5,6,4,1,2 --style bold)");
    json(R"(officer add FILE Garnett --post "Garnett's Brigade" --ratings 1,2,3,4,5 --style 0)");
    json("officer fall FILE C1 --fate \"lightly wounded\"");
    const QString command =
        "export game-file FILE --key ID --set Lead=leadership --set Exp=quality --set Q=officer_quality "
        "--set S=style --from " +
        table("ID,Lead,Exp,Q,S\ngarnett,9,9,9,9\nva2,9,9,9,9\nva4,9,9,9,9\n");
    EXPECT_EQ(exported(command, "game.csv"), "ID,Lead,Exp,Q,S\ngarnett,2,9,5,0\nva2,5,4,1,3\nva4,9,4,9,9\n");
    expectRefused(formatted(R"(%1 --side Confederate -o "%2")", command, folder().path("side.csv")),
                  "secret");
}

} // namespace
} // namespace muster::test
