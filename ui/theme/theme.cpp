#include "ui/theme/theme.h"

#include <QGuiApplication>

#include <array>

namespace muster {
namespace {

const Theme* themeInUse = nullptr;

void setInk(QPalette& palette, const QColor& ink, const QColor& disabled) {
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, disabled);
    }
}

} // namespace

const Theme& lightTheme() {
    static const Theme light{
        .dark = false,
        .window = 0xf5f2eb,
        .card = 0xffffff,
        .tile = 0xf5f2eb,
        .selection = 0xefe3c2,
        .text = 0x20242b,
        .quiet = 0x5c6068,
        .good = 0x276b3a,
        .bad = 0xa3312a,
        .caution = 0x7a5a0c,
        .link = 0x24559c,
        .disabled = 0xa09f9b,
        .line = 0xe4dfd3,
        .track = 0xe0dbce,
        .outline = 0x908b80,
        .accent = 0xb5861f,
        .onAccent = 0x14171c,
        .band = 0x222b3a,
        .bandField = 0x354156,
        .bandText = 0xffffff,
        .bandQuiet = 0xbac3d1,
    };
    return light;
}

const Theme& darkTheme() {
    static const Theme dark{
        .dark = true,
        .window = 0x181e28,
        .card = 0x222a37,
        .tile = 0x2c3646,
        .selection = 0x46422f,
        .text = 0xeceef2,
        .quiet = 0xb0b9c7,
        .good = 0x8ad39d,
        .bad = 0xf5a397,
        .caution = 0xe8bd5a,
        .link = 0x96bff7,
        .disabled = 0x6d7787,
        .line = 0x343f50,
        .track = 0x3d485a,
        .outline = 0x778397,
        .accent = 0xdcae45,
        .onAccent = 0x14171c,
        .band = 0x0e1219,
        .bandField = 0x273040,
        .bandText = 0xffffff,
        .bandQuiet = 0xb0b9c7,
    };
    return dark;
}

const Theme& theme() {
    return themeInUse != nullptr ? *themeInUse : lightTheme();
}

void useTheme(const Theme& chosen) {
    themeInUse = &chosen;
    QGuiApplication::setPalette(chosen.palette());
}

QColor Theme::tint(Tint tint) const {
    switch (tint) {
    case Tint::Caution:
        return mixed(card, accent, 0.18F);
    case Tint::Shade:
        return mixed(card, text, 0.07F);
    default:
        return mixed(card, ink(tint), 0.13F);
    }
}

QColor Theme::ink(Tint tint) const {
    switch (tint) {
    case Tint::Problem:
        return bad;
    case Tint::Caution:
        return caution;
    case Tint::Success:
        return good;
    case Tint::Accent:
        return link;
    case Tint::Shade:
        break;
    }
    return quiet;
}

QPalette Theme::palette() const {
    QPalette palette(dark ? tile : card, window);
    setInk(palette, text, disabled);
    palette.setColor(QPalette::Base, card);
    palette.setColor(QPalette::AlternateBase, mixed(card, tile, 0.5F));
    palette.setColor(QPalette::Highlight, selection);
    palette.setColor(QPalette::HighlightedText, text);
    palette.setColor(QPalette::PlaceholderText, quiet);
    palette.setColor(QPalette::Link, link);
    palette.setColor(QPalette::LinkVisited, link);
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::ToolTipText, text);
    palette.setColor(QPalette::Midlight, line);
    palette.setColor(QPalette::Mid, outline);
    return palette;
}

QPalette Theme::bandPalette() const {
    QPalette palette;
    palette.setColor(QPalette::Window, band);
    palette.setColor(QPalette::Button, bandField);
    setInk(palette, bandText, mixed(band, bandQuiet, 0.55F));
    palette.setColor(QPalette::Base, bandField);
    palette.setColor(QPalette::Highlight, darkTheme().accent);
    palette.setColor(QPalette::HighlightedText, onAccent);
    palette.setColor(QPalette::PlaceholderText, bandQuiet);
    palette.setColor(QPalette::Midlight, bandField);
    palette.setColor(QPalette::Mid, bandField);
    return palette;
}

void sizes::scaleBy(double factor) {
    static const std::array usual{control, row, icon, pip, bar};
    static const QSize usualSymbol = symbol;
    const auto* next = usual.begin();
    for (int* size : {&control, &row, &icon, &pip, &bar}) {
        *size = qRound(*next++ * factor);
    }
    symbol = usualSymbol * factor;
}

} // namespace muster
