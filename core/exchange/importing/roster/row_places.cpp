#include "core/exchange/importing/roster/row_places.h"

#include "core/exchange/paths.h"

namespace muster {
namespace {

/// One or two formations of a single unit each, with other units loose after them, are plausible.
constexpr std::size_t gapsThatMakeAHabit = 3;

/// Whether the column never says outright that a row is in the formation above.
bool isWrittenOnce(const TableReader& table, const ColumnUse& level) {
    QString above;
    return std::ranges::none_of(table.rows(), [&](const SheetRow* row) {
        const QString name = TableReader::cell(*row, level);
        const bool repeats = std::exchange(above, name) == name;
        return !name.isEmpty() && (repeats || isDitto(name));
    });
}

/// The first blank under a formation's name that was read as that formation.
struct FormationGap {
    int line = 0;
    int column = 0;
    QString above;
    bool sideIsBlank = false;
};

/// One reading of the whole table.
class PlaceWalk {
public:
    /// `fills` says of each level whether a blank there means the one above.
    PlaceWalk(const TableReader& table, const std::vector<bool>& fills) : table_(table) {
        for (const ColumnUse* use : table.layout().usesOf(Field::Formation)) {
            levels_.push_back({use, fills[levels_.size()]});
        }
        for (const SheetRow* row : table.rows()) {
            places.push_back(placeOf(*row));
        }
    }

    std::vector<QStringList> places;
    std::vector<FormationGap> gaps;

private:
    struct Level {
        const ColumnUse* use = nullptr;
        bool fills = false;
        QString name;
        bool hasGap = false;
    };

    bool isSidesOwnRow(const SheetRow& row) const {
        return std::ranges::all_of(table_.layout().uses, [&](const ColumnUse& use) {
            const bool names =
                use.field == Field::Formation || use.field == Field::Unit || use.field == Field::Detachment;
            return !names || TableReader::cell(row, use).isEmpty();
        });
    }

    QStringList placeOf(const SheetRow& row) {
        const QString side = table_.cell(row, Field::Side);
        const bool sideIsBlank = side.isEmpty() || isDitto(side);
        // A detachment that names no unit is of the unit above, wherever that is.
        const bool ofUnitAbove =
            table_.text(row, Field::Unit).isEmpty() && !table_.cell(row, Field::Detachment).isEmpty();
        bool continues = sideIsBlank || (side == side_ && !isSidesOwnRow(row));
        side_ = !sideIsBlank ? side : side_.isEmpty() ? table_.text(row, Field::Side) : side_;
        QStringList place = splitPath(side_);
        if (place.isEmpty()) {
            return place;
        }
        for (Level& level : levels_) {
            const int column = level.use->columns.front();
            const QString name = TableReader::cell(row, *level.use);
            const bool isGap =
                continues && name.isEmpty() && isBlank(row.cells.value(column)) && !level.name.isEmpty();
            if (isGap && level.fills && !ofUnitAbove && !std::exchange(level.hasGap, true)) {
                gaps.push_back({row.line, column, level.name, sideIsBlank});
            }
            if (!isDitto(name) && !(isGap && (level.fills || ofUnitAbove))) {
                continues = continues && name == level.name;
                level.name = name;
                level.hasGap = false;
            }
            place << splitPath(level.name);
        }
        return levels_.empty() ? place + splitPath(table_.text(row, Field::Formation)) : place;
    }

    const TableReader& table_;
    std::vector<Level> levels_;
    QString side_;
};

} // namespace

bool isDitto(const QString& text) {
    static const QStringList marks{"\"", "”", "''", "〃", "ditto", "do."};
    return marks.contains(text, Qt::CaseInsensitive);
}

std::vector<QStringList> readRowPlaces(TableReader& table) {
    const auto levels = table.layout().usesOf(Field::Formation);
    const auto chosen = table.options().blankFormation;
    std::vector<bool> fills;
    std::ranges::transform(levels, std::back_inserter(fills), [&](const ColumnUse* level) {
        return chosen ? chosen == BlankFormation::Above : isWrittenOnce(table, *level);
    });
    PlaceWalk walk(table, fills);
    if (chosen || walk.gaps.empty()) {
        return std::move(walk.places);
    }
    // Two things show that a blank means the one above. With both it does, and with neither it does not.
    const bool sidesToo = std::ranges::any_of(walk.gaps, &FormationGap::sideIsBlank);
    const bool byHabit = walk.gaps.size() >= gapsThatMakeAHabit;
    const FormationGap& first = walk.gaps.front();
    if (!sidesToo && !byHabit) {
        return PlaceWalk(table, std::vector<bool>(levels.size())).places;
    }
    if (sidesToo && byHabit) {
        table.warn(fill(Text::tr("From %1 on, a blank formation is read as the one above it. Put a dash "
                                 "where a unit has none."),
                        linePlace(first.line)));
    } else {
        table.complain(
            {first.line, first.column,
             fill(Text::tr("The blank could mean %1, as above, or no formation. Say which."), first.above),
             Remedy::BlankFormation});
    }
    return std::move(walk.places);
}

} // namespace muster
