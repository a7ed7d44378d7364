#include "core/exchange/importing/own_layout.h"

#include "core/fields/column_json.h"
#include "core/parsing/names.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace muster {
namespace {

bool isHeadedAsOneOf(const Layout& layout, int column, const std::vector<OwnColumn>& columns) {
    return std::ranges::any_of(columns, [&](const OwnColumn& own) {
        return folded(layout.headings[column]) == folded(toQt(own.name));
    });
}

bool mayBePartOfTheTree(const QString& heading) {
    const QString key = headingKey(heading);
    return echelonOf(key) || std::ranges::any_of(fieldsOf(TableKind::Roster), [&](Field field) {
               return isName(field) && headingRank(field, key);
           });
}

/// In Muster's own standings, these are worked out afresh, and would go stale in a column.
bool isWorkedOut(const Layout& layout, int column) {
    static const QStringList figures{"Formation skill", "Loading skill", "Melee skill", "Pending",
                                     "To next",         "Battle UE",     "Due back",    "Status"};
    return figures.contains(layout.headings[column]) && layout.headings.contains("Status") &&
           (layout.headings.contains("Melee skill") || layout.headings.contains("Battle UE"));
}

} // namespace

Outcome<std::vector<OwnColumn>> definitionsIn(const Sheet& sheet, const Layout& layout) {
    const qsizetype column =
        layout.kind == TableKind::Roster ? layout.headings.indexOf(definitionsHeading) : -1;
    std::vector<OwnColumn> defined;
    for (std::size_t i = layout.firstRow; column >= 0 && i < sheet.rows.size(); ++i) {
        const SheetRow& row = sheet.rows[i];
        const QString place = formatted(Text::tr("%1, column %2"), linePlace(row.line), definitionsHeading);
        const QJsonDocument list = QJsonDocument::fromJson('[' + row.cells.value(column).toUtf8() + ']');
        if (!list.isArray()) {
            return failAt(place, Text::tr("This is not a definition as Muster writes one."));
        }
        for (const auto json : list.array()) {
            MUSTER_LET(definition, at(place, columnFromJson(json.toObject())));
            defined.push_back(definition);
        }
    }
    return defined;
}

void claimOwnColumns(Layout& layout, const Sheet& sheet, const std::vector<OwnColumn>& known) {
    // A faulty definition is reported when the table is read.
    const auto defined = definitionsIn(sheet, layout).value_or(std::vector<OwnColumn>());
    for (int column = 0; layout.kind == TableKind::Roster && column < layout.headings.size(); ++column) {
        const QString& heading = layout.headings[column];
        if (layout.isFree(column) &&
            (heading == definitionsHeading || isHeadedAsOneOf(layout, column, defined) ||
             (isHeadedAsOneOf(layout, column, known) && !mayBePartOfTheTree(heading)))) {
            layout.assign(column, Field::Own);
        }
    }
}

void keepUnusedColumns(Layout& layout, const Sheet& sheet, const std::vector<OwnColumn>& known,
                       bool keepAll) {
    const auto body = std::span(sheet.rows).subspan(layout.firstRow);
    for (int column = 0; layout.kind == TableKind::Roster && column < layout.headings.size(); ++column) {
        const auto holdsAnything = [&] {
            return !layout.headings[column].isEmpty() || std::ranges::any_of(body, [&](const SheetRow& row) {
                return !isBlank(row.cells.value(column));
            });
        };
        if (layout.isFree(column) && (isHeadedAsOneOf(layout, column, known) ||
                                      (keepAll && !isWorkedOut(layout, column) && holdsAnything()))) {
            layout.assign(column, Field::Own);
        }
    }
}

} // namespace muster
