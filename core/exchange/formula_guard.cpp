#include "core/exchange/formula_guard.h"

#include <algorithm>

namespace muster {
namespace {

/// Apostrophes in front are passed over, so that guarding can always be reversed.
bool looksLikeFormula(QStringView text) {
    const auto* first = std::ranges::find_if(text, [](QChar letter) { return letter != '\''; });
    return first != text.end() && QStringView(u"=+-@\t\r").contains(*first);
}

} // namespace

QString guardedFromFormula(const QString& text) {
    return looksLikeFormula(text) ? '\'' + text : text;
}

QString unguarded(const QString& cell) {
    if (cell.startsWith('\'') && looksLikeFormula(cell)) {
        return cell.sliced(1);
    }
    if (cell.startsWith(u"=\"") && cell.endsWith('"') && cell.count('"') == 2) {
        return cell.sliced(2, cell.size() - 3);
    }
    return cell;
}

} // namespace muster
