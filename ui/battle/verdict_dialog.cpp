#include "ui/battle/verdict_dialog.h"

#include "core/campaign/battles/battle_end.h"
#include "ui/common/ending_fields.h"
#include "ui/roll/battle_on_show.h"

namespace muster {

VerdictDialog::VerdictDialog(Workspace& workspace, const Battle& battle, QWidget* parent)
    : FormDialog(formatted(tr("Verdict of %1"), battle.heading.name), tr("Change"), parent),
      workspace_(workspace), battle_(battle),
      ending_(new EndingFields(form(), workspace.campaign().roster,
                               sidesIn(workspace.campaign().roster, battle),
                               tr("&Publish the line-ups, their losses and the log"))) {
    ending_->present(battle.heading.ending);
    ending_->winnerField()->setFocus();
}

Outcome<> VerdictDialog::submit() {
    MUSTER_TRY(workspace_.applyInBattle(tr("change of verdict"), [&](Campaign& campaign) -> Outcome<> {
        MUSTER_TRY(checkUnchanged(campaign, battle_));
        return asOutcome(setEnding(campaign, battle_.heading.id, ending_->ending()));
    }));
    return {};
}

} // namespace muster
