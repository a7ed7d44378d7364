#include "ui/today/side_card.h"

#include "core/text/number_formats.h"
#include "core/text/terms.h"
#include "ui/common/plain_text.h"
#include "ui/common/table_painting.h"
#include "ui/theme/fonts.h"
#include "ui/theme/marks.h"
#include "ui/unit/spread_chart.h"

#include <QKeyEvent>
#include <QPainter>

namespace muster {
namespace {

QString countOfUnitsIn(const Totals& totals) {
    return Text::tr("%n unit|%n units", nullptr, totals.units);
}

} // namespace

SideCard::SideCard(QWidget* parent) : QAbstractButton(parent) {
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void SideCard::present(const View& view, const SideSurvey& survey, const QColor& colour) {
    const Totals& totals = survey.totals;
    const bool countsMen = totals.knowsAnyStrength();
    survey_ = survey;
    colour_ = colour;
    top_ = view.showsQuality() ? std::optional(view.campaign().rules.topQuality()) : std::nullopt;
    name_ = toQt(view.campaign().roster.at(survey.side).name);
    figure_ = formatCount(countsMen ? totals.men : totals.units);
    noun_ = !countsMen        ? (totals.units == 1 ? tr("unit") : tr("units"))
            : totals.men == 1 ? tr("man")
                              : tr("men");
    notes_.clear();
    if (countsMen) {
        notes_ << (totals.unitsOfUnknownStrength == 0
                       ? formatted(tr("in %1"), countOfUnitsIn(totals))
                       : formatted(tr("in %1 of %2"),
                                   formatCount(totals.units - totals.unitsOfUnknownStrength),
                                   countOfUnitsIn(totals)));
    }
    if (survey.lost > 0) {
        notes_ << (totals.dueBack > 0 ? formatted(tr("%1 lost, %2 due back"), formatCount(survey.lost),
                                                  formatCount(totals.dueBack))
                                      : formatted(tr("%1 lost"), formatCount(survey.lost)));
    }
    setAccessibleName(formatted("%1: %2 %3 %4", name_, figure_, noun_, notes_.join("; ")).trimmed());
    QStringList levels;
    for (const auto& [level, units] : survey.unitsByQuality) {
        if (units > 0) {
            levels << formatted("%1: %2", qualityWithNumber(view.campaign().rules, {level}), units);
        }
    }
    setAccessibleDescription(levels.join(", "));
    setToolTip(levels.isEmpty() ? QString() : plainToolTip(levels.join('\n')));
    update();
}

QSize SideCard::minimumSizeHint() const {
    return {fontMetrics().averageCharWidth() * 32, fontMetrics().height() * 7 + 2 * sizes::padding};
}

void SideCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const SideColours colours = sideColours(colour_);
    const Face& fine = tableFaces().smallPlain;
    paintCard(painter, rect(), colours.fill);
    if (hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().accent, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), sizes::cardRadius, sizes::cardRadius);
    }
    QRect room =
        rect().adjusted(sizes::padding + 2, sizes::padding, -sizes::padding - 2, -sizes::padding + 4);
    const int letter = fontMetrics().averageCharWidth();
    const int chartWidth = std::min(room.width() - letter * 19, letter * 36);
    if (top_ && chartWidth >= letter * 12) {
        const QRect chart = placed(room, {chartWidth, room.height()}, Qt::AlignRight);
        const int captionHeight = fine.metrics.height() + 3;
        paintText(painter, {chart.topLeft(), QSize(chart.width(), captionHeight)}, tr("units by quality"),
                  fine, theme().quiet, Qt::AlignRight);
        paintSpread(painter, chart.adjusted(0, captionHeight, 0, 0), survey_.unitsByQuality, top_->level,
                    colours.ink);
        room.setRight(chart.left() - sizes::gap);
    }
    if (const int armsWidth = letter * 26; room.width() >= armsWidth + letter * 26) {
        const int gap = top_ ? (room.width() - armsWidth - letter * 26) / 2 : 0;
        const QRect arms = placed(room, {armsWidth, room.height()}, Qt::AlignRight).translated(-gap, 0);
        paintArms(painter, arms, colours.ink);
        room.setRight(arms.left() - sizes::gap);
    }
    paintFigures(painter, room, colours.ink);
}

void SideCard::paintFigures(QPainter& painter, QRect room, const QColor& ink) const {
    const auto take = [&](const Face& face, int more) {
        const QRect line(room.topLeft(), QSize(room.width(), face.metrics.height() + more));
        room.setTop(line.bottom() + 1);
        return line;
    };
    const Face title(titleFont(1.25));
    const Face& plain = tableFaces().plain;
    const Face& fine = tableFaces().smallPlain;
    paintText(painter, take(title, 4), name_, title, ink);
    const Face usual(boldFont(2.5));
    const int spare = room.width() - plain.widthOf(noun_) - 8;
    const Face large(boldFont(2.5 * std::clamp(spare / (usual.widthOf(figure_) + 4.0), 0.4, 1.0)));
    const QRect line = take(usual, 2);
    const int baseline = line.top() + usual.metrics.ascent();
    painter.setFont(large.font);
    painter.setPen(theme().text);
    painter.drawText(line.left(), baseline, figure_);
    painter.setFont(plain.font);
    painter.setPen(theme().quiet);
    painter.drawText(line.left() + large.widthOf(figure_) + 8, baseline, noun_);
    for (const QString& note : notes_) {
        paintText(painter, take(fine, 4), note, fine, theme().quiet);
    }
}

void SideCard::paintArms(QPainter& painter, const QRect& room, const QColor& ink) const {
    const Face& face = tableFaces().plain;
    const int pitch = face.metrics.height() + 12;
    QRect line(room.left(), room.center().y() - pitch * static_cast<int>(survey_.arms.size()) / 2,
               room.width(), pitch);
    for (const auto& [arm, totals] : survey_.arms) {
        paintSymbol(painter, placed(line, sizes::symbol), arm, ink);
        paintText(painter, line.adjusted(symbolRoom() + 2, 0, 0, 0), capitalised(armName(arm)), face,
                  theme().quiet);
        paintText(painter, line, totals.knowsAnyStrength() ? formatCount(totals.men) : countOfUnitsIn(totals),
                  tableFaces().bold, theme().text, Qt::AlignRight);
        line.translate(0, pitch);
    }
}

void SideCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace muster
