#pragma once

#include <QFont>
#include <QStringList>

// The fonts that Muster ships, and how much room text takes in them. Every length is in points.
namespace muster::paper {

enum class Face { Regular, Bold, Italic, Title };

/// Greys, since the pages are for a black-and-white printer. Words are printed black in any but White.
enum class Ink { Black, Quiet, Rule, Shade, White };

struct Style {
    Face face = Face::Regular;
    double size = 0;
    Ink ink = Ink::Black;
    bool operator==(const Style&) const = default;

    /// From one line to the next.
    constexpr double leading() const { return size * 1.25; }
    /// From the top of a line to its baseline.
    constexpr double ascent() const { return size * 0.96; }
    constexpr Style in(Face other) const { return {other, size, ink}; }
    constexpr Style in(Ink other) const { return {face, size, other}; }
};

inline constexpr Style titleStyle{Face::Title, 20};
inline constexpr Style sectionStyle{Face::Title, 12};
inline constexpr Style bodyStyle{Face::Regular, 9};
inline constexpr Style strongStyle{Face::Bold, 9};
inline constexpr Style noteStyle{Face::Regular, 7.5, Ink::Quiet};
inline constexpr Style columnStyle{Face::Bold, 7.5};

/// In large type, the whole page is enlarged so much that its small print is of 12 points.
inline constexpr double largeTypeZoom = 12 / noteStyle.size;

/// A font's size is a whole number of pixels, so pages are painted at this many to the point.
inline constexpr int pixelsPerPoint = 10;

/// Sized in those pixels and unhinted, so that it measures the same on every device.
QFont fontOf(Style style);

double widthOf(const QString& text, Style style);

/// Breaks between words where it can. Empty text has no lines.
QStringList wrapped(const QString& text, Style style, double width);
QString elided(const QString& text, Style style, double width);
/// The same style, made smaller if that is what keeps the text on one line.
Style shrunkToFit(const QString& text, Style style, double width);

} // namespace muster::paper
