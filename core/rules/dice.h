#pragma once

#include <cstdint>
#include <vector>

namespace muster {

/// A die, or a deck that holds `copies` cards of each number from 1 to `faces` (U11).
struct Dice {
    static constexpr int minFaces = 2;
    static constexpr int maxFaces = 100;
    static constexpr int maxCopies = 100;

    int faces = 0;
    int copies = 0; ///< 0 for a die
    bool operator==(const Dice&) const = default;

    constexpr bool isDeck() const { return copies > 0; }
    constexpr bool canShow(int face) const { return face >= 1 && face <= faces; }
};

enum class Seed : std::uint64_t {};

/// The seed of the stream numbered `index` within `seed`.
Seed childSeed(Seed seed, std::uint64_t index);

/// A battle's dice. Each draw depends only on the seed and its position, on every platform, so taking a
/// roll back and rolling again gives the same die.
class DiceStream {
public:
    DiceStream(Dice dice, Seed seed, std::int64_t position) : dice_(dice), seed_(seed), position_(position) {}

    int draw();

    Dice dice() const { return dice_; }
    std::int64_t position() const { return position_; }
    /// How many of each face, from 1 up, the next draw is taken from: one each for a die.
    std::vector<int> remaining() const;

private:
    /// The cards not yet drawn, the next first.
    std::vector<int> undrawnCards() const;

    Dice dice_;
    Seed seed_;
    std::int64_t position_;
};

} // namespace muster
