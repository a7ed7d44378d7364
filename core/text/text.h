#pragma once

#include <QCoreApplication>
#include <QString>

#include <string>
#include <type_traits>
#include <vector>

namespace muster {

/// Translates for code that is not in a QObject. A plural is written tr("%n man|%n men", nullptr, count).
class Text {
    Q_DECLARE_TR_FUNCTIONS(muster::Text)
};

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}
inline QString toQt(const QString& text) {
    return text;
}
template <class Number, class = std::enable_if_t<std::is_integral_v<Number>>>
QString toQt(Number number) {
    return QString::number(number);
}

QStringList toQtList(const std::vector<std::string>& texts);

/// The pattern, less each sentence's full stop that would follow a value's own, as in "5th U.S.".
QString withoutSecondStops(QString pattern, std::initializer_list<QString> values);

/// Fills %1, %2 and so on in one pass. A chain of QString::arg would also fill a %1 in a unit's name.
template <class... Values>
QString formatted(const QString& pattern, const Values&... values) {
    return [&](const auto&... texts) {
        return withoutSecondStops(pattern, {texts...}).arg(texts...);
    }(toQt(values)...);
}

/// "A", "A and B", "A, B and C".
QString listed(const QStringList& items);

/// The pieces that are not empty, with `separator` between them.
QString joined(QStringList pieces, const QString& separator = " · ");

/// With its first letter in upper case.
QString capitalised(QString text);

} // namespace muster
