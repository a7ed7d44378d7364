#include "core/campaign/evening.h"
#include "core/reports/morning_report.h"
#include "tests/ui/paper/printed.h"

#include <QRawFont>

namespace muster::test {
namespace {

using namespace paper;

TEST(ScoresPage, EachWeekCarriesOnFromTheLastAndOpenDaysAreNotCounted) {
    Campaign campaign = skirmish();
    score(campaign, "Ashby's Cavalry", january(18), "-2");
    score(campaign, "Ashby's Cavalry", january(21), "9");
    score(campaign, "Chew's Battery", january(21), "0.5");
    must(runEvening(campaign, {january(21)}));
    score(campaign, "Ashby's Cavalry", january(22), "4");
    const QStringList pages =
        printed(campaign, {PageKind::Scores}, {Audience::ofSide(idOf(campaign, "Grey"))});
    ASSERT_EQ(pages.size(), 2);
    EXPECT_THAT(pages[0], says("Ashby's Cavalry 15.0 1.3 −2.0 1.3 16.3 Regular"));
    EXPECT_THAT(pages[0], says("Total that counts 1.3 0.0 1.3"));
    EXPECT_THAT(pages[1], says("Ashby's Cavalry 16.3 9.0 4.0 9.0 25.3 Good ↑"));
    EXPECT_THAT(pages[1], says("Total that counts 9.5 4.0 9.5"));
}

TEST(ScoresPage, ARangeStartsFromThePointsOfItsFirstMorning) {
    const Campaign campaign = skirmishClosed();
    const Plan plan{.kind = PageKind::Scores, .first = january(18), .last = date("9999-01-01")};
    const QStringList pages = printed(campaign, plan, {Audience::ofSide(idOf(campaign, "Grey"))});
    ASSERT_EQ(pages.size(), 1);
    EXPECT_THAT(pages[0], says("Ashby's Cavalry 16.3 16.3 Regular"));
    EXPECT_THAT(pages[0], says("weeks with no score"));
    EXPECT_EQ(messageOf(layOut(viewsFor(campaign, {}),
                               {.kind = PageKind::Scores, .first = january(18), .last = january(17)})),
              "The last day, 17 January 1862, is before the first, 18 January 1862.");
}

TEST(BulletinPage, ItShowsTheEveningsPromotionsAndScoresWithTheirArithmetic) {
    const QString page = printed(skirmishClosed(), {PageKind::Bulletin}).join("");
    for (const char* line :
         {"Bulletin for Friday 17 January 1862",
          "2 units were engaged. At the 6:00 p.m. upgrade, 1 was promoted.",
          "3rd Maryland Green → Trained 0 + 0 (−1.3 counts as nothing) = 0, engaged, so Trained",
          "Ashby's Cavalry 1.3 15 + 1.3 = 16.3, 8.7 short of Good",
          "Winfield's Detachment, Taylor's Ford Road"}) {
        EXPECT_THAT(page, says(line));
    }
}

TEST(BulletinPage, ACorrectionIsToldOnTheEveningOfTheDayThatItWasMade) {
    Campaign campaign = skirmish();
    score(campaign, "Chew's Battery", january(17), "6");
    must(runEvening(campaign, {january(17)}));
    score(campaign, "Chew's Battery", january(17), "2");
    must(runEvening(campaign, {january(18)}));
    EXPECT_THAT(printed(campaign, {PageKind::Bulletin}).join(""),
                says("Chew's Battery 17 Jan: was 6, now 2 16 − 4 = 12, Regular → Fair"));
    EXPECT_THAT(printed(campaign, {.kind = PageKind::Bulletin, .evening = january(17)}).join(""),
                testing::Not(says("Corrections")));
}

TEST(BulletinPage, AnOpenDayIsProvisionalAndWithoutQualityThereAreNoScores) {
    const Campaign campaign = skirmish();
    EXPECT_THAT(reports::bulletinOf(View(campaign, Audience::gameMaster()), january(17)).summary,
                says("provisional"));
    const View unknowing(campaign, Audience::ofSide(idOf(campaign, "Grey")).withoutQuality());
    EXPECT_TRUE(reports::bulletinOf(unknowing, january(17)).blocks.empty());
}

TEST(ReferencePage, ItGivesTheOddsOfTheCampaignsOwnDice) {
    Campaign campaign = emptyCampaign();
    QString page = printed(campaign, {PageKind::Reference}).join("");
    EXPECT_THAT(page, testing::AllOf(says("a die of 6 faces"), says("Trained being engaged"),
                                     says("Elite 100 points")));
    EXPECT_TRUE(page.contains(QRegularExpression(R"(\n ?3 50% (\S+ \S+ ){2}42 17 )")));
    EXPECT_TRUE(page.contains(QRegularExpression(R"(\n ?2 33% (\S+ \S+ ){4}14 3 )")));

    campaign.rules.dice = {10};
    EXPECT_TRUE(printed(campaign, {PageKind::Reference})
                    .first()
                    .contains(QRegularExpression(R"(\n ?1 10% 45 10 .*\n(?s).*\n ?10 100%)")));

    // With one card of each number, equal units cannot tie.
    campaign.rules.dice = {6, 1};
    page = printed(campaign, {PageKind::Reference}).join("");
    EXPECT_THAT(page, testing::AllOf(says("Draw a card"), says("1 17% 50 –"), testing::Not(says("die"))));
}

TEST(ReferencePage, B2ForABattleItGivesThatBattlesOwnRules) {
    Campaign campaign = skirmish();
    const BattleId battle = must(startBattle(campaign, {"Bath"}));
    campaign.rules.dice.faces = 8;
    EXPECT_THAT(printed(campaign, {.kind = PageKind::Reference}).join(""), says("a die of 8 faces"));
    for (const PageKind kind : {PageKind::Reference, PageKind::Pack}) {
        EXPECT_THAT(printed(campaign, {.kind = kind, .battle = battle}).join(""), says("a die of 6 faces"));
    }
}

TEST(ReferencePage, ItStatesTheCampaignsOwnSettings) {
    Campaign campaign = emptyCampaign("napoleonic");
    campaign.rules.tie = TieRule::Reroll;
    campaign.rules.loserLoses = 2;
    campaign.rules.rallyMoves = 3;
    campaign.rules.upgradeTime = TimeOfDay::at(20, 30);
    campaign.settings.start = date("2 August 216 BC");
    const QString text = wordsOn(bookletOf(campaign, {PageKind::Reference}).pages[0]).join(' ');
    for (const char* part :
         {"both try again", "retreats and loses 2 UE", "every 3 moves", "8:30 p.m.", "2 August 216 BC",
          "Line infantry, fusiliers (4 with elite companies)", "against cavalry only"}) {
        EXPECT_THAT(text, says(part));
    }
}

TEST(ReferencePage, ItKeepsToOnePageForAnyNumberOfLevels) {
    for (const int levels : {1, 2, 7, 30, maxQualityLevels}) {
        Campaign campaign = emptyCampaign("napoleonic");
        campaign.rules.dice = {levels == 30 ? 100 : 6};
        campaign.rules.levels.clear();
        for (int i = 0; i < levels; ++i) {
            campaign.rules.levels.push_back({"Rank" + std::to_string(i), Points::whole(i), {1 + i}});
        }
        const Booklet booklet = bookletOf(campaign, {PageKind::Reference, Paper::Letter});
        EXPECT_EQ(booklet.pages.size(), 1U) << levels;
        EXPECT_EQ(wordsOn(booklet.pages[0]).filter("Rank").size(), levels);
        EXPECT_THAT(typeFaults(booklet), testing::IsEmpty());
    }
}

TEST(RecordPage, TheChartMarksPromotionsAndWhatIsPendingAgainstTheThresholds) {
    Campaign campaign = skirmishClosed();
    score(campaign, "Ashby's Cavalry", january(18), "9");
    const NodeId winfield = idOf(campaign, "Winfield's Detachment");
    const PointsSeries expected{january(14),
                                january(18),
                                points("15"),
                                {{january(17), points("16.3")}, {january(18), points("25.3"), true, true}},
                                {{"Regular", points("15")}, {"Good", points("25")}}};
    EXPECT_TRUE(pointsSeriesOf(campaign, winfield) == expected);
    const QString page = printed(campaign, {.kind = PageKind::Record, .units = std::set{winfield}}).join("");
    for (const char* part :
         {"G1 Ashby's Cavalry", "Tonight: 16.3 + 9 = 25.3", "17 January 1862 1.3 16.3 Regular 290"}) {
        EXPECT_THAT(page, says(part));
    }
}

TEST(Fonts, TheShippedFontHasEverySignThatThePagesUse) {
    for (const Face face : {Face::Regular, Face::Bold, Face::Italic}) {
        const QRawFont font = QRawFont::fromFont(fontOf({face, 9}));
        EXPECT_EQ(font.familyName(), "Lato");
        for (const QChar sign : QString("−–—→↑×·…“”’éßłőЖїΩ")) {
            EXPECT_TRUE(font.supportsCharacter(sign)) << QString(sign).toStdString();
        }
    }
    EXPECT_EQ(QRawFont::fromFont(fontOf(titleStyle)).familyName(), "PT Serif");
}

} // namespace
} // namespace muster::test
