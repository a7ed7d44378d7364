#pragma once

#include "core/text/failure.h"

// The bytes of a text file as characters.
namespace muster {

struct EncodingChoice {
    QString name;
    QString languages;
};

/// The usual ones. Any other that the system knows may be named too.
std::vector<EncodingChoice> commonEncodings();

/// Fails unless the system knows an encoding of this name.
Outcome<QString> parseEncoding(const QString& name);

/// The one that is `named`; else the one that a byte-order mark names; else UTF-8.
QString encodingOf(QByteArrayView bytes, const QString& named);

/// Without any byte-order mark. A failure names the first line that cannot be in this encoding.
Outcome<QString> decodeText(QByteArrayView bytes, const QString& encoding);

} // namespace muster
