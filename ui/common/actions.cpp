#include "ui/common/actions.h"

#include "core/text/text.h"
#include "ui/common/plain_text.h"

#include <QMenu>
#include <QPushButton>

#include <map>

namespace muster {

QAction* makeAction(QWidget* owner, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run) {
    auto* action = new QAction(text, owner);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setShortcutVisibleInContextMenu(true);
    // A key held down a moment too long must not roll twice, or delete the next unit too.
    action->setAutoRepeat(false);
    QObject::connect(action, &QAction::triggered, owner, run);
    owner->addAction(action);
    return action;
}

QAction* makeWindowAction(QWidget* owner, const QString& text, const QList<QKeySequence>& keys,
                          const std::function<void()>& run) {
    QAction* action = makeAction(owner, text, keys, run);
    action->setShortcutContext(Qt::WindowShortcut);
    return action;
}

QString nativeKeys(const char* keys) {
    return QKeySequence(keys).toString(QKeySequence::NativeText);
}

QList<QKeySequence> redoKeys() {
    const QKeySequence usual(Qt::CTRL | Qt::Key_Y);
    const QList<QKeySequence> keys = QKeySequence::keyBindings(QKeySequence::Redo);
    return keys.contains(usual) ? keys : keys + QList{usual};
}

QAction* makeSeparator(QWidget* owner) {
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    owner->addAction(separator);
    return separator;
}

void groupInMenus(const QList<QAction*>& actions, const QString& title) {
    for (QAction* action : actions) {
        action->setData(title);
    }
}

void addToMenu(QMenu* menu, const QList<QAction*>& actions) {
    std::map<QString, QMenu*> menus{{QString(), menu}};
    for (QAction* action : actions) {
        QMenu*& holder = menus[action->data().toString()];
        holder = holder != nullptr ? holder : menu->addMenu(action->data().toString());
        holder->setToolTipsVisible(true);
        if (action->isSeparator() || !action->text().isEmpty()) {
            holder->addAction(action);
        }
    }
}

QAbstractButton* buttonFor(QAction* action, const QString& text) {
    auto* button = new QPushButton;
    button->setAutoDefault(false);
    // A click leaves the keyboard where it was, in the list that the button acts on.
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [=] {
        const QString name = action->text().remove('&');
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        button->setText(text.isEmpty() ? name : text);
        button->setIcon(action->icon());
        button->setToolTip(plainToolTip(
            joined({keys.isEmpty() ? name : formatted("%1 (%2)", name, keys), action->statusTip()}, "\n")));
        button->setEnabled(action->isEnabled());
        if (!action->isVisible() || button->parentWidget() != nullptr) {
            button->setVisible(action->isVisible());
        }
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace muster
