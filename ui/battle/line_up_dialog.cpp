#include "ui/battle/line_up_dialog.h"

#include "core/campaign/roster/roster_edits.h"
#include "core/text/number_formats.h"
#include "core/text/terms.h"
#include "core/wording/battle_names.h"
#include "core/wording/log_lines.h"
#include "ui/common/date_field.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/common/roster_checklist.h"
#include "ui/common/still_there.h"
#include "ui/roll/battle_on_show.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace muster {
namespace {

constexpr int lastMoveOffered = 40;

/// The list's first choice is for no reserve. Any other is the move, of which 1 means when it is brought on.
QString whenItComes(int choice) {
    return choice == 0   ? Text::tr("At the start")
           : choice == 1 ? Text::tr("When I bring it on")
                         : formatted(Text::tr("In move %1"), choice);
}

/// What all the side's units have, or else nothing.
QString commonStand(const Roster& roster, NodeId side) {
    std::set<std::optional<Men>> figures;
    for (const NodeId id : roster.troops(side)) {
        figures.insert(roster.unitOf(id).menPerStand);
    }
    return figures.size() == 1 && *figures.begin() ? toQt(**figures.begin()) : QString();
}

} // namespace

LineUpDialog::LineUpDialog(Workspace& workspace, const Battle* prepared, QWidget* parent)
    : FormDialog(prepared != nullptr ? tr("Prepare the game") : tr("New battle"),
                 prepared != nullptr ? tr("OK") : tr("Start"), parent),
      workspace_(workspace), campaign_(workspace.campaign()),
      prepared_(prepared != nullptr ? std::optional(*prepared) : std::nullopt), name_(new QLineEdit),
      units_(new RosterChecklist), comesOn_(new QComboBox), breakPoint_(new QSpinBox),
      balance_(wrappedLabel()) {
    if (prepared_) {
        campaign_.battles.erase(prepared_->heading.id);
    }
    name_->setText(prepared_ ? toQt(prepared_->heading.name) : defaultBattleName(campaign_));
    name_->selectAll();
    form()->addRow(tr("&Name:"), name_);
    const Date day = prepared_ ? prepared_->heading.date : campaign_.today();
    if (campaign_.uses(Feature::Calendar)) {
        date_ = new DateField(DateContext::of(campaign_));
        date_->setDate(day);
        form()->addRow(tr("&Date:"), date_);
        connect(date_, &QLineEdit::textChanged, this,
                [this] { date_->date().map([this](Date typed) { offerUnits(typed); }); });
    }
    widenTo(110);
    units_->setAccessibleName(tr("Line-up"));
    units_->setMinimumHeight(fontMetrics().height() * 18);
    units_->setColumnCount(2);
    units_->header()->setStretchLastSection(false);
    units_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    units_->setColumnWidth(1, fontMetrics().horizontalAdvance(whenItComes(1)) + 16);
    auto* row = new QHBoxLayout;
    row->addWidget(units_, 3);
    row->addLayout(makeChoices(), 2);
    form()->addRow(row);
    form()->addRow(hintLabel(tr("Tick the formations and units that fight. Tick a detachment only if it "
                                "fights apart from its unit.")));
    offerUnits(day);
    if (prepared_) {
        const BattlePlan was = planOf(*prepared_);
        reserves_ = was.reserves;
        units_->setTicked({was.units.begin(), was.units.end()});
    }
    connect(units_, &RosterChecklist::ticksChanged, this, &LineUpDialog::showPlan);
    connect(units_, &QTreeWidget::currentItemChanged, this, [this] {
        const std::vector<NodeId> chosen = units_->troopsAtCursor();
        const auto held = chosen.empty() ? reserves_.end() : reserves_.find(chosen.front());
        comesOn_->setCurrentIndex(held == reserves_.end() ? 0 : std::max(held->second, 1));
    });
    connect(comesOn_, &QComboBox::activated, this, &LineUpDialog::holdBack);
    showPlan();
    name_->setFocus();
}

QLayout* LineUpDialog::makeChoices() {
    for (int choice = 0; choice <= lastMoveOffered; ++choice) {
        comesOn_->addItem(whenItComes(choice));
    }
    breakPoint_->setRange(0, wholeInPercent);
    breakPoint_->setSuffix(tr("% of a side's UE"));
    breakPoint_->setSpecialValueText(tr("None"));
    breakPoint_->setValue((prepared_ ? prepared_->heading.rules : campaign_.rules).breakPoint);
    auto* choices = new QFormLayout;
    choices->addRow(hintLabel(tr("To keep a reserve, click its line, and say when it comes on.")));
    choices->addRow(tr("&Comes on:"), comesOn_);
    choices->addRow(tr("&Break point:"), breakPoint_);
    choices->addRow(headingLabel(tr("Men per stand")));
    for (const NodeId side : campaign_.roster.sides()) {
        const QString name = toQt(campaign_.roster.at(side).name);
        stands_[side] =
            figureField(formatted(tr("Men per stand, %1"), name), 6, commonStand(campaign_.roster, side));
        choices->addRow(
            plainLabel(fontMetrics().elidedText(name, Qt::ElideRight, fontMetrics().height() * 8) + ':'),
            stands_[side]);
    }
    choices->addRow(headingLabel(tr("Balance")));
    choices->addRow(balance_);
    return choices;
}

void LineUpDialog::offerUnits(Date day) {
    std::vector<NodeId> free = campaign_.roster.troops();
    std::erase_if(free, [&](NodeId id) {
        return !checkFreeToFight(campaign_, id, std::max(day, campaign_.settings.start));
    });
    std::ranges::sort(free);
    messages()->showNotice(
        free.empty() ? tr("No unit is free to fight: each is away, or already in a battle.") : QString());
    acceptButton()->setEnabled(!free.empty());
    // The ticks stay unless the new date brings other units.
    if (free != offered_) {
        offered_ = free;
        units_->setRoster(
            campaign_.roster, [&](NodeId id) { return std::ranges::binary_search(free, id); }, true);
    }
    showPlan();
}

void LineUpDialog::holdBack(int choice) {
    for (const NodeId unit : units_->troopsAtCursor()) {
        if (choice == 0) {
            reserves_.erase(unit);
        } else {
            reserves_[unit] = choice == 1 ? 0 : choice;
        }
    }
    showPlan();
}

BattlePlan LineUpDialog::plan() const {
    return {.name = tidied(name_->text()),
            .date = date_ != nullptr ? date_->optionalDate().value_or(std::nullopt) : std::nullopt,
            .units = units_->ticked(),
            .reserves = reserves_,
            .breakPoint = breakPoint_->value()};
}

void LineUpDialog::showPlan() {
    units_->setRemarks([this](NodeId id) {
        return reserves_.contains(id) ? whenItComes(std::max(reserves_.at(id), 1)) : QString();
    });
    Campaign trial = campaign_;
    BattlePlan tried = plan();
    tried.name = defaultBattleName(trial).toStdString();
    QStringList lines;
    if (const auto id = startBattle(trial, tried); id && !tried.units.empty()) {
        const std::vector<SideStrength> sides = sideStrengthsOf(trial.roster, *trial.battles.find(*id));
        for (const SideStrength& side : sides) {
            lines << formatted(tr("%1: %2"), trial.roster.at(side.side).name,
                               joined({tr("%n unit|%n units", nullptr, side.units),
                                       side.men > 0 ? countOfMen(side.men) : QString(),
                                       formatted(tr("UE %1"), side.efficiency)},
                                      ", "));
        }
        if (const auto odds = balanceOf(sides, trial.rules.dice)) {
            lines << describeBalance(trial.roster, sides, *odds);
        }
    }
    balance_->setText(lines.join('\n'));
}

Outcome<> LineUpDialog::submit() {
    const BattlePlan chosen = plan();
    if (chosen.units.empty()) {
        return fail(tr("Tick at least one unit."));
    }
    MUSTER_TRY(date_ != nullptr ? from(date_, date_->date()) : campaign_.today());
    MUSTER_TRY(workspace_.applyInBattle(
        prepared_ ? tr("change of line-up") : tr("start of a battle"), [&](Campaign& campaign) -> Outcome<> {
            MUSTER_TRY(checkStillThere(campaign.roster, campaign_.roster, chosen.units));
            for (const auto& [side, field] : stands_) {
                if (field->text() != commonStand(campaign_.roster, side)) {
                    MUSTER_LET(men, from(field, optionalMen(field->text())));
                    MUSTER_TRY(from(field, setMenPerStand(campaign, side, men)));
                }
            }
            if (!prepared_) {
                MUSTER_TRY(startBattle(campaign, chosen));
                return {};
            }
            MUSTER_TRY(checkUnchanged(campaign, *prepared_));
            return asOutcome(replanBattle(campaign, prepared_->heading.id, chosen));
        }));
    return {};
}

} // namespace muster
