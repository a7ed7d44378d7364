#pragma once

#include <QLayout>
#include <QWidget>

namespace muster {

/// Buttons in a row, which goes on in the next line where the width ends.
class ButtonFlow : public QLayout {
public:
    using QLayout::QLayout;
    ~ButtonFlow() override { qDeleteAll(items_); }

    void addItem(QLayoutItem* item) override { items_ << item; }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? items_.takeAt(index) : nullptr; }
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return flow({0, 0, width, 0}, false); }
    QSize sizeHint() const override { return {0, heightForWidth(QWIDGETSIZE_MAX)}; }
    void setGeometry(const QRect& box) override {
        QLayout::setGeometry(box);
        flow(box, true);
    }

private:
    /// Gives the height that they take.
    int flow(const QRect& box, bool moves) const {
        constexpr int space = 5;
        QPoint next = box.topLeft();
        int bottom = box.top();
        for (QLayoutItem* item : items_) {
            if (item->isEmpty()) {
                continue;
            }
            const QSize size = item->sizeHint();
            if (next.x() > box.left() && next.x() + size.width() > box.left() + box.width()) {
                next = {box.left(), bottom + space};
            }
            if (moves) {
                item->setGeometry({next, size});
            }
            bottom = std::max(bottom, next.y() + size.height());
            next.rx() += size.width() + space;
        }
        return bottom - box.top();
    }

    QList<QLayoutItem*> items_;
};

} // namespace muster
