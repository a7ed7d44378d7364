#include "core/exchange/importing/import_plan.h"

#include "core/exchange/importing/roster/roster_merge.h"
#include "core/exchange/importing/scores/score_import.h"
#include "core/exchange/importing/table_columns.h"
#include "core/exchange/importing/table_rows.h"

namespace muster {
namespace {

QString optionFor(Remedy remedy) {
    switch (remedy) {
    case Remedy::Column:
        return "--column FIELD=HEADER";
    case Remedy::Default:
        return "--column FIELD=HEADER, --default FIELD=VALUE";
    case Remedy::QualityScale:
        return "--quality-scale LOW-HIGH";
    case Remedy::CapQuality:
        return "--cap-quality";
    case Remedy::DateOrder:
        return "--date-order dmy|mdy";
    case Remedy::BlankFormation:
        return "--blank-formations above|none";
    case Remedy::None:
        break;
    }
    return {};
}

QString whatIsAdded(const ImportPlan& plan) {
    if (plan.layout.kind == TableKind::Scores) {
        return counted(plan.added(), Text::tr("%1 entry"), Text::tr("%1 entries"));
    }
    std::map<NodeKind, int> counts;
    for (const ImportChange& change : plan.changes) {
        counts[plan.after.roster.at(change.node).kind] += change.isNew ? 1 : 0;
    }
    QStringList parts;
    const auto mention = [&](NodeKind kind, const QString& one, const QString& many) {
        if (counts[kind] > 0) {
            parts << counted(counts[kind], one, many);
        }
    };
    mention(NodeKind::Side, Text::tr("%1 side"), Text::tr("%1 sides"));
    mention(NodeKind::Formation, Text::tr("%1 formation"), Text::tr("%1 formations"));
    mention(NodeKind::Unit, Text::tr("%1 unit"), Text::tr("%1 units"));
    mention(NodeKind::Detachment, Text::tr("%1 detachment"), Text::tr("%1 detachments"));
    return parts.isEmpty() ? toQt(0) : listed(parts);
}

} // namespace

QString ImportPlan::placeOf(const ImportProblem& problem) const {
    if (problem.line == 0) {
        return {};
    }
    return problem.column
               ? fill(Text::tr("%1, column %2"), linePlace(problem.line), layout.columnName(*problem.column))
               : linePlace(problem.line);
}

QString ImportPlan::summary() const {
    return fill(Text::tr("%1 added, %2 updated, %3 unchanged."), whatIsAdded(*this), formatCount(updated()),
                formatCount(unchanged));
}

Outcome<> ImportPlan::check() const {
    if (problems.empty()) {
        return {};
    }
    QStringList lines{Text::tr("Nothing was imported.")};
    std::size_t rows = 0;
    int lastLine = -1;
    for (const ImportProblem& problem : problems) {
        rows += std::exchange(lastLine, problem.line) != problem.line ? 1 : 0;
        if (rows > problemsListed) {
            lines << fill(Text::tr("There are more: these are the first %1 bad rows."), problemsListed);
            break;
        }
        const Failure failure(problem.remedy == Remedy::None ? problem.message
                                                             : fill(Text::tr("%1 (See %2.)"), problem.message,
                                                                    optionFor(problem.remedy)));
        lines << (problem.line == 0 ? failure : failure.at(placeOf(problem))).message;
    }
    return fail(lines.join("\n  "));
}

Outcome<ImportPlan> planImport(const Campaign& campaign, const Sheet& sheet, const Layout& layout,
                               const ImportOptions& options, Progress* progress) {
    ImportPlan plan{layout, campaign};
    TableReader table(sheet, options, plan, progress);
    checkNeededColumns(table);
    if (!table.isBad(0)) {
        selectRows(table);
        checkTwinColumns(table);
    }
    if (!table.isBad(0)) {
        if (layout.kind == TableKind::Roster) {
            mergeRoster(table, readRosterTree(table));
        } else {
            importScores(table);
        }
        warnOfUnusedColumns(table);
        table.finish();
    }
    MUSTER_TRY(Progress::step(progress, 1, 1));
    std::ranges::stable_sort(plan.problems, {}, &ImportProblem::line);
    return plan;
}

} // namespace muster
