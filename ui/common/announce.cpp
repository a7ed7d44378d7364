#include "ui/common/announce.h"

#include <QAccessible>
#include <QApplication>

namespace muster {

void announce(QWidget* widget, const QString& text) {
    if (text.isEmpty() || !QAccessible::isActive()) {
        return;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(widget, text);
    QAccessible::updateAccessibility(&event);
#else
    // An alert is dropped on Linux, and only chimes on Windows. A new description of what has the keyboard is
    // read.
    QWidget* focused = widget->window()->focusWidget();
    QWidget* speaker = focused != nullptr ? focused : widget;
    const QString own = speaker->accessibleDescription();
    speaker->setAccessibleDescription(text);
    QObject::connect(
        qApp, &QApplication::focusChanged, speaker,
        [speaker, own, text] {
            if (speaker->accessibleDescription() == text) {
                speaker->setAccessibleDescription(own);
            }
        },
        Qt::SingleShotConnection);
#endif
}

} // namespace muster
