#include "ui/rules/rules_dialog.h"

#include "core/campaign/officers/careers.h"
#include "core/files/files.h"
#include "core/rulesets/ruleset_toml.h"
#include "core/rulesets/rulesets.h"
#include "ui/common/plain_text.h"
#include "ui/common/tab_keys.h"
#include "ui/rules/combat_page.h"
#include "ui/rules/losses_page.h"
#include "ui/rules/officers_page.h"
#include "ui/rules/quality_page.h"
#include "ui/rules/rules_review_dialog.h"
#include "ui/rules/situations_page.h"
#include "ui/rules/troop_types_page.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QTabBar>
#include <QTabWidget>

namespace muster {
namespace {

QFileDialog* rulesetFileDialog(const QString& title, const Document& document, QWidget* parent) {
    return new QFileDialog(parent, title, QFileInfo(document.path()).absolutePath(),
                           RulesDialog::tr("Rulesets (*.toml);;All files (*)"));
}

} // namespace

RulesDialog::RulesDialog(Document& document, QWidget* parent)
    : FormDialog(tr("Rules"), tr("&Apply"), parent), document_(document), name_(new QLineEdit),
      description_(new QLineEdit), tabs_(new QTabWidget),
      quality_(new QualityPage(document.campaign().settings)),
      types_(new TroopTypesPage(document.campaign().settings)), losses_(new LossesPage),
      officers_(new OfficersPage) {
    const Campaign& campaign = document_.campaign();
    const auto addPage = [&](RulesPage* page, const QString& title, bool isShown) {
        pages_.push_back(page);
        tabs_->setTabVisible(tabs_->addTab(page, title), isShown);
    };
    addPage(quality_, tr("&Quality"), campaign.uses(Feature::Quality));
    addPage(types_, tr("&Troop types"), true);
    const bool hasBattles = campaign.uses(Feature::Tabletop);
    addPage(new SituationsPage, tr("&Situations"), hasBattles);
    addPage(new CombatPage, tr("Dice and &fights"), hasBattles);
    auto* afterBattle = new RulesPage;
    afterBattle->addSettings(RuleGroup::AfterBattle, campaign.uses(Feature::Quality));
    addPage(afterBattle, tr("After a &battle"), hasBattles && campaign.uses(Feature::Calendar));
    addPage(losses_, tr("&Kinds of loss"), campaign.uses(Feature::Calendar));
    addPage(officers_, tr("Officers"), false);
    tabs_->setCurrentWidget(!campaign.uses(Feature::Quality) ? static_cast<QWidget*>(types_) : quality_);
    tabs_->setAccessibleName(tr("Groups of settings"));

    form()->addRow(tr("&Name:"), name_);
    form()->addRow(tr("Descri&ption:"), description_);
    form()->addRow(tabs_);

    addFileButtons();
    makeTabsReachable();
    display(campaign.rules);
    messages()->showNotice(describeBattlesKeepingRules(campaign));
    name_->setFocus();
    resize(QSize(fontMetrics().height() * 54, fontMetrics().height() * 39)
               .boundedTo(screen()->availableSize() - QSize(20, 50)));
}

void RulesDialog::makeTabsReachable() {
    const auto turnTo = [this](int tab) {
        tabs_->setCurrentIndex(tab);
        tabs_->tabBar()->setFocus();
    };
    connect(tabs_, &QTabWidget::tabBarClicked, this, turnTo);
    addTabKeys(this, tabs_->tabBar(), turnTo);
}

void RulesDialog::addFileButtons() {
    auto* menu = new QMenu(this);
    menu->addAction(tr("From a &file…"), this, &RulesDialog::chooseFileToLoad);
    menu->addSeparator();
    for (const QString& name : builtInRulesetNames()) {
        menu->addAction(withoutMnemonics(periodOf(name)), this, [this, name] { load(name); });
    }
    menu->addSeparator();
    menu->addAction(tr("The rules in &use"), this, [this] {
        display(document_.campaign().rules);
        messages()->clear();
    });
    QPushButton* loadButton = buttons()->addButton(tr("&Load"), QDialogButtonBox::ResetRole);
    loadButton->setMenu(menu);
    QPushButton* saveButton = buttons()->addButton(tr("Save t&o file…"), QDialogButtonBox::ResetRole);
    connect(saveButton, &QPushButton::clicked, this, &RulesDialog::chooseFileToSave);
    loadButton->setAutoDefault(false);
    saveButton->setAutoDefault(false);
}

void RulesDialog::display(const Ruleset& rules) {
    loaded_ = rules;
    name_->setText(toQt(rules.name));
    description_->setText(toQt(rules.description));
    description_->setCursorPosition(0);
    for (RulesPage* page : pages_) {
        page->load(rules);
    }
    if (hasOfficers(document_.campaign()) || rules.officers != defaultRuleset().officers) {
        tabs_->setTabVisible(tabs_->indexOf(officers_), true);
    }
}

Outcome<Ruleset> RulesDialog::typedRules() {
    Ruleset rules{.name = name_->text().trimmed().toStdString(),
                  .description = description_->text().toStdString()};
    // A page is turned to after its field has the keyboard, which the field then keeps.
    for (RulesPage* page : pages_) {
        if (const Outcome<> stored = page->store(rules); !stored) {
            tabs_->setCurrentWidget(page);
            return tl::unexpected(stored.error());
        }
    }
    const auto fault = firstFaultOf(rules);
    if (!fault) {
        return rules;
    }
    const auto page = std::ranges::find_if(pages_, [&](RulesPage* one) { return one->focusFault(*fault); });
    if (page != pages_.end()) {
        tabs_->setCurrentWidget(*page);
    } else {
        name_->setFocus();
    }
    return fail(describeFault(rules, *fault));
}

RulesetMapping RulesDialog::mappingTo(const Ruleset& rules) const {
    const Ruleset& inUse = document_.campaign().rules;
    const RulesetMapping toLoaded = mappingByName(inUse, loaded_);
    RulesetMapping mapping = mappingByName(inUse, rules);
    for (const auto& [old, quality] : toLoaded.qualities) {
        mapping.qualities[old] = quality_->successorOf(quality, loaded_);
    }
    for (const auto& [old, type] : toLoaded.types) {
        if (const auto successor = types_->successorOf(type, loaded_)) {
            mapping.types[old] = *successor;
        }
    }
    for (const auto& [old, kind] : toLoaded.lossKinds) {
        if (const auto successor = losses_->successorOf(kind, loaded_)) {
            mapping.lossKinds[old] = *successor;
        }
    }
    mapping.fates = officers_->renamedFates(loaded_);
    return mapping;
}

void RulesDialog::accept() {
    const auto rules = typedRules();
    if (!messages()->check(rules)) {
        return;
    }
    messages()->clear();
    chosen_ = *rules;
    mapping_ = mappingTo(chosen_);
    if (!RulesReviewDialog::isNeeded(document_.campaign(), chosen_, mapping_)) {
        FormDialog::accept();
        return;
    }
    auto* review = launch(new RulesReviewDialog(document_.campaign(), chosen_, mapping_, this));
    connect(review, &QDialog::accepted, this, [this, review] {
        mapping_ = review->mapping();
        FormDialog::accept();
    });
}

Outcome<> RulesDialog::submit() {
    MUSTER_TRY(document_.apply(tr("change of rules"), [&](Campaign& campaign) {
        return changeRuleset(campaign, chosen_, mapping_);
    }));
    return {};
}

bool RulesDialog::holdsTyping() {
    const auto rules = typedRules();
    return !rules || *rules != document_.campaign().rules;
}

void RulesDialog::load(const QString& nameOrPath) {
    const auto rules = loadRuleset(nameOrPath);
    if (messages()->check(rules)) {
        display(*rules);
        messages()->showNotice(formatted(tr("Loaded the %1 rules. Apply puts them to use."), rules->name));
    }
}

void RulesDialog::chooseFileToLoad() {
    QFileDialog* chooser = rulesetFileDialog(tr("Load rules"), document_, this);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, &RulesDialog::load);
    launch(chooser);
}

void RulesDialog::chooseFileToSave() {
    const auto rules = typedRules();
    if (!messages()->check(rules)) {
        return;
    }
    QFileDialog* chooser = rulesetFileDialog(tr("Save rules"), document_, this);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix("toml");
    chooser->selectFile(fitForFileName(toQt(rules->name)) + ".toml");
    connect(chooser, &QFileDialog::fileSelected, this, [this, saved = *rules](const QString& path) {
        if (messages()->check(saveRuleset(saved, path))) {
            messages()->showNotice(formatted(tr("Saved as %1."), QDir::toNativeSeparators(path)));
        }
    });
    launch(chooser);
}

} // namespace muster
