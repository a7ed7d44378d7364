#include "core/campaign/change.h"
#include "core/campaign/evening.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/scores/score_edits.h"
#include "core/exchange/exporting/export.h"
#include "core/game/game_file.h"
#include "core/rules/refusal.h"
#include "tests/core/exchange/importing.h"

#include <QStringEncoder>

namespace muster::test {
namespace {

QByteArray exported(const Campaign& campaign, ExportKind kind, ExportFormat format,
                    Audience audience = Audience::gameMaster()) {
    return must(exportBytes(View(campaign, audience), kind, format));
}

/// Everything that makes a roster hard to write as a table.
Campaign awkwardCampaign() {
    Campaign campaign = valley();
    must(importScoresInto(campaign, fixture("scores.csv")));
    must(importInto(campaign, fixture("roster-odd-names.csv")));
    must(importInto(campaign, "Side,Formation,Unit,Quality,Points,Joins,Leaves,UE,Men,Notes,CO\n"
                              "France,A \\> B,,,,,,,,,Ney\n"
                              "France,A \\> B,Late,,61.25,16 Jan,19 Jan,5,300,\"two\nlines\",\n"
                              "France,Empty,,,,,,,,,\n"));
    addFormation(campaign, "France", "Twin");
    addUnit(campaign, "Twin", "Same");
    addUnit(campaign, "Twin", "Same", {.quality = 0, .strength = std::nullopt});
    for (const char* name : {"F1", "'=x", "-5", "@a", "<r>_x0041_</r>", "Total"}) {
        addUnit(campaign, "Twin", name);
    }
    const NodeId twin = addFormation(campaign, "France", "Twin");
    must(moveNodes(campaign, {idOf(campaign, "U3")}, twin));
    must(deleteNodes(campaign, {idOf(campaign, "C1")}));
    for (const NodeId id : campaign.roster.troops(idOf(campaign, "France"))) {
        must(replaceLikeScores(
            campaign, {},
            {.node = id, .date = january(17), .time = TimeOfDay::at(19, 0), .action = "+ford; east"},
            {Points::whole(static_cast<int>(id)), points("-0.25")}));
    }
    const NodeId ohio = idOf(campaign, "8th Ohio");
    must(replaceStrengthChanges(campaign, {},
                                {{.node = ohio, .date = january(15), .men = 100},
                                 {.node = ohio, .date = january(18), .men = -650, .note = "Ford"}}));
    must(runEvening(campaign, {january(19)}));
    return campaign;
}

TEST(Export, ARosterAndItsScoresComeBackAsTheSameCampaign) {
    const Campaign original = awkwardCampaign();
    for (const ExportFormat format : {ExportFormat::Csv, ExportFormat::Xlsx}) {
        const QByteArray roster = exported(original, ExportKind::Roster, format);
        const QByteArray scores = exported(original, ExportKind::Scores, format);
        Campaign copy = campaignFrom(roster);
        must(importScoresInto(copy, scores));
        must(runEvening(copy, {january(19)}));
        EXPECT_EQ(pathsOf(copy), pathsOf(original));
        EXPECT_EQ(standingsOf(copy), standingsOf(original));
        EXPECT_EQ(copy.roster.subtree().size(), original.roster.subtree().size());
        EXPECT_EQ(exported(copy, ExportKind::Roster, ExportFormat::Csv),
                  exported(original, ExportKind::Roster, ExportFormat::Csv));

        Campaign same = original;
        must(importInto(same, roster));
        must(importScoresInto(same, scores));
        EXPECT_TRUE(same == original);
    }
}

TEST(Export, CsvIsAsExcelNeedsItAndHoldsNoFormula) {
    const QByteArray csv = exported(awkwardCampaign(), ExportKind::Scores, ExportFormat::Csv);
    EXPECT_TRUE(csv.startsWith("\xEF\xBB\xBF"
                               "Date,Time,Action,Side,Unit,Score,Losses,Reinforcements\r\n"));
    EXPECT_THAT(QString(csv), says("1862-01-17,19:00,\"'+ford; east\",France,'=1+1,-0.25,,\r\n"));
}

TEST(Export, StandingsAsAPageHoldTheEveningsBulletinAndNamesStayText) {
    const View view(awkwardCampaign(), Audience::gameMaster());
    const QString page = must(exportBytes(view, ExportKind::Standings, ExportFormat::Html));
    EXPECT_THAT(page, testing::AllOf(says("Bulletin for Sunday 19 January 1862"),
                                     says("&amp; &lt;b&gt;B&lt;/b&gt;"), says("100% %1 Volunteers"),
                                     testing::Not(says("<b>")), testing::Not(says("http"))));
    EXPECT_THAT(QString(must(exportBytes(view, ExportKind::Standings, ExportFormat::Html, january(17)))),
                testing::AllOf(says("Bulletin for Friday 17 January 1862"), says("15 + 1.3 = 16.3"),
                               testing::Not(says("37.5"))));
    EXPECT_EQ(causeOf(exportBytes(view, ExportKind::Standings, ExportFormat::Csv, january(20))),
              Cause::DayNotClosed);
}

void expectSameExports(const Campaign& one, const Campaign& other, Audience audience) {
    for (const ExportKind kind : {ExportKind::Roster, ExportKind::Scores, ExportKind::Standings}) {
        for (const ExportFormat format : {ExportFormat::Csv, ExportFormat::Xlsx, ExportFormat::Html}) {
            EXPECT_EQ(exported(one, kind, format, audience), exported(other, kind, format, audience));
        }
    }
}

TEST(Export, ASidesExportDoesNotDependOnTheOtherSidesSecrets) {
    const Campaign one = awkwardCampaign();
    Campaign other = one;
    score(other, "7th Ohio", january(19), "40");
    addUnit(other, "Union", "Ashby's Cavalry");
    must(setDayLosses(other, idOf(other, "7th Ohio"), january(25), 99));
    must(alterNode(other, idOf(other, "5th Ohio"), [](Node& unit) {
        unit.startingQuality = {0};
        unit.notes = "Marching by night";
    }));
    expectSameExports(one, other, Audience::ofSide(idOf(one, "Confederate")));
    EXPECT_NE(exported(one, ExportKind::Standings, ExportFormat::Csv),
              exported(other, ExportKind::Standings, ExportFormat::Csv));
}

TEST(Export, ASideThatIsNotToldQualityLearnsNoneOfItsOwn) {
    const Campaign one = awkwardCampaign();
    Campaign other = one;
    score(other, "7th Ohio", january(19), "40");
    const Audience audience = Audience::ofSide(idOf(one, "Union")).withoutQuality();
    expectSameExports(one, other, audience);
    EXPECT_FALSE(exported(one, ExportKind::Standings, ExportFormat::Csv, audience).contains("Quality"));
}

Campaign referencedCampaign() {
    return campaignFrom(
        "Side,Unit,ID,Quality,Men\nA,One,Léger,Good,640\nA,Two,b,Fair,\nA,Three,c,Fair,5\nA,Four,,Fair,5");
}

Outcome<GameFileUpdate> updatedGameFile(const QByteArray& bytes, const GameFileMapping& mapping,
                                        const Campaign& campaign = referencedCampaign()) {
    return updateGameFile(View(campaign, Audience::gameMaster()), bytes, mapping);
}

TEST(Standings, AtEveryQualityTheyImportAsARoster) {
    Campaign campaign =
        campaignFrom("Side,Unit,Quality\nX,a,Green\nX,b,Trained\nX,c,Fair\nX,d,Good\nX,e,Green\nX,f,Good");
    score(campaign, "e", january(14), "0");
    score(campaign, "f", january(14), "30");
    must(runEvening(campaign, {january(14)}));
    const QByteArray table =
        must(exportBytes(View(campaign, Audience::gameMaster()), ExportKind::Standings, ExportFormat::Csv));
    const Campaign copy = campaignFrom(table);
    for (const char* name : {"a", "b", "c", "d", "e", "f"}) {
        EXPECT_EQ(standing(copy, name).experience, standing(campaign, name).experience) << name;
    }
    EXPECT_TRUE(must(importInto(campaign, table)).changes.empty());
}

TEST(GameFile, OnlyTheNamedCellsChangeWhateverTheEncoding) {
    const QString pattern =
        "A title\r\nID;Exp;\"Name\";Men\nLÉGER; %1 ;\"a;\"\"b\"\"\r\nc\";\"%2\"\r\n\r\nz;9;ÿ;1\rb;%3;;77";
    const QString before = formatted(pattern, QString("10"), QString("1"), QString());
    const QString after = formatted(pattern, 4, 640, 2);
    for (const auto encoding : {QStringConverter::Latin1, QStringConverter::Utf8, QStringConverter::Utf16LE,
                                QStringConverter::Utf16BE}) {
        for (const auto flag : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
            const bool showsItself =
                encoding == QStringConverter::Utf8 ||
                (encoding != QStringConverter::Latin1 && flag == QStringConverter::Flag::WriteBom);
            const GameFileUpdate update =
                must(updatedGameFile(QStringEncoder(encoding, flag)(before),
                                     {"id",
                                      {{"Men", GameField::Strength}, {"Exp", GameField::Quality}},
                                      {},
                                      showsItself ? "" : QStringConverter::nameForEncoding(encoding)}));
            EXPECT_EQ(update.bytes, QByteArray(QStringEncoder(encoding, flag)(after)));
            EXPECT_EQ(update.summary(), "3 cells changed, in the 2 rows that matched a unit.");
            EXPECT_EQ(update.missing.size(), 2U);
        }
    }
}

TEST(GameFile, ItTakesClosedDaysOnlyAndMayUseTheGamesScale) {
    Campaign campaign = referencedCampaign();
    score(campaign, "Two", january(14), "5");
    const GameFileMapping mapping{"ID", {{"Melee", GameField::Melee}}, {GameScale{0, 12}}};
    EXPECT_EQ(must(updatedGameFile("ID,Melee\nb,0", mapping, campaign)).bytes, "ID,Melee\nb,4");
    must(runEvening(campaign, {january(14)}));
    EXPECT_EQ(must(updatedGameFile("ID,Melee\nb,0", mapping, campaign)).bytes, "ID,Melee\nb,6");
}

TEST(GameFile, AFigureThatAlreadyStandsForTheLevelIsKeptAndAnUnstatedScaleIsPointedOut) {
    Campaign campaign = referencedCampaign();
    score(campaign, "Two", january(14), "5");
    must(runEvening(campaign, {january(14)}));
    GameFileMapping mapping{"ID", {{"Exp", GameField::Quality}}, {GameScale{0, 9}}};
    EXPECT_EQ(must(updatedGameFile("ID,Exp\nb,4\nb,5\nb,9", mapping, campaign)).bytes,
              "ID,Exp\nb,4\nb,5\nb,5");
    mapping.scales = {};
    EXPECT_THAT(must(updatedGameFile("ID,Exp\nb,9", mapping, campaign)).warning, says("a quality of 9"));
    EXPECT_EQ(must(updatedGameFile("ID,Exp\nb,6", mapping, campaign)).warning, "");
}

TEST(GameFile, AnEncodingIsNeededOnlyForIdsAndWordsBeyondPlainLetters) {
    const Campaign plain = campaignFrom("Side,Unit,ID,Men\nA,Léger,b,5");
    EXPECT_EQ(
        must(updatedGameFile("ID,Name,Men\nb,\xE9,1\n\xE9,,", {"ID", {{"Men", GameField::Strength}}}, plain))
            .bytes,
        "ID,Name,Men\nb,\xE9,5\n\xE9,,");
    EXPECT_THAT(messageOf(updatedGameFile("ID,Name\nb,\xE8", {"ID", {{"Name", QString("name")}}}, plain)),
                says("--encoding"));
    EXPECT_THAT(messageOf(updatedGameFile("ID,Men\nL\xE9ger,1", {"ID", {{"Men", GameField::Strength}}})),
                testing::AllOf(says("line 2"), says("--encoding")));
}

TEST(GameFile, AUnitThatHasLeftHasNoMen) {
    Campaign campaign = campaignFrom(
        "Side,Unit,ID,Men,Leaves\nA,Gone,a,80,1862-01-14\nA,Unknown,b,,1862-01-14\nA,Going,c,70,1862-01-20");
    must(runEvening(campaign, {january(14)}));
    EXPECT_EQ(
        must(updatedGameFile("ID,Men\na,80\nb,9\nc,1", {"ID", {{"Men", GameField::Strength}}}, campaign))
            .bytes,
        "ID,Men\na,0\nb,0\nc,70");
}

TEST(GameFile, AFigureAboveTheStartingCapStaysUntilTheUnitRisesPastIt) {
    const QByteArray game = "Side,Unit,ID,Experience\nA,Guards,a,7\nA,Line,b,5";
    const GameFileMapping mapping{"ID", {{"Experience", GameField::Quality}}, {GameScale{0, 9}}};
    Campaign campaign = campaignFrom(game, {.options = {.scales = mapping.scales, .capQuality = true}});
    EXPECT_EQ(must(updatedGameFile(game, mapping, campaign)).bytes, game);
    EXPECT_EQ(must(updatedGameFile("ID,Experience\nb,8", mapping, campaign)).bytes, "ID,Experience\nb,5");
    score(campaign, "Guards", january(14), "75");
    must(runEvening(campaign, {january(14)}));
    EXPECT_EQ(must(updatedGameFile("ID,Experience\na,7", mapping, campaign)).bytes, "ID,Experience\na,9");
}

TEST(GameFile, OfficersGoInAndOutOnTheGamesScale) {
    const QByteArray game = "ID,NAME1,Command,Head Count,Ability,Style\nL,Gen. Rudd,3,1,9,7\nu,1st,,500,,";
    Campaign campaign = campaignFrom("Side,Brigade,Unit,ID\nA,Left,,L\nA,Left,1st,u");
    ImportRequest request{TableKind::Officers};
    EXPECT_THAT(messageOf(importInto(campaign, game, request)), says("--quality-scale"));
    request.options.scales = must(parseGameScales("0-9", {}, "0-7"));
    EXPECT_EQ(must(importInto(campaign, game, request)).added(), 1);
    GameFileMapping mapping{"ID",
                            {{"Ability", QString("officer_ability")}, {"Style", QString("officer_style")}}};
    EXPECT_THAT(QString(must(updatedGameFile(game, mapping, campaign)).bytes), says("3,1,6,4"));
    mapping.scales = request.options.scales;
    EXPECT_EQ(must(updatedGameFile(game, mapping, campaign)).bytes, game);
}

TEST(GameFile, WhatCannotBeDoneExactlyIsRefused) {
    const GameFileMapping mapping{"ID", {{"Exp", GameField::Quality}}};
    EXPECT_THAT(messageOf(updatedGameFile("Key,Exp\nb,1", mapping)),
                says("no column “ID”. The headings are: Key, Exp"));
    EXPECT_THAT(messageOf(updatedGameFile("ID,Exp,Exp\nb,1,2", mapping)), says("Several columns"));
    EXPECT_THAT(messageOf(updatedGameFile("ID,Exp\nb", mapping)), says("line 2: The row ends"));
    EXPECT_THAT(messageOf(updatedGameFile("ID,Exp\nb,1", {"ID", {{"ID", GameField::Quality}}})),
                says("two uses"));
    EXPECT_THAT(messageOf(updatedGameFile(fixture("roster-merged.xlsx"), mapping)), says("not a workbook"));
    EXPECT_THAT(
        messageOf(updatedGameFile("ID,Exp\nb,1", mapping, campaignFrom("Side,Unit,ID\nA,X,b\nB,Y,b"))),
        says("Both A1 X and B1 Y"));
}

} // namespace
} // namespace muster::test
