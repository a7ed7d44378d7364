#include "ui/paper/report_files.h"

#include "core/files/files.h"
#include "core/reports/writers/writers.h"
#include "ui/paper/missing_letters.h"
#include "ui/paper/output.h"
#include "ui/paper/pages/article_page.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QPainter>

namespace muster::paper {
namespace {

QByteArray pictureOfTrend(const reports::Trend& trend) {
    constexpr double width = 390; // points
    constexpr double zoom = 1.5;
    const Drawing chart = drawingOf(trend, width);
    QImage image((QSizeF(width, chart.height) * zoom).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(zoom, zoom);
    chart.paint(painter);
    painter.end();
    QBuffer png;
    // It is black and white, and an e-mail has little room.
    image.convertToFormat(QImage::Format_Grayscale8).save(&png, "PNG");
    return png.data();
}

std::vector<Audience> withThePublic(const Campaign& campaign, const reports::Subject& subject,
                                    Handout handout) {
    std::vector<Audience> readers = std::holds_alternative<reports::History>(subject)
                                        ? std::vector<Audience>()
                                        : recipientsOf(campaign, handout);
    readers.push_back(Audience::table());
    return readers;
}

QString datedFileName(const Campaign& campaign, const reports::Subject& subject, Audience audience,
                      ReportFormat format) {
    return reports::fileNameOf(campaign, subject, audience) + '.' + reportEndings()[static_cast<int>(format)];
}

} // namespace

QStringList reportEndings() {
    return {"html", "md", "txt", "bbcode", "pdf", "discord"};
}

Outcome<ReportFormat> reportFormatOf(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    const qsizetype index = reportEndings().indexOf(ending == "htm" ? "html" : ending);
    if (index < 0) {
        return failureAt(path,
                         Text::tr("The name has to end in .html, .md, .txt, .bbcode, .discord or .pdf."));
    }
    return static_cast<ReportFormat>(index);
}

QString textOf(const reports::Article& article, ReportFormat format) {
    switch (format) {
    case ReportFormat::WebPage:
        return reports::writeWebPage(article);
    case ReportFormat::Markdown:
        return reports::writeMarkdown(article);
    case ReportFormat::PlainText:
        return reports::writePlainText(article);
    case ReportFormat::BBCode:
        return reports::writeBBCode(article);
    case ReportFormat::Discord:
        return reports::writeDiscordMessages(article).join("\n\n" + QString(40, u'─') + "\n\n") + '\n';
    case ReportFormat::Pdf:
        break;
    }
    return {};
}

QString richTextOf(const reports::Article& article) {
    return reports::writeRichText(article, pictureOfTrend);
}

Booklet layOut(const reports::Article& article, Paper paper) {
    Booklet booklet{formatted("%1: %2", article.campaign, article.title), sizeOf(paper)};
    Flow flow({.audience = article.reader, .campaign = article.campaign, .warning = article.warning},
              booklet.paper.sizePoints());
    addArticle(flow, article);
    booklet.pages = flow.finish();
    return booklet;
}

Outcome<SavedReports> saveReport(const reports::Article& article, const QString& path, Paper paper) {
    MUSTER_LET(format, reportFormatOf(path));
    SavedReports saved{.paths = {path}};
    if (format != ReportFormat::Pdf) {
        MUSTER_TRY(writeWholeFile(path, textOf(article, format).toUtf8()));
        return saved;
    }
    const Booklet booklet = layOut(article, paper);
    MUSTER_TRY(writePdf(booklet, path));
    if (const QString warning = missingLettersWarning(booklet); !warning.isEmpty()) {
        saved.warnings << warning;
    }
    return saved;
}

QStringList reportsInTheWay(const Campaign& campaign, const reports::Subject& subject, Handout handout,
                            const QString& folder, ReportFormat format) {
    QStringList names;
    for (const Audience audience : withThePublic(campaign, subject, handout)) {
        if (const QString name = datedFileName(campaign, subject, audience, format);
            QDir(folder).exists(name)) {
            names << name;
        }
    }
    return names;
}

Outcome<SavedReports> saveEachReport(const Campaign& campaign, const reports::Subject& subject,
                                     Handout handout, bool seeQuality, const QString& folder,
                                     ReportFormat format, Paper paper) {
    SavedReports all;
    for (const Audience audience : withThePublic(campaign, subject, handout)) {
        MUSTER_LET(article,
                   reports::reportOf(campaign, subject, seeQuality ? audience : audience.withoutQuality()));
        if (folder.isEmpty() || !QDir().mkpath(folder)) {
            return failureAt(folder, QFileInfo::exists(folder) ? Text::tr("It is a file, not a folder.")
                                                               : Text::tr("The folder cannot be made."));
        }
        const QString name = datedFileName(campaign, subject, audience, format);
        MUSTER_LET(saved, saveReport(article, QDir(folder).filePath(name), paper));
        all.paths << saved.paths;
        all.warnings << saved.warnings;
    }
    return all;
}

} // namespace muster::paper
