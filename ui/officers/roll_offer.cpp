#include "ui/officers/roll_offer.h"

#include "core/wording/officer_words.h"
#include "ui/common/plain_text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace muster {

RollOffer::RollOffer(Workspace& workspace, QWidget* parent)
    : Card(parent), workspace_(workspace), words_(wrappedLabel()), settle_(new QPushButton) {
    auto* leave = new QPushButton(tr("Leave as it is"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(sizes::padding, 6, 6, 6);
    layout->addWidget(words_, 1);
    layout->addWidget(settle_);
    layout->addWidget(leave);
    hide();

    connect(&workspace, &Workspace::changed, this, &RollOffer::refresh);
    connect(&workspace, &Workspace::applied, this,
            [this](const Applied& applied) { add(applied.rollsInQuestion); });
    connect(settle_, &QPushButton::clicked, this, [this] {
        workspace_.edit(tr("officers' dice for a corrected day"), [this](Campaign& campaign) {
            settleRolls(campaign, rolls_);
            return Status();
        });
    });
    connect(leave, &QPushButton::clicked, this, [this] {
        rolls_.clear();
        refresh();
    });
}

void RollOffer::add(const std::vector<RollInQuestion>& rolls) {
    std::vector<RollInQuestion> all;
    std::ranges::set_union(rolls_, rolls, std::back_inserter(all));
    rolls_ = std::move(all);
    refresh();
}

void RollOffer::refresh() {
    if (!workspace_.reader().isGameMaster()) {
        return;
    }
    constexpr std::size_t mostNamed = 4;
    rolls_ = stillInQuestion(workspace_.campaign(), rolls_);
    QStringList sentences;
    for (const RollInQuestion& roll : std::span(rolls_).first(std::min(rolls_.size(), mostNamed))) {
        sentences << describeRollInQuestion(workspace_.campaign(), roll);
    }
    if (rolls_.size() > mostNamed) {
        sentences << formatted(tr("So it is with %1 more."), rolls_.size() - mostNamed);
    }
    const auto lacking = std::ranges::count_if(rolls_, &RollInQuestion::lacksDice);
    words_->setText(sentences.join(' '));
    settle_->setText(lacking == 0                    ? tr("Take the dice back")
                     : lacking == std::ssize(rolls_) ? tr("Roll the dice")
                                                     : tr("Put their dice right"));
    setVisible(!rolls_.empty());
}

} // namespace muster
