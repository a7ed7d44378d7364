#include "app/cli/commands.h"
#include "app/cli/reader_options.h"
#include "core/campaign/past.h"
#include "core/exchange/exporting/export.h"
#include "core/parsing/dates.h"
#include "core/parsing/names.h"

#include <QDir>

namespace muster::cli {
namespace {

void addTableExport(const Command& group, ExportKind kind, const QString& description) {
    const QString name = exportKindKeywords().at(static_cast<qsizetype>(kind));
    const Command command = group.fileCommand(
        name, description, formatted("export %1 valley.muster -o %1.xlsx --side Union", name));
    const Argument output =
        command.option("-o,--output", "OUT", Text::tr("A .csv, .xlsx or .html file")).required();
    const ReaderOptions reader(command);
    const Argument hidden = command.flag(
        "--hide-quality", Text::tr("With --side or --player, leave out quality, scores and UE too"));
    const auto date =
        kind == ExportKind::Standings
            ? std::optional(command.option("--date", "DATE", Text::tr("A closed day (default: now)")))
            : std::nullopt;
    command.does([=](Document& document) -> Outcome<Report> {
        const Campaign& campaign = document.campaign();
        MUSTER_LET(audience, reader.readerIn(campaign));
        if (hidden.isGiven() && audience.isGameMaster()) {
            return fail(Text::tr(
                "--hide-quality needs --side or --player: the game master's copy holds everything."));
        }
        MUSTER_LET(day, date ? date->parsed([&](const QString& text) {
            return parseDate(text, DateContext::of(campaign));
        })
                             : std::optional<Date>());
        const View view(day ? asItStood(campaign, *day) : campaign,
                        hidden.isGiven() ? audience.withoutQuality() : audience);
        MUSTER_TRY(exportToFile(view, kind, output.text(), day));
        return Report{{formatted(Text::tr("Wrote %1."), QDir::toNativeSeparators(output.text()))},
                      {{"file", output.text()}}};
    });
}

} // namespace

void addExportCommands(const Command& program) {
    const Command group =
        program.group("export", Text::tr("Write a spreadsheet, a web page or a computer game's file"));
    addTableExport(group, ExportKind::Roster, Text::tr("The roster as it was entered, fit to import again"));
    addTableExport(group, ExportKind::Scores,
                   Text::tr("Every score, loss and reinforcement, fit to import again"));
    addTableExport(group, ExportKind::Standings,
                   Text::tr("Each unit's figures; as a web page, with the evening's bulletin"));
    addTableExport(group, ExportKind::Officers, Text::tr("The rated officers, fit to import again"));
    addGameFileExport(group);
}

} // namespace muster::cli
