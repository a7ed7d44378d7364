#pragma once

class QMenu;
class QWidget;

namespace muster {

/// Light or dark can be chosen here, since not every desktop tells Qt which it is.
enum class Appearance { System, Light, Dark };

/// Applies it, and remembers it.
void setAppearance(Appearance appearance);
void restoreAppearance();

QMenu* makeAppearanceMenu(QWidget* parent);

} // namespace muster
