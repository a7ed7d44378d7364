#pragma once

#include <QMenu>

namespace muster {

/// View > Text size, with its keys and Ctrl with the wheel, which work throughout `window`.
class TextSizeMenu : public QMenu {
    Q_OBJECT

public:
    explicit TextSizeMenu(QWidget* window);

signals:
    /// The size has been applied, and the window's widgets must be made again.
    void sizeChanged();

protected:
    bool eventFilter(QObject* object, QEvent* event) override;

private:
    void choose(int percent);

    int wheelTurn_ = 0;
};

} // namespace muster
