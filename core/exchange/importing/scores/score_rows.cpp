#include "core/exchange/importing/scores/score_rows.h"

#include "core/campaign/checks.h"
#include "core/exchange/importing/scores/named_cells.h"
#include "core/exchange/importing/table_dates.h"
#include "core/parsing/names.h"

namespace muster {
namespace {

/// Finds the unit that each row names. A long file names the same few again and again.
class RowUnits {
public:
    explicit RowUnits(TableReader& table)
        : table_(table), roster_(table.plan().after.roster), finder_(roster_),
          levels_(table.layout().usesOf(Field::Formation)) {}

    /// To be called for every row in turn, since a blank side means the one above.
    void pass(const SheetRow& row) {
        const QString side = table_.text(row, Field::Side);
        sideIsOwn_ = !side.isEmpty();
        side_ = sideIsOwn_ ? side : side_;
    }

    std::optional<NodeId> find(const SheetRow& row) {
        QStringList names{table_.text(row, Field::Unit), table_.cell(row, Field::Detachment)};
        names.removeAll(QString());
        QStringList path;
        for (const ColumnUse* level : levels_) {
            path << TableReader::cell(row, *level);
        }
        path.removeAll(QString());
        const QStringList key{side_, sideIsOwn_ ? side_ : QString(), path.join(" > "), names.join(" > ")};
        auto known = found_.find(key);
        if (known == found_.end()) {
            known = found_.emplace(key, lookUp(key[2], key[3])).first;
        }
        return table_.checked(row.line, table_.columnOf(known->second.second), known->second.first);
    }

private:
    /// The unit, and the field to blame if there is none.
    using Found = std::pair<Outcome<NodeId>, Field>;

    Found lookUp(const QString& formation, const QString& name) const {
        if (name.isEmpty()) {
            return {fail(Text::tr("No unit is named.")), Field::Unit};
        }
        std::optional<NodeId> side;
        if (!side_.isEmpty()) {
            const auto named = findSide(roster_, side_);
            if (!named && sideIsOwn_) {
                return {named, Field::Side};
            }
            side = named ? std::optional(*named) : std::nullopt;
        }
        // The side above, and the formation, only tell namesakes apart.
        const auto troops = finder_.findTroops(name, sideIsOwn_ ? side : std::nullopt);
        if (!troops && (!formation.isEmpty() || (side && !sideIsOwn_))) {
            if (const auto narrowed =
                    finder_.findTroops(formation.isEmpty() ? name : formation + " > " + name, side)) {
                return {narrowed, Field::Unit};
            }
        }
        return {troops, Field::Unit};
    }

    TableReader& table_;
    const Roster& roster_;
    NodeFinder finder_;
    std::vector<const ColumnUse*> levels_;
    std::map<QStringList, Found> found_;
    QString side_;
    bool sideIsOwn_ = false;
};

std::optional<Points> unlessQuiet(const TableReader& table, std::optional<Points> score) {
    return table.options().zeros == ZeroScore::Blank && score == Points() ? std::nullopt : score;
}

std::optional<Men> menIn(TableReader& table, const SheetRow& row, Field field) {
    const auto men = table.count(row, field);
    table.passes(row.line, table.columnOf(field), checkMen(men.value_or(0)));
    return men;
}

/// In a list that takes one unit after another, a date that goes back does not begin a new year.
bool isGroupedByUnit(const TableReader& table) {
    QSet<QString> seen;
    QString last;
    for (const SheetRow* row : table.rows()) {
        const QString name = table.rawCell(*row, Field::Unit);
        if (name != last && seen.contains(name)) {
            return false;
        }
        seen.insert(last = name);
    }
    return seen.size() > 1;
}

std::vector<ScoreRow> readScoreList(TableReader& table) {
    const auto& rows = table.rows();
    const NamedCells named(table);
    std::vector<DateCell> dates;
    dates.reserve(rows.size());
    for (const SheetRow* row : rows) {
        const bool says =
            named.areFilledIn(*row) ||
            std::ranges::any_of(std::array{Field::Score, Field::Losses, Field::Reinforcements},
                                [&](Field field) { return !table.text(*row, field).isEmpty(); });
        dates.push_back({says ? row->line : 0, table.columnOf(Field::Date),
                         says ? table.text(*row, Field::Date) : QString()});
    }
    const auto moments = readDates(table, dates, !isGroupedByUnit(table));
    std::vector<ScoreRow> read;
    RowUnits units(table);
    table.beginPass();
    for (std::size_t i = 0; i < rows.size() && table.carryOn(i, rows.size()); ++i) {
        const SheetRow& row = *rows[i];
        units.pass(row);
        if (dates[i].line == 0) {
            table.passOver(row, RowFate::NoFigures);
            continue;
        }
        if (dates[i].text.isEmpty()) {
            table.complain({row.line, dates[i].column, Text::tr("There is no date.")});
        }
        const auto node = units.find(row);
        const auto time = table.parsed(row, Field::Time, parseTime);
        ScoreRow entry{.line = row.line,
                       .score = unlessQuiet(table, table.points(row, Field::Score)),
                       .reinforcements = menIn(table, row, Field::Reinforcements),
                       .spent = named.countersIn(row, Field::Spent)};
        const Campaign& campaign = table.plan().after;
        if (const auto losses = lossesFrom(campaign.rules, named.lossesIn(row)); !losses && node) {
            table.complain({row.line, table.columnOf(Field::Losses),
                            losses.error().at(toQt(campaign.roster.at(*node).name)).message});
        } else if (losses && !losses->empty()) {
            entry.losses = totalOf(*losses);
            entry.kinds = *losses;
        }
        if (!entry.score && !entry.losses && !entry.reinforcements && entry.spent.empty() &&
            !table.isBad(row.line)) {
            table.passOver(row, RowFate::NoFigures);
        } else if (node && moments[i] && !table.isBad(row.line)) {
            entry.identity = {.node = *node,
                              .date = moments[i]->date,
                              .time = time ? time : moments[i]->time,
                              .action = table.text(row, Field::Action).toStdString()};
            read.push_back(std::move(entry));
        }
    }
    return read;
}

std::vector<ScoreRow> readScoreGrid(TableReader& table) {
    const Layout& layout = table.layout();
    const auto days = layout.usesOf(Field::Day);
    std::vector<DateCell> headings;
    headings.reserve(days.size());
    for (const ColumnUse* day : days) {
        headings.push_back(
            {layout.headerLine, day->columns.front(), layout.columnName(day->columns.front())});
    }
    const auto moments = readDates(table, headings, true);
    std::vector<ScoreRow> read;
    RowUnits units(table);
    table.beginPass();
    for (std::size_t i = 0; i < table.rows().size() && table.carryOn(i, table.rows().size()); ++i) {
        const SheetRow& row = *table.rows()[i];
        units.pass(row);
        if (std::ranges::all_of(
                days, [&](const ColumnUse* day) { return TableReader::cell(row, *day).isEmpty(); })) {
            table.passOver(row, RowFate::NoFigures);
            continue;
        }
        const auto node = units.find(row);
        bool scored = false;
        for (std::size_t day = 0; day < days.size(); ++day) {
            const auto score =
                unlessQuiet(table, table.points(row, *days[day], TableReader::cell(row, *days[day])));
            scored = scored || score;
            if (score && node && moments[day]) {
                read.push_back(
                    {row.line, headings[day].column, {.node = *node, .date = moments[day]->date}, score});
            }
        }
        if (!scored && !table.isBad(row.line)) {
            table.passOver(row, RowFate::NoFigures);
        }
    }
    return read;
}

} // namespace

std::vector<ScoreRow> readScoreRows(TableReader& table) {
    return table.layout().has(Field::Day) ? readScoreGrid(table) : readScoreList(table);
}

} // namespace muster
