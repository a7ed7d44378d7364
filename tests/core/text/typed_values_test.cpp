#include "core/campaign/roster/roster_edits.h"
#include "core/parsing/names.h"
#include "tests/support/campaigns.h"

namespace muster::test {
namespace {

using TypedCases = std::vector<std::pair<QString, QString>>;

template <class Read>
void expectEach(const TypedCases& cases, Read read) {
    for (const auto& [typed, expected] : cases) {
        const Outcome<QString> outcome = read(typed);
        if (expected.startsWith('!')) {
            EXPECT_THAT(messageOf(outcome), says(expected.sliced(1))) << typed.toStdString();
        } else {
            EXPECT_EQ(outcome ? *outcome : outcome.error().message, expected) << typed.toStdString();
        }
    }
}

auto pointsWith(DecimalMark mark) {
    return [=](const QString& text) {
        return parsePoints(text, mark).map([](const ParsedPoints& parsed) {
            return plainPoints(parsed.points);
        });
    };
}

auto datesIn(const DateContext& context) {
    return [=](const QString& text) { return parseDate(text, context).map(isoDate); };
}

TEST(Numbers, PointsAreReadAsPeopleTypeThem) {
    expectEach({{"+1.3", "1.3"},
                {"−1,3", "-1.3"},
                {"(4)", "-4"},
                {" 12.50 ", "12.5"},
                {"-.5", "-0.5"},
                {"– 2", "-2"},
                {"1,234.5", "1234.5"},
                {"1.234,5", "1234.5"},
                {"1\u202F234,5", "1234.5"},
                {"1'234", "1234"},
                {"-0", "0"},
                {"１２．５", "12.5"},
                {"1.25E+01", "12.5"},
                {"-5E-02", "-0.05"},
                {"1,3E+00", "1.3"},
                {"2E+03", "2000"}},
               pointsWith(DecimalMark::Unknown));
}

TEST(Numbers, WhatIsNotOneNumberIsRefused) {
    for (const char* text :
         {"", "lots", ".", "1.2.3", "1 2", "--1", "(-1)", "1e3", "inf", "nan", "5%", "1/2", "4-", "1E+99"}) {
        EXPECT_THAT(messageOf(parsePoints(text)), says("is not a number")) << text;
    }
    EXPECT_THAT(messageOf(parsePoints("99999999999999999999")), says("too large"));
    EXPECT_THAT(messageOf(parseInt("3,000,000,000")), says("too large"));
}

TEST(Numbers, ThreeDigitsAfterACommaNeedTheDecimalMarkToBeKnown) {
    expectEach({{"1,234", "!two ways"}, {"0,125", "0.13"}}, pointsWith(DecimalMark::Unknown));
    expectEach({{"1,234", "1234"}, {"1.234", "1.23"}}, pointsWith(DecimalMark::Point));
    expectEach({{"1,234", "1.23"}, {"1.234", "1234"}}, pointsWith(DecimalMark::Comma));
}

TEST(Numbers, AThirdPlaceRoundsHalfAwayFromZeroWithAWarning) {
    expectEach({{"1.005", "1.01"}, {"-1.005", "-1.01"}, {"1.0049", "1"}, {"0.999", "1"}},
               pointsWith(DecimalMark::Unknown));
    EXPECT_THAT(must(parsePoints("1.005")).warning, says("rounded to 1.01"));
    EXPECT_EQ(must(parsePoints("1.5000")).warning, "");
}

TEST(Numbers, ACountGroupsItsThousandsAnyWayAndHasNoFraction) {
    expectEach({{"10,765", "10765"},
                {"10.765", "10765"},
                {"10 765", "10765"},
                {"320.0", "320"},
                {"1.234.567", "1234567"},
                {"3.5", "!not a whole number"}},
               [](const QString& text) { return parseCount(text).map([](Men men) { return toQt(men); }); });
}

TEST(Numbers, OnlyBlanksAndDashesMeanNothing) {
    EXPECT_TRUE(meansNothing("") && meansNothing(" – ") && meansNothing("--") && meansNothing("−"));
    EXPECT_FALSE(meansNothing("0") || meansNothing("-1"));
}

TEST(Numbers, OnlyACertaintyShowsAsAHundredPerCent) {
    EXPECT_EQ(formatPercent({9999, 10000}), ">99%");
    EXPECT_EQ(formatPercent({1, 10000}), "<1%");
    EXPECT_EQ(formatPercent({1, 1}), "100%");
    EXPECT_EQ(formatPercent({5, 12}), "42%");
}

TEST(Dates, AreReadAsPeopleTypeThem) {
    for (const char* text :
         {"1862-01-17", "17.01.1862", "1/17/62", "17/1/62", "Jan 17", "17 Jan", "17-Jan-62", "1862/1/17",
          "January 17th, 1862", "Friday, the 17th of January 1862", "18620117", "17 Jan '62"}) {
        expectEach({{text, "1862-01-17"}}, datesIn({january(14)}));
    }
    expectEach({{"1862-02-30", "!no such date"},
                {"29 Feb 1900", "!no such date"},
                {"soon", "!not a date"},
                {"17", "!not a date"},
                {"0000-01-01", "!no such date"}},
               datesIn({january(14)}));
}

TEST(Dates, OneThatCanBeReadTwoWaysIsRefusedUnlessOneWayIsBeforeTheStart) {
    expectEach(
        {{"3/4/1862", "!3 April 1862 or 4 March 1862"}, {"1/2/1862", "1862-02-01"}, {"3/3/62", "1862-03-03"}},
        datesIn({january(14)}));
    expectEach({{"3/4/1862", "1862-03-04"}}, datesIn({.start = january(14), .order = DateOrder::MonthFirst}));
}

TEST(Dates, AShortYearIsTheNearestToTheStart) {
    expectEach({{"5 Jan 00", "1900-01-05"}, {"5 Jan 98", "1898-01-05"}}, datesIn({date("1899-10-11")}));
    expectEach({{"2 Aug 216", "-0216-08-02"}, {"2 Aug 16", "-0216-08-02"}},
               datesIn({date("1 March 218 BC")}));
    expectEach({{"2 May 1274", "-1274-05-02"}}, datesIn({date("1 May 1274 B.C.")}));
    expectEach({{"1/17/62", "!year in full"}, {"17 Jan", "!year in full"}}, datesIn({}));
}

TEST(Dates, WithNoYearAFileRunsOnAndAFieldTakesTheNearest) {
    expectEach({{"2 Jan", "1863-01-02"}}, datesIn({january(14)}));
    expectEach({{"30 Dec", "1862-12-30"}, {"yesterday", "1863-01-01"}},
               datesIn({january(14), date("1863-01-02")}));
}

TEST(Dates, AnyThatIsShownCanBeTypedBack) {
    for (Date day = date("-9999-01-01"); day.isValid(); day = day + 4999) {
        EXPECT_EQ(must(parseDate(formatDateWithWeekday(day), {january(14)})), day);
        EXPECT_EQ(must(parseDate(isoDate(day), {january(14)})), day);
    }
    EXPECT_EQ(formatDate(date("31 December 1 BC") + 1), "1 January AD 1");
}

TEST(Times, AreReadAsPeopleTypeThemAndABareHourIsRefused) {
    expectEach({{"6:00 p.m.", "18:00"},
                {"6pm", "18:00"},
                {"12 AM", "00:00"},
                {"12:30 pm", "12:30"},
                {"18.30", "18:30"},
                {"1830", "18:30"},
                {"18h30", "18:30"},
                {"noon", "12:00"},
                {"18:00:30", "18:01"},
                {"23:59:59", "23:59"},
                {"6", "!not a time"},
                {"25:00", "!not a time"},
                {"13 pm", "!not a time"}},
               [](const QString& text) { return parseTime(text).map(isoTime); });
}

TEST(Names, AQualityIsItsNameItsNumberOrBoth) {
    const Ruleset rules = emptyCampaign().rules;
    expectEach({{"good", "4"},
                {"4", "4"},
                {"4.0", "4"},
                {"4.0E+00", "4"},
                {"3.5", "!unknown quality"},
                {"GOOD (4)", "4"},
                {"4 - Good", "4"},
                {"Vet.", "5"},
                {"Good (3)", "!disagrees"},
                {"7", "!no quality 7"},
                {"G", "!unknown quality"},
                {"-1", "!unknown quality"}},
               [&](const QString& text) {
                   return parseQuality(rules, text).map([](Quality quality) { return toQt(quality.level); });
               });
}

TEST(Names, ATypeMayBeShortenedOnlyAsFarAsItIsTheOnlyOne) {
    const Ruleset rules = emptyCampaign("napoleonic").rules;
    expectEach({{"Inf", "infantry"},
                {"cav.", "cavalry"},
                {"Cuirassier", "cuirassiers"},
                {"Guard Jagers", "guard jägers"},
                {"light", "!unknown troop type"}},
               [&](const QString& text) { return parseTroopType(rules, text).map(QString::fromStdString); });
}

TEST(Names, AUnitIsItsNumberItsNameItsReferenceOrTheEndOfItsPath) {
    Campaign campaign = emptyCampaign();
    addFormation(campaign, "Grey", "Valley District");
    const NodeId ashby = addUnit(campaign, "Valley District", "Ashby's Cavalry");
    addDetachment(campaign, "Ashby's Cavalry", "Company B", 10);
    addUnit(campaign, "Blue", "<b>1st</b>");
    addDetachment(campaign, "B1", "Company B", 10);
    addUnit(campaign, "Blue", "G1");
    must(alterNode(campaign, ashby, [](Node& node) { node.reference = "OOB_7"; }));
    const NodeFinder finder(campaign.roster);
    expectEach({{"g1", "G1"},
                {" ASHBY’S  cavalry", "G1"},
                {"oob_7", "G1"},
                {"ashby's cavalry>company b", "G2"},
                {"Grey > Valley District > Ashby's Cavalry > Company B", "G2"},
                {"<b>1st</b> > Company B", "B2"},
                {"Blue > <b>1st</b>", "B1"},
                {"Blue > G1", "B3"},
                {"Cavalry > Company B", "!There is no unit"},
                {"Company B", "!Blue > <b>1st</b> > Company B (B2)"},
                {"Ashbys Cavalry", "!nearest: Ashby's Cavalry"},
                {"Valley District", "!not a unit"}},
               [&](const QString& text) {
                   return finder.findTroops(text).map(
                       [&](NodeId id) { return toQt(campaign.roster.numberOf(id)); });
               });
}

TEST(Sentences, ANameThatEndsWithAFullStopIsNotGivenAnother) {
    const QString regulars = "5th U.S.";
    EXPECT_EQ(formatted("It could be %1.", regulars), "It could be 5th U.S.");
    EXPECT_EQ(formatted("%1 joins %2. Tell %1.", 7, regulars), "7 joins 5th U.S. Tell 7.");
    EXPECT_EQ(formatted("%1.pdf", regulars), "5th U.S..pdf");
}

} // namespace
} // namespace muster::test
