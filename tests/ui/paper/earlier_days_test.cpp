#include "core/campaign/battles/battle_end.h"
#include "core/campaign/battles/lost_efficiency.h"
#include "core/campaign/campaign_edits.h"
#include "core/campaign/consistency.h"
#include "core/campaign/officers/posts.h"
#include "core/campaign/past.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/scores/results.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/strength/strength.h"
#include "core/text/terms.h"
#include "tests/ui/paper/printed.h"
#include "ui/paper/page_types.h"

#include <random>

namespace muster::test {
namespace {

using namespace paper;

/// Does what a GM may do today or plan for later. It corrects nothing.
class DayPlayer {
public:
    DayPlayer(Campaign& campaign, std::uint32_t seed) : campaign_(campaign), random_(seed) {}

    /// Gives which kind of event it was, if that was possible.
    std::optional<int> play() {
        const int kind = below(kinds);
        return event(kind) ? std::optional(kind) : std::nullopt;
    }

    static constexpr int kinds = 12;

private:
    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
    NodeId oneOf(const std::vector<NodeId>& ids) { return ids[below(ids.size())]; }

    bool arrive(NodeKind kind, NodeId parent, Date day) {
        Node node = blankNode(campaign_, kind, parent, "No. " + std::to_string(below(1000)));
        if (node.isTroops()) {
            node.joins = day;
            node.strength = kind == NodeKind::Unit ? 400 : 20;
            node.surprise = kind == NodeKind::Unit && below(2) == 0;
        }
        const auto siblings = campaign_.roster.children(parent);
        return addNode(campaign_, node, siblings.empty() ? std::nullopt : std::optional(siblings.front()))
            .has_value();
    }

    bool fight(NodeId one, NodeId other) {
        Campaign draft = campaign_;
        const auto battle = startBattle(draft, {.name = "Skirmish", .units = {one, other}});
        if (!battle ||
            !roll(draft, *battle,
                  {EventKind::Firefight, {{.unit = one, .casualties = 5}}, {{.unit = other}}}) ||
            !endBattle(draft, *battle, proposeReturns(*draft.battles.find(*battle)))) {
            return false;
        }
        campaign_ = draft;
        return true;
    }

    bool event(int kind) {
        const NodeId troops = oneOf(campaign_.roster.troops());
        const NodeId other = oneOf(campaign_.roster.troops());
        std::vector<NodeId> groups = campaign_.roster.subtree();
        const NodeId any = oneOf(groups);
        std::erase_if(groups, [&](NodeId id) { return campaign_.roster.at(id).isTroops(); });
        const NodeId group = oneOf(groups);
        const Date day = campaign_.today() + (below(4) == 0 ? 1 : 0);
        switch (kind) {
        case 0:
            return transferNodes(campaign_, {any}, group, day).has_value();
        case 1:
            return changeCommander(campaign_, any, "Colonel " + std::to_string(below(99)), day).has_value();
        case 2:
            return mergeUnit(campaign_, troops, other, day).has_value();
        case 3:
            return captureUnit(campaign_, troops, group, day).has_value();
        case 4:
            return arrive(NodeKind::Unit, group, day);
        case 5:
            return arrive(NodeKind::Formation, group, day);
        case 6:
            return arrive(NodeKind::Detachment, troops, day);
        case 7:
            return recordReinforcement(campaign_, {.node = troops, .date = day}, below(50)).has_value();
        case 8:
            return fight(troops, other);
        case 9:
            return restoreEfficiency(campaign_, {any}).has_value();
        default:
            return recordResults(
                       campaign_, {day, "Action " + std::to_string(below(3))},
                       {{troops, {Points::whole(below(12)), {{"wounded", below(9)}, {"missing", below(9)}}}}})
                .has_value();
        }
    }

    Campaign& campaign_;
    std::mt19937 random_;
};

/// All that can be shown of a closed day, to everyone.
struct DayOnShow {
    std::vector<std::tuple<QString, std::string, Standing, LossesByKind>> standings;
    std::vector<std::vector<Drawing>> booklets;
    bool operator==(const DayOnShow&) const = default;
};

DayOnShow showDay(const Campaign& campaign, Date day) {
    DayOnShow shown;
    const Campaign past = asItStood(campaign, day);
    for (const NodeId id : past.roster.troops()) {
        shown.standings.emplace_back(pathText(past.roster, id), past.roster.at(id).commander,
                                     standingOf(past, id), lossesSoFar(past, id));
    }
    for (const paper::Readers& readers : {paper::Readers(), paper::Readers{.each = Handout::EachSide},
                                          paper::Readers{.each = Handout::EachSide, .seeQuality = false}}) {
        for (const PageKind kind :
             {PageKind::Roster, PageKind::Scores, PageKind::Bulletin, PageKind::Record, PageKind::Labels}) {
            if (readers.seeQuality || !pageType(kind).needsQuality) {
                shown.booklets.push_back(
                    bookletOf(campaign, {.kind = kind, .last = day, .evening = day}, readers).pages);
            }
        }
    }
    return shown;
}

TEST(EarlierDays, NoLaterEventChangesTheirStandingsBulletinsOrSheetsForAnyAudience) {
    std::set<int> kindsPlayed;
    for (std::uint32_t seed = 1; seed <= 6; ++seed) {
        Campaign campaign = skirmish();
        Ruleset rules = campaign.rules;
        rules.recovery = seed % 2 == 0 ? Recovery::Manual : Recovery::Day;
        must(changeRuleset(campaign, rules));
        DayPlayer player(campaign, seed);
        std::map<Date, DayOnShow> asFirstShown;
        for (int day = 0; day < 5; ++day) {
            for (int event = 0; event < 16; ++event) {
                if (const auto kind = player.play()) {
                    kindsPlayed.insert(*kind);
                }
            }
            if (day < 4) {
                must(runEvening(campaign));
                asFirstShown[campaign.today() - 1] = showDay(campaign, campaign.today() - 1);
            }
        }
        ASSERT_TRUE(isWellFormed(campaign));
        must(checkConsistency(campaign));
        for (const auto& [day, first] : asFirstShown) {
            const DayOnShow now = showDay(campaign, day);
            EXPECT_TRUE(now.standings == first.standings)
                << "seed " << seed << ", " << testing::PrintToString(day);
            EXPECT_EQ(std::ranges::mismatch(now.booklets, first.booklets).in1 - now.booklets.begin(),
                      std::ssize(first.booklets))
                << "seed " << seed << ", " << testing::PrintToString(day);
        }
    }
    EXPECT_EQ(std::ssize(kindsPlayed), DayPlayer::kinds);
}

TEST(EarlierDays, ACapturedBatteryIsNotInItsCaptorsBulletinForTheDayBefore) {
    Campaign campaign = skirmish();
    score(campaign, "Chew's Battery", january(17), "9");
    must(runEvening(campaign));
    must(captureUnit(campaign, idOf(campaign, "Chew's Battery"), idOf(campaign, "Blue"), campaign.today()));
    const auto bulletin = [&](const QString& side) {
        return printed(campaign, {PageKind::Bulletin}, {Audience::ofSide(idOf(campaign, side))}).join(' ');
    };
    EXPECT_THAT(bulletin("Blue"), testing::Not(says("Chew")));
    EXPECT_THAT(bulletin("Grey"), says("Chew's Battery Fair → Regular"));
    must(runEvening(campaign));
    EXPECT_THAT(bulletin("Blue"), says("Chew's Battery Joined"));
    EXPECT_THAT(bulletin("Grey"), says("Chew's Battery Left captured"));
}

TEST(LossesOnPaper, SheetsSayWhoIsDueAndTheBulletinWhoCameBack) {
    Campaign campaign = skirmish();
    must(setDayLosses(campaign, idOf(campaign, "8th Ohio"), january(17),
                      LossesByKind{{"wounded", 30}, {"missing", 9}}));
    EXPECT_THAT(printed(campaign).join(' '), says("19 due"));
    must(runEvening(campaign, {january(18)}));
    EXPECT_THAT(printed(campaign, {PageKind::Bulletin}).join(' '), says("8th Ohio 4 4 missing on 17 Jan"));
    EXPECT_THAT(printed(campaign, {PageKind::Record}).join(' '),
                says("Due back: 7 on 24 Jan and 8 on 16 Feb."));
    for (const PageKind kind : {PageKind::Roster, PageKind::Bulletin, PageKind::Record}) {
        EXPECT_EQ(typeFaults(bookletOf(campaign, {kind})), QStringList());
    }
}

} // namespace
} // namespace muster::test
