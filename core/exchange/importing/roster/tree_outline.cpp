#include "core/exchange/importing/roster/tree_builder.h"
#include "core/exchange/importing/roster/tree_readers.h"

namespace muster {
namespace {

/// How far in each row's name stands. Spaces that only line up the 9th with the 10th are no indent.
std::vector<qsizetype> indentsOfNames(const TableReader& table) {
    std::vector<qsizetype> indents;
    std::vector<qsizetype> numberEnds;
    std::map<qsizetype, std::set<qsizetype, std::greater<>>> numberStarts; // by where the number ends
    for (const SheetRow* row : table.rows()) {
        const QString name = table.rawCell(*row, Field::Unit);
        const qsizetype indent = indents.emplace_back(indentOf(name));
        const qsizetype end = numberEnds.emplace_back(
            std::find_if(name.begin() + indent, name.end(), [](QChar letter) { return !letter.isDigit(); }) -
            name.begin());
        if (end > indent) {
            numberStarts[end].insert(indent);
        }
    }
    const std::set<qsizetype> levels(indents.begin(), indents.end());
    const qsizetype step = levels.size() > 1 ? *std::next(levels.begin()) - *levels.begin() : 0;
    for (std::size_t i = 0; i < indents.size(); ++i) {
        if (numberEnds[i] > indents[i]) {
            for (const qsizetype start : numberStarts[numberEnds[i]]) {
                indents[i] = start < indents[i] && indents[i] - start < step ? start : indents[i];
            }
        }
    }
    return indents;
}

/// Whether an outline's row is a unit, given that it is under neither a unit nor nothing.
bool isOutlineUnit(const TableReader& table, const std::vector<qsizetype>& indents, std::size_t index) {
    const auto& rows = table.rows();
    const SheetRow& row = *rows[index];
    std::size_t end = index + 1;
    while (end < rows.size() && indents[end] > indents[index]) {
        // A strength above rows that have a type or a quality is their total.
        if (isGraded(table, *rows[end++])) {
            return isGraded(table, row);
        }
    }
    const Layout& layout = table.layout();
    const bool namesOnly = !layout.has(fieldFor(&Node::type)) &&
                           !layout.has(fieldFor(&Node::startingQuality)) &&
                           !layout.has(fieldFor(&Node::strength));
    return namesOnly ? end == index + 1 : hasFigures(table, row);
}

} // namespace

bool isOutline(const TableReader& table) {
    if (table.layout().has(Field::Formation) || table.layout().has(Field::Detachment)) {
        return false;
    }
    // A stray space before a name must not make a list into an outline: some row has to be a heading.
    const std::vector<qsizetype> indents = indentsOfNames(table);
    for (std::size_t i = 0; i + 1 < indents.size(); ++i) {
        const SheetRow& row = *table.rows()[i];
        if (indents[i + 1] > indents[i] && !isGraded(table, row) &&
            (!table.supplies(Field::Side) || !hasFigures(table, row))) {
            return true;
        }
    }
    return false;
}

RosterTree readOutline(TableReader& table) {
    TreeBuilder builder(table);
    std::vector<std::pair<qsizetype, std::size_t>> open; // an indent, and the entry there
    const std::vector<qsizetype> indents = indentsOfNames(table);
    EntryIndex side;
    for (std::size_t i = 0; i < table.rows().size() && table.carryOn(i, table.rows().size()); ++i) {
        const SheetRow& row = *table.rows()[i];
        if (const QString name = side ? table.cell(row, Field::Side) : table.text(row, Field::Side);
            !name.isEmpty()) {
            const std::size_t named = builder.mention(NodeKind::Side, {}, name, row.line);
            open.resize(side == named ? open.size() : 0);
            side = named;
        }
        const QString name = table.cell(row, Field::Unit);
        const auto complain = [&](const QString& message) {
            table.complain({row.line, table.columnOf(Field::Unit), message});
        };
        if (name.isEmpty()) {
            if (isGraded(table, row)) {
                complain(Text::tr("The unit has no name."));
            } else if (const QString named = table.cell(row, Field::Side);
                       !named.isEmpty() && !hasFigures(table, row)) {
                builder.own(NodeKind::Side, {}, named, row);
            } else {
                table.passOver(row, hasFigures(table, row) ? RowFate::Total : RowFate::NoUnit);
            }
            continue;
        }
        while (!open.empty() && open.back().first >= indents[i]) {
            open.pop_back();
        }
        const EntryIndex parent = open.empty() ? side : open.back().second;
        const NodeKind above = parent ? builder.tree.entries[*parent].kind : NodeKind::Side;
        const NodeKind kind = above == NodeKind::Unit            ? NodeKind::Detachment
                              : isOutlineUnit(table, indents, i) ? NodeKind::Unit
                                                                 : groupKind(parent);
        if (above == NodeKind::Detachment) {
            complain(formatted(Text::tr("%1 is indented under a detachment, which can hold nothing."), name));
        } else if (!parent && kind == NodeKind::Unit && builder.tree.entries.empty() &&
                   row.filledCells() == 1) {
            table.passOver(row, RowFate::Title);
        } else if (!parent && kind == NodeKind::Unit && table.layout().headerLine == 0 &&
                   !table.isSkipped(row.line)) {
            table.complainOfNoTable(row.line);
            return {};
        } else {
            open.emplace_back(indents[i], builder.own(kind, parent, name, row));
        }
    }
    return std::move(builder.tree);
}

} // namespace muster
