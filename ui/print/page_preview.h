#pragma once

#include "ui/paper/booklet.h"

#include <QAbstractScrollArea>

namespace muster {

/// A booklet's pages, one below another. Only those in sight are painted, so length costs nothing.
class PagePreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PagePreview(QWidget* parent = nullptr);

    /// Keeps the place that was scrolled to.
    void setBooklet(paper::Booklet booklet);
    const paper::Booklet& booklet() const { return booklet_; }

    /// Shows a whole page at a time, rather than filling the width.
    void setWholePage(bool whole);
    /// The page at the middle of the view, from 0.
    int currentPage() const;

signals:
    void placeChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QSize pageSize() const;
    void fitScrollBar();

    paper::Booklet booklet_;
    bool wholePage_ = false;
    int stride_ = 1; ///< from the top of one page to the top of the next
};

} // namespace muster
