#include "ui/paper/output.h"

#include "core/files/files.h"

#include <QPainter>
#include <QPdfWriter>

namespace muster::paper {

double shrinkage(QSizeF layout, QSizeF paper) {
    // Drivers round a paper's size, each in its own way.
    constexpr double rounding = 2; // points
    if (layout.width() <= paper.width() + rounding && layout.height() <= paper.height() + rounding) {
        return 1;
    }
    return std::min(paper.width() / layout.width(), paper.height() / layout.height());
}

bool paintPages(const Booklet& booklet, QPagedPaintDevice& device, Progress* progress) {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    const double fit = shrinkage(booklet.size(), device.pageLayout().fullRectPoints().size());
    painter.scale(fit * device.logicalDpiX() / 72, fit * device.logicalDpiY() / 72);
    Steps steps(progress, booklet.pages.size());
    for (std::size_t i = 0; i < booklet.pages.size(); ++i) {
        if (!steps.next() || (i > 0 && !device.newPage())) {
            return false;
        }
        booklet.pages[i].paint(painter);
    }
    return painter.end();
}

Outcome<> writePdf(const Booklet& booklet, const QString& path, Progress* progress) {
    Outcome<> written = writeWholeFile(path, [&](QIODevice& file) {
        QPdfWriter writer(&file);
        writer.setTitle(booklet.title);
        writer.setCreator("Muster " MUSTER_VERSION);
        writer.setResolution(72 * pixelsPerPoint);
        writer.setPageLayout(QPageLayout(booklet.paper, booklet.orientation, {}));
        return paintPages(booklet, writer, progress);
    });
    // If it was cancelled, that is the reason to give.
    return written ? written : Progress::step(progress, 1, 1).and_then([&] { return written; });
}

} // namespace muster::paper
