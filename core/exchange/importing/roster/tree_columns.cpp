#include "core/campaign/checks.h"
#include "core/exchange/importing/roster/tree_builder.h"
#include "core/exchange/importing/roster/tree_readers.h"
#include "core/exchange/paths.h"

namespace muster {
namespace {

bool isDitto(const QString& text) {
    static const QStringList marks{"\"", "”", "''", "〃", "ditto", "do."};
    return marks.contains(text, Qt::CaseInsensitive);
}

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

} // namespace

RosterTree readColumnTree(TableReader& table) {
    return ColumnTreeReader(table).read();
}

} // namespace muster
