#pragma once

#include "core/exchange/importing/import_plan.h"
#include "core/parsing/numbers.h"

#include <deque>
#include <set>

namespace muster {

/// Gives a table's cells by their fields, and takes down in the plan what became of each row, and what is
/// wrong with it.
class TableReader {
public:
    TableReader(const Sheet& sheet, const ImportOptions& options, ImportPlan& plan, Progress* progress);

    const Sheet& sheet() const { return sheet_; }
    const Layout& layout() const { return plan_.layout; }
    const ImportOptions& options() const { return options_; }
    ImportPlan& plan() { return plan_; }
    /// Those that selectRows has kept.
    const std::vector<const SheetRow*>& rows() const { return rows_; }
    /// A roster's row that is left out is kept until its tree is read, since later rows may lean on it.
    void keep(const SheetRow& row);
    bool isSkipped(int line) const { return options_.skippedLines.contains(line); }
    /// The same, for a row in which something has been filled in.
    void keepAltered(SheetRow row) { keep(altered_.emplace_back(std::move(row))); }

    RowAccount& accountOf(const SheetRow& row) { return plan_.account.ofLine(row.line); }
    /// Accounts for a row that yields nothing, and warns of it: in `warning`, if the usual words will not do.
    void passOver(const SheetRow& row, RowFate fate, const QString& warning = {});

    /// With its spaces tidied. Empty if it is blank, or a dash or "n/a" in its place. A workbook's
    /// number is given as it is shown, save that points are exact.
    static QString cell(const SheetRow& row, const ColumnUse& use);
    QString cell(const SheetRow& row, Field field) const;
    /// The cell, or else the field's default.
    QString text(const SheetRow& row, Field field) const;
    /// As it was typed, from the field's first column.
    QString rawCell(const SheetRow& row, Field field) const;
    /// Whether the field has a column or a default.
    bool supplies(Field field) const;
    std::optional<int> columnOf(Field field) const;

    /// The decimal mark that the field's cells bear witness to.
    DecimalMark decimalMark(Field field);
    DecimalMark decimalMarkOf(const std::vector<ColumnUse>& uses) const;

    /// What `parse` makes of the field's text. Empty if it is blank, or if it is refused, which is a problem.
    template <class Parse, class Value = typename std::invoke_result_t<Parse, QString>::value_type>
    std::optional<Value> parsed(const SheetRow& row, Field field, Parse parse) {
        const QString typed = text(row, field);
        return typed.isEmpty() ? std::nullopt : checked(row.line, columnOf(field), parse(typed));
    }
    template <class Value>
    std::optional<Value> checked(int line, std::optional<int> column, Outcome<Value> outcome,
                                 Remedy remedy = Remedy::None) {
        if (!outcome) {
            complain({line, column, outcome.error().message, remedy});
            return std::nullopt;
        }
        return std::move(*outcome);
    }
    /// Whether a check passed. If it did not, that is a problem.
    bool passes(int line, std::optional<int> column, const Status& status);
    std::optional<Points> points(const SheetRow& row, const ColumnUse& use, const QString& typed);
    std::optional<Points> points(const SheetRow& row, Field field);
    std::optional<Men> count(const SheetRow& row, Field field);
    /// The row's own strength, if it can be read. One that cannot is not complained of.
    std::optional<Men> menStatedIn(const SheetRow& row);

    void complain(ImportProblem problem);
    /// Says once that the file is neither a table nor an outline, as first shows on this line.
    void complainOfNoTable(int line);
    bool isBad(int line) const { return badLines_.contains(line); }
    void warn(ImportWarning warning) { plan_.warnings.push_back(std::move(warning)); }
    /// Gathers like cases into one warning: `pattern`, with the first of the cases in its %1.
    void warnOf(const ImportWarning& pattern, const QString& instance);
    void warnOf(const QString& pattern, const QString& instance) { warnOf(ImportWarning{pattern}, instance); }
    /// Closes the account of the rows, and adds the gathered warnings to the plan. A row that nothing has
    /// accounted for is a problem.
    void finish();

    /// Begins a pass over the table. Each pass may find its own share of problems, so that the first
    /// by line are all among them.
    void beginPass() { badAtPassStart_ = linesListed_; }
    /// False once the pass has found more problems than will be listed, or the work is cancelled.
    bool carryOn(std::size_t done, std::size_t total);

private:
    const ColumnUse* useOf(Field field) const { return firstUse_.at(static_cast<std::size_t>(field)); }

    const Sheet& sheet_;
    const ImportOptions& options_;
    ImportPlan& plan_;
    Progress* progress_;
    std::vector<const ColumnUse*> firstUse_;
    std::deque<SheetRow> altered_;
    std::vector<const SheetRow*> rows_;
    std::map<Field, DecimalMark> marks_;
    /// A long table has the same few figures again and again.
    std::map<std::pair<Field, QString>, Outcome<ParsedPoints>> figures_;
    std::set<int> badLines_;
    std::size_t linesListed_ = 0; ///< the bad ones that have a problem of their own
    std::size_t badAtPassStart_ = 0;
    std::vector<std::pair<ImportWarning, QStringList>> gathered_;
};

} // namespace muster
