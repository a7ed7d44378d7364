#include "core/text/text.h"

#include "core/text/numbers.h"

namespace muster {

QString counted(std::int64_t count, const QString& one, const QString& many) {
    return fill(count == 1 ? one : many, formatCount(count));
}

QString listed(const QStringList& items) {
    if (items.size() < 2) {
        return items.value(0);
    }
    return fill(Text::tr("%1 and %2"), items.first(items.size() - 1).join(", "), items.last());
}

QString capitalised(QString text) {
    if (!text.isEmpty()) {
        text[0] = text[0].toUpper();
    }
    return text;
}

} // namespace muster
