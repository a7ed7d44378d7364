#include "core/entry/day_paste.h"

#include "core/exchange/formula_guard.h"
#include "core/exchange/importing/import_plan.h"
#include "core/exchange/importing/layout_guess.h"
#include "core/exchange/reading/pasted_cells.h"
#include "core/parsing/names.h"
#include "core/parsing/sums.h"

#include <set>

namespace muster {
namespace {

bool isWords(const QString& cell) {
    return !isSum(cell) && !parsePoints(cell) &&
           std::ranges::any_of(cell, [](QChar letter) { return letter.isLetter(); });
}

bool beginsWithNames(const CellRows& rows) {
    return std::ranges::any_of(rows,
                               [](const QStringList& row) { return row.size() > 1 && isWords(row.front()); });
}

Outcome<std::vector<DayEntry>> entriesByName(const Campaign& campaign, const DayPaste& paste,
                                             const CellRows& rows) {
    const NodeFinder finder(campaign.roster);
    const auto find = [&](const QString& name) {
        const auto found = finder.findTroops(unguarded(name), paste.side);
        return found ? found : finder.findTroops(unguarded(name));
    };
    // A number and a name may stand side by side, as they do on a printed sheet.
    const bool numbered = std::ranges::all_of(
        rows, [&](const QStringList& row) { return isBlank(row.value(0)) || isWords(row.value(1)); });
    const qsizetype firstFigure = numbered ? 2 : 1;
    std::vector<DayEntry> entries;
    std::set<NodeId> named;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const QStringList figures = rows[row].mid(firstFigure);
        const QString place = formatted(Text::tr("Row %1"), row + 1);
        if (std::ranges::all_of(figures, meansNothing)) {
            continue;
        }
        const auto troops = at(place, find(rows[row].front()));
        if (!troops && row == 0 && std::ranges::all_of(figures, isWords)) {
            continue; // headings
        }
        MUSTER_TRY(troops);
        const QString name = toQt(campaign.roster.at(*troops).name);
        if (numbered && folded(name) != folded(unguarded(rows[row][1])) && find(rows[row][1]) != *troops) {
            return failAt(place, formatted(Text::tr("“%1” is %2, not “%3”."), rows[row][0], name,
                                           rows[row][1].left(60)));
        }
        if (!named.insert(*troops).second) {
            return failAt(place, formatted(Text::tr("%1 is in the table twice."), name));
        }
        for (int cell = 0; cell < figures.size(); ++cell) {
            if (!meansNothing(figures[cell])) {
                entries.push_back({{*troops, paste.day + cell}, figures[cell]});
            }
        }
    }
    if (entries.empty()) {
        return fail(Text::tr("The table has names, but no figures."));
    }
    return entries;
}

} // namespace

bool needsImport(const Campaign& campaign, const DayPaste& paste) {
    if (const auto table = headedTable(campaign.roster, paste.text, TableKind::Scores)) {
        const Layout& layout = table->layout;
        return layout.has(Field::Date) || layout.has(Field::Day) ||
               !(layout.has(Field::Score) || layout.has(Field::Losses));
    }
    // Dates beside names are a list of scores, whose columns Import will ask about.
    const auto isDated = [](const QStringList& row) {
        return row.size() > 2 && !parsePoints(row.front()) && parseDate(row.front()) && isWords(row[1]);
    };
    return headedTable(campaign.roster, paste.text, TableKind::Roster) ||
           std::ranges::any_of(parsePastedCells(paste.text), isDated);
}

Outcome<QString> importAsDay(Campaign& campaign, const HeadedTable& table, Date day) {
    ImportOptions options;
    options.defaults[Field::Date] = isoDate(day);
    MUSTER_LET(layout, guessLayout(table.sheet, TableKind::Scores, LayoutHints().forCampaign(campaign)));
    MUSTER_LET(plan, planImport(campaign, table.sheet, layout, options));
    if (!plan.problems.empty()) {
        return failAt(plan.placeOf(plan.problems.front()), plan.problems.front().message);
    }
    campaign = plan.after;
    const QString done = formatted(Text::tr("Pasted for %1: %2"), formatDate(day), plan.summary());
    return plan.warnings.empty() ? done : done + ' ' + plan.warnings.front().message;
}

Outcome<std::vector<DayEntry>> entriesOf(const Campaign& campaign, const DayPaste& paste) {
    const CellRows rows = parsePastedCells(paste.text);
    if (beginsWithNames(rows)) {
        return entriesByName(campaign, paste, rows);
    }
    if (rows.size() > paste.rows.size()) {
        return fail(formatted(Text::tr("There are %1 rows to paste, and only %2 from here down."),
                              rows.size(), paste.rows.size()));
    }
    std::vector<DayEntry> entries;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (int cell = 0; cell < std::max<qsizetype>(1, rows[row].size()); ++cell) {
            entries.push_back({{paste.rows[row], paste.day + cell}, rows[row].value(cell)});
        }
    }
    return entries;
}

} // namespace muster
