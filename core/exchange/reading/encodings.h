#pragma once

#include <QString>

// The bytes of a text file as characters.
namespace muster {

enum class ByteLayout { EightBit, Utf16Little, Utf16Big, Utf32Little, Utf32Big };

/// By the byte-order mark, or else by where the zero bytes fall.
ByteLayout byteLayoutOf(QByteArrayView bytes);

struct DecodedText {
    QString text; ///< without a byte-order mark
    QString encoding;
};

/// A line of eight-bit text is UTF-8 if it can be, else Windows-1252: files get pasted together from both.
DecodedText decodeText(QByteArrayView bytes);

} // namespace muster
