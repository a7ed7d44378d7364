#pragma once

#include "core/rules/date.h"
#include "core/rules/points.h"
#include "core/rules/types.h"

#include <tl/expected.hpp>

#include <string>
#include <variant>
#include <vector>

namespace muster {

/// The causes are listed in refusal.h. No header includes that, so a new one rebuilds only what refuses.
enum class Cause;

struct Refusal {
    using Detail = std::variant<std::string, std::int64_t, Points, Date, UnitState>;

    Cause cause{};
    std::vector<Detail> details;
};

template <class T>
using Result = tl::expected<T, Refusal>;
using Status = Result<void>;

} // namespace muster

/// Evaluates an expected value, and returns its error from the enclosing function if it holds one.
#define MUSTER_TRY(...) MUSTER_TRY_AS(MUSTER_JOIN(tried, __COUNTER__), __VA_ARGS__)

/// The same, and otherwise declares `name` with the value.
#define MUSTER_LET(name, ...) MUSTER_LET_AS(MUSTER_JOIN(tried, __COUNTER__), name, __VA_ARGS__)

// Each use has a name of its own, since one may stand in a lambda inside another.
#define MUSTER_JOIN(first, second) MUSTER_JOIN_EXPANDED(first, second)
#define MUSTER_JOIN_EXPANDED(first, second) first##second
// NOLINTBEGIN(bugprone-macro-parentheses): a declared name takes no parentheses.
#define MUSTER_TRY_AS(name, ...)                                                                             \
    do {                                                                                                     \
        if (const auto& name = (__VA_ARGS__); !(name)) {                                                     \
            return tl::unexpected((name).error());                                                           \
        }                                                                                                    \
    } while (false)
#define MUSTER_LET_AS(tried, name, ...)                                                                      \
    auto tried = (__VA_ARGS__);                                                                              \
    if (!tried) {                                                                                            \
        return tl::unexpected(tried.error());                                                                \
    }                                                                                                        \
    auto& name = *tried
// NOLINTEND(bugprone-macro-parentheses)
