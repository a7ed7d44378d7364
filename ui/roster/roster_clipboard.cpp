#include "ui/roster/roster_clipboard.h"

#include "ui/common/actions.h"
#include "ui/common/still_there.h"
#include "ui/roster/dated_moves.h"
#include "ui/roster/roster_view.h"

namespace muster {
namespace {

bool namesLine(RosterCell cell) {
    return cell.column->key == nameColumnKey || cell.column->key == numberColumnKey;
}

ColumnList columnsOnShow(const RosterView& view) {
    ColumnList columns;
    for (const int section : view.columns().shownSections()) {
        columns.push_back(&view.roster().columns()[section]);
    }
    return columns;
}

QString describePasted(const Pasted& pasted) {
    QStringList parts;
    if (!pasted.added.empty()) {
        parts << Text::tr("%n line added|%n lines added", nullptr, static_cast<int>(pasted.added.size()));
    }
    if (!pasted.overwritten.empty()) {
        parts << Text::tr("%n line written over|%n lines written over", nullptr,
                          static_cast<int>(pasted.overwritten.size()));
    }
    return parts.isEmpty() ? QString() : formatted(Text::tr("Pasted: %1."), listed(parts));
}

} // namespace

const QAbstractItemView& RosterClipboard::table() const {
    return view_;
}

RosterCell RosterClipboard::cellAt(const QModelIndex& index) const {
    return {RosterModel::nodeAt(index), &view_.roster().columns()[index.column()]};
}

const Node& RosterClipboard::nodeAt(const QModelIndex& index) const {
    return view_.roster().lineOf(RosterModel::nodeAt(index)).node;
}

QModelIndexList RosterClipboard::selectedCells() const {
    QModelIndexList cells;
    for (const RosterCell cell : view_.selectedCells()) {
        cells << view_.roster().indexOf(cell.node, cell.column->key);
    }
    return cells;
}

QString RosterClipboard::textOf(const QModelIndex& cell) const {
    return cellAt(cell).column->plainText(view_.roster().lineOf(cellAt(cell).node));
}

template <class Edit>
bool RosterClipboard::editCells(const QString& name, Edit edit) {
    const Roster shown = workspace_.campaign().roster;
    const std::vector<NodeId> lines = view_.selectedNodes();
    QStringList notices;
    const bool stored = workspace_.edit(name, [&](Campaign& campaign) -> Outcome<> {
        MUSTER_TRY(checkStillThere(campaign.roster, shown, lines));
        return edit(campaign, notices);
    });
    if (stored && !notices.isEmpty()) {
        emit workspace_.notice(notices.mid(0, 3).join(' '));
    }
    return stored;
}

void RosterClipboard::copy() {
    const Campaign& campaign = workspace_.campaign();
    const std::vector<RosterCell> cells = view_.selectedCells();
    if (cells.empty()) {
        return;
    }
    copied_ = {.columns = columnsOnShow(view_)};
    if (!std::ranges::all_of(cells, [](RosterCell cell) { return cell.column->key == numberColumnKey; })) {
        std::erase_if(copied_.columns, [&](const RosterColumn* column) {
            return std::ranges::find(cells, column, &RosterCell::column) == cells.end();
        });
    }
    QModelIndexList block;
    for (const NodeId id : view_.selectedNodes()) {
        copied_.lines.push_back({campaign.roster.at(id).kind, campaign.roster.path(id).size()});
        for (const RosterColumn* column : copied_.columns) {
            block << view_.roster().indexOf(id, column->key);
        }
    }
    cutNodes_.clear();
    copiedText_ = copyCells(block);
}

bool RosterClipboard::hasNamesSelected() const {
    return std::ranges::any_of(view_.selectedCells(), namesLine);
}

void RosterClipboard::cut() {
    copy();
    if (!hasNamesSelected()) {
        clear();
        return;
    }
    for (const NodeId id : view_.selectedNodes()) {
        cutNodes_.push_back(workspace_.campaign().roster.at(id));
    }
    emit workspace_.notice(Text::tr("Paste on a formation or a unit to move the line there.|"
                                    "Paste on a formation or a unit to move the %n lines there.",
                                    nullptr, static_cast<int>(cutNodes_.size())));
}

RosterPaste RosterClipboard::pasteAtCursor(const QString& text) const {
    RosterPaste paste{.text = text, .columns = columnsOnShow(view_)};
    if (text == copiedText_) {
        paste.copied = copied_;
    }
    for (const RosterColumn& column : view_.roster().columns()) {
        if (column.isUsedIn(workspace_.campaign())) {
            paste.allColumns.push_back(&column);
        }
    }
    // As in a spreadsheet, a range is pasted into from its first cell. The blank line stands for its
    // formation.
    const std::vector<RosterCell> cells = view_.selectedCells();
    const QModelIndex first =
        cells.empty() ? view_.currentIndex().parent() : view_.roster().indexOf(cells.front().node);
    paste.lines = view_.linesFrom(first);
    paste.columns.erase(paste.columns.begin(),
                        std::ranges::find(paste.columns,
                                          cells.empty() ? nameColumnKey : cells.front().column->key,
                                          &RosterColumn::key));
    return paste;
}

bool RosterClipboard::pasteText(const QString& text) {
    const RosterPaste paste = pasteAtCursor(text);
    if (text.isEmpty()) {
        return true;
    }
    if (paste.copied && !cutNodes_.empty() && !paste.lines.empty()) {
        const NodeId first = cutNodes_.front().id;
        if (view_.roster().moveTo(cutNodes_, placeOnto(workspace_.campaign().roster, cutNodes_.front().kind,
                                                       paste.lines.front()))) {
            cutNodes_.clear();
            view_.goTo(first);
        }
        return true;
    }
    if (needsImport(workspace_.campaign(), paste)) {
        return false;
    }
    const std::vector<RosterCell> cells = view_.selectedCells();
    if (isOneCell(text) && cells.size() > 1 && std::ranges::none_of(cells, namesLine)) {
        return CellClipboard::pasteText(text);
    }
    pasteLines(paste);
    return true;
}

void RosterClipboard::pasteLines(const RosterPaste& paste) {
    std::vector<NodeId> added;
    const bool stored =
        editCells(Text::tr("Paste"), [&](Campaign& campaign, QStringList& notices) -> Outcome<> {
            const auto pasted = pasteIntoRoster(campaign, paste);
            if (!pasted) {
                return fail(
                    formatted(Text::tr("Nothing was pasted. %1 To say what each column is, press %2."),
                              pasted.error().message, nativeKeys("Ctrl+Shift+V")));
            }
            added = pasted->added;
            notices << describePasted(*pasted) << pasted->notices;
            return {};
        });
    if (stored && !added.empty()) {
        view_.goTo(added.back());
    }
}

/// Among troops, formations are passed over unless the column holds the GM's own words, and so is a cell that
/// its kind of line does not have. If that would leave none, all stay, so that the refusal says why.
QModelIndexList RosterClipboard::targetsAmong(QModelIndexList cells, Command command) const {
    const auto isName = [this](const QModelIndex& cell) { return namesLine(cellAt(cell)); };
    if (command == Command::FillDown && cells.removeIf(isName) > 0 && cells.isEmpty()) {
        emit workspace_.problem(
            formatted(Text::tr("Names are not filled down. To make a copy of a unit, press %1."),
                      nativeKeys("Ctrl+Shift+D")));
    }
    const auto prefer = [&](const auto& isWanted) {
        if (std::ranges::any_of(cells, isWanted)) {
            cells.removeIf(std::not_fn(isWanted));
        }
    };
    prefer([this](const QModelIndex& cell) {
        const std::optional<OwnColumn>& own = cellAt(cell).column->own;
        return nodeAt(cell).isTroops() || (own && !own->isFigure());
    });
    prefer([this](const QModelIndex& cell) { return cellAt(cell).column->takesEntryFor(nodeAt(cell).kind); });
    return cells;
}

/// On the nearest line of the same kind.
QModelIndex RosterClipboard::cellAbove(const QModelIndex& cell) const {
    QModelIndex above = view_.indexAbove(cell.siblingAtColumn(0));
    while (above.isValid() && nodeAt(above).kind != nodeAt(cell).kind) {
        above = view_.indexAbove(above);
    }
    return above.siblingAtColumn(cell.column());
}

void RosterClipboard::enter(Command command, const CellTexts& texts) {
    std::vector<CellEntry> entries;
    for (const auto& [cell, text] : texts) {
        entries.push_back({cellAt(cell), text});
    }
    const QStringList names{Text::tr("Paste"), Text::tr("Fill down"), Text::tr("Clear cells")};
    const bool stored =
        editCells(names[static_cast<int>(command)], [&](Campaign& campaign, QStringList& notices) {
            return enterInCells(campaign, entries, notices);
        });
    if (std::vector<RosterCell> cells; stored) {
        std::ranges::transform(entries, std::back_inserter(cells), &CellEntry::cell);
        announceNewEntries(workspace_, cells);
    }
}

} // namespace muster
