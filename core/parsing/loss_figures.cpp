#include "core/parsing/loss_figures.h"

#include "core/campaign/checks.h"
#include "core/parsing/loss_text.h"
#include "core/rules/refusal.h"
#include "core/text/terms.h"

namespace muster {

Outcome<LossesByKind> lossesFrom(const Ruleset& rules, const LossFigures& figures,
                                 std::optional<Men> menBefore) {
    std::optional<Men> total = figures.total;
    if (figures.menAfter && menBefore) {
        const Men missing = *menBefore - *figures.menAfter;
        if (missing < 0) {
            return fail(formatted(Text::tr("It had %1 before this action, so it cannot have %2 afterwards."),
                                  countOfMen(*menBefore), formatCount(*figures.menAfter)));
        }
        if (total && *total != missing) {
            return fail(
                formatted(Text::tr("It had %1 and has %2 left, which is a loss of %3, and not of %4."),
                          countOfMen(*menBefore), formatCount(*figures.menAfter), formatCount(missing),
                          formatCount(*total)));
        }
        total = missing;
    } else if (figures.menAfter && !total && figures.kinds.empty()) {
        return fail(Text::tr("Its strength is unknown, so no loss follows from a head count."));
    }
    if (figures.kinds.empty()) {
        return total ? LossesByKind{{unsortedLosses, *total}} : LossesByKind();
    }
    LossesByKind losses = figures.kinds;
    const Men sorted = totalOf(losses);
    const bool givesEveryKind = sorted > 0 && std::ranges::all_of(rules.lossKinds, [&](const LossKind& kind) {
                                    return !kind.engages || losses.contains(kind.name);
                                });
    if (total && (sorted > *total || (sorted < *total && givesEveryKind))) {
        return fail(formatted(Text::tr("Its loss is %1, but its kinds come to %3 (%2)."), formatCount(*total),
                              describeLosses(rules, losses), formatCount(sorted)));
    }
    losses[otherLosses] += total.value_or(sorted) - sorted;
    return losses;
}

WorkedResults workOut(const Campaign& campaign, const ActionName& action,
                      const std::map<NodeId, TypedResult>& rows) {
    WorkedResults worked;
    const auto workOutRow = [&](const Node& node, const TypedResult& row) -> Outcome<> {
        std::optional<Men>& before = worked.menBefore[node.id] = menBefore(campaign, node.id, action);
        for (const NodeId detachment : campaign.roster.children(node.id)) {
            if (const auto result = worked.results.find(detachment);
                before && result != worked.results.end()) {
                *before -= totalOf(result->second.losses);
            }
        }
        MUSTER_LET(losses, at(toQt(node.name), lossesFrom(campaign.rules, row.losses, before)));
        const Men lost = totalOf(losses);
        UnitResult result{row.score, lost > 0 ? losses : LossesByKind(), row.spent};
        std::erase_if(result.spent, [](const auto& spent) { return spent.second == 0; });
        if (result == UnitResult()) {
            return {};
        }
        MUSTER_TRY(checkInService(campaign, node.id, action.date));
        MUSTER_TRY(at(toQt(node.name), asOutcome(checkPoints(row.score.value_or(Points())))));
        if (before && lost > *before) {
            return refuse(Cause::LossesExceedStrength, node.name, action.date, lost, *before);
        }
        worked.results.emplace(node.id, std::move(result));
        return {};
    };
    for (const NodeKind kind : {NodeKind::Detachment, NodeKind::Unit}) {
        for (const auto& [id, row] : rows) {
            if (const Node& node = campaign.roster.at(id); node.kind == kind) {
                workOutRow(node, row).or_else(
                    [&](const Failure& failure) { worked.failures.emplace(node.id, failure); });
            }
        }
    }
    return worked;
}

} // namespace muster
