#include "core/exchange/importing/import_plan.h"

#include "core/exchange/importing/officer_import.h"
#include "core/exchange/importing/roster/roster_merge.h"
#include "core/exchange/importing/row_checks.h"
#include "core/exchange/importing/scores/result_import.h"
#include "core/exchange/importing/scores/score_import.h"
#include "core/exchange/importing/table_columns.h"
#include "core/exchange/importing/table_rows.h"
#include "core/exchange/reading/encodings.h"

namespace muster {
namespace {

QString optionFor(Remedy remedy) {
    switch (remedy) {
    case Remedy::Column:
        return "--column FIELD=HEADER";
    case Remedy::Meaning:
        return "--column FIELD=HEADER, --ignore HEADER";
    case Remedy::Default:
        return "--column FIELD=HEADER, --default FIELD=VALUE";
    case Remedy::Scale:
        return "--quality-scale LOW-HIGH";
    case Remedy::CapQuality:
        return "--cap-quality";
    case Remedy::DateOrder:
        return "--date-order dmy|mdy";
    case Remedy::BlankFormation:
        return "--blank-formations above|none";
    case Remedy::Zeros:
        return "--zeros engaged|blank";
    case Remedy::TroopType:
        return "--type NAME=TYPE, --add-type NAME=TYPE";
    case Remedy::UnreadPoints:
        return "--column points=";
    case Remedy::UnreadStrength:
        return "--column strength=";
    case Remedy::WholeAction:
        return "--name TEXT";
    case Remedy::None:
        break;
    }
    return {};
}

QString withOptionFor(Remedy remedy, const QString& message) {
    return remedy == Remedy::None ? message : formatted(Text::tr("%1 (See %2.)"), message, optionFor(remedy));
}

QString whatIsAdded(const ImportPlan& plan) {
    if (plan.layout.kind == TableKind::Officers) {
        return Text::tr("%n officer|%n officers", nullptr, static_cast<int>(plan.added()));
    }
    if (plan.layout.kind != TableKind::Roster) {
        return Text::tr("%n entry|%n entries", nullptr, static_cast<int>(plan.added()));
    }
    std::map<NodeKind, int> counts;
    for (const ImportChange& change : plan.changes) {
        counts[plan.after.roster.at(change.node).kind] += change.isNew ? 1 : 0;
    }
    QStringList parts;
    const auto mention = [&](NodeKind kind, const QString& words) {
        if (counts[kind] > 0) {
            parts << words;
        }
    };
    mention(NodeKind::Side, Text::tr("%n side|%n sides", nullptr, counts[NodeKind::Side]));
    mention(NodeKind::Formation,
            Text::tr("%n formation|%n formations", nullptr, counts[NodeKind::Formation]));
    mention(NodeKind::Unit, Text::tr("%n unit|%n units", nullptr, counts[NodeKind::Unit]));
    mention(NodeKind::Detachment,
            Text::tr("%n detachment|%n detachments", nullptr, counts[NodeKind::Detachment]));
    return parts.isEmpty() ? toQt(0) : listed(parts);
}

QString columnsAdded(const ImportPlan& plan) {
    if (plan.addedColumns.isEmpty()) {
        return {};
    }
    QStringList secret;
    for (const auto& [place, column] : plan.ownColumns) {
        if (column.gmOnly && plan.addedColumns.contains(toQt(column.name))) {
            secret << toQt(column.name);
        }
    }
    return ' ' + formatted(Text::tr("Own columns added: %1."), listed(plan.addedColumns)) + ' ' +
           (secret.isEmpty() ? Text::tr("A unit's side sees them.")
                             : formatted(Text::tr("For the GM alone: %1."), listed(secret)));
}

void readTable(TableReader& table) {

    checkNeededColumns(table);
    if (table.isBad(0)) {
        return;
    }
    selectRows(table);
    checkRows(table);
    checkTwinColumns(table);
    if (table.isBad(0)) {
        return;
    }
    if (table.layout().kind == TableKind::Roster) {
        mergeRoster(table, readRosterTree(table));
    } else if (table.layout().kind == TableKind::Results) {
        importResults(table);
    } else if (table.layout().kind == TableKind::Officers) {
        importOfficers(table);
    } else {
        importScores(table);
    }
}

} // namespace

QString ImportProblem::text() const {
    return alsoOn.empty() ? message
                          : formatted(Text::tr("%1 This is so in %2 rows."), message,
                                      formatCount(std::ssize(alsoOn) + 1));
}

QString ImportWarning::withOption() const {
    return withOptionFor(remedy, message);
}

QString ImportPlan::placeOf(const ImportProblem& problem) const {
    if (problem.line == 0) {
        return {};
    }
    return problem.column ? formatted(Text::tr("%1, column %2"), linePlace(problem.line),
                                      layout.columnName(*problem.column))
                          : linePlace(problem.line);
}

QString ImportPlan::summary() const {
    return formatted(Text::tr("%1 added, %2 updated, %3 unchanged."), whatIsAdded(*this),
                     formatCount(updated()), formatCount(unchanged)) +
           columnsAdded(*this);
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
            lines << formatted(Text::tr("There are more: these are the first %1 bad rows."), problemsListed);
            break;
        }
        const Failure failure(withOptionFor(problem.remedy, problem.text()));
        lines << (problem.line == 0 ? failure : failure.at(placeOf(problem))).message;
    }
    for (const ImportWarning& warning : warnings) {
        lines << (warning.explainsProblems ? QStringList{warning.withOption()} : QStringList());
    }
    return fail(lines.join("\n  "));
}

Outcome<ImportPlan> planImport(const Campaign& campaign, const Sheet& sheet, const Layout& layout,
                               const ImportOptions& options, Progress* progress) {
    return withinMemory([&]() -> Outcome<ImportPlan> {
        ImportPlan plan{layout, campaign};
        TableReader table(sheet, options, plan, progress);
        readTable(table);
        MUSTER_TRY(Progress::step(progress, 1, 1));
        table.finish();
        accountForColumns(table);
        std::ranges::stable_sort(plan.problems, {}, &ImportProblem::line);
        return plan;
    });
}

} // namespace muster
