#include "ui/battle/ruling_dialog.h"

#include "core/campaign/battles/battle_edits.h"
#include "ui/common/plain_text.h"
#include "ui/roll/battle_on_show.h"
#include "ui/roll/forecast_words.h"
#include "ui/roll/ruling_fields.h"
#include "ui/theme/fonts.h"

#include <QFormLayout>

namespace muster {

RulingDialog::RulingDialog(Workspace& workspace, const UnitView& unit, QWidget* parent)
    : FormDialog(tr("Overrule"), tr("Overrule"), parent), workspace_(workspace), battle_(*workspace.battle()),
      unit_(unit) {
    QLabel* name = elidedLabel(toQt(unit.number + ' ' + unit.name));
    name->setFont(titleFont(1.25));
    form()->addRow(name);
    form()->addRow(hintLabel(describeTroops(unit)));
    fields_ = new RulingFields(form());
    fields_->present(battle_.conditionOf(unit.secrets->unit), unit.secrets->eliteCompanies.has_value());
    fields_->firstField()->setFocus();
}

Outcome<> RulingDialog::submit() {
    MUSTER_LET(ruling, fields_->ruling(true));
    MUSTER_TRY(workspace_.applyInBattle(
        formatted(tr("ruling for %1"), unit_.name), [&](Campaign& campaign) -> Outcome<> {
            MUSTER_TRY(checkUnchanged(campaign, battle_));
            return asOutcome(
                overrule(campaign, battle_.heading.id, unit_.secrets->unit, ruling, fields_->reason()));
        }));
    return {};
}

} // namespace muster
