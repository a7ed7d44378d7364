#include "core/game/raw_text.h"

#include "core/exchange/reading/encodings.h"
#include "core/exchange/reading/source.h"

#include <QHash>

namespace muster {

namespace {

tl::unexpected<Failure> unnamedEncoding(const QString& words) {
    return fail(formatted(Text::tr("“%1” has letters that depend on the file's encoding. Choose that under "
                                   "Encoding, or give --encoding."),
                          words.left(60)));
}

} // namespace

Outcome<RawText> RawText::of(const QByteArray& bytes, const QString& encoding) {
    if (isZipArchive(bytes)) {
        return fail(Text::tr("A game's unit file has to be CSV or tab-separated text, not a workbook."));
    }
    MUSTER_TRY(checkReadable(bytes));
    RawText raw;
    raw.encoding_ = encodingOf(bytes, encoding);
    raw.needsEncoding_ = encoding.isEmpty() && needsEncoding(bytes);
    if (const auto unicode = QStringConverter::encodingForName(qPrintable(raw.encoding_));
        unicode && unicode != QStringConverter::Utf8) {
        raw.carrier_ = *unicode;
    }
    if (raw.carrier_ == QStringConverter::Latin1 && bytes.left(100).contains('\0')) {
        return fail(
            Text::tr("This is binary data, or UTF-16 text with no mark to say so. Name its encoding."));
    }
    raw.text_ = QStringDecoder(raw.carrier_, QStringConverter::Flag::ConvertInitialBom)(bytes);
    if (raw.bytesOf(raw.text_) != bytes) {
        return fail(formatted(Text::tr("This is not whole %1 text."), raw.encoding_));
    }
    return raw;
}

RecordScanner RawText::scanner() const {
    const QStringView mark =
        carrier_ == QStringConverter::Latin1 ? QStringView(u"\u00EF\u00BB\u00BF") : QStringView(u"\uFEFF");
    const QStringView body = QStringView(text_).sliced(text_.startsWith(mark) ? mark.size() : 0);
    return {body, guessSeparator(body)};
}

Outcome<QString> RawText::read(const TextCell& cell) const {
    const QString held = cell.value();
    const auto text = carrier_ == QStringConverter::Latin1 ? decodeText(held.toLatin1(), encoding_) : held;
    return text ? Outcome<QString>(text->simplified()) : unnamedEncoding(held);
}

QString RawText::decoded(const TextCell& cell) const {
    return read(cell).value_or(cell.value().simplified());
}

Outcome<QString> RawText::encoded(const QString& words) const {
    if (carrier_ != QStringConverter::Latin1) {
        return words;
    }
    const QByteArray utf8 = words.toUtf8();
    if (needsEncoding_ && utf8.size() != words.size()) {
        return unnamedEncoding(words);
    }
    if (decodeText(utf8, encoding_) == words) {
        return QString::fromLatin1(utf8);
    }
    // A code page is asked what each of its bytes means.
    QHash<QString, QChar> bytes;
    for (int byte = ' '; byte <= 0xFF; ++byte) {
        bytes.insert(decodeText(QByteArray(1, static_cast<char>(byte)), encoding_).value_or(QString()),
                     QChar(byte));
    }
    QString held;
    for (const QChar letter : words) {
        if (!bytes.contains(letter)) {
            return fail(formatted(Text::tr("“%1” cannot be written in %2, which the game's file is in."),
                                  words.left(60), encoding_));
        }
        held += bytes[letter];
    }
    return held;
}

QByteArray RawText::bytesOf(const QString& edited) const {
    return QStringEncoder(carrier_)(edited);
}

} // namespace muster
