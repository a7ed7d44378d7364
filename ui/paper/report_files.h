#pragma once

#include "core/reports/subject.h"
#include "core/views/readers.h"
#include "ui/paper/booklet.h"

// Reports as files. They are here, and not in core, because a PDF needs fonts.
namespace muster::paper {

enum class ReportFormat { WebPage, Markdown, PlainText, BBCode, Pdf, Discord };

/// In the order of ReportFormat: "html", "md", "txt", "bbcode", "pdf", "discord".
QStringList reportEndings();
Outcome<ReportFormat> reportFormatOf(const QString& path);

/// Empty for a PDF. Discord's messages have a line between them, at which to cut.
QString textOf(const reports::Article& article, ReportFormat format);
/// For the body of an e-mail, with its charts as pictures.
QString richTextOf(const reports::Article& article);
Booklet layOut(const reports::Article& article, Paper paper);

struct SavedReports {
    QStringList paths;
    QStringList warnings;
};

/// In the format that the path's ending names. It appears whole or not at all, and never over a campaign.
Outcome<SavedReports> saveReport(const reports::Article& article, const QString& path, Paper paper);

/// Those of the files that saveEachReport would write which are there already, by name.
QStringList reportsInTheWay(const Campaign& campaign, const reports::Subject& subject, Handout handout,
                            const QString& folder, ReportFormat format);

/// A dated file for each recipient, and the public one. The folder is made if it is not there.
Outcome<SavedReports> saveEachReport(const Campaign& campaign, const reports::Subject& subject,
                                     Handout handout, bool seeQuality, const QString& folder,
                                     ReportFormat format, Paper paper);

} // namespace muster::paper
