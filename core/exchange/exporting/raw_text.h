#pragma once

#include "core/exchange/reading/delimited.h"
#include "core/exchange/reading/encodings.h"

namespace muster {

/// A file as text with one character for each code unit, so that a place in the one is a place in the other,
/// and bytes that mean nothing in any encoding pass through untouched.
class RawText {
public:
    static Outcome<RawText> of(const QByteArray& bytes);

    RecordScanner scanner() const { return {text_, separator_}; }
    qsizetype size() const { return text_.size(); }
    QString decoded(const TextCell& cell) const;
    QByteArray encoded(const QString& ascii) const;
    /// Where in the file a character of the scanner's text stands.
    qsizetype offsetOf(const QChar* place) const { return start_ + width_ * (place - text_.constData()); }

private:
    RawText(const QByteArray& bytes, ByteLayout layout);

    qsizetype width_;
    bool bigEndian_;
    qsizetype start_ = 0;
    QString text_;
    QChar separator_;
};

} // namespace muster
