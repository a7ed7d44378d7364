#include "core/campaign/battles/battle_spending.h"
#include "core/campaign/battles/line_up.h"
#include "core/campaign/evening.h"
#include "core/exchange/exporting/export.h"
#include "core/fields/column_json.h"
#include "core/game/game_file.h"
#include "tests/core/exchange/importing.h"
#include "tests/support/own_columns.h"

namespace muster::test {
namespace {

using testing::AllOf;
using testing::Not;

const ImportRequest keepingColumns{.hints = {.keepColumns = true}};

constexpr auto workbookWithExtras = "Side,Unit,Men,Weapon,Guns,Calibre,Code,Notes,Remarks,To next,\n"
                                    "Blue,8th Ohio,600,Enfield,-,0.577,007,a,b,1,\n"
                                    "Blue,Battery H,90,None,6,3,12,c,d,2,stray\n"
                                    "Total,,690,,6,sum,,,,,\n";

QString columnsInWords(const Campaign& campaign) {
    QStringList all;
    for (const OwnColumn* column : ownColumnsOf(campaign)) {
        all << toQt(column->name) + ": " + describeOwnColumn(*column);
    }
    return all.join(" | ");
}

/// Every kind of column, names that an import could take for its own, and five days of spending.
Campaign campaignWithColumns() {
    Campaign campaign = emptyCampaign();
    addFormation(campaign, "Blue", "First Brigade");
    const NodeId foot = addUnit(campaign, "First Brigade", "Foot");
    addDetachment(campaign, "Foot", "Pickets", 40);
    addUnit(campaign, "Grey", "Horse", {.type = "cavalry"});
    const ColumnId loads = must(addOwnColumn(campaign, ammunition()));
    must(addOwnColumn(campaign, {.name = "Brigade", .prints = false}));
    must(addOwnColumn(campaign, {.name = "-Guns, \"heavy\"", .kind = ColumnKind::Number}));
    must(addOwnColumn(campaign,
                      {.name = "Rating", .kind = ColumnKind::Choice, .choices = {"None", "1", "12"}}));
    must(addOwnColumn(campaign, {.name = "Treachery", .gmOnly = true}));
    must(addOwnColumn(campaign, {.name = "Nerve", .kind = ColumnKind::Counter, .gmOnly = true}));
    must(enter(
        campaign, "Foot",
        {"Brigade=42", "-Guns, \"heavy\"=1.234", "Rating=None", "Treachery==plot\nof two lines", "Nerve=3"}));
    must(enter(campaign, "Pickets", {"Brigade=-", "-Guns, \"heavy\"=-2", "Rating=1"}));
    must(enter(campaign, "First Brigade", {"Treachery=n/a"}));
    must(enter(campaign, "Horse", {"Ammunition=1200"}));
    for (int day = 0; day < 5; ++day) {
        must(spendOf(campaign, "Foot", "Ammunition", day == 3 ? 1 : 2));
        must(spendOf(campaign, "Horse", "Ammunition", day == 1 ? -50 : 100));
        must(runEvening(campaign));
        if (day == 2) {
            OwnColumn column = columnNamed(campaign, "Ammunition");
            column.refills = {Arm::Cavalry};
            must(changeOwnColumn(campaign, column));
        }
    }
    must(spendOf(campaign, "Foot", "Nerve", 1));
    must(spendInBattle(campaign, must(startBattle(campaign, {.name = "The Ford"})), foot, loads, 1));
    return campaign;
}

QByteArray exportedFor(const Campaign& campaign, Audience audience, ExportKind kind,
                       ExportFormat format = ExportFormat::Csv) {
    return must(exportBytes(View(campaign, audience), kind, format, {}));
}

TEST(KeptColumns, AreLeftOutUnlessAskedFor) {
    const ImportPlan plan = rosterPlan(workbookWithExtras);
    EXPECT_EQ(columnsInWords(plan.after), "");
    EXPECT_THAT(warningsOf(plan), says("Columns not used: Weapon, Guns"));
}

TEST(KeptColumns, AreNumbersIfEveryFilledCellIsOneAndOtherwiseText) {
    const ImportPlan plan = rosterPlan(workbookWithExtras, keepingColumns);
    EXPECT_EQ(columnsInWords(plan.after).count("for the GM alone"), 7);
    EXPECT_EQ(columnsInWords(plan.after).remove("; for the GM alone"),
              "Weapon: text | Guns: a number | Calibre: a number | Code: text | "
              "Remarks: text | To next 2: a number | Column K: text");
    EXPECT_EQ(shownUnder(plan.after, "8th Ohio", "Calibre"), "0.577");
    EXPECT_EQ(shownUnder(plan.after, "8th Ohio", "Code"), "007");
    EXPECT_EQ(shownUnder(plan.after, "Battery H", "Weapon"), "None");
    EXPECT_EQ(shownUnder(plan.after, "Blue", "Guns"), "6");
    EXPECT_THAT(warningsOf(plan), Not(says("not used")));
    EXPECT_THAT(plan.summary(), says("Own columns added: Weapon, Guns"));
}

TEST(KeptColumns, AreUpdatedByTheNextImportAndNotAddedAgain) {
    Campaign campaign = campaignFrom(workbookWithExtras, keepingColumns);
    const Campaign before = campaign;
    must(importInto(campaign, workbookWithExtras, keepingColumns));
    EXPECT_TRUE(campaign == before);
    const ImportPlan plan = must(importInto(campaign, "Side,Unit,GUNS,Weapon\nBlue,Battery H,4,\n"));
    EXPECT_EQ(plan.changes.at(0).detail, "Guns: 6 → 4");
    EXPECT_EQ(shownUnder(campaign, "Battery H", "Weapon"), "None");
    EXPECT_THAT(messageOf(importInto(campaign, "Side,Unit,Guns\nBlue,Battery H,four\n")),
                says("line 2, column Guns: “four” is not a number"));
}

TEST(OwnColumnsExported, ANewCampaignHasTheSameColumnsAndTheSameFiguresOnEveryDay) {
    const Campaign original = campaignWithColumns();
    for (const ExportFormat format : {ExportFormat::Csv, ExportFormat::Xlsx}) {
        Campaign copy =
            campaignFrom(exportedFor(original, Audience::gameMaster(), ExportKind::Roster, format));
        must(importScoresInto(copy,
                              exportedFor(original, Audience::gameMaster(), ExportKind::Scores, format)));
        must(runEvening(copy, {original.today() - 1}));
        EXPECT_EQ(columnsInWords(copy), columnsInWords(original));
        for (const QString name : {"Blue", "First Brigade", "Foot", "Pickets", "Horse"}) {
            for (Date day = january(14); day <= original.today(); day = day + 1) {
                const auto asOf = original.isClosed(day) ? std::optional(day) : std::nullopt;
                EXPECT_EQ(readingsJson(copy, idOf(copy, name), asOf),
                          readingsJson(original, idOf(original, name), asOf))
                    << name.toStdString();
            }
        }
    }
}

TEST(OwnColumnsExported, ImportedIntoTheSameCampaignTheyChangeNothing) {
    const Campaign original = campaignWithColumns();
    Campaign campaign = original;
    must(importInto(campaign, exportedFor(original, Audience::gameMaster(), ExportKind::Roster),
                    keepingColumns));
    must(importScoresInto(campaign, exportedFor(original, Audience::gameMaster(), ExportKind::Scores)));
    EXPECT_TRUE(campaign == original);
}

TEST(OwnColumnsExported, WhatIsLeftInTheStandingsIsNotTakenForAFullFigure) {
    Campaign campaign = campaignFrom("Side,Unit\nBlue,Foot\n");
    must(addOwnColumn(campaign, ammunition()));
    must(spendOf(campaign, "Foot", "Ammunition", 2));
    must(importInto(campaign, exportedFor(campaign, Audience::gameMaster(), ExportKind::Standings),
                    keepingColumns));
    EXPECT_EQ(shownUnder(campaign, "Foot", "Ammunition"), "4 / 6");
    EXPECT_EQ(ownColumnsOf(campaign).size(), 1);
}

TEST(OwnColumnsExported, NoFileOfASideHasATraceOfTheGmsColumns) {
    const Campaign campaign = campaignWithColumns();
    for (const ExportKind kind : {ExportKind::Roster, ExportKind::Scores, ExportKind::Standings}) {
        for (const ExportFormat format : {ExportFormat::Csv, ExportFormat::Html}) {
            EXPECT_THAT(
                QString(exportedFor(campaign, Audience::ofSide(idOf(campaign, "Blue")), kind, format)),
                AllOf(says("Ammunition"), Not(says("Treachery")), Not(says("plot")), Not(says("Nerve")),
                      Not(says("1200"))));
        }
    }
}

TEST(OwnColumnsImported, SpendingMoreThanAUnitHasIsRefusedWithItsLine) {
    Campaign campaign = campaignFrom("Side,Unit,Type\nBlue,Horse,cavalry\n");
    must(addOwnColumn(campaign, ammunition()));
    EXPECT_THAT(messageOf(importScoresInto(
                    campaign, "Date,Unit,Ammunition spent\n1862-01-14,Horse,4\n1862-01-15,Horse,3\n")),
                says("line 3, column Ammunition spent: On 15 January 1862, Horse would spend 1 more"));
}

TEST(OwnColumnsImported, ADefinitionThatWasTamperedWithIsRefused) {
    EXPECT_THAT(
        rosterRefusal("Side,Unit,Plot,Column definitions\nBlue,Foot,x,\"{\"\"name\"\":\"\"Plot\"\"}\"\n"),
        says("line 2, column Column definitions: The definition of “Plot” is not as Muster writes one"));
}

TEST(OwnColumnsInAGameFile, AnyColumnIsWrittenInTheFilesOwnQuotingAndEncoding) {
    Campaign campaign = campaignFrom(
        "Side,Unit,Reference,Commander,Arms\nBlue,Foot,a,Šimek,\"Rifle, 3\"\"\"\n", keepingColumns);
    must(addOwnColumn(campaign, ammunition()));
    must(spendOf(campaign, "Foot", "Ammunition", 2));
    GameFileMapping mapping{.key = "ID", .encoding = "windows-1250"};
    for (const auto& [heading, keyword] : {std::pair("W", "arms"), {"A", "Ammunition"}, {"C", "commander"}}) {
        mapping.columns.emplace_back(heading, must(parseGameValue(campaign, keyword)));
    }
    const auto updated = [&] {
        return updateGameFile(View(campaign, Audience::gameMaster()), "ID,W,A,C\na,old,\"9\",\n", mapping);
    };
    EXPECT_EQ(must(updated()).bytes, "ID,W,A,C\na,\"Rifle, 3\"\"\",\"4\",\x8Aimek\n");
    must(enter(campaign, "Foot", {"commander=Жуков"}));
    EXPECT_THAT(messageOf(updated()), says("Foot, C: “Жуков” cannot be written in"));
}

TEST(KeptColumns, MoreThanTheLimitAreRefusedOnce) {
    QByteArray headings = "Side,Unit";
    for (int i = 1; i <= 300; ++i) {
        headings += ",Extra " + QByteArray::number(i);
    }
    const QString refusal =
        rosterRefusal(headings + "\nBlue,Foot" + QByteArray(",x").repeated(300), keepingColumns);
    EXPECT_THAT(refusal, says("column Extra 251: A campaign can have at most 250 columns"));
    EXPECT_EQ(refusal.count("at most"), 1);
}

} // namespace
} // namespace muster::test
