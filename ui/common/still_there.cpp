#include "ui/common/still_there.h"

#include "core/rules/refusal.h"

namespace muster {

Outcome<> checkStillThere(const Roster& roster, const Node& shown) {
    const Node* now = roster.find(shown.id);
    if (now == nullptr || now->kind != shown.kind || now->name != shown.name) {
        return fail(formatted(
            Text::tr("%1 has been removed or renamed in the meantime, so nothing was changed."), shown.name));
    }
    return {};
}

Outcome<> checkStillThere(const Roster& roster, const std::vector<Node>& shown) {
    for (const Node& node : shown) {
        MUSTER_TRY(checkStillThere(roster, node));
    }
    return {};
}

Outcome<> checkStillThere(const Roster& roster, const Roster& shown, const std::vector<NodeId>& ids) {
    for (const NodeId id : ids) {
        MUSTER_TRY(shown.find(id) != nullptr ? checkStillThere(roster, shown.at(id))
                                             : refuse(Cause::UnknownNode));
    }
    return {};
}

Outcome<> checkStillThere(const Campaign& campaign, const Officer& shown) {
    if (const Officer* now = campaign.records<Officer>().find(shown.id);
        now == nullptr || now->name != shown.name) {
        return fail(formatted(
            Text::tr("%1 has been removed or renamed in the meantime, so nothing was changed."), shown.name));
    }
    return {};
}

} // namespace muster
