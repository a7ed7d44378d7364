#pragma once

#include <algorithm>
#include <string_view>

namespace muster {

/// Names are typed without regard to case, so two that differ by the case of ASCII letters are one name.
constexpr bool isSameName(std::string_view one, std::string_view other) {
    const auto lowered = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return std::ranges::equal(one, other, {}, lowered, lowered);
}

} // namespace muster
