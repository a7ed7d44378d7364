#include "ui/battle/casualties_dialog.h"

#include "core/campaign/battle_edits.h"
#include "ui/common/fields.h"
#include "ui/common/plain_text.h"
#include "ui/roll/forecast_words.h"

#include <QFormLayout>

namespace muster {

CasualtiesDialog::CasualtiesDialog(Workspace& workspace, const UnitView& unit, QWidget* parent)
    : FormDialog(tr("Casualties"), tr("Record"), parent), workspace_(workspace),
      battle_(workspace.battle()->heading.id), unit_(unit.secrets->unit),
      count_(figureField(tr("Men lost"), 7)) {
    form()->addRow(wrappedLabel(describeStanding(unit)));
    form()->addRow(tr("&Men lost:"), count_);
    count_->setFocus();
}

Outcome<> CasualtiesDialog::submit() {
    const auto men = from(count_, optionalMen(count_->text()));
    MUSTER_TRY(men);
    MUSTER_TRY(from(count_, workspace_.document().apply([&](Campaign& campaign) {
        return recordCasualties(campaign, battle_, unit_, men->value_or(0));
    })));
    return {};
}

} // namespace muster
