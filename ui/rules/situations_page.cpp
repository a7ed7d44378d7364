#include "ui/rules/situations_page.h"

#include "core/parsing/numbers.h"
#include "ui/rules/rule_cells.h"

namespace muster {
namespace {

enum SituationColumn {
    SituationName,
    SituationModifier,
    IsLasting,
    IsHeld,
    IsInSquare,
    OnlyAgainst,
    SituationKey
};

} // namespace

SituationsPage::SituationsPage()
    : table_(
          new RuleTable(tr("Situations"),
                        {{tr("Situation")},
                         {tr("Modifier"), Cell::Figure, notes::modifier},
                         {tr("Lasting"), Cell::Tick, notes::lasting},
                         {tr("Held"), Cell::Tick, notes::held},
                         {tr("In square"), Cell::Tick, notes::inSquare},
                         {tr("Against"), Cell::Choice, notes::against, QStringList(tr("Any")) + armChoices()},
                         {tr("Key"), Cell::Text, notes::situationKey}},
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
        MUSTER_LET(modifier, readCell(table_, row, SituationModifier, parseNeededInt));
        const QString name = table_->text(row);
        const QString key = table_->text(row, SituationKey);
        MUSTER_LET(against, table_->choice(row, OnlyAgainst));
        rules.situations.push_back(
            {.key = (key.isEmpty() ? name.simplified().toLower().replace(' ', '-') : key).toStdString(),
             .name = name.toStdString(),
             .modifier = modifier,
             .lasting = table_->isTicked(row, IsLasting),
             .held = table_->isTicked(row, IsHeld),
             .inSquare = table_->isTicked(row, IsInSquare),
             .against = against > 0 ? std::optional(static_cast<Arm>(against - 1)) : std::nullopt});
    }
    return {};
}

} // namespace muster
