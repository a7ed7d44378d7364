#pragma once

#include "core/exchange/importing/table_reader.h"

namespace muster {

struct DateCell {
    int line = 0;
    std::optional<int> column;
    QString text;
};

/// A date, and the time that was written in the same cell.
struct Moment {
    Date date;
    std::optional<TimeOfDay> time;
    bool operator==(const Moment&) const = default;
};

/// Reads all of a table's dates together, since one order of day and month must fit the whole of it.
/// Gives a value for each cell, or none where it is blank or has a problem. If `inSequence`, dates with no
/// year that go steadily forward run on past the campaign's first year.
std::vector<std::optional<Moment>> readDates(TableReader& table, const std::vector<DateCell>& cells,
                                             bool inSequence);

} // namespace muster
