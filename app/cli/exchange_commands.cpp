#include "app/cli/exchange_commands.h"

#include "app/cli/commands.h"
#include "core/operations/samples.h"

#include <QDir>

namespace muster::cli {
namespace {

void addSample(const Command& program) {
    const Command command =
        program.command("sample", Text::tr("Make a sample campaign"), "sample valley-1862 valley.muster");
    const Argument name = command.argument("NAME", fill(Text::tr("One of: %1"), sampleNames().join(", ")));
    const Argument file = command.argument("FILE", Text::tr("The file to make; it must not exist"));
    command.does([=]() -> Outcome<Report> {
        const auto campaign = sampleCampaign(name.text());
        MUSTER_TRY(campaign);
        MUSTER_TRY(Document::create(file.text(), *campaign));
        return Report{
            {fill(Text::tr("Made %1: %2, under the %3 rules."), QDir::toNativeSeparators(file.text()),
                  campaign->settings.name, campaign->rules.name)},
            {{"file", file.text()},
             {"name", toJson(campaign->settings.name)},
             {"start", toJson(campaign->settings.start)},
             {"rules", toJson(campaign->rules.name)}}};
    });
}

} // namespace

void addExchangeCommands(const Command& program) {
    addSample(program);
    addImportCommands(program);
    addExportCommands(program);
}

} // namespace muster::cli
