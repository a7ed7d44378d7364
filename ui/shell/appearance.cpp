#include "ui/shell/appearance.h"

#include "core/text/text.h"
#include "ui/common/style.h"
#include "ui/theme/system_look.h"

#include <QActionGroup>
#include <QApplication>
#include <QGuiApplication>
#include <QMenu>
#include <QSettings>

namespace muster {
namespace {

Appearance savedAppearance() {
    return static_cast<Appearance>(
        std::clamp(QSettings().value("appearance").toInt(), 0, static_cast<int>(Appearance::Dark)));
}

} // namespace

void setAppearance(Appearance appearance) {
    QSettings().setValue("appearance", static_cast<int>(appearance));
    restoreAppearance();
}

void restoreAppearance() {
    // Asked in any case, since its first answer must come before any theme.
    const bool systemIsDark = isSystemDark();
    const Appearance chosen = savedAppearance();
    const bool dark = chosen == Appearance::System ? systemIsDark : chosen == Appearance::Dark;
    applyLook(dark ? darkTheme() : lightTheme());
    static const double usualPoints = QApplication::font().pointSizeF();
    QFont font = QApplication::font();
    font.setPointSizeF(usualPoints * textSize() / 100);
    sizes::scaleBy(textSize() / 100.0);
    if (font != QApplication::font()) {
        QApplication::setFont(font);
    }
}

int textSize() {
    return std::clamp(QSettings().value("textSize", 100).toInt(), textSizes.front(), textSizes.back());
}

void setTextSize(int percent) {
    QSettings().setValue("textSize", percent);
    restoreAppearance();
}

int textSizeAfter(int step) {
    const auto place = std::ranges::lower_bound(textSizes, textSize()) - textSizes.begin();
    return textSizes.at(std::clamp<std::ptrdiff_t>(place + step, 0, std::ssize(textSizes) - 1));
}

QMenu* makeAppearanceMenu(QWidget* parent) {
    auto* menu = new QMenu(Text::tr("&Appearance"), parent);
    auto* group = new QActionGroup(menu);
    const auto add = [&](Appearance appearance, const QString& name) {
        QAction* action =
            group->addAction(menu->addAction(name, [appearance] { setAppearance(appearance); }));
        action->setCheckable(true);
        action->setChecked(appearance == savedAppearance());
    };
    add(Appearance::System, Text::tr("As the &system"));
    add(Appearance::Light, Text::tr("&Light"));
    add(Appearance::Dark, Text::tr("&Dark"));
    // The GM may be coming back from the desktop's settings.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, menu, restoreAppearance);
    return menu;
}

} // namespace muster
