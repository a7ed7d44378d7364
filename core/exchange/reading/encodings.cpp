#include "core/exchange/reading/encodings.h"

#include "core/exchange/reading/code_page.h"
#include "core/exchange/sheet.h"

#include <QStringDecoder>

namespace muster {
namespace {

std::optional<QString> decodedWhole(QByteArrayView bytes, const QString& encoding) {
    const auto unicode = QStringConverter::encodingForName(qPrintable(encoding));
    if (!unicode) {
        return fromCodePage(bytes, encoding);
    }
    if (unicode == QStringConverter::Utf8 && !bytes.isValidUtf8()) {
        return std::nullopt;
    }
    return QString(QStringDecoder(*unicode)(bytes));
}

} // namespace

std::vector<EncodingChoice> commonEncodings() {
    return {{"UTF-8", Text::tr("Unicode")},
            {"UTF-16LE", Text::tr("Unicode")},
            {"Windows-1252", Text::tr("Western European")},
            {"Windows-1250", Text::tr("Central European")},
            {"Windows-1251", Text::tr("Cyrillic")},
            {"Windows-1253", Text::tr("Greek")},
            {"Windows-1254", Text::tr("Turkish")},
            {"Windows-1255", Text::tr("Hebrew")},
            {"Windows-1256", Text::tr("Arabic")},
            {"Windows-1257", Text::tr("Baltic")},
            {"ISO-8859-2", Text::tr("Central European")},
            {"KOI8-R", Text::tr("Russian")},
            {"CP850", Text::tr("Western European, DOS")},
            {"Macintosh", Text::tr("Western European, Mac")},
            {"CP932", Text::tr("Japanese")},
            {"GBK", Text::tr("Simplified Chinese")},
            {"Big5", Text::tr("Traditional Chinese")},
            {"CP949", Text::tr("Korean")}};
}

Outcome<QString> parseEncoding(const QString& name) {
    if (!decodedWhole("    ", name.trimmed())) {
        return fail(formatted(Text::tr("There is no encoding “%1”. Name one such as UTF-8 or windows-1250."),
                              name.left(60)));
    }
    return name.trimmed();
}

QString encodingOf(QByteArrayView bytes, const QString& named) {
    const auto marked = QStringConverter::encodingForData(bytes);
    return named.isEmpty() ? QStringConverter::nameForEncoding(marked.value_or(QStringConverter::Utf8))
                           : named;
}

Outcome<QString> decodeText(QByteArrayView bytes, const QString& encoding) {
    bytes = bytes.startsWith("\xEF\xBB\xBF") ? bytes.sliced(3) : bytes;
    if (auto text = decodedWhole(bytes, encoding)) {
        return std::move(*text);
    }
    MUSTER_TRY(parseEncoding(encoding));
    const QList<QByteArray> lines = bytes.toByteArray().replace("\r\n", "\n").replace('\r', '\n').split('\n');
    const auto bad =
        std::ranges::find_if(lines, [&](const QByteArray& line) { return !decodedWhole(line, encoding); });
    return failAt(
        linePlace(bad - lines.begin() + 1),
        formatted(Text::tr("This is not %1 text. Name the file's encoding: choose it in the preview, "
                           "or give --encoding, such as windows-1252 for Western Europe."),
                  encoding));
}

} // namespace muster
