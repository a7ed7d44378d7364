#pragma once

#include "core/exchange/reading/delimited.h"

#include <QStringConverter>

namespace muster {

/// A file as text that turns back into the very same bytes. Eight-bit text is held a byte to a character,
/// whatever its encoding, so that bytes that mean nothing in that pass through untouched.
class RawText {
public:
    /// `encoding` is empty unless the user names one.
    static Outcome<RawText> of(const QByteArray& bytes, const QString& encoding);

    const QString& text() const { return text_; }

    RecordScanner scanner() const;
    /// Fails if the cell is not in the encoding.
    Outcome<QString> read(const TextCell& cell) const;
    /// The same, but such a cell is given as it is held, which is enough to show it.
    QString decoded(const TextCell& cell) const;
    /// The reverse. Fails if the file's encoding lacks one of the letters.
    Outcome<QString> encoded(const QString& words) const;
    QByteArray bytesOf(const QString& edited) const;

private:
    RawText() = default;

    QString encoding_;
    bool needsEncoding_ = false;
    QStringConverter::Encoding carrier_ = QStringConverter::Latin1;
    QString text_;
};

} // namespace muster
