#include "core/campaign/battles/battle_requests.h"

#include <algorithm>

namespace muster {

namespace {

bool isTryForSquareIn(const LogEntry& line, const LogEntry& charge) {
    if (line.struck || charge.struck || !isTryForSquare(line) || charge.event.kind != EventKind::Charge) {
        return false;
    }
    const auto target = std::ranges::find(charge.event.parts, line.event.parts.front().unit, &Part::unit);
    return target != charge.event.parts.end() && target->party == Party::Second;
}

} // namespace

std::span<const LogEntry> linesMadeWith(const Battle& battle, int index) {
    const auto line = battle.log.begin() + index;
    const auto charge = std::find_if(
        line, battle.log.end(), [](const LogEntry& later) { return later.event.kind != EventKind::Square; });
    auto first = charge;
    while (charge != battle.log.end() && first != battle.log.begin() &&
           isTryForSquareIn(*(first - 1), *charge)) {
        --first;
    }
    return first <= line ? std::span(first, charge + 1) : std::span(line, 1);
}

RollRequest requestOf(const LogEntry& line) {
    RollRequest request{line.event.kind};
    for (const Part& part : line.event.parts) {
        (isOpposed(request.kind) && part.party == Party::Second ? request.second : request.first)
            .push_back(part.orders.value_or(Orders{part.unit}));
    }
    return request;
}

Statement statementOf(const LogEntry& line) {
    const Part& part = line.event.parts.front();
    return {.unit = part.unit,
            .ruling = part.ruling.value_or(Ruling()),
            .reason = line.reason,
            .spent = part.outlay ? part.outlay->amount : 0};
}

} // namespace muster
