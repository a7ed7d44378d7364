#include "app/cli/commands.h"
#include "app/cli/dated_edit.h"
#include "app/cli/formation_commands.h"
#include "core/campaign/roster/formation_edits.h"
#include "core/campaign/roster/roster_edits.h"
#include "core/fields/assignments.h"
#include "core/fields/column_json.h"
#include "core/parsing/dates.h"
#include "core/parsing/names.h"
#include "core/text/keywords.h"
#include "core/text/terms.h"

#include <QJsonArray>

namespace muster::cli {
namespace {

QString assignmentsHelp() {
    return Text::tr("A field of an import, such as strength=400, or a column of the campaign's own");
}

/// `pattern` says what became of the node, whose name is its %1 and whose parent's path is its %2.
Report nodeReport(const Campaign& campaign, NodeId id, const QString& pattern) {
    const Roster& roster = campaign.roster;
    const Node& node = roster.at(id);
    const QString name = numberedName(roster, id).trimmed();
    return {{node.kind == NodeKind::Side ? name : formatted(pattern, name, pathText(roster, node.parent))},
            {{"number", node.isTroops() ? toJson(roster.numberOf(id)) : QJsonValue()},
             {"name", toJson(node.name)},
             {"kind", keyword(node.kind)},
             {"columns", readingsJson(campaign, id, {})}}};
}

void addAdd(const Command& program) {
    const Command command = program.fileCommand(
        "add", Text::tr("Add a unit, a formation or a detachment"),
        "add valley.muster \"7th Virginia\" --under Confederate type=cavalry strength=400");
    const Argument name = command.argument("NAME", Text::tr("Its name"));
    const Argument fields = command.repeatedArgument("FIELD=VALUE", assignmentsHelp());
    const Argument under =
        command.option("--under", "NODE", Text::tr("The side, formation or unit that it belongs to"))
            .required();
    const Argument kind =
        command.option("--kind", "KIND", Text::tr("By default a unit, or under a unit a detachment"))
            .oneOf({"unit", "formation", "detachment"});
    command.does([=](Document& document) -> Outcome<Report> {
        MUSTER_LET(assignments, parseAssignments(fields.all()));
        NodeId id{};
        QStringList warnings;
        const auto applied = document.apply(
            formatted(Text::tr("addition of %1"), name.text()), [&](Campaign& campaign) -> Outcome<> {
                const auto given = fromKeyword<NodeKind>(kind.text());
                const NodeFinder finder(campaign.roster);
                MUSTER_LET(parent,
                           at("--under", given == NodeKind::Detachment ? finder.findTroops(under.text())
                                                                       : finder.find(under.text())));
                const NodeKind usual =
                    campaign.roster.at(parent).isTroops() ? NodeKind::Detachment : NodeKind::Unit;
                Node node = blankNode(campaign, given.value_or(usual), parent,
                                      name.text().simplified().toStdString());
                // A detachment made in mid-campaign must not bear its unit's earlier losses.
                if (node.kind == NodeKind::Detachment && campaign.settings.closedThrough) {
                    node.joins = campaign.today();
                }
                return addWithFields(campaign, node, assignments, warnings).map([&](NodeId added) {
                    id = added;
                });
            });
        MUSTER_TRY(applied);
        Report report = nodeReport(document.campaign(), id, Text::tr("%1 is added to %2."));
        report.add(*applied, document.campaign());
        report.warnings = warnings;
        return report;
    });
}

/// A correction reaches every unit, and a dated entry those that are present on its day.
Outcome<std::vector<NodeId>> unitsToSet(const Campaign& campaign, NodeId top, std::optional<Date> day) {
    if (day || campaign.roster.at(top).isTroops()) {
        return unitsUnderOn(campaign, top, day.value_or(campaign.today()));
    }
    std::vector<NodeId> units = campaign.roster.units(top);
    if (units.empty()) {
        return fail(formatted(Text::tr("%1 has no units."), campaign.roster.at(top).name));
    }
    return units;
}

void addSet(const Command& program) {
    const Command command =
        program.fileCommand("set", Text::tr("Correct what is entered for a unit, or change it from a day"),
                            "set valley.muster \"Ashby's Cavalry\" Weapon=Carbine");
    const Argument unit = command.argument("UNIT", Text::tr("A unit's number, name, game reference or path"));
    const Argument fields =
        command.repeatedArgument("FIELD=VALUE", assignmentsHelp() + Text::tr("; COLUMN+=N adds to a number"))
            .required();
    const Argument date = command.option(
        "--date", "DATE", Text::tr("The day from which a commander or a column's entry holds"));
    const Argument each = command.flag("--units", Text::tr("Set each unit under a formation or a side"));
    const auto edit = [=](Campaign& campaign) -> Outcome<Report> {
        MUSTER_LET(assignments, parseAssignments(fields.all()));
        MUSTER_LET(node, findTroopsOrGroup(campaign.roster, unit.text()));
        MUSTER_LET(day, date.parsed(
                            [&](const QString& text) { return parseDate(text, DateContext::of(campaign)); }));
        MUSTER_LET(nodes, each.isGiven() ? unitsToSet(campaign, node, day) : std::vector{node});
        Report report;
        QJsonArray units;
        for (const NodeId id : nodes) {
            const Campaign before = campaign;
            MUSTER_TRY(day ? setFieldsFrom(campaign, id, assignments, *day, report.warnings)
                           : setFields(campaign, id, assignments, report.warnings));
            const Report one = nodeReport(campaign, id,
                                          campaign == before ? Text::tr("%1, of %2, was so already.")
                                                             : Text::tr("%1, of %2, is changed."));
            report.lines << one.lines;
            units << one.json;
        }
        report.json = nodeReport(campaign, node, "%1 %2").json;
        if (each.isGiven()) {
            report.json["units"] = units;
        }
        report.warnings.removeDuplicates();
        return report;
    };
    command.does([=](Document& document) {
        return reportEdit(document, formatted(Text::tr("change to %1"), unit.text()), edit);
    });
}

} // namespace

void addRosterCommands(const Command& program) {
    addAdd(program);
    addSet(program);
}

} // namespace muster::cli
