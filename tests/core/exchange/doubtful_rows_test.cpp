#include "core/campaign/change.h"
#include "core/campaign/evening.h"
#include "tests/core/exchange/importing.h"

namespace muster::test {
namespace {

using testing::AllOf;

TEST(DittoMarks, TheyStandForTheCellAboveInAnyColumnAndSwallowNoRow) {
    const Campaign campaign = campaignFrom("Side,Brigade,Unit,Men,CO,Type\nA,X,1st,50,Ney,Cav\nA,\",2nd,40,"
                                           "\",\"\nA,\",3rd,\",Soult,\"\nA,Y,4th,20,,");
    EXPECT_EQ(pathsOf(campaign), "A > X > 1st\nA > X > 2nd\nA > X > 3rd\nA > Y > 4th");
    EXPECT_EQ(totalsOf(campaign, rosterRoot).men, 150);
    EXPECT_EQ(nodeOf(campaign, "2nd").commander, "Ney");
    EXPECT_EQ(nodeOf(campaign, "3rd").type, "cavalry");

    Campaign scored = valley();
    must(importScoresInto(scored, "Date;Unit;Score\n17 Jan;U1;1\n\";U2;2\n\";\";3"));
    EXPECT_EQ(standing(scored, "U2").pending, points("5"));
}

TEST(DittoMarks, AQuotedCellThatSpansWholeRowsIsToldButANoteOfTwoLinesIsNot) {
    EXPECT_THAT(warningsOf(rosterPlan("Side,Unit,Men\nA,\"Old Guard,50\nA,Young Guard\",40")),
                says("whole rows, which are read as one cell: line 2, column Unit"));
    EXPECT_THAT(warningsOf(rosterPlan("Side,Unit,Notes\nA,1st,\"tired, and\nhungry\"")),
                testing::Not(says("whole rows")));
}

TEST(ShiftedCells, ARowWithMoreCellsThanItsNeighboursIsRefused) {
    for (const char* table : {"Side,Unit,Men,Notes\nA,1st,2,400,\nA,2nd,400,\nA,3rd,5,fresh",
                              "Side,Unit,Men,Notes\nA,1st,2,400,\nA,2nd,1,100,",
                              "Side,Unit,Men,Flag,Hat\nA,1st,2,400,,x\nA,2nd,400,,y",
                              "Side,Unit,CO,Notes\nA,1st,Grey, J.,\nA,2nd,Ney,late",
                              "Side;Unit;CO;Notes\nA;1st;Grey;Ney;\nA;2nd;Soult;\nA;3rd;;"}) {
        EXPECT_THAT(rosterRefusal(table), AllOf(says("line 2: The row has"), says("quotation marks")))
            << table;
    }
    Campaign campaign = valley();
    EXPECT_THAT(
        messageOf(importScoresInto(campaign, "Date,Unit,Score,Action\n17 Jan,U1,1,5,\n17 Jan,U2,2,Ford")),
        says("line 2: The row has 5 cells"));
}

TEST(ShiftedCells, WhatMayBeHarmlessIsOnlyToldAndASeparatorAfterEveryRowIsNothing) {
    EXPECT_THAT(warningsOf(rosterPlan("Side,Unit,Men,Notes\nA,1st,2,400\nA,2nd,400")),
                says("cut a figure in two. If so, put it in quotation marks: line 2 (2,400)"));
    EXPECT_THAT(warningsOf(rosterPlan("Side,Unit,Men\nA,1st,50,\nA,2nd,40")),
                says("none is shifted: line 2"));
    EXPECT_EQ(warningsOf(rosterPlan("Side,Unit,Type,Quality,Men\nA,1st,Inf,3,500,\nA,2nd,Inf,2,400,")), "");
}

TEST(ShiftedCells, AFigureCutIntoAnUnreadColumnIsTold) {
    for (const char* table :
         {"Side,Unit,Men,Hats\nA,1st,1,200\nA,2nd,400", "Side,Unit,Men,Hats\nA,1st,1,200,"}) {
        EXPECT_THAT(warningsOf(rosterPlan(table)), says("line 2 (1,200)")) << table;
    }
}

TEST(UnitColumns, RegimentsAndBatteriesMayStandInColumnsOfTheirOwn) {
    EXPECT_EQ(pathsOf(campaignFrom(
                  "Side,Brigade,Battalion,Squadron,Battery\nA,X,1st,,-\nA,X,,,Grey's\nA,Y,-,Scouts,")),
              "A > X > 1st\nA > X > Grey's\nA > Y > Scouts");
}

TEST(UnitColumns, ARowWhoseUnitMayBeInAnUnreadColumnIsTold) {
    const ImportPlan plan =
        rosterPlan("Side,Brigade,Regiment,Ordnance\nA,X,1st,\nA,X,,Grey's\nA,X,,Orr's\n,,,Loose");
    EXPECT_THAT(warningsOf(plan),
                AllOf(says("line 3, column Ordnance (“Grey's”); line 4"), says("line 5 (Loose)")));
    EXPECT_EQ(plan.account.summary(), "4 rows: 1 unit, 3 with no unit.");
    EXPECT_EQ(plan.after.roster.subtree().size(), 3U);
}

TEST(UnnamedTotals, AGroupsLastRowThatSumsItsUnitsIsOneInAnyLanguage) {
    for (const char* table :
         {"Side,Brigade,Unit,Men\nA,X,1st,10\nA,X,2nd,20\nA,X,Razem,30\nA,Y,3rd,1\nA,Y,4th,2\nA,Y,Razem,3\nA,"
          "Y,Ogółem,33",
          "Side,Brigade,Unit,Men\nA,X,1st,10\nA,X,2nd,20\nA,,Razem,30\nB,Y,3rd,1\nB,Y,4th,2\nB,,合計,33",
          "Name,Men\nA,\n X,\n  1st,10\n  2nd,20\n Insgesamt,30\n Y,\n  3rd,1\n  4th,2\nAlle,33"}) {
        const ImportPlan plan = rosterPlan(table);
        EXPECT_EQ(totalsOf(plan.after, rosterRoot), (Totals{4, 33})) << table;
        EXPECT_THAT(warningsOf(plan), says("being the sum of the units above: line"));
        EXPECT_THAT(plan.account.summary(), says("33 men, as the total row says"));
    }
}

TEST(UnnamedTotals, OneLeavesNoEmptySideOrFormationBehind) {
    EXPECT_EQ(
        campaignFrom("Side,Brigade,Unit,Men\nA,X,1st,1\nA,X,2nd,2\nAll,All,All,3").roster.subtree().size(),
        4U);
}

TEST(UnnamedTotals, ARowThatLacksAnyMarkOfOneIsAUnit) {
    const QByteArray two = "Side,Brigade,Unit,Men,Type,CO\nA,X,1st,10,,\nA,X,2nd,20,,\n";
    for (const char* more : {"A,X,3rd,30,Inf,", "A,X,3rd,30,,Ney", "A,X,3rd,31,,", "A,Y,3rd,30,,",
                             "A,X,3rd,30,,\nA,X,4th,30,,"}) {
        EXPECT_EQ(pathsOf(campaignFrom(two + more)).count('\n'), (two + more).count('\n') - 1) << more;
    }
    EXPECT_THAT(warningsOf(rosterPlan(two + "A,Y,3rd,30,,")),
                says("the sum of the units above: line 4 (3rd)"));
    EXPECT_EQ(totalsOf(campaignFrom("Side,Unit,Men\nA,1st,10\nA,2nd,10"), rosterRoot).units, 2);
}

TEST(LooseHeadings, QualitiesThatAColumnOfPointsSetsAreToldWithTheWayToLeaveItUnread) {
    const QByteArray list = "Army,Unit,Pts\nA,Pikes,150\nA,Slingers,12";
    EXPECT_THAT(warningsOf(rosterPlan(list)),
                AllOf(says("column Pts"), says("Pikes is Elite by 150; Slingers is Fair by 12"),
                      says("--column points=")));
    const Campaign unread = campaignFrom(list, {.hints = {{{fieldFor(&Node::pointsSoFar), ""}}}});
    EXPECT_EQ(standing(unread, "Pikes").experience.quality, Quality{3});
}

TEST(LooseHeadings, OneIsFollowedOnlyIfItsCellsSuitTheField) {
    EXPECT_EQ(nodeOf(campaignFrom("Side,Unit,Size\nA,1st,600"), "1st").strength, 600);
    const ImportPlan plan = rosterPlan(
        "Side,Unit,Size,Figures,Class,Arrival\nA,1st,Large,28mm,2,Turn 3\nA,2nd,Small,15mm,1,North road");
    EXPECT_THAT(warningsOf(plan), says("not used: Size, Figures, Class, Arrival."));
    EXPECT_THAT(rosterRefusal("Side,Unit,Men\nA,1st,Large"), says("not a number"));
}

TEST(Outlines, OneNeedsNoHeadingsAndACommaInItsNamesIsPartOfThem) {
    for (const char* outline :
         {"Army\n\tFirst, or Ney's\n\t\tBattery\n\t\tCo. A, 1st\n\tReserve\n\t\tGuard, Old\n",
          "My list\n\nArmy\n  First, or Ney's\n    Battery\n    Co. A, 1st\n  Reserve\n    Guard, Old",
          "Army;;\n;First, or Ney's;\n;;Battery\n;;Co. A, 1st\n;Reserve;\n;;Guard, Old",
          "Name\tMen\nArmy\n\tFirst, or Ney's\n\t\tBattery\t5\n\t\tCo. A, 1st\t6\n\tReserve\n\t\tGuard, "
          "Old\t7"}) {
        EXPECT_EQ(pathsOf(campaignFrom(outline)), "Army > First, or Ney's > Battery\nArmy > First, or Ney's "
                                                  "> Co. A, 1st\nArmy > Reserve > Guard, Old")
            << outline;
    }
    EXPECT_EQ(pathsOf(campaignFrom("A,B\n\tC,D\n\t\tE,F")), "A,B > C,D > E,F");
}

TEST(Sources, TextThatIsNoTableGetsOneMessage) {
    for (const char* text :
         {"2\nBlue A First Army\nBegin\n\tL 3 4 Grey, J.\n\tU 500 4 1st Foot\nEnd",
          "BeginUnit\n  Name 1st\nEndUnit\nBeginUnit\n  Name 2nd\nEndUnit", "army {\n  name \"Blue\"\n}",
          "[Unit1]\nName=1st Foot\nMen=500", R"([{"name":"1st","men":5}])",
          "Read me.\n\nBlue\n  Left\n    1st\n\nHQ | Leader\nTeam | Scout\nTeam | Runner",
          "The army marched at dawn, and by noon it had reached the ford below the mill."}) {
        EXPECT_THAT(rosterRefusal(text), AllOf(says("This is not a table"), says("a file of its own")))
            << text;
        EXPECT_EQ(rosterRefusal(text).count('\n'), 1) << text;
    }
    EXPECT_EQ(pathsOf(campaignFrom("Side,Unit,Notes\nA,1st,\"x\nBegin\nEnd\ny\"")), "A > 1st");
}

TEST(Encodings, TextThatIsNotUnicodeIsNotReadUntilItsEncodingIsNamed) {
    const QByteArray table = "Side;Unit\nA;Pu\xB3k";
    EXPECT_THAT(rosterRefusal(table), AllOf(says("line 2"), says("--encoding")));
    const Source named = must(readSource(table, nullptr, "windows-1250"));
    const ImportPlan plan = must(planImport(bareCampaign(), named, {}));
    EXPECT_EQ(pathsOf(plan.after), "A > Pułk");
    EXPECT_THAT(warningsOf(plan), testing::Not(says("encoding")));
    EXPECT_EQ(must(readSource("\x95\xE0\x95\xBA", nullptr, "CP932")).sheets[0].rows[0].cells[0], "歩兵");

    EXPECT_THAT(messageOf(readSource(table, nullptr, "UTF-8")), says("line 2: This is not UTF-8 text"));
    EXPECT_THAT(messageOf(readSource(table, nullptr, "klingon")), says("no encoding “klingon”"));
}

TEST(TroopTypes, OneThatTheRulesLackIsMappedOrAdded) {
    const QByteArray table = "Side,Unit,Type\nA,1st,Hussars\nA,2nd,HUSSARS\nA,3rd,Horse artillery\nA,4th,Inf";
    EXPECT_THAT(rosterRefusal(table), says("--add-type NAME=TYPE"));
    ImportRequest request{.options = {.troopTypes = {{"hussars", {"cav"}}}}};
    const ImportPlan mapped = rosterPlan(table, request);
    EXPECT_EQ(nodeOf(mapped.after, "2nd").type, "cavalry");
    EXPECT_THAT(mapped.foreignTypes,
                testing::ElementsAre(testing::FieldsAre("Hussars", "", 2),
                                     testing::FieldsAre("Horse artillery", "artillery", 1)));

    request.options.troopTypes["hussars"].add = true;
    Campaign campaign = campaignFrom(table, request);
    EXPECT_EQ(nodeOf(campaign, "2nd").type, "Hussars");
    EXPECT_EQ(campaign.rules.findType("Hussars")->arm, Arm::Cavalry);
    EXPECT_TRUE(rosterPlan(table, request).after == campaign);
    EXPECT_TRUE(must(importInto(campaign, table, request)).changes.empty());
}

TEST(TroopTypes, AllAreOfferedAtOnceHoweverManyRowsAreRefused) {
    const Source source =
        must(readSource("Side,Unit,Type\n" + QByteArray("A,1st,Hussars\n").repeated(300) + "A,2nd,Lancers"));
    const Sheet& sheet = source.sheets.front();
    const ImportPlan plan =
        must(planImport(bareCampaign(), sheet, must(guessLayout(sheet, TableKind::Roster)), {}));
    EXPECT_THAT(plan.foreignTypes, testing::ElementsAre(testing::FieldsAre("Hussars", "", 300),
                                                        testing::FieldsAre("Lancers", "", 1)));
}

TEST(TroopTypes, EachThatIsUnknownHasOneLineWithItsCountOfRows) {
    const QString refusal =
        rosterRefusal("Side,Unit,Type\n" + QByteArray("A,1st,Rockets\n").repeated(300) + "A,2nd,Balloons");
    EXPECT_THAT(refusal, AllOf(says("This is so in 300 rows"), says("line 302")));
    EXPECT_EQ(refusal.count('\n'), 2);
}

TEST(Outlines, SpacesThatLineUpNumbersAreNoIndent) {
    for (const char* outline :
         {"A\n\tLeft\n\t\t 9th\n\t\t10th\n\t\t 3rd", "A\n  Left\n     9th\n    10th\n     3rd"}) {
        EXPECT_EQ(pathsOf(campaignFrom(outline)), "A > Left > 9th\nA > Left > 10th\nA > Left > 3rd")
            << outline;
    }
    EXPECT_EQ(pathsOf(campaignFrom("A\n 10th Brigade\n  3rd")), "A > 10th Brigade > 3rd");
}

TEST(NumberedLevels, TheSidesNumbersMayHaveAnyHeadingButACountOfRowsIsNoLevel) {
    EXPECT_EQ(
        pathsOf(campaignFrom("SANDBOXOOB,ARMY,REG,NAME1\n1,1,0,North\n1,1,1,1st\n2,1,0,South\n2,1,1,2nd")),
        "Side 1 > North > 1st\nSide 2 > South > 2nd");
    EXPECT_EQ(pathsOf(campaignFrom("Row,ARMY,REG,NAME1\n1,1,0,North\n2,1,1,1st")), "North > 1st");
}

TEST(SkippedRows, OneIsAccountedForAndLaterRowsStillLeanOnIt) {
    const QByteArray table =
        "Side,Brigade,Unit,Men\nA,Left,1st,5\nB,Right,2nd,~700\n,\",3rd,6\nC,Lone,4th,?!";
    const ImportPlan plan = rosterPlan(table, {.options = {.skippedLines = {3, 5}}});
    EXPECT_EQ(pathsOf(plan.after), "A > Left > 1st\nB > Right > 3rd");
    EXPECT_EQ(plan.after.roster.sides().size(), 2U);
    EXPECT_EQ(plan.account.summary(), "4 rows: 2 units, 2 left out; 11 men.");
    EXPECT_THAT(rosterRefusal(table, {.options = {.skippedLines = {9}}}), says("No row begins on line 9"));
}

TEST(Detachments, OneLargerThanItsUnitsRemainingMenIsRefusedNotCut) {
    Campaign campaign = campaignFrom("Side,Unit,Company,Men\nA,1st,,100\nA,1st,old,10\nA,1st,blank,");
    must(importScoresInto(campaign, "Date,Unit,Losses\n16 Jan,1st,60"));
    must(runEvening(campaign, {january(15)}));
    const QByteArray headings = "Side,Unit,Company,Men,Joins\n";
    for (const char* row : {"A,1st,new,31,", "A,1st,new,31,16 Jan", "A,1st,blank,31,"}) {
        EXPECT_THAT(messageOf(importInto(campaign, headings + row)),
                    AllOf(says("line 2, column Men"), says("whole unit has 40")))
            << row;
    }
    Campaign earlier = campaign;
    EXPECT_TRUE(importInto(earlier, headings + "A,1st,new,50,15 Jan"));
    must(importInto(campaign, headings + "A,1st,new,30,"));
    EXPECT_EQ(standing(campaign, "new").strength, 30);
}

} // namespace
} // namespace muster::test
