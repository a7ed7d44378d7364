#include "ui/print/print_job.h"

#include "ui/paper/output.h"

#include <QPrintEngine>
#include <QPrinter>

#include <algorithm>

namespace muster {
namespace {

std::vector<int> pagesInRange(const QPrinter& printer, int count, int current) {
    std::vector<int> pages;
    for (int page = 0; page < count; ++page) {
        const bool left =
            (printer.printRange() == QPrinter::PageRange && !printer.pageRanges().contains(page + 1)) ||
            (printer.printRange() == QPrinter::CurrentPage && page != current);
        if (!left) {
            pages.push_back(page);
        }
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst) {
        std::ranges::reverse(pages);
    }
    return pages;
}

/// Whether each page that would fall on the back of a leaf is behind the page that it was laid out to follow.
bool keepsLeaves(const std::vector<int>& pages) {
    for (std::size_t back = 1; back < pages.size(); back += 2) {
        if (pages[back] / 2 != pages[back - 1] / 2) {
            return false;
        }
    }
    return true;
}

} // namespace

void preparePrinter(QPrinter& printer, const paper::Booklet& booklet, Sidedness sidedness) {
    printer.setPageSize(booklet.paper);
    printer.setPageOrientation(booklet.orientation);
    // Besides filling in the dialog, this keeps that of Qt 6.4 from refusing every typed list of pages.
    printer.setFromTo(1, static_cast<int>(booklet.pages.size()));
    if (sidedness != Sidedness::PrintersOwn) {
        printer.setDuplex(sidedness == Sidedness::TwoSided ? QPrinter::DuplexLongSide : QPrinter::DuplexNone);
    }
}

Outcome<> takeRangesFromCups(QPrinter& printer) {
    // Qt's PPK_CupsOptions: names and values in turn. Other engines have nothing under this key.
    const auto key = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);
    QStringList options = printer.printEngine()->property(key).toStringList();
    const qsizetype place = options.indexOf("page-ranges");
    if (place < 0) {
        return {};
    }
    options.removeAt(place);
    const QPageRanges ranges = QPageRanges::fromString(options.takeAt(place));
    printer.printEngine()->setProperty(key, options);
    if (ranges.isEmpty()) {
        return fail(Text::tr("That list of pages cannot be read. Write it like this: 1-3,6."));
    }
    printer.setPrintRange(QPrinter::PageRange);
    printer.setPageRanges(ranges);
    return {};
}

QPageSize settlePaper(QPrinter& printer) {
    printer.setPageOrientation(QPageLayout::Portrait);
    printer.setFullPage(true);
    return printer.pageLayout().pageSize();
}

bool fitsUnshrunk(const QPageSize& layout, const QPageSize& paper) {
    return paper::shrinkage(layout.sizePoints(), paper.sizePoints()) == 1;
}

Outcome<paper::Booklet> takePagesAskedOf(QPrinter& printer, const paper::Booklet& booklet, int currentPage,
                                         Sidedness sidedness) {
    const int count = static_cast<int>(booklet.pages.size());
    const std::vector<int> pages = pagesInRange(printer, count, currentPage);
    if (pages.empty()) {
        return fail(formatted(Text::tr("That range holds no page: the last is page %1."), count));
    }
    paper::Booklet chosen{booklet.title, booklet.paper, {}, booklet.orientation};
    const std::size_t copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
    std::vector<int> order;
    for (std::size_t i = 0; i < pages.size() * copies; ++i) {
        order.push_back(pages[printer.collateCopies() ? i % pages.size() : i / copies]);
        chosen.pages.push_back(booklet.pages[order.back()]);
    }
    if (sidedness == Sidedness::TwoSided && !keepsLeaves(order)) {
        printer.setDuplex(QPrinter::DuplexNone);
    }
    return chosen;
}

} // namespace muster
