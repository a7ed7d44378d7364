#include "core/exchange/importing/scores/result_import.h"

#include "core/campaign/checks.h"
#include "core/campaign/columns/counters.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/strength/strength.h"
#include "core/exchange/importing/remembered_layout.h"
#include "core/exchange/importing/scores/named_cells.h"
#include "core/parsing/names.h"
#include "core/text/terms.h"
#include "core/wording/loss_words.h"

namespace muster {
namespace {

/// A computer game's file has its own names, and numbers of its own for sides, so a reference comes first.
class ResultUnits {
public:
    explicit ResultUnits(TableReader& table)
        : table_(table), roster_(table.plan().after.roster), finder_(roster_) {
        for (const NodeId id : roster_.subtree()) {
            byReference_[folded(toQt(roster_.at(id).reference))].push_back(id);
            byNumber_[folded(toQt(roster_.numberOf(id)))] = id;
        }
        byReference_.remove(QString());
        byNumber_.remove(QString());
    }

    /// It may be a formation. Empty if there is a problem.
    std::optional<NodeId> find(const SheetRow& row) {
        const QString reference = table_.cell(row, fieldFor(&Node::reference));
        const QString number = table_.cell(row, Field::Number);
        if (const auto known = bearersOn(table_.plan().after, byReference_.value(folded(reference)),
                                         table_.options().action.date);
            known.size() == 1) {
            return known.front();
        }
        QStringList names{table_.text(row, Field::Unit), table_.cell(row, Field::Detachment)};
        names.removeAll(QString());
        const QString name = !names.isEmpty() ? names.join(" > ") : !reference.isEmpty() ? reference : number;
        Outcome<NodeId> named = name.isEmpty() ? fail(Text::tr("No unit is named.")) : byName(row, name);
        if (const auto numbered = byNumber_.constFind(folded(number)); numbered != byNumber_.constEnd()) {
            if (!named || *named == *numbered) {
                return *numbered;
            }
            named = fail(formatted(Text::tr("The number is that of %1, but the name is that of %2."),
                                   numberedName(roster_, *numbered), numberedName(roster_, *named)));
        }
        return table_.checked(
            row.line, table_.columnOf(names.isEmpty() ? fieldFor(&Node::reference) : Field::Unit), named);
    }

private:
    Outcome<NodeId> byName(const SheetRow& row, const QString& name) const {
        const auto named = findSide(roster_, table_.text(row, Field::Side));
        const auto side = named ? std::optional(*named) : std::nullopt;
        QStringList path;
        for (const ColumnUse* level : table_.layout().usesOf(Field::Formation)) {
            path << TableReader::cell(row, *level);
        }
        path.removeAll(QString());
        auto troops = finder_.findTroops(name, side);
        return troops
            .or_else([&](const Failure&) { return finder_.findTroops((path << name).join(" > "), side); })
            .or_else([&](const Failure&) { return finder_.find(name, side); })
            .or_else([&](const Failure&) { return troops; });
    }

    TableReader& table_;
    const Roster roster_;
    NodeFinder finder_;
    QHash<QString, std::vector<NodeId>> byReference_;
    QHash<QString, NodeId> byNumber_;
};

/// On the day itself, a unit that is merely to leave may have lost all its men.
bool hasGoneBy(const Campaign& campaign, NodeId troops, Date day) {
    const std::optional<Date> last = campaign.lastDay(troops);
    return last && (*last < day || (*last == day && heirOf(campaign, troops)));
}

struct ResultRow {
    const SheetRow* row = nullptr;
    TypedResult typed;
    std::map<ColumnId, std::int64_t> left;
};

std::map<NodeId, ResultRow> readResultRows(TableReader& table) {
    const Roster& roster = table.plan().after.roster;
    const NamedCells named(table);
    ResultUnits units(table);
    std::map<NodeId, ResultRow> read;
    table.beginPass();
    for (std::size_t i = 0; i < table.rows().size() && table.carryOn(i, table.rows().size()); ++i) {
        const SheetRow& row = *table.rows()[i];
        const auto score = table.points(row, Field::Score);
        const TypedResult typed{table.options().zeros == ZeroScore::Blank && score == Points() ? std::nullopt
                                                                                               : score,
                                named.lossesIn(row), named.countersIn(row, Field::Spent)};
        const auto left = named.countersIn(row, Field::Left);
        if (typed == TypedResult() && left.empty() && !table.isBad(row.line)) {
            table.passOver(row, RowFate::NoFigures, Text::tr("Passed over, for having no figures: %1."));
            continue;
        }
        const auto node = units.find(row);
        if (!node || table.isBad(row.line)) {
            continue;
        }
        if (!roster.at(*node).isTroops()) {
            table.passOver(row, RowFate::NoUnit,
                           Text::tr("Passed over, as a formation or its commander: %1."));
            continue;
        }
        // A game's file keeps the row of a unit that has left, with no men.
        if (typed.losses.menAfter == 0 && !typed.score &&
            typed.losses.total.value_or(0) + totalOf(typed.losses.kinds) == 0 &&
            hasGoneBy(table.plan().after, *node, table.options().action.date)) {
            table.passOver(row, RowFate::NoFigures, Text::tr("Passed over, for having left: %1."));
            continue;
        }
        // A game may give a unit a row for each enemy that it met.
        const ResultRow& first = read.try_emplace(*node, ResultRow{&row, typed, left}).first->second;
        if (first.typed != typed || first.left != left) {
            const auto differs = std::ranges::find_if(table.layout().uses, [&](const ColumnUse& use) {
                return isAmount(use.field) &&
                       TableReader::cell(row, use) != TableReader::cell(*first.row, use);
            });
            table.complain({row.line, differs->columns.front(),
                            formatted(Text::tr("%1 is on %2 too, with another figure here."),
                                      roster.at(*node).name, linePlace(first.row->line)),
                            Remedy::Meaning});
        } else if (first.row != &row) {
            table.accountOf(row).fate = RowFate::Repeat;
        }
    }
    return read;
}

/// Turns what a row says is left of each counter into what was spent. `without` lacks this action.
void spendWhatIsGone(TableReader& table, const Campaign& without, NodeId id, ResultRow& read) {
    const Date day = table.options().action.date;
    const Node& node = without.roster.at(id);
    for (const auto& [column, left] : read.left) {
        const OwnColumn& counter = *without.records<OwnColumn>().find(column);
        const auto morning =
            node.kind == NodeKind::Unit ? counterOf(without, id, counter, day - 1) : std::nullopt;
        if (!morning) {
            table.warnOf(
                Text::tr("What is left is not read for these, which have no such counter of their own: %1."),
                toQt(node.name));
            continue;
        }
        const std::int64_t had = morning->left - spentOn(without, id, column, day).value_or(0);
        const std::int64_t spent = read.typed.spent.try_emplace(column, had - left).first->second;
        if (left < 0 || left > morning->full || spent != had - left) {
            table.complain(
                {read.row->line, table.columnOf(Field::Left),
                 formatted(Text::tr("%1 had %2 of %3 %4, so it cannot have spent %5 and have %6 left."),
                           node.name, had, morning->full, counter.name, spent, left)});
        }
    }
}

/// Q7: where the table has no scores, a unit's losses show that it was engaged.
void engageThoseThatLostMen(const Ruleset& rules, UnitResults& results) {
    for (auto& [id, result] : results) {
        if (std::ranges::any_of(lossEntries(rules, {}, result.losses), [&](const StrengthChange& loss) {
                return suggestsEngagement(rules, loss);
            })) {
            result.score = Points();
        }
    }
}

void accountFor(TableReader& table, const Campaign& before, const std::map<NodeId, ResultRow>& rows) {
    ImportPlan& plan = table.plan();
    const ActionName& action = table.options().action;
    UnitResults was = resultsOf(before, action);
    UnitResults now = resultsOf(plan.after, action);
    for (const auto& [id, read] : rows) {
        const UnitResult& result = now[id];
        RowAccount& account = table.accountOf(*read.row);
        account = {.line = account.line,
                   .fate = RowFate::Figures,
                   .node = id,
                   .date = action.date,
                   .scores = result.score ? 1 : 0,
                   .points = result.score.value_or(Points()),
                   .losses = totalOf(result.losses)};
        const QString figures = describeResult(plan.after, result);
        const bool isNew = !was.contains(id);
        if (was[id] == result) {
            ++plan.unchanged;
        } else {
            plan.changes.push_back(
                {account.line, id, isNew, action.date,
                 isNew ? figures : formatted("%1 → %2", describeResult(before, was[id]), figures)});
        }
        was.erase(id);
    }
    for (const auto& [id, result] : was) {
        plan.changes.push_back(
            {0, id, false, action.date,
             formatted("%1 → %2", describeResult(before, result), describeResult(before, {}))});
        table.warnOf(
            {Text::tr(
                 "These had results in this action, and have none now, since the table leaves them out: %1."),
             Remedy::WholeAction},
            toQt(before.roster.at(id).name));
    }
    std::ranges::stable_sort(plan.changes, {}, &ImportChange::line);
}

} // namespace

void importResults(TableReader& table) {
    Campaign& campaign = table.plan().after;
    const Campaign before = campaign;
    const ActionName& action = table.options().action;
    if (!table.passes(0, std::nullopt, checkUses(campaign, Feature::Calendar).and_then([&] {
            return checkCampaignDate(campaign, action.date);
        }))) {
        return;
    }
    std::map<NodeId, ResultRow> rows = readResultRows(table);
    Campaign without = campaign;
    for (const Spending& spending : spendingsIn(campaign, action.date, action.name)) {
        without.records<Spending>().erase(spending);
    }
    std::map<NodeId, TypedResult> typed;
    for (auto& [id, read] : rows) {
        spendWhatIsGone(table, without, id, read);
        typed[id] = read.typed;
    }
    WorkedResults worked = workOut(campaign, action, typed);
    for (const auto& [id, failure] : worked.failures) {
        // A return may give the men who were engaged, and not those who are left.
        const LossFigures& figures = typed[id].losses;
        const bool givesBoth = figures.menAfter && (figures.total || !figures.kinds.empty());
        table.complain({rows.at(id).row->line, std::nullopt, failure.message,
                        givesBoth ? Remedy::UnreadStrength : Remedy::None});
    }
    if (campaign.uses(Feature::Quality) && !table.supplies(Field::Score) &&
        table.options().zeros != ZeroScore::Blank) {
        engageThoseThatLostMen(campaign.rules, worked.results);
    }
    if (table.plan().problems.empty() && !rows.empty() &&
        table.passes(0, std::nullopt, recordResults(campaign, action, worked.results))) {
        accountFor(table, before, rows);
        if (table.options().remembersColumns) {
            rememberLayout(campaign, table.sheet(), table.layout());
        }
    }
}

} // namespace muster
