#include "core/text/text.h"

#include "core/text/number_formats.h"

#include <QRegularExpression>
#include <QTranslator>

namespace muster {

namespace {

/// Qt leaves the forms of a plural to a translation, even in English. Ours stand in the message itself, as
/// "%n man|%n men", so that none can be forgotten.
class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* /*context*/, const char* message, const char* /*disambiguation*/,
                      int count) const override {
        const QString forms = count < 0 ? QString() : QString::fromUtf8(message);
        return forms.contains('|') ? forms.section('|', count == 1 ? 0 : 1, count == 1 ? 0 : 1)
                                         .replace("%n", formatCount(count))
                                   : QString();
    }
};

void installEnglishPlurals() {
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
}

Q_COREAPP_STARTUP_FUNCTION(installEnglishPlurals)

} // namespace

QStringList toQtList(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts) {
        list << toQt(text);
    }
    return list;
}

QString withoutSecondStops(QString pattern, std::initializer_list<QString> values) {
    int place = 0;
    for (const QString& value : values) {
        ++place;
        if (value.endsWith('.')) {
            pattern.replace(QRegularExpression(R"((%)" + QString::number(place) + R"()\.(?=\s|$))"), R"(\1)");
        }
    }
    return pattern;
}

QString joined(QStringList pieces, const QString& separator) {
    pieces.removeAll(QString());
    return pieces.join(separator);
}

QString listed(const QStringList& items) {
    if (items.size() < 2) {
        return items.value(0);
    }
    return formatted(Text::tr("%1 and %2"), items.first(items.size() - 1).join(", "), items.last());
}

QString capitalised(QString text) {
    if (!text.isEmpty()) {
        text[0] = text[0].toUpper();
    }
    return text;
}

} // namespace muster
