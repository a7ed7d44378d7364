#include "core/campaign/battles/battle.h"

#include <algorithm>

namespace muster {

int Battle::move() const {
    if (log.empty()) {
        return 1;
    }
    const LogEntry& last = log.back();
    return last.move + (last.event.kind == EventKind::MoveEnds && !last.struck ? 1 : 0);
}

bool Battle::hasBegun() const {
    return !std::ranges::all_of(log, &LogEntry::struck);
}

DiceStream Battle::dice() const {
    return {heading.rules.dice, heading.seed, log.empty() ? 0 : log.back().drawn};
}

std::vector<const Entrant*> Battle::entrants() const {
    std::vector<const Entrant*> all;
    lineUp.forEach([&](const Entrant& entrant) { all.push_back(&entrant); });
    std::ranges::sort(all, {}, &Entrant::position);
    return all;
}

int Battle::lastPosition() const {
    int last = 0;
    lineUp.forEach([&](const Entrant& entrant) { last = std::max(last, entrant.position); });
    return last;
}

const Condition& Battle::conditionOf(NodeId unit) const {
    for (std::size_t i = log.size(); i-- > 0;) {
        const auto& parts = log[i].event.parts;
        if (const auto part = std::ranges::find(parts, unit, &Part::unit);
            part != parts.end() && !log[i].struck) {
            return part->after;
        }
    }
    return lineUp.find(unit)->start;
}

std::unordered_map<NodeId, const Condition*> Battle::outcomes() const {
    std::unordered_map<NodeId, const Condition*> latest;
    for (const LogEntry& entry : log) {
        if (!entry.struck) {
            for (const Part& part : entry.event.parts) {
                latest[part.unit] = &part.after;
            }
        }
    }
    return latest;
}

std::unordered_map<NodeId, const Condition*> Battle::conditions() const {
    auto all = outcomes();
    lineUp.forEach([&](const Entrant& entrant) { all.try_emplace(entrant.unit, &entrant.start); });
    return all;
}

std::vector<NodeId> Battle::owingRally() const {
    // Only a unit in the log can be retreating, so a large line-up need not be walked.

    std::vector<NodeId> owing;
    for (const auto& [unit, condition] : outcomes()) {
        // With all its men detached, there is nobody to roll for.
        if (condition->owesRally(move()) && condition->strength != 0) {
            owing.push_back(unit);
        }
    }
    std::ranges::sort(owing, {}, [&](NodeId unit) { return lineUp.find(unit)->position; });
    return owing;
}

void Battle::record(Event event, std::int64_t drawn, std::string reason) {
    log.push_back(
        {heading.id, static_cast<int>(log.size()), move(), drawn, std::move(event), std::move(reason)});
}

} // namespace muster
