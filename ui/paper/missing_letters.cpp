#include "ui/paper/missing_letters.h"

#include <QGlyphRun>
#include <QSet>
#include <QTextLayout>

namespace muster::paper {
namespace {

constexpr qsizetype textsNamed = 5;
/// The fonts that Muster ships have every Latin letter below this.
constexpr char16_t firstUncertainLetter = 0x180;

bool hasEveryLetter(const QString& text) {
    QTextLayout layout(text, fontOf(bodyStyle));
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    // A font's glyph 0 is its empty box.
    return std::ranges::none_of(layout.glyphRuns(),
                                [](const QGlyphRun& run) { return run.glyphIndexes().contains(0U); });
}

} // namespace

QString missingLettersWarning(const Booklet& booklet) {
    QSet<QString> seen;
    QStringList lacking;
    for (const Drawing& page : booklet.pages) {
        for (const Drawing::Words& words : page.words) {
            const auto isUncertain = [](QChar letter) { return letter.unicode() >= firstUncertainLetter; };
            if (std::ranges::any_of(words.text, isUncertain) && !seen.contains(words.text)) {
                seen.insert(words.text);
                lacking << (hasEveryLetter(words.text) ? QStringList()
                                                       : QStringList{formatted("“%1”", words.text)});
            }
        }
    }
    if (const qsizetype more = lacking.size() - textsNamed; more > 0) {
        lacking.resize(textsNamed);
        lacking << formatted(Text::tr("%1 more"), more);
    }
    return lacking.isEmpty()
               ? QString()
               : formatted(
                     Text::tr(
                         "No font on this computer has all the letters of %1, so some print as empty boxes. "
                         "Install a font for that script, such as one of the Noto fonts."),
                     listed(lacking));
}

} // namespace muster::paper
