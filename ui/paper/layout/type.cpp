#include "ui/paper/layout/type.h"

#include "ui/theme/fonts.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QHash>
#include <QTextLayout>

#include <cmath>
#include <map>

namespace muster::paper {
namespace {

struct LoadedFont {
    QFont font;
    /// Most of a table is the same few words and figures.
    QHash<QString, double> widths;
};

constexpr qsizetype mostRememberedWidths = 20'000;

std::map<std::pair<Face, int>, LoadedFont>& loadedFonts() {
    static std::map<std::pair<Face, int>, LoadedFont> fonts;
    return fonts;
}

QFont makeFont(Face face, int pixels) {
    QFont font;
    font.setFamilies(face == Face::Title ? QStringList{"PT Serif", "Lato"} : QStringList{"Lato"});
    font.setPixelSize(pixels);
    font.setWeight(face == Face::Bold || face == Face::Title ? QFont::Bold : QFont::Normal);
    font.setItalic(face == Face::Italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    // Any letter spacing turns ligatures off. They would make "Battery" unsearchable in a PDF.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.05);
    // Lato's own space is tight for small print.
    font.setWordSpacing(face == Face::Title ? 0 : pixels * 0.05);
    return font;
}

LoadedFont& loadedFont(Style style) {
    auto& fonts = loadedFonts();
    if (fonts.empty()) {
        loadFonts();
        // A font must not outlive the application.
        qAddPostRoutine([] { loadedFonts().clear(); });
    }
    // Rounded down, so that text that has been scaled never outgrows its room.
    const std::pair key(style.face, std::max(1, static_cast<int>(style.size * pixelsPerPoint + 0.01)));
    auto found = fonts.find(key);
    if (found == fonts.end()) {
        found = fonts.emplace(key, LoadedFont{makeFont(key.first, key.second)}).first;
    }
    return found->second;
}

} // namespace

QFont fontOf(Style style) {
    return loadedFont(style).font;
}

double widthOf(const QString& text, Style style) {
    LoadedFont& loaded = loadedFont(style);
    if (const auto known = loaded.widths.constFind(text); known != loaded.widths.constEnd()) {
        return *known;
    }
    if (loaded.widths.size() >= mostRememberedWidths) {
        loaded.widths.clear();
    }
    return loaded.widths[text] = QFontMetricsF(loaded.font).horizontalAdvance(text) / pixelsPerPoint;
}

QStringList wrapped(const QString& text, Style style, double width) {
    if (text.isEmpty()) {
        return {};
    }
    if (widthOf(text, style) <= width) {
        return {text};
    }
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    QTextLayout layout(text, fontOf(style));
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width * pixelsPerPoint);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

QString elided(const QString& text, Style style, double width) {
    return widthOf(text, style) <= width
               ? text
               : QFontMetricsF(fontOf(style)).elidedText(text, Qt::ElideRight, width * pixelsPerPoint);
}

Style shrunkToFit(const QString& text, Style style, double width) {
    if (const double needed = widthOf(text, style); needed > width) {
        style.size = std::floor(style.size * width / needed * pixelsPerPoint) / pixelsPerPoint;
    }
    return style;
}

} // namespace muster::paper
