#include "ui/roll/roll_board.h"

#include "ui/common/plain_text.h"
#include "ui/common/scrolling.h"
#include "ui/roll/painted.h"
#include "ui/roll/roll_card.h"
#include "ui/theme/fonts.h"
#include "ui/theme/side_colours.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainterPath>

namespace muster {

RollBoard::RollBoard(QWidget* parent)
    : QWidget(parent), row_(new QHBoxLayout), firstPlace_(makeEmptyPlace(tr("Choose a unit"))),
      secondPlace_(makeEmptyPlace(tr("Choose an opponent"))),
      odds_(new Painted<QWidget>([this](QPainter& painter, const QRect& box) { paintOdds(painter, box); })),
      words_(wrappedLabel()) {
    auto* sheet = new QWidget;
    sheet->setLayout(row_);
    row_->setContentsMargins({});
    row_->setSpacing(6);
    row_->addWidget(firstPlace_, 2);
    row_->addWidget(secondPlace_, 2);
    QScrollArea* scroll = scrolling(sheet);
    scroll->setMinimumHeight(fontMetrics().height() * 25 / 2);
    odds_->setFixedHeight(fontMetrics().height() + 2);
    words_->setObjectName("rollWords");
    words_->setAlignment(Qt::AlignCenter);
    words_->setFixedHeight(fontMetrics().lineSpacing() * 2 + 4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(scroll, 1);
    layout->addWidget(odds_);
    layout->addWidget(words_);
}

QAbstractButton* RollBoard::makeEmptyPlace(const QString& text) {
    auto* place = new Painted<QAbstractButton>([text](QPainter& painter, const QRect& box) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().outline, 1, Qt::DashLine));
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), sizes::cardRadius,
                                sizes::cardRadius);
        painter.setPen(theme().quiet);
        painter.drawText(box, Qt::AlignCenter, text);
    });
    place->setText(text);
    place->setCursor(Qt::PointingHandCursor);
    place->setMinimumWidth(fontMetrics().horizontalAdvance(text) + 2 * sizes::padding);
    place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    connect(place, &QAbstractButton::clicked, this,
            [=, this] { emit unitWanted(place->mapToGlobal(place->rect().center())); });
    return place;
}

void RollBoard::present(const RollPicture& picture) {
    picture_ = picture;
    while (cards_.size() < picture.cards.size()) {
        auto* card = new RollCard;
        row_->insertWidget(static_cast<int>(cards_.size()), card, 1);
        cards_.push_back(card);
        emit cardMade(card);
    }
    for (std::size_t i = 0; i < cards_.size(); ++i) {
        if (i < picture.cards.size()) {
            cards_[i]->present(picture.cards[i], picture);
            row_->setStretchFactor(cards_[i], picture.cards[i].square ? 3 : 2);
        }
        cards_[i]->setVisible(i < picture.cards.size());
    }
    const bool opposed = std::ranges::count(picture.cards, Party::Second, &CardFace::party) > 0;
    firstPlace_->setVisible(picture.cards.empty());
    const bool needsNobody = picture.kind == EventKind::Rally || picture.kind == EventKind::Square;
    secondPlace_->setVisible(picture.cards.empty() || (!opposed && !picture.rolled && !needsNobody));
    secondPlace_->setEnabled(!picture.cards.empty());

    QStringList shares;
    std::ranges::transform(picture.odds, std::back_inserter(shares), &OddsShare::label);
    odds_->setAccessibleName(shares.join(", "));
    odds_->update();

    constexpr std::array scales{1.6, 1.3};
    const auto* const fits = std::ranges::find_if(scales, [&](double scale) {
        return QFontMetrics(titleFont(scale)).horizontalAdvance(picture.words) < words_->width() - sizes::gap;
    });
    words_->setFont(picture.rolled ? titleFont(fits != scales.end() ? *fits : 1) : textFont());
    words_->setText(picture.words);
    words_->setToolTip(plainToolTip(picture.words));
    loud_ = false;
    colourWords();
}

void RollBoard::showFault(const QString& message, bool loud) {
    words_->setFont(loud ? boldFont() : textFont());
    words_->setText(message);
    words_->setToolTip(plainToolTip(message));
    loud_ = loud;
    colourWords();
}

void RollBoard::colourWords() {
    QPalette colours;
    colours.setColor(QPalette::WindowText, loud_             ? theme().bad
                                           : picture_.rolled ? theme().text
                                                             : theme().quiet);
    words_->setPalette(colours);
}

void RollBoard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        colourWords();
    }
}

void RollBoard::paintOdds(QPainter& painter, const QRect& box) const {
    QPainterPath outline;
    outline.addRoundedRect(box, sizes::controlRadius, sizes::controlRadius);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipPath(outline);
    painter.setFont(boldFont(smallPrint));
    double left = 0;
    for (const OddsShare& share : picture_.odds) {
        const double part =
            static_cast<double>(share.chance.numerator) / static_cast<double>(share.chance.denominator);
        const QRectF length(left, 0, box.width() * part, box.height());
        const QColor fill = share.colour.isValid() ? sideColours(share.colour).fill : theme().track;
        // A gap tells two shares apart when their colours do not.
        painter.fillRect(length.adjusted(left > 0 && part > 0.01 ? 2 : 0, 0, 0, 0), fill);
        painter.setPen(textOn(fill));
        const bool first = &share == &picture_.odds.front();
        const bool last = &share == &picture_.odds.back();
        const QRectF room = first || last ? length.adjusted(10, 0, -10, 0) : length;
        if (painter.fontMetrics().horizontalAdvance(share.label) <= room.width()) {
            painter.drawText(room,
                             Qt::AlignVCenter | (first  ? Qt::AlignLeft
                                                 : last ? Qt::AlignRight
                                                        : Qt::AlignHCenter),
                             share.label);
        }
        left = length.right();
    }
}

} // namespace muster
