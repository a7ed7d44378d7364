#include "ui/upgrade/upgrade_dialog.h"

#include "core/text/date_formats.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"
#include "core/views/survey.h"
#include "core/views/view.h"
#include "core/wording/explanations.h"
#include "ui/common/actions.h"
#include "ui/common/card.h"
#include "ui/common/choice_field.h"
#include "ui/common/date_field.h"
#include "ui/common/plain_text.h"
#include "ui/common/progress_dialog.h"
#include "ui/upgrade/officer_gains_dialog.h"
#include "ui/upgrade/roll_call.h"
#include "ui/upgrade/upgrade_list.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>

#include <set>

namespace muster {
namespace {

QString summaryOfEvening(const Campaign& campaign, const Evening& evening) {
    if (!campaign.uses(Feature::Quality)) {
        return formatted(Text::tr("It will be %1."), formatDateWithWeekday(evening.last + 1));
    }
    std::set<NodeId> rising;
    for (const Upgrade& promotion : evening.promotions()) {
        rising.insert(promotion.unit);
    }
    return !rising.empty()
               ? Text::tr("%n unit rises.|%n units rise.", nullptr, static_cast<int>(rising.size()))
           : evening.upgrades.empty() ? Text::tr("No unit has a score, and none rises.")
                                      : Text::tr("No unit rises.");
}

} // namespace

QString UpgradeDialog::title(const Campaign& campaign) {
    return campaign.uses(Feature::Quality)
               ? formatted(tr("Run %1 upgrades"), formatTime(campaign.rules.upgradeTime))
               : tr("Close the day");
}

bool UpgradeDialog::BattleQuestion::isAbout(const Battle* other) const {
    return other != nullptr && other->heading.open && other->heading.id == battle.id &&
           other->heading.name == battle.name && other->heading.date == battle.date;
}

UpgradeDialog::UpgradeDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(title(workspace.campaign()), title(workspace.campaign()), parent), workspace_(workspace),
      through_(new DateField(DateContext::of(workspace.campaign()))), questions_(new QVBoxLayout),
      summary_(headingLabel({}, 1.4)), units_(new UpgradeList),
      aboutUnscored_(
          wrappedLabel(tr("Engaged, with no score yet. Each that stays ticked gets a score of 0."))),
      unscored_(new QListWidget), officers_(new RollCall(*messages())) {
    summary_->setWordWrap(true);
    Card* list = cardAround(units_);
    list->layout()->setContentsMargins(sizes::cardRadius, 4, sizes::cardRadius, 4);
    list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    form()->addRow(summary_);

    form()->addRow(list);
    form()->setRowVisible(list, workspace.campaign().uses(Feature::Quality));
    unscored_->setAccessibleName(tr("Engaged, with no score yet"));
    unscored_->setFlow(QListView::LeftToRight);
    unscored_->setWrapping(true);
    unscored_->setResizeMode(QListView::Adjust);
    form()->addRow(aboutUnscored_);
    form()->addRow(unscored_);
    connect(unscored_, &QListWidget::itemChanged, this, &UpgradeDialog::preview);
    form()->addRow(officers_);
    form()->addRow(questions_);
    form()->addRow(makeDays());
    widenTo(80);

    connect(through_, &QLineEdit::textChanged, this, &UpgradeDialog::preview);
    connect(&workspace, &Workspace::changed, this, [this] {
        askAboutBattles();
        listUnscored();
        preview();
    });
    // Queued, since a cell's editor hands the keyboard back to its table as it closes.
    connect(officers_, &RollCall::finished, acceptButton(), qOverload<>(&QWidget::setFocus),
            Qt::QueuedConnection);
    makeAction(this, {}, {tr("Ctrl+Return"), tr("Ctrl+Enter")}, [this] { accept(); });
    through_->setFocus();
    through_->selectAll();
    askAboutBattles();
    listUnscored();
    preview();
    if (hasOfficers(workspace.campaign())) {
        // The two lists must be able to share the height of a small monitor.
        const int usual = units_->minimumHeight();
        units_->setMinimumHeight(usual / 3);
        resize(sizeHint().width(),
               std::min(usual * 7 / 2, screen()->availableSize().height() - 3 * sizes::control));
    }
}

QLayout* UpgradeDialog::makeDays() {
    const Campaign& campaign = workspace_.campaign();
    through_->setDate(campaign.today());
    through_->setAccessibleName(tr("Close the days through"));
    QLabel* label = plainLabel(tr("Close the days &through:"));
    label->setBuddy(through_);
    auto* days = new QHBoxLayout;
    days->addWidget(label);
    days->addWidget(through_);
    if (const auto busy = campaign.uses(Feature::Quality) ? nextBusyDay(campaign) : std::nullopt) {
        auto* skip = new QPushButton(formatted(tr("&On to the next scores, %1"), formatDayAndMonth(*busy)));
        skip->setAutoDefault(false);
        connect(skip, &QPushButton::clicked, this, [=, this] { through_->setDate(busy); });
        days->addWidget(skip);
    }
    days->addWidget(hintLabel(tr("Choose a later day to run through quiet ones.")), 1);
    return days;
}

void UpgradeDialog::askAboutBattles() {
    const Campaign& campaign = workspace_.campaign();
    std::erase_if(battles_, [&](const BattleQuestion& asked) {
        const bool gone = !asked.isAbout(campaign.battles.find(asked.battle.id));
        if (gone) {
            asked.fate->parentWidget()->hide();
            asked.fate->parentWidget()->deleteLater();
        }
        return gone;
    });
    const bool scored = campaign.uses(Feature::Quality);

    for (const Battle* battle : campaign.openBattles()) {

        if (std::ranges::any_of(battles_,
                                [&](const BattleQuestion& asked) { return asked.isAbout(battle); })) {
            continue;
        }
        auto* fate = new ChoiceField;
        fate->addItem(scored ? tr("Continue it: its scores count when it ends") : tr("Continue it"),
                      static_cast<int>(BattleFate::Continue));
        fate->addItem(scored ? tr("End it, with the proposed scores") : tr("End it"),
                      static_cast<int>(BattleFate::End));
        fate->addItem(tr("Discard it"), static_cast<int>(BattleFate::Discard));
        fate->setAccessibleName(toQt(battle->heading.name));
        connect(fate, &QComboBox::currentIndexChanged, this, &UpgradeDialog::preview);
        auto* question = new Card;
        auto* row = new QHBoxLayout(question);
        row->setContentsMargins(sizes::padding, 6, 6, 6);
        row->addWidget(wrappedLabel(formatted(tr("%1 is still open."), battle->heading.name)), 1);
        row->addWidget(fate);
        questions_->addWidget(question);
        setTabOrder(battles_.empty() ? static_cast<QWidget*>(through_) : battles_.back().fate, fate);
        battles_.push_back({battle->heading, fate});
    }
}

void UpgradeDialog::listUnscored() {
    const QSignalBlocker quiet(unscored_);
    QStringList unticked;
    while (const std::unique_ptr<QListWidgetItem> item{unscored_->takeItem(0)}) {
        unticked << (item->checkState() == Qt::Unchecked ? item->text() : QString());
    }
    for (const NodeId unit : unscoredUnits(workspace_.view())) {
        auto* item = new QListWidgetItem(numberedName(workspace_.campaign().roster, unit), unscored_);
        item->setData(Qt::UserRole, static_cast<int>(unit));
        item->setCheckState(unticked.contains(item->text()) ? Qt::Unchecked : Qt::Checked);
    }
    unscored_->setFixedHeight((fontMetrics().height() + 10) * (unscored_->count() > 2 ? 2 : 1) + 6);
    form()->setRowVisible(aboutUnscored_, unscored_->count() > 0);
    form()->setRowVisible(unscored_, unscored_->count() > 0);
}

Outcome<Evening> UpgradeDialog::run(Campaign& campaign,
                                    const std::map<OfficerDay, RollOrder>& officers) const {
    MUSTER_LET(through, through_->date());
    EveningOrders orders{.through = through, .officers = officers};
    for (int row = 0; row < unscored_->count(); ++row) {
        const NodeId unit{unscored_->item(row)->data(Qt::UserRole).toInt()};
        // Another program may have given it a score in the meantime.
        if (unscored_->item(row)->checkState() == Qt::Checked && campaign.roster.find(unit) != nullptr &&
            !dayScoreOf(campaign, unit, campaign.today())) {
            orders.engaged.push_back(unit);
        }
    }
    for (const BattleQuestion& asked : battles_) {
        if (asked.isAbout(campaign.battles.find(asked.battle.id))) {
            orders.battles[asked.battle.id] = static_cast<BattleFate>(asked.fate->currentData().toInt());
        }
    }
    MUSTER_LET(evening, runEvening(campaign, orders));
    if (evening.days() == 0) {
        return fail(formatted(tr("%1 is already closed."), formatDate(through)));
    }
    return std::move(evening);
}

void UpgradeDialog::preview() {
    Campaign after = workspace_.campaign();
    messages()->clear();

    const Outcome<Evening> evening = run(after);
    if (!evening) {
        units_->clear();
        summary_->setText(tr("No day is chosen."));
        messages()->showNotice(evening.error().message);
        return;
    }
    units_->present(after, *evening);
    officers_->present(workspace_.campaign(), after, *evening);
    const Men back = menIn(evening->returns);
    summary_->setText(summaryOfEvening(after, *evening) +
                      (back > 0 ? ' ' + formatted(tr("%1 will be back."), countOfMen(back)) : QString()));
    form()->setRowVisible(units_->parentWidget(),
                          after.uses(Feature::Quality) || units_->topLevelItemCount() > 0);
    const bool upgrades = after.uses(Feature::Quality);
    const QString days = evening->days() == 1 ? formatDayAndMonth(evening->first)
                                              : formatted(tr("%1 days"), formatCount(evening->days()));
    acceptButton()->setText(formatted(upgrades ? tr("Run for %1") : tr("Close %1"), days));
}

Outcome<> UpgradeDialog::submit() {
    if (!officers_->finishTyping()) {
        return fail(messages()->text());
    }
    Evening evening;
    // A copy, since the list follows the edit.
    const auto orders = officers_->orders();
    MUSTER_LET(through, through_->date());
    ProgressDialog waiting(tr("Closing the day"), this);
    MUSTER_TRY(workspace_.apply(nameOfEvening(workspace_.campaign(), through),
                                [&](Campaign& campaign) {
                                    return run(campaign, orders).map([&](Evening done) {
                                        evening = std::move(done);
                                    });
                                },
                                {.progress = waiting.progress()}));

    if (!evening.officers.empty()) {
        connect(this, &QDialog::accepted, parentWidget(),
                [evening, after = workspace_.campaign(), owner = parentWidget()] {
                    launch(new OfficerGainsDialog(after, evening, owner));
                });
    }
    return {};
}

} // namespace muster
