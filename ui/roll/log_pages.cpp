#include "ui/roll/log_pages.h"

#include "core/campaign/battles/battle_requests.h"

namespace muster {
namespace {

std::optional<int> rollBeyond(const LogPages& pages, int index, int step) {
    for (index += step; index >= 0 && index < std::ssize(pages.battle.log); index += step) {
        const LogEntry& line = pages.battle.log[index];
        if (!line.struck && line.event.kind != EventKind::Arrival &&
            viewLine(pages.campaign, pages.battle, line, pages.audience)) {
            return linesMadeWith(pages.battle, index).back().index;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<int> LogPages::latest() const {
    return rollBeyond(*this, static_cast<int>(battle.log.size()), -1);
}

std::optional<int> LogPages::before(int index) const {
    return rollBeyond(*this, linesMadeWith(battle, index).front().index, -1);
}

std::optional<int> LogPages::after(int index) const {
    return rollBeyond(*this, index, 1);
}

} // namespace muster
