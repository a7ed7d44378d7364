#include "app/cli/formation_commands.h"

#include "app/cli/dated_edit.h"
#include "core/campaign/roster/formation_edits.h"
#include "core/campaign/strength/strength.h"
#include "core/fields/roster_fields.h"
#include "core/parsing/loss_text.h"
#include "core/parsing/names.h"
#include "core/text/date_formats.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"

#include <QJsonArray>

namespace muster::cli {
namespace {

QJsonObject unitFigureJson(const Roster& roster, NodeId id, const QString& key, const QJsonValue& figure) {
    return {{"number", toJson(roster.numberOf(id))}, {"name", toJson(roster.at(id).name)}, {key, figure}};
}

} // namespace

Outcome<NodeId> findTroopsOrGroup(const Roster& roster, const QString& typed) {
    const NodeFinder finder(roster);
    return finder.findTroops(typed).or_else([&](const Failure&) { return finder.find(typed); });
}

QString sentenceOnReplaced(Men men) {
    return men > 0 ? formatted(Text::tr("That replaces an earlier loss of %1."), formatCount(men))
                   : QString();
}

Outcome<Report> loseShare(Campaign& campaign, const ShareArguments& given) {
    MUSTER_LET(node, findTroopsOrGroup(campaign.roster, given.node.text()));
    const QString name = numberedName(campaign.roster, node).trimmed();
    MUSTER_LET(day, dayGiven(given.date, campaign));
    MUSTER_LET(share, at(name, parseLossShare(given.share.text())));
    MUSTER_LET(kind, at(name, parseLossKind(campaign.rules, given.kind.text())));
    MUSTER_LET(units, unitsUnderOn(campaign, node, day));
    MUSTER_LET(losses,
               recordShareLost(
                   campaign, units,
                   {.date = day, .note = given.note.text().simplified().toStdString(), .kind = kind}, share));

    Report report;
    QJsonArray each;
    Men total = 0;
    for (const auto& [id, men, replaced] : losses) {
        const QString unit = numberedName(campaign.roster, id);
        if (!men) {
            report.warnings << formatted(Text::tr("The strength of %1 is unknown, so it loses none."), unit);
            continue;
        }
        total += *men;
        report.lines << joined(
            {formatted(Text::tr("%1 loses %2."), unit, formatCount(*men)), sentenceOnReplaced(replaced)},
            " ");
        QJsonObject json = unitFigureJson(campaign.roster, id, "men", toJson(*men));
        json["replaced"] = toJson(replaced);
        json["strength"] = toJson(strengthOn(campaign, id, std::max(day, campaign.today())));
        each << json;
    }
    report.lines << formatted(Text::tr("In all, %1 loses %2 on %3."), name, countOfMen(total),
                              formatDate(day));
    report.json = {{"name", toJson(campaign.roster.at(node).name)},
                   {"date", toJson(day)},
                   {"men", toJson(total)},
                   {"units", each}};
    return report;
}

void addRefill(const Command& program) {
    const Command command =
        program.fileCommand("refill", Text::tr("Fill up a counter for each unit of a formation"),
                            "refill valley.muster \"Garnett's Brigade\" Ammunition");
    const Argument top = command.argument("NODE", Text::tr("A unit, a formation or a side"));
    const Argument counter = command.argument("COLUMN", Text::tr("The counter's heading"));
    const Argument date = dayOption(command);
    const auto edit = [=](Campaign& campaign) -> Outcome<Report> {
        MUSTER_LET(node, findTroopsOrGroup(campaign.roster, top.text()));
        const QString name = numberedName(campaign.roster, node).trimmed();
        MUSTER_LET(column, findOwnColumn(campaign, counter.text()));
        MUSTER_LET(day, dayGiven(date, campaign));
        MUSTER_LET(units, unitsUnderOn(campaign, node, day));
        MUSTER_LET(refills, at(name, refillCounters(campaign, units, column, day)));
        QStringList lines;
        QJsonArray each;
        for (const Refill& refill : refills) {
            const QString entry =
                formatted(Text::tr("%1 of “%2” restored"), formatCount(refill.amount), column.name);
            lines << formatted("%1: %2.", numberedName(campaign.roster, refill.unit),
                               onDay(campaign, entry, day));
            each << unitFigureJson(campaign.roster, refill.unit, "restored", toJson(refill.amount));
        }
        if (refills.empty()) {
            lines << onDay(campaign, formatted(Text::tr("%1 lacks none of “%2”"), name, column.name), day) +
                         '.';
        }
        return Report{lines, {{"column", toJson(column.name)}, {"date", toJson(day)}, {"units", each}}};
    };
    command.does([=](Document& document) {
        return reportEdit(document, formatted(Text::tr("refill of %1"), top.text()), edit);
    });
}

} // namespace muster::cli
