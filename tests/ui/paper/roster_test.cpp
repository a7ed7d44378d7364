#include "core/campaign/battles/battle_end.h"
#include "core/campaign/evening.h"
#include "tests/ui/paper/printed.h"
#include "ui/paper/pages/tracks.h"

namespace muster::test {
namespace {

using namespace paper;
using testing::IsEmpty;
using testing::Not;

/// Grey units named Unit0001 and so on, `perBrigade` to a brigade.
Campaign greyArmy(int units, int perBrigade = 1000) {
    Campaign campaign = emptyCampaign();
    const NodeId side = idOf(campaign, "Grey");
    NodeId brigade{};
    for (int i = 0; i < units; ++i) {
        if (i % perBrigade == 0) {
            brigade = must(addNode(campaign, blankNode(campaign, NodeKind::Formation, side,
                                                       "Brigade " + std::to_string(i / perBrigade))));
        }
        Node unit =
            blankNode(campaign, NodeKind::Unit, brigade, QString::asprintf("Unit%04d", i).toStdString());
        unit.strength = 500;
        unit.commander = QString::asprintf("Colonel%04d", i).toStdString();
        must(addNode(campaign, unit));
    }
    return campaign;
}

std::ptrdiff_t shapesOf(const Drawing& drawing, ShapeKind kind) {
    return std::ranges::count(drawing.shapes, kind, &Drawing::Shape::kind);
}

void expectEachUnitOnce(int units, const Plan& plan) {
    const QStringList pages = printed(greyArmy(units), plan);
    const QString all = pages.join('\n');
    qsizetype last = 0;
    for (int i = 0; i < units; ++i) {
        const QString name = QString::asprintf("Unit%04d", i);
        ASSERT_EQ(all.count(name), 1) << name.toStdString() << " of " << units;
        ASSERT_GT(all.indexOf(name), std::exchange(last, all.indexOf(name)));
    }
    for (int page = 0; page < pages.size(); ++page) {
        EXPECT_THAT(pages[page], says("Game master's copy · Test · on 14 January 1862"));
        EXPECT_THAT(pages[page], says(formatted("page %1 of %2", page + 1, pages.size())));
        if (plan.kind == PageKind::Roster && units > 0) {
            EXPECT_THAT(pages[page], says("Unit, commander"));
            EXPECT_EQ(pages[page].count("Unit0"), pages[page].count("Colonel0"));
        }
    }
}

TEST(RosterSheet, EveryUnitAppearsOnceAndInOrderOnBothPapers) {
    for (const Paper paper : {Paper::A4, Paper::Letter}) {
        for (const PageKind kind : {PageKind::Roster, PageKind::Scores, PageKind::Labels}) {
            const Plan plan{kind, paper};
            int full = 1;
            while (bookletOf(greyArmy(full + 1), plan).pages.size() == 1) {
                ++full;
            }
            EXPECT_GT(full, 15);
            for (const int units : {0, 1, full, full + 1, 600}) {
                expectEachUnitOnce(units, plan);
            }
        }
    }
}

TEST(RosterSheet, NoHeadingIsLeftAtTheFootAndEachPageNamesItsFormation) {
    for (int perBrigade = 1; perBrigade <= 7; ++perBrigade) {
        const Booklet booklet = bookletOf(greyArmy(120, perBrigade));
        EXPECT_THAT(typeFaults(booklet), IsEmpty());
        for (const Drawing& page : booklet.pages) {
            const QStringList order = wordsOn(page).filter(QRegularExpression("^(Brigade |Unit0)"));
            EXPECT_THAT(order.first(), says("Brigade"));
            EXPECT_THAT(order.last(), says("Unit0"));
        }
    }
}

TEST(RosterSheet, TheUpgradeReachesAUnitAndAllItsDetachments) {
    EXPECT_THAT(printed(skirmish()).join(""),
                testing::AllOf(says("Ashby's Cavalry Regular 3 15.0"), says("+1.3 pending")));
    const QString text = printed(skirmishClosed()).join("");
    for (const char* line :
         {"on 18 January 1862", "G1 Ashby's Cavalry Regular 3 16.3 3 2 1 290", "F3 L3 M3 8.7 to go",
          "3rd Maryland Trained 1", "Shearer's Detachment Trained 1", "Company A Trained 1"}) {
        EXPECT_THAT(text, says(line));
    }
}

TEST(RosterSheet, AFormationsOwnTroopsAreNotPutUnderItsLastBrigade) {
    Campaign campaign = skirmish();
    addFormation(campaign, "Valley District", "Burks's Brigade");
    addUnit(campaign, "Burks's Brigade", "21st Virginia");
    addUnit(campaign, "Valley District", "Escort");
    addUnit(campaign, "Grey", "Engineers");
    const QStringList words = wordsOn(bookletOf(campaign).pages.back());
    EXPECT_THAT(words.filter(QRegularExpression("Virginia|Valley|Escort|formation$|Engineers")),
                testing::ElementsAre("Valley District", "21st Virginia", "Also under Valley District",
                                     "Escort", "In no formation", "Engineers"));
}

TEST(RosterSheet, OddNamesPrintAsTyped) {
    const QStringList names{"Légion \"A\" & <b>B</b>", "100% %1 Volunteers", "Лейб-гвардии полк",
                            "Pułk Księcia", "Rifle Battery, Staff"};
    Campaign campaign = emptyCampaign();
    for (const QString& name : names) {
        addUnit(campaign, "Grey", name);
    }
    const QString text = printed(campaign).join("");
    for (const QString& name : names) {
        EXPECT_THAT(text, says(name));
    }
}

TEST(RosterSheet, ALongNameWrapsAndLosesNothing) {
    Campaign campaign = emptyCampaign();
    addUnit(campaign, "Grey", QString("Volunteers ").repeated(11).trimmed());
    for (const Plan& plan : {Plan{}, Plan{PageKind::Scores}, Plan{PageKind::Labels},
                             Plan{.kind = PageKind::Labels, .labels = LabelSize::Small}}) {
        EXPECT_EQ(printed(campaign, plan).join("").count("Volunteers"), 11);
    }
}

TEST(RosterSheet, TheLongestNamesAndLargestFiguresStayOnThePageAndApart) {
    Campaign campaign = emptyCampaign();
    const std::string longest(250, 'W');
    campaign.settings.name = longest;
    campaign.rules.levels.back().name = std::string(40, 'Q');
    NodeId parent = idOf(campaign, "Grey");
    must(alterNode(campaign, parent, [&](Node& side) { side.name = side.commander = longest; }));
    for (int depth = 0; depth < 12; ++depth) {
        Node formation = blankNode(campaign, NodeKind::Formation, parent, longest);
        formation.commander = longest;
        parent = must(addNode(campaign, formation));
    }
    Node unit = blankNode(campaign, NodeKind::Unit, parent, longest);
    unit.commander = longest;
    unit.strength = maxMen;
    unit.efficiency = maxEfficiency;
    const NodeId id = must(addNode(campaign, unit));
    for (int action = 0; action < 40; ++action) {
        must(recordScore(
            campaign,
            {.node = id, .date = january(14), .points = maxPoints, .action = longest.substr(action)}));
    }
    must(runEvening(campaign, {january(14)}));
    for (const PageKind kind : {PageKind::Pack, PageKind::Scores, PageKind::Bulletin, PageKind::Record}) {
        EXPECT_THAT(typeFaults(bookletOf(campaign, {kind, Paper::Letter}, {.each = Handout::EachSide})),
                    IsEmpty());
    }
}

TEST(RosterSheet, UnitsThatAreAwayAreNamedButGetNoRow) {
    Campaign campaign = skirmish();
    must(alterNode(campaign, idOf(campaign, "8th Ohio"), [](Node& unit) { unit.joins = january(20); }));
    const QString page = printed(campaign).first();
    EXPECT_THAT(page, says("8th Ohio · Joins on 20 January 1862"));
    EXPECT_THAT(page, says("1 unit, 400 men"));
    EXPECT_EQ(page.count("8th Ohio"), 1);
}

TEST(RosterSheet, TickedUnitsBringTheirDetachmentsAndNothingElse) {
    const Campaign campaign = skirmish();
    const QString text = printed(campaign, {.units = std::set{idOf(campaign, "Ashby's Cavalry")}}).join("");
    EXPECT_THAT(text, says("Winfield's Detachment"));
    EXPECT_THAT(text, says("1 unit, 290 men"));
    EXPECT_THAT(text, Not(testing::AnyOf(says("Chew"), says("Blue"))));
}

TEST(RosterSheet, InMidBattleLossesAreAlreadyStruckOff) {
    Campaign campaign = skirmish();
    const NodeId ashby = idOf(campaign, "Ashby's Cavalry");
    const NodeId ohio = idOf(campaign, "8th Ohio");
    const BattleId battle = must(startBattle(campaign, {.name = "Bath", .units = {ashby, ohio}}));
    const paper::Readers grey{Audience::ofSide(idOf(campaign, "Grey"))};
    const auto strokes = [&] {
        return shapesOf(bookletOf(campaign, {.battle = battle}, grey).pages[0], ShapeKind::Line);
    };
    const auto fresh = strokes();
    must(roll(
        campaign, battle,
        {EventKind::Firefight, {{.unit = ashby, .die = 1, .casualties = 35}}, {{.unit = ohio, .die = 6}}}));

    // One for the lost UE, three crosses and a stroke for 35 men at 10 to a circle, and two for the tick.
    EXPECT_EQ(strokes() - fresh, 1 + 7 + 2);
    const QString text = printed(campaign, {.battle = battle}, grey).join("");
    for (const char* part : {"Bath, 17 January 1862, move 1", "255", "of 290", "Retreating"}) {
        EXPECT_THAT(text, says(part));
    }
    EXPECT_THAT(text, Not(says("Chew")));
    EXPECT_THAT(printed(campaign, {}, grey).join(""), testing::AllOf(says("Chew"), says("2 units, 295 men")));
}

TEST(RosterSheet, ADetachmentInTheLineUpIsCountedOnce) {
    Campaign campaign = skirmish();
    const NodeId winfield = idOf(campaign, "Winfield's Detachment");
    const paper::Readers grey{Audience::ofSide(idOf(campaign, "Grey"))};
    const BattleId battle = must(startBattle(campaign, {.name = "Bath", .units = {winfield}}));
    EXPECT_THAT(printed(campaign, {.battle = battle}, grey).first(), says("Detached from Ashby's Cavalry"));
    EXPECT_THAT(printed(campaign, {}, grey).first(), says("2 units, 330 men"));
    must(bringIn(campaign, battle, {idOf(campaign, "Ashby's Cavalry")}));
    EXPECT_THAT(printed(campaign, {}, grey).first(), says("2 units, 330 men"));
}

TEST(RosterSheet, AnEndedBattleStillListsAUnitThatHasBeenDeleted) {
    Campaign campaign = skirmish();
    const BattleId battle = must(startBattle(campaign, {.name = "Bath"}));
    must(endBattle(campaign, battle, {}));
    must(deleteNodes(campaign, {idOf(campaign, "Chew's Battery")}));
    EXPECT_THAT(printed(campaign, {.battle = battle}).last(),
                testing::AllOf(says("as it ended"), says("Chew's Battery")));
}

TEST(RosterSheet, ASingleGameHasNoDatesScoresOrQuality) {
    Campaign campaign = emptyCampaign("napoleonic");
    campaign.settings.singleGame = true;
    addUnit(campaign, "Grey", "5e Ligne", {.eliteCompanies = true});
    must(startBattle(campaign, {.name = "Plancenoit"}));
    const QString text = printed(campaign, {PageKind::Pack}).join("");
    EXPECT_THAT(text, says("5e Ligne 4 3 2 1 500"));
    EXPECT_FALSE(text.contains(QRegularExpression("1862|score|quality|regular|points|p\\.m\\.",
                                                  QRegularExpression::CaseInsensitiveOption)));
    EXPECT_EQ(messageOf(layOut(viewsFor(campaign, {}), {PageKind::Scores})), "A single game has no scores.");
}

TEST(Tracks, ASmallUnitGetsACircleEachAndAGreatOneItsOwnScale) {
    EXPECT_EQ(commonScale({36, 48, 24}), 1);
    EXPECT_EQ(commonScale({450, 400, 203, 40}), 20);
    EXPECT_EQ(commonScale({10'000, 450, 400}), 20);
    EXPECT_EQ(scaleFor(12, 20), 1);
    EXPECT_EQ(scaleFor(203, 20), 20);
    EXPECT_EQ(scaleFor(10'000, 20), 250);
    EXPECT_EQ(shapesOf(casualtyTrack(203, 0, 20), ShapeKind::Circle), 11);
    EXPECT_EQ(shapesOf(casualtyTrack(203, 203, 20), ShapeKind::Line), 22);
}

TEST(Tracks, ALongUeTrackAlwaysShowsThePresentFigure) {
    for (int current = 1; current <= 60; ++current) {
        const Drawing track = efficiencyTrack({60}, {current});
        const auto first =
            std::ranges::find(track.words, Ink::Black, [](const auto& word) { return word.style.ink; });
        ASSERT_NE(first, track.words.end());
        EXPECT_EQ(first->text, QString::number(current));
    }
}

} // namespace
} // namespace muster::test
