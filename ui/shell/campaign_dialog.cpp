#include "ui/shell/campaign_dialog.h"

#include "core/campaign/campaign_edits.h"
#include "ui/common/date_field.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/shell/feature_choices.h"

#include <QFormLayout>

namespace muster {

CampaignDialog::CampaignDialog(Document& document, QWidget* parent)
    : FormDialog(tr("Properties"), tr("OK"), parent), document_(document),
      name_(new QLineEdit(toQt(document.campaign().settings.name))),
      start_(new DateField(DateContext::of(document.campaign()))),
      features_(new FeatureChoices(document.campaign().settings)) {
    start_->setDate(document.campaign().settings.start);
    form()->addRow(tr("&Name:"), name_);
    form()->addRow(tr("Start &date:"), start_);
    form()->addRow(tr("Uses:"), features_);
    form()->addRow(QString(),
                   hintLabel(tr("A part that is turned off is out of sight, and keeps its entries.")));
    form()->setRowVisible(start_, document.campaign().uses(Feature::Calendar));
    name_->setFocus();
    name_->selectAll();
}

Outcome<> CampaignDialog::submit() {
    MUSTER_LET(start, from(start_, start_->date()));
    MUSTER_TRY(document_.apply(tr("change to the campaign"), [&](Campaign& campaign) -> Outcome<> {
        MUSTER_TRY(from(name_, renameCampaign(campaign, tidied(name_->text()))));
        MUSTER_TRY(from(start_, moveStart(campaign, start)));
        MUSTER_TRY(features_->applyTo(campaign));
        return {};
    }));
    return {};
}

} // namespace muster
