#include "ui/sheets/output.h"

#include "core/text/files.h"

#include <QPainter>
#include <QPdfWriter>

namespace muster::sheets {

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
    return writeWholeFile(path, [&](QIODevice& file) {
        QPdfWriter writer(&file);
        writer.setTitle(booklet.title);
        writer.setCreator("Muster " MUSTER_VERSION);
        writer.setResolution(72 * pixelsPerPoint);
        writer.setPageLayout(QPageLayout(booklet.paper, QPageLayout::Portrait, {}));
        return paintPages(booklet, writer);
    });
}

} // namespace muster::sheets
