#pragma once

#include <QWidget>

namespace muster {

/// Has a screen reader say this, which is about the widget's window.
void announce(QWidget* widget, const QString& text);

} // namespace muster
