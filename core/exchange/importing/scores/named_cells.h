#pragma once

#include "core/exchange/importing/layout_guess.h"
#include "core/exchange/importing/table_reader.h"
#include "core/parsing/loss_figures.h"

// A row's cells in the columns that the campaign names: its kinds of loss, and its counters.
namespace muster {

class NamedCells {
public:
    /// A column that names no kind or counter, or whose heading names the same as another, is a problem.
    explicit NamedCells(TableReader& table);

    bool areFilledIn(const SheetRow& row) const;
    /// With the total, and the head count if the table has one.
    LossFigures lossesIn(const SheetRow& row) const;
    /// `field` is Spent or Left.
    std::map<ColumnId, std::int64_t> countersIn(const SheetRow& row, Field field) const;

private:
    std::optional<std::int64_t> countIn(const SheetRow& row, Field field, int column) const;

    TableReader& table_;
    /// By column. Those with one meaning are added up.
    std::map<int, NamedColumn> meanings_;
};

} // namespace muster
