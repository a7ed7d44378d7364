#include "core/campaign/battles/line_up.h"
#include "core/campaign/officers/officer_edits.h"
#include "tests/support/window_test.h"
#include "tests/ui/shell/tour.h"
#include "ui/shell/appearance.h"
#include "ui/shell/header_band.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QLabel>

namespace muster::test {
namespace {

class Look : public WindowTest {
protected:
    void TearDown() override {
        setAppearance(Appearance::Light);
        WindowTest::TearDown();
    }

    void tourTheValley(const Visit& visit) {
        visit(&window());
        openSample("valley-1862");
        must(window().document()->apply(
            "edit", [](Campaign& game) { return startBattle(game, {.name = "Romney"}); }));
        must(window().document()->apply("edit",
                                        [](Campaign& game) { return rateCommanders(game, rosterRoot); }));
        goTo("Ashby's Cavalry");
        tour(window(), visit);
    }
};

TEST_F(Look, EveryScreenAndDialogFitsALaptopWithNoLabelOrButtonCut) {
    tourTheValley([](const QWidget* visited) {
        // What a title bar leaves of 1920 by 1080 at 200%, which is less each way than 1366 by 768.
        const QSize least = visited->minimumSizeHint();
        EXPECT_TRUE(least.width() <= 960 && least.height() <= 520)
            << visited->metaObject()->className() << ' ' << least.width() << 'x' << least.height();
        for (const QWidget* widget : widgetsShownIn(visited)) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            if (widget->inherits("QPushButton") || (label != nullptr && !label->text().isEmpty())) {
                const bool whole =
                    label != nullptr && label->wordWrap()
                        ? label->height() >= label->heightForWidth(label->width())
                        : widget->width() >= (widget->minimumWidth() > 0 ? widget->minimumWidth()
                                                                         : widget->minimumSizeHint().width());
                EXPECT_TRUE(whole) << visited->metaObject()->className() << ": "
                                   << qPrintable(widget->property("text").toString());
            }
        }
    });
}

TEST_F(Look, WhateverTakesTheKeyboardHasANameForAScreenReader) {
    tourTheValley([](const QWidget* visited) {
        for (QWidget* widget : widgetsShownIn(visited)) {
            if ((widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr) {
                continue;
            }
            // On some systems a list's name is its current choice, and its label is a relation.
            const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
            EXPECT_TRUE(!face->text(QAccessible::Name).isEmpty() ||
                        !face->relations(QAccessible::Label).isEmpty())
                << widget->metaObject()->className() << " in " << visited->metaObject()->className();
        }
    });
}

TEST_F(Look, TheChosenAppearanceReachesTheWholeWindowAndIsRemembered) {
    openSample("valley-1862");
    const auto groundAt = [this](const QWidget* widget, QPoint point) {
        return window().grab().toImage().pixelColor(widget->mapTo(&window(), point));
    };
    const QWidget* band = child<HeaderBand>(&window());
    const QPoint belowBand(2, band->height() + 2);
    EXPECT_EQ(groundAt(band, belowBand), lightTheme().window);
    pressEach({"Alt+V", "A", "D"});
    EXPECT_EQ(groundAt(band, belowBand), darkTheme().window);
    EXPECT_EQ(groundAt(band, {2, 2}), darkTheme().band);

    useTheme(lightTheme());
    restoreAppearance();
    EXPECT_TRUE(theme().dark);
}

TEST_F(Look, ALineOfTextIsHighEnoughForAnAccentedCapital) {
    const QFontMetrics metrics = window().fontMetrics();
    EXPECT_LE(-metrics.tightBoundingRect("É").top(), metrics.ascent());
}

} // namespace
} // namespace muster::test
