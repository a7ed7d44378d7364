#include "core/exchange/reading/sheet_builder.h"

#include "core/exchange/formula_guard.h"
#include "core/exchange/reading/archive.h"

namespace muster {

Outcome<> SheetBuilder::put(std::int64_t line, std::int64_t column, const QString& text) {
    if (isBlank(text)) {
        return {};
    }
    if (line < 1 || column < 0) {
        return damagedWorkbook();
    }
    MUSTER_TRY(CellBudget::checkLength(line, text.size()));
    QStringList& cells = rows_[line];
    MUSTER_TRY(budget_.spend(line, column, std::max<std::int64_t>(column + 1 - cells.size(), 1)));
    cells.resize(std::max<qsizetype>(cells.size(), column + 1));
    cells[column] = text;
    return {};
}

Outcome<> SheetBuilder::fillDown(std::int64_t line, std::int64_t column, std::int64_t lastLine) {
    auto row = rows_.find(line);
    const QString text = row != rows_.end() ? row->second.value(column) : QString();
    while (!text.isEmpty() && ++row != rows_.end() && row->first <= lastLine) {
        MUSTER_TRY(put(row->first, column, text));
    }
    return {};
}

std::vector<SheetRow> SheetBuilder::takeRows() {
    std::vector<SheetRow> rows;
    rows.reserve(rows_.size());
    for (auto& [line, cells] : rows_) {
        // The workbook may have been saved from an exported CSV file.
        std::ranges::transform(cells, cells.begin(), unguarded);
        rows.push_back({static_cast<int>(line), std::move(cells)});
    }
    rows_.clear();
    return rows;
}

} // namespace muster
