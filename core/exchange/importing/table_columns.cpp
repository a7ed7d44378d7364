#include "core/exchange/importing/table_columns.h"

#include "core/fields/column_edits.h"

namespace muster {
namespace {

QString whyNotRead(const Layout& layout, int column, bool isFilled) {
    if (layout.declined.contains(column)) {
        return Text::tr("you have said so");
    }
    if (layout.questions.contains(column)) {
        return Text::tr("it could mean two things");
    }
    if (!isFilled) {
        return Text::tr("it is empty");
    }
    if (const auto misfit = layout.misfits.find(column); misfit != layout.misfits.end()) {
        return formatted(Text::tr("its cells do not look like %1"), fieldLabel(misfit->second));
    }
    const QString key = headingKey(layout.headings[column]);
    for (const Field field : fieldsOf(layout.kind)) {
        if (headingRank(field, key)) {
            return layout.has(field)
                       ? formatted(Text::tr("%1 comes from column %2"), fieldLabel(field),
                                   layout.columnName(layout.usesOf(field).front()->columns.front()))
                       : formatted(Text::tr("this import takes no %1"), fieldLabel(field));
        }
    }
    return key.isEmpty() ? Text::tr("it has no heading")
                         : Text::tr("its heading is not one that Muster knows");
}

} // namespace

void checkNeededColumns(TableReader& table) {
    const auto need = [&](Field field, Remedy remedy) {
        const QString headings = listOfHeadings(table.layout().headings);
        if (headings.isEmpty() && table.layout().uses.empty()) {
            if (!table.isBad(0)) {
                table.complainOfNoTable(0);
            }
            return;
        }
        table.complain({0, std::nullopt,
                        headings.isEmpty()
                            ? formatted(Text::tr("No column gives the %1."), fieldKeyword(field))
                            : formatted(Text::tr("No column gives the %1. The headings on line %2 are: %3."),
                                        fieldKeyword(field), table.layout().headerLine, headings),
                        remedy});
    };
    for (const auto& [column, question] : table.layout().questions) {
        table.complain({table.layout().headerLine, column, question, Remedy::Meaning});
    }
    const auto suppliesAny = [&](std::initializer_list<Field> fields) {
        return std::ranges::any_of(fields, [&](Field field) { return table.supplies(field); });
    };
    if (table.layout().kind == TableKind::Results) {
        if (!suppliesAny({Field::Unit, Field::Number, fieldFor(&Node::reference)})) {
            need(Field::Unit, Remedy::Column);
        } else if (table.layout().questions.empty() &&
                   !suppliesAny({Field::Score, Field::Losses, Field::LossKind, Field::Spent, Field::Left,
                                 fieldFor(&Node::strength)})) {
            need(Field::Score, Remedy::Column);
        }
    } else if (const Field subject =
                   table.layout().kind == TableKind::Officers ? Field::Officer : Field::Unit;
               !table.supplies(subject)) {
        need(subject, Remedy::Column);
    } else if (table.layout().kind == TableKind::Scores && !table.supplies(Field::Day)) {
        if (!table.supplies(Field::Date)) {
            need(Field::Date, Remedy::Default);
        }
        if (!suppliesAny(
                {Field::Score, Field::Losses, Field::Reinforcements, Field::LossKind, Field::Spent})) {
            need(Field::Score, Remedy::Column);
        }
    }
}

void checkTwinColumns(TableReader& table) {
    for (const ColumnUse& use : table.layout().uses) {
        const int column = use.columns.front();
        const QString& heading = table.layout().headings[column];
        for (int twin = column + 1; !isRepeatable(use.field) && twin < table.layout().headings.size();
             ++twin) {
            const auto differs = [&](const SheetRow* row) {
                return !isBlank(row->cells.value(twin)) && row->cells[twin] != row->cells.value(column);
            };
            if (!use.chosen && !heading.isEmpty() &&
                heading.compare(table.layout().headings[twin], Qt::CaseInsensitive) == 0 &&
                table.layout().isFree(twin) && std::ranges::any_of(table.rows(), differs)) {
                table.complain(
                    {table.layout().headerLine, twin,
                     formatted(
                         Text::tr("Columns %1 and %2 have the same heading, and differ. Say which to read."),
                         columnLetters(column), columnLetters(twin)),
                     Remedy::Column});
            }
        }
    }
}

void accountForColumns(TableReader& table) {
    const Layout& layout = table.layout();
    const auto body = std::span(table.sheet().rows).subspan(layout.firstRow);
    QStringList unused;
    QStringList hidden;
    for (int column = 0; column < layout.headings.size(); ++column) {
        const bool isFilled =
            std::ranges::any_of(body, [&](const SheetRow& row) { return !isBlank(row.cells.value(column)); });
        const auto field = layout.fieldOf(column);
        QString text = field ? formatted(Text::tr("Read as %1"), layout.useOf(column)->label())
                             : formatted(Text::tr("Not read: %1"), whyNotRead(layout, column, isFilled));
        if (const auto own = table.plan().ownColumns.find(column); own != table.plan().ownColumns.end()) {
            const OwnColumn& kept = own->second;
            text = formatted(table.plan().addedColumns.contains(toQt(kept.name))
                                 ? Text::tr("Kept as a new column, “%1”: %2")
                                 : Text::tr("Read into the column “%1”: %2"),
                             kept.name, describeOwnColumn(kept));
        }
        if (isFilled && table.sheet().hiddenColumns.contains(column)) {
            text = formatted(Text::tr("%1 (a hidden column)"), text);
            hidden << formatted(field ? Text::tr("column %1, which is read")
                                      : Text::tr("column %1, which is not read"),
                                layout.columnName(column));
        }
        if (layout.isFree(column) && !layout.questions.contains(column) &&
            (isFilled || !layout.headings[column].isEmpty())) {
            unused << layout.columnName(column);
        }
        table.plan().account.columns.push_back({field, text});
    }
    if (!hidden.isEmpty()) {
        table.warn({formatted(Text::tr("Hidden in the spreadsheet: %1."), hidden.join("; "))});
    }
    if (!unused.isEmpty() && !table.isBad(0)) {
        table.warn({formatted(Text::tr("Columns not used: %1."), unused.join(", "))});
    }
}

} // namespace muster
