#pragma once

#include <QAction>
#include <QWidget>

#include <functional>

class QAbstractButton;
class QMenu;

namespace muster {

/// An action whose keys work while the keyboard is within `owner`.
QAction* makeAction(QWidget* owner, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run);
/// The same, with keys that work anywhere in the owner's window.
QAction* makeWindowAction(QWidget* owner, const QString& text, const QList<QKeySequence>& keys,
                          const std::function<void()>& run);

/// "Ctrl+K" as this system writes it.
QString nativeKeys(const char* keys);

/// Ctrl+Y, and whatever else this system uses.
QList<QKeySequence> redoKeys();

QAction* makeSeparator(QWidget* owner);

/// Has addToMenu put these actions in a submenu of that title, where the first of them would stand.
void groupInMenus(const QList<QAction*>& actions, const QString& title);
/// Leaves out an action with no text, which is there for its key.
void addToMenu(QMenu* menu, const QList<QAction*>& actions);

/// A push button that follows an action's state, and names its key in a tooltip. Its text is `text`, or else
/// the action's.
QAbstractButton* buttonFor(QAction* action, const QString& text = {});

} // namespace muster
