#include "ui/reports/report_preview.h"

#include "ui/print/page_preview.h"
#include "ui/theme/theme.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextEdit>

namespace muster {
namespace {

/// Qt lays out a table of rich text slowly, so a long one is cut short.
reports::Article abridged(const reports::Article& article) {
    constexpr std::size_t mostRows = 150;
    reports::Article shorter = article;
    shorter.blocks.clear();
    for (const reports::Block& block : article.blocks) {
        auto* grid = std::get_if<reports::Grid>(&shorter.blocks.emplace_back(block));
        if (grid != nullptr && grid->rows.size() > mostRows) {
            const auto more = static_cast<int>(grid->rows.size() - mostRows);
            grid->rows.resize(mostRows);
            shorter.blocks.emplace_back(
                reports::Paragraph{ReportPreview::tr("The report has %n more line here than this preview.|"
                                                     "The report has %n more lines here than this preview.",
                                                     nullptr, more)});
        }
    }
    return shorter;
}

} // namespace

ReportPreview::ReportPreview(QWidget* parent)
    : QStackedWidget(parent), rich_(new QTextEdit), code_(new QPlainTextEdit), pages_(new PagePreview) {
    rich_->setReadOnly(true);
    // A table of full width comes out a pixel too wide.
    rich_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rich_->document()->setDocumentMargin(18);
    // An e-mail is black on white, whatever the window's look.
    rich_->setPalette(lightTheme().palette());
    code_->setReadOnly(true);
    code_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    for (QWidget* view : std::initializer_list<QWidget*>{rich_, code_, pages_}) {
        view->setAccessibleName(tr("Preview"));
        addWidget(view);
    }
}

void ReportPreview::present(const reports::Article& article, paper::ReportFormat format, paper::Paper paper) {
    clear();
    if (format == paper::ReportFormat::Pdf) {
        pages_->setBooklet(paper::layOut(article, paper));
        pages_->verticalScrollBar()->setValue(0);
        setCurrentWidget(pages_);
    } else if (format == paper::ReportFormat::WebPage) {
        rich_->setHtml(paper::richTextOf(abridged(article)));
        setCurrentWidget(rich_);
    } else {
        code_->setPlainText(paper::textOf(article, format));
        setCurrentWidget(code_);
    }
}

void ReportPreview::clear() {
    rich_->clear();
    code_->clear();
    pages_->setBooklet({});
}

} // namespace muster
