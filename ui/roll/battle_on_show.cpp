#include "ui/roll/battle_on_show.h"

#include "core/campaign/battles/balance.h"
#include "core/views/readers.h"
#include "ui/common/card.h"

namespace muster {

void showAudience(Badge& badge, const Workspace& workspace) {
    QString words;
    if (!workspace.reader().isGameMaster()) {
        const QFontMetrics metrics = badge.fontMetrics();
        words = formatted(Text::tr("As %1 knows it"),
                          metrics.elidedText(nameOfReader(workspace.campaign(), workspace.reader()),
                                             Qt::ElideRight, metrics.averageCharWidth() * 20));
    }
    badge.present(words, Tint::Caution);
}

const Battle* openBattleOnShow(const Workspace& workspace) {
    const Battle* battle = workspace.battle();
    return battle != nullptr && battle->heading.open ? battle : nullptr;
}

std::vector<NodeId> sidesIn(const Roster& roster, const Battle& battle) {
    std::vector<NodeId> sides;
    std::ranges::transform(sideStrengthsOf(roster, battle), std::back_inserter(sides), &SideStrength::side);
    return sides;
}

Outcome<> checkUnchanged(const Campaign& campaign, const Battle& shown) {
    const Battle* now = campaign.battles.find(shown.heading.id);
    if (now == nullptr || now->heading != shown.heading || now->log != shown.log ||
        !std::ranges::equal(now->entrants(), shown.entrants(),
                            [](const Entrant* one, const Entrant* other) { return *one == *other; })) {
        return fail(Text::tr(
            "The battle has changed in the meantime, so nothing was done. Cancel, and begin again."));
    }
    return {};
}

} // namespace muster
