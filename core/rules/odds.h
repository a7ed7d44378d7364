#pragma once

#include "core/rules/dice.h"
#include "core/rules/types.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace muster {

/// A probability, in lowest terms.
struct Fraction {
    std::int64_t numerator = 0;
    std::int64_t denominator = 1;
    bool operator==(const Fraction&) const = default;

    static Fraction of(std::int64_t ways, std::int64_t allWays);
};

/// For the first party, on one throw.
struct FightOdds {
    Fraction win;
    Fraction tie;
    Fraction lose;
    bool operator==(const FightOdds&) const = default;
};

/// The chance that a check passes on the stream's next draw.
Fraction checkOdds(const DiceStream& stream, Efficiency effective);

/// The odds of a fight on the stream's next draws, each party counting its best total (U13).
///
/// `passedChecks` are checks that draw first and are taken to pass, as squares before a charge: with cards
/// they change what is left. Empty if those cannot all pass, or if there are too many ways to count.
std::optional<FightOdds> fightOdds(const DiceStream& stream, const std::vector<Efficiency>& first,
                                   const std::vector<Efficiency>& second,
                                   const std::vector<Efficiency>& passedChecks = {});

/// The odds of a fight that is one of several, each with its own chance. Empty if any of those is, or if
/// there are too many ways to count.
std::optional<FightOdds>
weightedOdds(const std::vector<std::pair<Fraction, std::optional<FightOdds>>>& fights);

/// The same with a fresh die or a full deck, one unit a side.
Fraction checkOdds(Dice dice, Efficiency effective);
FightOdds fightOdds(Dice dice, Efficiency first, Efficiency second);

} // namespace muster
