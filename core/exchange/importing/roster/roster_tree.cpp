#include "core/exchange/importing/roster/roster_tree.h"

#include "core/exchange/importing/roster/tree_readers.h"
#include "core/exchange/importing/roster/unnamed_totals.h"

namespace muster {
namespace {

RosterTree readEntries(TableReader& table) {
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

} // namespace

bool isGraded(const TableReader& table, const SheetRow& row) {
    return !table.cell(row, fieldFor(&Node::type)).isEmpty() ||
           !table.cell(row, fieldFor(&Node::startingQuality)).isEmpty();
}

bool hasFigures(const TableReader& table, const SheetRow& row) {
    return isGraded(table, row) || !table.cell(row, fieldFor(&Node::strength)).isEmpty();
}

bool saysMoreThanNames(const TableReader& table, const SheetRow& row) {
    return std::ranges::any_of(nodeFields(), [&](const NodeField& field) {
        return !table.cell(row, fieldFor(field.member)).isEmpty();
    });
}

RosterTree readRosterTree(TableReader& table) {
    table.beginPass();
    RosterTree tree = readEntries(table);
    dropRowsThatAreNoUnits(table, tree);
    return tree;
}

} // namespace muster
