#pragma once

#include "ui/common/in_place.h"

#include <QHeaderView>

namespace muster {

/// The names down the side of the grid, which stay in view as the days scroll.
class NamesHeader : public QHeaderView {
    Q_OBJECT

public:
    explicit NamesHeader(QWidget* parent);

    QSize sizeHint() const override;

protected:
    void paintSection(QPainter* painter, const QRect& rect, int row) const override;
};

/// Paints the grid's cells, and says which key ended an entry.
class ScoreDelegate : public TextDelegate {
    Q_OBJECT

public:
    using TextDelegate::TextDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

signals:
    /// Comes just before the editor's text is committed.
    void entryEnded(int key, Qt::KeyboardModifiers modifiers);

protected:
    bool eventFilter(QObject* object, QEvent* event) override;
};

} // namespace muster
