#include "ui/battle/arrivals_dialog.h"

#include "core/campaign/battles/battle_edits.h"
#include "core/campaign/battles/line_up.h"
#include "ui/common/plain_text.h"
#include "ui/common/roster_checklist.h"
#include "ui/common/still_there.h"
#include "ui/roll/battle_on_show.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace muster {

ArrivalsDialog::ArrivalsDialog(Workspace& workspace, const Battle& battle, QWidget* parent)
    : FormDialog(tr("Late arrivals"), tr("Bring in"), parent), workspace_(workspace),
      roster_(workspace.campaign().roster), battle_(battle), units_(new RosterChecklist) {
    widenTo(85);
    units_->setAccessibleName(tr("Units"));
    units_->setMinimumHeight(fontMetrics().height() * 16);
    units_->setRoster(
        roster_,
        [&](NodeId id) {
            return battle.lineUp.find(id) != nullptr
                       ? battle.conditionOf(id).reserve
                       : checkFreeToFight(workspace.campaign(), id, battle.heading.date).has_value();
        },
        false);
    form()->addRow(units_);
    units_->setFocus();
    form()->addRow(hintLabel(tr("Tick the reserves, or the other units, that come on now.")));
    if (units_->topLevelItemCount() == 0) {
        messages()->showNotice(tr("No unit is free to fight: each is away, or already in a battle."));
        acceptButton()->setEnabled(false);
    }
}

Outcome<> ArrivalsDialog::submit() {
    const std::vector<NodeId> units = units_->ticked();
    if (units.empty()) {
        return fail(tr("Tick at least one unit."));
    }
    MUSTER_TRY(workspace_.applyInBattle(tr("change of line-up"), [&](Campaign& campaign) -> Outcome<> {
        MUSTER_TRY(checkStillThere(campaign.roster, roster_, units));
        MUSTER_TRY(checkUnchanged(campaign, battle_));
        return asOutcome(bringOn(campaign, battle_.heading.id, units));
    }));
    return {};
}

} // namespace muster
