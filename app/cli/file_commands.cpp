#include "app/cli/commands.h"
#include "core/campaign/campaign_edits.h"
#include "core/campaign/sequel.h"
#include "core/parsing/dates.h"
#include "core/rulesets/rulesets.h"
#include "core/samples/samples.h"
#include "core/store/fresh_seed.h"

#include <QDir>
#include <QFileInfo>

namespace muster::cli {
namespace {

Outcome<Report> create(const QString& path, const Campaign& campaign, std::optional<Date> start) {
    MUSTER_TRY(Document::create(path, campaign));
    return Report{{formatted(Text::tr("Made %1: %2, under the %3 rules."), QDir::toNativeSeparators(path),
                             campaign.settings.name, campaign.rules.name)},
                  {{"file", path},
                   {"name", toJson(campaign.settings.name)},
                   {"start", toJson(start)},
                   {"rules", toJson(campaign.rules.name)}}};
}

void addNew(const Command& program) {
    const Command command = program.command("new", Text::tr("Make an empty campaign"),
                                            "new valley.muster --start 1862-01-14 --name \"Valley 1862\"");
    const Argument file = command.argument("FILE", Text::tr("The file to make; it must not exist"));
    const Argument start = command.option("--start", "DATE", Text::tr("The campaign's first day"));
    const Argument name = command.option("--name", "TEXT", Text::tr("Its name (default: the file's)"));
    const Argument rules = command.option("--rules", "RULES", rulesHelp());
    const Argument sides = command.repeatedOption("--side", "NAME", Text::tr("A side to begin with"));
    const Argument single =
        command.flag("--single-game", Text::tr("One game, with no dates, scores or upgrades"));
    command.needsOneOf({start, single}, Text::tr("--start is required"));
    command.does([=]() -> Outcome<Report> {
        MUSTER_LET(date, start.parsed([](const QString& text) { return parseDate(text); }));
        MUSTER_LET(ruleset, rules.parsed(loadRuleset));
        const QString title = name.isGiven() ? name.text() : QFileInfo(file.text()).completeBaseName();
        CampaignPlan plan{.name = title.simplified().toStdString(),
                          .start = date.value_or(Date()),
                          .rules = ruleset.value_or(defaultRuleset()),
                          .singleGame = single.isGiven(),
                          .seed = freshSeed()};
        for (const QString& side : sides.all()) {
            plan.sides.push_back(side.simplified().toStdString());
        }
        MUSTER_LET(campaign, newCampaign(plan));
        return create(file.text(), campaign, date);
    });
}

void addSequel(const Command& program) {
    const Command command = program.fileCommand(
        "sequel", Text::tr("Make a new campaign of those who were present on the last closed day"),
        "sequel valley.muster summer.muster --start 1862-06-01");
    const Argument file = command.argument("OUT", Text::tr("The file to make; it must not exist"));
    const Argument start = command.option("--start", "DATE", Text::tr("Its first day")).required();
    const Argument name = command.option("--name", "TEXT", Text::tr("Its name (default: the file's)"));
    command.does([=](Document& document) -> Outcome<Report> {
        MUSTER_LET(date, start.parsed([&](const QString& text) {
            return parseDate(text, DateContext::of(document.campaign()));
        }));
        const QString title = name.isGiven() ? name.text() : QFileInfo(file.text()).completeBaseName();
        MUSTER_LET(sequel,
                   sequelOf(document.campaign(), {title.simplified().toStdString(), *date, freshSeed()}));
        MUSTER_LET(report, create(file.text(), sequel, date));
        for (const std::string& player : playersLeftOut(document.campaign(), sequel)) {
            report.warnings << formatted(Text::tr("%1 has no unit left, and is not a player in it."), player);
        }
        return report;
    });
}

void addSample(const Command& program) {
    const Command command =
        program.command("sample", Text::tr("Make a sample campaign"), "sample kernstown-1862 valley.muster");
    const Argument name =
        command.argument("NAME", formatted(Text::tr("One of: %1"), sampleNames().join(", ")));
    const Argument file = command.argument("FILE", Text::tr("The file to make; it must not exist"));
    command.does([=]() -> Outcome<Report> {
        MUSTER_LET(campaign, sampleCampaign(name.text()));
        return create(file.text(), campaign,
                      campaign.uses(Feature::Calendar) ? std::optional(campaign.settings.start)
                                                       : std::nullopt);
    });
}

void addStep(const Command& program, Direction direction) {
    const bool undoing = direction == Direction::Undo;
    const Command command =
        undoing ? program.fileCommand("undo", Text::tr("Take back the last edit"), "undo valley.muster")
                : program.fileCommand("redo", Text::tr("Make an undone edit again"), "redo valley.muster");
    command.does([=](Document& document) -> Outcome<Report> {
        MUSTER_LET(applied, undoing ? document.undo() : document.redo());
        Report report{{formatted(undoing ? Text::tr("Undone: %1.") : Text::tr("Redone: %1."), applied.name)},
                      {{"step", applied.name}}};
        report.add(applied, document.campaign());
        return report;
    });
}

void addVerify(const Command& program) {
    program
        .fileCommand("verify", Text::tr("Check that a file is whole and consistent"), "verify valley.muster")
        .does([](Document& document) -> Outcome<Report> {
            MUSTER_TRY(document.verify());
            return Report{{Text::tr("The file is whole and consistent.")}, {{"ok", true}}};
        });
}

} // namespace

void addFileCommands(const Command& program) {
    addNew(program);
    addSample(program);
    addSequel(program);
    addStep(program, Direction::Undo);
    addStep(program, Direction::Redo);
    addVerify(program);
}

} // namespace muster::cli
