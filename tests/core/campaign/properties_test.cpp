#include "core/campaign/consistency.h"
#include "core/campaign/evening.h"
#include "core/campaign/ruleset_change.h"
#include "core/campaign/strength/strength.h"
#include "core/rulesets/rulesets.h"
#include "tests/core/campaign/campaign_fixture.h"

#include <rapidcheck.h>

#include <sstream>

namespace muster::test {
namespace {

/// Tries a property on generated cases: the same ones at every run.
void expectAlways(const std::function<void()>& property) {
    const auto result =
        rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata(),
                                  rc::detail::TestParams{.seed = 1862, .disableShrinking = true});
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

int between(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

template <class Item>
Item oneOf(const std::vector<Item>& items) {
    return items.empty() ? Item() : items[between(0, static_cast<int>(items.size()) - 1)];
}

template <class Item>
std::optional<Item> perhaps(Item item) {
    return between(0, 2) == 0 ? std::optional(item) : std::nullopt;
}

Date someDay() {
    return january(between(14, 19));
}

Campaign someCampaign() {
    static const Campaign empty = emptyCampaign();
    Campaign campaign = empty;
    campaign.rules.flooring = static_cast<Flooring>(between(0, 1));
    for (const NodeId side : empty.roster.sides()) {
        for (const char* type : {"infantry", "cavalry"}) {
            const NodeId unit = must(addNode(campaign, {.parent = side,
                                                        .name = type,
                                                        .type = type,
                                                        .startingQuality = {between(0, 4)},
                                                        .strength = 500}));
            must(addNode(campaign,
                         {.kind = NodeKind::Detachment, .parent = unit, .name = "Party", .strength = 200}));
        }
    }
    return campaign;
}

Score someScore(const Campaign& campaign) {
    return {.node = oneOf(campaign.roster.troops()),
            .date = someDay(),
            .time = perhaps(TimeOfDay::at(between(17, 19), 0)),
            .points = Points::fromHundredths(between(-1000, 2000))};
}

/// Each has an action of its own, so that none replaces another.
std::vector<Score> someScores(const Campaign& campaign) {
    std::vector<Score> scores(between(1, 40));
    for (std::size_t i = 0; i < scores.size(); ++i) {
        scores[i] = someScore(campaign);
        scores[i].action = std::to_string(i);
    }
    return scores;
}

Campaign withScores(Campaign campaign, const std::vector<Score>& scores) {
    for (const Score& score : scores) {
        must(recordScore(campaign, score));
    }
    return campaign;
}

std::vector<Standing> standingsOf(const Campaign& campaign) {
    std::vector<Standing> standings;
    for (const NodeId id : campaign.roster.troops()) {
        standings.push_back(standingOf(campaign, id));
    }
    return standings;
}

/// Any edit, sensible or not. Gives whether it was accepted.
bool someEdit(Campaign& c) {
    const NodeId node = oneOf(c.roster.subtree());
    const NodeId one = oneOf(c.roster.troops());
    const NodeId other = oneOf(c.roster.troops());
    const Battle* open = oneOf(c.openBattles());
    const BattleId battle = open != nullptr ? open->heading.id : noBattle;
    const auto accepted = [](const auto& result) { return result.has_value(); };
    const auto fight = [&](EventKind kind) {
        return accepted(roll(c, battle, {kind, {{one}}, {{.unit = other, .casualties = between(0, 100)}}}));
    };
    const auto changeRules = [&] {
        static const Ruleset napoleonic = must(loadRuleset("napoleonic"));
        Ruleset rules = napoleonic;
        rules.levels.resize(between(5, 7));
        rules.recovery = static_cast<Recovery>(between(0, 2));
        rules.dice = {between(2, 10), between(0, 2)};
        return accepted(changeRuleset(c, rules, mappingByName(c.rules, rules)));
    };
    const auto redate = [](Node& troops) {
        troops.joins = perhaps(someDay());
        troops.leaves = perhaps(someDay());
    };
    return oneOf<std::function<bool()>>({
        [&] {
            return accepted(addNode(c, blankNode(c, static_cast<NodeKind>(between(0, 3)), node, "New"), one));
        },
        [&] {
            return accepted(moveNodes(c, {one, other}, node, oneOf(c.roster.troops())));
        },
        [&] { return accepted(duplicateNode(c, node, "Copy")); },
        [&] { return accepted(deleteNodes(c, {one})); },
        [&] { return accepted(alterNode(c, one, redate)); },
        [&] { return accepted(recordScore(c, someScore(c))); },
        [&] {
            return accepted(setDayScore(c, one, someDay(), perhaps(Points::whole(3)), IfItemised::Replace));
        },
        [&] { return accepted(setDayLosses(c, one, someDay(), between(0, 400), IfItemised::AddDifference)); },
        [&] { return accepted(runEvening(c, {someDay()})); },
        [&] { return accepted(moveStart(c, january(between(12, 15)))); },
        changeRules,
        [&] { return accepted(startBattle(c, {.name = "Battle"})); },
        [&] {
            return accepted(battleFor(c, {}, {one, other}, "Skirmish"));
        },
        [&] {
            return accepted(roll(c, battle, {EventKind::Square, {{one}}}));
        },
        [&] { return fight(EventKind::Firefight); },
        [&] { return fight(EventKind::Charge); },
        [&] {
            return accepted(
                overrule(c, battle, one, {.state = static_cast<UnitState>(between(0, 5))}, "why"));
        },
        [&] { return accepted(rollOwedRallies(c, battle)); },
        [&] { return accepted(endMove(c, battle)); },
        [&] {
            return open != nullptr &&
                   accepted(between(0, 3) == 0 ? discardBattle(c, battle)
                                               : endBattle(c, battle, proposeReturns(*open)));
        },
    })();
}

TEST(Properties, TheOrderOfEntryDoesNotMatter) {
    expectAlways([] {
        const Campaign campaign = someCampaign();
        std::vector<Score> scores = someScores(campaign);
        Campaign inOrder = withScores(campaign, scores);
        for (int i = static_cast<int>(scores.size()) - 1; i > 0; --i) {
            std::swap(scores[i], scores[between(0, i)]);
        }
        RC_ASSERT(difference(inOrder, withScores(campaign, scores)).isEmpty());

        // Nor does it matter whether a score came before its day's upgrade, or as a correction.
        const Date through = someDay();
        Campaign closedFirst = campaign;
        must(runEvening(closedFirst, {through}));
        must(runEvening(inOrder, {through}));
        RC_ASSERT(std::ranges::equal(standingsOf(inOrder), standingsOf(withScores(closedFirst, scores))));
    });
}

TEST(Properties, ClosingDaysOneByOneEqualsClosingThemAtOnceAndNeverLowersAQuality) {
    expectAlways([] {
        Campaign atOnce = someCampaign();
        Campaign oneByOne = atOnce = withScores(atOnce, someScores(atOnce));
        const Date through = someDay();
        must(runEvening(atOnce, {through}));
        while (oneByOne.today() <= through) {
            const Campaign before = oneByOne;
            const Date day = oneByOne.today();
            must(runEvening(oneByOne, {day}));
            const auto changes = qualityChanges(before, oneByOne, difference(before, oneByOne));
            RC_ASSERT(changes.size() == eveningOf(atOnce, day, day).promotions().size());
            for (const QualityChange& change : changes) {
                RC_ASSERT(change.to.level > change.from.level);
                RC_ASSERT(change.to.level == standingOf(atOnce, change.unit, day).experience.quality.level);
            }
        }
        RC_ASSERT(difference(atOnce, oneByOne).isEmpty());
        RC_ASSERT(std::ranges::equal(standingsOf(atOnce), standingsOf(oneByOne)));
    });
}

TEST(Properties, UndoAfterAnyEditRestoresTheCampaignAndARefusalChangesNothing) {
    expectAlways([] {
        Campaign campaign = someCampaign();
        for (int step = 0; step < 60; ++step) {
            const Campaign before = campaign;
            const bool accepted = someEdit(campaign);
            const Change change = difference(before, campaign);
            RC_ASSERT(accepted || change.isEmpty());

            Campaign replayed = campaign;
            applyChange(replayed, Change(change).reversed());
            RC_ASSERT(difference(before, replayed).isEmpty());
            RC_ASSERT(std::ranges::equal(before.roster.subtree(), replayed.roster.subtree()));
            applyChange(replayed, change);
            RC_ASSERT(difference(campaign, replayed).isEmpty());
        }
    });
}

TEST(Properties, EditsKeepTheCampaignConsistentAndDetachmentsWithinTheirUnits) {
    expectAlways([] {
        Campaign campaign = someCampaign();
        for (int step = 0; step < 60; ++step) {
            someEdit(campaign);
            RC_ASSERT(isWellFormed(campaign));
            must(checkConsistency(campaign));
        }
        for (const NodeId unit : campaign.roster.troops()) {
            const Date day = someDay();
            Men detached = 0;
            for (const NodeId id : campaign.roster.children(unit)) {
                const bool isOut = presenceOn(campaign, id, day) == Presence::Present;
                detached += isOut ? strengthOn(campaign, id, day).value_or(0) : 0;
            }
            RC_ASSERT(detached <= strengthOn(campaign, unit, day).value_or(detached));
        }
    });
}

} // namespace
} // namespace muster::test
