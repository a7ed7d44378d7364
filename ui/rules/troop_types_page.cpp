#include "ui/rules/troop_types_page.h"

#include "core/parsing/numbers.h"
#include "ui/rules/rule_cells.h"

namespace muster {
namespace {

enum TypeColumn { TypeName, TypeArm, TypeUe, TypeCompanies, TypeHasNoSquare };

} // namespace

TroopTypesPage::TroopTypesPage(const Settings& game)
    : table_(new RuleTable(
          tr("Troop types"),
          {{tr("Type")},
           {tr("Arm"), Cell::Choice,
            game.uses(Feature::Tabletop) ? std::optional(notes::typeArm) : std::nullopt, armChoices()},
           {tr("UE"), Cell::Figure, notes::typeEfficiency, {}, !game.uses(Feature::Tabletop)},
           {tr("Elite companies"), Cell::Figure, notes::eliteCompanies, {}, !game.uses(Feature::Tabletop)},
           {tr("No square"), Cell::Tick, notes::formsSquare, {}, !game.uses(Feature::Tabletop)}},
          1, 1)) {
    addTable(table_, {{Fault::TypeName, TypeName},
                      {Fault::TypeEfficiency, TypeUe},
                      {Fault::EliteCompanyBonus, TypeCompanies}});
    QComboBox* usual = addRowChoice(tr("D&efault type"), notes::defaultType, Fault::DefaultType, table_);
    bind(
        [this, usual](const Ruleset& rules) {
            std::vector<RuleTable::Row> rows(rules.troopTypes.size());
            std::ranges::transform(rules.troopTypes, rows.begin(), [](const TroopType& type) {
                return RuleTable::Row{toQt(type.name), static_cast<int>(type.arm),
                                      type.efficiency ? toQt(type.efficiency->value) : QString(),
                                      type.eliteCompanyBonus != 0 ? formatModifier(type.eliteCompanyBonus)
                                                                  : QString(),
                                      !type.formsSquare};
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
        MUSTER_LET(efficiency, readCell(table_, row, TypeUe, parseOptionalInt));
        MUSTER_LET(companies, readCell(table_, row, TypeCompanies, parseOptionalInt));
        MUSTER_LET(arm, table_->choice(row, TypeArm));
        rules.troopTypes.push_back({table_->text(row).toStdString(), static_cast<Arm>(arm),
                                    efficiency ? std::optional(Efficiency{*efficiency}) : std::nullopt,
                                    companies.value_or(0), !table_->isTicked(row, TypeHasNoSquare)});
    }
    return {};
}

std::optional<std::string> TroopTypesPage::successorOf(const std::string& type, const Ruleset& loaded) const {
    const auto row = table_->rowOf(static_cast<int>(loaded.findType(type) - loaded.troopTypes.data()));
    return row ? std::optional(table_->text(*row).toStdString()) : std::nullopt;
}

} // namespace muster
