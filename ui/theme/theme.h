#pragma once

#include "ui/theme/contrast.h"

#include <QPalette>

namespace muster {

/// What a patch of colour says about the words on it.
enum class Tint { Problem, Caution, Success, Accent, Shade };

/// Every colour but the sides'. Each ink can be read on each ground and on each tint.
struct Theme {
    bool dark = false;

    // Grounds.
    QColor window;
    QColor card;      ///< and tables and fields
    QColor tile;      ///< a patch on a card
    QColor selection; ///< the row under the cursor

    // Inks.
    QColor text;
    QColor quiet;
    QColor good;
    QColor bad;
    QColor caution; ///< the accent's hue, as text
    QColor link;

    QColor disabled;
    QColor line;    ///< between rows, and around a card
    QColor track;   ///< the empty part of a bar
    QColor outline; ///< of a field, and of an empty pip

    QColor accent; ///< the one thing to do next; also the cursor's frame, and pips of quality
    QColor onAccent;

    // The band at the head of the window, which is dark in both looks.
    QColor band;
    QColor bandField;
    QColor bandText;
    QColor bandQuiet;

    /// A ground.
    QColor tint(Tint tint) const;
    /// The ink that goes with it.
    QColor ink(Tint tint) const;

    QPalette palette() const;
    /// For widgets that stand on the band.
    QPalette bandPalette() const;
};

const Theme& lightTheme();
const Theme& darkTheme();

/// The one in use in the window. Ask for it while painting, and keep no colour: the GM may change it.
const Theme& theme();
/// Also sets the application's palette, which repaints every widget.
void useTheme(const Theme& chosen);

/// In pixels, before the screen's scaling.
namespace sizes {
inline constexpr int gap = 12;     ///< between cards, and around them
inline constexpr int padding = 14; ///< inside a card
inline constexpr int cardRadius = 8;
inline constexpr int controlRadius = 5;
inline int control = 28; ///< the least height of a field or a button
inline int row = 26;     ///< the least height of a table's row
inline int icon = 16;
inline constexpr int stripe = 5; ///< a side's colour along the top of a card
inline int pip = 8;
inline int bar = 7;
inline QSize symbol{21, 14};

/// Sets those that are not constant, which grow with the text.
void scaleBy(double factor);
} // namespace sizes

} // namespace muster
