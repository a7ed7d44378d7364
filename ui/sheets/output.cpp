#include "ui/sheets/output.h"

#include <QDir>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSaveFile>

namespace muster::sheets {
namespace {

/// Going by what is in the file catches a link to the campaign, and its backups, as well as its own name.
bool holdsACampaign(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3";
}

} // namespace

bool paintPages(const Booklet& booklet, QPagedPaintDevice& device) {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    const QSizeF wanted = booklet.paper.sizePoints();
    const QSizeF paper = device.pageLayout().fullRectPoints().size();
    const double fit = std::min({1.0, paper.width() / wanted.width(), paper.height() / wanted.height()});
    painter.scale(fit * device.logicalDpiX() / 72, fit * device.logicalDpiY() / 72);
    for (std::size_t i = 0; i < booklet.pages.size(); ++i) {
        if (i > 0 && !device.newPage()) {
            return false;
        }
        booklet.pages[i].paint(painter);
    }
    return painter.end();
}

Outcome<> writePdf(const Booklet& booklet, const QString& path) {
    const auto refuse = [&](const QString& cause) {
        return fail(fill(Text::tr("Cannot write “%1”: %2"), QDir::toNativeSeparators(path), cause));
    };
    if (holdsACampaign(path)) {
        return refuse(Text::tr("it is a campaign file. Choose another name."));
    }
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        return refuse(target.isDir() ? Text::tr("it is a folder.") : Text::tr("it is not an ordinary file."));
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        return refuse(file.errorString());
    }
    QPdfWriter writer(&file);
    writer.setTitle(booklet.title);
    writer.setCreator("Muster " MUSTER_VERSION);
    writer.setResolution(72 * pixelsPerPoint);
    writer.setPageLayout(QPageLayout(booklet.paper, QPageLayout::Portrait, {}));
    if (!paintPages(booklet, writer) || !file.commit()) {
        return refuse(file.errorString());
    }
    return {};
}

} // namespace muster::sheets
