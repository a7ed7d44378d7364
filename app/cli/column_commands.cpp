#include "app/cli/commands.h"
#include "app/cli/dated_edit.h"
#include "app/cli/formation_commands.h"
#include "core/campaign/battles/battle_spending.h"
#include "core/fields/column_edits.h"
#include "core/fields/column_json.h"
#include "core/parsing/names.h"
#include "core/text/date_formats.h"
#include "core/text/keywords.h"
#include "core/text/terms.h"

namespace muster::cli {
namespace {

/// The options that say what a column is. One that is not given leaves that part as it was.
struct ColumnOptions {
    explicit ColumnOptions(const Command& command)
        : kind(command.option("--kind", "KIND", Text::tr("What it holds")).oneOf(keywords<ColumnKind>())),
          choices(command.repeatedOption("--choice", "TEXT", Text::tr("One of a choice's choices"))),
          full(command.option("--full", "N", Text::tr("A counter's full figure, unless a unit has its own"))),
          refills(command.repeatedOption("--refill", "ARM", Text::tr("An arm that refills it each evening"))
                      .oneOf(keywords<Arm>() << "none")),
          gmOnly(command.flag("--gm-only", Text::tr("Keep it from the unit's own side too"))),
          forSide(command.flag("--for-side", Text::tr("Show it to the unit's own side")).excludes(gmOnly)),
          noPrint(command.flag("--no-print", Text::tr("Leave it off the roster sheet"))),
          print(command.flag("--print", Text::tr("Print it on the roster sheet")).excludes(noPrint)),
          noTotal(
              command.flag("--no-total", Text::tr("Its numbers do not add up, as those of fatigue do not"))),
          total(command.flag("--total", Text::tr("Formations show the total of its numbers"))
                    .excludes(noTotal)) {}

    Outcome<OwnColumn> appliedTo(OwnColumn column) const {
        if (const auto given = fromKeyword<ColumnKind>(kind.text()); given && *given != column.kind) {
            column = {.id = column.id,
                      .name = column.name,
                      .kind = *given,
                      .gmOnly = column.gmOnly,
                      .prints = column.prints};
        }
        if (choices.isGiven()) {
            column.choices.clear();
            std::ranges::transform(choices.all(), std::back_inserter(column.choices), &QString::toStdString);
        }
        MUSTER_LET(figure, full.parsed([](const QString& text) { return parseCount(text); }));
        column.full = figure ? figure : column.full;
        if (refills.isGiven()) {
            column.refills.clear();
        }
        for (const QString& word : refills.all()) {
            if (const auto arm = fromKeyword<Arm>(word)) {
                column.refills.insert(*arm);
            }
        }
        column.gmOnly = gmOnly.isGiven() || (column.gmOnly && !forSide.isGiven());
        column.prints = print.isGiven() || (column.prints && !noPrint.isGiven());
        column.hasTotal = total.isGiven() || (column.hasTotal && !noTotal.isGiven());
        return column;
    }

    Argument kind;
    Argument choices;
    Argument full;
    Argument refills;
    Argument gmOnly;
    Argument forSide;
    Argument noPrint;
    Argument print;
    Argument noTotal;
    Argument total;
};

QString columnLine(const OwnColumn& column) {
    return formatted(Text::tr("%1: %2."), column.name, describeOwnColumn(column));
}

/// Runs an edit that gives the id of the column that it stored.
Outcome<Report> reportOnColumn(Document& document, const QString& name,
                               const std::function<Outcome<ColumnId>(Campaign&)>& edit) {
    return reportEdit(document, name, [&](Campaign& campaign) {
        return edit(campaign).map([&](ColumnId id) {
            const OwnColumn& column = *campaign.records<OwnColumn>().find(id);
            return Report{{columnLine(column)}, columnJson(column)};
        });
    });
}

void addColumnAdd(const Command& group) {
    const Command command = group.fileCommand(
        "add", Text::tr("Add a column to the roster"),
        "column add valley.muster Ammunition --kind counter --full 6 --refill infantry --refill artillery");
    const Argument name = command.argument("NAME", Text::tr("Its heading"));
    const ColumnOptions options(command);
    options.kind.required();
    command.does([=](Document& document) {
        return reportOnColumn(
            document, formatted(Text::tr("addition of the column %1"), name.text()), [&](Campaign& campaign) {
                return options.appliedTo({.name = name.text().toStdString()})
                    .and_then([&](const OwnColumn& column) { return addOwnColumn(campaign, column); });
            });
    });
}

void addColumnChange(const Command& group) {
    const Command command = group.fileCommand("change", Text::tr("Change a column, and keep what is in it"),
                                              "column change valley.muster Rounds --kind counter --gm-only");
    const Argument name = command.argument("NAME", Text::tr("Its heading"));
    const Argument rename = command.option("--name", "TEXT", Text::tr("A new heading"));
    const ColumnOptions options(command);
    command.does([=](Document& document) {
        return reportOnColumn(document, formatted(Text::tr("change to the column %1"), name.text()),
                              [&](Campaign& campaign) -> Outcome<ColumnId> {
                                  MUSTER_LET(was, findOwnColumn(campaign, name.text()));
                                  MUSTER_LET(column, options.appliedTo(was));
                                  column.name = rename.isGiven() ? rename.text().toStdString() : was.name;
                                  if (column.kind == ColumnKind::Choice && column.choices.empty()) {
                                      std::ranges::transform(entriesIn(campaign, was),
                                                             std::back_inserter(column.choices),
                                                             &QString::toStdString);
                                  }
                                  return changeOwnColumn(campaign, column).map([&] { return was.id; });
                              });
    });
}

void addColumnRemove(const Command& group) {
    const Command command = group.fileCommand("remove", Text::tr("Remove a column, with all that is in it"),
                                              "column remove valley.muster Ammunition");
    const Argument name = command.argument("NAME", Text::tr("Its heading"));
    command.does([=](Document& document) -> Outcome<Report> {
        return reportEdit(document, formatted(Text::tr("removal of the column %1"), name.text()),
                          [&](Campaign& campaign) -> Outcome<Report> {
                              MUSTER_LET(column, findOwnColumn(campaign, name.text()));
                              MUSTER_TRY(removeOwnColumn(campaign, column.id));
                              return Report{{formatted(Text::tr("The column “%1” is removed."), column.name)},
                                            {{"name", toJson(column.name)}}};
                          });
    });
}

void addColumnList(const Command& group) {
    group.fileCommand("list", Text::tr("List the campaign's own columns"), "column list valley.muster")
        .does([](Document& document) -> Outcome<Report> {
            QStringList lines;
            QJsonArray columns;
            for (const OwnColumn* column : ownColumnsOf(document.campaign())) {
                lines << columnLine(*column);
                columns << columnJson(*column);
            }
            return Report{lines.isEmpty() ? QStringList{Text::tr("The campaign has no columns of its own.")}
                                          : lines,
                          {{"columns", columns}}};
        });
}

Report spendingReport(const Campaign& campaign, const Spending& spending) {
    const Node& unit = campaign.roster.unitOf(spending.node);
    const OwnColumn& column = *campaign.records<OwnColumn>().find(spending.column);
    const CounterState now = counterOf(campaign, unit.id, column).value_or(CounterState());
    const QString entry =
        formatted(spending.spent < 0 ? Text::tr("%1 of “%2” restored") : Text::tr("%1 of “%2” spent"),
                  formatCount(std::abs(spending.spent)), column.name);
    return {{formatted(Text::tr("%1: %2. It now has %3."), numberedName(campaign.roster, unit.id),
                       onDay(campaign, entry, spending.date), formatReading(now))},
            {{"number", toJson(campaign.roster.numberOf(unit.id))},
             {"name", toJson(unit.name)},
             {"column", toJson(column.name)},
             {"date", toJson(spending.date)},
             {"spent", toJson(spending.spent)},
             {"left", toJson(now.left)},
             {"full", toJson(now.full)}}};
}

void addSpend(const Command& program) {
    const Command command = program.fileCommand("spend", Text::tr("Spend or restore some of a counter"),
                                                "spend valley.muster \"Ashby's Cavalry\" Ammunition 2");
    const Argument unit = command.argument("UNIT", Text::tr("A unit's number, name, game reference or path"));
    const Argument counter = command.argument("COLUMN", Text::tr("The counter's heading"));
    const Argument amount = command.argument("N", Text::tr("How much is spent; a negative figure restores"));
    const Argument date = dayOption(command);
    const Argument battle =
        command.option("--battle", "NAME", Text::tr("An open battle; discarding it gives this back"))
            .excludes(date);
    command.does([=](Document& document) -> Outcome<Report> {
        return reportEdit(
            document, formatted(Text::tr("spending by %1"), unit.text()),
            [&](Campaign& campaign) -> Outcome<Report> {
                MUSTER_LET(node, NodeFinder(campaign.roster).findTroops(unit.text()));
                MUSTER_LET(column, findOwnColumn(campaign, counter.text()));
                MUSTER_LET(spent, at(toQt(campaign.roster.at(node).name), parseCount(amount.text())));
                MUSTER_LET(day, dayGiven(date, campaign));
                MUSTER_LET(fought,
                           battle.parsed([&](const QString& text) { return findBattle(campaign, text); }));
                Spending spending{.node = node, .date = day, .column = column.id, .spent = spent};
                if (fought) {
                    spending.date = std::max(spending.date, campaign.battles.find(*fought)->heading.date);
                    MUSTER_TRY(spendInBattle(campaign, *fought, node, column.id, spent));
                } else {
                    MUSTER_TRY(spend(campaign, spending));
                }
                return spendingReport(campaign, spending);
            });
    });
}

} // namespace

void addColumnCommands(const Command& program) {
    const Command group = program.group("column", Text::tr("Keep columns of your own in the roster"));
    addColumnAdd(group);
    addColumnChange(group);
    addColumnRemove(group);
    addColumnList(group);
    addSpend(program);
    addRefill(program);
}

} // namespace muster::cli
