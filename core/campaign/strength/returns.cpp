#include "core/campaign/strength/returns.h"

#include <algorithm>

namespace muster {
namespace {

/// Whether or not the unit will be there to take them.
std::vector<Return> owedTo(const Campaign& campaign, NodeId unit) {
    const auto earlier = campaign.leftOut.earlierOwed.find(unit);
    std::vector<Return> owed =
        earlier != campaign.leftOut.earlierOwed.end() ? earlier->second : std::vector<Return>();
    const auto addLossesOf = [&](NodeId id) {
        for (const StrengthChange& loss : campaign.records<StrengthChange>().of(id)) {
            if (const LossKind* kind = loss.kind.empty() ? nullptr : campaign.rules.findLossKind(loss.kind)) {
                for (const ReturningMen& step : returningMenOf(*kind, -loss.men)) {
                    owed.push_back({unit, loss.date + step.days, step.men, loss.kind, loss.date, loss.date});
                }
            }
        }
    };
    addLossesOf(unit);
    std::ranges::for_each(campaign.roster.children(unit), addLossesOf);
    for (const Merger& merger : campaign.records<Merger>().of(unit)) {
        for (Return inherited : owedTo(campaign, merger.absorbed)) {
            if (inherited.day >= merger.date) {
                inherited.unit = unit;
                inherited.owedSince = merger.date;
                owed.push_back(std::move(inherited));
            }
        }
    }
    std::erase_if(owed, [](const Return& men) { return !men.day.isValid(); });
    return owed;
}

std::vector<Return> inOrderOfDays(std::vector<Return> returns) {
    std::ranges::stable_sort(returns, {},
                             [](const Return& men) { return std::tie(men.day, men.lost, men.kind); });
    return returns;
}

} // namespace

std::vector<Return> returnsOf(const Campaign& campaign, NodeId unit) {
    std::vector<Return> returns = owedTo(campaign, unit);
    if (const auto leaves = campaign.roster.at(unit).leaves) {
        std::erase_if(returns, [&](const Return& men) { return men.day >= *leaves; });
    }
    return inOrderOfDays(std::move(returns));
}

std::vector<Return> dueBackTo(const Campaign& campaign, NodeId troops, std::optional<Date> asOf) {
    const Node& unit = campaign.roster.at(troops);
    if (unit.kind != NodeKind::Unit ||
        (unit.leaves && *unit.leaves <= asOf.value_or(campaign.presentDay()))) {
        return {};
    }
    // Until it leaves, those who will come back to another unit or to none are still its own.
    std::vector<Return> due = owedTo(campaign, troops);
    const Date day = asOf.value_or(campaign.presentDay());
    const Date closed = asOf.value_or(campaign.today() - 1);
    std::erase_if(due, [&](const Return& men) { return men.owedSince > day || men.day <= closed; });
    return inOrderOfDays(std::move(due));
}

std::vector<Return> returnsBetween(const Campaign& campaign, Date first, Date last) {
    std::vector<Return> returns;
    for (const NodeId id : campaign.roster.subtree()) {
        if (campaign.roster.at(id).kind == NodeKind::Unit) {
            std::ranges::copy_if(returnsOf(campaign, id), std::back_inserter(returns),
                                 [&](const Return& men) { return men.day >= first && men.day <= last; });
        }
    }
    std::ranges::stable_sort(returns, {}, &Return::day);
    return returns;
}

Men menIn(std::span<const Return> returns) {
    Men sum = 0;
    for (const Return& men : returns) {
        sum += men.men;
    }
    return sum;
}

} // namespace muster
