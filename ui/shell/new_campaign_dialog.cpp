#include "ui/shell/new_campaign_dialog.h"

#include "core/campaign/campaign_edits.h"
#include "core/campaign/checks.h"
#include "core/rulesets/rulesets.h"
#include "core/store/fresh_seed.h"
#include "ui/common/date_field.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/shell/campaign_files.h"
#include "ui/shell/feature_choices.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>
#include <QRadioButton>

namespace muster {

NewCampaignDialog::NewCampaignDialog(const QString& source, QWidget* parent)
    : FormDialog(tr("New"), tr("Create"), parent), single_(new QRadioButton(tr("A single &game"))),
      name_(new QLineEdit(QFileInfo(source).completeBaseName())), start_(new DateField),
      rules_(new ChoiceField), aboutRules_(hintLabel()), sides_(new QLineEdit),
      features_(new FeatureChoices({})), place_(hintLabel()) {
    auto* campaign = new QRadioButton(tr("A &campaign, day by day"));
    campaign->setChecked(true);
    auto* kinds = new QHBoxLayout;
    kinds->addWidget(campaign);
    kinds->addWidget(single_);
    kinds->addStretch();
    start_->setPlaceholderText(tr("such as 14 January 1862, or 2 August 216 BC"));
    sides_->setPlaceholderText(source.isEmpty() ? tr("with commas between, such as Union, Confederate")
                                                : tr("as in the file"));
    for (const QString& name : builtInRulesetNames()) {
        rules_->addItem(periodOf(name), name);
    }
    aboutRules_->setMinimumHeight(fontMetrics().lineSpacing() * 3);
    aboutRules_->setAlignment(Qt::AlignTop);
    place_->setMinimumWidth(1);
    kinds->setSpacing(20);
    form()->addRow(tr("Kind:"), kinds);
    form()->addRow(tr("&Name:"), name_);
    form()->addRow(tr("Start &date:"), start_);
    form()->addRow(tr("&Sides:"), sides_);
    form()->addRow(tr("Pe&riod:"), rules_);
    form()->addRow(QString(), aboutRules_);
    form()->addRow(tr("Uses:"), features_);
    form()->addRow(place_);
    place_->setContentsMargins(0, 8, 0, 0);
    widenTo(76);
    setTabOrder(start_, sides_);
    setTabOrder(sides_, rules_);

    QPushButton* elsewhere = buttons()->addButton(tr("Another &folder…"), QDialogButtonBox::ResetRole);
    elsewhere->setAutoDefault(false);
    connect(elsewhere, &QPushButton::clicked, this, [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(this, tr("Keep campaigns in"), campaignFolder());
            !folder.isEmpty()) {
            setCampaignFolder(folder);
            describeChoices();
        }
    });
    connect(single_, &QRadioButton::toggled, this, &NewCampaignDialog::followKind);
    connect(rules_, &QComboBox::activated, this, [this] { rulesChosen_ = true; });
    connect(name_, &QLineEdit::textChanged, this, &NewCampaignDialog::describeChoices);
    connect(rules_, &QComboBox::currentIndexChanged, this, &NewCampaignDialog::describeChoices);
    name_->setFocus();
    describeChoices();
}

void NewCampaignDialog::followKind(bool singleGame) {
    form()->setRowVisible(start_, !singleGame);
    features_->setHasCalendar(!singleGame);
    if (!rulesChosen_) {
        // With no quality to give a unit its UE, its troop type must, and the default rules' types have none.
        rules_->setCurrentIndex(singleGame ? rules_->findData("napoleonic") : 0);
    }
}

void NewCampaignDialog::describeChoices() {
    aboutRules_->setText(toQt(loadRuleset(rules_->currentData().toString()).value_or(Ruleset()).description));
    place_->setText(
        formatted(tr("Kept as %1"), QDir::toNativeSeparators(freePathForCampaign(name_->text()))));
}

Outcome<> NewCampaignDialog::submit() {
    CampaignPlan plan{.name = tidied(name_->text()), .singleGame = single_->isChecked(), .seed = freshSeed()};
    MUSTER_TRY(from(name_, checkName(plan.name)));
    if (!plan.singleGame) {
        MUSTER_TRY(from(start_, start_->text().isEmpty() ? fail(tr("Give the campaign's first day."))
                                                         : start_->date())
                       .map([&](Date start) { plan.start = start; }));
    }
    MUSTER_TRY(loadRuleset(rules_->currentData().toString()).map([&](Ruleset rules) {
        plan.rules = std::move(rules);
    }));
    for (const QString& side : sides_->text().split(',')) {
        if (!side.trimmed().isEmpty()) {
            plan.sides.push_back(tidied(side));
        }
    }
    MUSTER_LET(campaign, newCampaign(plan));
    MUSTER_TRY(features_->applyTo(campaign));
    const QString path = freePathForCampaign(name_->text());
    QDir().mkpath(campaignFolder());
    MUSTER_TRY(Document::create(path, campaign));
    emit created(path);
    return {};
}

} // namespace muster
