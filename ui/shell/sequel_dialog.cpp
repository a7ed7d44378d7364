#include "ui/shell/sequel_dialog.h"

#include "core/campaign/checks.h"
#include "core/campaign/scores/standings.h"
#include "core/campaign/sequel.h"
#include "core/campaign/strength/strength.h"
#include "core/store/fresh_seed.h"
#include "core/text/date_formats.h"
#include "core/text/terms.h"
#include "ui/common/date_field.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/shell/campaign_files.h"

#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace muster {

SequelDialog::SequelDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Start a sequel"), tr("Create"), parent), workspace_(workspace),
      name_(new QLineEdit(formatted(tr("%1, the sequel"), workspace.campaign().settings.name))),
      start_(new DateField(DateContext::of(workspace.campaign()))) {
    start_->setDate(workspace.campaign().today());
    form()->addRow(tr("&Name:"), name_);
    form()->addRow(tr("Start &date:"), start_);
    describeSurvivors();
    QLabel* place = hintLabel();
    place->setMinimumWidth(1);
    form()->addRow(place);
    const auto showPlace = [=, this] {
        place->setText(formatted(tr("Kept as %1. This campaign stays as it is."),
                                 QDir::toNativeSeparators(freePathForCampaign(name_->text()))));
    };
    connect(name_, &QLineEdit::textChanged, this, showPlace);
    showPlace();
    widenTo(76);
    name_->setFocus();
    name_->selectAll();
}

void SequelDialog::describeSurvivors() {
    const Campaign& campaign = workspace_.campaign();
    const auto sequel = sequelOf(campaign, {campaign.settings.name, campaign.today()});
    if (!messages()->check(sequel)) {
        return;
    }
    QStringList lines{formatted(tr("It goes on from %1, the last closed day. Units keep their quality and "
                                   "points, those who were due back are with them, and officers are healed."),
                                formatDate(campaign.today() - 1)),
                      QString()};
    for (const NodeId side : sequel->roster.sides()) {
        const Totals totals = totalsOf(*sequel, side);
        lines << formatted("%1: %2", sequel->roster.at(side).name,
                           joined({tr("%n unit|%n units", nullptr, totals.units),
                                   totals.knowsAnyStrength() ? countOfMen(totals.men) : QString()},
                                  ", "));
    }
    for (const std::string& player : playersLeftOut(campaign, *sequel)) {
        lines << formatted(tr("%1 has no unit left, and is not a player in it."), player);
    }
    form()->addRow(wrappedLabel(lines.join('\n')));
    if (std::ranges::any_of(campaign.roster.troops(), [&](NodeId id) {
            return dayScoreOf(campaign, id, campaign.today()) || lossesOn(campaign, id, campaign.today());
        })) {
        messages()->showNotice(
            formatted(tr("The scores and losses of %1 are left out. To count them, close that day first."),
                      formatDate(campaign.today())));
    }
}

Outcome<> SequelDialog::submit() {
    MUSTER_TRY(from(name_, checkName(tidied(name_->text()))));
    MUSTER_LET(start, from(start_, start_->date()));
    MUSTER_TRY(workspace_.refresh());
    MUSTER_LET(sequel, sequelOf(workspace_.campaign(), {tidied(name_->text()), start, freshSeed()}));
    const QString path = freePathForCampaign(name_->text());
    QDir().mkpath(campaignFolder());
    MUSTER_TRY(Document::create(path, sequel));
    emit created(path);
    return {};
}

} // namespace muster
