#include "ui/common/ending_fields.h"

#include "ui/common/inputs.h"
#include "ui/theme/icons.h"
#include "ui/theme/side_colours.h"

#include <QCheckBox>
#include <QFormLayout>

namespace muster {
namespace {

/// The list's choices that come before the sides.
enum VerdictChoice { NoVerdict, Drawn, FirstWinner };

} // namespace

EndingFields::EndingFields(QFormLayout* form, const Roster& roster, const std::vector<NodeId>& sides,
                           const QString& publishText)
    : QObject(form), sides_(sides), winner_(namesList(tr("Winner"), 24)),
      publish_(new QCheckBox(publishText)) {
    winner_->addItems({tr("No verdict"), tr("Draw")});
    for (const NodeId side : sides) {
        winner_->addItem(swatchOf(sideColour(roster, side)), toQt(roster.at(side).name));
    }
    winner_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    publish_->setToolTip(tr("Everything else stays secret, your notes and reasons too."));
    form->addRow(tr("&Winner:"), winner_);
    form->addRow(QString(), publish_);
}

void EndingFields::present(const Ending& ending) {
    const auto winner = std::ranges::find(sides_, ending.winner);
    winner_->setCurrentIndex(winner != sides_.end() ? FirstWinner + static_cast<int>(winner - sides_.begin())
                             : ending.draw          ? Drawn
                                                    : NoVerdict);
    publish_->setChecked(ending.published);
}

Ending EndingFields::ending() const {
    const int choice = winner_->currentIndex();
    return {.winner = choice >= FirstWinner ? std::optional(sides_.at(choice - FirstWinner)) : std::nullopt,
            .draw = choice == Drawn,
            .published = publish_->isChecked()};
}

QWidget* EndingFields::winnerField() const {
    return winner_;
}

} // namespace muster
