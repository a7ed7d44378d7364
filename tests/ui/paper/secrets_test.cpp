#include "core/campaign/evening.h"
#include "core/campaign/officers/fates.h"
#include "core/campaign/officers/officer_edits.h"
#include "tests/ui/paper/printed.h"

namespace muster::test {
namespace {

using namespace paper;

constexpr std::array everyKind{PageKind::Roster,    PageKind::Scores, PageKind::Bulletin, PageKind::Labels,
                               PageKind::Reference, PageKind::Record, PageKind::Pack,     PageKind::Officers};

/// The same day for Grey, against a Blue army that differs in every secret with `extra`.
Campaign againstHiddenArmy(int extra, bool inBattle) {
    Campaign campaign = skirmish();
    for (int i = 0; i < extra; ++i) {
        const QString name = formatted("Hidden %1 of %2", i, extra);
        addUnit(campaign, "Blue", name, {i % 5, 9000 + i});
        score(campaign, name, january(17 + i % 9), "30", "Secret raid");
    }
    addUnit(campaign, "Grey", "Latecomers");
    // Its own officers' ratings, styles and dice are secrets from it too.
    const int figure = 1 + extra % 6;
    for (int i = 0; i < extra; ++i) {
        must(addOfficer(campaign, {"Hidden colonel", idOf(campaign, "8th Ohio")}));
    }
    for (const char* post : {"Ashby's Cavalry", "Winfield's Detachment"}) {
        const OfficerId officer = must(addOfficer(campaign, {std::string("Captain of ") + post,
                                                             idOf(campaign, post),
                                                             {},
                                                             GivenRatings(5, figure),
                                                             extra % 3}));
        must(addRoll(campaign, officer, january(17), OfficerFigures(5, 7 - figure)));
    }
    must(recordFall(campaign, {holderOn(campaign, idOf(campaign, "Winfield's Detachment"), january(17)),
                               january(17), 6 + extra % 3}));
    must(runEvening(campaign, {january(17)}));
    if (extra > 0) {
        score(campaign, "8th Ohio", january(15), "4");
        must(alterNode(campaign, idOf(campaign, "3rd Maryland"), [](Node& unit) { unit.name = "Renamed"; }));
    }
    if (inBattle) {
        const BattleId battle = must(startBattle(campaign, {.name = "Bath"}));
        const NodeId ohio = idOf(campaign, "8th Ohio");
        must(roll(campaign, battle,
                  {EventKind::Firefight,
                   {{.unit = idOf(campaign, "Ashby's Cavalry"), .die = 1, .casualties = 30}},
                   {{.unit = ohio, .die = 6, .casualties = extra}}}));
        if (extra > 0) {
            must(recordCasualties(campaign, battle, idOf(campaign, "Renamed"), 50));
            must(roll(campaign, battle, {EventKind::Check, {{.unit = idOf(campaign, "Renamed")}}}));
        }
        must(endMove(campaign, battle));
    }
    return campaign;
}

TEST(Secrets, TheOtherSidesSecretsLeaveASidesPagesIdentical) {
    for (const bool inBattle : {false, true}) {
        const Campaign one = againstHiddenArmy(0, inBattle);
        const Campaign other = againstHiddenArmy(40, inBattle);
        const paper::Readers grey{Audience::ofSide(idOf(one, "Grey"))};
        for (const PageKind kind : everyKind) {
            for (const auto battle : {std::optional<BattleId>(), std::optional(BattleId{1})}) {
                const Plan plan{.kind = kind, .battle = battle};
                EXPECT_TRUE(bookletOf(one, plan, grey).pages == bookletOf(other, plan, grey).pages)
                    << "kind " << static_cast<int>(kind);
            }
        }
        EXPECT_FALSE(bookletOf(one).pages == bookletOf(other).pages);
    }
}

TEST(Secrets, ASidesPagesHoldNothingOfTheOtherSides) {
    const Campaign campaign = againstHiddenArmy(3, true);
    for (const PageKind kind : everyKind) {
        const QString text = printed(campaign, {kind}, {Audience::ofSide(idOf(campaign, "Grey"))}).join("");
        EXPECT_THAT(text, says(kind == PageKind::Bulletin ? "Grey · Test · after 17 January 1862"
                                                          : "Grey · Test · on 18 January 1862"));
        EXPECT_FALSE(
            text.contains(QRegularExpression(R"(Blue|Ohio|Lander|Shearer|Hidden|Renamed|raid|\bB\d)")));
    }
}

TEST(Secrets, ABattleThatASideIsNotInIsNotNamedToIt) {
    Campaign campaign = skirmish();
    const BattleId battle =
        must(startBattle(campaign, {.name = "Ambush", .units = {idOf(campaign, "Blue")}}));
    EXPECT_THAT(printed(campaign, {.battle = battle}, {Audience::ofSide(idOf(campaign, "Grey"))}).first(),
                testing::AllOf(says("no units to list"), testing::Not(says("Ambush"))));
}

TEST(Secrets, WithQualityLeftOffASidesOwnQualityMakesNoDifference) {
    const auto pack = [](int quality, const QString& points) {
        Campaign campaign = emptyCampaign();
        const NodeId unit = addUnit(campaign, "Grey", "2nd Virginia", {quality});
        score(campaign, "2nd Virginia", january(14), points);
        must(runEvening(campaign, {january(14)}));
        must(recordCasualties(campaign, must(startBattle(campaign, {.name = "Bath"})), unit, 20));
        return bookletOf(campaign, {PageKind::Pack},
                         {.one = Audience::ofSide(idOf(campaign, "Grey")), .seeQuality = false});
    };
    EXPECT_TRUE(pack(1, "1").pages == pack(4, "90").pages);
    EXPECT_THAT(wordsOn(pack(1, "1").pages[0]),
                testing::AllOf(testing::Contains("480"), testing::Not(testing::Contains("UE"))));
    EXPECT_THAT(messageOf(layOut(viewsFor(skirmish(), {.each = Handout::EachSide, .seeQuality = false}),
                                 {PageKind::Scores})),
                says("cannot be printed with quality and points left off"));
}

TEST(Secrets, ALabelHasANumberANameAndASideAndNoMore) {
    const Campaign campaign = skirmishClosed();
    const QStringList words = wordsOn(bookletOf(campaign, {PageKind::Labels}).pages.back());
    EXPECT_EQ(words.mid(words.indexOf("G1")).join(' '),
              "G1 Ashby's Cavalry Grey G2 Winfield's Detachment Grey G3 Chew's Battery Grey Grey labels");
}

TEST(Secrets, NoLeafOfAPackHoldsTwoSidesOrAnythingBehindLabels) {
    for (const bool eachSide : {false, true}) {
        const QStringList pages =
            printed(skirmish(), {PageKind::Pack},
                    {.each = eachSide ? std::optional(Handout::EachSide) : std::nullopt});
        ASSERT_EQ(pages.size(), 7);
        const QStringList expected{"Blue roster", "Rules reference", "Blue labels", "This page is blank",
                                   "Grey roster", "Rules reference", "Grey labels"};
        for (int page = 0; page < pages.size(); ++page) {
            EXPECT_THAT(pages[page], says(expected[page]));
        }
        EXPECT_THAT(pages[4], says(eachSide ? "page 1 of 3" : "page 5 of 7"));
    }
    EXPECT_EQ(bookletOf(skirmish(), {.kind = PageKind::Pack, .twoSided = false}).pages.size(), 6U);
}

TEST(Secrets, APacksLabelsAreNotPrintedOnTheBacksOfLabels) {
    Campaign campaign = emptyCampaign();
    for (int i = 0; i < 80; ++i) {
        addUnit(campaign, "Grey", formatted("Regiment %1", i));
    }
    const Booklet pack = bookletOf(campaign, {PageKind::Pack});
    std::vector<std::size_t> sidesOfLeaf;
    for (std::size_t page = 0; page < pack.pages.size(); ++page) {
        if (wordsOn(pack.pages[page]).contains("Grey labels")) {
            sidesOfLeaf.push_back(page % 2);
        }
    }
    EXPECT_THAT(sidesOfLeaf, testing::ElementsAre(0, 0, 0));
}

} // namespace
} // namespace muster::test
