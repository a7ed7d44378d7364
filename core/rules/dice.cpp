#include "core/rules/dice.h"

#include <limits>
#include <utility>

namespace muster {
namespace {

/// The SplitMix64 algorithm of Steele, Lea and Flood. The standard library's distributions differ from one
/// platform to the next, so they cannot be used for a recorded game.
class Generator {
public:
    explicit Generator(Seed seed) : state_(static_cast<std::uint64_t>(seed)) {}

    std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15U;
        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// From 0 to count - 1. Numbers past the last whole multiple of count would bias it, and are skipped.
    int below(int count) {
        const auto range = static_cast<std::uint64_t>(count);
        const std::uint64_t limit = std::numeric_limits<std::uint64_t>::max() / range * range;
        std::uint64_t bits = next();
        while (bits >= limit) {
            bits = next();
        }
        return static_cast<int>(bits % range);
    }

private:
    std::uint64_t state_;
};

} // namespace

Seed childSeed(Seed seed, std::uint64_t index) {
    return Seed{Generator(Seed{Generator(seed).next() ^ index}).next()};
}

int DiceStream::draw() {
    const int face = dice_.isDeck() ? undrawnCards().front()
                                    : Generator(childSeed(seed_, position_)).below(dice_.faces) + 1;
    ++position_;
    return face;
}

std::vector<int> DiceStream::remaining() const {
    std::vector<int> counts(dice_.faces, dice_.isDeck() ? 0 : 1);
    if (dice_.isDeck()) {
        for (const int card : undrawnCards()) {
            ++counts[card - 1];
        }
    }
    return counts;
}

std::vector<int> DiceStream::undrawnCards() const {
    const int size = dice_.faces * dice_.copies;
    std::vector<int> cards(size);
    for (int i = 0; i < size; ++i) {
        cards[i] = i % dice_.faces + 1;
    }
    Generator shuffle(childSeed(seed_, position_ / size));
    for (int i = size - 1; i > 0; --i) {
        std::swap(cards[i], cards[shuffle.below(i + 1)]);
    }
    cards.erase(cards.begin(), cards.begin() + position_ % size);
    return cards;
}

} // namespace muster
