#include "ui/rules/rules_pages.h"

#include "core/rules/same_name.h"
#include "core/text/numbers.h"
#include "core/text/terms.h"

#include <QSpinBox>

namespace muster {
namespace {

using Cell = RuleTable::Cell;

enum LevelColumn { LevelName, LevelPoints, LevelUe };
enum TypeColumn { TypeName, TypeArm, TypeUe, TypeCompanies };
enum SituationColumn {
    SituationName,
    SituationModifier,
    IsLasting,
    IsHeld,
    IsInSquare,
    OnlyAgainst,
    SituationKey
};

QStringList armChoices() {
    return {capitalised(armName(Arm::Infantry)), capitalised(armName(Arm::Cavalry)),
            capitalised(armName(Arm::Artillery))};
}

/// What `parse` makes of a cell. A failure names the cell, and gives it the keyboard.
template <class Parse>
auto readCell(RuleTable* table, int row, int column, Parse parse) {
    auto value = at(table->placeOf(row, column), parse(table->text(row, column)));
    if (!value) {
        table->focusCell(row, column);
    }
    return value;
}

Outcome<int> parseNeededInt(const QString& text) {
    return text.isEmpty() ? fail(Text::tr("A whole number is needed.")) : parseInt(text);
}

Outcome<std::optional<int>> parseOptionalInt(const QString& text) {
    if (meansNothing(text)) {
        return std::nullopt;
    }
    return parseInt(text).map([](int number) { return std::optional(number); });
}

} // namespace

QualityPage::QualityPage()
    : table_(new RuleTable(tr("Quality levels"),
                           {{tr("Level")},
                            {tr("Points"), Cell::Figure, RuleSetting::Levels},
                            {tr("UE"), Cell::Figure, RuleSetting::LevelEfficiency}},
                           0, 1)) {
    addTable(table_, {{Fault::LevelCount, LevelName},
                      {Fault::LevelName, LevelName},
                      {Fault::FirstThreshold, LevelPoints},
                      {Fault::ThresholdOrder, LevelPoints},
                      {Fault::LevelEfficiency, LevelUe}});
    QComboBox* cap = addRowChoice(tr("Starting &cap"), RuleSetting::StartingCap, Fault::StartingCap, table_);
    QComboBox* usual =
        addRowChoice(tr("D&efault quality"), RuleSetting::DefaultQuality, Fault::DefaultQuality, table_);
    bind(
        [this, cap, usual](const Ruleset& rules) {
            std::vector<RuleTable::Row> rows(rules.levels.size());
            std::ranges::transform(rules.levels, rows.begin(), [](const QualityLevel& level) {
                return RuleTable::Row{toQt(level.name), plainPoints(level.threshold), level.efficiency.value};
            });
            table_->setRows(rows);
            cap->setCurrentIndex(rules.maxStartingQuality.level);
            usual->setCurrentIndex(rules.defaultQuality.level);
        },
        [this, cap, usual](Ruleset& rules) {
            rules.maxStartingQuality = {cap->currentIndex()};
            rules.defaultQuality = {usual->currentIndex()};
            return storeLevels(rules);
        });
    addTime(tr("Upgrade t&ime"), RuleSetting::UpgradeTime, &Ruleset::upgradeTime);
    addChoice(tr("Negati&ve scores"), RuleSetting::Flooring, &Ruleset::flooring,
              {tr("By the day"), tr("By the action")});
}

Outcome<> QualityPage::storeLevels(Ruleset& rules) {
    table_->finishTyping();
    rules.levels.clear();
    for (int row = 0; row < table_->rowCount(); ++row) {
        const auto threshold = readCell(table_, row, LevelPoints, parseExactPoints);
        MUSTER_TRY(threshold);
        const auto efficiency = readCell(table_, row, LevelUe, parseNeededInt);
        MUSTER_TRY(efficiency);
        rules.levels.push_back({table_->text(row).toStdString(), *threshold, {*efficiency}});
    }
    return {};
}

Quality QualityPage::successorOf(Quality quality, const Ruleset& loaded) const {
    for (; quality.level >= 0; --quality.level) {
        if (const auto row = table_->rowOf(quality.level)) {
            return {*row};
        }
        for (int row = 0; row < table_->rowCount(); ++row) {
            if (isSameName(table_->text(row).toStdString(), loaded.level(quality).name)) {
                return {row};
            }
        }
    }
    return {};
}

TroopTypesPage::TroopTypesPage()
    : table_(new RuleTable(tr("Troop types"),
                           {{tr("Type")},
                            {tr("Arm"), Cell::Choice, RuleSetting::TypeArm, armChoices()},
                            {tr("UE"), Cell::Figure, RuleSetting::TypeEfficiency},
                            {tr("Elite companies"), Cell::Figure, RuleSetting::EliteCompanies}},
                           1, 1)) {
    addTable(table_, {{Fault::TypeName, TypeName},
                      {Fault::TypeEfficiency, TypeUe},
                      {Fault::EliteCompanyBonus, TypeCompanies}});
    QComboBox* usual =
        addRowChoice(tr("D&efault type"), RuleSetting::DefaultType, Fault::DefaultType, table_);
    bind(
        [this, usual](const Ruleset& rules) {
            std::vector<RuleTable::Row> rows(rules.troopTypes.size());
            std::ranges::transform(rules.troopTypes, rows.begin(), [](const TroopType& type) {
                return RuleTable::Row{toQt(type.name), static_cast<int>(type.arm),
                                      type.efficiency ? toQt(type.efficiency->value) : QString(),
                                      type.eliteCompanyBonus != 0 ? formatModifier(type.eliteCompanyBonus)
                                                                  : QString()};
            });
            table_->setRows(rows);
            usual->setCurrentIndex(
                static_cast<int>(rules.findType(rules.defaultType) - rules.troopTypes.data()));
        },
        [this, usual](Ruleset& rules) {
            return storeTypes(rules).map(
                [&] { rules.defaultType = rules.troopTypes.at(usual->currentIndex()).name; });
        });
}

Outcome<> TroopTypesPage::storeTypes(Ruleset& rules) {
    table_->finishTyping();
    rules.troopTypes.clear();
    for (int row = 0; row < table_->rowCount(); ++row) {
        const auto efficiency = readCell(table_, row, TypeUe, parseOptionalInt);
        MUSTER_TRY(efficiency);
        const auto companies = readCell(table_, row, TypeCompanies, parseOptionalInt);
        MUSTER_TRY(companies);
        rules.troopTypes.push_back(
            {table_->text(row).toStdString(), static_cast<Arm>(table_->choice(row, TypeArm)),
             *efficiency ? std::optional(Efficiency{**efficiency}) : std::nullopt, companies->value_or(0)});
    }
    return {};
}

std::optional<std::string> TroopTypesPage::successorOf(const std::string& type, const Ruleset& loaded) const {
    const auto row = table_->rowOf(static_cast<int>(loaded.findType(type) - loaded.troopTypes.data()));
    return row ? std::optional(table_->text(*row).toStdString()) : std::nullopt;
}

SituationsPage::SituationsPage()
    : table_(new RuleTable(
          tr("Situations"),
          {{tr("Situation")},
           {tr("Modifier"), Cell::Figure, RuleSetting::Modifier},
           {tr("Lasting"), Cell::Tick, RuleSetting::Lasting},
           {tr("Held"), Cell::Tick, RuleSetting::Held},
           {tr("In square"), Cell::Tick, RuleSetting::InSquare},
           {tr("Against"), Cell::Choice, RuleSetting::Against, QStringList(tr("Any")) + armChoices()},
           {tr("Key"), Cell::Text, RuleSetting::SituationKey}},
          1, 0)) {
    addTable(table_, {{Fault::SituationName, SituationName},
                      {Fault::SituationModifier, SituationModifier},
                      {Fault::SituationKey, SituationKey}});
    bind(
        [this](const Ruleset& rules) {
            std::vector<RuleTable::Row> rows(rules.situations.size());
            std::ranges::transform(rules.situations, rows.begin(), [](const Situation& situation) {
                return RuleTable::Row{
                    toQt(situation.name), formatModifier(situation.modifier),
                    situation.lasting,    situation.held,
                    situation.inSquare,   situation.against ? static_cast<int>(*situation.against) + 1 : 0,
                    toQt(situation.key)};
            });
            table_->setRows(rows);
        },
        [this](Ruleset& rules) { return storeSituations(rules); });
}

Outcome<> SituationsPage::storeSituations(Ruleset& rules) {
    table_->finishTyping();
    rules.situations.clear();
    for (int row = 0; row < table_->rowCount(); ++row) {
        const auto modifier = readCell(table_, row, SituationModifier, parseNeededInt);
        MUSTER_TRY(modifier);
        const QString name = table_->text(row);
        const QString key = table_->text(row, SituationKey);
        const int against = table_->choice(row, OnlyAgainst);
        rules.situations.push_back(
            {.key = (key.isEmpty() ? name.simplified().toLower().replace(' ', '-') : key).toStdString(),
             .name = name.toStdString(),
             .modifier = *modifier,
             .lasting = table_->isTicked(row, IsLasting),
             .held = table_->isTicked(row, IsHeld),
             .inSquare = table_->isTicked(row, IsInSquare),
             .against = against > 0 ? std::optional(static_cast<Arm>(against - 1)) : std::nullopt});
    }
    return {};
}

CombatPage::CombatPage() {
    auto* kind = new QComboBox;
    kind->addItems({tr("A die"), tr("Numbered cards")});
    addRow(tr("&Roll with"), kind, describeSetting(RuleSetting::DieOrCards));
    addNumber(tr("&Highest number"), RuleSetting::DieFaces, Fault::DieFaces,
              [](Ruleset& rules) -> int& { return rules.dice.faces; });
    QSpinBox* copies = addNumber(tr("&Cards of each number"), RuleSetting::CardCopies, Fault::CardCopies,
                                 [](Ruleset& rules) -> int& { return rules.dice.copies; });
    copies->setEnabled(false);
    connect(kind, &QComboBox::currentIndexChanged, copies, [copies](int index) {
        constexpr int suitsInAPack = 4;
        copies->setEnabled(index > 0);
        copies->setMinimum(index);
        copies->setValue(index > 0 ? suitsInAPack : 0);
    });
    bind(
        [kind, copies](const Ruleset& rules) {
            kind->setCurrentIndex(rules.dice.isDeck() ? 1 : 0);
            copies->setValue(rules.dice.copies);
        },
        [](const Ruleset& /*rules*/) { return Outcome<>(); });
    addChoice(tr("After a t&ie"), RuleSetting::Tie, &Ruleset::tie,
              {tr("Both stand"), tr("Roll again"), tr("Both retreat")});
    addNumber(tr("Los&er loses"), RuleSetting::LoserLoses, Fault::LoserLoses, &Ruleset::loserLoses);
    addNumber(tr("&Winner gains"), RuleSetting::WinnerGains, Fault::WinnerGains, &Ruleset::winnerGains);
    addNumber(tr("Mo&ves to rally in"), RuleSetting::RallyMoves, Fault::RallyMoves, &Ruleset::rallyMoves);
    addNumber(tr("Loss if &unrallied"), RuleSetting::RallyLoss, Fault::RallyLoss, &Ruleset::rallyLoss);
}

AfterBattlePage::AfterBattlePage() {
    const auto score = [this](const QString& label, RuleSetting setting, Points BattleScores::*field) {
        addPoints(label, setting, [field](Ruleset& rules) -> Points& { return rules.battleScores.*field; });
    };
    score(tr("Fight &won"), RuleSetting::FightWon, &BattleScores::fightWon);
    score(tr("F&ight lost"), RuleSetting::FightLost, &BattleScores::fightLost);
    score(tr("Sq&uare formed"), RuleSetting::SquareFormed, &BattleScores::squareFormed);
    score(tr("&Rally"), RuleSetting::Rally, &BattleScores::rally);
    addChoice(tr("Lost UE &comes back"), RuleSetting::Recovery, &Ruleset::recovery,
              {tr("At the next upgrade"), tr("When the battle ends"), tr("When it is restored")});
    addNumber(tr("Le&vels for a point of UE"), RuleSetting::Promotions, Fault::PromotionsPerEfficiency,
              &Ruleset::promotionsPerEfficiency);
}

} // namespace muster
