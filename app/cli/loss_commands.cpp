#include "app/cli/commands.h"
#include "app/cli/dated_edit.h"
#include "app/cli/formation_commands.h"
#include "core/campaign/checks.h"
#include "core/campaign/roster/reorganising.h"
#include "core/campaign/roster/transfers.h"
#include "core/campaign/strength/loss_edits.h"
#include "core/campaign/strength/strength.h"
#include "core/fields/roster_fields.h"
#include "core/parsing/loss_text.h"
#include "core/parsing/names.h"
#include "core/text/terms.h"
#include "core/wording/loss_words.h"

namespace muster::cli {
namespace {

/// What each of these commands begins with.
struct UnitOnDay {
    Argument unit;
    Argument date;

    static UnitOnDay of(const Command& command) {
        return {command.argument("UNIT", Text::tr("A unit's number, name, game reference or path")),
                dayOption(command)};
    }
};

/// What an edit did, and to whom.
struct Deed {
    NodeId node{};
    Date day;
    QString words;
    QJsonObject json;
};

Outcome<Report> reportDeed(Document& document, const QString& name,
                           const std::function<Outcome<Deed>(Campaign&)>& edit) {
    return reportEdit(document, name, [&](Campaign& campaign) {
        return edit(campaign).map([&](const Deed& deed) {
            Report report{{deed.words}, deed.json};
            report.json["number"] = toJson(campaign.roster.numberOf(deed.node));
            report.json["name"] = toJson(campaign.roster.at(deed.node).name);
            report.json["date"] = toJson(deed.day);
            return report;
        });
    });
}

/// Adds how many men the unit has now, and who is due back.
Deed withHeadCount(const Campaign& campaign, Deed deed, NodeId troops) {
    const auto men = strengthOn(campaign, troops, std::max(deed.day, campaign.today()));
    const std::vector<Return> due = dueBackTo(campaign, campaign.roster.unitOf(troops).id);
    if (men) {
        deed.words += ' ' + formatted(Text::tr("That makes %1."), countOfMen(*men));
    }
    if (!due.empty()) {
        deed.words += ' ' + formatted(Text::tr("Due back: %1."), describeDueBack(due));
    }
    deed.json["strength"] = toJson(men);
    deed.json["due_back"] = toJson(menIn(due));
    return deed;
}

void addChangeOfStrength(const Command& command, bool isLoss) {
    const UnitOnDay given = UnitOnDay::of(command);
    const Argument count =
        command.argument("COUNT", isLoss ? Text::tr("How many men, or a share such as 3%, for which UNIT may "
                                                    "be a formation or a side; 0 removes the entry")
                                         : Text::tr("How many men; 0 removes the entry"));
    const Argument note = command.option("--note", "TEXT", Text::tr("The action, or the cause"));
    const auto kind =
        isLoss ? std::optional(command.option("--kind", "KIND", Text::tr("Such as killed or wounded")))
               : std::nullopt;
    const auto edit = [=](Campaign& campaign) -> Outcome<Deed> {
        MUSTER_LET(node, NodeFinder(campaign.roster).findTroops(given.unit.text()));
        const QString name = numberedName(campaign.roster, node);
        MUSTER_LET(day, dayGiven(given.date, campaign));
        MUSTER_LET(men, at(name, parseCount(count.text())));
        MUSTER_TRY(at(name, asOutcome(checkMen(men))));
        MUSTER_LET(sort, at(name, parseLossKind(campaign.rules, kind ? kind->text() : QString())));
        const StrengthChange like{
            .node = node, .date = day, .note = note.text().simplified().toStdString(), .kind = sort};
        const Men replaced = isLoss ? totalOf(byKind(lossesReplacedBy(campaign, like))) : 0;
        MUSTER_TRY(isLoss ? recordLoss(campaign, like, men) : recordReinforcement(campaign, like, men));
        const LossesByKind losses = byKind(lossEntries(campaign.rules, like, {{sort, men}}));
        const QString pattern = men == 0 ? Text::tr("%1 has no such entry on %3 now.%2")
                                : isLoss ? Text::tr("%1 loses %2 on %3.")
                                         : Text::tr("%1 gains %2 on %3.");
        const QString figure = men == 0 ? QString()
                               : isLoss ? describeLosses(campaign.rules, losses)
                                        : formatCount(men);
        const QString words =
            joined({formatted(pattern, name, figure, formatDate(day)), sentenceOnReplaced(replaced)}, " ");
        return withHeadCount(
            campaign, {node, day, words, {{"men", toJson(men)}, {"replaced", toJson(replaced)}}}, node);
    };
    command.does([=](Document& document) {
        const QString step = formatted(Text::tr("change of strength for %1"), given.unit.text());
        if (isLoss && count.text().contains('%')) {
            return reportEdit(document, step, [&](Campaign& campaign) {
                return loseShare(campaign, {given.unit, count, given.date, *kind, note});
            });
        }
        return reportDeed(document, step, edit);
    });
}

void addTransfer(const Command& program) {
    const Command command = program.fileCommand(
        "transfer", Text::tr("Put a unit or a formation under another formation, from a day"),
        R"(transfer valley.muster "2nd Virginia" "Burks's Brigade")");
    const UnitOnDay given = UnitOnDay::of(command);
    const Argument target = command.argument("NODE", Text::tr("A formation of the same side, or the side"));
    const auto edit = [=](Campaign& campaign) -> Outcome<Deed> {
        const NodeFinder finder(campaign.roster);
        MUSTER_LET(node, findTroopsOrGroup(campaign.roster, given.unit.text()));
        MUSTER_LET(parent,
                   finder.find(target.text(), campaign.roster.sideOf(node).id).or_else([&](const Failure&) {
                       return finder.find(target.text());
                   }));
        MUSTER_LET(day, dayGiven(given.date, campaign));
        MUSTER_TRY(transferNodes(campaign, {node}, parent, day));
        const std::string& name = campaign.roster.at(parent).name;
        return Deed{
            node,
            day,
            campaign.uses(Feature::Calendar)
                ? formatted(Text::tr("%1 stands under %2 from %3."), numberedName(campaign.roster, node),
                            name, formatDate(day))
                : formatted(Text::tr("%1 stands under %2."), numberedName(campaign.roster, node), name),
            {{"to", toJson(name)}}};
    };
    command.does([=](Document& document) {
        return reportDeed(document, formatted(Text::tr("transfer of %1"), given.unit.text()), edit);
    });
}

void addMerge(const Command& program) {
    const Command command =
        program.fileCommand("merge", Text::tr("Merge a unit into another, which takes its men"),
                            R"(merge valley.muster "2nd Virginia" "4th Virginia")");
    const UnitOnDay given = UnitOnDay::of(command);
    const Argument target = command.argument("INTO", Text::tr("The unit that stays"));
    const auto edit = [=](Campaign& campaign) -> Outcome<Deed> {
        const NodeFinder finder(campaign.roster);
        MUSTER_LET(node, finder.findTroops(given.unit.text()));
        MUSTER_LET(into, finder.findTroops(target.text()));
        MUSTER_LET(day, dayGiven(given.date, campaign));
        MUSTER_TRY(mergeUnit(campaign, node, into, day));
        const Deed deed{node,
                        day,
                        formatted(Text::tr("%1 is merged into %2 on %3."),
                                  numberedName(campaign.roster, node), numberedName(campaign.roster, into),
                                  formatDate(day)),
                        {{"into", toJson(campaign.roster.numberOf(into))}}};
        return withHeadCount(campaign, deed, into);
    };
    command.does([=](Document& document) {
        return reportDeed(document, formatted(Text::tr("merger of %1"), given.unit.text()), edit);
    });
}

void addCapture(const Command& program) {
    const Command command =
        program.fileCommand("capture", Text::tr("Take a unit from its side, and put it to use on another"),
                            "capture valley.muster \"Rockbridge Artillery\" Union --men 40");
    const UnitOnDay given = UnitOnDay::of(command);
    const Argument target = command.argument("NODE", Text::tr("A formation of the other side, or that side"));
    const Argument count = command.option("--men", "N", Text::tr("The new unit's men (default: all)"));
    const Argument quality =
        command.option("--quality", "QUALITY", Text::tr("Its quality (default: that of a new unit)"));
    const Argument keep = command.repeatedOption(
        "--keep", "COLUMN", Text::tr("One of your own columns, whose entry goes with it"));
    const auto edit = [=](Campaign& campaign) -> Outcome<Deed> {
        const NodeFinder finder(campaign.roster);
        MUSTER_LET(node, finder.findTroops(given.unit.text()));
        MUSTER_LET(parent, finder.find(target.text()));
        MUSTER_LET(day, dayGiven(given.date, campaign));
        const QString name = numberedName(campaign.roster, node);
        MUSTER_LET(men, at(name, count.parsed([](const QString& text) { return parseCount(text); })));
        MUSTER_TRY(at(name, asOutcome(checkMen(men.value_or(0)))));
        MUSTER_LET(level,
                   quality.parsed([&](const QString& text) { return parseQuality(campaign.rules, text); }));
        CaptureTerms terms{men, level};
        for (const QString& typed : keep.all()) {
            MUSTER_LET(column, findOwnColumn(campaign, typed));
            terms.kept.insert(column.id);
        }
        MUSTER_LET(prize, captureUnit(campaign, node, parent, day, terms));
        const std::string number = campaign.roster.numberOf(prize);
        const Deed deed{node,
                        day,
                        formatted(Text::tr("%1 is captured on %2, and joins %3 as %4."), name,
                                  formatDate(day), campaign.roster.at(parent).name, number),
                        {{"new_number", toJson(number)}}};
        return withHeadCount(campaign, deed, prize);
    };
    command.does([=](Document& document) {
        return reportDeed(document, formatted(Text::tr("capture of %1"), given.unit.text()), edit);
    });
}

} // namespace

void addLossCommands(const Command& program) {
    addChangeOfStrength(
        program.fileCommand(
            "loss", Text::tr("Record a loss, or replace the one with the same unit, date, kind and note"),
            "loss valley.muster \"2nd Virginia\" 30 --kind wounded"),
        true);
    addChangeOfStrength(
        program.fileCommand("reinforce",
                            Text::tr("Add men, or replace the entry with the same unit, date and note"),
                            "reinforce valley.muster \"2nd Virginia\" 40 --note Recruits"),
        false);
    addTransfer(program);
    addMerge(program);
    addCapture(program);
}

} // namespace muster::cli
