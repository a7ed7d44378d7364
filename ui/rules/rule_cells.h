#pragma once

#include "core/text/failure.h"
#include "ui/rules/rule_table.h"

// Filling and reading the cells of the rules editor's tables.
namespace muster {

/// In the order of Arm.
QStringList armChoices();

/// What `parse` makes of a cell. A failure names the cell, and gives it the keyboard.
template <class Parse>
auto readCell(RuleTable* table, int row, int column, Parse parse) {
    auto value = at(table->placeOf(row, column), parse(table->text(row, column)));
    if (!value) {
        table->focusCell(row, column);
    }
    return value;
}

Outcome<int> parseNeededInt(const QString& text);
Outcome<std::optional<int>> parseOptionalInt(const QString& text);

} // namespace muster
