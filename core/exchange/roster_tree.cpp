#include "core/exchange/roster_tree.h"

#include "core/campaign/checks.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace muster {
namespace {

using EntryIndex = std::optional<std::size_t>;

class TreeBuilder {
public:
    /// The latest entry of that name, made if there is none.
    std::size_t mention(NodeKind kind, EntryIndex parent, const QString& name, int line) {
        const auto found = latest_.find({kind, parent, folded(name)});
        return found != latest_.end() ? found->second : add({kind, parent, name, line});
    }

    /// The entry whose own row this is. A second row of one name is a second unit or formation.
    std::size_t own(NodeKind kind, EntryIndex parent, const QString& name, const SheetRow& row) {
        std::size_t index = mention(kind, parent, name, row.line);
        if (tree.entries[index].row != nullptr && kind != NodeKind::Side) {
            index = add({kind, parent, name, row.line});
        }
        tree.entries[index].row = &row;
        return index;
    }

    std::size_t add(TreeEntry entry) {
        latest_[{entry.kind, entry.parent, folded(entry.name)}] = tree.entries.size();
        tree.entries.push_back(std::move(entry));
        return tree.entries.size() - 1;
    }

    RosterTree tree;

private:
    std::map<std::tuple<NodeKind, EntryIndex, QString>, std::size_t> latest_;
};

NodeKind groupKind(EntryIndex parent) {
    return parent ? NodeKind::Formation : NodeKind::Side;
}

bool isDitto(const QString& text) {
    static const QStringList marks{"\"", "”", "''", "〃", "ditto", "do."};
    return marks.contains(text, Qt::CaseInsensitive);
}

bool isGraded(const TableReader& table, const SheetRow& row) {
    return !table.cell(row, Field::Type).isEmpty() || !table.cell(row, Field::Quality).isEmpty();
}

bool hasFigures(const TableReader& table, const SheetRow& row) {
    return isGraded(table, row) || !table.cell(row, Field::Strength).isEmpty();
}

/// A path in one column, or a column for each level.
class ColumnTreeReader {
public:
    explicit ColumnTreeReader(TableReader& table)
        : table_(table), levels_(table.layout().usesOf(Field::Formation)), above_(levels_.size()) {
        std::ranges::transform(levels_, std::back_inserter(writtenOnce_),
                               [&](const ColumnUse* use) { return isWrittenOnce(*use); });
    }

    RosterTree read() {
        for (std::size_t i = 0; i < table_.rows().size() && table_.carryOn(i, table_.rows().size()); ++i) {
            readRow(*table_.rows()[i]);
        }
        builder_.tree.flat = levels_.empty() && !sideHasPath_;
        return std::move(builder_.tree);
    }

private:
    /// Whether the column names each formation only at its first row, as one saved from merged cells does.
    bool isWrittenOnce(const ColumnUse& use) const {
        return std::ranges::adjacent_find(table_.rows(), [&](const SheetRow* one, const SheetRow* next) {
                   const QString name = TableReader::cell(*one, use);
                   return !name.isEmpty() && name == TableReader::cell(*next, use);
               }) == table_.rows().end();
    }

    QStringList pathOf(const SheetRow& row) {
        const QString side = table_.cell(row, Field::Side);
        bool continues = side.isEmpty() || isDitto(side);
        side_ = !continues ? side : side_.isEmpty() ? table_.text(row, Field::Side) : side_;
        QStringList path = splitPath(side_);
        sideHasPath_ = sideHasPath_ || path.size() > 1;
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            const QString name = TableReader::cell(row, *levels_[level]);
            const bool blank = name.isEmpty() && isBlank(row.cells.value(levels_[level]->columns.front()));
            if (blank && continues && writtenOnce_[level] && !above_[level].isEmpty()) {
                tookFromAbove_ = true;
            } else if (!isDitto(name)) {
                continues = continues && (name.isEmpty() || name == above_[level]);
                above_[level] = name;
            }
            path << splitPath(above_[level]);
        }
        if (levels_.empty()) {
            path << splitPath(table_.text(row, Field::Formation));
        }
        return path;
    }

    void readRow(const SheetRow& row) {
        const bool hadTaken = tookFromAbove_;
        const QStringList path = pathOf(row);
        if (tookFromAbove_ && !hadTaken) {
            table_.warn(fill(Text::tr("From %1 on, a blank formation is read as the one above it. Put a dash "
                                      "where a unit has none."),
                             linePlace(row.line)));
        }
        const QString detachment = table_.cell(row, Field::Detachment);
        const QString unit = table_.text(row, Field::Unit);
        unit_ = isDitto(unit) || (unit.isEmpty() && !detachment.isEmpty()) ? unit_ : unit;
        if (splitPath(side_).isEmpty()) {
            table_.complain(
                {row.line, table_.columnOf(Field::Side), Text::tr("There is no side, here or above.")});
            return;
        }
        if (unit_.isEmpty() && (!detachment.isEmpty() || isGraded(table_, row))) {
            table_.complain({row.line, table_.columnOf(Field::Unit), Text::tr("The unit has no name.")});
            return;
        }
        if (path.size() > maxTreeDepth) {
            table_.complain({row.line, table_.columnOf(Field::Formation),
                             Failure(refuse(Cause::TreeTooDeep, maxTreeDepth).value()).message});
            return;
        }
        if (unit_.isEmpty() && hasFigures(table_, row)) {
            table_.warnOf(Text::tr("A strength with no unit was taken for a total, and not read: %1."),
                          linePlace(row.line));
            if (table_.cell(row, Field::Commander).isEmpty()) {
                return;
            }
        }
        EntryIndex parent;
        for (qsizetype step = 0; step < path.size(); ++step) {
            parent = unit_.isEmpty() && step == path.size() - 1
                         ? builder_.own(groupKind(parent), parent, path[step], row)
                         : builder_.mention(groupKind(parent), parent, path[step], row.line);
        }
        if (!detachment.isEmpty()) {
            builder_.own(NodeKind::Detachment, builder_.mention(NodeKind::Unit, parent, unit_, row.line),
                         detachment, row);
        } else if (!unit_.isEmpty()) {
            builder_.own(NodeKind::Unit, parent, unit_, row);
        }
    }

    TableReader& table_;
    std::vector<const ColumnUse*> levels_;
    std::vector<bool> writtenOnce_;
    std::vector<QString> above_;
    QString side_;
    QString unit_;
    bool tookFromAbove_ = false;
    bool sideHasPath_ = false;
    TreeBuilder builder_;
};

qsizetype indentOf(const TableReader& table, const SheetRow& row) {
    const QString name = table.rawCell(row, Field::Unit);
    return std::ranges::find_if_not(name, [](QChar letter) { return letter.isSpace(); }) - name.begin();
}

/// A stray space before a name must not make a list into an outline: some row has to be a heading.
bool isOutline(const TableReader& table) {
    return !table.layout().has(Field::Formation) && !table.layout().has(Field::Detachment) &&
           std::ranges::adjacent_find(table.rows(), [&](const SheetRow* one, const SheetRow* next) {
               return !isGraded(table, *one) && indentOf(table, *next) > indentOf(table, *one) &&
                      (!table.supplies(Field::Side) || !hasFigures(table, *one));
           }) != table.rows().end();
}

/// Whether an outline's row is a unit, given that it is under neither a unit nor nothing.
bool isOutlineUnit(const TableReader& table, std::size_t index) {
    const auto& rows = table.rows();
    const SheetRow& row = *rows[index];
    std::size_t end = index + 1;
    while (end < rows.size() && indentOf(table, *rows[end]) > indentOf(table, row)) {
        // A strength above rows that have a type or a quality is their total.
        if (isGraded(table, *rows[end++])) {
            return isGraded(table, row);
        }
    }
    const Layout& layout = table.layout();
    const bool namesOnly =
        !layout.has(Field::Type) && !layout.has(Field::Quality) && !layout.has(Field::Strength);
    return namesOnly ? end == index + 1 : hasFigures(table, row);
}

RosterTree readOutline(TableReader& table) {
    TreeBuilder builder;
    std::vector<std::pair<qsizetype, std::size_t>> open; // an indent, and the entry there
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
        const auto complain = [&](const QString& message, Remedy remedy = Remedy::None) {
            table.complain({row.line, table.columnOf(Field::Unit), message, remedy});
        };
        if (name.isEmpty()) {
            if (isGraded(table, row)) {
                complain(Text::tr("The unit has no name."));
            }
            continue;
        }
        while (!open.empty() && open.back().first >= indentOf(table, row)) {
            open.pop_back();
        }
        const EntryIndex parent = open.empty() ? side : open.back().second;
        const NodeKind above = parent ? builder.tree.entries[*parent].kind : NodeKind::Side;
        const NodeKind kind = above == NodeKind::Unit   ? NodeKind::Detachment
                              : isOutlineUnit(table, i) ? NodeKind::Unit
                                                        : groupKind(parent);
        if (above == NodeKind::Detachment) {
            complain(fill(Text::tr("%1 is indented under a detachment, which can hold nothing."), name));
        } else if (!parent && kind == NodeKind::Unit) {
            complain(fill(Text::tr("%1 is a unit, but is not indented under a side."), name),
                     Remedy::Default);
        } else {
            open.emplace_back(indentOf(table, row), builder.own(kind, parent, name, row));
        }
    }
    return std::move(builder.tree);
}

/// Empty for a comment, whose first level is blank, and for a row with a problem.
std::vector<int> levelNumbers(TableReader& table, const SheetRow& row,
                              const std::vector<const ColumnUse*>& levels) {
    std::vector<int> numbers;
    for (const ColumnUse* level : levels) {
        const QString text = TableReader::cell(row, *level);
        if (text.isEmpty() && numbers.empty()) {
            table.warnOf(Text::tr("Passed over, as a total or a remark: %1."), linePlace(row.line));
            return {};
        }
        const auto number =
            text.isEmpty() ? 0 : table.checked(row.line, level->columns.front(), parseInt(text));
        if (!number) {
            return {};
        }
        numbers.push_back(*number);
    }
    while (numbers.size() > 1 && numbers.back() == 0) {
        numbers.pop_back();
    }
    return numbers;
}

RosterTree readNumberedLevels(TableReader& table) {
    const auto levels = table.layout().usesOf(Field::Level);
    TreeBuilder builder;
    std::map<std::vector<int>, std::size_t> groups;
    for (std::size_t i = 0; i < table.rows().size() && table.carryOn(i, table.rows().size()); ++i) {
        const SheetRow& row = *table.rows()[i];
        const std::vector<int> numbers = levelNumbers(table, row, levels);
        const bool isUnit = numbers.size() == levels.size();
        EntryIndex parent;
        for (std::size_t depth = 0; depth + (isUnit ? 1 : 0) < numbers.size(); ++depth) {
            if (depth > 0 && numbers[depth] == 0) {
                continue;
            }
            const auto [group, isNew] = groups.try_emplace({numbers.begin(), numbers.begin() + depth + 1});
            if (isNew) {
                QString word = headingKey(table.layout().headings[levels[depth]->columns.front()]);
                word.removeIf([](QChar letter) { return letter.isDigit(); });
                const QString name =
                    fill("%1 %2", depth == 0 ? Text::tr("Side") : capitalised(word), numbers[depth]);
                group->second =
                    builder.add({groupKind(parent), parent, name.trimmed(), row.line, nullptr, {}, true});
            }
            parent = group->second;
        }
        const QString name = table.cell(row, Field::Unit);
        const QString formationName = table.cell(row, Field::FormationName);
        if (isUnit && parent) {
            builder.add({NodeKind::Unit, parent, name.isEmpty() ? formationName : name, row.line, &row});
        } else if (parent && builder.tree.entries[*parent].row != nullptr) {
            table.complain({row.line, levels.front()->columns.front(),
                            fill(Text::tr("The formation on line %1 has the same numbers."),
                                 builder.tree.entries[*parent].row->line)});
        } else if (parent) {
            TreeEntry& entry = builder.tree.entries[*parent];
            entry.row = &row;
            entry.nameless = name.isEmpty() && formationName.isEmpty();
            entry.name = entry.nameless ? entry.name : formationName.isEmpty() ? name : formationName;
            entry.commander = formationName.isEmpty() ? QString() : name;
        }
    }
    return std::move(builder.tree);
}

} // namespace

RosterTree readRosterTree(TableReader& table) {
    table.beginPass();
    if (table.layout().usesOf(Field::Level).size() > 1) {
        return readNumberedLevels(table);
    }
    if (isOutline(table)) {
        return readOutline(table);
    }
    if (!table.supplies(Field::Side)) {
        table.complain({0, std::nullopt,
                        Text::tr("No column gives the side, and the names are not an indented outline."),
                        Remedy::Default});
        return {};
    }
    return ColumnTreeReader(table).read();
}

QString pathStep(QString name) {
    return name.replace('>', "\\>");
}

QStringList splitPath(const QString& path) {
    static const QRegularExpression anyArrow(R"((?<!\\)>)");
    static const QRegularExpression spacedArrow(" > ");
    QStringList steps;
    // After a "<", a ">" with no spaces round it is part of the name.
    for (QString step : path.split(path.contains('<') ? spacedArrow : anyArrow)) {
        if (!isBlank(step)) {
            steps << step.replace("\\>", ">").trimmed();
        }
    }
    return steps;
}

} // namespace muster
