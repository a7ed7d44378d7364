#include "core/exchange/importing/layout_guess.h"

#include "core/exchange/importing/own_layout.h"
#include "core/parsing/names.h"
#include "core/parsing/numbers.h"

#include <QRegularExpression>

#include <set>
#include <span>

namespace muster {
namespace {

constexpr std::size_t rowsSearched = 100;

/// By its shape alone, so that a day that does not exist is reported and not passed over.
bool looksLikeDay(const QString& heading) {
    static const QRegularExpression shape(
        R"(^(?:[a-z]{3,9}\.?,? )?-?[0-9]{1,4}[./-] ?[0-9]{1,2}|^day ?[0-9]+$|^[0-9]{8}$|)"
        R"(^(?=.*[0-9]).*(?<![a-z])(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|)"
        R"(aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z]))");
    return heading.size() < 60 && shape.match(folded(heading)).hasMatch() &&
           !heading.contains("total", Qt::CaseInsensitive);
}

std::optional<int> columnHeaded(const QStringList& headings, const QString& wanted) {
    for (const auto tidy : {folded, headingKey}) {
        const QString key = tidy(wanted);
        for (int column = 0; !key.isEmpty() && column < headings.size(); ++column) {
            if (tidy(headings[column]) == key) {
                return column;
            }
        }
    }
    return std::nullopt;
}

Outcome<std::vector<int>> columnsNamed(const QStringList& headings, const QString& text) {
    const bool whole =
        std::ranges::any_of(headings, [&](const QString& h) { return folded(h) == folded(text); });
    std::vector<int> columns;
    for (const QString& name : whole ? QStringList{text} : text.split('+')) {
        auto column = columnHeaded(headings, name);
        column = column ? column : columnFromLetters(name.trimmed());
        if (!column || *column >= headings.size()) {
            return noSuchColumn(name.trimmed(), headings);
        }
        columns.push_back(*column);
    }
    return columns;
}

/// How much a row looks like the headings of such a table.
int headerLikeness(const QStringList& cells, TableKind kind, const LayoutHints& hints) {
    const std::vector<Field> fields = fieldsOf(kind);
    std::set<QString> known;
    bool days = false;
    for (const QString& cell : cells) {
        const QString key = headingKey(cell);
        if (std::ranges::any_of(fields, [&](Field field) { return headingRank(field, key).has_value(); }) ||
            (echelonOf(key) && !key.front().isDigit()) ||
            (kind == TableKind::Results && std::ranges::any_of(hints.named, [&](const NamedColumn& named) {
                 return named.keys.contains(key);
             }))) {
            known.insert(key);
        }
        // 12.5 is a day only beside a known heading.
        days = days || (kind == TableKind::Scores && looksLikeDay(cell) && !looksLikeDay(cells.first()) &&
                        (!known.empty() || !parsePoints(cell)));
    }
    int likeness = 2 * static_cast<int>(known.size()) + (days ? 2 : 0);
    for (const ColumnChoice& choice : hints.columns) {
        likeness += columnHeaded(cells, choice.headings.section('+', 0, 0)) ? 4 : 0;
    }
    // Of two rows that know as much, a title has the fewer cells.
    return likeness + (likeness > 0 && std::ranges::count_if(cells, std::not_fn(isBlank)) > 1 ? 1 : 0);
}

/// An outline's headings stand above its tree, in which "Army" or "Battery" is a name.
std::size_t rowsThatMayBeHeadings(const Sheet& sheet) {
    if (!sheet.isOutline) {
        return std::min(sheet.rows.size(), rowsSearched);
    }
    const auto top = std::ranges::adjacent_find(sheet.rows, std::less(), &SheetRow::depth);
    const bool headsIt = top != sheet.rows.end() && headingRank(Field::Unit, headingKey(top->cells.first()));
    return top - sheet.rows.begin() + (headsIt ? 1 : 0);
}

void placeHeader(Layout& layout, const Sheet& sheet, const LayoutHints& hints) {
    const SheetRow* header = nullptr;
    int best = 0;
    for (const SheetRow& row : std::span(sheet.rows).first(rowsThatMayBeHeadings(sheet))) {
        if (const int likeness = hints.headerLine ? 0 : headerLikeness(row.cells, layout.kind, hints);
            likeness > best) {
            header = &row;
            best = likeness;
        }
    }
    layout.headerLine = hints.headerLine.value_or(header != nullptr ? header->line : 0);
    qsizetype width = 0;
    for (const SheetRow& row : sheet.rows) {
        layout.firstRow += row.line <= layout.headerLine ? 1 : 0;
        width = std::max(width, row.line >= layout.headerLine ? row.cells.size() : row.usedWidth());
        if (row.line == layout.headerLine) {
            std::ranges::transform(row.cells, std::back_inserter(layout.headings),
                                   [](const QString& cell) { return cell.simplified(); });
        }
    }
    layout.headings.resize(width);
}

void guessRatings(Layout& layout, const QStringList& attributes) {
    for (int column = 0; column < layout.headings.size(); ++column) {
        const QString& heading = layout.headings[column];
        if (layout.isFree(column) && (matchWord(heading, attributes) || headingKey(heading) == "ratings")) {
            layout.assign(column, Field::Rating);
        }
    }
}

/// Gives a meaning to the columns and fields that the user has left open.
class ColumnGuesser {
public:
    ColumnGuesser(Layout& layout, const Sheet& sheet, std::set<Field> settled)
        : layout_(layout), rows_(std::span(sheet.rows).subspan(layout.firstRow)),
          settled_(std::move(settled)), isOutline_(sheet.isOutline) {
        std::ranges::transform(layout.headings, std::back_inserter(keys_), headingKey);
    }

    void guess() {
        if (layout_.kind == TableKind::Roster) {
            guessNumberedLevels();
            if (isOutline_ && isOpen(Field::Unit) && !keys_.isEmpty() && isFree(0)) {
                layout_.assign(0, Field::Unit);
            }
        }
        if (layout_.kind == TableKind::Officers && layout_.countsHeads()) {
            takeBest(Field::Post, fieldFor(&Node::reference));
        }
        for (const Field field : fieldsOf(layout_.kind)) {
            if (!isRepeatable(field)) {
                takeBest(field, field);
            }
        }
        if (layout_.kind == TableKind::Scores) {
            guessGrid();
            takeBest(Field::Unit, Field::Number);
            takeBest(Field::Unit, fieldFor(&Node::reference));
        }
        if (layout_.kind != TableKind::Officers) {
            guessFormations();
        }
        joinOtherUnitColumns();
    }

private:
    bool isOpen(Field field) const { return !settled_.contains(field) && !layout_.has(field); }
    bool isFree(int column) const { return layout_.isFree(column); }

    /// Whether a column has some figures, and nothing else.
    bool holdsNumbers(int column) const {
        bool any = false;
        for (const SheetRow& row : rows_.first(std::min(rows_.size(), rowsSearched))) {
            if (const QString cell = row.cells.value(column); !isBlank(cell) && !isBlank(row.cells.first())) {
                if (!parseCount(cell)) {
                    return false;
                }
                any = true;
            }
        }
        return any;
    }

    /// Whether two rows running have the same cell, as those of a column that only counts the rows do not.
    bool repeats(int column) const {
        return std::ranges::adjacent_find(
                   rows_, {}, [&](const SheetRow& row) { return row.cells.value(column); }) != rows_.end();
    }

    /// Whether most of a column's cells have the shape of a field's.
    bool suits(int column, Field field) const {
        const NodeField* own = nodeFieldOf(field);
        int balance = 0;
        for (const SheetRow& row : rows_.first(std::min(rows_.size(), rowsSearched))) {
            if (const QString cell = row.cells.value(column); !meansNothing(cell)) {
                const bool isFigure = parsePoints(cell, DecimalMark::Point).has_value();
                const bool fits = own != nullptr && own->holds<std::optional<Date>>() ? looksLikeDay(cell)
                                  : own != nullptr && own->holds<std::string>()
                                      ? !isFigure
                                      : isFigure || (own != nullptr && own->holds<Quality>());
                balance += fits ? 1 : -1;
            }
        }
        return balance >= 0;
    }

    /// Regiments may stand in one column and batteries in another, with never both in one row.
    void joinOtherUnitColumns() {
        for (int column = 0;
             layout_.has(Field::Unit) && !settled_.contains(Field::Unit) && column < keys_.size(); ++column) {
            const auto fills = [&](const SheetRow& row) { return !meansNothing(row.cells.value(column)); };
            const auto clashes = [&](const SheetRow& row) {
                return fills(row) && headingKey(row.cells[column]) != keys_[column] &&
                       std::ranges::any_of(layout_.usesOf(Field::Unit).front()->columns,
                                           [&](int other) { return !meansNothing(row.cells.value(other)); });
            };
            if (isFree(column) && headingRank(Field::Unit, keys_[column]) &&
                std::ranges::any_of(rows_, fills) && std::ranges::none_of(rows_, clashes)) {
                layout_.assign(column, Field::Unit);
            }
        }
    }

    void takeBest(Field field, Field headedAs) {
        std::optional<std::pair<int, int>> best;
        for (int column = 0; isOpen(field) && column < keys_.size(); ++column) {
            const auto rank = headingRank(headedAs, keys_[column]);
            if (rank && isLooseHeading(keys_[column]) && !suits(column, field)) {
                layout_.misfits[column] = field;
            } else if (rank && isFree(column) && (!best || *rank < best->first)) {
                best = {*rank, column};
            }
        }
        if (best) {
            layout_.assign(best->second, field);
        }
    }

    void guessNumberedLevels() {
        std::vector<int> levels;
        for (int column = 0; isOpen(Field::Level) && isOpen(Field::Formation) && column < keys_.size();
             ++column) {
            if (isFree(column) && echelonOf(keys_[column]) && holdsNumbers(column) &&
                (levels.empty() || levels.back() == column - 1)) {
                levels.push_back(column);
            }
        }
        // A game may head the sides' numbers, which stand before the armies', with a word of its own.
        if (const int first = levels.empty() ? -1 : levels.front() - 1;
            first >= 0 && echelonOf(keys_[first + 1]) == echelonOf("army") && isFree(first) &&
            !isKnownHeading(keys_[first]) && holdsNumbers(first) && repeats(first)) {
            levels.insert(levels.begin(), first);
        }
        const auto endsInZero = [&](const SheetRow& row) {
            return parseCount(row.cells.value(levels.back())) == 0;
        };
        if (levels.size() >= 2 && std::ranges::any_of(rows_, endsInZero)) {
            for (const int column : levels) {
                layout_.uses.push_back({Field::Level, {column}});
            }
        }
        if (!layout_.has(Field::Level)) {
            return;
        }
        settled_.insert({Field::Side, Field::Formation, Field::Detachment});
        if (const auto second = static_cast<int>(keys_.indexOf("name2"));
            second >= 0 && isOpen(Field::FormationName) && isFree(second)) {
            layout_.assign(second, Field::FormationName);
        }
        if (!keys_.contains("name1") && !keys_.contains("name")) {
            takeBest(Field::Unit, fieldFor(&Node::reference));
        }
    }

    void guessGrid() {
        if (!isOpen(Field::Day) || (layout_.has(Field::Date) && layout_.has(Field::Score))) {
            return;
        }
        for (int column = 0; column < keys_.size(); ++column) {
            if (isFree(column) && looksLikeDay(layout_.headings[column])) {
                layout_.uses.push_back({Field::Day, {column}});
            }
        }
        if (!layout_.has(Field::Day)) {
            return;
        }
        // Beside a grid, these are totals.
        std::erase_if(layout_.uses, [&](const ColumnUse& use) {
            return !isFreeText(use.field) && use.field != Field::Day;
        });
        const int beforeDays = layout_.usesOf(Field::Day).front()->columns.front() - 1;
        if (isOpen(Field::Unit) && beforeDays >= 0 && isFree(beforeDays)) {
            layout_.assign(beforeDays, Field::Unit);
        }
    }

    void guessFormations() {
        if (!isOpen(Field::Formation)) {
            return;
        }
        // Beside these, "Formation" is the skill of that name.
        const bool skills = keys_.contains("melee") || keys_.contains("loading");
        for (int column = 0; column < keys_.size(); ++column) {
            const QString& key = keys_[column];
            if (isFree(column) && (echelonOf(key) > 0 || headingRank(Field::Formation, key)) &&
                !((key == "level" || (skills && key == "formation")) && holdsNumbers(column))) {
                layout_.assign(column, Field::Formation);
            }
        }
    }

    Layout& layout_;
    std::span<const SheetRow> rows_;
    std::set<Field> settled_;
    bool isOutline_;
    QStringList keys_;
};

} // namespace

LayoutHints LayoutHints::forCampaign(const Campaign& campaign) const {
    LayoutHints hints = *this;
    hints.attributes = campaign.rules.officers.attributes;
    hints.named = namedColumnsOf(campaign);
    campaign.records<OwnColumn>().forEach(
        [&](const OwnColumn& column) { hints.ownColumns.push_back(column); });
    return hints;
}

Outcome<Layout> guessLayout(const Sheet& sheet, TableKind kind, const LayoutHints& hints) {
    Layout layout{kind};
    placeHeader(layout, sheet, hints);
    std::set<Field> settled;
    for (const ColumnChoice& choice : hints.columns) {
        if (!settled.insert(choice.field).second && !isRepeatable(choice.field)) {
            return fail(
                formatted(Text::tr("The field %1 is given two columns. To join them, put + between them."),
                          fieldKeyword(choice.field)));
        }
        if (!isBlank(choice.headings)) {
            MUSTER_LET(columns, columnsNamed(layout.headings, choice.headings));
            layout.uses.push_back({choice.field, columns, true, choice.which});
        }
    }
    for (const QString& heading : hints.ignored) {
        MUSTER_LET(columns, columnsNamed(layout.headings, heading));
        layout.declined.insert(columns.begin(), columns.end());
    }
    claimOwnColumns(layout, sheet, hints.ownColumns);
    ColumnGuesser(layout, sheet, settled).guess();
    guessNamedColumns(layout, sheet, hints);
    keepUnusedColumns(layout, sheet, hints.ownColumns, hints.keepColumns);
    if (kind == TableKind::Officers && !settled.contains(Field::Rating)) {
        guessRatings(layout, toQtList(hints.attributes));
    }
    return layout;
}

} // namespace muster
