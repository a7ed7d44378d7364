#include "tests/core/rules/engagements.h"

#include <map>
#include <numeric>

namespace muster::test {
namespace {

std::vector<int> draws(DiceStream stream, int count) {
    std::vector<int> faces(count);
    std::ranges::generate(faces, [&] { return stream.draw(); });
    return faces;
}

// A recorded game depends on these numbers, so they may never change.
TEST(Dice, ASeedGivesTheSameNumbersOnEveryPlatform) {
    EXPECT_THAT(draws({{6}, Seed{1862}, 0}, 12), testing::ElementsAre(4, 6, 6, 6, 6, 4, 2, 4, 4, 2, 3, 5));
    EXPECT_THAT(draws({{100}, Seed{0}, 0}, 6), testing::ElementsAre(34, 33, 50, 73, 84, 10));
    EXPECT_THAT(draws({{4, 2}, Seed{1631}, 0}, 12), testing::ElementsAre(4, 1, 4, 2, 3, 1, 3, 2, 2, 1, 3, 4));
    EXPECT_EQ(childSeed(Seed{1}, 2), Seed{13608149317741381227U});
}

TEST(Dice, ADrawDependsOnlyOnTheSeedAndItsPosition) {
    for (const Dice dice : {Dice{6}, Dice{5, 2}}) {
        const auto all = draws({dice, Seed{7}, 0}, 30);
        EXPECT_EQ(draws({dice, Seed{7}, 13}, 17), std::vector(all.begin() + 13, all.end()));
        EXPECT_NE(draws({dice, Seed{8}, 0}, 30), all);
    }
}

TEST(Dice, EveryFaceFallsAboutEquallyOften) {
    std::map<int, int> counts;
    for (const int face : draws({{6}, Seed{3}, 0}, 60'000)) {
        ++counts[face];
    }
    ASSERT_EQ(counts.size(), 6U);
    for (int face = 1; face <= 6; ++face) {
        EXPECT_NEAR(counts[face], 10'000, 370); // four standard deviations
    }
}

TEST(Dice, U11ADeckIsDrawnWithoutReplacementAndReshuffledWhenEmpty) {
    DiceStream stream({5, 3}, Seed{11}, 0);
    for (int deck = 0; deck < 3; ++deck) {
        std::vector<int> left(5, 3);
        for (int card = 0; card < 15; ++card) {
            EXPECT_EQ(stream.remaining(), left);
            EXPECT_GE(--left.at(stream.draw() - 1), 0);
        }
    }
    EXPECT_NE(draws({{5, 3}, Seed{11}, 0}, 15), draws({{5, 3}, Seed{11}, 15}, 15));
}

TEST(Odds, Example15ThreeAgainstThree) {
    EXPECT_EQ(fightOdds(Dice{6}, {3}, {3}), (FightOdds{{5, 12}, {1, 6}, {5, 12}}));
}

TEST(Odds, Example16TwoAgainstFive) {
    EXPECT_EQ(fightOdds(Dice{6}, {2}, {5}), (FightOdds{{5, 36}, {1, 36}, {5, 6}}));
}

TEST(Odds, TooManyWaysToCountGiveNoOddsRatherThanWrongOnes) {
    const std::vector<Efficiency> many(6, {3});
    EXPECT_EQ(fightOdds(DiceStream({100}, Seed{}, 0), many, many), std::nullopt);
}

/// Resolves an engagement with every run of dice or cards that could come next, each as often as it could.
class EveryThrow {
public:
    EveryThrow(Ruleset rules, Engagement engagement, const DiceStream& stream)
        : rules_(std::move(rules)), engagement_(std::move(engagement)), stream_(stream),
          forecast_(must(forecast(rules_, engagement_, stream))), passes_(forecast_.checks.size()) {
        for (const Forecast::Check& check : forecast_.checks) {
            if (!foregoneCheck(check.roll.effective, rules_.dice).has_value()) {
                Orders& orders = ordersOf(check.unit);
                slots_.push_back(engagement_.kind == EventKind::Charge ? &orders.squareDie : &orders.die);
            }
        }
        for (const Forecast::Unit& fighter : forecast_.fighters) {
            slots_.push_back(&ordersOf(fighter.unit).die);
        }
        deal(0, stream.remaining(), 1);
    }

    void expectTheForecast() const {
        for (std::size_t i = 0; i < passes_.size(); ++i) {
            EXPECT_EQ(forecast_.checks[i].pass, Fraction::of(passes_[i], all_)) << "check " << i;
        }
        if (rules_.dice.isDeck() && engagement_.kind == EventKind::Charge && engagement_.second.size() > 1 &&
            !forecast_.odds) {
            return; // no odds are claimed, since one target's card alters another's
        }
        const std::int64_t fights = wins_ + ties_ + losses_;
        ASSERT_EQ(forecast_.odds.has_value(), fights > 0);
        if (fights > 0) {
            EXPECT_EQ(forecast_.odds, (FightOdds{Fraction::of(wins_, fights), Fraction::of(ties_, fights),
                                                 Fraction::of(losses_, fights)}));
        }
    }

private:
    Orders& ordersOf(NodeId unit) {
        const auto isIt = [&](const Combatant& one) { return one.orders.unit == unit; };
        auto& party = std::ranges::any_of(engagement_.first, isIt) ? engagement_.first : engagement_.second;
        return std::ranges::find_if(party, isIt)->orders;
    }

    void deal(std::size_t slot, std::vector<int> left, std::int64_t ways) {
        if (slot == slots_.size()) {
            count(ways);
            return;
        }
        if (std::reduce(left.begin(), left.end()) == 0) {
            left.assign(rules_.dice.faces, rules_.dice.copies);
        }
        for (int face = 1; face <= rules_.dice.faces; ++face) {
            if (left[face - 1] > 0) {
                *slots_[slot] = face;
                std::vector<int> rest = left;
                rest[face - 1] -= rules_.dice.isDeck() ? 1 : 0;
                deal(slot + 1, rest, ways * left[face - 1]);
            }
        }
    }

    void count(std::int64_t ways) {
        const auto events = must(resolve(rules_, engagement_, stream_));
        all_ += ways;
        for (std::size_t i = 0; i < passes_.size(); ++i) {
            passes_[i] += events[i].parts.front().verdict == Verdict::Passed ? ways : 0;
        }
        if (isFight(engagement_.kind)) {
            const auto winner = winnerOf(events.back());
            (!winner ? ties_ : winner == Party::First ? wins_ : losses_) += ways;
        }
    }

    Ruleset rules_;
    Engagement engagement_;
    DiceStream stream_;
    Forecast forecast_;
    std::vector<std::optional<int>*> slots_;
    std::vector<std::int64_t> passes_;
    std::int64_t all_ = 0;
    std::int64_t wins_ = 0;
    std::int64_t ties_ = 0;
    std::int64_t losses_ = 0;
};

/// With two dice, and with a small deck at each point from full to its last card.
void expectForecastToMatchEveryThrow(const Engagement& engagement) {
    Ruleset rules = defaultRuleset();
    for (const Dice dice : {Dice{2}, Dice{6}, Dice{4, 2}}) {
        rules.dice = dice;
        for (int drawn = 0; drawn <= dice.faces * dice.copies; ++drawn) {
            SCOPED_TRACE(testing::Message()
                         << dice.faces << " faces, " << dice.copies << " copies, " << drawn << " drawn");
            EveryThrow(rules, engagement, {dice, Seed{5}, drawn}).expectTheForecast();
        }
    }
}

TEST(Odds, OfACheckAreThoseOfEveryFace) {
    for (int ue = 1; ue <= 7; ++ue) {
        expectForecastToMatchEveryThrow({EventKind::Check, 1, {troops(1, ue, {}, {"flank"})}});
        expectForecastToMatchEveryThrow({EventKind::Square, 1, {troops(1, ue, {}, {"wall"})}});
        expectForecastToMatchEveryThrow(
            {EventKind::Rally, 1, {inState(UnitState::Retreating, troops(1, ue))}});
    }
}

TEST(Odds, OfAFightAreThoseOfEveryThrow) {
    for (int first = 1; first <= 7; ++first) {
        for (int second = 1; second <= 7; ++second) {
            expectForecastToMatchEveryThrow(
                {EventKind::Firefight, 1, {troops(1, first, {}, {"flank"})}, {troops(2, second)}});
        }
    }
}

TEST(Odds, OfSeveralUnitsASideAreThoseOfEveryThrow) {
    expectForecastToMatchEveryThrow(
        {EventKind::Melee, 1, {troops(1, 2), troops(3, 5)}, {troops(2, 3), troops(4, 4)}});
    expectForecastToMatchEveryThrow(
        {EventKind::Melee, 1, {troops(1, 3), troops(3, 3), troops(5, 1, {}, {"flank"})}, {troops(2, 4)}});
}

TEST(Odds, OfAChargeAreThoseOfEveryThrow) {
    const Combatant running = inState(UnitState::Retreating, troops(6, 4));
    const Combatant hopeless = troops(8, 1, {}, {"flank"});
    for (const auto& targets : std::vector<std::vector<Combatant>>{{troops(2, 2)},
                                                                   {troops(2, 6)},
                                                                   {inState(UnitState::Square, troops(2, 2))},
                                                                   {troops(2, 1), troops(4, 3)},
                                                                   {running},
                                                                   {running, hopeless, troops(2, 3)}}) {
        expectForecastToMatchEveryThrow({EventKind::Charge, 1, {horse(1, 5)}, targets});
    }
}

TEST(Odds, OfAChargeIncludeTheTryForSquare) {
    const Ruleset& rules = defaultRuleset();
    const DiceStream dice(rules.dice, Seed{}, 0);
    const auto odds = must(forecast(rules, {EventKind::Charge, 1, {horse(1, 3)}, {troops(2, 3)}}, dice)).odds;
    // UE 3 beats UE 5 with 9 throws of the 36.
    EXPECT_EQ(odds->win, Fraction::of(36 + 9, 72));
}

TEST(Odds, UnderRerollAreThoseOfOneThrow) {
    Ruleset rules = defaultRuleset();
    rules.tie = TieRule::Reroll;
    const Engagement even{EventKind::Firefight, 1, {troops(1, 3)}, {troops(2, 3)}};
    EXPECT_EQ(must(forecast(rules, even, {rules.dice, Seed{}, 0})).odds->tie, (Fraction{1, 6}));
}

TEST(Odds, CardsAreDrawnForSquaresFirstAndThenInTheOrderOfTheUnits) {
    Ruleset rules = defaultRuleset();
    rules.dice = {100, 1};
    DiceStream stream(rules.dice, Seed{5}, 0);
    const auto cards = draws(stream, 3);
    const auto events = must(resolve(rules, {EventKind::Charge, 1, {horse(1, 5)}, {troops(2, 99)}}, stream));
    EXPECT_EQ(events[0].parts[0].roll->die(), cards[0]);
    EXPECT_EQ(events[1].parts[0].roll->die(), cards[1]);
    EXPECT_EQ(events[1].parts[1].roll->die(), cards[2]);
}

} // namespace
} // namespace muster::test
