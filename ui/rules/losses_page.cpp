#include "ui/rules/losses_page.h"

#include "core/parsing/loss_text.h"
#include "ui/rules/rule_cells.h"

namespace muster {
namespace {

enum LossColumn { LossName, LossReturns, LossSplit, LossIsNotCombat };

} // namespace

LossesPage::LossesPage()
    : table_(new RuleTable(tr("Kinds of loss"),
                           {{tr("Kind"), Cell::Text, notes::lossKinds},
                            {tr("Who comes back"), Cell::Text, notes::lossReturns},
                            {tr("Split, %"), Cell::Figure, notes::lossSplit},
                            {tr("No fight"), Cell::Tick, notes::lossWithNoFight}},
                           1, 0)) {
    addTable(
        table_,
        {{Fault::LossKindName, LossName}, {Fault::LossReturns, LossReturns}, {Fault::LossSplit, LossSplit}});
    bind(
        [this](const Ruleset& rules) {
            std::vector<RuleTable::Row> rows(rules.lossKinds.size());
            std::ranges::transform(rules.lossKinds, rows.begin(), [](const LossKind& kind) {
                return RuleTable::Row{toQt(kind.name), describeReturningShares(kind.returns),
                                      kind.split != 0 ? toQt(kind.split) : QString(), !kind.engages};
            });
            table_->setRows(rows);
        },
        [this](Ruleset& rules) { return storeKinds(rules); });
}

Outcome<> LossesPage::storeKinds(Ruleset& rules) {
    table_->finishTyping();
    rules.lossKinds.clear();
    for (int row = 0; row < table_->rowCount(); ++row) {
        MUSTER_LET(returns, readCell(table_, row, LossReturns, parseReturningShares));
        MUSTER_LET(split, readCell(table_, row, LossSplit,
                                   [](QString text) { return parseOptionalInt(text.remove('%')); }));
        rules.lossKinds.push_back({table_->text(row).toStdString(), returns, split.value_or(0),
                                   !table_->isTicked(row, LossIsNotCombat)});
    }
    return {};
}

std::optional<std::string> LossesPage::successorOf(const std::string& kind, const Ruleset& loaded) const {
    const auto row = table_->rowOf(static_cast<int>(loaded.findLossKind(kind) - loaded.lossKinds.data()));
    return row ? std::optional(table_->text(*row).toStdString()) : std::nullopt;
}

} // namespace muster
