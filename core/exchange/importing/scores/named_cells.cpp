#include "core/exchange/importing/scores/named_cells.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/counters.h"
#include "core/parsing/loss_text.h"

namespace muster {

NamedCells::NamedCells(TableReader& table) : table_(table) {
    const std::vector<NamedColumn> named = namedColumnsOf(table.plan().after);
    std::set<QString> guessed;
    for (const ColumnUse& use : table.layout().uses) {
        if (use.field < Field::LossKind || use.field > Field::Left) {
            continue;
        }
        for (const int column : use.columns) {
            const QString key = headingKey(table.layout().headings[column]);
            const auto meant = std::ranges::find_if(named, [&](const NamedColumn& each) {
                return each.field == use.field &&
                       (use.which.isEmpty() ? each.keys.contains(key) ||
                                                  (!key.isEmpty() && key == headingKey(each.counterName))
                                            : each.name == use.which);
            });
            const auto complain = [&](const QString& message) {
                table.complain({table.layout().headerLine, column, message, Remedy::Column});
            };
            if (meant == named.end()) {
                complain(Text::tr("Its heading is not the name of a kind of loss, or of a counter."));
            } else if (!use.chosen && meant->keys.contains(key) && !guessed.insert(meant->name).second) {
                complain(
                    formatted(Text::tr("Another column gives “%1” too. Say which to read."), meant->name));
            } else {
                meanings_[column] = *meant;
            }
        }
    }
}

bool NamedCells::areFilledIn(const SheetRow& row) const {
    return std::ranges::any_of(meanings_, [&](const auto& meaning) {
        return !TableReader::cell(row, {meaning.second.field, {meaning.first}}).isEmpty();
    });
}

std::optional<std::int64_t> NamedCells::countIn(const SheetRow& row, Field field, int column) const {
    const QString typed = TableReader::cell(row, {field, {column}});
    return typed.isEmpty() ? std::nullopt
                           : table_.checked(row.line, column, parseCount(typed, table_.decimalMark(field)));
}

LossFigures NamedCells::lossesIn(const SheetRow& row) const {
    const auto ifPossible = [&](std::optional<Men> men, std::optional<int> column) {
        return table_.passes(row.line, column, checkMen(men.value_or(0))) ? men : std::nullopt;
    };
    const auto menUnder = [&](Field field) {
        return ifPossible(table_.count(row, field), table_.columnOf(field));
    };
    LossFigures figures{.menAfter = menUnder(fieldFor(&Node::strength))};
    // A cell of losses may give their kinds, as wherever they are typed: "1k 6w".
    const QString typed = table_.text(row, Field::Losses);
    if (const auto kinds = parseLosses(table_.plan().after.rules, typed); kinds && givesKinds(typed)) {
        figures.total = totalOf(*kinds);
        figures.kinds = kindsIn(*kinds);
    } else {
        figures.total = menUnder(Field::Losses);
    }
    for (const auto& [column, meaning] : meanings_) {
        if (const auto men = meaning.field == Field::LossKind
                                 ? ifPossible(countIn(row, meaning.field, column), column)
                                 : std::nullopt) {
            figures.kinds[meaning.name.toStdString()] += *men;
        }
    }
    return figures;
}

std::map<ColumnId, std::int64_t> NamedCells::countersIn(const SheetRow& row, Field field) const {
    std::map<ColumnId, std::int64_t> amounts;
    for (const auto& [column, meaning] : meanings_) {
        if (const auto amount = meaning.field == field ? countIn(row, field, column) : std::nullopt) {
            amounts[meaning.counter] += *amount;
        }
    }
    return amounts;
}

} // namespace muster
