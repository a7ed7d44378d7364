#include "ui/shell/text_size_menu.h"

#include "core/text/text.h"
#include "ui/common/actions.h"
#include "ui/shell/appearance.h"

#include <QApplication>
#include <QTimer>
#include <QWheelEvent>

namespace muster {

TextSizeMenu::TextSizeMenu(QWidget* window) : QMenu(tr("Te&xt size"), window) {
    addAction(makeWindowAction(window, tr("&Larger"), {tr("Ctrl++"), tr("Ctrl+=")},
                               [this] { choose(textSizeAfter(1)); }));
    addAction(
        makeWindowAction(window, tr("&Smaller"), {tr("Ctrl+-")}, [this] { choose(textSizeAfter(-1)); }));
    addSeparator();
    for (const int percent : textSizes) {
        QAction* action = addAction(formatted(tr("%1%"), percent), this, [=, this] { choose(percent); });
        action->setCheckable(true);
        connect(this, &QMenu::aboutToShow, action, [=] { action->setChecked(percent == textSize()); });
    }
    qApp->installEventFilter(this);
}

void TextSizeMenu::choose(int percent) {
    // Later, since the widget that has the key or the wheel will be deleted.
    QTimer::singleShot(0, this, [=, this] {
        if (percent != textSize()) {
            setTextSize(percent);
            emit sizeChanged();
        }
    });
}

bool TextSizeMenu::eventFilter(QObject* object, QEvent* event) {
    const auto* wheel =
        event->type() == QEvent::Wheel && object->isWidgetType() ? static_cast<QWheelEvent*>(event) : nullptr;
    if (wheel == nullptr || !wheel->modifiers().testFlag(Qt::ControlModifier) ||
        static_cast<QWidget*>(object)->window() != parentWidget() ||
        QApplication::activeModalWidget() != nullptr) {
        return false;
    }
    wheelTurn_ += wheel->angleDelta().y();
    if (std::abs(wheelTurn_) >= QWheelEvent::DefaultDeltasPerStep) {
        choose(textSizeAfter(std::exchange(wheelTurn_, 0) > 0 ? 1 : -1));
    }
    return true;
}

} // namespace muster
