#include "ui/scores/figure_choice.h"

#include "core/campaign/columns/counters.h"
#include "core/parsing/loss_text.h"
#include "ui/common/plain_text.h"

#include <QBoxLayout>
#include <QRadioButton>

namespace muster {

FigureChoice::FigureChoice(QWidget* parent) : QWidget(parent) {
    (new QHBoxLayout(this))->setContentsMargins({});
    add(DayFigure::Scores, tr("Scores"));
    add(DayFigure::Losses, tr("Losses"));
    buttons_.front().second->setChecked(true);
}

void FigureChoice::add(DayFigure figure, const QString& text) {
    auto* button = new QRadioButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
    buttons_.emplace_back(figure, button);
    connect(button, &QRadioButton::toggled, this, [this](bool isChosen) {
        if (isChosen) {
            emit changed();
        }
    });
}

void FigureChoice::follow(const Campaign& campaign) {
    // The grids look alike, and a new day's first score would be taken for men lost.
    if (std::exchange(today_, campaign.today()) < campaign.today()) {
        buttons_.front().second->setChecked(true);
    }
    for (const OwnColumn* counter : countersOf(campaign)) {
        if (const DayFigure figure(DayFigure::Spent, counter->id);
            std::ranges::none_of(buttons_, [&](const auto& button) { return button.first == figure; })) {
            add(figure, {});
        }
    }
    for (const auto& [figure, button] : buttons_) {
        if (figure.kind != DayFigure::Spent) {
            continue;
        }
        const OwnColumn* counter = campaign.records<OwnColumn>().find(figure.counter);
        const bool exists = counter != nullptr && counter->isCounter();
        button->setVisible(exists);
        if (exists) {
            const QString name = fontMetrics().elidedText(toQt(counter->name), Qt::ElideRight,
                                                          fontMetrics().averageCharWidth() * 18);
            button->setText(formatted(tr("%1 spent"), withoutMnemonics(name)));
        } else if (button->isChecked()) {
            buttons_.front().second->setChecked(true);
        }
    }
}

void FigureChoice::chooseScores() {
    buttons_.front().second->setChecked(true);
}

void FigureChoice::chooseNext() {
    const auto current =
        std::ranges::find_if(buttons_, [](const auto& button) { return button.second->isChecked(); });
    const auto next = std::find_if(current + 1, buttons_.end(),
                                   [](const auto& button) { return !button.second->isHidden(); });
    (next != buttons_.end() ? *next : buttons_.front()).second->setChecked(true);
}

DayFigure FigureChoice::chosen() const {
    return std::ranges::find_if(buttons_, [](const auto& button) { return button.second->isChecked(); })
        ->first;
}

QString FigureChoice::legend(const Ruleset& rules) const {
    switch (chosen().kind) {
    case DayFigure::Losses:
        return formatted(tr("Men lost on each day. %1 Type +20 for men who joined."), lossesHint(rules));
    case DayFigure::Spent:
        return tr("What each unit spent on each day. Type +2 for what was restored to it.");
    case DayFigure::Scores:
        break;
    }
    return tr(
        "Italic figures are pending. A negative day counts as 0. Any score, even 0, means engaged. A marked "
        "corner has actions or times behind it.");
}

} // namespace muster
