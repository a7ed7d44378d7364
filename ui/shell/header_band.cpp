#include "ui/shell/header_band.h"

#include "core/text/date_formats.h"
#include "ui/common/actions.h"
#include "ui/common/plain_text.h"
#include "ui/common/style.h"
#include "ui/shell/action_registry.h"
#include "ui/shell/filter_bar.h"
#include "ui/theme/fonts.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPushButton>
#include <QTabBar>

namespace muster {

namespace {

/// Undo or Redo, with as much of the step's name as there is room for.
class StepButton : public QPushButton {
public:
    explicit StepButton(QAction* action) : action_(action) {
        setIcon(action->icon());
        setAutoDefault(false);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setMinimumWidth(fontMetrics().height() * 9 / 2);
        setMaximumWidth(fontMetrics().height() * 13);
        connect(action, &QAction::changed, this, &StepButton::follow);
        connect(this, &QPushButton::clicked, action, &QAction::trigger);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { follow(); }

private:
    void follow() {
        const QString name = action_->text().remove(0, 1).replace("&&", "&");
        const QString shown =
            fontMetrics().elidedText(name, Qt::ElideRight, (width() - sizes::icon - 30) * 20 / 21);
        setText(
            withoutMnemonics(shown.size() > action_->iconText().size() + 2 ? shown : action_->iconText()));
        setAccessibleName(name);
        setToolTip(plainToolTip(name));
        setEnabled(action_->isEnabled());
    }

    QAction* action_;
};

} // namespace

HeaderBand::HeaderBand(Workspace& workspace, const ActionRegistry& actions, QWidget* parent)
    : Band(parent), workspace_(workspace), name_(elidedLabel()), day_(elidedLabel()),
      roll_(buttonFor(actions.find(Command::Roll))), tabs_(new QTabBar), filter_(new FilterBar(workspace)) {
    name_->setFont(titleFont(1.6));
    day_->setFont(textFont(1.05));
    day_->setForegroundRole(QPalette::PlaceholderText);
    day_->setContentsMargins(0, 3, 0, 0);
    tabs_->setAccessibleName(tr("Screens"));
    tabs_->setFont(textFont(1.07));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);

    auto* top = new QHBoxLayout;
    top->addSpacing(6);
    top->addWidget(name_);
    top->addSpacing(10);
    top->addWidget(day_);
    top->addStretch(1);
    top->addWidget(new StepButton(actions.find(Command::Undo)), 20);
    top->addWidget(new StepButton(actions.find(Command::Redo)), 10);
    for (const Command evening : {Command::Upgrade, Command::CloseDay}) {
        QAbstractButton* button = buttonFor(actions.find(evening));
        evening_ << button;
        top->addWidget(button);
    }
    top->addWidget(buttonFor(actions.find(Command::UpdateGame)));
    top->addWidget(roll_);
    top->addWidget(buttonFor(actions.find(Command::Print)));
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(tabs_, 0, Qt::AlignBottom);
    bottom->addStretch();
    bottom->addWidget(filter_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(sizes::gap, 2, sizes::gap, 0);
    layout->setSpacing(4);
    top->setSpacing(8);
    layout->addLayout(top);
    layout->addLayout(bottom);

    connect(&workspace, &Workspace::changed, this, &HeaderBand::refresh);
    refresh();
}

void HeaderBand::refresh() {
    const Campaign& campaign = workspace_.campaign();
    const bool hasDays = campaign.uses(Feature::Calendar);
    name_->setText(toQt(campaign.settings.name));
    day_->setText(hasDays ? formatted(tr("%1 · day %2"), formatDateWithWeekday(campaign.today()),
                                      campaign.today() - campaign.settings.start + 1)
                          : QString());
    // With no units, the next thing to do is on the roster.
    setAccent(roll_, !hasDays && campaign.roster.hasTroops());
    for (QWidget* button : evening_) {
        setAccent(button, campaign.roster.hasTroops());
    }
}

} // namespace muster
