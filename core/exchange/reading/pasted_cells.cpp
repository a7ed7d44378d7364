#include "core/exchange/reading/pasted_cells.h"

#include "core/exchange/reading/delimited.h"

namespace muster {

std::vector<QStringList> parsePastedCells(const QString& text) {
    std::vector<QStringList> rows;
    RecordScanner scanner(text, '\t');
    while (scanner.next()) {
        std::ranges::transform(scanner.cells(), std::back_inserter(rows.emplace_back()), &TextCell::value);
    }
    return rows;
}

} // namespace muster
