#include "ui/print/page_preview.h"

#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace muster {
namespace {

constexpr int pageGap = 12;

} // namespace

PagePreview::PagePreview(QWidget* parent) : QAbstractScrollArea(parent) {
    setAccessibleName(tr("Preview"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(360, 300);
    // A bar that came and went would change the width, and so the length that called for it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(40);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &PagePreview::placeChanged);
}

void PagePreview::setBooklet(paper::Booklet booklet) {
    booklet_ = std::move(booklet);
    fitScrollBar();
}

void PagePreview::setWholePage(bool whole) {
    wholePage_ = whole;
    fitScrollBar();
}

int PagePreview::currentPage() const {
    const int middle = verticalScrollBar()->value() + std::min(viewport()->height(), stride_) / 2;
    return std::max(0, std::min(middle / stride_, static_cast<int>(booklet_.pages.size()) - 1));
}

QSize PagePreview::pageSize() const {
    const QSize room = viewport()->size() - QSize(2 * pageGap, 2 * pageGap);
    return booklet_.size()
        .scaled(room.width(), wholePage_ ? room.height() : 2 * room.width(), Qt::KeepAspectRatio)
        .expandedTo({1, 1});
}

void PagePreview::fitScrollBar() {
    QScrollBar* bar = verticalScrollBar();
    const double place = static_cast<double>(bar->value()) / stride_;
    stride_ = pageSize().height() + pageGap;
    bar->setRange(0, static_cast<int>(booklet_.pages.size()) * stride_ + pageGap - viewport()->height());
    bar->setPageStep(wholePage_ ? stride_ : viewport()->height());
    bar->setValue(qRound(place * stride_));
    viewport()->update();
    emit placeChanged();
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().track);
    const QSize size = pageSize();
    const int scrolled = verticalScrollBar()->value();
    const int last =
        std::min((scrolled + viewport()->height()) / stride_, static_cast<int>(booklet_.pages.size()) - 1);
    for (int page = scrolled / stride_; page <= last; ++page) {
        painter.resetTransform();
        painter.translate(
            QPoint((viewport()->width() - size.width()) / 2, pageGap + page * stride_ - scrolled));
        painter.fillRect(QRect(QPoint(), size), Qt::white);
        const double zoom = static_cast<double>(size.width()) / booklet_.size().width();
        painter.scale(zoom, zoom);
        booklet_.pages[page].paint(painter);
    }
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

void PagePreview::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        verticalScrollBar()->triggerAction(event->key() == Qt::Key_Home ? QAbstractSlider::SliderToMinimum
                                                                        : QAbstractSlider::SliderToMaximum);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace muster
