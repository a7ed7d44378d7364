#include "ui/paper/pages/tracks.h"

#include "core/rules/condition.h"

namespace muster::paper {
namespace {

constexpr int circlesInLine = 15;
constexpr int boxesInLine = 6;
constexpr double boxSide = 11;
constexpr double circleDiameter = 6.2;
constexpr double circlePitch = 7.5;

/// The least of 1, 2, 5, 10, 20, 25, 50, 100... that needs no more than these lines of circles.
Men roundScale(Men strength, Men lines) {
    for (Men power = 1;; power *= 10) {
        for (const Men scale : {power, 2 * power, 5 * power / 2, 5 * power}) {
            if (strength <= scale * lines * circlesInLine) {
                return scale;
            }
        }
    }
}

QRectF counterBox(std::int64_t index) {
    constexpr double side = 7.5;
    const std::int64_t five = index / 5;
    return {static_cast<double>(index) * side + static_cast<double>(five) * 3, 1, side, side};
}

void strike(Drawing& drawing, const QRectF& place, bool twice) {
    drawing.line(place.bottomLeft(), place.topRight(), Ink::Black, 0.8);
    if (twice) {
        drawing.line(place.topLeft(), place.bottomRight(), Ink::Black, 0.8);
    }
}

} // namespace

Drawing efficiencyTrack(Efficiency full, Efficiency current) {
    constexpr int mostBoxes = 2 * boxesInLine;
    constexpr Style figure{Face::Bold, 7.5};
    const int top = std::max(full.value, current.value);
    const int first = std::min(top, std::max(mostBoxes, current.value + 3));
    Drawing track;
    if (top == 0) {
        track.write({}, "0", strongStyle);
    }
    for (int i = 0; i < std::min(first, mostBoxes); ++i) {
        const int value = first - i;
        const int line = i / boxesInLine;
        const QRectF box(boxSide * (i % boxesInLine), 1 + boxSide * line, boxSide, boxSide);
        const QString text = i == mostBoxes - 1 && value > 1 ? QString("…") : QString::number(value);
        const Style style = shrunkToFit(text, figure, boxSide - 3);
        const bool lost = value > current.value;
        track.shape(ShapeKind::Box, box, Ink::Quiet, 0.4);
        track.write({box.center().x(), box.center().y() - style.size * 0.6}, text,
                    lost ? style.in(Ink::Quiet).in(Face::Regular) : style, Align::Centre);
        if (lost) {
            track.shape(ShapeKind::Fill, box, Ink::Shade);
            strike(track, box, false);
        }
        track.height = box.bottom();
    }
    return track;
}

double efficiencyTrackWidth(Efficiency highest) {
    return boxSide * std::clamp(highest.value, 2, boxesInLine);
}

Men commonScale(std::vector<Men> strengths) {
    std::ranges::sort(strengths);
    if (strengths.empty() || roundScale(strengths.back(), 4) == 1) {
        return 1;
    }
    // One great unit should not leave all the others with a circle or two.
    return std::max<Men>(2, roundScale(strengths[(strengths.size() - 1) * 9 / 10], 2));
}

Men scaleFor(Men strength, Men common) {
    if (roundScale(strength, 2) == 1) {
        return 1;
    }
    return roundScale(strength, 4) > common ? roundScale(strength, 3) : common;
}

Men scaleAsSet(Men strength, Men set) {
    constexpr Men mostLines = 20;
    return strength <= set * mostLines * circlesInLine ? set : roundScale(strength, mostLines);
}

Drawing casualtyTrack(Men strength, Men lost, Men scale) {

    constexpr double gap = 3.8;
    Drawing track;
    for (int i = 0; i * scale < strength; ++i) {
        const int place = i % circlesInLine;
        const int five = place / 5;
        const int line = i / circlesInLine;
        const QRectF circle(place * circlePitch + five * gap, 2.4 + line * 9, circleDiameter, circleDiameter);
        track.shape(ShapeKind::Circle, circle, Ink::Quiet, 0.45);
        if (lost > i * scale) {
            strike(track, circle, lost >= std::min(strength, (i + 1) * scale));
        }
        track.height = circle.bottom() + 1;
    }
    return track;
}

std::optional<Men> scaleForStands(Men strength, Men menPerStand, Men wanted) {
    constexpr int mostStands = 40;
    if (standsOf(strength, menPerStand) > mostStands) {
        return std::nullopt;
    }
    Men circles = std::clamp<Men>(menPerStand / wanted, 1, circlesInLine);
    while (menPerStand % circles != 0) {
        --circles;
    }
    return menPerStand / circles;
}

Drawing standsTrack(Men strength, Men lost, Men menPerStand, Men scale) {
    constexpr double frameHeight = 9.2;
    constexpr double gap = 2.4;
    Drawing track;
    QPointF corner(0, 1);
    for (Men counted = 0; counted < strength;) {
        const Men inStand = (strength - counted - 1) % menPerStand + 1;
        const Men circles = (inStand + scale - 1) / scale;
        const double width = static_cast<double>(circles) * circlePitch + 1.7;
        if (corner.x() > 0 && corner.x() + width > casualtyTrackWidth) {
            corner = {0, corner.y() + frameHeight + gap};
        }
        track.shape(ShapeKind::Box, {corner, QSizeF(width, frameHeight)}, Ink::Quiet, 0.45);
        for (Men i = 0; i < circles; ++i) {
            const QRectF circle(corner + QPointF(1.5 + static_cast<double>(i) * circlePitch, 1.5),
                                QSizeF(circleDiameter, circleDiameter));
            track.shape(ShapeKind::Circle, circle, Ink::Quiet, 0.45);
            if (lost > counted + i * scale) {
                strike(track, circle, lost >= counted + std::min(inStand, (i + 1) * scale));
            }
        }
        counted += inStand;
        corner.rx() += width + gap;
        track.height = corner.y() + frameHeight + 1;
    }
    return track;
}

Drawing counterTrack(std::int64_t full, std::int64_t spent) {
    Drawing track;
    for (std::int64_t i = 0; i < full; ++i) {
        track.shape(ShapeKind::Box, counterBox(i), Ink::Quiet, 0.45);
        if (spent > i) {
            strike(track, counterBox(i), true);
        }
        track.height = counterBox(i).bottom() + 1;
    }
    return track;
}

double counterTrackWidth(std::int64_t full) {
    return counterBox(full - 1).right();
}

Drawing tickBox(bool ticked) {
    Drawing box{.height = 12};
    box.shape(ShapeKind::Box, {-4.5, 2, 9, 9}, Ink::Quiet, 0.5);
    if (ticked) {
        box.line({-2.8, 6.4}, {-0.6, 9}, Ink::Black, 1.1);
        box.line({-1, 9}, {3.2, 3.6}, Ink::Black, 1.1);
    }
    return box;
}

} // namespace muster::paper
