#include "core/exchange/exporting/raw_text.h"

#include "core/exchange/reading/source.h"

#include <QtEndian>

namespace muster {

Outcome<RawText> RawText::of(const QByteArray& bytes) {
    MUSTER_TRY(checkReadable(bytes));
    const ByteLayout layout = byteLayoutOf(bytes);
    if (isZipArchive(bytes) || layout == ByteLayout::Utf32Little || layout == ByteLayout::Utf32Big) {
        return fail(
            Text::tr("A game's unit file has to be CSV or tab-separated text, not a workbook or UTF-32."));
    }
    return RawText(bytes, layout);
}

RawText::RawText(const QByteArray& bytes, ByteLayout layout)
    : width_(layout == ByteLayout::EightBit ? 1 : 2), bigEndian_(layout == ByteLayout::Utf16Big) {
    const QByteArray mark = width_ == 1 ? "\xEF\xBB\xBF" : bigEndian_ ? "\xFE\xFF" : "\xFF\xFE";
    start_ = bytes.startsWith(mark) ? mark.size() : 0;
    for (qsizetype at = start_; at + width_ <= bytes.size(); at += width_) {
        const char* unit = bytes.constData() + at;
        text_ += width_ == 1
                     ? QChar::fromLatin1(*unit)
                     : QChar(bigEndian_ ? qFromBigEndian<quint16>(unit) : qFromLittleEndian<quint16>(unit));
    }
    separator_ = guessSeparator(text_);
}

QString RawText::decoded(const TextCell& cell) const {
    return (width_ == 1 ? decodeText(cell.value().toLatin1()).text : cell.value()).simplified();
}

QByteArray RawText::encoded(const QString& ascii) const {
    QByteArray bytes(width_ * ascii.size(), '\0');
    for (qsizetype i = 0; i < ascii.size(); ++i) {
        bytes[width_ * i + (bigEndian_ ? 1 : 0)] = ascii[i].toLatin1();
    }
    return bytes;
}

} // namespace muster
