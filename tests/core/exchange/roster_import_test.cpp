#include "core/campaign/change.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/campaign/roster/timeline.h"
#include "core/exchange/importing/sheet_choice.h"
#include "core/exchange/reading/encodings.h"
#include "core/exchange/reading/source.h"
#include "tests/core/exchange/importing.h"

namespace muster::test {
namespace {

/// The one with semicolons is in Windows-1252.
QByteArray unicodeFixture(const QString& name) {
    return needsEncoding(fixture(name)) ? must(decodeText(fixture(name), "windows-1252")).toUtf8()
                                        : fixture(name);
}

TEST(RosterImport, EveryWayOfWritingTheRosterGivesTheSameOneAndASecondImportChangesNothing) {
    EXPECT_EQ(totalsOf(valley(), rosterRoot), (Totals{29, 10'765}));
    EXPECT_EQ(valley().roster.troops().size(), 33U);
    for (const char* name :
         {"roster-semicolons.csv", "roster-outline.txt", "roster-merged.xlsx", "roster-merged.ods"}) {
        SCOPED_TRACE(name);
        const Campaign campaign = campaignFrom(unicodeFixture(name));
        EXPECT_EQ(pathsOf(campaign).replace("’", "'"), pathsOf(valley()));
        EXPECT_EQ(standingsOf(campaign), standingsOf(valley()));
        Campaign again = valley();
        EXPECT_EQ(must(importInto(again, unicodeFixture(name))).unchanged, 33);
        EXPECT_TRUE(again == valley());
    }
    EXPECT_EQ(nodeOf(campaignFrom(unicodeFixture("roster-semicolons.csv")), "C14").name, "Ashby’s Cavalry");
}

TEST(RosterImport, ARefusalListsEveryBadRowByLineAndColumn) {
    EXPECT_THAT(rosterRefusal(fixture("refuse-roster.csv")),
                testing::AllOf(says("line 2, column Quality: 1st Regiment cannot start as Veteran"),
                               says("line 3, column Strength: −20"),
                               says("line 4, column Quality: “Splendid”")));
    const QString many = rosterRefusal("Side,Unit,Men\n" + QByteArray("A,B,-1\nA,C,x\n").repeated(200));
    EXPECT_THAT(many, testing::AllOf(says("line 2,"), says("line 51,"), testing::Not(says("line 52,")),
                                     says("first 50")));
}

TEST(RosterImport, WhatCouldBeMisreadIsRefused) {
    EXPECT_THAT(rosterRefusal("Side,Unit,Men\nA,B,1,200\nA,C,3"), says("line 2: The row has 4 cells"));
    EXPECT_THAT(rosterRefusal("Side,Unit,Men,Men\nA,B,1,2"), says("Columns C and D have the same heading"));
    EXPECT_THAT(rosterRefusal("Side,Unit\nA,#REF!"), says("line 2, column Unit: The cell holds a formula"));
    EXPECT_THAT(rosterRefusal("Side,Unit,Type\nA,,Cavalry"), says("The unit has no name"));
    EXPECT_THAT(rosterRefusal("Brigade,Unit\nA,B"), says("No column gives the side"));
    EXPECT_THAT(rosterRefusal("Side,Unit,Notes\nA," + QByteArray(251, 'x')),
                says("column Unit: The text is too long"));
    EXPECT_THAT(rosterRefusal("Side,Formation,Unit\nA," + QByteArray("x>").repeated(20) + ",B"),
                says("too deep"));
}

TEST(RosterImport, WhatIsMissingOrUnusedGetsOneWarningEach) {
    Campaign campaign = bareCampaign();
    EXPECT_THAT(warningsOf(importInto(campaign, "Side,Unit,Flag,Hat\nA,B,x,y\nA,C,x,y")).split('\n'),
                testing::ElementsAre(says("2 units: Regular"), says("2 units: infantry"),
                                     says("not used: Flag, Hat.")));
}

TEST(RosterImport, ANameThatDiffersOnlyInItsAccentsIsAddedWithAWarning) {
    Campaign campaign = campaignFrom("Side,Unit\nA,IR 7 Schröder");
    EXPECT_THAT(warningsOf(importInto(campaign, "Side,Unit\nA,IR 7 Schroder")),
                says("IR 7 Schroder (line 2) beside IR 7 Schröder"));
}

TEST(RosterImport, TitlesRepeatedHeadingsTotalsAndRemarksAreNotUnits) {
    EXPECT_EQ(pathsOf(campaignFrom(
                  "```\nName,My army\nUnit,Side,Type,Men\n,,,(all ranks)\nB,A,Inf,1\nUnit,Side,Type,Men\n"
                  "Total Abstinence Rifles,A,Inf,2\nBrigade total,,,3\n\nDrawn up in camp\n```")),
              "A > B\nA > Total Abstinence Rifles");
}

TEST(RosterImport, ABlankSideIsTheOneAboveAndABlankAmongRepeatedFormationsIsNone) {
    EXPECT_EQ(pathsOf(campaignFrom("Side,Brigade,Unit\nA,X,1\n,X,2\n,,3\nB,,4")),
              "A > X > 1\nA > X > 2\nA > 3\nB > 4");
    EXPECT_EQ(pathsOf(campaignFrom("Side,Brigade,Unit\nA,X,1\n,ditto,2\n,,3")),
              "A > X > 1\nA > X > 2\nA > 3");
    EXPECT_EQ(pathsOf(campaignFrom("Side,Brigade,Unit\nA,X,1\nA,,2")), "A > X > 1\nA > 2");
}

TEST(RosterImport, ATableSavedFromMergedCellsHasItsBlankFormationsReadAsTheOneAbove) {
    Campaign campaign = bareCampaign();
    EXPECT_THAT(warningsOf(importInto(campaign, "Side,Brigade,Division,Unit,Company\n"
                                                "A,X,D,1,\n,,,2,\n,,,,c\n,Y,,3,\n,,,4,\n,,-,5,\n,,E,6,")),
                says("From line 3 on, a blank formation"));
    EXPECT_EQ(pathsOf(campaign), "A > D > X > 1\nA > D > X > 2\nA > D > X > 2 > c\nA > D > Y > 3\n"
                                 "A > D > Y > 4\nA > 5\nA > E > 6");
}

TEST(RosterImport, ABlankFormationThatCouldMeanEitherIsAskedAbout) {
    const QByteArray few = "Side,Brigade,Unit\nA,X,1\n,,2";
    const QByteArray withSides = "Side,Brigade,Unit\nA,X,1\nA,,2\nA,Y,3\nA,,4\nB,Z,5\nB,,6";
    for (const QByteArray& table : {few, withSides}) {
        EXPECT_THAT(rosterRefusal(table),
                    testing::AllOf(says("line 3, column Brigade: The blank could mean X, as above"),
                                   says("--blank-formations above|none")));
        EXPECT_THAT(pathsOf(campaignFrom(table, {.options = {.blankFormation = BlankFormation::Above}})),
                    says("A > X > 1\nA > X > 2"));
        EXPECT_THAT(pathsOf(campaignFrom(table, {.options = {.blankFormation = BlankFormation::None}})),
                    says("A > X > 1\nA > 2"));
    }
}

TEST(RosterImport, OneRepeatOrDittoAmongManyBlanksIsAskedAbout) {
    for (const char* last : {",ditto,8", ",W,8"}) {
        EXPECT_THAT(
            rosterRefusal(QByteArray("Side,Brigade,Unit\nA,X,1\n,,2\n,Y,3\n,,4\n,Z,5\n,,6\n,W,7\n") + last),
            says("The blank could mean X"));
    }
}

TEST(RosterImport, NamesakesUnderDifferentParentsAreNotARepeat) {
    EXPECT_EQ(pathsOf(campaignFrom("Side,Division,Brigade,Unit\nA,D,1st,a\n,,,b\n,E,1st,c\n,F,1st,d\n,,,e")),
              "A > D > 1st > a\nA > D > 1st > b\nA > E > 1st > c\nA > F > 1st > d\nA > F > 1st > e");
}

TEST(RosterImport, ABlankFormationInAnExportedRosterIsNone) {
    EXPECT_EQ(
        pathsOf(campaignFrom(
            "Side,Formation,Unit,Detachment,Number\nA,X,1,,\nA,,2,,\nA,Y,3,,\nA,,4,,\nB,Z,5,,\nB,,6,,")),
        "A > X > 1\nA > 2\nA > Y > 3\nA > 4\nB > Z > 5\nB > 6");
}

TEST(RosterImport, ADetachmentInAnotherFormationMustNameItsUnit) {
    EXPECT_THAT(rosterRefusal("Side,Brigade,Unit,Company\nA,X,1,\n,Y,,c"),
                says("line 3, column Unit: The unit has no name."));
}

TEST(RosterImport, ADateInAHeadingOverWordsDoesNotMakeItAGridOfScores) {
    const auto kindOf = [](const QString& text) { return guessKind(must(readPastedSource(text)).sheets[0]); };
    EXPECT_EQ(kindOf("Unit\tJuly 1 commander\n1st\tCol. Grey\n"), TableKind::Roster);
    EXPECT_EQ(kindOf("Unit\tJuly 1\n1st\tlots\n2nd\t2\n"), TableKind::Scores);
}

TEST(RosterImport, ASidesOwnRowIsNeverTakenForTheFormationAbove) {
    const Campaign campaign = campaignFrom("Side,Brigade,Unit,Commander\nA,X,1,\nA,,2,\nA,,,General",
                                           {.options = {.blankFormation = BlankFormation::Above}});
    EXPECT_EQ(campaign.roster.at(campaign.roster.sides().front()).commander, "General");
}

TEST(RosterImport, ADetachmentThatNamesNoUnitIsOfTheUnitAboveWhereverThatIs) {
    EXPECT_EQ(pathsOf(campaignFrom("Side,Brigade,Unit,Company\nA,X,1,\nA,X,2,\n,,,c\nA,,,d")),
              "A > X > 1\nA > X > 2\nA > X > 2 > c\nA > X > 2 > d");
}

TEST(RosterImport, ARowWithAFormationAndNoUnitGivesItsCommander) {
    const Campaign campaign = campaignFrom("Side,Formation,Unit,Commander\nA,X > Y,1,Captain\nA,X,,General");
    EXPECT_EQ(nodeOf(campaign, "X").commander, "General");
    EXPECT_EQ(nodeOf(campaign, "Y").commander, "");
}

TEST(RosterImport, AStraySpaceDoesNotMakeAnOutlineAndAnOutlinesSubtotalDoesNotMakeAUnit) {
    EXPECT_EQ(pathsOf(campaignFrom("Unit,Side,Men\n1,A,5\n 2,A,3")), "A > 1\nA > 2");
    const Campaign campaign = campaignFrom("Name,Type,Men\nA,,\n Brigade,,9\n  1,Inf,9\n   c,,2");
    EXPECT_EQ(nodeOf(campaign, "Brigade").kind, NodeKind::Formation);
    EXPECT_EQ(nodeOf(campaign, "c").kind, NodeKind::Detachment);
}

const QByteArray numberedLevels =
    "Name,ID,NAME1,NAME2,SIDE 1,CORPS 2,BTN 3,CLASS,Formation,Head Count,Experience\n"
    "x,a,Marshal,Guard,1,1,0,G_Inf_Cdr,Line,1,9\n"
    "x,b,Grenadiers,,1,1,1,G_Inf_5,Line,640,9\n"
    ",A comment,,,,,,,,,\n"
    "x,c,Duke,,2,0,0,G_Cav_Cdr,Line,1,9\n"
    "x,d,Gun 1,,2,3,1,G_Art_2,Line,30,4\n";

TEST(RosterImport, NumberedLevelsMakeATreeAndAnotherGamesQualitiesAreScaledAndCapped) {
    ImportRequest request{.options = {.scales = {GameScale{0, 9}}}};
    EXPECT_THAT(rosterRefusal(numberedLevels, request), says("--cap-quality"));
    request.options.capQuality = true;
    Campaign campaign = bareCampaign();
    EXPECT_THAT(warningsOf(importInto(campaign, numberedLevels, request)),
                says("Grenadiers (line 3, Elite)"));
    EXPECT_EQ(pathsOf(campaign), "Side 1 > Guard > Grenadiers\nDuke > Corps 3 > Gun 1");
    EXPECT_EQ(nodeOf(campaign, "Guard").commander, "Marshal");
    EXPECT_EQ(nodeOf(campaign, "b").startingQuality, Quality{4});
    EXPECT_EQ(nodeOf(campaign, "d").startingQuality, Quality{3});
    EXPECT_EQ(nodeOf(campaign, "d").type, "artillery");

    must(alterNode(campaign, idOf(campaign, "Side 1"), [](Node& side) { side.name = "French"; }));
    EXPECT_TRUE(must(importInto(campaign, numberedLevels, request)).changes.empty());
}

TEST(RosterImport, ColumnsMayBeNamedJoinedAndOrderedByTheUser) {
    const QByteArray table = "state,no,small,big,army\nOhio,8th,X,Y,Union";
    const LayoutHints hints{{{Field::Formation, "big"}, {Field::Formation, "C"}, {Field::Unit, "no+state"}}};
    const Campaign campaign =
        campaignFrom(table, {.hints = hints, .options = {{{fieldFor(&Node::startingQuality), "Fair"}}}});
    EXPECT_EQ(pathsOf(campaign), "Union > Y > X > 8th Ohio");
    EXPECT_EQ(nodeOf(campaign, "U1").startingQuality, Quality{2});
    EXPECT_THAT(rosterRefusal(table, {.hints = {{{Field::Unit, "regiment"}}}}), says("no column “regiment”"));
}

TEST(RosterImport, AReferenceFollowsAUnitThroughARenameAndAMoveAndBlanksChangeNothing) {
    Campaign campaign = campaignFrom("Side,Brigade,Unit,ID,Men,CO\nA,X,Old,7,100,Smith\nA,X,Other,8,50,");
    const NodeId id = idOf(campaign, "Old");
    const ImportPlan plan = must(importInto(campaign, "Side,Brigade,Unit,ID,Men,CO\nA,Y,New,7,90,"));
    EXPECT_EQ(plan.changes.back().detail, "Unit: Old → New; Formation: X → Y; Strength: 100 → 90");
    EXPECT_EQ(pathsOf(campaign), "A > X > Other\nA > Y > New");
    EXPECT_EQ(campaign.roster.at(id).commander, "Smith");

    must(importInto(campaign, "Side,Unit,ID\nB,Enemy,7"));
    EXPECT_EQ(campaign.roster.at(id).name, "New");
}

TEST(RosterImport, AListWithNoFormationsMovesNothing) {
    Campaign campaign = campaignFrom("Side,Brigade,Unit,Men\nA,X,Militia,1\nA,X,Militia,2");
    must(importInto(campaign, "Side,Unit,Men\nA,Militia,1\nA,Militia,5"));
    EXPECT_EQ(pathsOf(campaign), "A > X > Militia\nA > X > Militia");
    EXPECT_EQ(nodeOf(campaign, "A2").strength, 5);
}

TEST(RosterImport, AUnitAndItsDetachmentMayShrinkTogether) {
    Campaign campaign = campaignFrom("Side,Unit,Detachment,Men\nA,B,,100\nA,B,c,90");
    must(importInto(campaign, "Side,Unit,Detachment,Men\nA,B,,50\nA,B,c,40"));
    EXPECT_EQ(nodeOf(campaign, "c").strength, 40);
    EXPECT_THAT(messageOf(importInto(campaign, "Side,Unit,Detachment,Men\nA,B,c,51")),
                says("whole unit has 50"));
}

TEST(RosterImport, AUnitWithARecordKeepsItsStartingFigures) {
    Campaign campaign = campaignFrom("Side,Unit,Quality,Men\nA,B,Fair,100");
    score(campaign, "B", january(15), "50");
    EXPECT_THAT(warningsOf(importInto(campaign, "Side,Unit,Quality,Points,Men,CO\nA,B,Veteran,60,80,Smith")),
                says("keep their starting quality, points and strength: B"));
    EXPECT_EQ(standing(campaign, "B").experience.points, points("10"));
    EXPECT_EQ(nodeOf(campaign, "B").strength, 100);
    EXPECT_EQ(nodeOf(campaign, "B").commander, "Smith");
}

TEST(RosterImport, PointsSoFarDecideTheQualityAndOneThatDisagreesIsQueried) {
    const Campaign campaign =
        campaignFrom("Side,Unit,Quality,Points\nA,B,Veteran,60\nA,C,Trained,0\nA,D,,12");
    EXPECT_EQ(standing(campaign, "B").experience.quality, Quality{5});
    EXPECT_EQ(standing(campaign, "C").experience.quality, Quality{1});
    EXPECT_EQ(standing(campaign, "D").experience.quality, Quality{2});
    EXPECT_THAT(rosterRefusal("Side,Unit,Quality,Points\nA,B,Good,12"),
                says("12 points so far make it Fair"));
}

TEST(RosterImport, OneThatRelease2ExportedKeepsItsDatedChanges) {
    const Campaign campaign = campaignFrom(fixture("roster-of-2.0.csv"));
    for (const auto& [day, formation] : {std::pair(14, "Alpha"), {15, "Bravo"}, {20, "Alpha"}}) {
        EXPECT_EQ(parentOn(campaign, idOf(campaign, "Birch"), january(day)), idOf(campaign, formation));
    }
    EXPECT_EQ(nodeOf(campaign, "Oak").commander, "Old");
    EXPECT_EQ(standingOf(campaign, idOf(campaign, "Oak"), january(16)).strength, 700);
    EXPECT_EQ(nodeOf(campaign, "Elm").leavingReason, "");
}

} // namespace
} // namespace muster::test
