#include "core/exchange/importing/sheet_choice.h"

#include "core/parsing/names.h"
#include "core/parsing/numbers.h"

namespace muster {
namespace {

/// A roster may have a heading such as "July 1 commander", with only words under it.
bool hasGridOfScores(const Sheet& sheet, const Layout& layout) {
    const auto days = layout.usesOf(Field::Day);
    bool words = false;
    for (const SheetRow& row : sheet.rows) {
        for (const ColumnUse* day : days) {
            const QString cell =
                row.line > layout.headerLine ? row.cells.value(day->columns.front()) : QString();
            if (parsePoints(cell)) {
                return true;
            }
            words = words || !meansNothing(cell);
        }
    }
    return !days.empty() && !words;
}

bool holdsTable(const Sheet& sheet, TableKind kind, const LayoutHints& hints) {
    const auto layout = guessLayout(sheet, kind, hints);
    if (kind == TableKind::Results) {
        return layout && layout->uses.size() > 1;
    }
    if (layout && kind == TableKind::Officers) {
        return layout->has(Field::Officer) &&
               (layout->has(Field::Style) || layout->has(Field::Rating) || layout->has(Field::Fate));
    }
    if (!layout || !layout->has(Field::Unit)) {
        return false;
    }
    if (kind == TableKind::Roster) {
        return layout->uses.size() > 1 && !holdsTable(sheet, TableKind::Scores, {});
    }
    return hasGridOfScores(sheet, *layout) ||
           (layout->has(Field::Date) &&
            (layout->has(Field::Score) || layout->has(Field::Losses) || layout->has(Field::LossKind)));
}

QString sheetNames(const std::vector<const Sheet*>& sheets) {
    QStringList names;
    for (const Sheet* sheet : sheets) {
        names << formatted("“%1”", sheet->name);
    }
    return listed(names);
}

} // namespace

bool holdsResults(const Sheet& sheet, const LayoutHints& hints) {
    const Layout results = *guessLayout(sheet, TableKind::Results, hints);
    const Layout roster = *guessLayout(sheet, TableKind::Roster);
    return (results.has(Field::Losses) || results.has(Field::LossKind)) &&
           !holdsTable(sheet, TableKind::Scores, hints) &&
           !guessLayout(sheet, TableKind::Scores)->has(Field::Date) && !roster.has(fieldFor(&Node::type)) &&
           !roster.has(fieldFor(&Node::startingQuality));
}

TableKind guessKind(const Sheet& sheet, const LayoutHints& hints) {
    // A computer game's roster may have its commanders' styles too, but it has strengths as well.
    if (holdsTable(sheet, TableKind::Officers, {}) &&
        !guessLayout(sheet, TableKind::Roster)->has(fieldFor(&Node::strength))) {
        return TableKind::Officers;
    }
    const Layout scores = *guessLayout(sheet, TableKind::Scores);
    const bool undated =
        scores.has(Field::Score) &&
        headingKey(scores.headings[scores.usesOf(Field::Score)[0]->columns[0]]).contains("score");
    return undated || holdsTable(sheet, TableKind::Scores, hints) ? TableKind::Scores : TableKind::Roster;
}

std::vector<const Sheet*> sheetsHolding(const Source& source, TableKind kind, const LayoutHints& hints) {
    std::vector<const Sheet*> holding;
    for (const Sheet& sheet : source.sheets) {
        if (!sheet.hidden && holdsTable(sheet, kind, hints)) {
            holding.push_back(&sheet);
        }
    }
    return holding;
}

Outcome<const Sheet*> chooseSheet(const Source& source, const QString& name, TableKind kind,
                                  const LayoutHints& hints) {
    std::vector<const Sheet*> all;
    for (const Sheet& sheet : source.sheets) {
        all.push_back(&sheet);
        if (folded(sheet.name) == folded(name) || (name.isEmpty() && source.sheets.size() == 1)) {
            return &sheet;
        }
    }
    if (!name.isEmpty()) {
        return fail(
            all.front()->name.isEmpty()
                ? formatted(Text::tr("There is no sheet “%1”: this is a text file, not a workbook."), name)
                : formatted(Text::tr("There is no sheet “%1” with anything in it. There is: %2."), name,
                            sheetNames(all)));
    }
    const auto holding = sheetsHolding(source, kind, hints);
    if (holding.size() == 1) {
        return holding.front();
    }
    return fail(
        holding.empty()
            ? formatted(Text::tr("No sheet has the headings of such a table. Name one with --sheet: %1."),
                        sheetNames(all))
            : formatted(Text::tr("Several sheets hold such a table. Name one with --sheet: %1."),
                        sheetNames(holding)));
}

} // namespace muster
