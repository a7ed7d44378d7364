#include "ui/roll/roll_card.h"

#include "core/text/number_formats.h"
#include "core/text/terms.h"
#include "core/wording/log_lines.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/roll/chip_row.h"
#include "ui/roll/die_faces.h"
#include "ui/roll/forecast_words.h"
#include "ui/roll/painted.h"
#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"
#include "ui/theme/side_colours.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace muster {
namespace {

constexpr int cardPip = 9;

QAbstractButton* cardButton(Icon icon, const QString& text) {
    auto* button = new QToolButton;
    button->setIcon(iconOf(icon));
    button->setText(text);
    button->setToolTip(text);
    button->setAutoRaise(true);
    button->setFixedHeight(button->fontMetrics().height() + 4);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace

RollCard::RollCard(QWidget* parent)
    : Card(parent), name_(elidedLabel()), standing_(elidedLabel()), chips_(new ChipRow(false)),
      modifiers_(new ChipRow(true)), faces_(new DieFaces), square_(makeSum(true)), sum_(makeSum(false)),
      lost_(plainLabel()), casualties_(figureField(tr("Casualties"), 3)), state_(new Badge) {
    setMinimumWidth(fontMetrics().averageCharWidth() * 25);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    name_->setFont(titleFont(1.1));
    standing_->setFont(textFont(smallPrint));
    standing_->setForegroundRole(QPalette::PlaceholderText);
    lost_->setForegroundRole(QPalette::PlaceholderText);
    auto* sums = new QHBoxLayout;
    sums->addWidget(square_, 1);
    sums->addWidget(sum_, 1);
    auto* foot = new QHBoxLayout;
    // After the casualties, its −1 and +1 would seem to count them.
    foot->addWidget(modifiers_, 1, Qt::AlignVCenter);
    // The box keeps its place whether or not there is a badge.
    foot->addWidget(state_);
    foot->addStretch();
    foot->addWidget(lost_);
    foot->addWidget(casualties_);
    foot->addStrut(casualties_->sizeHint().height());

    foot->setSpacing(5);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, sizes::stripe + 1, 8, 5);
    layout->setSpacing(3);
    layout->addLayout(makeHeading());
    layout->addWidget(chips_);
    layout->addLayout(sums, 1);
    layout->addWidget(faces_);
    layout->addLayout(foot);
    connect(chips_, &ChipRow::chosen, this, [this](int index) { emit situationToggled(offered_.at(index)); });
    connect(modifiers_, &ChipRow::chosen, this, &RollCard::takeModifier);
    connect(faces_, &DieFaces::chosen, this, &RollCard::takeFace);
    connect(casualties_, &QLineEdit::textEdited, this, &RollCard::casualtiesEdited);
}

QLayout* RollCard::makeHeading() {

    pips_ = new Painted<QWidget>([this](QPainter& painter, const QRect& box) {
        paintPips(painter, box, pipsOf(face_.unit), sideColours(face_.colour).ink);
    });
    ally_ = cardButton(Icon::Add, tr("Add an ally"));
    remove_ = cardButton(Icon::Close, tr("Take out of this roll"));
    connect(ally_, &QAbstractButton::clicked, this,
            [this] { emit allyWanted(ally_->mapToGlobal(ally_->rect().bottomLeft())); });
    connect(remove_, &QAbstractButton::clicked, this, &RollCard::removalWanted);
    auto* top = new QHBoxLayout;
    top->setSpacing(0);
    top->addWidget(name_, 1);
    top->addWidget(ally_);
    top->addWidget(remove_);
    top->addStrut(ally_->sizeHint().height());
    auto* under = new QHBoxLayout;
    under->addWidget(standing_, 1);
    under->addWidget(pips_);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addLayout(top);
    words->addLayout(under);
    return words;
}

QAbstractButton* RollCard::makeSum(bool forSquare) {
    auto* button = new Painted<QAbstractButton>([=, this](QPainter& painter, QRect box) {
        if (face_.square) {
            const int line = fontMetrics().height();
            painter.setPen(theme().quiet);
            painter.drawText(box, Qt::AlignHCenter | Qt::AlignTop,
                             eventName(forSquare ? EventKind::Square : EventKind::Melee));
            box.adjust(line / 2, line + 2, -line / 2, 0);
        }
        if (const auto& sum = forSquare ? face_.square : face_.sum) {
            paintSum(painter, box, *sum, {dice_, sideColours(face_.colour).fill}, theme());
        }
    });
    button->setText(forSquare ? tr("Die for square") : tr("Die"));
    button->setMinimumHeight(fontMetrics().height() * 5 / 2);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    connect(button, &QAbstractButton::clicked, this, [=, this] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(tr("Muster rolls it"), this, [=, this] { emit dieChosen(forSquare, std::nullopt); });
        for (int face = 1; face <= dice_.faces; ++face) {
            menu->addAction(toQt(face), this, [=, this] { emit dieChosen(forSquare, face); });
        }
        menu->popup(button->mapToGlobal(button->rect().center()));
    });
    return button;
}

void RollCard::present(const CardFace& face, const RollPicture& picture) {
    face_ = face;
    dice_ = picture.dice;
    const UnitView& unit = face.unit;
    setStripe(sideColours(face.colour).fill);
    name_->setText(toQt(unit.number + ' ' + unit.name));
    standing_->setText(describeTroops(unit));
    setAccessibleName(name_->text());
    pips_->setFixedSize(pipsSize(pipsOf(unit).count(), cardPip));
    pips_->setToolTip(formatted(tr("UE %1"), unit.efficiency.value));
    ally_->setVisible(!picture.rolled && isOpposed(*picture.kind));
    remove_->setVisible(!picture.rolled);
    square_->setVisible(face.square.has_value());
    sum_->setVisible(face.sum || !face.square);
    for (const auto& [button, sum] : {std::pair(square_, face.square), std::pair(sum_, face.sum)}) {
        button->setEnabled(sum && !picture.rolled);
        button->setToolTip(button->isEnabled() ? tr("Click to give a real die") : QString());
        button->setAccessibleDescription(sum ? describeEffective(sum->roll) : QString());
    }
    const Men taken = picture.rolled ? face.lost.value_or(0) : 0;
    lost_->setText(taken > 0 ? formatted(tr("%1 lost. More"), formatCount(taken)) : tr("Lost"));
    const bool isFirer = picture.kind == EventKind::Shooting && face.party == Party::First;
    lost_->setVisible(unit.secrets && !isFirer);
    casualties_->setVisible(unit.secrets && !isFirer);
    modifiers_->setVisible(!isFirer && !picture.rolled);
    if (window()->focusWidget() != casualties_) {
        casualties_->setText(face.lost && !picture.rolled ? toQt(*face.lost) : QString());
    }
    showChips(picture.rolled);
    showFaces(picture.rolled);
    showState(picture.rolled);
    update();
}

void RollCard::showChips(bool rolled) {
    std::vector<Chip> chips;
    offered_.clear();
    for (int index = 0; index < std::ssize(face_.situations); ++index) {
        const auto& [situation, on, held] = face_.situations[index];
        // A square counts by itself.
        if (situation.inSquare && !on) {
            continue;
        }
        offered_.push_back(index);
        const QString text = toQt(situation.name) + ' ' + formatModifier(situation.modifier);
        const Tint tint = !on ? Tint::Shade : situation.modifier < 0 ? Tint::Problem : Tint::Success;
        chips.push_back({on ? "✓ " + text : text, tint,
                         formatted(tr("Or type %1"), on && held ? "no" + situation.key : situation.key)});
    }
    chips_->present(chips);
    chips_->setEnabled(!rolled);
    const auto chip = [this](int step) {
        const bool counts = face_.modifier * step > 0;
        return Chip{formatModifier(counts ? face_.modifier : step), counts ? Tint::Accent : Tint::Shade,
                    tr("A modifier of your own to its UE")};
    };
    modifiers_->present({chip(-1), chip(1)});
}

void RollCard::takeModifier(int index) {
    emit modifierChosen(face_.modifier + (index == 0 ? -1 : 1));
}

void RollCard::showFaces(bool rolled) {
    const std::optional<Sum>& sum = face_.sum ? face_.sum : face_.square;
    faces_->present(sum && !rolled ? dice_.faces : 0, sum ? sum->roll.die() : std::nullopt);
}

/// The die for square is the first to be given. The same face again leaves the die to Muster.
void RollCard::takeFace(int face) {
    const bool squareNeedsDie = face_.square && !face_.square->roll.die() &&
                                !foregoneCheck(face_.square->roll.effective, dice_).has_value();
    const bool forSquare = squareNeedsDie || !face_.sum;
    emit dieChosen(forSquare, (forSquare ? face_.square : face_.sum)->roll.die() == face
                                  ? std::nullopt
                                  : std::optional(face));
}

void RollCard::showState(bool rolled) {
    const UnitView& unit = face_.unit;
    if (unit.state != UnitState::Steady) {
        state_->present(stateName(unit.state), tintOf(unit.state));
    } else if (face_.verdict == Verdict::Won || face_.verdict == Verdict::Tied) {
        state_->present(tr("stands"), Tint::Success);
    } else if (face_.verdict == Verdict::Passed) {
        state_->present(tr("passes"), Tint::Success);
    } else if (face_.verdict == Verdict::Failed) {
        state_->present(tr("fails"), Tint::Problem);
    } else {
        const bool isReserve = !rolled && unit.secrets && unit.secrets->reserve;
        state_->present(isReserve ? tr("in reserve") : QString(), Tint::Caution);
    }
}

} // namespace muster
