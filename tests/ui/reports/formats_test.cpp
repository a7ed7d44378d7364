#include "core/campaign/roster/reorganising.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/reports/writers/writers.h"
#include "tests/ui/reports/reported.h"

#include <QTextBlock>
#include <QTextDocument>

namespace muster::test {
namespace {

using paper::ReportFormat;

const QStringList hostileNames{"<b>1st</b>", "[url]x[/url]",   "*a* _b_ `c`", "a | b \\| c",
                               "# 1 #",      "[x](y) ![z](w)", "1. Foot",     "&amp; %1 \"q\"",
                               "~~s~~ <!--", "- [/list][*]"};
const QStringList hostileLines{"First", "# Second", "===", "> <script>x</script>", "2) [quote]|a|b|"};

struct HostileGame {
    Campaign campaign = emptyCampaign();
    std::vector<reports::Subject> subjects{reports::Period{january(14), january(15)}};
};

/// The name is that of the campaign, a side, a formation, a unit, an officer, an action and a battle.
HostileGame gameNamed(const QString& typed) {
    HostileGame game;
    Campaign& campaign = game.campaign;
    const std::string name = typed.toStdString();
    const NodeId side = idOf(campaign, "Grey");
    const NodeId formation = addFormation(campaign, "Grey", "Wing");
    const NodeId unit = addUnit(campaign, "Wing", "Foot");
    const NodeId enemy = addUnit(campaign, "Blue", "Horse");
    must(runEvening(campaign));
    must(recordFall(campaign, {appoint(campaign, name, "Foot"), january(15), 2}));
    for (const NodeId id : {side, formation, unit}) {
        must(alterNode(campaign, id, [&](Node& node) { node.name = name; }));
    }
    campaign.settings.name = name;
    must(recordResults(campaign, {january(15), name}, {{unit, {points("20"), {{"missing", 9}}}}}));
    const BattleId battle = must(startBattle(campaign, {.name = name}));
    must(roll(
        campaign, battle,
        {EventKind::Firefight, {{.unit = unit, .die = 6, .casualties = 5}}, {{.unit = enemy, .die = 1}}}));
    must(endBattle(campaign, battle, proposeReturns(*campaign.battles.find(battle)), {}, {.winner = side}));
    writeInJournal(campaign, Readers::ofSide(side), name);
    must(runEvening(campaign));
    game.subjects.emplace_back(reports::ReportedBattle{battle, true});
    game.subjects.emplace_back(reports::ReportedAction{{january(15), name}});
    return game;
}

/// What a reader sees, by Qt's own readers of HTML and Markdown. A forum's tags are simply taken out.
QStringList readBack(const reports::Article& article) {
    const auto seen = [](const std::function<void(QTextDocument&)>& load) {
        QTextDocument document;
        load(document);
        return document.toPlainText();
    };
    return {
        seen([&](QTextDocument& page) { page.setHtml(paper::textOf(article, ReportFormat::WebPage)); }),
        seen([&](QTextDocument& page) { page.setHtml(paper::richTextOf(article)); }),
        seen([&](QTextDocument& page) { page.setMarkdown(paper::textOf(article, ReportFormat::Markdown)); }),
        paper::textOf(article, ReportFormat::BBCode)
            .remove(QRegularExpression(R"(\[[/*\w][^\]]*\])"))
            .remove(u'\u200b'),
        paper::textOf(article, ReportFormat::PlainText)};
}

TEST(ReportFormats, ANameIsReadBackAsTypedWhereverAnOrdinaryOneIs) {
    const HostileGame ordinary = gameNamed("Zouaves");
    for (const QString& name : hostileNames) {
        const HostileGame hostile = gameNamed(name);
        for (std::size_t i = 0; i < ordinary.subjects.size(); ++i) {
            const auto article = [&](const HostileGame& game) {
                return must(reports::reportOf(game.campaign, game.subjects[i], Audience::gameMaster()));
            };
            const QStringList expected = readBack(article(ordinary));
            const QStringList read = readBack(article(hostile));
            for (qsizetype format = 0; format < read.size(); ++format) {
                ASSERT_GT(expected[format].count("Zouaves"), 8);
                EXPECT_EQ(read[format].count(name), expected[format].count("Zouaves"))
                    << name.toStdString() << " in format " << format << ":\n"
                    << read[format].toStdString();
            }
            const paper::Booklet booklet = paper::layOut(article(hostile), paper::Paper::A4);
            EXPECT_THAT(wordsOn(booklet.pages.front()), testing::Contains(name));
            EXPECT_THAT(typeFaults(booklet), testing::IsEmpty());
        }
    }
}

TEST(ReportFormats, AJournalEntryKeepsItsLinesAndNoneOfThemBecomesMarkup) {
    Campaign campaign = skirmish();
    writeInJournal(campaign, Readers::all(), hostileLines.join('\n').toStdString());
    const reports::Article article = must(reports::reportOf(campaign, seventeenth, Audience::table()));
    const Folder folder;
    must(paper::saveReport(article, folder.path("out.pdf"), paper::Paper::A4));
    for (QString text : readBack(article) + readPdf(folder.path("out.pdf"))) {
        EXPECT_THAT(text.replace(QRegularExpression(R"(\s*\n\s*)"), "\n"), says(hostileLines.join('\n')));
    }
}

TEST(ReportFormats, AnEntryLongerThanAPageRunsOn) {
    Campaign campaign = skirmish();
    writeInJournal(campaign, Readers::all(), QString("It rained.\n").repeated(150).trimmed().toStdString());
    const paper::Booklet booklet = paper::layOut(
        must(reports::reportOf(campaign, seventeenth, Audience::table())), paper::Paper::Letter);
    EXPECT_EQ(booklet.pages.size(), 3U);
    EXPECT_THAT(typeFaults(booklet), testing::IsEmpty());
}

TEST(ReportFormats, TheWebPageHoldsItsChartsAndNeedsNoOtherFile) {
    Campaign campaign = skirmish();
    fightAtRomney(campaign);
    const QString page = paper::textOf(
        must(reports::reportOf(campaign, seventeenth, sideOf(campaign, "Grey"))), ReportFormat::WebPage);
    expectAll(page, {"<svg", "17 January 1862: 310", "--side: #33363b"});
    expectNone(page, {"src=", "href=", "url(", "<script"});
}

TEST(ReportFormats, AWebAddressStaysWholeAndABarStaysInItsCell) {
    const QString address = "https://example.org/a_b_(c)?x=1&y=2#top";
    const reports::Article article{
        .blocks = {reports::Paragraph{"See " + address + ". Or (www.example.org/a_b), @everyone"},
                   reports::Grid{{{"Unit", reports::Grid::Role::Name}}, {{{"A|B"}}}},
                   reports::Ranking{{{"Foot", "9"}}}}};
    expectAll(reports::writeMarkdown(article),
              {"See <" + address + ">. ", "](http://www.example.org/a_b))", "| A&#124;B |"});
    expectAll(reports::writeBBCode(article), {address, "\n1. [b]Foot[/b]: 9"});
    expectAll(reports::writeDiscordMessages(article).first(),
              {'<' + address + '>', "- A\\|B", "@\u200bevery"});
}

TEST(ReportFormats, TheWebPagesHeadingsSkipNoLevel) {
    const QString page = reports::writeWebPage(
        {.title = "Title",
         .blocks = {reports::Tally{"Blue"}, reports::Heading{"A", 2}, reports::Heading{"B", 2},
                    reports::Heading{"C", 1}, reports::Heading{"D", 3}}});
    expectAll(page, {"<main><article>", "<h2>A<", "<h2>B<", "<h2>C<", "<h3>D<"});
    expectNone(page, {"<h5"});
}

TEST(ReportFormats, ANameFromRightToLeftKeepsItsPlaceInPlainText) {
    using reports::Grid;
    const Grid grid{{{"Unit", Grid::Role::Name}, {"Men", Grid::Role::Figure}},
                    {{{"גְדוד", "500"}}, {{"Rifles", "40"}}}};
    EXPECT_THAT(reports::writePlainText({.blocks = {grid}}), says("\n\u200eגְדוד\u200e    500\nRifles   40"));
}

/// The game master's, of a day on which each of 200 units scored and lost men.
reports::Article reportOfABloodyDay() {
    Campaign campaign = emptyCampaign();
    UnitResults results;
    for (int i = 0; i < 200; ++i) {
        const QString brigade = formatted("Brigade %1", i / 5);
        if (i % 5 == 0) {
            addFormation(campaign, i < 100 ? "Blue" : "Grey", brigade);
        }
        const NodeId unit = addUnit(campaign, brigade, formatted("%1th Pennsylvania", 104 + i), {2, 600});
        results[unit] = {points("2"), {{"killed", 10}, {"wounded", 30}, {"missing", 5}}};
    }
    must(runEvening(campaign, {january(16)}));
    writeInJournal(campaign, Readers::all(), QString("It *rained*. ").repeated(300).trimmed().toStdString());
    must(recordResults(campaign, {january(17), "Romney"}, results));
    must(runEvening(campaign));
    return must(reports::reportOf(campaign, seventeenth, Audience::gameMaster()));
}

TEST(ReportFormats, AnEmailOfTwoHundredUnitsIsNotClippedAndNeedsNoPicture) {
    QString mail = paper::richTextOf(reportOfABloodyDay());
    EXPECT_LT(mail.toUtf8().size(), 92'000);
    EXPECT_THAT(mail.remove(QRegularExpression("<img[^>]*>")), says("Present each evening: from 60,000 men"));
}

TEST(ReportFormats, DiscordGetsEveryLineInMessagesThatFit) {
    const QStringList parts = reports::writeDiscordMessages(reportOfABloodyDay());
    for (const QString& part : parts) {
        EXPECT_LE(part.size(), 2000);
        EXPECT_FALSE(part.section("\n\n*Part ", 0, 0).section('\n', -1).startsWith('#'));
    }
    EXPECT_THAT(parts[1], says(formatted("*Part 2 of %1*", parts.size())));
    EXPECT_EQ(parts.join('\n').count("\\*rained\\*"), 300);
    EXPECT_GE(parts.join('\n').count("th Pennsylvania"), 600);
}

/// The same two days for Grey and for the public, against a Blue army whose every secret depends on `secret`.
Campaign againstSecrets(int secret) {
    Campaign campaign = skirmish();
    const NodeId blue = idOf(campaign, "Blue");
    for (int i = 0; i < secret; ++i) {
        const QString name = formatted("Hidden %1", i);
        const NodeId unit = addUnit(campaign, "Lander's Division", name, {i % 5, 900 + i});
        must(recordResults(campaign, {january(17), "Raid " + name.toStdString()},
                           {{unit, {points("30"), {{"missing", 20}, {"captured", 3}}}}}));
        must(transferNodes(campaign, {unit}, blue, january(18)));
        writeInJournal(campaign, Readers::ofSide(blue), name.toStdString());
        writeInJournal(campaign, Readers::gameMaster(), name.toStdString());
        must(recordFall(campaign,
                        {appoint(campaign, "Col. " + name.toStdString(), name), january(17), 1 + i}));
    }
    writeInJournal(campaign, Readers::all(), "Snow.");
    must(addRoll(campaign, appoint(campaign, "Col. Ashby", "Ashby's Cavalry", 1 + secret), january(17),
                 OfficerFigures(5, 6 - secret)));
    must(alterNode(campaign, idOf(campaign, "3rd Maryland"),
                   [&](Node& unit) { unit.startingQuality = {secret}; }));
    fightAtRomney(campaign, 50 + secret);
    fightAtBath(campaign, Ending{.winner = blue}, 40 + secret, 11 + secret);
    must(runEvening(campaign, {january(18)}));
    return campaign;
}

TEST(ReportSecrets, OneSidesSecretsLeaveTheOtherSidesReportsAndThePublicsIdenticalInEveryFormat) {
    const Campaign one = againstSecrets(0);
    const Campaign other = againstSecrets(3);
    const Audience grey = sideOf(one, "Grey");
    for (const reports::Subject& subject : std::vector<reports::Subject>{
             seventeenth, reports::Period{january(14), january(19)},
             reports::ReportedBattle{BattleId{1}, true}, reports::ReportedAction{{january(17), "Romney"}}}) {
        EXPECT_NE(told(one, subject, sideOf(one, "Blue")), told(other, subject, sideOf(one, "Blue")));
        for (const Audience audience : {grey, grey.withoutQuality(), Audience::table()}) {
            const reports::Article first = must(reports::reportOf(one, subject, audience));
            const reports::Article second = must(reports::reportOf(other, subject, audience));
            for (const ReportFormat format :
                 {ReportFormat::WebPage, ReportFormat::Markdown, ReportFormat::PlainText,
                  ReportFormat::BBCode, ReportFormat::Discord}) {
                EXPECT_EQ(paper::textOf(first, format), paper::textOf(second, format));
            }
            EXPECT_EQ(paper::richTextOf(first), paper::richTextOf(second));
            EXPECT_TRUE(paper::layOut(first, paper::Paper::A4).pages ==
                        paper::layOut(second, paper::Paper::A4).pages);
            EXPECT_EQ(reports::fileNameOf(one, subject, audience),
                      reports::fileNameOf(other, subject, audience));
        }
    }
}

} // namespace
} // namespace muster::test
