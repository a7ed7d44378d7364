#include "core/entry/roster_paste.h"

#include "core/campaign/checks.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/entry/roster_commands.h"
#include "core/exchange/formula_guard.h"
#include "core/exchange/reading/pasted_cells.h"
#include "core/parsing/names.h"
#include "core/rules/refusal.h"

#include <QRegularExpression>

#include <set>

namespace muster {
namespace {

/// The pasted rows, and the roster's column for each of their cells.
struct PastedBlock {
    CellRows rows;
    ColumnList columns;

    /// Negative if the rows have no names.
    qsizetype nameCell() const {
        const auto found = std::ranges::find(columns, nameColumnKey, &RosterColumn::key);
        const qsizetype cell = found - columns.begin();
        const bool reached =
            std::ranges::any_of(rows, [&](const QStringList& row) { return row.size() > cell; });
        return found != columns.end() && reached ? cell : -1;
    }
};

const RosterColumn* columnUnderHeading(const ColumnList& columns, const QString& heading) {
    // "Rating" may be a column of the GM's own, as well as a word for quality.
    for (const RosterColumn* column : columns) {
        if (column->own && folded(column->heading) == folded(heading)) {
            return column;
        }
    }
    const QString key = headingKey(heading);
    const auto found = std::ranges::find_if(columns, [&](const RosterColumn* column) {
        return headingKey(column->heading) == key ||
               (column->key == nameColumnKey && headingRank(Field::Unit, key)) ||
               (column->field != nullptr && QString(column->field->synonyms).split(' ').contains(key));
    });
    return found != columns.end() ? *found : nullptr;
}

/// Empty unless each heading is that of one column, and the table has names.
std::optional<PastedBlock> blockUnderHeadings(const HeadedTable& table, const ColumnList& columns) {
    PastedBlock block;
    for (const QString& heading : table.layout.headings) {
        const RosterColumn* column = columnUnderHeading(columns, heading);
        if (column == nullptr || std::ranges::find(block.columns, column) != block.columns.end()) {
            return std::nullopt;
        }
        block.columns.push_back(column);
    }
    for (const SheetRow& row : std::span(table.sheet.rows).subspan(table.layout.firstRow)) {
        block.rows.push_back(row.cells);
    }
    return block.nameCell() >= 0 ? std::optional(block) : std::nullopt;
}

PastedBlock blockAtCursor(const RosterPaste& paste) {
    PastedBlock block{parsePastedCells(paste.text), paste.columns};
    const auto beginsLine = [](const ColumnList& columns) {
        return columns.front()->key == numberColumnKey || columns.front()->key == nameColumnKey;
    };
    static const QRegularExpression unitNumber(R"(^\s*(\p{L}{0,4}[0-9]+)?\s*$)");
    if (paste.copied && beginsLine(paste.copied->columns) && beginsLine(paste.columns)) {
        block.columns = paste.copied->columns;
    } else if (block.columns.front()->key == numberColumnKey && block.columns.size() > 1 &&
               !std::ranges::all_of(
                   block.rows, [](const QStringList& row) { return row.value(0).contains(unitNumber); })) {
        // The first cell of a line is a natural place to paste one, though its number is Muster's to give.
        block.columns.erase(block.columns.begin());
    }
    return block;
}

bool isBlankRow(const QStringList& row) {
    return std::ranges::all_of(row, [](const QString& cell) { return isBlank(cell); });
}

/// Lays the rows on the roster, adding lines as it goes, and then enters their cells.
class RowPlacer {
public:
    RowPlacer(Campaign& campaign, const RosterPaste& paste, PastedBlock block)
        : campaign_(campaign), paste_(paste), block_(std::move(block)), nameCell_(block_.nameCell()) {}

    Outcome<Pasted> place() {
        for (const QStringList& row : block_.rows) {
            if (!isBlankRow(row.mid(std::ssize(block_.columns)))) {
                return fail(formatted(Text::tr("There are %1 columns to paste, and only %2 from here on."),
                                      row.size(), block_.columns.size()));
            }
        }
        const Node cursor = campaign_.roster.at(paste_.lines.front());
        MUSTER_TRY(cursor.isTroops() ? overUnits(cursor)
                   : nameCell_ >= 0  ? addRows(0, {cursor.id})
                                     : overFormation(cursor));
        MUSTER_TRY(enterInCells(campaign_, entries_, pasted_.notices));
        return pasted_;
    }

private:
    NodeKind kindOfRow(std::size_t row) const {
        return paste_.copied && row < paste_.copied->lines.size() ? paste_.copied->lines[row].kind
                                                                  : NodeKind::Unit;
    }

    QString nameOfRow(std::size_t row) const {
        return unguarded(block_.rows[row].value(nameCell_)).simplified();
    }

    void putRow(std::size_t row, NodeId id, bool isNew) {
        (isNew ? pasted_.added : pasted_.overwritten).push_back(id);
        const QStringList& cells = block_.rows[row];
        const NodeKind kind = campaign_.roster.at(id).kind;
        for (qsizetype cell = 0;
             cell < std::min<qsizetype>(std::max<qsizetype>(cells.size(), 1), std::ssize(block_.columns));
             ++cell) {
            const RosterColumn* column = block_.columns[cell];
            const QString text = unguarded(cells.value(cell));
            // What was worked out for the line that was copied says nothing of this one.
            const bool isResult =
                column->key == numberColumnKey || (paste_.copied && !column->takesEntryFor(kind));
            // A type or a quality cannot be empty, so a blank leaves it as it is.
            const bool isChoice = column->field != nullptr && !column->field->holds<bool>() &&
                                  !column->field->choices(campaign_.rules).isEmpty();
            const bool isPassedOver = (isResult && block_.columns.size() > 1 && cells.size() > 1) ||
                                      (isBlank(text) && (isNew || isChoice));
            if (!isPassedOver) {
                entries_.push_back({{id, column}, text, isNew});
            }
        }
    }

    Outcome<> overLines(const std::vector<NodeId>& lines, const QString& tooFew) {
        if (block_.rows.size() > lines.size()) {
            return fail(formatted(tooFew, block_.rows.size(), lines.size()));
        }
        for (std::size_t row = 0; row < block_.rows.size(); ++row) {
            putRow(row, lines[row], false);
        }
        return {};
    }

    Outcome<> lineByLine() {
        return overLines(paste_.lines, Text::tr("There are %1 rows to paste, and only %2 from here down."));
    }

    Outcome<> overFormation(const Node& formation) {
        const RosterCell cursor{formation.id, block_.columns.front()};
        const QString shown = plainTextOf(campaign_, cursor);
        const bool beginsWithIt = paste_.copied ? kindOfRow(0) <= NodeKind::Formation
                                                : !shown.isEmpty() && block_.rows.front().value(0) == shown;
        if (beginsWithIt || (block_.rows.size() == 1 && cursor.column->takesEntryFor(formation.kind))) {
            return lineByLine();
        }
        const std::vector<NodeId> troops = campaign_.roster.troops(formation.id);
        const std::set<NodeId> within(troops.begin(), troops.end());
        std::vector<NodeId> lines = paste_.lines;
        std::erase_if(lines, [&](NodeId id) { return !within.contains(id); });
        return at(toQt(formation.name),
                  overLines(lines, Text::tr("There are %1 rows to paste, and it has only %2 on show.")));
    }

    Outcome<> overUnits(const Node& cursor) {
        if (nameCell_ < 0) {
            return lineByLine();
        }
        const Roster& roster = campaign_.roster;
        NodeId last = cursor.id;
        std::size_t row = 0;
        for (; row < std::min(block_.rows.size(), paste_.lines.size()); ++row) {
            const Node& line = roster.at(paste_.lines[row]);
            const bool isAlike = line.isTroops() && (!paste_.copied || line.kind == kindOfRow(row)) &&
                                 roster.unitOf(line.id).parent == roster.unitOf(last).parent;
            if (!isAlike && toQt(line.name) != nameOfRow(row)) {
                break;
            }
            if (!isBlankRow(block_.rows[row])) {
                putRow(row, line.id, false);
            }
            last = line.id;
        }
        return addRows(row, placeFor(roster,
                                     row < block_.rows.size() && kindOfRow(row) <= NodeKind::Formation
                                         ? NodeKind::Formation
                                         : NodeKind::Unit,
                                     last));
    }

    /// A unit of this name that the formation had before, and that no other row has taken.
    std::optional<NodeId> namesake(NodeId formation, const QString& name) const {
        for (const NodeId id : campaign_.roster.children(formation)) {
            const Node& node = campaign_.roster.at(id);
            if (!paste_.copied && id <= lastBefore_ && node.isTroops() &&
                folded(toQt(node.name)) == folded(name) &&
                std::ranges::find(pasted_.overwritten, id) == pasted_.overwritten.end()) {
                return id;
            }
        }
        return std::nullopt;
    }

    Outcome<> addRows(std::size_t first, const RosterPlace& place) {
        // The new lines that the next may go under, by their depth where they were copied.
        std::vector<std::pair<std::size_t, NodeId>> above;
        for (std::size_t row = first; row < block_.rows.size(); ++row) {
            if (isBlankRow(block_.rows[row])) {
                continue;
            }
            if (const auto same = namesake(place.parent, nameOfRow(row))) {
                // It keeps its own spelling.
                block_.rows[row][nameCell_] = toQt(campaign_.roster.at(*same).name);
                putRow(row, *same, false);
                continue;
            }
            const std::size_t depth = paste_.copied ? paste_.copied->lines.at(row).depth : 0;
            std::erase_if(above, [&](const auto& line) { return line.first >= depth; });
            const NodeId parent = above.empty() ? place.parent : above.back().second;
            const NodeKind kind = campaign_.roster.at(parent).isTroops()  ? NodeKind::Detachment
                                  : kindOfRow(row) <= NodeKind::Formation ? NodeKind::Formation
                                                                          : NodeKind::Unit;
            MUSTER_LET(id, at(formatted(Text::tr("Row %1"), row + 1),
                              addNode(campaign_, newcomer(campaign_, kind, parent, nameOfRow(row)),
                                      above.empty() ? place.before : std::nullopt)));
            putRow(row, id, true);
            if (kind != NodeKind::Detachment) {
                above.emplace_back(depth, id);
            }
        }
        return {};
    }

    Campaign& campaign_;
    const RosterPaste& paste_;
    PastedBlock block_;
    qsizetype nameCell_;
    NodeId lastBefore_ = campaign_.settings.lastNode;
    std::vector<CellEntry> entries_;
    Pasted pasted_;
};

/// Whether a row names a unit that is elsewhere than in the formation, and so may be meant to update it.
bool namesUnitsElsewhere(const Roster& roster, const PastedBlock& block, NodeId formation) {
    std::set<QString> names;
    const qsizetype nameCell = block.nameCell();
    for (const QStringList& row : block.rows) {
        names.insert(folded(row.value(nameCell)));
    }
    return std::ranges::any_of(roster.subtree(), [&](NodeId id) {
        return roster.at(id).parent != formation && names.contains(folded(toQt(roster.at(id).name)));
    });
}

bool isOutline(const PastedBlock& block) {
    const auto isIndented = [](const QStringList& row) {
        return !isBlankRow(row) && (row.front().isEmpty() || row.front().front().isSpace());
    };
    return block.nameCell() == 0 && std::ranges::any_of(block.rows, isIndented) &&
           !std::ranges::all_of(block.rows, isIndented);
}

} // namespace

bool needsImport(const Campaign& campaign, const RosterPaste& paste) {
    if (paste.lines.empty()) {
        return true;
    }
    if (paste.copied) {
        return false;
    }
    if (const auto table = headedTable(campaign.roster, paste.text, TableKind::Roster)) {
        const auto block = blockUnderHeadings(*table, paste.allColumns);
        const NodeId cursor = paste.lines.front();
        return !block || campaign.roster.at(cursor).isTroops() ||
               namesUnitsElsewhere(campaign.roster, *block, cursor);
    }
    return headedTable(campaign.roster, paste.text, TableKind::Scores) || isOutline(blockAtCursor(paste));
}

Outcome<Pasted> pasteIntoRoster(Campaign& campaign, const RosterPaste& paste) {
    if (paste.lines.empty() ||
        std::ranges::any_of(paste.lines, [&](NodeId id) { return campaign.roster.find(id) == nullptr; })) {
        return refuse(Cause::UnknownNode);
    }
    const auto table =
        paste.copied ? std::nullopt : headedTable(campaign.roster, paste.text, TableKind::Roster);
    const auto headed = table ? blockUnderHeadings(*table, paste.allColumns) : std::nullopt;
    PastedBlock block = headed ? *headed : blockAtCursor(paste);
    if (block.rows.empty()) {
        return Pasted();
    }
    if (std::ssize(block.rows) > maxRosterRows) {
        return fail(formatted(Text::tr("There are more than %1 rows."), formatCount(maxRosterRows)));
    }
    return atomically(campaign,
                      [&](Campaign& draft) { return RowPlacer(draft, paste, std::move(block)).place(); });
}

} // namespace muster
