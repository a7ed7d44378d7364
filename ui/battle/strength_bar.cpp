#include "ui/battle/strength_bar.h"

#include "core/text/text.h"
#include "ui/theme/marks.h"
#include "ui/theme/side_colours.h"

#include <QPainter>

namespace muster {

StrengthBar::StrengthBar(const QColor& colour) : colour_(colour) {
    setFixedHeight(sizes::bar + 6);
    hide();
}

void StrengthBar::present(const SideStrength& side, int breakPoint) {
    share_ = 1.0 * side.efficiency / std::max(side.startingEfficiency, 1);
    breakPoint_ = breakPoint;
    setToolTip(breakPoint > 0 ? formatted(Text::tr("The mark is its break point, at %1%."), breakPoint)
                              : QString());
    show();
    update();
}

void StrengthBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect bar = rect().adjusted(8, 3, -8, -3);
    paintBar(painter, bar, {share_}, sideColours(colour_).ink);
    if (breakPoint_ > 0) {
        const int at = bar.left() + bar.width() * breakPoint_ / wholeInPercent;
        painter.fillRect(at - 2, 0, 4, height(), theme().card);
        painter.fillRect(at - 1, 0, 2, height(), theme().bad);
    }
}

} // namespace muster
