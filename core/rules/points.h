#pragma once

#include <compare>
#include <cstdint>

namespace muster {

/// An exact decimal with two places (Q10).
class Points {
public:
    constexpr Points() = default;
    static constexpr Points fromHundredths(std::int64_t hundredths) { return Points(hundredths); }
    static constexpr Points whole(std::int64_t points) { return Points(points * 100); }

    constexpr std::int64_t hundredths() const { return hundredths_; }

    constexpr Points operator-() const { return Points(-hundredths_); }
    constexpr Points operator+(Points other) const { return Points(hundredths_ + other.hundredths_); }
    constexpr Points operator-(Points other) const { return Points(hundredths_ - other.hundredths_); }
    constexpr Points& operator+=(Points other) { return *this = *this + other; }
    auto operator<=>(const Points&) const = default;

private:
    explicit constexpr Points(std::int64_t hundredths) : hundredths_(hundredths) {}

    std::int64_t hundredths_ = 0;
};

/// The largest single figure, either way from zero. Sums of such figures cannot overflow.
inline constexpr Points maxPoints = Points::whole(1'000'000);

constexpr bool isInRange(Points points) {
    return points >= -maxPoints && points <= maxPoints;
}

} // namespace muster
