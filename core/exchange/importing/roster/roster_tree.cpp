#include "core/exchange/importing/roster/roster_tree.h"

#include "core/exchange/importing/roster/tree_readers.h"

namespace muster {

bool isGraded(const TableReader& table, const SheetRow& row) {
    return !table.cell(row, Field::Type).isEmpty() || !table.cell(row, Field::Quality).isEmpty();
}

bool hasFigures(const TableReader& table, const SheetRow& row) {
    return isGraded(table, row) || !table.cell(row, Field::Strength).isEmpty();
}

RosterTree readRosterTree(TableReader& table) {
    table.beginPass();
    if (table.layout().usesOf(Field::Level).size() > 1) {
        return readNumberedLevels(table);
    }
    if (isOutline(table)) {
        return readOutline(table);
    }
    if (!table.supplies(Field::Side)) {
        table.complain({0, std::nullopt,
                        Text::tr("No column gives the side, and the names are not an indented outline."),
                        Remedy::Default});
        return {};
    }
    return readColumnTree(table);
}

} // namespace muster
