#pragma once
#include <array>

class QMenu;
class QWidget;

namespace muster {

/// Light or dark can be chosen here, since not every desktop tells Qt which it is.
enum class Appearance { System, Light, Dark };

/// Applies it, and remembers it.
void setAppearance(Appearance appearance);
void restoreAppearance();

QMenu* makeAppearanceMenu(QWidget* parent);

inline constexpr std::array textSizes{90, 100, 110, 125, 150, 175, 200};

/// In percent.
int textSize();
/// Applies it, and remembers it. Widgets that exist already keep their size, and must be made again.
void setTextSize(int percent);
/// The next of textSizes up (1) or down (-1).
int textSizeAfter(int step);

} // namespace muster
