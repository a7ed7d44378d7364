#include "core/exchange/reading/sheet_builder.h"

#include "core/exchange/formula_guard.h"
#include "core/exchange/reading/archive.h"

namespace muster {

Outcome<> SheetBuilder::put(std::int64_t line, std::int64_t column, ShownCell cell) {
    if (isBlank(cell.text)) {
        return {};
    }
    if (line < 1 || column < 0) {
        return damagedWorkbook();
    }
    MUSTER_TRY(budget_.spendText(line, cell.text.size()));
    SheetRow& row = rows_[line];
    MUSTER_TRY(budget_.spend(line, column, std::max<std::int64_t>(column + 1 - row.cells.size(), 1)));
    row.cells.resize(std::max<qsizetype>(row.cells.size(), column + 1));
    row.cells[column] = budget_.shared(cell.text);
    if (cell.origin != CellOrigin()) {
        cell.origin.column = static_cast<int>(column);
        row.origins.insert(std::ranges::lower_bound(row.origins, column, {}, &CellOrigin::column),
                           cell.origin);
    }
    return {};
}

Outcome<> SheetBuilder::fillDown(std::int64_t line, std::int64_t column, std::int64_t lastLine) {
    auto row = rows_.find(line);
    if (row == rows_.end() || column >= row->second.cells.size()) {
        return {};
    }
    ShownCell copy{row->second.cells[column], row->second.originOf(static_cast<int>(column))};
    copy.origin.isMergedFromAbove = true;
    while (!copy.text.isEmpty() && ++row != rows_.end() && row->first <= lastLine) {
        MUSTER_TRY(put(row->first, column, copy));
    }
    return {};
}

void SheetBuilder::hideColumns(std::int64_t first, std::int64_t count) {
    const std::int64_t end = std::min<std::int64_t>(first + count, maxSheetColumns);
    for (std::int64_t column = std::max<std::int64_t>(first, 0); column < end; ++column) {
        hiddenColumns_.insert(static_cast<int>(column));
    }
}

void SheetBuilder::finish(Sheet& sheet) {
    for (const auto& [first, end] : std::exchange(hiddenRows_, {})) {
        for (auto row = rows_.lower_bound(first); row != rows_.end() && row->first < end; ++row) {
            row->second.hidden = true;
        }
    }
    sheet.hiddenColumns = std::exchange(hiddenColumns_, {});
    sheet.rows.reserve(rows_.size());
    for (auto& [line, row] : std::exchange(rows_, {})) {
        // The workbook may have been saved from an exported CSV file.
        std::ranges::transform(row.cells, row.cells.begin(), unguarded);
        row.line = static_cast<int>(line);
        sheet.rows.push_back(std::move(row));
    }
}

} // namespace muster
