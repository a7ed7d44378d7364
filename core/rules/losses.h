#pragma once

#include "core/rules/types.h"

#include <map>
#include <span>
#include <string>
#include <vector>

// Losses by kind, and the men who come back (L1 to L4).
namespace muster {

/// So many in a hundred come back after so many days.
struct ReturningShare {
    int percent = 0;
    int days = 0;
    bool operator==(const ReturningShare&) const = default;
};

struct LossKind {
    std::string name;
    std::vector<ReturningShare> returns; ///< the soonest first
    /// Its percentage of a loss that is entered with no kind. The kinds' figures come to 100, or are all 0.
    int split = 0;
    bool engages = true; ///< whether such a loss suggests that the unit was engaged (L5)
    bool operator==(const LossKind&) const = default;
};

inline constexpr int wholeInPercent = 100;
inline constexpr int maxLossKinds = 20;
inline constexpr int maxDaysToReturn = 9'999;

/// L5: a loss that is given as a percentage.
struct LossShare {
    static constexpr std::int64_t whole = 10'000;

    std::int64_t hundredthsOfPercent = 0;

    /// To the nearest man, halves up.
    constexpr Men of(Men men) const { return (men * hundredthsOfPercent + whole / 2) / whole; }
};

/// Those of a stored ruleset that names none.
std::vector<LossKind> defaultLossKinds();

/// Men by the name of their kind of loss, or under one of the two names below.
using LossesByKind = std::map<std::string, Men>;
/// A figure entered with no kind, which the rules may yet split.
inline constexpr auto unsortedLosses = "";
/// Men who are of no kind, and stay so.
inline constexpr auto otherLosses = "other";

Men totalOf(const LossesByKind& losses);

/// Without any unsorted figure.
LossesByKind kindsIn(LossesByKind losses);

/// L4: the parts of a loss with no kind. Empty if the rules do not split.
LossesByKind splitOf(std::span<const LossKind> kinds, Men men);

struct ReturningMen {
    int days = 0;
    Men men = 0;
};

/// L2: who comes back of one entry. A step that brings nobody is left out.
std::vector<ReturningMen> returningMenOf(const LossKind& kind, Men lost);

} // namespace muster
