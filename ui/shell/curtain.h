#pragma once

#include <QPointer>
#include <QWidget>

namespace muster {

/// Blanks every window but the table screen at one key, whatever is open, until that key is pressed again
/// or its button clicked.
class Curtain : public QObject {
    Q_OBJECT

public:
    explicit Curtain(QObject* parent);

    bool isDrawn() const { return drawn_; }
    void toggle();

protected:
    bool eventFilter(QObject* object, QEvent* event) override;

private:
    void cover(QWidget* window);

    bool drawn_ = false;
    QList<QPointer<QWidget>> covers_;
};

} // namespace muster
