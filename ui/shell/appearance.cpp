#include "ui/shell/appearance.h"

#include "core/text/text.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOptionButton>

namespace muster {
namespace {

/// Fusion outlines tick boxes and radio buttons in a shade of the window's colour, which is lost in the dark.
class DarkFusion : public QProxyStyle {
public:
    DarkFusion() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (button == nullptr || (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        QStyleOptionButton outlined = *button;
        outlined.palette.setColor(QPalette::Window, button->palette.color(QPalette::Text));
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }
};

QPalette paletteOf(Appearance appearance) {
    const bool dark = appearance == Appearance::Dark;
    const QColor window = dark ? QColor(58, 60, 64) : QColor(239, 239, 239);
    QPalette palette(window, window);
    palette.setColor(QPalette::Base, dark ? QColor(30, 31, 34) : Qt::white);
    palette.setColor(QPalette::AlternateBase, dark ? QColor(41, 42, 46) : QColor(247, 247, 247));
    palette.setColor(QPalette::Highlight, dark ? QColor(46, 112, 178) : QColor(40, 120, 190));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, dark ? QColor(125, 180, 245) : QColor(20, 90, 170));
    palette.setColor(QPalette::PlaceholderText, dark ? QColor(160, 160, 160) : QColor(115, 115, 115));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, dark ? QColor(232, 232, 232) : Qt::black);
        palette.setColor(QPalette::Disabled, role, dark ? QColor(125, 125, 125) : QColor(160, 160, 160));
    }
    return palette;
}

Appearance savedAppearance() {
    return static_cast<Appearance>(
        std::clamp(QSettings().value("appearance").toInt(), 0, static_cast<int>(Appearance::Dark)));
}

} // namespace

void setAppearance(Appearance appearance) {
    static const QString systemStyle = QApplication::style()->name();
    QSettings().setValue("appearance", static_cast<int>(appearance));
    // Only Fusion follows a palette on every system.
    if (appearance == Appearance::Dark) {
        QApplication::setStyle(new DarkFusion);
    } else {
        QApplication::setStyle(appearance == Appearance::System ? systemStyle : "fusion");
    }
    QApplication::setPalette(appearance == Appearance::System ? QPalette() : paletteOf(appearance));
}

void restoreAppearance() {
    if (savedAppearance() != Appearance::System) {
        setAppearance(savedAppearance());
    }
}

QMenu* makeAppearanceMenu(QWidget* parent) {
    auto* menu = new QMenu(Text::tr("&Appearance"), parent);
    auto* group = new QActionGroup(menu);
    for (const QString& name : {Text::tr("As the &system"), Text::tr("&Light"), Text::tr("&Dark")}) {
        const auto appearance = static_cast<Appearance>(group->actions().size());
        QAction* action =
            group->addAction(menu->addAction(name, [appearance] { setAppearance(appearance); }));
        action->setCheckable(true);
        action->setChecked(appearance == savedAppearance());
    }
    return menu;
}

} // namespace muster
