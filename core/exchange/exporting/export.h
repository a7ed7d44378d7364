#pragma once

#include "core/text/progress.h"
#include "core/views/view.h"

#include <QStringList>

// Sending a campaign's tables out as files.
namespace muster {

enum class ExportKind { Roster, Scores, Standings, Officers };
enum class ExportFormat { Xlsx, Csv, Html };

/// In the order of ExportKind: "roster", "scores", "standings", "officers".
QStringList exportKindKeywords();
/// In the order of ExportFormat: "xlsx", "csv", "html".
QStringList exportEndings();
Outcome<ExportFormat> exportFormatOf(const QString& path);

/// `day` is a closed day whose standings and bulletin are wanted, rather than the latest.
Outcome<QByteArray> exportBytes(const View& view, ExportKind kind, ExportFormat format,
                                std::optional<Date> day = {}, Progress* progress = nullptr);

/// The same as a file, in the format that the path's ending names.
Outcome<> exportToFile(const View& view, ExportKind kind, const QString& path, std::optional<Date> day = {},
                       Progress* progress = nullptr);

} // namespace muster
