#include "ui/print/print_dialog.h"

#include "core/files/files.h"
#include "ui/common/form_dialog.h"
#include "ui/common/plain_text.h"
#include "ui/common/progress_dialog.h"
#include "ui/paper/missing_letters.h"
#include "ui/paper/output.h"
#include "ui/paper/page_types.h"
#include "ui/print/page_preview.h"
#include "ui/print/print_options.h"
#include "ui/print/sheet_choices.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>

namespace muster {
namespace {

constexpr int typingPause = 400; // milliseconds

QString pageCountText(std::size_t count) {
    return PrintDialog::tr("%n page|%n pages", nullptr, static_cast<int>(count));
}

} // namespace

PrintDialog::PrintDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), options_(new PrintOptions(workspace)),
      preview_(new PagePreview), place_(plainLabel()), messages_(new MessageBar),
      print_(new QPushButton(tr("&Print…"))), save_(new QPushButton(tr("&Save as PDF…"))),
      folder_(QFileInfo(workspace.path()).absolutePath()) {
    setWindowTitle(tr("Print"));
    auto* wholePage = new QCheckBox(tr("&Whole page"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(print_, QDialogButtonBox::AcceptRole);
    buttons->addButton(save_, QDialogButtonBox::AcceptRole);

    auto* foot = new QHBoxLayout;
    foot->addWidget(wholePage);
    foot->addSpacing(12);
    foot->addWidget(place_, 1);
    foot->addWidget(buttons);
    auto* right = new QVBoxLayout;
    right->addWidget(preview_, 1);
    right->addWidget(messages_);
    right->addLayout(foot);
    auto* layout = new QHBoxLayout(this);
    if (Document* document = workspace.gameMastersDocument()) {
        sheet_ = new SheetChoices(*document, this);
        options_->addForRosterSheets(sheet_);
        connect(sheet_, &SheetChoices::refused, messages_,
                [this](const QString& why) { messages_->showProblem(why); });
    }
    layout->addWidget(options_);
    layout->addSpacing(6);
    layout->addLayout(right, 1);
    // The preview should not jump sideways as rows of options come and go.
    options_->setFixedWidth(std::max(options_->sizeHint().width(), fontMetrics().averageCharWidth() * 46));
    print_->setDefault(true);
    resize(QSize(1140, 820).boundedTo(screen()->availableSize() - QSize(40, 70)));

    stale_.setSingleShot(true);
    connect(&stale_, &QTimer::timeout, this, &PrintDialog::layOutPages);
    connect(options_, &PrintOptions::changed, this, [this] { stale_.start(0); });
    connect(options_, &PrintOptions::typing, this, [this] { stale_.start(typingPause); });
    connect(&workspace, &Workspace::changed, options_, &PrintOptions::reload);

    connect(preview_, &PagePreview::placeChanged, this, &PrintDialog::showPlace);
    connect(wholePage, &QCheckBox::toggled, preview_, &PagePreview::setWholePage);
    connect(print_, &QPushButton::clicked, this, &PrintDialog::choosePrinter);
    connect(save_, &QPushButton::clicked, this, &PrintDialog::choosePdf);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    stale_.start(0);
}

void PrintDialog::selectReader(Audience reader) {
    options_->selectReader(reader);
}

void PrintDialog::selectBattle(BattleId battle) {
    options_->selectKind(paper::PageKind::Roster);
    options_->selectBattle(battle);
}

void PrintDialog::selectBulletin() {
    options_->selectKind(paper::PageKind::Bulletin);
}

void PrintDialog::done(int result) {
    options_->remember();
    QDialog::done(result);
}

void PrintDialog::layOutPages() {
    stale_.stop();
    auto booklet = options_->plan().and_then([&](const paper::Plan& plan) {
        return paper::layOut(workspace_.wholeCampaign(), options_->readers(), plan);
    });
    messages_->showNotice(booklet ? paper::missingLettersWarning(*booklet) : QString());
    const bool laidOut = messages_->check(booklet);
    print_->setEnabled(laidOut);
    save_->setEnabled(laidOut);
    preview_->setBooklet(std::move(booklet).value_or(paper::Booklet()));
    if (const QString description = options_->description(); description != shown_) {
        shown_ = description;
        preview_->verticalScrollBar()->setValue(0);
    }
}

bool PrintDialog::catchUp() {
    if (sheet_ != nullptr && !messages_->check(sheet_->storeMenPerCircle())) {
        return false;
    }
    if (stale_.isActive()) {
        layOutPages();
    }
    return !preview_->booklet().pages.empty();
}

void PrintDialog::showPlace() {
    const std::size_t count = preview_->booklet().pages.size();
    place_->setText(count == 0 ? QString()
                               : formatted(tr("Page %1 of %2"), preview_->currentPage() + 1, count));
}

void PrintDialog::choosePrinter() {
    if (!catchUp()) {
        return;
    }
    // A new one each time. An old one would keep its last job's pages and, on macOS, the PDF that it saved.
    QPrinter printer(QPrinterInfo::printerInfo(printerName_), QPrinter::HighResolution);
    if (printer.outputFormat() != QPrinter::NativeFormat) {
        messages_->showProblem(
            tr("This computer has no printer. Save the pages as a PDF, to print elsewhere."));
        save_->setFocus();
        return;
    }
    printer.setDocName(options_->description());
    preparePrinter(printer, preview_->booklet(), options_->sidedness());
    QPrintDialog dialog(&printer, this);
    dialog.setMinMax(1, static_cast<int>(preview_->booklet().pages.size()));
    dialog.setOption(QAbstractPrintDialog::PrintCurrentPage);
    // Windows shows its own print dialog only through exec.
    if (dialog.exec() == QDialog::Accepted) {
        printerName_ = printer.printerName();
        printOn(printer);
    }
}

Outcome<> PrintDialog::suitPaperOf(QPrinter& printer) {
    const QPageSize paper = settlePaper(printer);
    if (fitsUnshrunk(preview_->booklet().paper, paper)) {
        return {};
    }
    for (const paper::Paper other : {paper::Paper::A4, paper::Paper::Letter}) {
        if (fitsUnshrunk(paper::sizeOf(other), paper)) {
            options_->selectPaper(other);
            layOutPages();
            if (printer.printRange() != QPrinter::AllPages) {
                return fail(formatted(tr("The pages have been laid out again for the printer's paper, %1. "
                                         "Check their numbers, and print again."),
                                      paper.name()));
            }
            return {};
        }
    }
    if (paper::pageType(options_->kind()).hasLabels) {
        return fail(formatted(tr("Labels would lose their size on %1. Give the printer A4 or Letter paper."),
                              paper.name()));
    }
    return {};
}

void PrintDialog::printOn(QPrinter& printer) {
    if (!catchUp()) {
        return;
    }
    const Outcome<paper::Booklet> chosen =
        takeRangesFromCups(printer).and_then([&] { return suitPaperOf(printer); }).and_then([&] {
            return takePagesAskedOf(printer, preview_->booklet(), preview_->currentPage(),
                                    options_->sidedness());
        });
    if (!messages_->check(chosen)) {
        return;
    }
    if (printer.outputFormat() == QPrinter::PdfFormat) {
        // Printing to a file gets the same care as saving one.
        savePdf(*chosen, printer.outputFileName());
        return;
    }
    ProgressDialog waiting(tr("Printing"), this);
    if (paper::paintPages(*chosen, printer, waiting.progress())) {
        QString sent =
            formatted(tr("Sent %1 to %2."), pageCountText(chosen->pages.size()), printer.printerName());
        if (options_->sidedness() == Sidedness::TwoSided && printer.duplex() == QPrinter::DuplexNone) {
            sent += ' ' + tr("It is printing on one side: untick “Two-sided” to leave out the blank backs.");
        }
        messages_->showNotice(sent);
    } else if (!Progress::step(waiting.progress(), 1, 1)) {
        messages_->showNotice(tr("Stopped. The pages that were ready may still print."));
    } else {
        messages_->showProblem(
            formatted(tr("The printer “%1” did not take the pages."), printer.printerName()));
    }
}

void PrintDialog::choosePdf() {
    if (!catchUp()) {
        return;
    }
    const QString name = fitForFileName(options_->description()) + ".pdf";
    auto* dialog = new QFileDialog(this, tr("Save as PDF"), folder_, tr("PDF files (*.pdf)"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("pdf");
    dialog->selectFile(name);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        folder_ = QFileInfo(path).absolutePath();
        if (catchUp()) {
            savePdf(preview_->booklet(), path);
        }
    });
    launch(dialog);
}

void PrintDialog::savePdf(const paper::Booklet& booklet, const QString& path) {
    // The preview lays its pages out afresh if the campaign changes meanwhile.
    const paper::Booklet fixed = booklet;
    ProgressDialog waiting(tr("Saving the PDF"), this);
    if (messages_->check(paper::writePdf(fixed, path, waiting.progress()))) {
        messages_->showNotice(formatted(tr("Saved %1 as %2."), pageCountText(fixed.pages.size()),
                                        QDir::toNativeSeparators(path)));
    }
}

} // namespace muster
