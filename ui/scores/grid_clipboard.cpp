#include "ui/scores/grid_clipboard.h"

#include "core/campaign/checks.h"
#include "core/entry/day_paste.h"
#include "core/parsing/numbers.h"

#include <set>

namespace muster {

void GridClipboard::enter(Command /*command*/, const CellTexts& texts) {
    std::vector<DayEntry> entries;
    for (const auto& [cell, text] : texts) {
        entries.push_back({model_.cellAt(cell), text});
    }
    model_.enter(entries);
}

QModelIndexList GridClipboard::targetsAmong(QModelIndexList cells, Command command) const {
    if (command == Command::Clear) {
        cells.removeIf([this](const QModelIndex& cell) { return textOf(cell).isEmpty(); });
        return cells;
    }
    // A fill passes over a unit that is away that day, and a detachment whose unit's figure will include it.
    const Campaign& campaign = model_.campaign();
    const std::vector<DayCell> selected = grid_.selectedCells();
    const std::set<DayCell> chosen(selected.begin(), selected.end());
    cells.removeIf([&](const QModelIndex& index) {
        const DayCell cell = model_.cellAt(index);
        return (chosen.size() > 1 && !checkInService(campaign, cell.troops, cell.day)) ||
               chosen.contains({campaign.roster.at(cell.troops).parent, cell.day});
    });
    return cells;
}

QModelIndex GridClipboard::cellAbove(const QModelIndex& cell) const {
    return cell.siblingAtRow(grid_.troopsRowFrom(cell.row() - 1, -1));
}

bool GridClipboard::pasteText(const QString& text) {
    const std::vector<DayCell> cells = grid_.selectedCells();
    DayPaste paste{.text = text, .side = workspace_.reader().side()};
    if (cells.empty() || needsImport(model_.campaign(), paste)) {
        return false;
    }
    paste.day = cells.front().day;
    for (int row = model_.rowOf(cells.front().troops); row >= 0; row = grid_.troopsRowFrom(row + 1, 1)) {
        paste.rows.push_back(model_.nodeOfRow(row));
    }
    const QString refused = Text::tr("Nothing was pasted");
    if (const auto table = headedTable(model_.campaign().roster, paste.text, TableKind::Scores)) {
        QString done;
        const auto import = [&](Campaign& campaign) {
            return at(refused, importAsDay(campaign, *table, paste.day)).map([&](const QString& words) {
                done = words;
            });
        };
        if (workspace_.edit(Text::tr("Paste"), import)) {
            emit workspace_.notice(done);
        }
    } else if (isOneCell(text)) {
        return CellClipboard::pasteText(text);
    } else if (const auto entries = at(refused, entriesOf(model_.campaign(), paste));
               workspace_.check(entries) && !entries->empty()) {
        const auto figures =
            std::ranges::count_if(*entries, [](const DayEntry& entry) { return !meansNothing(entry.text); });
        const bool oneDay =
            std::ranges::all_of(*entries, [&](const DayEntry& entry) { return entry.cell.day == paste.day; });
        model_.enter(*entries, IfItemised::Refuse,
                     {formatted(oneDay ? Text::tr("Pasted %1 for %2.") : Text::tr("Pasted %1, from %2 on."),
                                Text::tr("%n figure|%n figures", nullptr, static_cast<int>(figures)),
                                formatDate(paste.day))});
    }
    return true;
}

} // namespace muster
