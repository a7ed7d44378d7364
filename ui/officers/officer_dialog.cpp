#include "ui/officers/officer_dialog.h"

#include "core/parsing/officer_text.h"
#include "core/wording/officer_words.h"
#include "ui/common/date_field.h"
#include "ui/common/inputs.h"
#include "ui/common/plain_text.h"
#include "ui/common/still_there.h"

#include <QCheckBox>
#include <QFormLayout>

namespace muster {

OfficerDialog::OfficerDialog(Workspace& workspace, const QString& title, const QString& acceptText,
                             QWidget* parent)
    : FormDialog(title, acceptText, parent), workspace_(workspace), shown_(workspace.campaign()) {}

void OfficerDialog::addDateRow(Date day) {
    date_ = new DateField(DateContext::of(shown_));
    date_->setDate(day);
    form()->addRow(tr("&Date:"), date_);
    form()->setRowVisible(date_, shown_.uses(Feature::Calendar));
}

Outcome<Date> OfficerDialog::day() {
    return from(date_, date_->date());
}

Outcome<> OfficerDialog::checkStillRated(const Campaign& campaign, OfficerId id) const {
    return checkStillThere(campaign, officerOf(shown_, id));
}

ReturnDialog::ReturnDialog(Workspace& workspace, OfficerId officer, QWidget* parent)
    : OfficerDialog(workspace, tr("An officer returns"), tr("Record"), parent), officer_(officer) {
    form()->addRow(wrappedLabel(formatted(tr("%1 comes back, with his wounds healed. A post that he left is "
                                             "not his again until you appoint him."),
                                          officerOf(shown(), officer).name)));
    addDateRow(shown().today());
}

Outcome<> ReturnDialog::submit() {
    MUSTER_LET(date, day());
    MUSTER_TRY(workspace().apply(formatted(tr("return of %1"), officerOf(shown(), officer_).name),
                                 [&](Campaign& campaign) -> Outcome<> {
                                     MUSTER_TRY(checkStillRated(campaign, officer_));
                                     return asOutcome(recordReturn(campaign, officer_, date));
                                 }));
    return {};
}

OfficerDiceDialog::OfficerDiceDialog(Workspace& workspace, OfficerId officer, QWidget* parent)
    : OfficerDialog(workspace, tr("An officer's dice"), tr("Record"), parent), officer_(officer),
      dice_(new QLineEdit), strike_(new QCheckBox(tr("He does &not roll that evening"))) {
    form()->addRow(headingLabel(toQt(officerOf(shown(), officer).name)));
    addDateRow(shown().today());
    dice_->setPlaceholderText(tr("Muster rolls them"));
    form()->addRow(tr("&Real dice:"), dice_);
    form()->addRow(QString(), hintLabel(formatted(tr("One each for %1. The day may be open or closed."),
                                                  listed(toQtList(shown().rules.officers.attributes)))));
    form()->addRow(QString(), strike_);
    connect(strike_, &QCheckBox::toggled, dice_, &QWidget::setDisabled);
    dice_->setFocus();
}

Outcome<> OfficerDiceDialog::submit() {
    MUSTER_LET(date, day());
    MUSTER_LET(dice, from(dice_, unlessBlank(strike_->isChecked() ? QString() : dice_->text(),
                                             [&](const QString& text) {
                                                 return parseEveningDice(shown().rules.officers, text);
                                             })));
    MUSTER_TRY(workspace().apply(formatted(tr("dice for %1"), officerOf(shown(), officer_).name),
                                 [&](Campaign& campaign) -> Outcome<> {
                                     MUSTER_TRY(checkStillRated(campaign, officer_));
                                     return asOutcome(strike_->isChecked()
                                                          ? strikeRoll(campaign, officer_, date)
                                                          : addRoll(campaign, officer_, date, dice));
                                 }));
    emit workspace().notice(describeRollOf(workspace().campaign(), {date, officer_}));
    return {};
}

} // namespace muster
