#include "core/exchange/exporting/export.h"

#include "core/campaign/checks.h"
#include "core/exchange/exporting/writers.h"
#include "core/files/files.h"
#include "core/reports/morning_report.h"
#include "core/rules/refusal.h"

#include <QFileInfo>

namespace muster {

QStringList exportKindKeywords() {
    return {"roster", "scores", "standings", "officers"};
}

QStringList exportEndings() {
    return {"xlsx", "csv", "html"};
}

Outcome<ExportFormat> exportFormatOf(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    const qsizetype index = exportEndings().indexOf(ending == "htm" ? "html" : ending);
    if (index < 0) {
        return failureAt(path, Text::tr("The name has to end in .csv, .xlsx or .html."));
    }
    return static_cast<ExportFormat>(index);
}

Outcome<QByteArray> exportBytes(const View& view, ExportKind kind, ExportFormat format,
                                std::optional<Date> day, Progress* progress) {
    const Campaign& campaign = view.campaign();
    if (!campaign.uses(Feature::Calendar) && (kind == ExportKind::Scores || day)) {
        return refuse(Cause::SingleGame);
    }
    if (day) {
        MUSTER_TRY(checkCampaignDate(campaign, *day));
        if (!campaign.isClosed(*day)) {
            return refuse(Cause::DayNotClosed, *day);
        }
    }
    Progress::stage(progress, 0, 30);
    Outcome<ExportTable> table = kind == ExportKind::Roster     ? rosterTable(view)
                                 : kind == ExportKind::Officers ? officersTable(view)
                                 : kind == ExportKind::Scores   ? scoresTable(view, progress)
                                                                : standingsTable(view, day);
    MUSTER_TRY(table);
    if (kind == ExportKind::Roster && format != ExportFormat::Html) {
        addDefinitions(*table, view);
    }
    // A workbook is packed at the end, in one step.
    Progress::stage(progress, 30, format == ExportFormat::Xlsx ? 60 : 100);
    switch (format) {
    case ExportFormat::Xlsx:
        return writeXlsx(*table, progress);
    case ExportFormat::Csv:
        return writeCsv(*table, progress);
    case ExportFormat::Html:
        break;
    }
    const auto evening = day ? day : campaign.settings.closedThrough;
    return kind == ExportKind::Standings && evening && campaign.uses(Feature::Calendar)
               ? writeHtml(*table, reports::bulletinOf(view, *evening), progress)
               : writeHtml(*table, {}, progress);
}

Outcome<> exportToFile(const View& view, ExportKind kind, const QString& path, std::optional<Date> day,
                       Progress* progress) {
    MUSTER_LET(bytes, exportFormatOf(path).and_then([&](ExportFormat format) {
        return exportBytes(view, kind, format, day, progress);
    }));
    MUSTER_TRY(Progress::step(progress, 1, 1));
    return writeWholeFile(path, bytes);
}

} // namespace muster
