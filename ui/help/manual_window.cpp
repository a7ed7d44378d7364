#include "ui/help/manual_window.h"

#include "ui/common/actions.h"
#include "ui/common/card.h"
#include "ui/help/manual_pages.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace muster {
namespace {

/// Qt would show a picture at full size, however narrow the page.
class ManualPage : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return resource;
        }
        const qreal ratio = devicePixelRatioF();
        QImage image = QImage::fromData(resource.toByteArray());
        image = image.scaledToWidth(qRound(std::min(image.width(), viewport()->width() - 80) * ratio),
                                    Qt::SmoothTransformation);
        image.setDevicePixelRatio(ratio);
        return image;
    }
};

/// Qt sets Markdown tight and in one face. This gives headings the serif and some air, and code a ground.
void setOutManualBlock(const QTextBlock& block, double line) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(line);
        format.setBottomMargin(line / 2);
        QTextCharFormat serif;
        serif.setFontFamilies(titleFont().families());
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(serif);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(theme().tile);
        format.setNonBreakableLines(false);
    } else {
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);

    QTextCharFormat code;
    code.setFontPointSize(textFont(0.9).pointSizeF());
    code.setBackground(theme().tile);
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        if (format.headingLevel() == 0 && range.format.fontFixedPitch()) {
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(code);
        }
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), find_(new QLineEdit), contents_(new QListWidget), page_(new ManualPage) {
    setWindowTitle(tr("Muster manual"));
    find_->setPlaceholderText(tr("Search the manual"));
    find_->setAccessibleName(find_->placeholderText());
    find_->setClearButtonEnabled(true);
    contents_->setWordWrap(true);
    contents_->setAccessibleName(tr("Contents"));
    page_->setAccessibleName(tr("Page"));
    page_->setOpenExternalLinks(true);
    page_->document()->setDocumentMargin(24);
    listPlaces();
    auto* side = new QVBoxLayout;
    side->addWidget(find_);
    side->addWidget(cardAround(contents_));
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(side, 1);
    layout->addWidget(cardAround(page_), 4);
    resize(QSize(1100, 700).boundedTo(screen()->availableSize() - QSize(20, 50)));
    contents_->setSpacing(1);
    layout->activate();

    makeAction(this, tr("Find"), {QKeySequence::Find}, [this] { find_->setFocus(); });
    connect(find_, &QLineEdit::textChanged, this, &ManualWindow::listPlaces);
    connect(find_, &QLineEdit::returnPressed, this,
            [this] { contents_->setCurrentRow((contents_->currentRow() + 1) % contents_->count()); });
    connect(page_, &QTextBrowser::sourceChanged, this, &ManualWindow::finishPage);
    connect(contents_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr && item->data(Qt::UserRole).isValid()) {
            page_->setSource(item->data(Qt::UserRole).toUrl(), QTextDocument::MarkdownResource);
        }
    });
}

void ManualWindow::listPlaces() {
    const QStringList words = find_->text().split(' ', Qt::SkipEmptyParts);
    contents_->clear();
    for (const ManualPlace& place : words.isEmpty() ? manualContents() : searchManual(words)) {
        (new QListWidgetItem(place.title, contents_))
            ->setData(Qt::UserRole, QUrl("qrc:/manual/" + place.address));
    }
    if (contents_->count() == 0) {
        contents_->addItem(tr("No page has all those words."));
    }
    markWordsSought();
}

void ManualWindow::markWordsSought() {
    QTextCharFormat mark;
    mark.setBackground(palette().highlight());
    mark.setForeground(palette().highlightedText());
    const QTextDocument* text = page_->document();
    QList<QTextEdit::ExtraSelection> marks;
    for (const QString& word : find_->text().split(' ', Qt::SkipEmptyParts)) {
        for (QTextCursor found = text->find(word); !found.isNull(); found = text->find(word, found)) {
            marks.push_back({found, mark});
        }
    }
    page_->setExtraSelections(marks);
}

void ManualWindow::turnTo(const QString& page) {
    page_->setSource(QUrl("qrc:/manual/" + page), QTextDocument::MarkdownResource);
    page_->setFocus();
}

void ManualWindow::changeEvent(QEvent* event) {
    QDialog::changeEvent(event);
    // A page's links and rules take their colours as it is read.
    if (event->type() == QEvent::PaletteChange) {
        QMetaObject::invokeMethod(page_, &QTextBrowser::reload, Qt::QueuedConnection);
    }
}

void ManualWindow::finishPage(const QUrl& address) {
    for (int row = 0; row < contents_->count(); ++row) {
        if (contents_->item(row)->data(Qt::UserRole).toUrl() == address.adjusted(QUrl::RemoveFragment)) {
            const QSignalBlocker quiet(contents_);
            contents_->setCurrentRow(row);
        }
    }
    QTextCursor edit(page_->document());
    edit.beginEditBlock();
    for (QTextBlock block = page_->document()->begin(); block.isValid(); block = block.next()) {
        setOutManualBlock(block, fontMetrics().height());
    }
    for (QTextFrame* frame : page_->document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(theme().track);
            format.setCellPadding(4);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    edit.endEditBlock();
    scrollToHeading(address.fragment());
    markWordsSought();
}

// Qt gives the headings of Markdown no anchors.
void ManualWindow::scrollToHeading(const QString& anchor) {
    for (QTextBlock block = page_->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOfHeading(block.text()) == anchor) {
            // Coming from the end leaves the heading at the top.
            page_->moveCursor(QTextCursor::End);
            page_->setTextCursor(QTextCursor(block));
            return;
        }
    }
}

} // namespace muster
