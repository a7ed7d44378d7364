#include "core/exchange/importing/roster/own_values.h"

#include "core/exchange/importing/own_layout.h"
#include "core/fields/column_edits.h"
#include "core/parsing/names.h"

#include <QRegularExpression>

namespace muster {
namespace {

/// As a score is read: exactly, and empty for a dash or an "n/a".
QString figureIn(const SheetRow& row, int column) {
    return TableReader::cell(row, {Field::Score, {column}});
}

} // namespace

OwnValueReader::OwnValueReader(TableReader& table) : table_(table), campaign_(table.plan().after) {
    const Layout& layout = table.layout();
    if (layout.fieldOf(static_cast<int>(layout.headings.indexOf(definitionsHeading))) == Field::Own) {
        addDefinedColumns();
    }
    for (const ColumnUse* use : layout.usesOf(Field::Own)) {
        const int column = use->columns.front();
        if (layout.headings[column] == definitionsHeading) {
            continue;
        }
        const QString name = nameFor(column);
        const DecimalMark mark = table.decimalMarkOf({{Field::Score, {column}}});
        if (findOwnColumn(campaign_, name) ||
            add({.name = name.toStdString(),
                 .kind = holdsNumbers(column, mark) ? ColumnKind::Number : ColumnKind::Text,
                 .gmOnly = !table.options().columnsForSide.contains(column)},
                column)) {
            sources_.push_back({column, *findOwnColumn(campaign_, name), mark});
            table.plan().ownColumns[column] = sources_.back().target;
        } else {
            break; // past the limit on columns, each of the rest would be refused in the same words
        }
    }
}

bool OwnValueReader::add(const OwnColumn& column, int place) {
    const bool added =
        table_.checked(table_.layout().headerLine, place, addOwnColumn(campaign_, column)).has_value();
    table_.plan().addedColumns << (added ? QStringList{toQt(column.name)} : QStringList());
    return added;
}

void OwnValueReader::addDefinedColumns() {
    auto defined = table_.checked(0, std::nullopt, definitionsIn(table_.sheet(), table_.layout()))
                       .value_or(std::vector<OwnColumn>());
    // In the order of the headings, however the rows have been sorted. One that was struck out stays out.
    for (const ColumnUse* use : table_.layout().usesOf(Field::Own)) {
        const QString& heading = table_.layout().headings[use->columns.front()];
        const auto found = std::ranges::find(
            defined, folded(heading), [](const OwnColumn& column) { return folded(toQt(column.name)); });
        if (found == defined.end() || findOwnColumn(campaign_, heading)) {
            continue;
        }
        // P3: in a campaign that has units, it may be one that has since been renamed and hidden.
        found->gmOnly = found->gmOnly || campaign_.roster.hasTroops(rosterRoot);
        if (!add(*found, use->columns.front())) {
            return;
        }
    }
}

/// Its heading, with a number after it if Muster or another column of the table has that name.
QString OwnValueReader::nameFor(int column) const {
    constexpr qsizetype longest = 240;
    const QString heading =
        QString(table_.layout().headings[column])
            .replace('=', ':')
            .removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; })
            .left(longest)
            .trimmed();
    const QString stem =
        heading.isEmpty() ? formatted(Text::tr("Column %1"), columnLetters(column)) : heading;
    for (int number = 1;; ++number) {
        QString name = number == 1 ? stem : formatted("%1 %2", stem, number);
        const auto existing = findOwnColumn(campaign_, name);
        const auto isItsTarget = [&](const Source& source) { return source.target.id == existing->id; };
        if (existing ? std::ranges::none_of(sources_, isItsTarget)
                     : checkColumnName(campaign_, name).has_value()) {
            return name;
        }
    }
}

bool OwnValueReader::holdsNumbers(int column, DecimalMark mark) const {
    // A number would lose the zeros of 007.
    static const QRegularExpression code("^0[0-9]");
    bool any = false;
    QStringList rounded;
    for (const SheetRow* row : table_.rows()) {
        if (const QString figure = figureIn(*row, column); !figure.isEmpty()) {
            const QString shown = row->cells.value(column).trimmed();
            if (code.match(shown).hasMatch() || row->originOf(column).isDateOrTime ||
                !parseOwnNumber(figure, mark, rounded) || !parseOwnNumber(shown, mark, rounded)) {
                return false;
            }
            any = true;
        }
    }
    return any;
}

QStringList OwnValueReader::read(const SheetRow& row, RosterValues& values) {
    QStringList unread;
    for (const auto& [column, target, mark] : sources_) {
        const QString text =
            target.isFigure() ? figureIn(row, column) : TableReader::cell(row, {Field::Own, {column}});
        if (text.isEmpty()) {
            continue;
        }
        const RosterField field(target);
        if (!field.appliesTo(values.node.kind)) {
            unread << field.label();
            continue;
        }
        QStringList rounded;
        if (const Outcome<> parsed = field.parse(values.node, text, {campaign_.rules, {}, mark}, rounded)) {
            values.ownGiven.push_back(target.id);
        } else if (!meansNothing(text)) {
            table_.complain({row.line, column, parsed.error().message});
        }
        if (!rounded.isEmpty()) {
            table_.warnOf(Text::tr("Rounded to four decimal places: %1."),
                          formatted("%1 (%2)", field.label(), linePlace(row.line)));
        }
    }
    return unread;
}

} // namespace muster
