#pragma once

#include "tests/support/outcomes.h"

#include <QApplication>
#include <QTest>
#include <QWidget>

// Driving real widgets as a user would.
namespace muster::test {

/// Lets queued events, zero timers and deferred deletions run.
void settle();

/// Shows a window, and gives it the keyboard.
void activate(QWidget* window);

/// Sends a key such as "Ctrl+R", "Return" or "Down" to wherever the keyboard is.
void press(const QString& keys);

/// Types text to wherever the keyboard is. A '\n' is Return, and a '\t' is Tab.
void type(const QString& text);

/// Clicks the visible button with this text, mnemonics aside.
void click(QWidget* parent, const QString& text);

/// Every visible label's text, one a line.
QString visibleText(const QWidget* parent);

/// The child with this object name, or the first of its type. If there is none, it ends the test.
template <class Widget>
Widget* child(const QObject* parent, const QString& name = {}) {
    auto* found = parent->findChild<Widget*>(name);
    if (found == nullptr) {
        throw std::runtime_error("no such widget: " + name.toStdString());
    }
    return found;
}

/// The visible window of this type, or null.
template <class Window>
Window* shown() {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = dynamic_cast<Window*>(widget); window != nullptr && window->isVisible()) {
            return window;
        }
    }
    return nullptr;
}

/// Checks every item model under a widget, for as long as it lives. A fault ends the program.
void testModels(QWidget* parent);

} // namespace muster::test
