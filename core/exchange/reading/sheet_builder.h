#pragma once

#include "core/exchange/sheet.h"

#include <map>

namespace muster {

/// Gathers a sheet's cells in any order.
class SheetBuilder {
public:
    explicit SheetBuilder(CellBudget& budget) : budget_(budget) {}

    /// The line is from 1, and the column from 0.
    Outcome<> put(std::int64_t line, std::int64_t column, const QString& text);
    /// Repeats a merged cell's value down to `lastLine`, in the rows that hold something else.
    Outcome<> fillDown(std::int64_t line, std::int64_t column, std::int64_t lastLine);
    std::vector<SheetRow> takeRows();

private:
    CellBudget& budget_;
    std::map<std::int64_t, QStringList> rows_;
};

} // namespace muster
