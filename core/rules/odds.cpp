#include "core/rules/odds.h"

#include "core/rules/efficiency.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

namespace muster {
namespace {

/// Counts the ways in which a run of draws can each stay at or under a highest face.
class DrawCounter {
public:
    explicit DrawCounter(const DiceStream& stream)
        : dice_(stream.dice()), left_(runningTotals(stream.remaining())),
          fresh_(runningTotals(DiceStream(dice_, Seed{}, 0).remaining())) {}

    /// Empty on overflow.
    std::optional<std::int64_t> ways(std::vector<int> highestFaces) const {
        std::int64_t product = 1;
        const std::vector<int>* pool = &left_;
        for (auto draw = highestFaces.begin(); draw != highestFaces.end(); pool = &fresh_) {
            // Within one deck the allowed sets nest, so taking the tightest draw first leaves each later
            // one its own cards less those already drawn. A die is a fresh pool at every draw.
            const auto end =
                draw + std::min<std::ptrdiff_t>(dice_.isDeck() ? pool->back() : 1, highestFaces.end() - draw);
            std::sort(draw, end);
            for (int drawn = 0; draw != end; ++draw, ++drawn) {
                const int choices = (*pool)[*draw] - drawn;
                if (choices <= 0) {
                    return 0;
                }
                if (product > std::numeric_limits<std::int64_t>::max() / choices) {
                    return std::nullopt;
                }
                product *= choices;
            }
        }
        return product;
    }

    /// The highest face that is `allowed`, or 0.
    template <class Allowed>
    int highestFace(Allowed allowed) const {
        int face = dice_.faces;
        while (face > 0 && !allowed(face)) {
            --face;
        }
        return face;
    }

    int highestPass(Efficiency effective) const {
        return highestFace([&](int face) { return passesCheck(effective, face); });
    }

private:
    static std::vector<int> runningTotals(const std::vector<int>& counts) {
        std::vector<int> totals(counts.size() + 1, 0);
        std::partial_sum(counts.begin(), counts.end(), totals.begin() + 1);
        return totals;
    }

    Dice dice_;
    std::vector<int> left_;
    std::vector<int> fresh_;
};

/// A total that a party can reach, and the highest face of each of its dice that does not exceed it.
struct Ceiling {
    int total = 0;
    std::vector<int> faces;
};

std::vector<Ceiling> ceilingsOf(const DrawCounter& counter, Dice dice, const std::vector<Efficiency>& party) {
    std::set<int> totals;
    for (const Efficiency unit : party) {
        for (int face = 1; face <= dice.faces; ++face) {
            totals.insert(fightTotal(unit, face));
        }
    }
    std::vector<Ceiling> ceilings;
    for (const int total : totals) {
        Ceiling& ceiling = ceilings.emplace_back(Ceiling{total});
        for (const Efficiency unit : party) {
            ceiling.faces.push_back(
                counter.highestFace([&](int face) { return fightTotal(unit, face) <= total; }));
        }
    }
    return ceilings;
}

} // namespace

Fraction Fraction::of(std::int64_t ways, std::int64_t allWays) {
    const std::int64_t common = std::gcd(ways, allWays);
    return {ways / common, allWays / common};
}

Fraction checkOdds(const DiceStream& stream, Efficiency effective) {
    const DrawCounter counter(stream);
    return Fraction::of(*counter.ways({counter.highestPass(effective)}),
                        *counter.ways({stream.dice().faces}));
}

std::optional<FightOdds> fightOdds(const DiceStream& stream, const std::vector<Efficiency>& first,
                                   const std::vector<Efficiency>& second,
                                   const std::vector<Efficiency>& passedChecks) {
    const DrawCounter counter(stream);
    std::vector<int> checkFaces;
    for (const Efficiency check : passedChecks) {
        if (foregoneCheck(check, stream.dice()) != true) {
            checkFaces.push_back(counter.highestPass(check));
        }
    }
    // No count below, and no sum of them, exceeds this one.
    std::vector<int> anyFaces = checkFaces;
    anyFaces.resize(checkFaces.size() + first.size() + second.size(), stream.dice().faces);
    const std::int64_t all = counter.ways(std::move(anyFaces)).value_or(0);
    if (all == 0) {
        return std::nullopt;
    }
    const auto firstCeilings = ceilingsOf(counter, stream.dice(), first);
    const auto secondCeilings = ceilingsOf(counter, stream.dice(), second);

    std::int64_t wins = 0;
    std::int64_t ties = 0;
    std::int64_t losses = 0;
    // atMost[j + 1] counts the throws with neither best total above (this row's, column j's).
    std::vector<std::int64_t> above(secondCeilings.size() + 1, 0);
    std::vector<std::int64_t> atMost = above;
    for (const Ceiling& row : firstCeilings) {
        for (std::size_t j = 0; j < secondCeilings.size(); ++j) {
            std::vector<int> faces = checkFaces;
            faces.insert(faces.end(), row.faces.begin(), row.faces.end());
            faces.insert(faces.end(), secondCeilings[j].faces.begin(), secondCeilings[j].faces.end());
            atMost[j + 1] = counter.ways(std::move(faces)).value_or(0);
            const std::int64_t exactly = (atMost[j + 1] - atMost[j]) - (above[j + 1] - above[j]);
            const auto winner = fightWinner(row.total, secondCeilings[j].total);
            (!winner ? ties : winner == Party::First ? wins : losses) += exactly;
        }
        above = atMost;
    }

    return FightOdds{Fraction::of(wins, all), Fraction::of(ties, all), Fraction::of(losses, all)};
}

std::optional<FightOdds>
weightedOdds(const std::vector<std::pair<Fraction, std::optional<FightOdds>>>& fights) {
    const auto fits = [](std::int64_t one, std::int64_t other) {
        return one <= std::numeric_limits<std::int64_t>::max() / other;
    };
    FightOdds sum;
    for (const auto& [weight, odds] : fights) {
        for (const auto share : {&FightOdds::win, &FightOdds::tie, &FightOdds::lose}) {
            if (!odds || !fits(weight.denominator, (*odds.*share).denominator)) {
                return std::nullopt;
            }
            const Fraction part = Fraction::of(weight.numerator * (*odds.*share).numerator,
                                               weight.denominator * (*odds.*share).denominator);
            Fraction& total = sum.*share;
            if (!fits(total.denominator / std::gcd(total.denominator, part.denominator), part.denominator)) {
                return std::nullopt;
            }
            const std::int64_t common = std::lcm(total.denominator, part.denominator);
            total = Fraction::of(total.numerator * (common / total.denominator) +
                                     part.numerator * (common / part.denominator),
                                 common);
        }
    }
    return sum;
}

Fraction checkOdds(Dice dice, Efficiency effective) {
    return checkOdds(DiceStream(dice, Seed{}, 0), effective);
}

FightOdds fightOdds(Dice dice, Efficiency first, Efficiency second) {
    return *fightOdds(DiceStream(dice, Seed{}, 0), {first}, {second});
}

} // namespace muster
