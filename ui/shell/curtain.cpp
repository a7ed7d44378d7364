#include "ui/shell/curtain.h"

#include "ui/battle/table_screen.h"
#include "ui/common/plain_text.h"
#include "ui/common/platform_keys.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPushButton>
#include <QToolTip>
#include <QVBoxLayout>

namespace muster {
namespace {

bool isForTheGameMaster(const QWidget* widget) {
    return qobject_cast<const TableScreen*>(widget->window()) == nullptr;
}

} // namespace

Curtain::Curtain(QObject* parent) : QObject(parent) {
    // A shortcut would not do: it is not heard while a modal dialog or a menu is open.
    qApp->installEventFilter(this);
}

void Curtain::toggle() {
    drawn_ = !drawn_;
    for (const QPointer<QWidget>& cover : std::exchange(covers_, {})) {
        delete cover.data();
    }
    if (!drawn_) {
        return;
    }
    QToolTip::hideText();
    while (QWidget* popup = QApplication::activePopupWidget()) {
        popup->hide();
    }
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->isVisible() && isForTheGameMaster(window)) {
            cover(window);
        }
    }
}

void Curtain::cover(QWidget* window) {
    QLabel* blank = plainLabel(formatted(tr("Press %1 to go on"), nameOfKey(curtainKey)), window);
    auto* back = new QPushButton(tr("Show the window again"));
    back->setFont(textFont(1));
    back->setFocusPolicy(Qt::NoFocus);
    // Queued, since the button goes with its cover.
    connect(back, &QPushButton::clicked, this, &Curtain::toggle, Qt::QueuedConnection);
    auto* layout = new QVBoxLayout(blank);
    layout->addStretch(2);
    layout->addWidget(back, 0, Qt::AlignHCenter);
    layout->addStretch(1);
    blank->setFont(titleFont(1.5));
    blank->setPalette(theme().bandPalette());
    blank->setAlignment(Qt::AlignCenter);
    blank->setAutoFillBackground(true);
    blank->setGeometry(window->rect());
    blank->raise();
    blank->show();
    covers_ << blank;
}

bool Curtain::eventFilter(QObject* object, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isKey = type == QEvent::KeyPress || type == QEvent::ShortcutOverride;
    if ((!drawn_ && !isKey) || !object->isWidgetType()) {
        return false;
    }
    auto* widget = static_cast<QWidget*>(object);
    if (isKey) {
        const auto* press = static_cast<QKeyEvent*>(event);
        const bool ours = press->keyCombination() == curtainKey;
        if (ours && type == QEvent::KeyPress && !press->isAutoRepeat()) {
            toggle();
        }
        // Nothing is typed blind behind the curtain.
        if (ours || (drawn_ && isForTheGameMaster(widget))) {
            event->accept();
            return true;
        }
    } else if (type == QEvent::Show && widget->isWindow() && isForTheGameMaster(widget)) {
        cover(widget);
    } else if (type == QEvent::Resize && widget->isWindow()) {
        for (const QPointer<QWidget>& blank : covers_) {
            if (blank != nullptr && blank->parent() == widget) {
                blank->setGeometry(widget->rect());
            }
        }
    }
    return false;
}

} // namespace muster
