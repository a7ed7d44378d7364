#pragma once

#include <QPalette>

// Colours mixed from the system's palette, so that they suit both light and dark.
namespace muster {

/// `amount` of the way from one colour to another.
inline QColor mixed(const QColor& from, const QColor& to, float amount) {
    const auto mix = [&](float one, float other) { return one + (other - one) * amount; };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

inline bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness();
}

inline QColor quietText(const QPalette& palette) {
    // A dark look's panes are much lighter than its base, which leaves less contrast to give away.
    return mixed(palette.color(QPalette::Text), palette.color(QPalette::Base),
                 isDark(palette) ? 0.19F : 0.38F);
}

enum class Tint { Problem, Caution, Success, Accent, Shade };

/// A background on which the palette's text can still be read.
inline QColor tinted(const QPalette& palette, Tint tint) {
    const QColor base = palette.color(QPalette::Base);
    switch (tint) {
    case Tint::Problem:
        return mixed(base, QColor(220, 50, 47), 0.22F);
    case Tint::Caution:
        return mixed(base, QColor(240, 180, 0), 0.24F);
    case Tint::Success:
        return mixed(base, QColor(50, 160, 80), 0.2F);
    case Tint::Accent:
        return mixed(base, palette.color(QPalette::Active, QPalette::Highlight), 0.14F);
    case Tint::Shade:
        break;
    }
    return mixed(base, palette.color(QPalette::Text), 0.07F);
}

} // namespace muster
