#include "app/cli/battle_arguments.h"
#include "app/cli/commands.h"
#include "app/cli/scale_flags.h"
#include "core/campaign/checks.h"
#include "core/exchange/importing/import.h"
#include "core/exchange/importing/named_columns.h"
#include "core/exchange/importing/remembered_layout.h"
#include "core/exchange/reading/encodings.h"
#include "core/exchange/reading/source.h"
#include "core/parsing/names.h"
#include "core/parsing/numbers.h"
#include "core/text/keywords.h"
#include "core/text/terms.h"
#include "core/views/action_view.h"

#include <QDir>

namespace muster::cli {
namespace {

/// FIELD=TEXT
Outcome<std::vector<ColumnChoice>> parseFieldPairs(TableKind kind, const QStringList& pairs,
                                                   const std::vector<NamedColumn>& named = {}) {
    std::vector<ColumnChoice> parsed;
    for (const QString& pair : pairs) {
        if (!pair.contains('=')) {
            return fail(
                formatted(Text::tr("“%1” needs a field, an equals sign and a value, like side=Army."), pair));
        }
        MUSTER_LET(use, parseMeaning(kind, named, pair.section('=', 0, 0)));
        parsed.push_back({use.field, pair.section('=', 1), use.which});
    }
    return parsed;
}

/// NAME=TYPE
Outcome<> parseTypeChoices(const Ruleset& rules, const QStringList& pairs, bool add, ImportOptions& options) {
    for (const QString& pair : pairs) {
        if (!pair.contains('=')) {
            return fail(formatted(Text::tr("“%1” needs the file's type, an equals sign and one of the "
                                           "ruleset's, like Hussars=cavalry."),
                                  pair));
        }
        MUSTER_TRY(parseTroopType(rules, pair.section('=', -1)));
        options.troopTypes[folded(pair.section('=', 0, -2))] = {pair.section('=', -1), add};
    }
    return {};
}

struct ImportFlags {
    Argument columns;
    Argument ignored;
    Argument skipped;
    Argument defaults;
    Argument sheet;
    Argument headerLine;
    ScaleFlags scales;
    Argument cap;
    Argument order;
    Argument zeros;
    Argument blanks;
    Argument types;
    Argument newTypes;

    explicit ImportFlags(const Command& command)
        : columns(command.repeatedOption(
              "--column", "FIELD=HEADER[+HEADER]",
              Text::tr("Read a field from that column, or from several joined by a space"))),
          ignored(command.repeatedOption("--ignore", "HEADER", Text::tr("Leave that column unread"))),
          skipped(command.repeatedOption("--skip-line", "N", Text::tr("Leave out the row on that line"))),
          defaults(command.repeatedOption("--default", "FIELD=VALUE",
                                          Text::tr("For a field that the file lacks"))),
          sheet(command.option("--sheet", "NAME",
                               Text::tr("The workbook's sheet (default: the one with such a table)"))),
          headerLine(command.option("--header-line", "N",
                                    Text::tr("The line of the headings, or 0 if there are none"))),
          scales(command),
          cap(command.flag("--cap-quality",
                           Text::tr("Lower starting qualities above the cap, instead of refusing"))),
          order(command.option("--date-order", "", Text::tr("Whether the day or the month comes first"))
                    .oneOf({"dmy", "mdy"})),
          zeros(
              command.option("--zeros", "", Text::tr("What a score of 0 means")).oneOf({"engaged", "blank"})),
          blanks(
              command.option("--blank-formations", "", Text::tr("Whether a blank formation is the one above"))
                  .oneOf({"above", "none"})),
          types(command.repeatedOption(
              "--type", "NAME=TYPE", Text::tr("Read one of the file's troop types as one of the ruleset's"))),
          newTypes(command.repeatedOption(
              "--add-type", "NAME=TYPE",
              Text::tr("Add one of the file's troop types to the rules, as a copy of TYPE"))) {}

    Outcome<ImportRequest> request(TableKind kind, const Campaign& campaign) const {
        const Ruleset& rules = campaign.rules;
        MUSTER_LET(chosen, at("--column", parseFieldPairs(kind, columns.all(), namedColumnsOf(campaign))));
        MUSTER_LET(given, at("--default", parseFieldPairs(kind, defaults.all())));
        MUSTER_LET(line, headerLine.parsed(parseInt));
        MUSTER_LET(ranges, scales.read());
        ImportOptions options{.scales = ranges, .capQuality = cap.isGiven()};
        if (zeros.isGiven()) {
            options.zeros = zeros.text() == "blank" ? ZeroScore::Blank : ZeroScore::Engaged;
        }
        for (const QString& text : skipped.all()) {
            MUSTER_LET(number, at("--skip-line", parseInt(text)));
            options.skippedLines.insert(number);
        }
        if (order.isGiven()) {
            options.dateOrder = order.text() == "dmy" ? DateOrder::DayFirst : DateOrder::MonthFirst;
        }
        if (blanks.isGiven()) {
            options.blankFormation = blanks.text() == "above" ? BlankFormation::Above : BlankFormation::None;
        }
        for (const ColumnChoice& pair : given) {
            options.defaults[pair.field] = pair.headings;
        }
        MUSTER_TRY(at("--type", parseTypeChoices(rules, types.all(), false, options)));
        MUSTER_TRY(at("--add-type", parseTypeChoices(rules, newTypes.all(), true, options)));
        return ImportRequest{kind, sheet.text(), {chosen, line, ignored.all()}, options};
    }
};

struct ActionFlags {
    Argument name;
    Argument date;
    Argument keeps;
    EndingOptions ending;

    explicit ActionFlags(const Command& command)
        : name(command.option("--name", "TEXT", Text::tr("The name of the action")).required()),
          date(command.option("--date", "DATE", Text::tr("Its day (default: the first open day)"))),
          keeps(
              command.flag("--remember", Text::tr("Read later tables with these headings in the same way"))),
          ending(command) {}

    Outcome<> giveVerdict(Campaign& campaign, const ActionName& action) const {
        MUSTER_LET(given, ending.over(endingOf(campaign, action), campaign.roster));
        return asOutcome(setEnding(campaign, action, given));
    }

    Outcome<ActionName> read(const Campaign& campaign) const {
        MUSTER_LET(day, date.parsed(
                            [&](const QString& text) { return parseDate(text, DateContext::of(campaign)); }));
        const std::string words = name.text().simplified().toStdString();
        MUSTER_TRY(at("--name", asOutcome(checkName(words))));
        return ActionName{day.value_or(campaign.today()), words};
    }
};

QStringList accountLines(const ImportPlan& plan) {
    TextTable columns({Text::tr("Column"), Text::tr("Heading"), Text::tr("Account")});
    for (int column = 0; column < plan.layout.headings.size(); ++column) {
        columns.add({columnLetters(column), plan.layout.headings[column].left(60),
                     plan.account.columns[column].text});
    }
    TextTable rows({'>' + Text::tr("Line"), Text::tr("Account")});
    for (const RowAccount& row : plan.account.rows) {
        rows.add({toQt(row.line), row.text(plan.after.roster)});
    }
    return columns.lines() << "" << rows.lines() << "";
}

void addAccountJson(QJsonObject& json, const ImportPlan& plan) {
    QJsonArray columns;
    for (int column = 0; column < plan.layout.headings.size(); ++column) {
        const ColumnAccount& account = plan.account.columns[column];
        columns << QJsonObject{
            {"account", account.text},
            {"column", columnLetters(column)},
            {"field", account.field ? QJsonValue(fieldKeyword(*account.field)) : QJsonValue()},
            {"heading", plan.layout.headings[column]}};
    }
    QJsonArray rows;
    for (const RowAccount& row : plan.account.rows) {
        rows << QJsonObject{
            {"account", row.text(plan.after.roster)}, {"became", fateKeyword(row.fate)}, {"line", row.line}};
    }
    json["columns"] = columns;
    json["rows"] = rows;
}

/// A dry run lists everything. An import lists only what it overwrote, since the rest is the file itself.
Report importReport(const ImportPlan& plan, bool dryRun, bool json) {
    const Roster& roster = plan.after.roster;
    TextTable table(
        {'>' + Text::tr("Line"), Text::tr("Change"), Text::tr("No."), Text::tr("Name"), Text::tr("Detail")});
    QJsonArray changes;
    for (const ImportChange& change : plan.changes) {
        const Node& node = roster.at(change.node);
        if (change.isNew && !dryRun) {
            continue;
        }
        if (json) {
            changes << QJsonObject{{"line", change.line},         {"change", change.isNew ? "add" : "update"},
                                   {"kind", keyword(node.kind)},  {"name", toJson(node.name)},
                                   {"date", toJson(change.date)}, {"detail", change.detail}};
        } else {
            table.add({toQt(change.line), change.isNew ? Text::tr("add") : Text::tr("update"),
                       toQt(roster.numberOf(node.id)), toQt(node.name),
                       change.date    ? formatted("%1: %2", isoDate(*change.date), change.detail)
                       : change.isNew ? kindName(node.kind)
                                      : change.detail});
        }
    }
    QStringList warnings;
    std::ranges::transform(plan.warnings, std::back_inserter(warnings), &ImportWarning::withOption);
    const QString account = plan.account.summary();
    Report report{plan.updated() > 0 || (dryRun && plan.added() > 0) ? table.lines() : QStringList(),
                  {{"added", toJson(plan.added())},
                   {"updated", toJson(plan.updated())},
                   {"unchanged", plan.unchanged},
                   {"changes", changes},
                   {"warnings", QJsonArray::fromStringList(warnings)},
                   {"account", account},
                   {"added_columns", QJsonArray::fromStringList(plan.addedColumns)},
                   {"dry_run", dryRun}},
                  warnings};
    if (dryRun && json) {
        addAccountJson(report.json, plan);
    } else if (dryRun) {
        report.lines =
            accountLines(plan) + report.lines + QStringList(report.lines.isEmpty() ? 0 : 1, QString());
    }
    report.lines << account
                 << (dryRun ? formatted(Text::tr("A dry run, so nothing has changed: %1"), plan.summary())
                            : plan.summary());
    return report;
}

void addImport(const Command& command, TableKind kind) {
    const Argument source = command.argument("SOURCE", Text::tr("A CSV, TSV, xlsx or ods file"));
    const Argument dryRun =
        command.flag("--dry-run", Text::tr("Say what each row and column would become, and change nothing"));
    const Argument encoding =
        command.option("--encoding", "NAME", Text::tr("A text file's encoding, such as windows-1250"));
    const ImportFlags flags(command);
    const auto keep =
        kind == TableKind::Roster
            ? std::optional(command.flag("--keep-columns",
                                         Text::tr("Keep each unused column, for the game master alone")))
            : std::nullopt;
    const auto action = kind == TableKind::Results ? std::optional(ActionFlags(command)) : std::nullopt;
    command.does([=](Document& document) -> Outcome<Report> {
        MUSTER_LET(request, flags.request(kind, document.campaign()));
        if (action) {
            MUSTER_TRY(action->read(document.campaign()).map([&](const ActionName& name) {
                request.options.action = actionMeant(namedActions(document.campaign()), name);
                request.options.remembersColumns = action->keeps.isGiven();
            }));
        }
        request.hints.keepColumns = keep && keep->isGiven();
        MUSTER_LET(named, encoding.parsed(parseEncoding));
        MUSTER_LET(bytes, readSourceBytes(source.text()));
        MUSTER_LET(read,
                   at(QDir::toNativeSeparators(source.text()), withinMemory([&] {
                          return readSource(bytes, nullptr,
                                            named ? *named : rememberedEncoding(document.campaign(), bytes));
                      })));
        const auto plan = [&](const Campaign& campaign) -> Outcome<ImportPlan> {
            MUSTER_LET(planned,
                       at(QDir::toNativeSeparators(source.text()), planImport(campaign, read, request)));
            MUSTER_TRY(action && planned.check() ? action->giveVerdict(planned.after, request.options.action)
                                                 : Outcome<>());
            return planned;
        };
        if (dryRun.isGiven()) {
            return withinMemory([&] {
                return plan(document.campaign()).map([&](const ImportPlan& planned) {
                    return importReport(planned, true, command.wantsJson());
                });
            });
        }
        return applyImport(document, kind, plan).map([&](const Imported& imported) {
            Report report = importReport(imported.plan, false, command.wantsJson());
            report.add(imported.applied, document.campaign());
            if (action) {
                addEnding(report,
                          viewAction(document.campaign(), request.options.action, Audience::table(), false));
            }
            return report;
        });
    });
}

} // namespace

void addImportCommands(const Command& program) {
    const Command group =
        program.group("import", Text::tr("Bring in a roster, scores or results from a spreadsheet"));
    addImport(group.fileCommand("roster", Text::tr("Add units, and update those already there"),
                                "import roster valley.muster roster.xlsx --default side=Union"),
              TableKind::Roster);
    addImport(group.fileCommand("scores", Text::tr("Record a list of scores, or a grid of units by days"),
                                "import scores valley.muster january.csv --dry-run"),
              TableKind::Scores);
    addImport(group.fileCommand("results", Text::tr("Record one action's scores, losses and counters spent"),
                                "import results valley.muster after-battle.csv --name Kernstown"),
              TableKind::Results);
    addImport(group.fileCommand("officers", Text::tr("Rate officers, and correct those already rated"),
                                "import officers valley.muster officers.xlsx"),
              TableKind::Officers);
}

} // namespace muster::cli
