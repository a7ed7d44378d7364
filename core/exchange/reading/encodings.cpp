#include "core/exchange/reading/encodings.h"

#include <QStringDecoder>

namespace muster {
namespace {

/// Qt has this code page only where it was built with ICU.
QString fromWindows1252(QByteArrayView bytes) {
    static constexpr QStringView from0x80 = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& letter : text) {
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xA0) {
            letter = from0x80[letter.unicode() - 0x80];
        }
    }
    return text;
}

DecodedText decodeEightBit(QByteArrayView bytes) {
    if (bytes.startsWith("\xEF\xBB\xBF")) {
        bytes = bytes.sliced(3);
    }
    if (bytes.isValidUtf8()) {
        return {QString::fromUtf8(bytes), "UTF-8"};
    }
    QString text;
    while (!bytes.isEmpty()) {
        const auto* end = std::ranges::find_if(bytes, [](char byte) { return byte == '\n' || byte == '\r'; });
        const QByteArrayView line = bytes.first(std::min<qsizetype>(end - bytes.begin() + 1, bytes.size()));
        text += line.isValidUtf8() ? QString::fromUtf8(line) : fromWindows1252(line);
        bytes = bytes.sliced(line.size());
    }
    return {text, "Windows-1252"};
}

} // namespace

ByteLayout byteLayoutOf(QByteArrayView bytes) {
    if (bytes.startsWith(QByteArrayView("\xFF\xFE\0\0", 4))) {
        return ByteLayout::Utf32Little;
    }
    if (bytes.startsWith(QByteArrayView("\0\0\xFE\xFF", 4))) {
        return ByteLayout::Utf32Big;
    }
    if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF")) {
        return bytes.startsWith("\xFF") ? ByteLayout::Utf16Little : ByteLayout::Utf16Big;
    }
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 500);
    qsizetype even = 0;
    qsizetype odd = 0;
    for (qsizetype i = 0; i < pairs; ++i) {
        even += bytes[2 * i] == 0 ? 1 : 0;
        odd += bytes[2 * i + 1] == 0 ? 1 : 0;
    }
    if (std::abs(odd - even) * 4 > pairs) {
        return odd > even ? ByteLayout::Utf16Little : ByteLayout::Utf16Big;
    }
    return ByteLayout::EightBit;
}

DecodedText decodeText(QByteArrayView bytes) {
    const auto wide = [&](QStringConverter::Encoding encoding, const QString& name) {
        QStringDecoder decoder(encoding);
        return DecodedText{decoder(bytes), name};
    };
    switch (byteLayoutOf(bytes)) {
    case ByteLayout::Utf16Little:
        return wide(QStringConverter::Utf16LE, "UTF-16");
    case ByteLayout::Utf16Big:
        return wide(QStringConverter::Utf16BE, "UTF-16");
    case ByteLayout::Utf32Little:
        return wide(QStringConverter::Utf32LE, "UTF-32");
    case ByteLayout::Utf32Big:
        return wide(QStringConverter::Utf32BE, "UTF-32");
    case ByteLayout::EightBit:
        break;
    }
    return decodeEightBit(bytes);
}

} // namespace muster
